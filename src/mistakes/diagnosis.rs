//! Finds the known mistakes that produce a given wrong answer.

use super::call::{input_of, is_accepted};
use super::memo::{MemoProgram, WITHOUT_MOVES};
use super::mistake::{Mistake, check_classic};
use super::orders::{common_orders, every_order, is_paired};
use super::wrong_programs::run;
use crate::model::choice::Choice;
use crate::model::error::Result;
use crate::model::problem::Problem;
use crate::parse::answer::TypedAnswer;
use crate::parse::stdout::without_stdout;
use crate::solve::two_grids::TwoGrids;

/// The significant digits needed to match a mistake. A shorter number could match by coincidence.
pub(crate) const MIN_DIGITS: u32 = 3;
/// The digits needed when thousands of jump orders are tried, which makes coincidences likelier.
const MIN_DIGITS_FOR_ANY_ORDER: u32 = 4;
/// Trying all 8! jump orders is too slow on larger boards.
const LARGEST_SIDE_FOR_EVERY_ORDER: usize = 9;

/// What [`diagnose`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The right answer.
    pub expected: f64,
    /// Whether the judge would accept the answer given, which it does within 1e-5.
    pub accepted: bool,
    /// The mistakes that give this wrong answer. Empty if it is accepted, or if none does.
    pub matches: Vec<Mistake>,
}

/// Each known mistake, and the answer that it would give.
///
/// # Errors
/// Unless the problem is a classic one: a knight on a plain square board, n ≤ 25 and k ≤ 100.
pub fn mistakes(problem: &Problem) -> Result<Vec<(Mistake, f64)>> {
    check_classic(problem)?;
    Ok(Mistake::ALL.iter().map(|&mistake| (mistake, answers(problem, mistake)[0])).collect())
}

/// Names the mistakes that give `answer`, exactly or to its digits if it has at least three.
///
/// ```
/// use knight_probability::{Mistake, Problem, diagnose};
///
/// let diagnosis = diagnose(&Problem::new(3, 2, 0, 0)?, "0.18182")?;
/// assert_eq!(diagnosis.matches, [Mistake::EqualPaths]);
/// # Ok::<(), knight_probability::Error>(())
/// ```
///
/// # Errors
/// As [`mistakes`], or if `answer` is not a number, a fraction or a percentage.
pub fn diagnose(problem: &Problem, answer: &str) -> Result<Diagnosis> {
    check_classic(problem)?;
    Ok(examine(problem, TypedAnswer::read(&without_stdout(answer))?))
}

pub(crate) fn examine(problem: &Problem, answer: TypedAnswer) -> Diagnosis {
    let expected = TwoGrids::answer(problem).to_f64();
    let accepted = is_accepted(answer.value(), expected);
    // The right answer, rounded too far to be accepted, is not a sign of any mistake.
    let is_wrong = !accepted && !answer.fits(expected, MIN_DIGITS);
    let matches = if is_wrong { matching(problem, answer, MIN_DIGITS) } else { Vec::new() };
    Diagnosis { expected, accepted, matches }
}

/// The mistakes that give `answer`, exactly or rounded to `min_digits` or more significant digits.
pub(crate) fn matching(problem: &Problem, answer: TypedAnswer, min_digits: u32) -> Vec<Mistake> {
    let gives_it = |&mistake: &Mistake| match mistake {
        Mistake::MemoWithoutMoves => memo_without_moves_gives(problem, answer, min_digits),
        _ => answers(problem, mistake).iter().any(|&wrong| answer.fits(wrong, min_digits)),
    };
    Mistake::ALL.iter().copied().filter(gives_it).collect()
}

/// Whether a memo whose key omits the moves left gives `answer`, for some order of the jumps.
pub(super) fn memo_without_moves_gives(
    problem: &Problem,
    answer: TypedAnswer,
    min_digits: u32,
) -> bool {
    let input = input_of(problem);
    [false, true].into_iter().any(|counts| {
        let recursion = MemoProgram { counts, ..MemoProgram::keyed_by(WITHOUT_MOVES) };
        let usual: Vec<_> =
            common_orders().iter().map(|order| recursion.answer(input, order)).collect();
        if usual.iter().any(|&wrong| answer.fits(wrong, min_digits)) {
            return true;
        }
        // Search the other orders only if the order matters and the answer is near these results.
        let least = usual.iter().copied().fold(f64::INFINITY, f64::min);
        let most = usual.iter().copied().fold(0.0, f64::max);
        let spread = (most / least).powi(2).max(1.5);
        least < most
            && (least / spread..most * spread).contains(&answer.value())
            && every_order()
                .filter(|order| input.n <= LARGEST_SIDE_FOR_EVERY_ORDER || is_paired(order))
                .any(|order| answer.fits(recursion.answer(input, &order), MIN_DIGITS_FOR_ANY_ORDER))
    })
}

/// The answers of a mistake's common variants. The first is the one that the mistake view shows.
fn answers(problem: &Problem, mistake: Mistake) -> Vec<f64> {
    let last = run(problem, mistake).swap_remove(problem.k());
    match mistake {
        // A variant in which the counts overflow, but their final sum is taken in doubles.
        Mistake::Int32Overflow | Mistake::Int64Overflow => {
            vec![last.result, last.squares.iter().sum()]
        }
        _ => vec![last.result],
    }
}
