//! The choices in the box's menus. `scope` starts each key, and is empty on our own pages.

use super::saved_text::SavedText;
use super::storage::Storage;
use crate::model::choice::Choice;
use crate::parse::name::named;
use crate::practice::language::DraftLanguage;

pub(crate) const LANGUAGE_KEY: &str = "language";
pub(crate) const PROBLEM_KEY: &str = "problem";
pub(crate) const TEXT_SIZE_KEY: &str = "text-size";

pub(crate) fn load(storage: &impl Storage, scope: &str, key: &str) -> Option<String> {
    SavedText::open(storage, &format!("{scope}{key}")).text().map(str::to_owned)
}

pub(crate) fn save(storage: &impl Storage, scope: &str, key: &str, value: &str) {
    SavedText::open(storage, &format!("{scope}{key}")).write(value.to_owned());
}

/// The language last chosen, or else one that has a draft, so that learners find their work.
pub(crate) fn load_language(storage: &impl Storage, scope: &str) -> Option<DraftLanguage> {
    let has_draft = |language: &DraftLanguage| {
        load(storage, scope, &format!("draft:{}", language.name())).is_some()
    };
    // A draft that was stored without a choice of language is most likely in JavaScript.
    let mut candidates = [DraftLanguage::JavaScript].iter().chain(DraftLanguage::ALL).copied();
    load(storage, scope, LANGUAGE_KEY)
        .and_then(|name| named(&name))
        .or_else(|| candidates.find(has_draft))
}
