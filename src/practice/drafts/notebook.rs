//! All that the learner has written in one box: the drafts of each problem, and the notes.

use super::problem::Drafts;
use super::saved_text::SavedText;
use super::storage::{Storage, StorageChange};
use crate::model::choice::Choice;
use crate::practice::exercise::Exercise;
use crate::practice::exercises::EXERCISES;
use crate::practice::language::DraftLanguage;
use crate::practice::link::SentRun;
use crate::text::message::say;

/// Whose code is on show.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Own,
    Link,
    Solution,
}

pub(crate) struct Notebook<S> {
    storage: S,
    /// In the order of [`EXERCISES`].
    problems: Vec<Drafts<S>>,
    chosen: usize,
    /// Code that is shown in place of the learner's, which it never touches.
    guest: Option<(Source, Drafts<S>)>,
    pub(crate) notes: SavedText<S>,
}

fn place_of(exercise: &dyn Exercise) -> usize {
    EXERCISES.iter().position(|it| it.number() == exercise.number()).unwrap_or(0)
}

/// The first problem's keys have no number.
fn prefix(scope: &str, exercise: &dyn Exercise) -> String {
    if place_of(exercise) == 0 {
        scope.to_owned()
    } else {
        format!("{scope}{}:", exercise.number())
    }
}

impl<S: Storage> Notebook<S> {
    /// `scope` starts each key. It is empty on our own pages.
    pub(crate) fn open(storage: &S, scope: &str) -> Self {
        let problems =
            EXERCISES.iter().map(|&it| Drafts::open(storage, &prefix(scope, it), it)).collect();
        let notes = SavedText::open(storage, &format!("{scope}notes"));
        Self { storage: storage.clone(), problems, chosen: 0, guest: None, notes }
    }

    pub(crate) fn source(&self) -> Source {
        self.guest.as_ref().map_or(Source::Own, |guest| guest.0)
    }

    pub(crate) fn shown(&self) -> &Drafts<S> {
        self.guest.as_ref().map_or(&self.problems[self.chosen], |guest| &guest.1)
    }

    pub(crate) fn shown_mut(&mut self) -> &mut Drafts<S> {
        self.guest.as_mut().map_or(&mut self.problems[self.chosen], |guest| &mut guest.1)
    }

    pub(crate) fn is_passed(&self, exercise: &dyn Exercise) -> bool {
        self.problems[place_of(exercise)].is_passed()
    }

    /// Shows the learner's own drafts of a problem.
    pub(crate) fn choose(&mut self, exercise: &dyn Exercise) {
        (self.chosen, self.guest) = (place_of(exercise), None);
    }

    /// Moves the draft on show to another problem, and shows it there.
    pub(crate) fn move_draft(&mut self, language: DraftLanguage, to: &dyn Exercise) {
        let code = self.shown_mut().take(language);
        self.choose(to);
        self.shown_mut().replace(language, code);
    }

    /// Edits to a link's code are saved apart, under its checksum.
    pub(crate) fn open_link(&mut self, run: &SentRun) {
        self.choose(run.exercise);
        let scope = format!("link:{}:", run.key());
        let mut drafts = Drafts::open(&self.storage, &prefix(&scope, run.exercise), run.exercise);
        drafts.set_starters(&[(run.language, run.code.clone())]);
        self.guest = Some((Source::Link, drafts));
    }

    pub(crate) fn open_solution(&mut self) {
        let exercise = self.shown().exercise;
        let solution = |&language: &DraftLanguage| {
            (language, exercise.solution(language.listing()).to_owned())
        };
        let mut drafts = Drafts::open(&self.storage, "solution:", exercise);
        drafts.set_starters(&DraftLanguage::ALL.iter().map(solution).collect::<Vec<_>>());
        drafts.is_fixed = true;
        self.guest = Some((Source::Solution, drafts));
    }

    pub(crate) fn reload(&mut self) {
        self.texts_mut().for_each(SavedText::reload);
    }

    pub(crate) fn merge(&mut self, change: &StorageChange) {
        self.texts_mut().for_each(|text| text.merge(change));
    }

    fn texts_mut(&mut self) -> impl Iterator<Item = &mut SavedText<S>> {
        let all = self.problems.iter_mut().chain(self.guest.as_mut().map(|guest| &mut guest.1));
        all.flat_map(Drafts::texts_mut).chain([&mut self.notes])
    }

    /// Every version of every text, including any that could not be saved or read.
    pub(crate) fn to_markdown(&self) -> String {
        let mut markdown = format!("# {}\n", say!(storage.download_title));
        for drafts in &self.problems {
            markdown += &problem_sections(drafts, &prefix("", drafts.exercise).replace(':', ": "));
        }
        if let Some((_, drafts)) = &self.guest {
            markdown += &problem_sections(drafts, &say!(storage.from_link));
        }
        markdown + &sections(&self.notes, &say!(storage.notes), "text")
    }
}

/// Each heading starts with `problem`.
fn problem_sections(drafts: &Drafts<impl Storage>, problem: &str) -> String {
    let mut markdown = String::new();
    for &language in DraftLanguage::ALL {
        let (title, syntax) = (format!("{problem}{}", language.title()), language.name());
        markdown += &sections(drafts.draft(language), &title, syntax);
        let earlier = &drafts.earlier[language as usize];
        let unreadable = earlier.unreadable_value();
        let older = earlier.kept().iter().rev().chain(&unreadable).map(String::as_str);
        for text in drafts.earlier_draft(language).into_iter().chain(older) {
            markdown += &section(&say!(storage.earlier, title), syntax, text);
        }
    }
    markdown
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
