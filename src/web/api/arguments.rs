//! Checks a solver call's arguments. They arrive as `JsValue`s because a `u32` parameter would
//! turn -1 and 2.9 into other numbers, and serde-wasm-bindgen lets unknown fields through.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits;
use crate::model::number::Bounds;
use crate::model::words::{one_of, quoted, shortened};
use crate::web::js::{get, to_text};
use crate::{Approach, Board, Piece, Problem};

const FIELDS: [&str; 4] = ["n", "k", "row", "column"];

/// How a message shows a value of the wrong type.
pub(super) fn described(value: &JsValue) -> String {
    match to_text(value) {
        None if value.is_null() => "null".to_owned(),
        None => "missing".to_owned(),
        Some(text) if value.is_string() => format!("the string {}", quoted(&text)),
        Some(text) if value.is_bigint() => format!("the bigint {}", shortened(&text)),
        Some(text) => shortened(&text),
    }
}

pub(super) fn wrong_type(field: &str, value: &JsValue, allowed: &str) -> Error {
    let code = if value.is_undefined() { ErrorCode::Missing } else { ErrorCode::Invalid };
    Error::must_be(code, field, &described(value), allowed)
}

fn whole(bounds: Bounds, value: &JsValue) -> Result<usize> {
    let code = match value.as_f64() {
        None if value.is_undefined() => ErrorCode::Missing,
        None => ErrorCode::NotANumber,
        Some(number) if number.is_nan() => ErrorCode::NotANumber,
        Some(number) if number.trunc() != number => ErrorCode::NotWhole,
        Some(number) => match bounds.check(number as usize) {
            Ok(whole) if whole as f64 == number => return Ok(whole),
            _ => ErrorCode::OutOfRange,
        },
    };
    Err(bounds.refuse(code, &described(value)))
}

fn on_board(
    board: Board,
    piece: Piece,
    k: &JsValue,
    row: &JsValue,
    column: &JsValue,
) -> Result<Problem> {
    let k = whole(limits::K, k)?;
    let (row, column) = (whole(board.row_bounds(), row)?, whole(board.column_bounds(), column)?);
    Problem::from_parts(board, piece, k, row, column)
}

pub(super) fn classic(
    n: &JsValue,
    k: &JsValue,
    row: &JsValue,
    column: &JsValue,
) -> Result<Problem> {
    on_board(Board::square(whole(limits::N, n)?)?, Piece::knight(), k, row, column)
}

/// The names in an object, all of which must be among `known`.
pub(super) fn field_names(
    what: &str,
    object: &JsValue,
    is_known: &dyn Fn(&str) -> bool,
    known: &[&str],
) -> Result<Vec<String>> {
    if !object.is_object() || Array::is_array(object) {
        return Err(wrong_type(
            what,
            object,
            "an object such as { n: 8, k: 10, row: 0, column: 0 }",
        ));
    }
    let names: Vec<_> = Object::keys(object.unchecked_ref::<Object>())
        .iter()
        .filter_map(|name| name.as_string())
        .collect();
    match names.iter().find(|name| !is_known(name)) {
        Some(name) => {
            let message = format!(
                "{} is not a known field. A field must be {}.",
                quoted(name),
                one_of(known)
            );
            Err(Error::new(ErrorCode::UnknownField, name, message))
        }
        None => Ok(names),
    }
}

fn board_and_piece(object: &JsValue) -> Result<(Board, Piece)> {
    field_names("problem", object, &|name| FIELDS.contains(&name), &FIELDS)?;
    Ok((Board::square(whole(limits::N, &get(object, "n"))?)?, Piece::knight()))
}

pub(super) fn problem(object: &JsValue) -> Result<Problem> {
    let (board, piece) = board_and_piece(object)?;
    on_board(board, piece, &get(object, "k"), &get(object, "row"), &get(object, "column"))
}

/// A problem whose start may be left out. One that is given must still make sense.
pub(super) fn startless(object: &JsValue) -> Result<(Board, Piece, usize)> {
    let (board, piece) = board_and_piece(object)?;
    for bounds in [board.row_bounds(), board.column_bounds()] {
        let value = get(object, bounds.field);
        if !value.is_undefined() {
            whole(bounds, &value)?;
        }
    }
    Ok((board, piece, whole(limits::K, &get(object, "k"))?))
}

pub(super) fn approach(value: &JsValue) -> Result<Approach> {
    match value.as_string() {
        Some(name) => Approach::read("approach", &name),
        None => Err(wrong_type("approach", value, &one_of(Approach::NAMES))),
    }
}
