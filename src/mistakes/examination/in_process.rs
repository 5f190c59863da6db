//! The crate's `examine`, which calls a Rust function.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use super::examiner::Examiner;
use super::finding::Finding;
use super::probe::{Outcome, ProbeResult};
use super::report::{Report, Trial, Verdict};
use crate::mistakes::mistake::Mistake;

/// What [`examine`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Examination {
    /// Whether every answer was within 1e-5, and came without a panic or exponential time.
    pub accepted: bool,
    /// The mistakes that explain every answer.
    pub matches: Vec<Mistake>,
    /// Whether the answers alone rule other causes out. If not, `matches` are only suspects: many
    /// slips return 0 every time, for example. It is `false` when there are no matches.
    pub certain: bool,
    /// What the calls prove. There is at least one unless the function is accepted.
    pub findings: Vec<Finding>,
    /// The smallest input found with a wrong answer.
    pub smallest: Option<Trial>,
}

/// Calls a solution to LeetCode 688 on several hundred inputs, and says what is wrong with it.
///
/// `load` returns a fresh copy of a function of n, k, row and column, so that state kept between
/// calls can be told from other faults. A panic is caught, and is a finding. Brute force is stopped
/// as its time soars, but a call that never returns cannot be.
///
/// ```
/// use knight_probability::{Mistake, examine, knight_probability};
///
/// let one_too_many = |n: i32, k: i32, row: i32, column: i32| {
///     knight_probability(n as usize, k as usize + 1, row as usize, column as usize).unwrap()
/// };
/// assert_eq!(examine(|| one_too_many).matches, [Mistake::OneMoveExtra]);
/// ```
pub fn examine<Function>(mut load: impl FnMut() -> Function) -> Examination
where
    Function: FnMut(i32, i32, i32, i32) -> f64,
{
    let (mut examiner, mut copy) = (Examiner::with_symptoms(), None);
    while let Some(probe) = examiner.probe() {
        if probe.is_fresh {
            copy = None;
        }
        let function = copy.get_or_insert_with(&mut load);
        let [n, k, row, column] = probe.input.to_array().map(|number| number as i32);
        let began = Instant::now();
        let result = catch_unwind(AssertUnwindSafe(|| function(n, k, row, column)));
        examiner.record(ProbeResult {
            outcome: result.map_or(Outcome::Failed, Outcome::Number),
            log: String::new(),
            milliseconds: began.elapsed().as_secs_f64() * 1000.0,
        });
    }
    let Report { verdict, matches, certain, findings, smallest, after_others, .. } =
        examiner.report();
    let smallest = smallest.or(after_others);
    Examination { accepted: verdict == Verdict::Accepted, matches, certain, findings, smallest }
}
