//! Recognises a memo or a total that is not reset between calls, from the answers alone.

use crate::mistakes::call::{AnsweredCall, Input, all_paths, is_accepted, truth};
use crate::mistakes::memo::{Memo, MemoProgram};
use crate::model::piece::KNIGHT;

/// A model program that keeps state between calls.
type Program = Box<dyn FnMut(Input) -> f64>;

const PROGRAMS: [fn() -> Program; 3] =
    [kept_memo, || kept_total(all_paths), || kept_total(|_| 1.0)];

/// A memo that is kept between calls, and whose key omits n.
fn kept_memo() -> Program {
    let recursion =
        MemoProgram::keyed_by(|Input { k, row, column, .. }| (k * 32 + row) * 32 + column);
    let mut memo = Memo::default();
    Box::new(move |input| recursion.answer_with(&mut memo, input, &KNIGHT))
}

/// A running total that is never reset. `scale(k)` is its scale: 8ᵏ if it counts paths, and 1
/// if it adds chances.
fn kept_total(scale: fn(usize) -> f64) -> Program {
    let mut total = 0.0;
    Box::new(move |input| {
        total += truth(input) * scale(input.k);
        total / scale(input.k)
    })
}

/// If one of [`PROGRAMS`] reproduces all of `calls`, finds two inputs such that calling the first
/// makes the second wrong. `calls` must be in the order that they were made.
pub(in crate::mistakes) fn interfering_calls(calls: &[AnsweredCall]) -> Option<[Input; 2]> {
    let wrong = calls.iter().position(AnsweredCall::is_wrong)?;
    let load = PROGRAMS.into_iter().find(|load| {
        let mut program = load();
        calls.iter().all(|call| call.fits(program(call.input)))
    })?;
    let second = calls[wrong];
    let mut pairs = calls[..wrong].iter().map(|first| [first.input, second.input]);
    pairs.find(|pair| !is_accepted(pair.map(load())[1], second.expected))
}
