//! One saved text, such as a draft or the notes.
//!
//! Each text has a key of its own, which is read again before every write. So a tab never destroys
//! another tab's text, or a record that it cannot read.

use super::record::Record;
use super::storage::{Storage, StorageChange, StorageError};
use crate::text::message::say;

const KEY_PREFIX: &str = "knight-probability:";

pub(crate) struct SavedText<S> {
    storage: S,
    key: String,
    /// `None` until something is typed or loaded.
    text: Option<String>,
    /// Other tabs' versions that conflicted with this one.
    kept: Vec<String>,
    /// The text as this tab last read or stored it. If `text` differs, there is unsaved work.
    base: Option<String>,
    /// Whether it was this tab that stored `base`.
    wrote_base: bool,
    /// The last text that [`Self::merge`] added to `kept`.
    last_recovered: Option<String>,
    error: Option<StorageError>,
}

impl<S: Storage> SavedText<S> {
    pub(super) fn open(storage: &S, name: &str) -> Self {
        let mut saved = Self {
            storage: storage.clone(),
            key: format!("{KEY_PREFIX}{name}"),
            text: None,
            kept: Vec::new(),
            base: None,
            wrote_base: false,
            last_recovered: None,
            error: None,
        };
        saved.reload();
        saved
    }

    pub(crate) fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub(super) fn kept(&self) -> &[String] {
        &self.kept
    }

    pub(crate) fn error(&self) -> Option<StorageError> {
        self.error
    }

    /// Tells the learner whether the text is saved.
    pub(crate) fn status(&self) -> String {
        match self.error {
            Some(error) => error.message(),
            None if !self.kept.is_empty() => say!(storage.saved_with_other),
            None if self.text.is_some() => say!(storage.saved),
            None => String::new(),
        }
    }

    /// The stored value as it is, if this version of the page cannot read it.
    pub(super) fn unreadable_value(&self) -> Option<String> {
        match self.error? {
            StorageError::Unreadable | StorageError::NewerVersion => {
                self.storage.read(&self.key).ok()?
            }
            _ => None,
        }
    }

    pub(crate) fn write(&mut self, text: String) {
        self.text = Some(text.clone());
        self.error = self.record_for(text).and_then(|record| self.store(record)).err();
    }

    /// Treats `kept` and the text as one list, oldest first, and stores what `edit` makes of it.
    pub(super) fn edit_versions(&mut self, edit: impl FnOnce(&mut Vec<String>)) {
        self.reload();
        let mut versions = std::mem::take(&mut self.kept);
        versions.extend(self.text.take().filter(|text| !text.is_empty()));
        edit(&mut versions);
        let text = versions.pop().unwrap_or_default();
        (self.text, self.kept) = (Some(text.clone()), versions.clone());
        self.error = self.stored().and_then(|_| self.store(Record::new(text, versions))).err();
    }

    /// Adopts what is stored, unless this tab has unsaved work.
    pub(super) fn reload(&mut self) {
        match self.stored() {
            Ok(Some(record)) if self.text == self.base => {
                self.wrote_base &= self.base.as_ref() == Some(&record.text);
                self.base = Some(record.text.clone());
                self.text = Some(record.text);
                self.kept = record.kept;
                self.error = None;
            }
            Ok(None) if self.base.is_some() => {
                self.base = None;
                self.error = Some(StorageError::Cleared);
            }
            Ok(_) => {}
            Err(error) => self.error = Some(error),
        }
    }

    /// Takes in another tab's write. A busy tab sees writes late, and may already have overwritten
    /// this one. If so, the other tab's text is recovered from the event and added to `kept`.
    pub(super) fn merge(&mut self, change: &StorageChange) {
        self.reload();
        if change.key.as_ref() != Some(&self.key) || !self.wrote_base || self.text != self.base {
            return;
        }
        let text_in = |json: &Option<String>| Some(Record::parse::<S>(json.as_ref()?).ok()?.text);
        let (Some(ours), Some(theirs)) = (self.base.clone(), text_in(&change.new_value)) else {
            return;
        };
        if ours == theirs || self.kept.contains(&theirs) {
            return;
        }
        // Each keystroke in the other tab is an event, and only the last is worth keeping.
        let previous = self.last_recovered.replace(theirs.clone());
        let mut kept = self.kept.clone();
        if previous == text_in(&change.old_value) {
            kept.retain(|text| Some(text) != previous.as_ref());
        }
        kept.push(theirs);
        self.error = self.store(Record::new(ours, kept)).err();
    }

    fn stored(&self) -> Result<Option<Record>, StorageError> {
        self.storage.read(&self.key)?.as_deref().map(Record::parse::<S>).transpose()
    }

    /// The record to store for `text`. It keeps any stored text that this tab has not seen.
    fn record_for(&self, text: String) -> Result<Record, StorageError> {
        let Some(Record { text: stored, mut kept, .. }) = self.stored()? else {
            return Ok(Record::new(text, self.kept.clone()));
        };
        if self.base.as_ref() != Some(&stored) && stored != text {
            kept.push(stored);
        }
        Ok(Record::new(text, kept))
    }

    fn store(&mut self, record: Record) -> Result<(), StorageError> {
        // A record fails to serialise only if it is too long for a string.
        let json = S::to_json(&record).ok_or(StorageError::Full)?;
        self.storage.write(&self.key, &json)?;
        self.base = Some(record.text);
        self.kept = record.kept;
        self.wrote_base = true;
        Ok(())
    }
}
