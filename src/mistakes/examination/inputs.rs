//! The inputs that the examiner tries.

use std::ops::RangeInclusive;

use crate::mistakes::call::{Input, every_start, sort_key, work};
use crate::model::limits::{CLASSIC_MOVES, CLASSIC_SIDE};

/// A range of n and a range of k. It stands for every start square of each combination.
pub(crate) type Ranges = (RangeInclusive<usize>, RangeInclusive<usize>);

/// The sizes on which every start is tried. Most bugs show here, and k = 1 on 7×7 is enough to work
/// out which jumps a function uses.
pub(super) const WHOLE_BOARDS: [Ranges; 2] = [(1..=5, 0..=4), (6..=7, 1..=2)];

/// Tried only once brute force is ruled out. They expose overflow and tables that are too small.
pub(super) const LARGE: [Input; 17] = [
    Input::new(5, 9, 2, 2),
    Input::new(8, 12, 3, 4),
    Input::new(6, 15, 2, 2),
    Input::new(8, 16, 3, 3),
    Input::new(25, 20, 24, 24),
    Input::new(8, 24, 4, 3),
    Input::new(3, 30, 0, 0),
    Input::new(8, 30, 6, 4),
    Input::new(10, 45, 4, 5),
    Input::new(18, 50, 9, 8),
    Input::new(12, 64, 5, 6),
    Input::new(24, 99, 23, 5),
    Input::new(1, 100, 0, 0),
    Input::new(2, 100, 1, 1),
    Input::new(8, 100, 0, 0),
    Input::new(25, 100, 0, 24),
    Input::new(25, 100, 12, 12),
];

/// The budget for one stage, in squares × moves. It is limited because the analysis recomputes each
/// answer with many model programs.
const WORK_PER_STAGE: usize = 1_200_000;

/// Every input in the ranges, ordered by n, k, row and column.
pub(super) fn every_input((sides, moves): &Ranges) -> impl Iterator<Item = Input> {
    sides.clone().flat_map(|n| moves.clone().flat_map(move |k| every_start(n, k)))
}

fn smallest_first(inputs: impl Iterator<Item = Input>) -> Vec<Input> {
    let mut inputs: Vec<_> = inputs.collect();
    inputs.sort_unstable_by_key(|&input| sort_key(input));
    inputs.dedup();
    inputs
}

/// Inputs on which even brute force is quick: every start of the small boards, and a few of the
/// rest.
pub(super) fn small() -> Vec<Input> {
    let whole = WHOLE_BOARDS.iter().flat_map(every_input);
    let sampled = (6..=CLASSIC_SIDE).flat_map(|n| {
        [
            Input::new(n, 0, n - 1, n - 2),
            Input::new(n, 1, n - 2, n - 1),
            Input::new(n, 2, 1, n - 3),
            Input::new(n, 3, n - 3, n / 3),
            Input::new(n, 3, n / 2, n / 2),
        ]
    });
    smallest_first(whole.chain(sampled))
}

/// Each square of 3×3 has two jumps, so brute force reaches k = 11 there, where 8ᵏ outgrows 32 bits.
pub(super) fn deep() -> Vec<Input> {
    (5..=12).map(|k| Input::new(3, k, 0, 0)).collect()
}

/// A subset of [`small`], short enough to reload the learner's code before each call.
pub(super) fn tiny() -> impl Iterator<Item = Input> {
    small().into_iter().filter(|&Input { n, k, .. }| n <= 4 || (n == 5 && k <= 2))
}

/// Candidates for shrinking a wrong input: fewer moves or a smaller board.
pub(super) fn smaller_than(Input { n, k, row, column }: Input) -> Vec<Input> {
    let on = |n: usize, k: usize| {
        [[n / 2, n / 2], [row.min(n - 1), column.min(n - 1)]]
            .map(|[row, column]| Input::new(n, k, row, column))
    };
    let fewer_moves = (0..k).flat_map(|k| on(n, k));
    affordable(smallest_first(fewer_moves.chain((1..n).flat_map(|n| on(n, k)))))
}

/// Every start on this input's board, as far as the budget allows: first for its own k, then for k
/// - 1, k + 1 and k + 2, then for the smaller ones.
pub(super) fn nearby_boards(Input { n, k, .. }: Input, max_moves: usize) -> Vec<Input> {
    let later = k + 1..=(k + 2).min(max_moves).min(CLASSIC_MOVES);
    let mut earlier = (0..k).rev();
    let moves = [k].into_iter().chain(earlier.next()).chain(later).chain(earlier);
    let mut inputs = affordable(moves.flat_map(|k| every_start(n, k)));
    // Drop a final board that is incomplete, unless it is the only one.
    if inputs.len() > n * n {
        inputs.truncate(inputs.len() - inputs.len() % (n * n));
    }
    inputs
}

fn affordable(inputs: impl IntoIterator<Item = Input>) -> Vec<Input> {
    let mut spent = 0;
    let has_room = |&input: &Input| {
        spent += work(input);
        spent <= WORK_PER_STAGE
    };
    inputs.into_iter().take_while(has_room).collect()
}
