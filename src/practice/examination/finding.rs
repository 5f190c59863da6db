//! One proved fact about a learner's function.

use crate::parse::test_case::printed;
use crate::practice::call::{Input, problem_of};

/// A fact that calls of the function prove.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What kind of fact it is, such as `"above-one"`. Ids are stable.
    pub id: &'static str,
    /// The fact in words, with an input that shows it. Messages may be reworded.
    pub message: String,
    /// The inputs that the message invites the learner to repeat.
    pub(super) cites: Vec<Input>,
}

impl Finding {
    pub(super) fn new(id: &'static str, message: String, cites: &[Input]) -> Self {
        Self { id, message, cites: cites.to_vec() }
    }
}

/// An input as a message shows it.
pub(super) fn shown(input: Input) -> String {
    printed(&problem_of(input))
}
