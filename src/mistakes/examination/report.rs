//! What an examination found.

use super::finding::Finding;
use crate::mistakes::call::{Input, problem_of, truth};
use crate::mistakes::mistake::Mistake;
use crate::model::problem::Problem;
use crate::solve::lattice::Direction;

/// The overall result. Of a wrong answer and an error, the one on the smaller input decides it, and
/// either comes before a timeout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    Wrong,
    /// A call timed out, or the running time was growing exponentially.
    Timeout,
    Error,
    /// A driver's output is right as far as it goes, but some is missing.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub(crate) verdict: Verdict,
    /// How many different inputs were tried.
    pub(crate) tried: usize,
    /// The known mistakes that reproduce every answer.
    pub(crate) matches: Vec<Mistake>,
    /// Whether the answers alone rule out every cause but `matches`.
    pub(crate) certain: bool,
    pub(crate) findings: Vec<Finding>,
    /// The smallest input whose answer is wrong on a fresh copy, as far as is known.
    pub(crate) smallest: Option<Trial>,
    /// In its place, one that is wrong only after other calls. The `kept-state` finding quotes them.
    pub(crate) after_others: Option<Trial>,
    /// The smallest input that failed or timed out.
    pub(crate) stopped_on: Option<Problem>,
    pub(crate) boards: Option<Boards>,
}

/// An input on which a function is wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trial {
    /// The input.
    pub problem: Problem,
    /// The right answer.
    pub expected: f64,
    /// What the function returned.
    pub answer: f64,
    /// What the function printed during the call.
    pub(crate) log: String,
}

impl Trial {
    pub(crate) fn new(input: Input, answer: f64, log: String) -> Self {
        Self { problem: problem_of(input), expected: truth(input), answer, log }
    }
}

/// The function's answer from every start of one board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Boards {
    pub(crate) n: usize,
    /// Indexed by k, then by row-major square. `None` if that start was not tried or gave no
    /// number.
    pub(crate) by_moves: Vec<Vec<Option<f64>>>,
}

/// A grid that the function printed, with the step of the right solution that it is closest to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PrintedGrid {
    /// The printed numbers, in row-major order.
    pub(crate) values: Vec<f64>,
    pub(crate) direction: Direction,
    pub(crate) step: usize,
    /// Whether the values are path counts (chance × 8^`step`) instead of chances.
    pub(crate) is_counts: bool,
}
