//! An answer as a program printed it or a learner typed it, with the precision that it shows.

use super::number::Decimal;
use super::typing::{check_length, plain};
use crate::model::error::{Error, ErrorCode, Result};
use crate::text::message::message;
use crate::text::phrases::quoted;

/// Two doubles from the same rule differ by less than this, whatever order they were summed in.
const ROUNDING: f64 = 1e-9;

pub(crate) fn is_same(a: f64, b: f64) -> bool {
    a == b || (a.is_nan() && b.is_nan()) || (b.is_finite() && (a - b).abs() <= ROUNDING * b.abs())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TypedAnswer {
    pub(crate) value: f64,
    /// The worth of the last digit typed.
    unit: f64,
    /// Significant digits; 0 for a value that is meant exactly.
    pub(crate) digits: u32,
}

impl TypedAnswer {
    pub(crate) fn exactly(value: f64) -> Self {
        Self { value, unit: 0.0, digits: 0 }
    }

    pub(crate) fn read(typed: &str) -> Result<Self> {
        check_length("answer", typed)?;
        let text = plain(typed);
        // The judge prints the right answer after the wrong one.
        let text =
            text.split_once("expected").map_or(text.as_str(), |(output, _)| output.trim_end());
        let label = ["output", "answer", "result", "stdout", "输出"]
            .iter()
            .find_map(|label| text.strip_prefix(label));
        let text = label
            .unwrap_or(text)
            .trim_start_matches([':', '=', ' ', '\n', '\r'])
            .trim_end_matches([';', '.']);
        Self::read_plain(text).ok_or_else(|| {
            Error::new(
                ErrorCode::NotANumber,
                "answer",
                message!(paste.answer, value = quoted(typed)),
            )
        })
    }

    fn read_plain(text: &str) -> Option<Self> {
        let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
        match text.trim_start_matches(['-', '+']) {
            "nan" | "nan(ind)" => return Some(Self::exactly(f64::NAN)),
            "inf" | "infinity" | "∞" => return Some(Self::exactly(sign * f64::INFINITY)),
            _ => {}
        }
        if let Some((above, below)) = text.split_once('/') {
            // In "1/1,024" the comma cannot be a decimal mark that anyone meant.
            let part = |text: &str| {
                Decimal::read(&text.trim().replace(',', ""))
                    .filter(|_| text.split(',').skip(1).all(|group| group.trim().len() == 3))
            };
            let (above, below) = (part(above)?.to_f64(), part(below)?.to_f64());
            return (below != 0.0).then(|| Self::exactly(above / below));
        }
        let percent = text.strip_suffix('%');
        let mut number = Decimal::read(percent.unwrap_or(text).trim_end())?;
        number.exponent -= if percent.is_some() { 2 } else { 0 };
        let digits = number.digits.checked_ilog10().map_or(0, |log| log + 1);
        let value = number.to_f64();
        (number.digits, number.negative) = (1, false);
        Some(Self { value, unit: number.to_f64(), digits })
    }

    /// Whether it was written in decimals, which may have been rounded.
    pub(crate) fn is_rounded(self) -> bool {
        self.unit > 0.0
    }

    /// Whether this is `value` exactly, or rounded to at least `fewest` significant digits.
    pub(crate) fn fits(self, value: f64, fewest: u32) -> bool {
        is_same(self.value, value)
            || (self.digits >= fewest && (self.value - value).abs() <= self.unit * 0.500_001)
    }
}
