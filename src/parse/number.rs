//! Parses numbers as people type them, such as "1,000" or "1e3". A bad value is an error: it is
//! never rounded or wrapped.

use super::typing::plain;
use crate::model::bounds::Bounds;
use crate::model::error::{ErrorCode, Result};
use crate::text::message::say;
use crate::text::phrases::{quoted, shortened};

/// A decimal number as it was typed: `digits` × 10^`exponent`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decimal {
    pub(crate) negative: bool,
    pub(crate) digits: u64,
    pub(crate) exponent: i32,
    /// Whether non-zero digits were dropped because `digits` was full.
    truncated: bool,
}

impl Decimal {
    /// Parses text such as `-1.5e3`, already normalised by [`plain`]. A comma is a decimal point.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let negative = text.starts_with('-');
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (body, exponent) = match unsigned.split_once('e') {
            Some((body, power)) => (body, i32::from(power.parse::<i16>().ok()?)),
            None => (unsigned, 0),
        };
        let mut number = Self { negative, digits: 0, exponent, truncated: false };
        let (mut past_mark, mut any_digit) = (false, false);
        for byte in body.bytes() {
            match byte {
                b'.' | b',' if !past_mark => past_mark = true,
                b'0'..=b'9' if number.digits < 10_u64.pow(17) => {
                    any_digit = true;
                    number.digits = number.digits * 10 + u64::from(byte - b'0');
                    number.exponent -= i32::from(past_mark);
                }
                b'0'..=b'9' => {
                    number.truncated |= byte != b'0';
                    number.exponent += i32::from(!past_mark);
                }
                _ => return None,
            }
        }
        any_digit.then_some(number)
    }

    /// The nearest `f64` for up to 15 digits and 22 places, and within a few units in the last place
    /// beyond. Settings and typed answers use this, as [`Self::to_f64`] brings 13 kB of tables.
    pub(crate) fn approximate(self) -> f64 {
        let digits = if self.negative { -(self.digits as f64) } else { self.digits as f64 };
        // In two steps, since 10 to the 309th is infinite.
        let [first, rest] =
            [self.exponent.clamp(-300, 300), self.exponent - self.exponent.clamp(-300, 300)];
        let scaled = |value: f64, power: i32| match power {
            _ if value == 0.0 => value,
            0.. => value * 10_f64.powi(power),
            _ => value / 10_f64.powi(-power),
        };
        scaled(scaled(digits, first), rest)
    }

    pub(crate) fn to_f64(self) -> f64 {
        let sign = if self.negative { "-" } else { "" };
        format!("{sign}{}e{}", self.digits, self.exponent).parse().unwrap_or(f64::NAN)
    }

    fn is_whole(self) -> bool {
        let unit = 10_u64.checked_pow(self.exponent.min(0).unsigned_abs());
        let divides = unit.map_or(self.digits == 0, |unit| self.digits.is_multiple_of(unit));
        self.exponent >= 0 || (divides && !self.truncated)
    }
}

/// Removes thousands separators, as in `1,000` or `1_000`. `None` if the text is not of that form.
fn strip_separators(text: &str, separators: &[char]) -> Option<String> {
    let mut groups = text.split(separators);
    let mut digits = groups.next().filter(|first| (1..=3).contains(&first.len()))?.to_owned();
    for group in groups {
        digits.push_str(Some(group).filter(|group| group.len() == 3)?);
    }
    let all_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
    (all_digits && digits.len() < text.len() && !digits.starts_with('0')).then_some(digits)
}

pub(crate) fn read_whole(bounds: Bounds, typed: &str) -> Result<usize> {
    let text = plain(typed);
    if text.ends_with(".000") && strip_separators(&text, &['.']).is_some() {
        return Err(bounds.refuse(ErrorCode::NotWhole, &say!(error.unclear_mark, text)));
    }
    let text = strip_separators(&text, &[',', ' ', '_', '\'']).unwrap_or(text);
    let Some(number) = Decimal::read(&text) else {
        return Err(bounds.refuse(ErrorCode::NotANumber, &quoted(typed)));
    };
    let value = number.approximate().round();
    if !number.is_whole() {
        Err(bounds.refuse(ErrorCode::NotWhole, &shortened(typed)))
    } else if value < 0.0 || bounds.check(value as usize).is_err() {
        Err(bounds.refuse(ErrorCode::OutOfRange, &shortened(typed)))
    } else {
        Ok(value as usize)
    }
}

/// A positive number that lies between two whole ones, such as 2.4. "1,001" is a whole number.
pub(crate) fn read_fraction(typed: &str) -> Option<f64> {
    let error = read_whole(Bounds::new("", 0, usize::MAX), typed).err()?;
    let value = Decimal::read(&plain(typed))?.approximate();
    (error.code() == ErrorCode::NotWhole && value.fract() > 0.0).then_some(value)
}

/// Whether the text is one number, though it may have several runs of digits, as "1,000,000" has.
pub(crate) fn is_one_number(typed: &str) -> bool {
    let read = read_whole(Bounds::new("", 0, usize::MAX), typed);
    !read.is_err_and(|error| error.code() == ErrorCode::NotANumber)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::limits::K;

    #[test]
    fn whole_numbers_are_read_as_people_type_them() {
        for text in
            ["1000", " 1,000 ", "1 000", "1_000", "1e3", "+1000", "1000.0", "１０００", "“1000”"]
        {
            assert_eq!(read_whole(K, text), Ok(1000), "{text}");
        }
    }

    #[test]
    fn nothing_is_rounded_wrapped_or_guessed() {
        use ErrorCode::*;
        for (text, code) in [
            ("-1", OutOfRange),
            ("−1", OutOfRange),
            ("4294967297", OutOfRange),
            ("1e999", OutOfRange),
            ("2.9", NotWhole),
            ("2,5", NotWhole),
            ("1.000", NotWhole),
            ("1e-999", NotWhole),
            ("2.00000000000000000000001", NotWhole),
            ("", NotANumber),
            ("5 5", NotANumber),
            ("8px", NotANumber),
        ] {
            assert_eq!(read_whole(K, text).unwrap_err().code(), code, "{text}");
        }
    }
}
