//! Recording a learner's code on an input of their own: reads the input, takes each reply from the
//! sandbox, and says what to do next.

#[cfg(test)]
mod tests;

use super::recorder::Recorder;
use super::run::{ReplyKind, SandboxReply};
use crate::markup::html::{Html, el};
use crate::practice::exercise::Exercise;
use crate::practice::language::DraftLanguage;
use crate::practice::pasted::clean;
use crate::practice::result_box::{Tone, paragraph, result_box};
use crate::practice::signature::Arguments;
use crate::practice::trace::recording::{Purpose, Recording};
use crate::practice::trace::sliced::Sliced;
use crate::solve::format::format_number;
use crate::text::message::say;

/// Why there is nothing to step through.
pub(crate) struct Refusal {
    pub(crate) html: Html,
    /// The line to mark in the editor, counted from 1, or 0 for none.
    pub(crate) error_line: u32,
    pub(crate) error_message: String,
}

impl Refusal {
    pub(crate) fn unreadable_trace() -> Self {
        Self::new(Tone::Plain, &say!(step.no_trace), "")
    }

    fn new(tone: Tone, headline: &str, explanation: &str) -> Self {
        let explanation = (!explanation.is_empty()).then(|| paragraph(explanation));
        let html = el("div").child(result_box(tone, headline).children(explanation));
        Self { html, error_line: 0, error_message: String::new() }
    }
}

/// What follows a reply.
pub(crate) enum Next {
    /// Wait: this share of the language's runtime has loaded.
    Loading(f64),
    Record(Arguments),
    /// The sandbox is no longer needed. The recording is `None` if the trace was not one.
    Analyse(Sliced<Option<Recording>>),
    Refuse(Refusal),
}

pub(crate) struct Stepping {
    exercise: &'static dyn Exercise,
    input: Arguments,
    source: String,
    /// The source as it ran, without what pasting added.
    code: String,
    is_compiled: bool,
    recorder: Recorder,
}

impl Stepping {
    pub(crate) fn new(
        exercise: &'static dyn Exercise,
        language: DraftLanguage,
        source: &str,
        case: &str,
    ) -> Result<Self, Refusal> {
        if !language.runs_in_page() {
            let headline = say!(step.other_language, language = language.title());
            return Err(Refusal::new(Tone::Plain, &headline, &say!(step.use_driver)));
        }
        let input = exercise
            .read_case(case)
            .map_err(|cause| Refusal::new(Tone::Bad, &say!(step.bad_case), &cause))?;
        let code = clean(language, source).code;
        let recorder = Recorder::new([input.clone()].into_iter().chain(exercise.sample_inputs()));
        Ok(Self { exercise, input, source: source.to_owned(), code, is_compiled: false, recorder })
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn receive(&mut self, reply: &SandboxReply) -> Next {
        if reply.trace.is_some() || self.recorder.has_traces() {
            let is_sample = self.recorder.has_traces();
            self.recorder.receive(reply.trace.clone());
            // A sample that reaches the cap is slow to record, and the next would only do the same.
            if is_sample && reply.is_cut() {
                self.recorder.stop();
            }
            let input = self.recorder.input().cloned();
            return input.map_or_else(
                || {
                    Next::Analyse(Sliced::new(self.recorder.analyse(
                        self.exercise,
                        &self.code,
                        Purpose::Step,
                    )))
                },
                Next::Record,
            );
        }
        let (value, signature) = (reply.value.unwrap_or(f64::NAN), self.exercise.signature());
        match reply.kind {
            ReplyKind::Loading => Next::Loading(value),
            ReplyKind::Ready => {
                self.is_compiled = true;
                Next::Record(self.input.clone())
            }
            ReplyKind::Number => {
                let (input, value) = (signature.brief(&self.input), format_number(value));
                let result = say!(step.plain_result, input, value);
                Next::Refuse(Refusal::new(Tone::Plain, &say!(step.no_trace), &result))
            }
            ReplyKind::Failed(kind) => {
                let failure = reply.failure(kind);
                let (headline, cause) =
                    failure.describe(signature, self.is_compiled.then_some(&self.input));
                let tone = if kind.is_page_limit() { Tone::Plain } else { Tone::Bad };
                Next::Refuse(Refusal {
                    error_line: failure.line,
                    error_message: failure.detail,
                    ..Refusal::new(tone, &headline, &cause)
                })
            }
        }
    }
}

/// What shows while the recording is awaited. `loaded` is the share of the runtime that has come.
pub(crate) fn waiting(text: &str, loaded: Option<f64>) -> Html {
    // A screen reader would announce every change of it.
    let percent = loaded.map(|share| {
        el("span").attr("aria-hidden", "true").text(&format!(" {}%", (share * 100.0) as usize))
    });
    el("div").child(el("p.small").child(el("span").text(text)).children(percent))
}
