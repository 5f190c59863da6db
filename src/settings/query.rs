//! Settings to and from a query string.

use super::table::{Setting, Settings};
use super::written::Written;
use crate::model::choice::Choice;
use crate::text::phrases::joined;

impl Written {
    /// Reads a query string, with or without the rest of its address. Unknown names are ignored.
    pub(crate) fn from_query(query: &str) -> Self {
        let query = query.split_once('?').map_or(query, |(_, query)| query);
        let mut written = Self::default();
        for pair in query.split('&') {
            // Links copied out of HTML keep their `&amp;`, sometimes more than once over.
            let mut pair = pair;
            while let Some(rest) = ["amp;", "amp%3B", "#38;", "#038;"]
                .iter()
                .find_map(|entity| pair.strip_prefix(entity))
            {
                pair = rest;
            }
            let (pair, fragment) =
                pair.split_once('#').map_or((pair, false), |(pair, _)| (pair, true));
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if let Some(setting) = Setting::named(&decoded(name)) {
                written.set(setting, Some(&decoded(value)));
            }
            if fragment {
                break;
            }
        }
        written
    }

    pub(crate) fn to_query(&self) -> String {
        joined(
            &mut self
                .entries()
                .map(|(setting, text)| format!("{}={}", setting.name(), encoded(text))),
            "&",
        )
    }
}

impl Settings {
    /// The shortest query that reopens these settings.
    pub(crate) fn to_query(&self) -> String {
        Written::of(self).to_query()
    }
}

fn encoded(text: &str) -> String {
    let mut encoded = String::new();
    for byte in text.bytes() {
        match byte {
            b' ' => encoded.push('+'),
            _ if byte.is_ascii_alphanumeric() || b"-.,_".contains(&byte) => {
                encoded.push(byte.into())
            }
            _ => encoded += &format!("%{byte:02X}"),
        }
    }
    encoded
}

fn decoded(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        let digit = |place: usize| char::from(*text.as_bytes().get(at + place)?).to_digit(16);
        let escaped = digit(1)
            .zip(digit(2))
            .filter(|_| byte == b'%')
            .map(|(high, low)| (16 * high + low) as u8);
        bytes.push(escaped.unwrap_or(if byte == b'+' { b' ' } else { byte }));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
