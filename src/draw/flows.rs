//! Where the water of one move goes, and which of it to draw when there is too much to tell apart.

use super::shape::scatter;
use crate::model::board::Square;
use crate::model::problem::Problem;

/// Up to this many flows are all drawn. It covers eight jumps from every square of a chessboard.
const MAX_DRAWN: usize = 512;
/// About how many of the flows that stay on the board are in a sample.
const SAMPLED_KEPT: usize = 112;
/// The same for those that leave. They are sampled apart, since they are few and matter most.
const SAMPLED_LOST: usize = 72;

/// Whether a move with this many flows draws only some of them.
pub(crate) fn is_sampled(count: usize) -> bool {
    count > MAX_DRAWN
}

/// The water that takes one jump from one square.
#[derive(Clone, Copy)]
pub(crate) struct Flow {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) amount: f64,
}

pub(super) struct Flows {
    /// Those that stay on the board or land on a goal.
    pub(super) kept: Vec<Flow>,
    /// Those that go over the edge or down a hole.
    pub(super) lost: Vec<Flow>,
}

impl Flows {
    /// Every flow out of `volumes`, which has the water on each square.
    pub(super) fn all(problem: &Problem, volumes: &[f64]) -> Self {
        let board = problem.board();
        let mut flows = Self { kept: Vec::new(), lost: Vec::new() };
        for (from, &volume) in board.squares().zip(volumes).filter(|(_, volume)| **volume > 0.0) {
            for flow in flows_from(problem, from, volume) {
                let stays = !board.drains(flow.to);
                if stays { &mut flows.kept } else { &mut flows.lost }.push(flow);
            }
        }
        flows
    }

    /// Only the misses. It visits just the border and the holes, so it suits the largest boards.
    pub(super) fn only_lost(problem: &Problem, volumes: &[f64]) -> Self {
        let (board, reach) = (problem.board(), problem.piece().reach());
        let (rows, columns) = (board.rows(), board.columns());
        let mut lost = Vec::new();
        for row in 0..rows {
            let is_inner = row >= reach && row + reach < rows && 2 * reach < columns;
            let skipped = if is_inner { reach..columns - reach } else { 0..0 };
            for column in (0..skipped.start).chain(skipped.end..columns) {
                let flows =
                    flows_from(problem, Square::new(row, column), volumes[row * columns + column]);
                lost.extend(flows.filter(|flow| board.index(flow.to).is_none()));
            }
        }
        for hole in board.has_holes().then(|| board.holes()).into_iter().flatten() {
            for (&jump, chance) in problem.jumps().iter().zip(problem.piece().chances()) {
                let from = hole.before(jump);
                let amount = board.index(from).map_or(0.0, |index| volumes[index] * chance);
                lost.push(Flow { from, to: hole, amount });
            }
        }
        lost.retain(|flow| flow.amount > 0.0);
        Self { kept: Vec::new(), lost }
    }

    /// Each square that loses water, and how much.
    pub(super) fn losses(&self) -> Vec<(Square, f64)> {
        let by_source = self.lost.chunk_by(|one, other| one.from == other.from);
        by_source.map(|flows| (flows[0].from, flows.iter().map(|flow| flow.amount).sum())).collect()
    }

    /// The flows to draw. `seed` picks the sample, and every flow into `lit` is in it.
    pub(super) fn sampled(mut self, problem: &Problem, seed: usize, lit: Option<Square>) -> Self {
        if !self.kept.is_empty() && !is_sampled(self.kept.len() + self.lost.len()) {
            return self;
        }
        let board = problem.board();
        let lot = |from, to| lot(from, to, board.columns() as i32 - 1, seed);
        let amounts: Vec<_> = self.lost.iter().map(|flow| flow.amount).collect();
        let lots = |index: usize| lot(self.lost[index].from, self.lost[index].to);
        let factors = sample(&amounts, &lots, SAMPLED_LOST);
        self.lost.iter_mut().zip(factors).for_each(|(flow, factor)| flow.amount *= factor);
        self.lost.retain(|flow| flow.amount > 0.0);
        if self.kept.is_empty() {
            return self;
        }
        // A square is picked with all of its incoming flows, so that they are still seen to add up.
        let target = |flow: &Flow| board.index(flow.to).unwrap_or(0);
        let mut inflows = vec![0.0; board.len()];
        self.kept.iter().for_each(|flow| inflows[target(flow)] += flow.amount);
        let lots = |index: usize| lot(board.square_at(index), board.square_at(index));
        let factors = sample(&inflows, &lots, SAMPLED_KEPT / problem.jumps().len());
        for flow in self.kept.iter_mut().filter(|flow| Some(flow.to) != lit) {
            flow.amount *= factors[target(flow)];
        }
        self.kept.retain(|flow| flow.amount > 0.0);
        self
    }
}

fn flows_from(problem: &Problem, from: Square, volume: f64) -> impl Iterator<Item = Flow> {
    let jumps = problem.jumps().iter().zip(problem.piece().chances());
    jumps.map(move |(&jump, chance)| Flow { from, to: from.after(jump), amount: volume * chance })
}

/// Picks about `count` of `amounts`, each in proportion to its size, and gives a factor for each. It is
/// 0 for those left out, and those picked take over their water, so that the total is the same.
fn sample(amounts: &[f64], lot: &dyn Fn(usize) -> f64, count: usize) -> Vec<f64> {
    // An amount that reaches the threshold is always picked, at its own size.
    let mut threshold = f64::INFINITY;
    let small_total = |threshold| amounts.iter().filter(|&&amount| amount < threshold).sum::<f64>();
    for _ in 0..4 {
        let large = amounts.iter().filter(|&&amount| amount >= threshold).count();
        threshold =
            threshold.min(small_total(threshold) / count.saturating_sub(large).max(1) as f64);
    }
    let is_picked: Vec<_> = (amounts.iter().enumerate())
        .map(|(index, &amount)| amount > 0.0 && lot(index) * threshold <= amount)
        .collect();
    let small = amounts.iter().zip(&is_picked).filter(|&(&amount, &is)| is && amount < threshold);
    let each = small_total(threshold) / small.count() as f64;
    let factor = |(&amount, is_picked): (&f64, bool)| match is_picked {
        true if amount < threshold => each / amount,
        _ => f64::from(u8::from(is_picked)),
    };
    amounts.iter().zip(is_picked).map(factor).collect()
}

/// A seeded number from 0 to 1. A flow and its mirror image share one, so that a symmetric problem
/// keeps a symmetric picture.
fn lot(from: Square, to: Square, last_column: i32, seed: usize) -> f64 {
    let (start, end) =
        (from.column, to.column).min((last_column - from.column, last_column - to.column));
    let mix = |lot: f64, part: i32| scatter(((lot * 16_777_216.0) as i32 + part + 64) as usize);
    [from.row, to.row, start, end].into_iter().fold(scatter(seed), mix)
}
