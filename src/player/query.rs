//! Settings to and from a query string.

use super::draft::Draft;
use super::settings::{Key, Settings};
use crate::model::words::joined;

impl Draft {
    /// Reads a query string, with or without the rest of its address. Unknown names are ignored.
    pub(crate) fn from_query(query: &str) -> Self {
        let query = query.split_once('?').map_or(query, |(_, query)| query);
        let mut draft = Self::default();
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
            if let Some(key) = Key::named(&decoded(name)) {
                draft.set(key, Some(&decoded(value)));
            }
            if fragment {
                break;
            }
        }
        draft
    }

    /// The settings that have been written, in their fixed order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Key, &str)> {
        Key::ALL.iter().filter_map(|&key| Some((key, self.get(key)?)))
    }

    pub(crate) fn to_query(&self) -> String {
        joined(
            &mut self.entries().map(|(key, text)| format!("{}={}", key.name(), encoded(text))),
            "&",
        )
    }

    /// The shortest draft for these settings that still spells out the problem.
    pub(crate) fn of(settings: &Settings) -> Self {
        let defaults = Settings { step: settings.span().0, ..Settings::default() };
        let mut draft = Self::default();
        for &key in Key::ALL {
            let is_always_spelled = matches!(key, Key::N | Key::K | Key::Row | Key::Column);
            if is_always_spelled || settings.value(key) != defaults.value(key) {
                draft.copy_from(settings, &[key]);
            }
        }
        draft
    }
}

impl Settings {
    /// The shortest query that reopens these settings.
    pub(crate) fn to_query(&self) -> String {
        Draft::of(self).to_query()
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
        let hex = text.get(at + 1..at + 3).filter(|hex| byte == b'%' && !hex.starts_with('+'));
        let escaped = hex.and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(escaped.unwrap_or(if byte == b'+' { b' ' } else { byte }));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
