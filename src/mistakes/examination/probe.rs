//! The examiner's request for one call, and the result that comes back.

use crate::mistakes::call::{AnsweredCall, Input, is_close};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Probe {
    pub(crate) input: Input,
    /// Whether to reload the learner's code before this call, which clears any state it kept.
    pub(crate) is_fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Number(f64),
    /// It threw, or returned no number.
    Failed,
    /// It ran out of time, so no new input is tried.
    TimedOut,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProbeResult {
    pub(crate) outcome: Outcome,
    /// What the function printed during this call.
    pub(crate) log: String,
    /// How long the call took, not counting the time to load the code.
    pub(crate) milliseconds: f64,
}

impl Outcome {
    pub(super) fn call(self, input: Input) -> Option<AnsweredCall> {
        match self {
            Self::Number(answer) => Some(AnsweredCall::new(input, answer)),
            Self::Failed | Self::TimedOut => None,
        }
    }

    /// Whether two outcomes are the same, up to rounding.
    pub(super) fn repeats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => is_close(one, other),
            _ => self == other,
        }
    }
}
