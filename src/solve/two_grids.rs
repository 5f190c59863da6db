//! Two grids: one move at a time, with no allocation per move and no underflow.

use super::kernel::gather;
use super::lattice::{Direction, Lattice};
use super::square_values::SquareValues;
use crate::model::chance::{Chance, STRIDE, power_of_two, scaled};
use crate::model::problem::Problem;

/// Grids hold their values times 2^HEADROOM, which leaves room for squares that have far less
/// than the total.
const HEADROOM: i32 = 3 * STRIDE;

/// The books after a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Totals {
    /// Going backward, the value on the start square, which is the same number.
    pub(crate) on_board: Chance,
    pub(crate) drained: f64,
    pub(crate) spilled: Chance,
}

/// The board after `index` moves. A copy of it is a checkpoint.
#[derive(Clone)]
pub(crate) struct PaddedGrid {
    pub(crate) index: usize,
    pub(crate) totals: Totals,
    values: Vec<f64>,
    exponent: i32,
    colour: usize,
}

/// Moves [`PaddedGrid`]s on.
pub(crate) struct TwoGrids {
    problem: Problem,
    direction: Direction,
    lattice: Lattice,
    spare: Vec<f64>,
}

impl TwoGrids {
    pub(crate) fn new(problem: &Problem, direction: Direction) -> Self {
        let lattice = Lattice::new(problem, direction);
        Self { problem: problem.clone(), direction, spare: lattice.dry_grid(), lattice }
    }

    pub(crate) fn answer(problem: &Problem) -> Chance {
        Self::new(problem, Direction::Forward).last().totals.on_board
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The size of a grid, which is what a move costs for each jump.
    pub(crate) fn slots(&self) -> usize {
        self.spare.len()
    }

    pub(crate) fn first(&self) -> PaddedGrid {
        let mut values = self.lattice.dry_grid();
        let (colour, start) = self.lattice.locate(self.problem.row(), self.problem.column());
        values[start] = power_of_two(HEADROOM);
        let is_backward = self.direction == Direction::Backward;
        if is_backward || self.problem.starts_everywhere() {
            let each = power_of_two(HEADROOM)
                / if is_backward { 1.0 } else { self.problem.start_count() as f64 };
            let weights = &self.lattice.colours[colour].weights;
            for (value, weight) in values[self.lattice.guard..].iter_mut().zip(weights) {
                *value = weight.ceil() * each;
            }
        }
        let totals = Totals { on_board: Chance::ONE, drained: 0.0, spilled: Chance::ZERO };
        PaddedGrid { index: 0, totals, values, exponent: -HEADROOM, colour }
    }

    pub(crate) fn last(&mut self) -> PaddedGrid {
        let mut grid = self.first();
        while grid.index < self.problem.k() {
            // Once most has drained, the totals come from what is left, and only the last spill is read.
            let needs_spill = grid.totals.drained < 0.75 || grid.index + 1 == self.problem.k();
            let missed = if needs_spill { self.missed(&grid) } else { 0.0 };
            self.land(&mut grid, missed);
        }
        grid
    }

    pub(crate) fn advance(&mut self, grid: &mut PaddedGrid) {
        self.land(grid, self.missed(grid));
    }

    /// What the next move's jumps will lose, before it is shared among them. Summed directly: the
    /// difference of two totals would lose a small spill to rounding.
    fn missed(&self, grid: &PaddedGrid) -> f64 {
        let leaks = &self.lattice.colours[grid.colour].leaks;
        // Two sums in turn, so that each addition need not wait for the last.
        let add = |(one, other), &(slot, misses): &(usize, f64)| {
            (other, one + grid.values[slot] * misses)
        };
        let (one, other) = leaks.iter().fold((0.0, 0.0), add);
        one + other
    }

    fn land(&mut self, grid: &mut PaddedGrid, missed: f64) {
        grid.index += 1;
        grid.colour = self.lattice.colour_after(grid.colour);
        let colour = &self.lattice.colours[grid.colour];
        let next = &mut self.spare[self.lattice.guard..][..colour.weights.len()];
        let sum = gather(&grid.values, &colour.sources, &colour.weights, next);
        std::mem::swap(&mut grid.values, &mut self.spare);

        let totals = &mut grid.totals;
        if self.direction == Direction::Forward {
            totals.spilled = Chance::new(missed / colour.sources.len() as f64, grid.exponent);
            totals.drained = (totals.drained + totals.spilled.to_f64()).min(1.0);
            // Whichever side is smaller is known more precisely, and gives the other.
            if totals.drained < 0.5 {
                totals.on_board = Chance::from(1.0 - totals.drained);
            } else {
                totals.on_board = Chance::new(sum, grid.exponent).min(totals.on_board);
                totals.drained = 1.0 - totals.on_board.to_f64();
            }
        } else {
            let (_, start) = self.lattice.locate(self.problem.row(), self.problem.column());
            totals.on_board = Chance::new(grid.values[start], grid.exponent);
        }

        if sum > 0.0 && sum < power_of_two(HEADROOM - STRIDE) {
            // A power of two, so no digit changes.
            grid.values.iter_mut().for_each(|value| *value *= power_of_two(STRIDE));
            grid.exponent -= STRIDE;
        }
    }

    /// One square's value as a plain double.
    pub(crate) fn value(&self, grid: &PaddedGrid, row: usize, column: usize) -> f64 {
        let (colour, slot) = self.lattice.locate(row, column);
        if colour == grid.colour { scaled(grid.values[slot], grid.exponent) } else { 0.0 }
    }

    /// The grid without its padding.
    pub(crate) fn values(&self, grid: &PaddedGrid) -> SquareValues {
        let board = self.problem.board();
        let mut values = vec![0.0; board.len()];
        for (row, line) in values.chunks_mut(board.columns()).enumerate() {
            for (column, value) in line.iter_mut().enumerate() {
                let (colour, slot) = self.lattice.locate(row, column);
                if colour == grid.colour {
                    *value = grid.values[slot];
                }
            }
        }
        SquareValues::new(values, grid.exponent)
    }
}
