//! What the examiner asks, and what it is told.

use crate::practice::call::{Call, Input, is_close};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Probe {
    pub(crate) input: Input,
    /// Whether to load the learner's code again first. Later probes then go to that new copy.
    pub(crate) is_fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Number(f64),
    /// It threw, or returned no number.
    Failed,
    /// Nothing more can be asked.
    TimedOut,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reply {
    pub(crate) outcome: Outcome,
    /// What the function printed during this call.
    pub(crate) log: String,
    /// How long the call took, without any loading.
    pub(crate) milliseconds: f64,
}

impl Outcome {
    pub(super) fn call(self, input: Input) -> Option<Call> {
        match self {
            Self::Number(answer) => Some(Call::new(input, answer)),
            Self::Failed | Self::TimedOut => None,
        }
    }

    /// Whether two calls ended alike.
    pub(super) fn repeats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => is_close(one, other),
            _ => self == other,
        }
    }
}
