//! The main solver. Each move reads one grid and writes the other, with no allocation. Values are
//! rescaled as they shrink, so they do not underflow. If they grow too far apart for that, the grid
//! becomes [wide](super::wide).

use super::kernel::{gather, gather_weighted};
use super::lattice::{Direction, Lattice};
use super::square_values::SquareValues;
use super::wide::{DRY, gather_wide, split};
use crate::model::chance::{Chance, STRIDE, power_of_two};
use crate::model::problem::Problem;

/// Values are stored multiplied by 2^HEADROOM, so that squares far below the total do not
/// underflow.
const HEADROOM: i32 = 3 * STRIDE;

/// A grid becomes wide when a value could underflow within this many moves.
const MIN_SAFE_MOVES: usize = 16;

/// The total probabilities after a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Totals {
    /// The chance of still being on the board. Going backward, this is the start square's value.
    pub(crate) on_board: Chance,
    /// The chance of having left the board by now.
    pub(crate) drained: f64,
    /// The chance of having left on this move.
    pub(crate) spilled: Chance,
    /// The chance of having landed on a goal by now.
    pub(crate) reached: Chance,
    /// The same for the one goal that has caught most.
    pub(crate) fullest_goal: f64,
}

impl Totals {
    /// Going forward, the chance that `problem` asks for.
    #[inline(always)]
    pub(crate) fn chance(&self, problem: &Problem) -> Chance {
        if problem.seeks_goal() { self.reached } else { self.on_board }
    }

    /// Keeps `drained` and `reached` below 1 while any water is elsewhere, however little.
    pub(super) fn for_show(mut self) -> Self {
        let has_drained = self.drained > 0.0;
        if !self.on_board.is_zero() || !self.reached.is_zero() {
            self.drained = self.drained.min(Chance::ALMOST_ONE.to_f64());
        }
        if !self.on_board.is_zero() || has_drained {
            self.reached = self.reached.min(Chance::ALMOST_ONE);
        }
        self
    }

    /// Makes the three shares add up to 1. The largest has the least precision, so it is derived
    /// from the other two. `before` keeps each from turning back by a rounding error.
    fn balance(&mut self, before: Self) {
        let (on_board, reached) = (self.on_board.to_f64(), self.reached.to_f64());
        if on_board >= reached.max(self.drained) {
            self.on_board = Chance::from(1.0 - reached - self.drained);
        } else if reached >= self.drained {
            self.reached =
                Chance::from((1.0 - on_board - self.drained).max(before.reached.to_f64()));
        } else {
            self.drained = (1.0 - on_board - reached).max(before.drained);
        }
        self.on_board = self.on_board.min(before.on_board);
    }
}

/// The grid after `index` moves, in the layout of [`Lattice`]. Clone it to make a checkpoint.
#[derive(Clone)]
pub(crate) struct PaddedGrid {
    pub(crate) index: usize,
    pub(crate) totals: Totals,
    values: Vec<f64>,
    /// The exponent that the values share, unless the grid is wide.
    exponent: i32,
    /// Each slot's own exponent. It is empty unless the grid is wide.
    exponents: Vec<i32>,
    /// No value can underflow up to this move.
    safe_until: usize,
    colour: usize,
    /// Going forward, what each square has caught. It is empty if there are no goals.
    caught: Vec<Chance>,
}

impl PaddedGrid {
    fn is_wide(&self) -> bool {
        !self.exponents.is_empty()
    }

    fn at(&self, slot: usize) -> Chance {
        Chance::new(self.values[slot], *self.exponents.get(slot).unwrap_or(&self.exponent))
    }

    /// Finds for how many more moves one exponent will do, and makes the grid wide if they are few.
    /// A move divides the least value by `ways` at most.
    fn look_ahead(&mut self, ways: usize) {
        let wet = self.values.iter().filter(|&&value| value > 0.0);
        let least = wet.fold(f64::MAX, |least, &value| least.min(value));
        // The exponent field of a double is 1 for the least normal number.
        let spare_bits = ((least.to_bits() >> 52) as usize).saturating_sub(1);
        let moves = spare_bits / (ways.ilog2() as usize + 1);
        self.safe_until = self.index + moves;
        if moves < MIN_SAFE_MOVES {
            (self.values, self.exponents) =
                (0..self.values.len()).map(|slot| split(self.at(slot))).unzip();
            self.safe_until = usize::MAX;
        }
    }
}

/// Advances a [`PaddedGrid`] by one move at a time.
pub(crate) struct TwoGrids {
    problem: Problem,
    direction: Direction,
    lattice: Lattice,
    spare: Vec<f64>,
    spare_exponents: Vec<i32>,
}

