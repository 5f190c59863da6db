//! Finds the mistakes that explain all of a function's answers.

use super::jumps::JumpList;
use super::order_search::OrderSearch;
use super::{bounds, counting, divisor, grids, keys, searches};
use crate::mistakes::call::{AnsweredCall, sort_key, work};
use crate::mistakes::mistake::Mistake;

/// Inputs of up to this many squares × moves are checked first.
const CHEAP_WORK: usize = 100;

/// The mistakes for which one model program reproduces every answer. At least one of `calls` must
/// be wrong.
pub(in crate::mistakes) fn matching_mistakes(calls: &[AnsweredCall]) -> Vec<Mistake> {
    let mut calls = calls.to_vec();
    calls.sort_by_key(|call| (!call.is_wrong(), sort_key(call.input)));
    // Check cheap inputs first, wrong ones before right ones: they reject most programs at once.
    let mut cheap_first = calls.clone();
    cheap_first.sort_by_key(|call| work(call.input) > CHEAP_WORK);

    let families = [
        counting::variants(),
        grids::variants(),
        bounds::variants(),
        searches::variants(),
        keys::variants(),
    ];
    let inferred = JumpList::read(&calls).map(|list| list.variant());
    let search = OrderSearch::new(&calls);
    let mut mistakes = Vec::new();
    for variant in
        families.into_iter().flatten().chain(inferred).chain([divisor::last_move_variant()])
    {
        if !mistakes.contains(&variant.mistake)
            && if variant.depends_on_order {
                search.explains(&variant)
            } else {
                variant.explains(&cheap_first)
            }
        {
            mistakes.push(variant.mistake);
        }
    }
    // These two tests are less strict, so use them only if no model program matched.
    if mistakes.is_empty() && divisor::explains(&calls) {
        mistakes.push(Mistake::WrongDivisor);
    }
    if mistakes.is_empty() && keys::clashes_subtly(&calls) {
        mistakes.push(Mistake::MemoKeyClash);
    }
    mistakes.sort_by_key(|&mistake| mistake as usize);
    mistakes
}
