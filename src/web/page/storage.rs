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
}

impl Trouble {
    pub(super) fn message(self) -> String {
        match self {
            Self::Blocked => say!(storage.blocked),
            Self::Full => say!(storage.full),
            Self::Unreadable => say!(storage.unreadable),
            Self::Newer => say!(storage.newer),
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
                (self.base, self.text) = (Some(record.text.clone()), Some(record.text));
                (self.kept, self.trouble) = (record.kept, None);
            }
            Ok(_) => {}
            Err(trouble) => self.trouble = Some(trouble),
        }
    }

    pub(super) fn write(&mut self, text: String) {
        self.text = Some(text.clone());
        self.trouble = self.store(text).err();
    }

    fn store(&mut self, text: String) -> Result<(), Trouble> {
        let mut record = Record { text, kept: Vec::new() };
        if let Some(stored) = self.stored()? {
            record.kept = stored.kept;
            if self.base.as_ref() != Some(&stored.text) && stored.text != record.text {
                record.kept.push(stored.text);
            }
        }
        storage()?.set_item(&self.key, &record.to_json()).map_err(|_| Trouble::Full)?;
        (self.base, self.kept) = (Some(record.text), record.kept);
        Ok(())
    }
}
