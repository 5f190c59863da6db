//! A memo or a total that outlives a call, recognised from answers alone.

use crate::model::piece::KNIGHT;
use crate::practice::call::{Call, Input, all_paths, is_accepted, truth};
use crate::practice::memo::{Memo, Recursion};

/// One copy of a function, which remembers its calls.
type Program = Box<dyn FnMut(Input) -> f64>;

const PROGRAMS: [fn() -> Program; 3] =
    [kept_memo, || kept_total(all_paths), || kept_total(|_| 1.0)];

/// Its key knows nothing of n.
fn kept_memo() -> Program {
    let recursion = Recursion::keyed_by(|[_, left, row, column]| (left * 32 + row) * 32 + column);
    let mut memo = Memo::default();
    Box::new(move |input| recursion.answer_with(&mut memo, input, &KNIGHT))
}

/// `certainty` is what a chance of 1 adds to it, for each k.
fn kept_total(certainty: fn(usize) -> f64) -> Program {
    let mut total = 0.0;
    Box::new(move |input| {
        total += truth(input) * certainty(input[1]);
        total / certainty(input[1])
    })
}

/// If one such program gives every answer of `calls`, which are in the order made: two inputs of
/// which the first spoils the second.
pub(in crate::practice) fn spoiled_pair(calls: &[Call]) -> Option<[Input; 2]> {
    let wrong = calls.iter().position(Call::is_wrong)?;
    let load = PROGRAMS.into_iter().find(|load| {
        let mut program = load();
        calls.iter().all(|call| call.fits(program(call.input)))
    })?;
    let second = calls[wrong];
    let mut pairs = calls[..wrong].iter().map(|first| [first.input, second.input]);
    pairs.find(|pair| !is_accepted(pair.map(load())[1], second.expected))
}
