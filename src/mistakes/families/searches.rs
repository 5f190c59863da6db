//! Model programs that use a visited set, as a shortest-path search would, and so miss paths.

use super::variant::Variant;
use crate::mistakes::call::{Input, all_paths, landing};
use crate::mistakes::mistake::Mistake;
use crate::mistakes::orders::Order;
use crate::model::piece::KNIGHT;

/// How long a square stays marked as visited.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    OneMove,
    Always,
    /// Like `Always`, but the start is not marked at the outset.
    AlwaysButStart,
}

/// One move of a breadth-first search.
struct Level {
    /// The number of squares in the frontier before the move.
    before: f64,
    /// The number of jumps from those squares that stay on the board.
    landings: f64,
    /// The number of unvisited squares that those jumps reach.
    after: f64,
}

fn levels(Input { n, k, row, column }: Input, marks: Marks) -> Vec<Level> {
    let mut is_marked = vec![false; n * n];
    is_marked[row * n + column] = marks == Marks::Always;
    let mut squares = vec![(row, column)];
    let mut levels = Vec::new();
    for _ in 0..k {
        if marks == Marks::OneMove {
            is_marked.fill(false);
        }
        let (mut next, mut landings) = (Vec::new(), 0.0);
        for &(row, column) in &squares {
            for (row, column) in KNIGHT.iter().filter_map(|&jump| landing(n, row, column, jump)) {
                landings += 1.0;
                if !std::mem::replace(&mut is_marked[row * n + column], true) {
                    next.push((row, column));
                }
            }
        }
        levels.push(Level { before: squares.len() as f64, landings, after: next.len() as f64 });
        squares = next;
    }
    levels
}

/// A depth-first search that returns 0 on reaching a visited square.
#[derive(Clone, Copy)]
struct DepthFirstSearch {
    /// Whether a square is unmarked when the search backtracks.
    unmarks: bool,
    /// Whether a path's final square is checked against the visited set, and whether it is added.
    checks_last: bool,
    marks_last: bool,
}

impl DepthFirstSearch {
    fn answer(self, input: Input, order: &Order) -> f64 {
        self.paths(&mut vec![false; input.n * input.n], input, order) / all_paths(input.k)
    }

    fn paths(
        self,
        is_marked: &mut [bool],
        Input { n, k: left, row, column }: Input,
        order: &Order,
    ) -> f64 {
        let index = row * n + column;
        if is_marked[index] && (left > 0 || self.checks_last) {
            return 0.0;
        }
        if left == 0 {
            is_marked[index] |= self.marks_last;
            return 1.0;
        }
        is_marked[index] = true;
        let mut paths = 0.0;
        for (row, column) in order.iter().filter_map(|&jump| landing(n, row, column, jump)) {
            paths += self.paths(is_marked, Input::new(n, left - 1, row, column), order);
        }
        is_marked[index] = !self.unmarks;
        paths
    }
}

pub(super) fn variants() -> Vec<Variant> {
    /// The largest k for the backtracking variant, which takes exponential time.
    const MAX_BACKTRACKING_MOVES: usize = 5;
    let counts: [fn(&[Level]) -> f64; 3] = [
        |levels| levels.last().map_or(1.0, |level| level.after),
        |levels| levels.last().map_or(1.0, |level| level.landings),
        |levels| 1.0 + levels.iter().map(|level| level.after).sum::<f64>(),
    ];
    let totals: [fn(Input) -> f64; 2] =
        [|Input { k, .. }| all_paths(k), |Input { n, .. }| (n * n) as f64];

    let mut variants = Vec::new();
    for marks in [Marks::OneMove, Marks::Always, Marks::AlwaysButStart] {
        for (count, total) in
            counts.into_iter().flat_map(|count| totals.map(|total| (count, total)))
        {
            let program = move |input| count(&levels(input, marks)) / total(input);
            variants.push(Variant::new(Mistake::VisitedSet, program));
        }
        // An empty frontier makes the ratio 0 ÷ 0. Programs handle that differently, so it is
        // unknown.
        variants.push(Variant::partial(Mistake::MultipliedRatios, move |input| {
            let ratio = |level: &Level| level.landings / (8.0 * level.before);
            Some(levels(input, marks).iter().map(ratio).product()).filter(|all: &f64| !all.is_nan())
        }));
    }
    for (checks_last, marks_last) in [(false, false), (true, false), (true, true)] {
        let search = DepthFirstSearch { unmarks: false, checks_last, marks_last };
        variants.push(Variant::ordered(Mistake::VisitedSet, move |input, order| {
            search.answer(input, order)
        }));
    }
    for checks_last in [false, true] {
        let search = DepthFirstSearch { unmarks: true, checks_last, marks_last: false };
        variants.push(Variant::partial(Mistake::VisitedSet, move |input| {
            (input.k <= MAX_BACKTRACKING_MOVES).then(|| search.answer(input, &KNIGHT))
        }));
    }
    variants
}
