//! What an examination found.

use super::finding::Finding;
use crate::model::piece::Jump;
use crate::model::problem::Problem;
use crate::practice::mistake::Mistake;
use crate::solve::lattice::Direction;

/// What went wrong on the smallest input where anything did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    Wrong,
    /// A call timed out, or the next ones were about to.
    Timeout,
    Error,
    /// A driver's output is right so far, but cut short.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub(crate) verdict: Verdict,
    /// How many different inputs were tried.
    pub(crate) tried: usize,
    /// Each of these explains every answer.
    pub(crate) matches: Vec<Mistake>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) smallest: Option<Trial>,
    /// The call that must come first, if `smallest` is wrong only after another.
    pub(crate) called_first: Option<Problem>,
    /// The smallest input that failed or timed out.
    pub(crate) stopped_on: Option<Problem>,
    pub(crate) boards: Option<Boards>,
    pub(crate) jumps: Option<JumpEvidence>,
    /// The grids in the log of `smallest`.
    pub(crate) printed: Vec<PrintedGrid>,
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
    /// What it printed on the way.
    pub(crate) log: String,
}

/// The function's answer from every start of one board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Boards {
    pub(crate) n: usize,
    /// For each k from 0, row by row. `None` where it was not asked, or gave no number.
    pub(crate) by_moves: Vec<Vec<Option<f64>>>,
}

/// How the jumps that the answers for k = 1 reveal differ from a knight's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct JumpEvidence {
    pub(crate) missing: Vec<Jump>,
    /// A jump that is made twice is here once.
    pub(crate) extra: Vec<Jump>,
}

/// A grid that the function printed, and the true one that it is nearest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PrintedGrid {
    /// Row by row, as printed.
    pub(crate) values: Vec<f64>,
    pub(crate) direction: Direction,
    pub(crate) step: usize,
    /// Whether it holds counts of paths, which are the chances times 8 to the power of `step`.
    pub(crate) is_counts: bool,
}
