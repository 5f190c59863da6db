//! The ways in which a function can give different outcomes for the same input.

use super::finding::{Finding, format_input};
use super::probe::Outcome;
use crate::mistakes::call::Input;
use crate::solve::format::format_number;
use crate::text::message::say;

#[derive(Clone, Copy)]
pub(super) enum Inconsistency {
    /// It differs even between freshly loaded copies, so it is random.
    Unrepeatable { input: Input, outcomes: [Outcome; 2] },
    /// `second` gives `alone` on a fresh copy, but `after` following other calls. `first` is a
    /// single earlier call that causes this, if one was found.
    KeptState { first: Option<Input>, second: Input, alone: Outcome, after: Outcome },
    /// A driver tried the input twice and got two outcomes. The cause is unknown.
    Changed { input: Input, outcomes: [Outcome; 2] },
    /// The answers match a memo or a total that is never cleared: `first` makes `second` wrong.
    Leftover { first: Input, second: Input },
}

fn described(outcome: Outcome) -> String {
    match outcome {
        Outcome::Number(answer) => format_number(answer),
        Outcome::Failed | Outcome::TimedOut => say!(finding.no_number),
    }
}

impl Inconsistency {
    pub(super) fn finding(self) -> Finding {
        let (id, message) = match self {
            Self::Unrepeatable { input, outcomes } => {
                let (input, [one, other]) = (format_input(input), outcomes.map(described));
                ("unrepeatable", say!(finding.unrepeatable, input, one, other))
            }
            Self::Changed { input, outcomes } => {
                let (input, [one, other]) = (format_input(input), outcomes.map(described));
                ("unrepeatable", say!(finding.changed, input, one, other))
            }
            Self::KeptState { first, second, alone, after } => {
                let (second, alone, after) =
                    (format_input(second), described(alone), described(after));
                let message = match first.map(format_input) {
                    Some(first) => say!(finding.kept_state, first, second, after, alone),
                    None => say!(finding.kept_state_of_many, second, after, alone),
                };
                ("kept-state", message)
            }
            Self::Leftover { first, second } => (
                "kept-state",
                say!(finding.leftover, first = format_input(first), second = format_input(second)),
            ),
        };
        Finding::new(id, message, &[])
    }
}
