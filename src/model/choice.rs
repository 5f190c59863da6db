//! Enums that people choose from by name.

use super::error::{Error, Result};
use super::number::plain;
use super::words::one_of;

/// Declares an enum whose variants have public names.
macro_rules! choice {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$doc:meta])* $variant:ident = $text:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $($(#[$doc])* $variant),+ }

        #[allow(dead_code, reason = "not every enum needs every item")]
        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];
            pub(crate) const NAMES: &[&str] = &[$($text),+];

            pub(crate) fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub(crate) fn read(field: &str, text: &str) -> $crate::model::error::Result<Self> {
                $crate::model::choice::read(field, text, Self::NAMES).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use choice;

const ALIASES: [(&str, &str); 7] = [
    ("col", "column"),
    ("c++", "cpp"),
    ("js", "javascript"),
    ("py", "python"),
    ("python3", "python"),
    ("rs", "rust"),
    ("logarithmic", "log"),
];

/// Which of `names` the text means. Case, spaces, `-` and `_` do not matter.
pub(crate) fn read(field: &str, text: &str, names: &[&str]) -> Result<usize> {
    let squeezed =
        |text: &str| -> Vec<u8> { text.bytes().filter(|byte| !b" -_".contains(byte)).collect() };
    let typed = plain(text);
    let alias = ALIASES.iter().find(|(alias, _)| *alias == typed);
    let meant = squeezed(alias.map_or(&typed, |(_, name)| name));
    let index = names.iter().position(|name| squeezed(name) == meant);
    index.ok_or_else(|| Error::invalid(field, text, &one_of(names)))
}
