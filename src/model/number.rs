//! Reads numbers as people type them. Nothing is rounded or wrapped on the way.

use super::error::{Error, ErrorCode, Result};
use super::words::{grouped, quoted, shortened};

/// Lower case and trimmed, with full-width forms, odd spaces and dashes as their ASCII twins.
pub(crate) fn plain(text: &str) -> String {
    let mut folded = String::new();
    for character in text.chars() {
        let twin = match character {
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => continue,
            '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
            '\u{2010}'..='\u{2015}' | '−' => '-',
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '‘' | '’' | '“' | '”' => '"',
            '×' => 'x',
            '、' => ',',
            other => other,
        };
        folded.push(twin.to_ascii_lowercase());
    }
    // Editors that curl quotes leave them inside the attribute's value.
    folded.trim_matches(|c: char| c.is_whitespace() || c == '"').to_owned()
}

/// A decimal number as it was typed: `digits` × 10^`exponent`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decimal {
    pub(crate) negative: bool,
    pub(crate) digits: u64,
    pub(crate) exponent: i32,
    /// Whether a digit other than zero was past what `digits` can hold.
    truncated: bool,
}

impl Decimal {
    /// Reads [`plain`] text such as `-1.5e3`. A comma counts as the decimal mark.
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

    pub(crate) fn to_f64(self) -> f64 {
        let mut value = self.digits as f64;
        // Powers of ten are exact up to 10²², so usual input is rounded once.
        let mut left = self.exponent.abs().min(400);
        while left > 0 {
            let power = 10_f64.powi(left.min(22));
            value = if self.exponent < 0 { value / power } else { value * power };
            left -= 22;
        }
        if self.negative { -value } else { value }
    }

    fn is_whole(self) -> bool {
        let unit = 10_u64.checked_pow(self.exponent.min(0).unsigned_abs());
        let divides = unit.map_or(self.digits == 0, |unit| self.digits.is_multiple_of(unit));
        self.exponent >= 0 || (divides && !self.truncated)
    }
}

/// `1,000`, `1 000` or `1_000` without its separators, if that is the form it has.
fn ungrouped(text: &str, separators: &[char]) -> Option<String> {
    let mut groups = text.split(separators);
    let mut digits = groups.next().filter(|first| (1..=3).contains(&first.len()))?.to_owned();
    for group in groups {
        digits.push_str(Some(group).filter(|group| group.len() == 3)?);
    }
    let all_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
    (all_digits && digits.len() < text.len() && !digits.starts_with('0')).then_some(digits)
}

/// The whole numbers that a field may hold.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) field: &'static str,
    min: usize,
    max: usize,
    hint: &'static str,
}

impl Bounds {
    pub(crate) const fn new(field: &'static str, min: usize, max: usize) -> Self {
        Self { field, min, max, hint: "" }
    }

    pub(crate) const fn with_hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn check(self, value: usize) -> Result<usize> {
        if (self.min..=self.max).contains(&value) {
            Ok(value)
        } else {
            Err(self.refuse(ErrorCode::OutOfRange, &value.to_string()))
        }
    }

    pub(crate) fn read(self, typed: &str) -> Result<usize> {
        let text = plain(typed);
        if text.ends_with(".000") && ungrouped(&text, &['.']).is_some() {
            let value = format!("{text}, which could have a decimal point or a thousands mark");
            return Err(self.refuse(ErrorCode::NotWhole, &value));
        }
        let text = ungrouped(&text, &[',', ' ', '_', '\'']).unwrap_or(text);
        let Some(number) = Decimal::read(&text) else {
            return Err(self.refuse(ErrorCode::NotANumber, &quoted(typed)));
        };
        let value = number.to_f64().round();
        if !number.is_whole() {
            Err(self.refuse(ErrorCode::NotWhole, &shortened(typed)))
        } else if value < self.min as f64 || (value > self.max as f64 && self.max < usize::MAX) {
            Err(self.refuse(ErrorCode::OutOfRange, &shortened(typed)))
        } else {
            Ok(value as usize)
        }
    }

    pub(crate) fn refuse(self, code: ErrorCode, value: &str) -> Error {
        let Self { field, min, max, hint } = self;
        let allowed = match max {
            usize::MAX => format!("a whole number, {min} or more{hint}"),
            _ if max == min => format!("{min}{hint}"),
            _ => format!("a whole number from {min} to {}{hint}", grouped(max)),
        };
        Error::must_be(code, field, value, &allowed)
    }
}

/// Reads a list of pairs: `1,2 -1,0`, `(1, 2); (-1, 0)` or `[[1,2],[-1,0]]`.
pub(crate) fn read_pairs(field: &str, typed: &str) -> Result<Vec<(i32, i32)>> {
    let refuse = || Error::invalid(field, typed, "pairs of whole numbers, such as \"0,1 2,0\"");
    let mut pairs = Vec::new();
    for group in plain(typed).split([';', '\n', '(', ')', '[', ']', '{', '}']) {
        // Whether each number is tied to the next by a comma: "1,2,3 4" is not two pairs.
        let mut numbers: Vec<(i32, bool)> = Vec::new();
        for (index, part) in group.split(',').enumerate() {
            if let Some(last) = numbers.last_mut().filter(|_| index > 0) {
                last.1 = true;
            }
            for word in part.split_ascii_whitespace() {
                numbers.push((word.parse().map_err(|_| refuse())?, false));
            }
        }
        for pair in numbers.chunks(2) {
            match *pair {
                [(row, tied), (column, tied_on)] if tied || !(tied_on || group.contains(',')) => {
                    pairs.push((row, column));
                }
                _ => return Err(refuse()),
            }
        }
    }
    Ok(pairs)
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
            assert_eq!(K.read(text), Ok(1000), "{text}");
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
            assert_eq!(K.read(text).unwrap_err().code(), code, "{text}");
        }
    }

    #[test]
    fn pairs_are_read_in_every_usual_notation() {
        for text in ["1,2 -1,0", "(1, 2); (-1, 0)", "[[1,2],[-1,0]]", "1 2\n-1 0", "1,2, -1,0"] {
            assert_eq!(read_pairs("piece", text), Ok(vec![(1, 2), (-1, 0)]), "{text}");
        }
        for text in ["1", "1,2,3 4", "[[1,2,3],[4]]", "1.5,2", "a,b", "1 2,3 4"] {
            assert!(read_pairs("piece", text).is_err(), "{text}");
        }
    }
}
