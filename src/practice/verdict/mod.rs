//! What the page shows for a run, or for the pasted output of a driver.

use std::rc::Rc;

pub(super) mod causes;
pub(crate) mod why_wrong;

use self::causes::{causes, slowness};
use crate::markup::html::{Html, el};
use crate::mistakes::examination::{Outcome, Verdict};
use crate::parse::driver_output::read_driver_output;
use crate::practice::exercise::Exercise;
use crate::practice::judge::examiner::InOrder;
use crate::practice::judge::failure::{Failure, RunFailure};
use crate::practice::judge::run::{Judgement, RecordedCall};
use crate::practice::report::Trial;
use crate::practice::result_box::{Tone, paragraph, result_box};
use crate::practice::signature::Signature;
use crate::practice::trace::approach::Approach;
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::recording::Recording;
use crate::practice::views::compared::Comparison;
use crate::text::message::say;

/// On the button that leads to the stepper.
pub(crate) const STEP_ATTRIBUTE: &str = "data-step-through";

/// Prints a number in full. The page passes JavaScript's own, to match the learner's console.
pub(crate) type FormatNumber = fn(f64) -> String;

#[derive(Default)]
pub(crate) struct VerdictView {
    pub(crate) html: Html,
    /// What the code printed.
    pub(crate) log: String,
    /// The line to underline in the editor, counted from 1, or 0 for none.
    pub(crate) error_line: u32,
    pub(crate) error_message: String,
    /// The line to mark there instead, or 0, and what was seen on it.
    pub(crate) fault_line: u32,
    pub(crate) fault_message: String,
    /// The run to open in the stepper.
    pub(crate) recording: Option<Rc<Recording>>,
    /// The function's answers beside the right ones.
    pub(crate) answers: Option<Comparison>,
    /// The grids that it printed beside the right ones.
    pub(crate) printed_grids: Option<Comparison>,
    /// Whether the page could not run the code, so the learner must run it with a driver.
    pub(crate) needs_driver: bool,
    /// How accepted code was seen to work.
    pub(crate) approach: Option<Approach>,
}

impl VerdictView {
    pub(crate) fn empty() -> Self {
        Self { html: el("div"), ..Self::default() }
    }

    /// A message that judges nothing, such as "Running…".
    pub(crate) fn message(text: &str) -> Self {
        Self { html: result_box(Tone::Plain, text), ..Self::default() }
    }

    /// For a run of `source` that ended before it could be judged.
    pub(crate) fn of_failure(signature: &Signature, failure: &Failure, source: &str) -> Self {
        let is_page_limit = failure.kind.is_page_limit();
        // A line that the page cannot run is no fault of the learner's.
        let line = quoted_line(source, failure.line).filter(|_| !is_page_limit);
        Self {
            html: failure_box(signature, failure, None).children(line),
            log: failure.log.clone(),
            error_line: failure.line,
            error_message: failure.detail.clone(),
            needs_driver: is_page_limit && failure.kind != RunFailure::Python2,
            ..Self::default()
        }
    }

