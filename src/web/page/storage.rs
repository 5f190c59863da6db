//! One saved text, such as a draft or the notes. docs/page.md describes the format.
//!
//! Each text has a key of its own and is read again before every write, so tabs overwrite neither
//! each other nor anything that they cannot read.

use js_sys::{Array, JSON, Object};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use crate::text::message::say;
use crate::web::dom::window;
use crate::web::js::{get, set};

const PREFIX: &str = "knight-probability:";
const VERSION: f64 = 1.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trouble {
    Blocked,
    Full,
    Unreadable,
    Newer,
    Cleared,
}

impl Trouble {
    pub(super) fn message(self) -> String {
        match self {
            Self::Blocked => say!(storage.blocked),
            Self::Full => say!(storage.full),
            Self::Unreadable => say!(storage.unreadable),
            Self::Newer => say!(storage.newer),
            Self::Cleared => say!(storage.cleared),
        }
    }
}

struct Record {
    text: String,
    /// Versions from another tab that a write would have replaced.
    kept: Vec<String>,
}

impl Record {
    fn read(stored: &str) -> Result<Self, Trouble> {
        let json = JSON::parse(stored).map_err(|_| Trouble::Unreadable)?;
        match get(&json, "version").as_f64() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Trouble::Newer),
            _ => return Err(Trouble::Unreadable),
        }
        let kept = get(&json, "kept")
            .dyn_into::<Array>()
            .ok()
            .and_then(|kept| kept.iter().map(|text| text.as_string()).collect());
        let (text, kept) = get(&json, "text").as_string().zip(kept).ok_or(Trouble::Unreadable)?;
        Ok(Self { text, kept })
    }

    fn to_json(&self) -> String {
        let json = Object::new();
        set(&json, "version", &VERSION.into());
        set(&json, "text", &self.text.as_str().into());
        set(&json, "kept", &self.kept.iter().map(JsValue::from).collect::<Array>());
        JSON::stringify(&json).map(String::from).unwrap_or_default()
    }
}

pub(super) struct Saved {
    key: String,
    /// `None` until something is typed or loaded.
    pub(super) text: Option<String>,
    pub(super) kept: Vec<String>,
    /// The stored text that `text` was made from.
    base: Option<String>,
    pub(super) trouble: Option<Trouble>,
    /// Whether `base` was written by this tab.
    is_own: bool,
    /// The last text that [`Self::hear`] added to `kept`.
    rescued: Option<String>,
}

fn storage() -> Result<Storage, Trouble> {
    window().local_storage().ok().flatten().ok_or(Trouble::Blocked)
}

impl Saved {
    pub(super) fn open(name: &str) -> Self {
        let mut saved = Self {
            key: format!("{PREFIX}{name}"),
            text: None,
            kept: Vec::new(),
            base: None,
            trouble: None,
            is_own: false,
            rescued: None,
        };
        saved.reload();
        saved
    }

    /// Exactly what is stored, readable or not.
    pub(super) fn raw(&self) -> Result<Option<String>, Trouble> {
        storage()?.get_item(&self.key).map_err(|_| Trouble::Blocked)
    }

    fn stored(&self) -> Result<Option<Record>, Trouble> {
        self.raw()?.as_deref().map(Record::read).transpose()
    }

    /// Takes up what another tab has written, unless there is work here that is not saved.
    pub(super) fn reload(&mut self) {
        match self.stored() {
            Ok(Some(record)) if self.text == self.base => {
                self.is_own &= self.base.as_ref() == Some(&record.text);
                (self.base, self.text) = (Some(record.text.clone()), Some(record.text));
                (self.kept, self.trouble) = (record.kept, None);
            }
            Ok(None) if self.base.is_some() => {
                (self.base, self.trouble) = (None, Some(Trouble::Cleared))
            }
            Ok(_) => {}
            Err(trouble) => self.trouble = Some(trouble),
        }
    }

    /// Takes another tab's `storage` event. A busy tab learns of a write late, and by then may have
    /// written over it unawares. Then that text is put in `kept`.
    pub(super) fn hear(&mut self, event: &JsValue) {
        self.reload();
        let text_of = |name| Some(Record::read(&get(event, name).as_string()?).ok()?.text);
        let Some(theirs) = text_of("newValue").filter(|_| get(event, "key") == self.key) else {
            return;
        };
        let Some(own) = self.base.clone().filter(|own| self.is_own && *own != theirs) else {
            return;
        };
        if self.kept.contains(&theirs) || self.text != self.base {
            return;
        }
        // Each of their keystrokes is an event, and only the last is worth keeping.
        let outdated = self
            .rescued
            .replace(theirs.clone())
            .filter(|earlier| Some(earlier) == text_of("oldValue").as_ref());
        let kept = self.kept.iter().filter(|&kept| Some(kept) != outdated.as_ref());
        let kept = kept.cloned().chain([theirs]).collect();
        self.trouble = self.store(Record { text: own, kept }).err();
    }

    pub(super) fn write(&mut self, text: String) {
        self.text = Some(text.clone());
        self.trouble = self.record_of(text).and_then(|record| self.store(record)).err();
    }

    /// `text`, with whatever storing it would replace.
    fn record_of(&self, text: String) -> Result<Record, Trouble> {
        let Some(Record { text: stored, mut kept }) = self.stored()? else {
            return Ok(Record { text, kept: self.kept.clone() });
        };
        if self.base.as_ref() != Some(&stored) && stored != text {
            kept.push(stored);
        }
        Ok(Record { text, kept })
    }

    fn store(&mut self, record: Record) -> Result<(), Trouble> {
        storage()?.set_item(&self.key, &record.to_json()).map_err(|_| Trouble::Full)?;
        (self.base, self.kept, self.is_own) = (Some(record.text), record.kept, true);
        Ok(())
    }
}
