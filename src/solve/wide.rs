//! A move on a wide grid: one whose squares are too far apart to share an exponent.
//!
//! A square that is negligible now can be most of the answer later, once the rest has drained, so
//! none may underflow.

use super::lattice::Colour;
use crate::model::chance::{Chance, STRIDE, power_of_two};

/// The exponent of 0, which is below every other.
pub(super) const DRY: i32 = i32::MIN / 2;

/// What a wide grid stores for a chance. Every exponent is a multiple of [`STRIDE`].
pub(super) fn split(chance: Chance) -> (f64, i32) {
    if chance.is_zero() { (0.0, DRY) } else { chance.parts() }
}

/// Adds to a sum. A term that is two strides below the other is lost in rounding anyway.
#[inline(always)]
fn add(sum: (f64, i32), term: (f64, i32)) -> (f64, i32) {
    let (high, low) = if term.1 > sum.1 { (term, sum) } else { (sum, term) };
    match high.1 - low.1 {
        0 => (high.0 + low.0, high.1),
        STRIDE => (high.0 + low.0 * power_of_two(-STRIDE), high.1),
        _ => high,
    }
}

/// Does what the kernel does, with an exponent for each slot. `factors` is empty if all are 1.
pub(super) fn gather_wide(
    (values, exponents): (&[f64], &[i32]),
    (colour, factors): (&Colour, &[f64]),
    (next, next_exponents): (&mut [f64], &mut [i32]),
) -> Chance {
    let mut total = (0.0, DRY);
    for (at, &weight) in colour.weights.iter().enumerate() {
        let mut arriving = (0.0, DRY);
        for (jump, &source) in colour.sources.iter().enumerate() {
            let factor = factors.get(jump).unwrap_or(&1.0);
            arriving = add(arriving, (values[at + source] * factor, exponents[at + source]));
        }
        let landed = split(Chance::new(arriving.0 * weight, arriving.1));
        (next[at], next_exponents[at]) = landed;
        total = add(total, landed);
    }
    Chance::new(total.0, total.1)
}