    pub(crate) fn of_judgement(
        mut judgement: Judgement,
        source: &str,
        format_number: FormatNumber,
    ) -> Self {
        let answers = judgement.report.answers.take();
        let judgement @ &Judgement { exercise, ref report, ref recorded, .. } = &judgement;
        let mut view = Self::default();
        if report.verdict == Verdict::Accepted {
            let findings = causes(judgement, None, false, &report.findings);
            let note = skipped_calls_note(exercise.signature(), source);
            view.html = summary(judgement, format_number).children(findings).children(note);
            view.approach = recorded.as_ref().and_then(|call| call.recording.approach());
            return view;
        }
        // The recorded call is the verdict's example if it has a fault, and fails by itself.
        let faulty =
            recorded.as_ref().and_then(|call| Some((call, call.recording.fault.as_ref()?)));
        let example = faulty
            .map(|(call, _)| call)
            .filter(|call| judgement.is_shown_by(call.recording.input(), &call.result));
        let (trial, failure) = match example {
            Some(call) => {
                let trial = |&answer| Trial {
                    input: call.recording.input().into(),
                    answer,
                    log: call.log.clone(),
                };
                (call.result.as_ref().ok().map(trial), call.result.as_ref().err())
            }
            None if report.verdict == Verdict::Wrong => (report.smallest.clone(), None),
            None => (None, judgement.failure.as_ref()),
        };
        view.html = match example {
            Some(call) => example_box(report.verdict, call, format_number),
            None => summary(judgement, format_number),
        };
        if let Some(failure) = failure {
            view.log.clone_from(&failure.log);
            // A recursion that goes too deep stops on whichever line happens to be running.
            view.error_line = if failure.kind == RunFailure::Throw { failure.line } else { 0 };
            view.error_message.clone_from(&failure.detail);
        }
        let remark = match &trial {
            Some(trial) => exercise.remark(&trial.input, Some(trial.answer)),
            None => report.stopped_on.as_ref().and_then(|input| exercise.remark(input, None)),
        };
        if let Some(trial) = trial {
            view.printed_grids =
                exercise.mistakes().and_then(|it| it.printed_grids(&trial.input, &trial.log));
            view.log = trial.log;
        }
        if let Some((call, fault)) = faulty {
            view.html = view.html.children(explanation(&call.recording, fault, example.is_some()));
            view.mark(fault.line, call.recording.sentence_of(fault));
        }

        let mut findings = report.findings.clone();
        // The examiner takes a crash for a timeout, so its finding would wrongly be about speed.
        let kind = judgement.failure.as_ref().map(|failure| failure.kind);
        let has_crashed =
            kind.is_some_and(|kind| !kind.is_recoverable() && kind != RunFailure::Timeout);
        if has_crashed || report.verdict == Verdict::Error {
            findings.retain(|finding| finding.is_pattern() || finding.id == "kept-state");
        }
        if let Some((finding, line)) = judgement.is_slow().then(|| slowness(judgement)).flatten() {
            view.mark(line, finding.message.clone());
            findings = vec![finding];
        }

        // Beside a marked line, the stepper is the picture.
        let line = view.error_line.max(view.fault_line);
        if line == 0 || recorded.is_none() {
            view.answers = answers;
        }
        view.recording = recorded.as_ref().map(|call| Rc::clone(&call.recording));
        let step = view.recording.is_some().then(step_button);
        view.html = view
            .html
            .children(quoted_line(source, line))
            .children(causes(judgement, faulty.map(|(_, fault)| fault), line > 0, &findings))
            .children(remark.map(|text| paragraph(&text).attr("data-remark", "")))
            .children(step)
            .children(judgement.is_untraceable.then(|| el("p.small").text(&say!(run.no_trace))))
            .children(skipped_calls_note(exercise.signature(), source));
        view
    }

    /// One line is marked at most, so this takes the place of an exception's, unless it is the same.
    fn mark(&mut self, line: Option<u32>, message: String) {
        if let Some(line) = line.filter(|&line| line != self.error_line) {
            (self.error_line, self.fault_line, self.fault_message) = (0, line, message);
        }
    }

    /// `None` if nothing has been pasted.
    pub(crate) fn of_driver_output(
        exercise: &'static dyn Exercise,
        text: &str,
        format_number: FormatNumber,
    ) -> Option<Self> {
        if text.trim().is_empty() {
            return None;
        }
        let first = exercise.inputs().small.swap_remove(0);
        let answers: Vec<_> = read_driver_output(text, &first, exercise.signature().has_list())
            .into_iter()
            .map(|(input, answer)| (input, answer.map_or(Outcome::Failed, Outcome::Number)))
            .collect();
        if answers.is_empty() {
            return Some(Self::message(&say!(run.no_records)));
        }
        let report = match exercise.mistakes() {
            Some(mistakes) => mistakes.report_of(&answers),
            None => InOrder::report_of(exercise, &answers),
        };
        Some(Self::of_judgement(Judgement::new(exercise, report), "", format_number))
    }

    /// Such as "accepted". `None` for a message that judges nothing.
    pub(crate) fn verdict(&self) -> Option<&str> {
        self.html.attribute("data-verdict")
    }

    /// The line that the result quotes.
    pub(crate) fn marked_line(&self) -> Option<u32> {
        self.html.children.iter().find_map(|child| child.attribute("data-line")?.parse().ok())
    }
}

/// What the trace shows, after the reading that it rests on. The headline of an example has its exception.
fn explanation(recording: &Recording, fault: &Fault, is_example: bool) -> Vec<Html> {
    let is_news = |claim: &&Claim| !(is_example && matches!(claim, Claim::Threw { .. }));
    let news = Fault { claims: fault.claims.iter().filter(is_news).cloned().collect(), ..*fault };
    let seen = (!news.claims.is_empty())
        .then(|| el("p").attr("data-claims", "").text(&recording.sentence_of(&news)));
    let reading =
        reading_behind(recording).map(|text| el("p").attr("data-reading", "").text(&text));
    reading.into_iter().chain(seen).collect()
}

