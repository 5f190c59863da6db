//! Model programs that count the paths correctly, but divide by something other than 8ᵏ.

use std::collections::BTreeMap;

use super::variant::Variant;
use crate::mistakes::call::{AnsweredCall, Input, all_paths, is_close, truth};
use crate::mistakes::mistake::Mistake;

/// Whether every answer is the right path count over a divisor that depends only on k, or only on n
/// and k.
pub(super) fn explains(calls: &[AnsweredCall]) -> bool {
    shares_divisors(calls, |call| [0, call.k()])
        || shares_divisors(calls, |call| [call.n(), call.k()])
}

/// Whether the calls in each `group` share one divisor. A single answer fits some divisor
/// trivially, so at least one group must have two different counts with the same wrong divisor.
fn shares_divisors(calls: &[AnsweredCall], group: fn(&AnsweredCall) -> [usize; 2]) -> bool {
    let mut first_calls = BTreeMap::new();
    let mut has_witness = false;
    for call in calls {
        if call.expected == 0.0 {
            // With no paths, the answer must be 0, or NaN if the divisor is 0 too.
            if call.answer != 0.0 && !call.answer.is_nan() {
                return false;
            }
            continue;
        }
        let first = first_calls.entry(group(call)).or_insert(call);
        let factor = first.answer / first.expected;
        if !call.fits(call.expected * factor) {
            return false;
        }
        has_witness |=
            call.is_wrong() && factor.abs() > 0.0 && !is_close(call.expected, first.expected);
    }
    has_witness
}

fn over(divisor: fn(Input) -> f64) -> Variant {
    Variant::new(Mistake::WrongDivisor, move |input| {
        truth(input) * all_paths(input.k) / divisor(input)
    })
}

/// The variant that divides by the number of jumps tried on the last move only.
pub(super) fn last_move_variant() -> Variant {
    Variant::partial(Mistake::WrongDivisor, |Input { n, k, row, column }| {
        let before = truth(Input::new(n, k.checked_sub(1)?, row, column));
        (before > 0.0).then(|| truth(Input { n, k, row, column }) / before)
    })
}

pub(super) fn common_variants() -> [Variant; 9] {
    [
        over(|_| 1.0),
        over(|_| 8.0),
        over(|Input { k, .. }| (8 * k) as f64),
        over(|Input { k, .. }| (8 ^ k) as f64),
        over(|Input { k, .. }| (k as f64).powi(8)),
        over(|Input { k, .. }| all_paths(k) * 8.0),
        over(|Input { k, .. }| all_paths(k) / 8.0),
        over(|Input { k, .. }| all_paths(k).min(i32::MAX.into())),
        over(|Input { n, .. }| (n * n) as f64),
    ]
}
