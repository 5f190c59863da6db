//! Parses an answer that a program printed or a learner typed. It keeps the precision shown, so
//! that "0.182" can match 0.181818….

use super::blocks::{Blocks, Label};
use super::number::Decimal;
use super::typing::{check_length, plain};
use crate::model::chance::Chance;
use crate::model::error::{Error, ErrorCode, Result};
use crate::text::message::{message, say};
use crate::text::phrases::quoted;

/// The relative error allowed for floating-point sums that were added in different orders.
const ROUNDING: f64 = 1e-9;

pub(crate) fn is_same(a: f64, b: f64) -> bool {
    a == b || (a.is_nan() && b.is_nan()) || (b.is_finite() && (a - b).abs() <= ROUNDING * b.abs())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TypedAnswer {
    /// Close enough to compare with.
    approximate: f64,
    /// The place value of the last digit: 0.01 for "0.25".
    unit: f64,
    /// The number of significant digits, or 0 for an exact value such as "1/8".
    pub(crate) digits: u32,
    /// The number as typed. Unlike an `f64`, it can hold "8.71e-603".
    decimal: Option<Decimal>,
}

impl TypedAnswer {
    pub(crate) fn exactly(value: f64) -> Self {
        Self { approximate: value, unit: 0.0, digits: 0, decimal: None }
    }

    pub(crate) fn read(typed: &str) -> Result<Self> {
        check_length("answer", typed)?;
        let blocks = Blocks::of(typed);
        let text =
            blocks.find(Label::Output).or(blocks.find(Label::Stdout)).or(blocks.find(Label::None));
        Self::read_plain(plain(text.unwrap_or_default()).trim_end_matches([';', '.'])).ok_or_else(
            || {
                Error::new(
                    ErrorCode::NotANumber,
                    "answer",
                    message!(paste.answer, value = quoted(typed)),
                )
            },
        )
    }

    /// Whether a learner's answer is `truth`, or else why it does not count as a try.
    pub(crate) fn mark_chance(typed: &str, truth: Chance) -> std::result::Result<bool, String> {
        /// The answer is worked out by hand, so two significant digits will do.
        const MIN_DIGITS: u32 = 2;
        let (value, is_blank) = (quoted(typed), typed.trim().is_empty());
        let answer = Self::read(typed).map_err(|_| say!(ask.not_a_number, value, is_blank))?;
        if !(0.0..=1.0).contains(&answer.approximate) {
            return Err(say!(ask.not_a_chance, value));
        }
        // The picture drops a rounded number's trailing zero, and so may the learner.
        let is_as_drawn =
            Self::read_plain(&truth.brief(MIN_DIGITS as usize)).is_some_and(|drawn| {
                answer.digits > 0
                    && drawn.approximate > 0.0
                    && is_same(answer.approximate, drawn.approximate)
            });
        let is_right = is_as_drawn || answer.fits_chance(truth, MIN_DIGITS);
        // A bare 1 claims certainty, and is not a rounding.
        match !is_right && answer.approximate < 1.0 && answer.fits_chance(truth, 1) {
            true => Err(say!(ask.too_few_digits)),
            false => Ok(is_right),
        }
    }

    fn read_plain(text: &str) -> Option<Self> {
        let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
        match text.trim_start_matches(['-', '+']) {
            "nan" | "nan(ind)" => return Some(Self::exactly(f64::NAN)),
            "inf" | "infinity" | "∞" => return Some(Self::exactly(sign * f64::INFINITY)),
            _ => {}
        }
        if let Some((above, below)) = text.split_once('/') {
            // Commas in a fraction are thousands separators, as in "1/1,024".
            let part = |text: &str| {
                Decimal::read(&text.trim().replace(',', ""))
                    .filter(|_| text.split(',').skip(1).all(|group| group.trim().len() == 3))
            };
            let (above, below) = (part(above)?.approximate(), part(below)?.approximate());
            return (below != 0.0).then(|| Self::exactly(above / below));
        }
        let percent = text.strip_suffix('%');
        let mut number = Decimal::read(percent.unwrap_or(text).trim_end())?;
        number.exponent -= if percent.is_some() { 2 } else { 0 };
        Some(Self::of(number))
    }

    fn of(decimal: Decimal) -> Self {
        let digits = decimal.digits.checked_ilog10().map_or(0, |log| log + 1);
        let mut unit = decimal;
        (unit.digits, unit.negative) = (1, false);
        Self {
            approximate: decimal.approximate(),
            unit: unit.approximate(),
            digits,
            decimal: Some(decimal),
        }
    }

    pub(crate) fn value(self) -> f64 {
        self.decimal.map_or(self.approximate, Decimal::to_f64)
    }

    /// Like [`Self::fits`], but also works for chances too small for an `f64`. A typed 0 matches
    /// only a chance of exactly 0.
    fn fits_chance(self, chance: Chance, min_digits: u32) -> bool {
        let Some(mut decimal) = self.decimal.filter(|_| !chance.is_zero()) else {
            let is_zero =
                self.decimal.map_or(self.approximate == 0.0, |decimal| decimal.digits == 0);
            return is_zero == chance.is_zero() && self.fits(chance.to_f64(), min_digits);
        };
        // Scale both by the same power of ten until they fit in an `f64`.
        let mut scaled = chance;
        while scaled.to_f64() < 1e-200 {
            (scaled, decimal.exponent) = (scaled.times(1e100), decimal.exponent + 100);
        }
        decimal.digits > 0 && Self::of(decimal).fits(scaled.to_f64(), min_digits)
    }

    /// Whether this equals `value`, or is `value` rounded to `min_digits` or more significant
    /// digits.
    pub(crate) fn fits(self, value: f64, min_digits: u32) -> bool {
        is_same(self.approximate, value)
            || (self.digits >= min_digits
                && (self.approximate - value).abs() <= self.unit * 0.500_001)
    }
}
