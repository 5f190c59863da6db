//! Model programs whose memo gives different states the same key.

use super::variant::Variant;
use crate::mistakes::call::{AnsweredCall, Input, is_close};
use crate::mistakes::memo::{BaseCase, Key, MemoProgram, WITHOUT_MOVES};
use crate::mistakes::mistake::Mistake;
use crate::model::piece::KNIGHT;

/// A multiplier larger than any row, column or k, so that it causes no collisions itself.
const SAFE_MULTIPLIER: usize = 128;

/// Keys that collide even on the smallest boards.
const CRUDE_KEYS: [Key; 6] = [
    |Input { k, row, column, .. }| row + column + k,
    |Input { k, row, column, .. }| row * column * k,
    |Input { n, k, row, column }| row * n + column + k,
    |Input { n, k, row, column }| k * 2 * n + row + column,
    |Input { n, k, row, column }| k * n * n + row * column,
    |Input { n, k, row, .. }| k * n + row,
];

/// The effective key when a memo's inner lists are all the same list, as with Python's
/// `[[0] * n] * n`.
const SHARED_ROW_KEYS: [Key; 2] =
    [|Input { n, k, column, .. }| k * n + column, |Input { k, .. }| k];

/// Keys that collide only once a number reaches 10, or a board is wider than 8.
const SUBTLE_KEYS: [Key; 10] = [
    |Input { k, row, column, .. }| concatenate_digits(&[row, column, k]),
    |Input { k, row, column, .. }| concatenate_digits(&[k, row, column]),
    |Input { k, row, column, .. }| concatenate_digits(&[column, row, k]),
    |Input { k, row, column, .. }| concatenate_digits(&[k, column, row]),
    |Input { k, row, column, .. }| concatenate_digits(&[row, column]) * SAFE_MULTIPLIER + k,
    |Input { k, row, column, .. }| concatenate_digits(&[column, k]) * SAFE_MULTIPLIER + row,
    |Input { k, row, column, .. }| (row * 10 + column) * 10 + k,
    |Input { k, row, column, .. }| (k * 10 + row) * 10 + column,
    |Input { k, row, column, .. }| (row * 10 + column) * SAFE_MULTIPLIER + k,
    |Input { k, row, column, .. }| (row * 8 + column) * SAFE_MULTIPLIER + k,
];

/// Models concatenating numbers with no separator, so (1, 12) collides with (11, 2). The leading 1
/// preserves a leading zero.
fn concatenate_digits(numbers: &[usize]) -> usize {
    let shift = |number: usize| 10_usize.pow(number.checked_ilog10().unwrap_or(0) + 1);
    numbers.iter().fold(1, |key, &number| key * shift(number) + number)
}

fn variant(mistake: Mistake, recursion: MemoProgram) -> Variant {
    Variant::ordered(mistake, move |input, order| recursion.answer(input, order))
}

pub(super) fn variants() -> Vec<Variant> {
    let mut variants = Vec::new();
    for counts in [false, true] {
        for base_case in [BaseCase::First, BaseCase::AfterLookup, BaseCase::Stored] {
            let recursion = MemoProgram { key: WITHOUT_MOVES, base_case, counts };
            variants.push(variant(Mistake::MemoWithoutMoves, recursion));
        }
        for key in CRUDE_KEYS {
            variants.push(variant(
                Mistake::MemoKeyClash,
                MemoProgram { counts, ..MemoProgram::keyed_by(key) },
            ));
        }
    }
    for mistake in [Mistake::SharedRows, Mistake::MemoKeyClash] {
        variants.extend(SHARED_ROW_KEYS.map(|key| variant(mistake, MemoProgram::keyed_by(key))));
    }
    variants
}

pub(super) fn common_subtle_variants() -> impl Iterator<Item = Variant> {
    SUBTLE_KEYS[..2].iter().map(|&key| {
        Variant::new(Mistake::MemoKeyClash, move |input| {
            MemoProgram::keyed_by(key).answer(input, &KNIGHT)
        })
    })
}

/// Whether the learner's wrong answers fall where a memo with one of [`SUBTLE_KEYS`] would give two states
/// the same key. The values are not compared: they depend on the jump order, and these inputs are too large to try
/// every order.
pub(super) fn clashes_subtly(calls: &[AnsweredCall]) -> bool {
    SUBTLE_KEYS.iter().any(|&key| is_off_where_it_clashes(calls, key))
}

fn is_off_where_it_clashes(calls: &[AnsweredCall], key: Key) -> bool {
    /// Past this k, a collision may change the answer too little to detect.
    const MAX_MOVES: usize = 8;
    /// Some exceptions are allowed, because the jump order can decide whether a collision happens.
    const AGREEMENTS_PER_EXCEPTION: usize = 10;
    let recursion = MemoProgram::keyed_by(key);
    let clashes =
        |call: &AnsweredCall| !is_close(recursion.answer(call.input, &KNIGHT), call.expected);
    if !calls.first().is_some_and(|first| first.k() <= 2 * MAX_MOVES && clashes(first)) {
        return false;
    }
    let max_moves = MAX_MOVES.max(calls[0].k());
    let (mut agreements, mut exceptions) = (0, 0);
    for call in calls.iter().filter(|call| call.k() <= max_moves) {
        match (clashes(call), !is_close(call.answer, call.expected)) {
            (true, true) => agreements += 1,
            (false, false) => {}
            _ => exceptions += 1,
        }
    }
    agreements >= AGREEMENTS_PER_EXCEPTION * exceptions.max(1)
}
