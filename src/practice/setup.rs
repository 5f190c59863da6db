//! What an author's attributes ask of the box.

use serde::Deserialize;

use super::exercise::Exercise;
use super::exercises::{EXERCISES, exercise_numbered};
use super::language::DraftLanguage;
use crate::model::choice::{Choice, choice};
use crate::parse::name::read_name;
use crate::text::message::say;
use crate::text::phrases::{one_of, quoted};

/// `Attributes` in js/practice/element/attributes.ts. The last three come only when they are to take effect.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Attributes {
    pub(crate) mode: Option<String>,
    pub(crate) languages: Option<String>,
    /// Each `<pre>`'s `data-language` and text.
    pub(crate) starters: Vec<(String, String)>,
    pub(crate) swallowed: Option<String>,
    pub(crate) problem: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) case: Option<String>,
}

choice! {
    enum Mode { Solve = "solve", Step = "step" }
}

pub(crate) struct Setup {
    /// Whether the code is the author's, and is only stepped.
    pub(crate) is_listing: bool,
    /// Never empty.
    pub(crate) languages: Vec<DraftLanguage>,
    pub(crate) starters: Vec<(DraftLanguage, String)>,
    pub(crate) exercise: Option<&'static dyn Exercise>,
    pub(crate) language: Option<DraftLanguage>,
    pub(crate) case: Option<String>,
    /// What could not be read. The rest still holds.
    pub(crate) errors: Vec<String>,
}

/// `None` for an attribute that is absent, empty or wrong.
fn read<T: Choice>(field: &str, text: Option<&str>, errors: &mut Vec<String>) -> Option<T> {
    let text = text.filter(|text| !text.trim().is_empty())?;
    read_name(field, text).map_err(|error| errors.push(error.to_string())).ok()
}

/// Code that was indented to suit the HTML around it, without that indent or the blank lines at its ends.
fn outdented(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().skip_while(|line| line.trim().is_empty()).collect();
    let indent = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let least = lines.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    let code =
        lines.iter().map(|line| &line[least.min(indent(line))..]).collect::<Vec<_>>().join("\n");
    code + if text.ends_with('\n') { "\n" } else { "" }
}

impl Setup {
    pub(crate) fn new(attributes: Attributes) -> Self {
        let mut errors =
            Vec::from_iter(attributes.swallowed.map(|tag| say!(practice.swallowed, tag)));
        let is_listing = read("mode", attributes.mode.as_deref(), &mut errors) == Some(Mode::Step);
        let language = read("language", attributes.language.as_deref(), &mut errors);
        let names = attributes.languages.iter().flat_map(|names| names.split([' ', ',']));
        let mut languages: Vec<_> =
            names.filter_map(|name| read("languages", Some(name), &mut errors)).collect();
        let starters: Vec<_> = (attributes.starters.iter())
            .filter_map(|(name, code)| {
                let code = if is_listing { code.trim_end() } else { code };
                Some((read("data-language", Some(name), &mut errors)?, outdented(code)))
            })
            .collect();
        if is_listing && starters.is_empty() {
            errors.push(say!(practice.no_listing));
        } else if is_listing {
            let listed = starters.iter().map(|starter| starter.0);
            languages =
                listed.filter(|it| languages.is_empty() || languages.contains(it)).collect();
        }
        if languages.is_empty() {
            languages = DraftLanguage::ALL.into();
        }
        let number = attributes.problem.filter(|number| !number.trim().is_empty());
        let exercise = number.as_deref().and_then(exercise_numbered);
        if let (Some(number), None) = (number, exercise) {
            let numbers: Vec<_> = EXERCISES.iter().map(|exercise| exercise.number()).collect();
            errors.push(say!(
                practice.no_problem,
                number = quoted(&number),
                numbers = one_of(&numbers)
            ));
        }
        Self { is_listing, languages, starters, exercise, language, case: attributes.case, errors }
    }

    /// The first of these that is offered, or else one that has starter code.
    pub(crate) fn first_offered(
        &self,
        wanted: impl IntoIterator<Item = DraftLanguage>,
    ) -> DraftLanguage {
        let mut candidates =
            wanted.into_iter().chain(self.starters.iter().map(|starter| starter.0));
        candidates.find(|it| self.languages.contains(it)).unwrap_or(self.languages[0])
    }
}
