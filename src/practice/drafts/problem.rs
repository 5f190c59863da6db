//! The learner's work on one problem: a draft in each language, those that were replaced, and whether it passed.

use super::saved_text::SavedText;
use super::storage::Storage;
use crate::model::choice::Choice;
use crate::practice::exercise::Exercise;
use crate::practice::exercises::other_exercise;
use crate::practice::language::DraftLanguage;
use crate::practice::pasted::other_language;
use crate::practice::stubs::stub;

/// The lists are in the order of [`DraftLanguage::ALL`].
pub(crate) struct Drafts<S> {
    pub(crate) exercise: &'static dyn Exercise,
    /// Whether the starter code is all there is, and cannot be edited.
    pub(crate) is_fixed: bool,
    starters: Vec<String>,
    drafts: Vec<SavedText<S>>,
    pub(super) earlier: Vec<SavedText<S>>,
    passed: SavedText<S>,
}

impl<S: Storage> Drafts<S> {
    /// Its keys start with `prefix`.
    pub(super) fn open(storage: &S, prefix: &str, exercise: &'static dyn Exercise) -> Self {
        let texts = |kind: &str| {
            let open = |language: &DraftLanguage| {
                SavedText::open(storage, &format!("{prefix}{kind}:{}", language.name()))
            };
            DraftLanguage::ALL.iter().map(open).collect()
        };
        let passed = SavedText::open(storage, &format!("{prefix}passed"));
        let mut drafts = Self {
            exercise,
            is_fixed: false,
            starters: Vec::new(),
            drafts: texts("draft"),
            earlier: texts("earlier"),
            passed,
        };
        drafts.set_starters(&[]);
        drafts
    }

    /// A language that has none starts from its stub.
    pub(crate) fn set_starters(&mut self, given: &[(DraftLanguage, String)]) {
        let starter = |&language: &DraftLanguage| {
            let given = given.iter().find(|starter| starter.0 == language);
            given.map_or_else(
                || stub(self.exercise.signature(), language),
                |starter| starter.1.clone(),
            )
        };
        self.starters = DraftLanguage::ALL.iter().map(starter).collect();
    }

    pub(crate) fn starter(&self, language: DraftLanguage) -> &str {
        &self.starters[language as usize]
    }

    pub(crate) fn draft(&self, language: DraftLanguage) -> &SavedText<S> {
        &self.drafts[language as usize]
    }

    /// The draft's text, or the starter code if there is no draft yet.
    pub(crate) fn code(&self, language: DraftLanguage) -> &str {
        self.draft(language).text().filter(|_| !self.is_fixed).unwrap_or(self.starter(language))
    }

    /// A draft that code for another problem or in another language is pasted over is set aside.
    pub(crate) fn write(&mut self, language: DraftLanguage, text: String) {
        let old = self.code(language).to_owned();
        let is_foreign = |code: &str| {
            other_exercise(self.exercise, code).is_some()
                || other_language(language, code).is_some()
        };
        let is_pasted_over = is_foreign(&text) && !is_foreign(&old);
        self.drafts[language as usize].write(text);
        if is_pasted_over {
            self.set_aside(language, old);
        }
    }

    /// Writes a draft, and keeps the one that it replaces.
    pub(crate) fn replace(&mut self, language: DraftLanguage, text: String) {
        let replaced = self.code(language).to_owned();
        self.drafts[language as usize].write(text);
        // This comes second, since full storage may have room for it only then.
        self.set_aside(language, replaced);
    }

    /// Takes the draft out, and brings back the one before it.
    pub(super) fn take(&mut self, language: DraftLanguage) -> String {
        let taken = self.code(language).to_owned();
        let before = self.earlier_draft(language).unwrap_or(self.starter(language)).to_owned();
        self.drafts[language as usize].write(before);
        taken
    }

    pub(crate) fn move_draft(&mut self, from: DraftLanguage, to: DraftLanguage) {
        let code = self.take(from);
        self.replace(to, code);
    }

    /// The draft that was last set aside, unless it is the one in the editor again.
    pub(crate) fn earlier_draft(&self, language: DraftLanguage) -> Option<&str> {
        let earlier = self.earlier[language as usize].text();
        earlier.filter(|&text| !self.is_fixed && !text.is_empty() && text != self.code(language))
    }

    fn set_aside(&mut self, language: DraftLanguage, replaced: String) {
        let present = self.code(language).to_owned();
        let is_work = replaced != self.starter(language) && !replaced.trim().is_empty();
        if replaced != present {
            self.earlier[language as usize].edit_versions(|versions| {
                versions.retain(|text| *text != replaced && *text != present);
                versions.extend(is_work.then_some(replaced));
            });
        }
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.passed.text().is_some()
    }

    pub(crate) fn note_pass(&mut self) {
        self.passed.write("yes".to_owned());
    }

    pub(super) fn texts_mut(&mut self) -> impl Iterator<Item = &mut SavedText<S>> {
        self.drafts.iter_mut().chain(&mut self.earlier).chain([&mut self.passed])
    }
}
