//! The allowed range of an integer field, and the error for a value outside it.

use super::error::{Error, ErrorCode, Result};
use crate::text::message::message;

#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) field: &'static str,
    min: usize,
    max: usize,
}

impl Bounds {
    pub(crate) const fn new(field: &'static str, min: usize, max: usize) -> Self {
        Self { field, min, max }
    }

    pub(crate) fn check(self, value: usize) -> Result<usize> {
        if (self.min..=self.max).contains(&value) {
            Ok(value)
        } else {
            Err(self.refuse(ErrorCode::OutOfRange, &value.to_string()))
        }
    }

    /// Builds the error for a bad value. `value` is the text that the message shows for it.
    pub(crate) fn refuse(self, code: ErrorCode, value: &str) -> Error {
        let Self { field, min, max } = self;
        let message = match field {
            "board" => message!(error.side, value, max),
            "row" => message!(error.row, value, max),
            "column" => message!(error.column, value, max),
            "weights" => message!(error.weight, value, max),
            _ if max == usize::MAX => message!(error.whole_number_or_more, field, value, min),
            _ => message!(error.whole_number, field, value, min, max),
        };
        Error::new(code, field, message)
    }
}
