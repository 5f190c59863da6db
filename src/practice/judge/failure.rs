//! The ways in which a learner's code fails to give an answer, and what to say about each.

use serde::Deserialize;

use crate::practice::signature::Signature;
use crate::text::message::say;

/// The names are those of `Reply.kind` in js/practice/sandbox/messages.ts.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RunFailure {
    Syntax,
    #[serde(rename = "missing")]
    MissingFunction,
    /// The code may be right, but uses something that the page cannot run.
    Unsupported,
    /// Python 2, which neither the page nor its driver runs.
    Python2,
    /// The language's runtime did not start.
    Unavailable,
    Timeout,
    Recursion,
    Memory,
    #[serde(rename = "nothing")]
    ReturnedNothing,
    #[serde(rename = "promise")]
    ReturnedPromise,
    #[serde(rename = "type")]
    ReturnedOtherType,
    #[serde(other)]
    Throw,
}

impl RunFailure {
    /// Whether the sandbox can take another call afterwards.
    pub(in crate::practice) fn is_recoverable(self) -> bool {
        matches!(
            self,
            Self::Throw | Self::ReturnedNothing | Self::ReturnedPromise | Self::ReturnedOtherType
        )
    }

    /// Whether it ran out of something, as code that is right but wasteful does.
    pub(in crate::practice) fn is_exhaustion(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }

    /// Whether the limit is the page's, so that the code has not been judged.
    pub(in crate::practice) fn is_page_limit(self) -> bool {
        matches!(self, Self::Unsupported | Self::Python2 | Self::Unavailable)
    }
}

/// A failure, with all that the sandbox said about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    pub(in crate::practice) kind: RunFailure,
    /// The error's message, or the value that was returned.
    pub(in crate::practice) detail: String,
    /// Counted from 1, or 0 if it is not known.
    pub(in crate::practice) line: u32,
    /// For a timeout, the time limit.
    pub(in crate::practice) seconds: f64,
    /// What the code printed.
    pub(in crate::practice) log: String,
}

impl Failure {
    /// A headline, and an explanation that may be empty. `input` is what the code was
    /// called with, if it got that far.
    pub(in crate::practice) fn describe(
        &self,
        signature: &Signature,
        input: Option<&[f64]>,
    ) -> (String, String) {
        let (name, was_called) = (signature.name, input.is_some());
        // These messages have a form of their own for "none".
        let input = input.map_or_else(|| "none".to_owned(), |input| signature.brief(input));
        let error = match self.line {
            0 => self.detail.clone(),
            line => say!(run.at_line, line, error = self.detail),
        };
        let not_a_number = |returned: &str| {
            let headline = say!(run.not_a_number, returned, value = self.detail, input);
            (headline, say!(run.return_a_number, name))
        };
        match self.kind {
            RunFailure::Syntax => (say!(run.syntax), error),
            RunFailure::MissingFunction if self.line > 0 => (say!(run.uncallable, name), error),
            RunFailure::MissingFunction => (say!(run.missing, name), say!(run.declare_it)),
            RunFailure::Unsupported | RunFailure::Python2 => (say!(run.unsupported), error),
            RunFailure::Unavailable => (say!(run.unavailable), error),
            RunFailure::Timeout => (
                say!(run.timeout, seconds = self.seconds, input),
                if was_called { String::new() } else { say!(run.endless) },
            ),
            RunFailure::Recursion => (say!(run.recursion, input), error),
            RunFailure::Memory => (say!(run.memory, input), error),
            RunFailure::ReturnedNothing => not_a_number("nothing"),
            RunFailure::ReturnedPromise => not_a_number("promise"),
            RunFailure::ReturnedOtherType => not_a_number("type"),
            RunFailure::Throw => (say!(run.threw, input), error),
        }
    }
}
