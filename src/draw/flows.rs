//! Where the water of one move goes, and when.

use kurbo::{CubicBez, ParamCurve, Point};

use super::shape::{ease, progress};
use crate::model::board::Square;
use crate::model::problem::Problem;

/// The water that takes one jump from one square.
#[derive(Clone, Copy)]
pub(crate) struct Flow {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) amount: f64,
}

/// Every flow out of `amounts`, which has the water on each square, in the order of their sources.
pub(super) fn flows(problem: &Problem, amounts: &[f64]) -> Vec<Flow> {
    let wet = problem.board().squares().zip(amounts).filter(|(_, amount)| **amount > 0.0);
    wet.flat_map(|(from, &amount)| flows_from(problem, from, amount)).collect()
}

/// Only the misses. It visits just the border and the holes, so it suits the largest boards.
pub(super) fn misses(problem: &Problem, amounts: &[f64]) -> Vec<Flow> {
    let (board, reach) = (problem.board(), problem.piece().reach());
    let (rows, columns) = (board.rows(), board.columns());
    let mut lost = Vec::new();
    for row in 0..rows {
        let is_inner = row >= reach && row + reach < rows && 2 * reach < columns;
        let skipped = if is_inner { reach..columns - reach } else { 0..0 };
        for column in (0..skipped.start).chain(skipped.end..columns) {
            let (from, amount) = (Square::new(row, column), amounts[row * columns + column]);
            let flows = flows_from(problem, from, amount);
            lost.extend(flows.filter(|flow| board.index(flow.to).is_none()));
        }
    }
    for hole in board.has_holes().then(|| board.holes()).into_iter().flatten() {
        for (&jump, chance) in problem.jumps().iter().zip(problem.piece().chances()) {
            let from = hole.before(jump);
            let amount = board.index(from).map_or(0.0, |index| amounts[index] * chance);
            lost.push(Flow { from, to: hole, amount });
        }
    }
    lost
}

fn flows_from(problem: &Problem, from: Square, amount: f64) -> impl Iterator<Item = Flow> {
    let jumps = problem.jumps().iter().zip(problem.piece().chances());
    jumps.map(move |(&jump, chance)| Flow { from, to: from.after(jump), amount: amount * chance })
}

/// The path of a drop: an arc, and then a fall straight down by so many pixels.
#[derive(Clone, Copy)]
pub(crate) struct Flight {
    pub(super) arc: CubicBez,
    pub(super) fall: f64,
}

impl Flight {
    /// `along` is from 0 to 1.
    pub(super) fn at(self, along: f64) -> Point {
        let arcing = if self.fall > 0.0 { 0.78 } else { 1.0 };
        let fallen = if self.fall > 0.0 { self.fall * progress(along, arcing, 1.0) } else { 0.0 };
        self.arc.eval(progress(along, 0.0, arcing)) + (0.0, fallen)
    }

    /// Roughly, in pixels.
    pub(super) fn length(self) -> f64 {
        let points = [0.0, 0.25, 0.5, 0.75, 1.0].map(|along| self.at(along));
        points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}

/// The share of a move by which the last square bursts after the first. With more, old puddles would stand
/// among new ones, and nobody could tell which had moved.
const LAG: f64 = 0.1;

/// Squares burst in a wave that runs outward from the start.
pub(super) struct Wave {
    start: Square,
    /// The distances at which it begins and ends.
    reach: [f64; 2],
    phase: f64,
}

impl Wave {
    pub(super) fn new(problem: &Problem, flows: &[Flow], phase: f64) -> Self {
        let mut wave = Self { start: problem.start(), reach: [f64::INFINITY, 0.0], phase };
        for flow in flows {
            let distance = wave.distance(flow.from);
            wave.reach = [wave.reach[0].min(distance), wave.reach[1].max(distance)];
        }
        wave
    }

    fn distance(&self, square: Square) -> f64 {
        f64::from(square.row - self.start.row).hypot(f64::from(square.column - self.start.column))
    }

    /// How far the drops from this square have got: they leave at 0 and land at 1. A move ends with
    /// every age past [`SETTLED`].
    pub(super) fn age(&self, from: Square) -> f64 {
        let [near, far] = self.reach;
        let (delay, lag) = match far > near {
            true => (LAG * progress(self.distance(from), near, far), LAG),
            false => (0.0, 0.0),
        };
        (self.phase - 0.02 - delay) * SETTLED / (0.975 - lag)
    }
}

/// The age at which a drop's ripple has died away.
pub(super) const SETTLED: f64 = 1.34;

/// For each square, the share of its old water that has left and of its new water that has come.
/// Both follow the drops, so a puddle swells just as they land in it.
pub(super) fn exchanged(problem: &Problem, flows: &[Flow], wave: &Wave) -> Vec<[f64; 2]> {
    let board = problem.board();
    // Each is the amount so far, and the amount in all.
    let mut sums = vec![[(0.0, 0.0); 2]; board.len()];
    for flow in flows {
        let age = wave.age(flow.from);
        let ends = [(flow.from, ease(age, 0.0, 0.72)), (flow.to, ease(age, 0.8, 1.1))];
        for (side, (square, share)) in ends.into_iter().enumerate() {
            if let Some(index) = board.index(square) {
                let (so_far, in_all) = &mut sums[index][side];
                (*so_far, *in_all) = (*so_far + share * flow.amount, *in_all + flow.amount);
            }
        }
    }
    // A wrong solution can put water where no drop goes.
    let share = |(so_far, in_all)| if in_all > 0.0 { so_far / in_all } else { wave.phase };
    sums.into_iter().map(|sides| sides.map(share)).collect()
}
