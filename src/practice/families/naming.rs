//! From many answers to the mistakes that explain them all.

use super::jumps::JumpList;
use super::order_search::OrderSearch;
use super::{bounds, counting, divisor, grids, keys, searches};
use crate::practice::call::{Call, size, work};
use crate::practice::mistake::Mistake;

/// Squares × moves.
const CHEAP_WORK: usize = 100;

/// The mistakes that have one form which gives every answer. `calls` must have a wrong one.
pub(in crate::practice) fn explaining(calls: &[Call]) -> Vec<Mistake> {
    let mut calls = calls.to_vec();
    calls.sort_by_key(|call| (!call.is_wrong(), size(call.input)));
    // A small wrong answer rejects nearly every form at once. Failing that, small right ones do.
    let mut cheap_first = calls.clone();
    cheap_first.sort_by_key(|call| work(call.input) > CHEAP_WORK);

    let families =
        [counting::forms(), grids::forms(), bounds::forms(), searches::forms(), keys::forms()];
    let inferred = JumpList::read(&calls).map(|list| list.form());
    let search = OrderSearch::new(&calls);
    let mut mistakes = Vec::new();
    for form in families.into_iter().flatten().chain(inferred).chain([divisor::last_move_form()]) {
        if !mistakes.contains(&form.mistake)
            && if form.depends_on_order {
                search.explains(&form)
            } else {
                form.explains(&cheap_first)
            }
        {
            mistakes.push(form.mistake);
        }
    }
    // These two tests are looser than a form's, so they speak only when no form fits.
    if mistakes.is_empty() && divisor::explains(&calls) {
        mistakes.push(Mistake::WrongDivisor);
    }
    if mistakes.is_empty() && keys::clashes_subtly(&calls) {
        mistakes.push(Mistake::MemoKeyClash);
    }
    mistakes.sort_by_key(|&mistake| mistake as usize);
    mistakes
}
