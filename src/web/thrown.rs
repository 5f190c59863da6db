//! What the package's functions throw, and its words for an argument of the wrong type.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::js::{to_js_error, to_text};
use crate::model::error::{Error, ErrorCode, Result};
use crate::text::message::{Message, message, say};
use crate::text::phrases::{quoted, shortened};

/// What an exported function throws.
pub struct Thrown(pub(super) JsValue);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(to_js_error(&error))
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// How a message shows a value of the wrong type.
pub(super) fn described(value: &JsValue) -> String {
    match to_text(value) {
        None if value.is_null() => "null".to_owned(),
        None => say!(phrase.missing),
        Some(text) if value.is_string() => say!(phrase.string, text = quoted(&text)),
        Some(text) if value.is_bigint() => say!(phrase.bigint, text = shortened(&text)),
        Some(text) => shortened(&text),
    }
}

/// `message` is given the value as it should be shown.
pub(super) fn wrong_type(
    field: &str,
    value: &JsValue,
    message: impl Fn(String) -> Message,
) -> Error {
    let code = if value.is_undefined() { ErrorCode::Missing } else { ErrorCode::Invalid };
    Error::new(code, field, message(described(value)))
}

pub(super) fn names_in(what: &str, object: &JsValue) -> Result<Vec<String>> {
    if !object.is_object() || Array::is_array(object) {
        let example = "{ n: 8, k: 10, row: 0, column: 0 }";
        return Err(wrong_type(what, object, |value| {
            message!(argument.object, field = what, value, example)
        }));
    }
    Ok(Object::keys(object.unchecked_ref::<Object>())
        .iter()
        .filter_map(|name| name.as_string())
        .collect())
}
