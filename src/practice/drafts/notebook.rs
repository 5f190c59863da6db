//! All that the learner has written: a draft in each language, and the notes.

use super::saved_text::SavedText;
use super::storage::{Storage, StorageChange};
use crate::model::choice::Choice;
use crate::parse::name::named;
use crate::practice::language::DraftLanguage;
use crate::practice::stubs::stub;
use crate::text::message::say;

pub(crate) const DEFAULT_LANGUAGE: DraftLanguage = DraftLanguage::Java;
const LANGUAGE_KEY: &str = "language";
const TEXT_SIZE_KEY: &str = "text-size";

pub(crate) struct Notebook<S> {
    /// In the order of [`DraftLanguage::ALL`].
    drafts: Vec<SavedText<S>>,
    /// The drafts that Start over has replaced, in the same order.
    earlier: Vec<SavedText<S>>,
    pub(crate) notes: SavedText<S>,
}

impl<S: Storage> Notebook<S> {
    pub(crate) fn open(storage: &S) -> Self {
        let drafts = DraftLanguage::ALL.iter().map(|&language| open_draft(storage, language));
        let earlier = DraftLanguage::ALL
            .iter()
            .map(|language| SavedText::open(storage, &format!("earlier:{}", language.name())));
        Self {
            drafts: drafts.collect(),
            earlier: earlier.collect(),
            notes: SavedText::open(storage, "notes"),
        }
    }

    pub(crate) fn draft(&self, language: DraftLanguage) -> &SavedText<S> {
        &self.drafts[language as usize]
    }

    /// The draft's text, or the stub if there is no draft yet.
    pub(crate) fn code(&self, language: DraftLanguage) -> &str {
        self.draft(language).text().unwrap_or(stub(language))
    }

    pub(crate) fn write_draft(&mut self, language: DraftLanguage, text: String) {
        self.drafts[language as usize].write(text);
    }

    /// The draft that was last set aside, unless it is the one in the editor again.
    pub(crate) fn earlier_draft(&self, language: DraftLanguage) -> Option<&str> {
        let earlier = self.earlier[language as usize].text();
        earlier.filter(|&text| !text.is_empty() && text != self.code(language))
    }

    /// Keeps a draft that the present one has just replaced.
    pub(crate) fn set_aside(&mut self, language: DraftLanguage, replaced: String) {
        let present = self.code(language).to_owned();
        let is_work = replaced != stub(language) && !replaced.trim().is_empty();
        if replaced != present {
            self.earlier[language as usize].edit_versions(|versions| {
                versions.retain(|text| *text != replaced && *text != present);
                versions.extend(is_work.then_some(replaced));
            });
        }
    }

    pub(crate) fn reload(&mut self) {
        self.texts_mut().for_each(SavedText::reload);
    }

    pub(crate) fn merge(&mut self, change: &StorageChange) {
        self.texts_mut().for_each(|text| text.merge(change));
    }

    fn texts_mut(&mut self) -> impl Iterator<Item = &mut SavedText<S>> {
        self.drafts.iter_mut().chain(&mut self.earlier).chain([&mut self.notes])
    }

    /// Every version of every text, including any that could not be saved or read.
    pub(crate) fn to_markdown(&self) -> String {
        let mut markdown = format!("# {}\n", say!(storage.download_title));
        for &language in DraftLanguage::ALL {
            let (title, syntax) = (language.title(), language.name());
            markdown += &sections(self.draft(language), title, syntax);
            let earlier = &self.earlier[language as usize];
            let unreadable = earlier.unreadable_value();
            let older = earlier.kept().iter().rev().chain(&unreadable).map(String::as_str);
            for text in self.earlier_draft(language).into_iter().chain(older) {
                markdown += &section(&say!(storage.earlier, title), syntax, text);
            }
        }
        markdown + &sections(&self.notes, &say!(storage.notes), "text")
    }
}

fn open_draft<S: Storage>(storage: &S, language: DraftLanguage) -> SavedText<S> {
    SavedText::open(storage, &format!("draft:{}", language.name()))
}

fn section(heading: &str, syntax: &str, text: &str) -> String {
    // Longer than any run of backticks inside, so the text cannot end its own block.
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("\n## {heading}\n\n{fence}{syntax}\n{text}\n{fence}\n")
}

fn sections(saved: &SavedText<impl Storage>, title: &str, syntax: &str) -> String {
    let section = |heading: &str, text: &str| section(heading, syntax, text);
    let current = saved.text().map(|text| section(title, text));
    let kept = saved.kept().iter().map(|text| section(&say!(storage.from_other_tab, title), text));
    let unreadable =
        saved.unreadable_value().map(|value| section(&say!(storage.as_stored, title), &value));
    current.into_iter().chain(kept).chain(unreadable).collect()
}

/// The language last chosen, or else one that has a draft, so that learners find their work.
pub(crate) fn load_language(storage: &impl Storage) -> DraftLanguage {
    let chosen = SavedText::open(storage, LANGUAGE_KEY).text().and_then(named);
    // A draft that was stored without a choice of language is most likely in JavaScript.
    let mut candidates = [DraftLanguage::JavaScript].iter().chain(DraftLanguage::ALL).copied();
    chosen
        .or_else(|| candidates.find(|&language| open_draft(storage, language).text().is_some()))
        .unwrap_or(DEFAULT_LANGUAGE)
}

pub(crate) fn save_language(storage: &impl Storage, language: DraftLanguage) {
    SavedText::open(storage, LANGUAGE_KEY).write(language.name().to_owned());
}

pub(crate) fn load_text_size(storage: &impl Storage) -> Option<String> {
    SavedText::open(storage, TEXT_SIZE_KEY).text().map(str::to_owned)
}

pub(crate) fn save_text_size(storage: &impl Storage, size: String) {
    SavedText::open(storage, TEXT_SIZE_KEY).write(size);
}