/// The reading that a verdict states, which is the one that its fault rests on.
pub(crate) fn reading_behind(recording: &Recording) -> Option<String> {
    let is_read = recording.fault.as_ref()?.claims.iter().any(Claim::is_read);
    recording.reading_sentence().filter(|_| is_read)
}

fn quoted_line(source: &str, line: u32) -> Option<Html> {
    let code = source.lines().nth(line.checked_sub(1)? as usize)?.trim();
    let number = line.to_string();
    Some(
        el("pre")
            .attr("data-line", &number)
            .child(el("b").text(&number))
            .child(el("code").text(code)),
    )
}

/// For code that seems to test itself, whose author will look for what that printed.
fn skipped_calls_note(signature: &Signature, source: &str) -> Option<Html> {
    let is_literal = |arguments: &str| {
        arguments
            .trim_start_matches(signature.parameters[0].name)
            .trim_start_matches(['=', ' ', '['])
            .starts_with(|next: char| next.is_ascii_digit())
    };
    let has_test = source.split(&format!("{}(", signature.name)).skip(1).any(is_literal)
        || ["main(", "__main__"].iter().any(|main| source.contains(main));
    has_test.then(|| el("p.small").text(&say!(run.own_calls_skipped)))
}

fn step_button() -> Html {
    el("button").attr("type", "button").attr(STEP_ATTRIBUTE, "").text(&say!(run.step_through))
}

/// How the recorded call ended.
fn example_box(verdict: Verdict, call: &RecordedCall, format_number: FormatNumber) -> Html {
    let (exercise, input) = (call.recording.exercise, call.recording.input());
    let (headline, explanation) = match &call.result {
        Ok(answer) => {
            let [answer, expected] = [*answer, exercise.answer(input)].map(format_number);
            (
                say!(run.wrong_on, input = exercise.signature().brief(input), answer, expected),
                String::new(),
            )
        }
        Err(failure) => failure.describe(exercise.signature(), Some(input)),
    };
    verdict_box(if verdict == Verdict::Wrong { "wrong" } else { "error" }, Tone::Bad, &headline)
        .children((!explanation.is_empty()).then(|| paragraph(&explanation)))
}

fn verdict_box(verdict: &str, tone: Tone, headline: &str) -> Html {
    result_box(tone, headline).attr("data-verdict", verdict)
}

fn summary(
    Judgement { exercise, report, failure, .. }: &Judgement,
    format_number: FormatNumber,
) -> Html {
    let (count, stopped_on, signature) =
        (report.tried, report.stopped_on.as_deref(), exercise.signature());
    match (report.verdict, failure) {
        (Verdict::Accepted, _) => verdict_box("accepted", Tone::Good, &say!(run.passed, count))
            .child(paragraph(&say!(run.coverage))),
        (Verdict::Wrong, _) => {
            let smallest = report.smallest.as_ref().map(|trial| {
                let input = signature.brief(&trial.input);
                let [answer, expected] =
                    [trial.answer, exercise.answer(&trial.input)].map(format_number);
                paragraph(&say!(run.smallest_input, input, answer, expected))
            });
            verdict_box("wrong", Tone::Bad, &say!(run.failed)).children(smallest)
        }
        (_, Some(failure)) => failure_box(signature, failure, stopped_on),
        (Verdict::Error, None) => verdict_box(
            "error",
            Tone::Bad,
            &say!(run.threw, input = signature.brief(stopped_on.unwrap_or_default())),
        ),
        (Verdict::Timeout, None) => verdict_box("timeout", Tone::Bad, &say!(run.too_slow)),
        (Verdict::Unfinished, None) => {
            let stops_early = report.findings.iter().any(|finding| finding.id == "cut-short");
            verdict_box("timeout", Tone::Plain, &say!(run.unfinished, count, stops_early))
        }
    }
}

fn failure_box(signature: &Signature, failure: &Failure, input: Option<&[f64]>) -> Html {
    let (verdict, tone) = match failure.kind {
        kind if kind.is_page_limit() => ("unsupported", Tone::Plain),
        RunFailure::Timeout => ("timeout", Tone::Bad),
        _ => ("error", Tone::Bad),
    };
    let (headline, explanation) = failure.describe(signature, input);
    verdict_box(verdict, tone, &headline)
        .children((!explanation.is_empty()).then(|| paragraph(&explanation)))
}
