//! The states of the wrong and right solutions after each move.

use crate::draw::board_layout::Surround;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::wrong_programs::{ProgramState, correct_states, run};
use crate::model::problem::Problem;
use crate::settings::table::Settings;
use crate::solve::lattice::Direction;
use crate::views::shared::pour::basin;

/// Whether two values differ by more than a 32-bit float's rounding.
fn differ(wrong: f64, right: f64) -> bool {
    wrong.is_nan() || (wrong - right).abs() > 1e-5 * right
}

pub(super) struct Comparison {
    pub(super) direction: Direction,
    pub(super) right: Vec<ProgramState>,
    pub(super) wrong: Vec<ProgramState>,
}

impl Comparison {
    pub(super) fn new(problem: &Problem, mistake: Mistake) -> Self {
        // A memo holds the chance of surviving from each square, so compare it with the backward
        // grid.
        let direction = if mistake == Mistake::MemoWithoutMoves {
            Direction::Backward
        } else {
            Direction::Forward
        };
        Self {
            direction,
            right: correct_states(problem, direction, 0, problem.k()),
            wrong: run(problem, mistake),
        }
    }

    pub(super) fn surround(&self, settings: &Settings) -> Surround {
        if self.direction == Direction::Forward { basin(settings) } else { Surround::Margin }
    }

    pub(super) fn differs_at(&self, step: usize) -> bool {
        differ(self.wrong[step].result, self.right[step].result)
    }

    /// Whether the two boards look the same though their results differ, as when only a sum overflows.
    pub(super) fn differs_only_in_total(&self, step: usize) -> bool {
        let mut squares = self.wrong[step].squares.iter().zip(&self.right[step].squares);
        self.differs_at(step) && !squares.any(|(&wrong, &right)| differ(wrong, right))
    }

    /// The first move at which the results differ. `None` if the final answer is right anyway.
    pub(super) fn first_difference(&self) -> Option<usize> {
        (0..self.right.len())
            .find(|&step| self.differs_at(step))
            .filter(|_| self.differs_at(self.right.len() - 1))
    }
}

/// Whether a value is negative or not finite, as after an overflow. It cannot be drawn as water.
pub(super) fn is_impossible(value: f64) -> bool {
    value < 0.0 || !value.is_finite()
}
