//! One grid of a learner's numbers, paired with the right values.

use crate::mistakes::examination::{Boards, PrintedGrid};
use crate::model::chance::scaled;
use crate::model::problem::Problem;
use crate::solve::lattice::Direction;
use crate::solve::two_grids::TwoGrids;
use crate::text::message::say;

pub(crate) struct Sheet {
    /// The title and subtitle of each board, the learner's first.
    pub(super) titles: [[String; 2]; 2],
    pub(super) yours: Vec<Option<f64>>,
    pub(super) truth: Vec<f64>,
    /// The number of moves, for showing values as fractions of 8^moves. `None` if they are path
    /// counts.
    pub(super) moves: Option<usize>,
    /// The error allowed because the learner's output was rounded.
    slack: f64,
}

fn truth(problem: &Problem, direction: Direction, moves: usize) -> Vec<f64> {
    let mut two_grids = TwoGrids::new(problem, direction);
    let mut grid = two_grids.first();
    (0..moves).for_each(|_| two_grids.advance(&mut grid));
    two_grids.values(&grid).into_f64s()
}

/// Estimates the rounding error in printed values: half of the last decimal place that they use.
fn rounding(values: &[f64]) -> f64 {
    let is_enough = |unit: &f64| {
        values.iter().all(|value| (value / unit - (value / unit).round()).abs() < 1e-6)
    };
    [1e-2, 1e-3, 1e-4, 1e-5, 1e-6].into_iter().find(is_enough).map_or(0.0, |unit| unit * 0.501)
}

impl Sheet {
    /// One sheet for each k, holding the function's answer from every start.
    pub(crate) fn of_answers(problem: &Problem, boards: &Boards) -> Vec<Self> {
        let sheet = |(moves, yours): (usize, &Vec<Option<f64>>)| Self {
            titles: [say!(compared.yours), say!(compared.right)]
                .map(|name| [name, say!(compared.starts, moves)]),
            yours: yours.clone(),
            truth: truth(problem, Direction::Backward, moves),
            moves: Some(moves),
            slack: 0.0,
        };
        boards.by_moves.iter().enumerate().map(sheet).collect()
    }

    pub(crate) fn of_printed(problem: &Problem, grids: &[PrintedGrid]) -> Vec<Self> {
        let sheet = |(place, grid): (usize, &PrintedGrid)| {
            let (moves, is_forward) = (grid.step, grid.direction == Direction::Forward);
            let power = if grid.is_counts { 3 * moves as i32 } else { 0 };
            Self {
                titles: [
                    [
                        say!(compared.printed),
                        say!(compared.place, place = place + 1, count = grids.len()),
                    ],
                    [say!(compared.nearest), say!(compared.step, is_forward, moves)],
                ],
                yours: grid.values.iter().copied().map(Some).collect(),
                truth: truth(problem, grid.direction, moves)
                    .into_iter()
                    .map(|value| scaled(value, power))
                    .collect(),
                moves: (!grid.is_counts).then_some(moves),
                slack: rounding(&grid.values),
            }
        };
        grids.iter().enumerate().map(sheet).collect()
    }

    pub(crate) fn has_difference(&self) -> bool {
        (0..self.truth.len()).any(|index| self.differs(index))
    }

    /// Whether the learner's value is wrong by more than `f32` and print rounding can explain.
    pub(super) fn differs(&self, index: usize) -> bool {
        let truth = self.truth[index];
        self.yours[index].is_some_and(|yours| {
            yours.is_nan() || (yours - truth).abs() > 1e-5 * truth + self.slack
        })
    }
}
