//! Reads one name from a fixed list.

use super::typing::plain;
use crate::model::choice::Choice;
use crate::model::error::{Error, ErrorCode, Result};
use crate::text::message::message;
use crate::text::phrases::{one_of, quoted};

const ALIASES: [(&str, &str); 7] = [
    ("col", "column"),
    ("c++", "cpp"),
    ("js", "javascript"),
    ("py", "python"),
    ("python3", "python"),
    ("rs", "rust"),
    ("logarithmic", "log"),
];

/// The choice that the text means, if any. Case, spaces, `-` and `_` do not matter.
pub(crate) fn named<Named: Choice>(text: &str) -> Option<Named> {
    place_of(text, Named::NAMES).map(|place| Named::ALL[place])
}

pub(crate) fn read_name<Named: Choice>(field: &str, text: &str) -> Result<Named> {
    read_place(field, text, Named::NAMES, Named::EVERY_NAME).map(|place| Named::ALL[place])
}

fn place_of(text: &str, names: &[&str]) -> Option<usize> {
    let squeezed =
        |text: &str| -> Vec<u8> { text.bytes().filter(|byte| !b" -_".contains(byte)).collect() };
    let typed = plain(text);
    let alias = ALIASES.iter().find(|(alias, _)| *alias == typed);
    let meant = squeezed(alias.map_or(&typed, |(_, name)| name));
    names.iter().position(|name| squeezed(name) == meant)
}

fn read_place(field: &str, text: &str, names: &[&str], every_name: &[&str]) -> Result<usize> {
    if let Some(place) = place_of(text, names) {
        return Ok(place);
    }
    let value = quoted(text);
    let message = match place_of(text, every_name) {
        Some(_) => message!(error.full_script, field, value),
        None => message!(error.choice, field, value, names = one_of(names)),
    };
    Err(Error::new(ErrorCode::Invalid, field, message))
}
