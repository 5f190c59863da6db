//! A mistake beside the truth, move by move.

use super::mistake::Mistake;
use super::wrong_rules::{Snapshot, pours, run};
use crate::model::problem::Problem;
use crate::solve::lattice::Direction;

/// Whether two values differ by more than a 32-bit float's rounding.
fn differ(wrong: f64, right: f64) -> bool {
    wrong.is_nan() || (wrong - right).abs() > 1e-5 * right
}

pub(crate) struct Comparison {
    pub(crate) direction: Direction,
    pub(crate) right: Vec<Snapshot>,
    pub(crate) wrong: Vec<Snapshot>,
}

impl Comparison {
    pub(crate) fn new(problem: &Problem, mistake: Mistake) -> Self {
        // A memo holds survival chances, so that is the truth to hold it against.
        let direction = if mistake == Mistake::MemoWithoutMoves {
            Direction::Backward
        } else {
            Direction::Forward
        };
        Self {
            direction,
            right: pours(problem, direction, 0, problem.k()),
            wrong: run(problem, mistake),
        }
    }

    pub(crate) fn differs_at(&self, step: usize) -> bool {
        differ(self.wrong[step].result, self.right[step].result)
    }

    /// The first move at which the results part, unless this input hides the mistake.
    pub(crate) fn parting(&self) -> Option<usize> {
        (0..self.right.len())
            .find(|&step| self.differs_at(step))
            .filter(|_| self.differs_at(self.right.len() - 1))
    }
}
