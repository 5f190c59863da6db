//! One fact about a learner's function, as shown in the report.

use crate::mistakes::call::{Input, problem_of};
use crate::parse::test_case::format_test_case;

/// A fact that calls of the function prove.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What kind of fact it is, such as `"above-one"`. Ids are stable.
    pub id: &'static str,
    /// The fact in words, with an input that shows it. Messages may be reworded.
    pub message: String,
    /// The inputs whose answers it quotes. The examiner repeats them to confirm the finding.
    pub(super) cites: Vec<Input>,
}

impl Finding {
    pub(crate) fn new(id: &'static str, message: String, cites: &[Input]) -> Self {
        Self { id, message, cites: cites.to_vec() }
    }

    /// Whether it describes the answers themselves, and not how the function ran.
    pub(crate) fn is_pattern(&self) -> bool {
        !self.cites.is_empty()
    }
}

/// Formats an input for a message: "n = 3, k = 2, row = 0, column = 0".
pub(crate) fn format_input(input: Input) -> String {
    format_test_case(&problem_of(input))
}
