//! A memo that outlives a call, recognised from answers alone.

use crate::model::piece::KNIGHT;
use crate::practice::call::{Call, Input, is_accepted};
use crate::practice::memo::{Memo, Recursion};

/// The answers of one copy of a recursion whose memo knows nothing of n.
fn answers(inputs: impl Iterator<Item = Input>) -> impl Iterator<Item = f64> {
    let recursion = Recursion::keyed_by(|[_, left, row, column]| (left * 32 + row) * 32 + column);
    let mut memo = Memo::default();
    inputs.map(move |input| recursion.answer_with(&mut memo, input, &KNIGHT))
}

/// If such a memo gives every answer of `calls`, which are in the order made: two inputs of which
/// the first spoils the second.
pub(in crate::practice) fn spoiled_pair(calls: &[Call]) -> Option<[Input; 2]> {
    let wrong = calls.iter().position(Call::is_wrong)?;
    let mut modelled = answers(calls.iter().map(|call| call.input)).zip(calls);
    if !modelled.all(|(value, call)| call.fits(value)) {
        return None;
    }
    let second = calls[wrong];
    calls[..wrong].iter().map(|first| [first.input, second.input]).find(|&pair| {
        answers(pair.into_iter()).last().is_some_and(|value| !is_accepted(value, second.expected))
    })
}