impl TwoGrids {
    pub(crate) fn new(problem: &Problem, direction: Direction) -> Self {
        let lattice = Lattice::new(problem, direction);
        let (spare, spare_exponents) = (lattice.dry_grid(), Vec::new());
        Self { problem: problem.clone(), direction, lattice, spare, spare_exponents }
    }

    pub(crate) fn answer(problem: &Problem) -> Chance {
        Self::new(problem, Direction::Forward).last().totals.on_board
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The length of a padded grid. A move costs this many additions per jump.
    pub(crate) fn slots(&self) -> usize {
        self.spare.len()
    }

    pub(crate) fn first(&self) -> PaddedGrid {
        let mut values = self.lattice.dry_grid();
        let (colour, start) = self.lattice.locate(self.problem.row(), self.problem.column());
        values[start] = power_of_two(HEADROOM);
        let is_backward = self.direction == Direction::Backward;
        if is_backward && self.problem.seeks_goal() {
            values[start] = 0.0;
        } else if is_backward || self.problem.starts_everywhere() {
            let each = power_of_two(HEADROOM)
                / if is_backward { 1.0 } else { self.problem.start_count() as f64 };
            let weights = &self.lattice.colours[colour].weights;
            for (value, weight) in values[self.lattice.guard..].iter_mut().zip(weights) {
                *value = weight.ceil() * each;
            }
        }
        let totals = Totals {
            on_board: if values[start] > 0.0 { Chance::ONE } else { Chance::ZERO },
            drained: 0.0,
            spilled: Chance::ZERO,
            reached: Chance::ZERO,
            fullest_goal: 0.0,
        };
        let mut grid = PaddedGrid {
            index: 0,
            totals,
            values,
            exponent: -HEADROOM,
            exponents: Vec::new(),
            // No piece can use up the headroom sooner, so a short walk never has to look.
            safe_until: 128,
            colour,
            caught: Vec::new(),
        };
        if self.problem.board().has_goals() {
            self.reset_goals(&mut grid);
            grid.caught =
                vec![Chance::ZERO; if is_backward { 0 } else { self.problem.board().len() }];
        }
        grid
    }

    pub(crate) fn last(&mut self) -> PaddedGrid {
        let mut grid = self.first();
        while grid.index < self.problem.k() {
            // Skip the spill where it is unused: once most has drained, `on_board` comes from the
            // grid's sum, and only the last move's spill is reported.
            let needs_spill = grid.totals.drained < 0.75
                || self.problem.board().has_goals()
                || grid.index + 1 == self.problem.k();
            let spilled = if needs_spill { self.spill(&grid) } else { Chance::ZERO };
            self.land(&mut grid, spilled);
        }
        grid
    }

    pub(crate) fn advance(&mut self, grid: &mut PaddedGrid) {
        self.land(grid, self.spill(grid));
    }

    /// The probability that leaves on the next move. It is summed directly, because subtracting two
    /// totals would lose a small amount to rounding.
    fn spill(&self, grid: &PaddedGrid) -> Chance {
        let leaks = &self.lattice.colours[grid.colour].leaks;
        let ways = self.problem.piece().ways() as f64;
        if grid.is_wide() {
            let spills = leaks.iter().map(|&(slot, misses)| grid.at(slot).times(misses / ways));
            return spills.fold(Chance::ZERO, |sum, spill| sum + spill);
        }
        // Two alternating accumulators let the CPU overlap the additions.
        let add = |(one, other), &(slot, misses): &(usize, f64)| {
            (other, one + grid.values[slot] * misses)
        };
        let (one, other) = leaks.iter().fold((0.0, 0.0), add);
        Chance::new((one + other) / ways, grid.exponent)
    }

    /// Takes every jump, and returns the sum of the new grid.
    fn jump(&mut self, grid: &mut PaddedGrid) -> Chance {
        if grid.index >= grid.safe_until {
            grid.look_ahead(self.problem.piece().ways());
        }
        grid.index += 1;
        grid.colour = self.lattice.colour_after(grid.colour);
        let (colour, factors) = (&self.lattice.colours[grid.colour], &self.lattice.factors);
        let (sources, weights, guard) = (&colour.sources, &colour.weights, self.lattice.guard);
        let next = &mut self.spare[guard..][..weights.len()];
        let sum = if grid.is_wide() {
            self.spare_exponents.resize(grid.exponents.len(), DRY);
            let next = (next, &mut self.spare_exponents[guard..]);
            let sum = gather_wide((&grid.values, &grid.exponents), (colour, factors), next);
            std::mem::swap(&mut grid.exponents, &mut self.spare_exponents);
            sum
        } else if factors.is_empty() {
            Chance::new(gather(&grid.values, sources, weights, next), grid.exponent)
        } else {
            Chance::new(
                gather_weighted(&grid.values, (sources, factors), weights, next),
                grid.exponent,
            )
        };
        std::mem::swap(&mut grid.values, &mut self.spare);
        sum
    }

    fn land(&mut self, grid: &mut PaddedGrid, spilled: Chance) {
        let mut sum = self.jump(grid);
        let (before, has_goals) = (grid.totals, self.problem.board().has_goals());
        if has_goals {
            self.catch(grid);
            self.reset_goals(grid);
            // Summed afresh, since subtracting the catch would lose a small remainder to rounding.
            sum = match grid.is_wide() {
                true => (0..grid.values.len()).fold(Chance::ZERO, |sum, slot| sum + grid.at(slot)),
                false => Chance::new(grid.values.iter().sum(), grid.exponent),
            };
        }

        let totals = &mut grid.totals;
        if self.direction == Direction::Forward {
            totals.spilled = spilled;
            totals.drained = (totals.drained + totals.spilled.to_f64()).min(1.0);
            if has_goals {
                totals.on_board = sum;
                totals.balance(before);
            } else if totals.drained < 0.5 {
                // The smaller of the two has more precision, so derive the other from it.
                totals.on_board = Chance::from(1.0 - totals.drained);
            } else {
                totals.on_board = sum.min(totals.on_board);
                totals.drained = 1.0 - totals.on_board.to_f64();
            }
        } else {
            let (_, start) = self.lattice.locate(self.problem.row(), self.problem.column());
            grid.totals.on_board = grid.at(start);
        }

        if !grid.is_wide() && !sum.is_zero() && sum.parts().1 < grid.exponent + HEADROOM {
            // Rescale before the values underflow. Multiplying by a power of two is exact.
            grid.values.iter_mut().for_each(|value| *value *= power_of_two(STRIDE));
            grid.exponent -= STRIDE;
        }
    }

    /// Going forward, adds what has just landed on each goal to what it holds.
    fn catch(&self, grid: &mut PaddedGrid) {
        for &(slot, index) in &self.lattice.colours[grid.colour].goals {
            let landed = grid.at(slot);
            let Some(caught) = grid.caught.get_mut(index) else { return };
            *caught = *caught + landed;
            grid.totals.reached = grid.totals.reached + landed;
            grid.totals.fullest_goal = grid.totals.fullest_goal.max(caught.to_f64());
        }
    }

    /// No water goes on from a goal, and no piece survives one. Reaching a goal from one is certain.
    fn reset_goals(&self, grid: &mut PaddedGrid) {
        let is_certain = self.direction == Direction::Backward && self.problem.seeks_goal();
        for &(slot, _) in &self.lattice.colours[grid.colour].goals {
            grid.values[slot] = if is_certain { power_of_two(HEADROOM) } else { 0.0 };
            if let Some(exponent) = grid.exponents.get_mut(slot) {
                (grid.values[slot], *exponent) =
                    split(if is_certain { Chance::ONE } else { Chance::ZERO });
            }
        }
    }

    /// One square's value as a plain double.
    pub(crate) fn value(&self, grid: &PaddedGrid, row: usize, column: usize) -> f64 {
        let (colour, slot) = self.lattice.locate(row, column);
        if colour == grid.colour { grid.at(slot).to_f64() } else { 0.0 }
    }

    /// The grid without its padding.
    pub(crate) fn values(&self, grid: &PaddedGrid) -> SquareValues {
        let board = self.problem.board();
        let mut values = vec![0.0; board.len()];
        let mut chances = vec![Chance::ZERO; if grid.is_wide() { board.len() } else { 0 }];
        for (row, line) in values.chunks_mut(board.columns()).enumerate() {
            for (column, value) in line.iter_mut().enumerate() {
                let (colour, slot) = self.lattice.locate(row, column);
                if colour == grid.colour && grid.is_wide() {
                    chances[row * board.columns() + column] = grid.at(slot);
                } else if colour == grid.colour {
                    *value = grid.values[slot];
                }
            }
        }
        let mut values = match grid.is_wide() {
            true => SquareValues::wide(chances),
            false => SquareValues::new(values, grid.exponent),
        };
        if board.has_goals() {
            values.caught.clone_from(&grid.caught);
        }
        values
    }
}
