//! The catalogues in locales/, as build.rs writes them out, and whose words are being spoken.

use std::cell::RefCell;
use std::rc::Rc;

/// One message: its id, and then its text in each of [`LOCALES`], each after a tab. As one string
/// it is a single pointer in the wasm.
pub(crate) type Entry = &'static str;

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// An author's text for a message id, if they have one.
pub(crate) type OwnTexts = Rc<dyn Fn(&str) -> Option<String>>;

/// A language, and an author's own texts over it. The default is English.
#[derive(Clone, Default)]
pub(crate) struct Voice {
    /// Such as `zh-CN`.
    pub(crate) tag: String,
    pub(crate) own: Option<OwnTexts>,
}

thread_local! {
    static SPOKEN: RefCell<Voice> = RefCell::default();
}

/// Gives the word back to the voice that had it, when dropped.
#[must_use]
pub(crate) struct Speaking(Voice);

impl Drop for Speaking {
    fn drop(&mut self) {
        std::mem::take(&mut self.0).adopt();
    }
}

impl Voice {
    /// Speaks from now on.
    pub(crate) fn adopt(self) {
        SPOKEN.set(self);
    }

    /// Speaks for a while. Elements in different languages share one wasm instance.
    pub(crate) fn speak(self) -> Speaking {
        Speaking(SPOKEN.replace(self))
    }

    /// The place of its language in [`LOCALES`], or that of English.
    fn locale(&self) -> usize {
        let language = self.tag.split(['-', '_']).next().unwrap_or_default();
        LOCALES.iter().position(|own| own.eq_ignore_ascii_case(language)).unwrap_or(0)
    }
}

/// The tag of the language being spoken. An author's texts are taken to be in the one asked for.
pub(crate) fn spoken_language() -> String {
    SPOKEN.with_borrow(|voice| match voice.own {
        Some(_) if !voice.tag.is_empty() => voice.tag.clone(),
        _ => LOCALES[voice.locale()].to_owned(),
    })
}

pub(super) fn spoken_text(entry: Entry) -> String {
    SPOKEN.with_borrow(|voice| {
        let mut parts = entry.split('\t');
        let id = parts.next().unwrap_or_default();
        let own = voice.own.as_ref().and_then(|own| own(id));
        own.unwrap_or_else(|| parts.nth(voice.locale()).unwrap_or_default().to_owned())
    })
}
