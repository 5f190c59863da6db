//! The answer alone, by a method of the caller's choice.

use super::flow::Flow;
use super::lattice::Direction;
use crate::model::choice::choice;
use crate::model::error::Result;
use crate::model::problem::Problem;

choice! {
    /// A method for [`solve`].
    #[non_exhaustive]
    pub enum Approach {
        /// Spread the probability forward between two grids: O(k·n²) time, O(n²) space.
        TwoGrids = "two-grids",
    }
}

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The chance of being on the board after the last move.
    pub probability: f64,
    /// Its logarithm, right even where `probability` underflows to 0.
    pub log10_probability: f64,
    /// Every recursive call, those that land off the board included. Two grids make none.
    pub calls: u64,
}

/// Solves a problem.
///
/// # Errors
/// At once, if the approach would need more work than its limit.
pub fn solve(problem: &Problem, approach: Approach) -> Result<Solution> {
    let (chance, calls) = match approach {
        Approach::TwoGrids => (Flow::new(problem, Direction::Forward).last().totals.on_board, 0),
    };
    Ok(Solution { probability: chance.to_f64(), log10_probability: chance.log10(), calls })
}

/// The chance that a knight is still on an `n`×`n` board after `k` random moves from
/// (`row`, `column`).
///
/// # Errors
/// As [`Problem::new`].
pub fn knight_probability(n: usize, k: usize, row: usize, column: usize) -> Result<f64> {
    let problem = Problem::new(n, k, row, column)?;
    Ok(Flow::new(&problem, Direction::Forward).last().totals.on_board.to_f64())
}
