//! A function that gave two outcomes for one input.

use super::finding::{Finding, shown};
use super::probe::Outcome;
use crate::practice::call::Input;
use crate::solve::printed::any_number;
use crate::text::message::say;

#[derive(Clone, Copy)]
pub(super) enum Inconsistency {
    /// Fresh copies disagree, so no earlier call is to blame.
    Unrepeatable { input: Input, outcomes: [Outcome; 2] },
    /// `first` is an earlier call that is enough to change the outcome, if one is.
    KeptState { first: Option<Input>, second: Input, alone: Outcome, after: Outcome },
    /// One copy was asked twice.
    Changed { input: Input, outcomes: [Outcome; 2] },
    /// The answers are those of a memo or a total that is never cleared.
    Leftover { first: Input, second: Input },
}

fn described(outcome: Outcome) -> String {
    match outcome {
        Outcome::Number(answer) => any_number(answer),
        Outcome::Failed | Outcome::TimedOut => say!(finding.no_number),
    }
}

impl Inconsistency {
    pub(super) fn called_first(self) -> Option<Input> {
        match self {
            Self::KeptState { first, .. } => first,
            Self::Leftover { first, .. } => Some(first),
            Self::Unrepeatable { .. } | Self::Changed { .. } => None,
        }
    }

    pub(super) fn finding(self) -> Finding {
        let (id, message) = match self {
            Self::Unrepeatable { input, outcomes } => {
                let (input, [one, other]) = (shown(input), outcomes.map(described));
                ("unrepeatable", say!(finding.unrepeatable, input, one, other))
            }
            Self::Changed { input, outcomes } => {
                let (input, [one, other]) = (shown(input), outcomes.map(described));
                ("unrepeatable", say!(finding.changed, input, one, other))
            }
            Self::KeptState { first, second, alone, after } => {
                let (second, alone, after) = (shown(second), described(alone), described(after));
                let message = match first.map(shown) {
                    Some(first) => say!(finding.kept_state, first, second, after, alone),
                    None => say!(finding.kept_state_of_many, second, after, alone),
                };
                ("kept-state", message)
            }
            Self::Leftover { first, second } => {
                ("kept-state", say!(finding.leftover, first = shown(first), second = shown(second)))
            }
        };
        Finding::new(id, message, &[])
    }
}
