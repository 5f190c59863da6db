//! The catalogues in locales/, as build.rs writes them out, and which one is being spoken.

use std::cell::Cell;

/// One message in each of [`LOCALES`].
pub(crate) type Texts = [&'static str; LOCALES.len()];

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

thread_local! {
    /// A place in [`LOCALES`]. Only the element moves it from English.
    static SPOKEN: Cell<usize> = const { Cell::new(0) };
}

/// Speaks the language of a tag such as `en-GB` from now on, or English if it has no catalogue.
pub(crate) fn speak(tag: &str) {
    let language = tag.split('-').next().unwrap_or_default();
    SPOKEN.set(LOCALES.iter().position(|own| own.eq_ignore_ascii_case(language)).unwrap_or(0));
}

/// The tag of the language being spoken.
pub(crate) fn spoken_language() -> &'static str {
    LOCALES[SPOKEN.get()]
}

pub(super) fn spoken_text(texts: &Texts) -> &'static str {
    texts[SPOKEN.get()]
}
