//! The values and keys in a trace, and how they are written for the learner.

use std::rc::Rc;

use crate::text::numbers::{scientific, trimmed};

pub(crate) type Text = Rc<str>;
/// A container's number in the trace.
pub(crate) type Id = u32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(f64),
    Container(Id),
    /// A tuple, a string or anything else, with the mark that tells which.
    Other(Text),
    /// A variable that has gone out of scope, or a key that was removed.
    Gone,
}

impl Value {
    pub(super) fn parse(field: &str) -> Self {
        let container = field.strip_prefix('#').and_then(|id| id.parse().ok());
        let number = || field.parse().map_or_else(|_| Self::Other(field.into()), Self::Number);
        container.map_or_else(number, Self::Container)
    }

    pub(crate) fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub(crate) fn container(&self) -> Option<Id> {
        if let Self::Container(id) = *self { Some(id) } else { None }
    }

    pub(crate) fn string(&self) -> Option<&str> {
        if let Self::Other(text) = self { text.strip_prefix('"') } else { None }
    }

    /// Whether it is written as this key is.
    pub(crate) fn is_key(&self, key: &Key) -> bool {
        match self {
            Self::Other(text) => text.trim_start_matches('"') == key.text.trim_start_matches('"'),
            value => *value == Self::parse(&key.text),
        }
    }

    /// What a function returned, as a number. Python adds up its booleans.
    pub(crate) fn as_result(&self) -> Option<f64> {
        match self {
            Self::Other(text) => {
                ["~False", "~True"].iter().position(|name| **name == **text).map(|at| at as f64)
            }
            value => value.number(),
        }
    }

    /// A number alone, or those of a tuple.
    pub(crate) fn numbers(&self) -> Vec<f64> {
        match self {
            Self::Other(text) if text.starts_with('(') => {
                text.split(['(', ',', ')']).filter_map(|part| part.parse().ok()).collect()
            }
            value => value.number().into_iter().collect(),
        }
    }
}

/// An index of a list, or a key of a map. Keys sort by their numbers.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    /// The whole numbers in it, be it `3`, `(1,2)` or `"1-2`.
    pub(crate) numbers: Vec<i64>,
    pub(crate) text: String,
}

impl Key {
    /// A dash after a digit is a separator, not a sign.
    pub(super) fn parse(text: &str) -> Self {
        let (mut numbers, mut number, mut sign) = (Vec::new(), None, 1);
        for byte in text.bytes().take_while(|_| !text.starts_with(['#', '~'])).chain([b' ']) {
            if byte.is_ascii_digit() {
                let tens = number.unwrap_or(0_i64).saturating_mul(10);
                number = Some(tens.saturating_add(i64::from(byte - b'0')));
                continue;
            }
            let was_number = number.take().map(|number| numbers.push(sign * number)).is_some();
            sign = if byte == b'-' && !was_number { -1 } else { 1 };
        }
        Self { numbers, text: text.to_owned() }
    }

    pub(crate) fn of_index(index: i64) -> Self {
        Self { numbers: vec![index], text: index.to_string() }
    }

    pub(crate) fn index(&self) -> Option<usize> {
        self.text.parse().ok()
    }
}

/// A key, a tuple or a string, as the learner would write it.
pub(crate) fn literal(text: &str) -> String {
    match text.split_at_checked(1) {
        Some(("~", rest)) => rest.to_owned(),
        Some(("\"", _)) => format!("{text}\""),
        Some(("(", _)) => text.replace(',', ", "),
        Some(("#", _)) => "[…]".to_owned(),
        _ => text.to_owned(),
    }
}

/// A number as the stepper and its sentences write it, to six significant digits.
pub(crate) fn number_text(number: f64) -> String {
    let sign = if number < 0.0 { "-" } else { "" };
    match number.abs() {
        0.0 => "0".to_owned(),
        size if !size.is_finite() => number.to_string().replace("inf", "Infinity"),
        size if !(1e-5..1e15).contains(&size) => sign.to_owned() + &scientific(size.log10(), 6),
        size => sign.to_owned() + &trimmed(size, (5.0 - size.log10().floor()).max(0.0) as usize),
    }
}

/// Whether two values are equal up to the rounding of `float`, which a learner may use.
pub(crate) fn is_close(one: f64, other: f64) -> bool {
    one == other
        || (one - other).abs() <= 1e-5 * one.abs().min(other.abs()) + f64::from(f32::MIN_POSITIVE)
}

/// The same for a running sum, whose rounding is large beside a value or a change that should be 0.
pub(crate) fn is_same(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}
