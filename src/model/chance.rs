//! A probability with its own exponent, so that it never underflows. For example, the answer on 3×3
//! after 1,000 moves is 8.71e-603, far below the smallest `f64`.

use std::f64::consts::LOG10_2;
use std::fmt;
use std::ops::Add;

use crate::text::numbers::{fixed, scientific, trimmed};

/// `value` × 2^`exponent`, never negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chance {
    value: f64,
    exponent: i32,
}

/// Exponents change in multiples of this, so two chances usually share one and add directly.
pub(crate) const STRIDE: i32 = 256;

pub(crate) const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// `value` × 2^`exponent` as an `f64`, like C's `ldexp`.
pub(crate) fn scaled(mut value: f64, mut exponent: i32) -> f64 {
    while exponent != 0 && value != 0.0 && value.is_finite() {
        let part = exponent.clamp(-1000, 1000);
        value *= power_of_two(part);
        exponent -= part;
    }
    value
}

impl Chance {
    pub(crate) const ZERO: Self = Self { value: 0.0, exponent: 0 };
    pub(crate) const ONE: Self = Self { value: 1.0, exponent: 0 };

    /// The largest chance below 1.
    pub(crate) const ALMOST_ONE: Self = Self { value: 1.0 - f64::EPSILON / 2.0, exponent: 0 };

    pub(crate) fn new(mut value: f64, mut exponent: i32) -> Self {
        if value <= 0.0 || !value.is_finite() {
            return Self::ZERO;
        }
        while value <= power_of_two(-STRIDE) {
            value *= power_of_two(STRIDE);
            exponent -= STRIDE;
        }
        while value > 1.0 {
            value *= power_of_two(-STRIDE);
            exponent += STRIDE;
        }
        Self { value, exponent }
    }

    /// The value, which is 0 or in (2^-`STRIDE`, 1], and the exponent.
    pub(crate) fn parts(self) -> (f64, i32) {
        (self.value, self.exponent)
    }

    pub(crate) fn is_zero(self) -> bool {
        self.value == 0.0
    }

    pub(crate) fn to_f64(self) -> f64 {
        scaled(self.value, self.exponent)
    }

    pub(crate) fn log10(self) -> f64 {
        match self.to_f64() {
            plain if plain.is_normal() => plain.log10(),
            _ => self.value.log10() + f64::from(self.exponent) * LOG10_2,
        }
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self::new(self.value * factor, self.exponent)
    }

    /// `self` ÷ `whole`, or 0 if `whole` is 0.
    pub(crate) fn share_of(self, whole: Self) -> f64 {
        if whole.is_zero() {
            0.0
        } else {
            scaled(self.value / whole.value, self.exponent - whole.exponent)
        }
    }

    pub(crate) fn min(self, other: Self) -> Self {
        if other.is_zero() || self.share_of(other) > 1.0 { other } else { self }
    }

    /// Formats to about `digits` significant digits, for labels with no room for five decimals.
    pub(crate) fn brief(self, digits: usize) -> String {
        match self.to_f64() {
            _ if self.is_zero() => "0".to_owned(),
            plain if plain < 0.0001 => scientific(self.log10(), digits),
            plain => format_almost_one(plain, digits).unwrap_or_else(|| {
                trimmed(plain, digits - 1 + (-plain.log10().floor()).max(0.0) as usize)
            }),
        }
    }

    /// Formats as a percentage. Only exactly 0 and 1 print as "0%" and "100%".
    pub(crate) fn percent(self) -> String {
        match self.to_f64() * 100.0 {
            _ if self.is_zero() => "0%".to_owned(),
            percent if percent < 0.05 => "<0.1%".to_owned(),
            percent if (99.95..100.0).contains(&percent) => ">99.9%".to_owned(),
            percent => trimmed(percent, 1) + "%",
        }
    }
}

/// ">0.999", for a chance that is not 1 but would round to it.
fn format_almost_one(chance: f64, places: usize) -> Option<String> {
    (chance < 1.0 && fixed(chance, places).starts_with('1'))
        .then(|| format!(">0.{}", "9".repeat(places)))
}

impl From<f64> for Chance {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Chance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self };
        }
        let exponent = self.exponent.max(other.exponent);
        let aligned = |part: Self| scaled(part.value, part.exponent - exponent);
        Self::new(aligned(self) + aligned(other), exponent)
    }
}

/// Five decimals, as LeetCode prints, or scientific notation below 0.001.
impl fmt::Display for Chance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self.to_f64() {
            plain if plain >= 0.001 || self.is_zero() => {
                format_almost_one(plain, 5).unwrap_or_else(|| fixed(plain, 5))
            }
            _ => scientific(self.log10(), 3),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_above_zero_never_prints_as_zero() {
        assert_eq!(Chance::from(0.0625).to_string(), "0.06250");
        assert_eq!(Chance::ZERO.to_string(), "0.00000");
        assert_eq!(Chance::from(1.161455e-13).to_string(), "1.16e-13");
        assert_eq!(Chance::from(9.9996e-7).to_string(), "1.00e-6");
        assert_eq!(Chance::new(1.0, -2000).to_string(), "8.71e-603");
        assert_eq!(Chance::new(1.0, -2000).percent(), "<0.1%");
        assert_eq!(Chance::from(0.99999).percent(), ">99.9%");
        assert_eq!(Chance::from(0.015625).brief(2), "0.016");
    }

    #[test]
    fn a_chance_below_one_never_prints_as_one() {
        assert_eq!(Chance::from(0.999_998).to_string(), ">0.99999");
        assert_eq!(Chance::from(0.999_99).to_string(), "0.99999");
        assert_eq!(Chance::from(0.9996).brief(3), ">0.999");
        assert_eq!(Chance::ALMOST_ONE.percent(), ">99.9%");
        assert_eq!(Chance::ONE.to_string(), "1.00000");
    }

    #[test]
    fn a_percentage_rounds_ties_up() {
        let percents = [0.0625, 0.3125, 0.9375].map(|chance| Chance::from(chance).percent());
        assert_eq!(percents, ["6.3%", "31.3%", "93.8%"]);
    }

    #[test]
    fn sums_work_far_below_the_smallest_double() {
        let tiny = Chance::new(1.0, -5000);
        assert_eq!((tiny + tiny.times(3.0)).share_of(tiny), 4.0);
        assert_eq!((tiny + Chance::ONE).to_f64(), 1.0);
        assert_eq!(tiny.min(Chance::ONE), tiny);
    }
}
