//! Model programs with a wrong bounds check.

use std::ops::Range;

use super::variant::Variant;
use crate::mistakes::call::{Input, landing, truth};
use crate::mistakes::mistake::Mistake;
use crate::model::piece::KNIGHT;

/// The error in the top, bottom, left and right bounds: -1, 0 or 1, where 1 is down or right.
type Edges = [i32; 4];

/// Which squares of a path get the wrong bounds check. The others get the right one.
#[derive(Clone, Copy)]
struct Tested {
    start: bool,
    middle: bool,
    end: bool,
}

/// Where the wrong bound can be, in order: in a recursion's check on entry, in a loop's check of
/// where a jump lands, in the range of the loop over squares, or in the range of the final sum.
const PLACES: [Tested; 4] = [
    Tested { start: true, middle: true, end: true },
    Tested { start: false, middle: true, end: true },
    Tested { start: true, middle: true, end: false },
    Tested { start: false, middle: false, end: true },
];

fn answer(Input { n, k, row, column }: Input, edges: Edges, tested: Tested) -> f64 {
    // Pad the board by one square on each side, for a bound that is too wide.
    let side = n + 2;
    let span = |first: i32, last: i32| (1 + first) as usize..(n as i32 + 1 + last) as usize;
    let allowed = |step: usize| -> [Range<usize>; 2] {
        let is_faulty = match step {
            0 if k == 0 && !tested.middle => tested.end,
            0 if k == 0 => tested.start && tested.end,
            0 => tested.start,
            _ if step == k => tested.end,
            _ => tested.middle,
        };
        let [top, bottom, left, right] = if is_faulty { edges } else { [0; 4] };
        [span(top, bottom), span(left, right)]
    };
    let mut now = vec![0.0; side * side];
    now[(row + 1) * side + column + 1] = 1.0;
    let mut total = 0.0;
    for step in 0..=k {
        let ([rows, columns], mut next) = (allowed(step), vec![0.0; side * side]);
        total = 0.0;
        for row in rows {
            for column in columns.clone() {
                let held = now[row * side + column];
                if held == 0.0 {
                    continue;
                }
                total += held;
                for jump in KNIGHT {
                    if let Some((row, column)) = landing(side, row, column, jump) {
                        next[row * side + column] += held / 8.0;
                    }
                }
            }
        }
        now = next;
    }
    total
}

fn every_offset() -> impl Iterator<Item = Edges> {
    (0..81)
        .map(|code| [1, 3, 9, 27].map(|unit| code / unit % 3 - 1))
        .filter(|&edges| edges != [0; 4])
}

/// A variant for each combination of `offsets` and `places`, plus the [`other_variants`].
fn variants_of(offsets: impl Iterator<Item = Edges>, places: &[Tested]) -> Vec<Variant> {
    let variant = |edges, tested| {
        Variant::new(Mistake::WrongBounds, move |input| answer(input, edges, tested))
    };
    offsets
        .flat_map(|edges| places.iter().map(move |&tested| variant(edges, tested)))
        .chain(other_variants())
        .collect()
}

/// Takes n and a jump's target row and column. Returns where the program puts the piece, or `None`
/// if it counts as off the board.
type Rule = fn(i32, i32, i32) -> Option<(i32, i32)>;

const WRAPPING_RULES: [Rule; 2] = [
    // Only the upper bounds are checked, so in Python a negative index wraps round.
    |n, row, column| {
        let is_let_in = |place| (-n..n).contains(&place);
        (is_let_in(row) && is_let_in(column)).then(|| (row.rem_euclid(n), column.rem_euclid(n)))
    },
    // Only the flat index `row * n + column` is checked, so a column spills into the next row.
    |n, row, column| {
        Some(row * n + column).filter(|at| (0..n * n).contains(at)).map(|at| (at / n, at % n))
    },
];

fn answer_by(rule: Rule, Input { n, k, row, column }: Input) -> f64 {
    let (mut now, side) = (vec![1.0; n * n], n as i32);
    for _ in 0..k {
        let mean = |at: i32| {
            let landings = KNIGHT
                .iter()
                .filter_map(|(down, right)| rule(side, at / side + down, at % side + right));
            landings.map(|(row, column)| now[(row * side + column) as usize] / 8.0).sum()
        };
        now = (0..side * side).map(mean).collect();
    }
    now[row * n + column]
}

/// A program that hard-codes 8 in place of n.
fn on_chessboard(Input { k, row, column, .. }: Input) -> Option<f64> {
    (row.max(column) < 8).then(|| truth(Input::new(8, k, row, column)))
}

/// The variants that are not off-by-one errors.
fn other_variants() -> impl Iterator<Item = Variant> {
    let by_rule = WRAPPING_RULES
        .map(|rule| Variant::new(Mistake::WrongBounds, move |input| answer_by(rule, input)));
    by_rule.into_iter().chain([Variant::partial(Mistake::WrongBounds, on_chessboard)])
}

pub(super) fn variants() -> Vec<Variant> {
    variants_of(every_offset(), &PLACES)
}

/// The common variants: the bounds check is wrong at one edge, or equally for rows and columns.
pub(super) fn common_variants() -> Vec<Variant> {
    let is_usual = |edges: &Edges| {
        edges[..2] == edges[2..] || edges.iter().filter(|&&offset| offset != 0).count() == 1
    };
    variants_of(every_offset().filter(is_usual), &PLACES[..2])
}
