//! What the page shows for a run, or for the pasted output of a driver.

use std::rc::Rc;

pub(super) mod causes;
pub(crate) mod why_wrong;

use self::causes::{causes, slowness};
use crate::markup::html::{Html, el};
use crate::mistakes::call::{problem_of, truth};
use crate::mistakes::examination::{
    Outcome, Report, Trial, Verdict, format_input, printed_grids, report_of,
};
use crate::model::problem::Problem;
use crate::parse::driver_output::read_driver_output;
use crate::parse::test_case::format_test_case;
use crate::practice::exercises::knight::input_from;
use crate::practice::judge::failure::{Failure, RunFailure};
use crate::practice::judge::run::{Judgement, RecordedCall};
use crate::practice::result_box::{Tone, input_slot, paragraph, result_box};
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::recording::Recording;
use crate::practice::views::compared::{Compared, sheet::Sheet};
use crate::settings::table::Settings;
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
}

/// A board of the learner's numbers, ready for an element to show.
pub(crate) struct Comparison {
    pub(crate) settings: Settings,
    pub(crate) view: Compared,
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
    pub(crate) fn of_failure(failure: &Failure, source: &str) -> Self {
        let is_page_limit = failure.kind.is_page_limit();
        // A line that the page cannot run is no fault of the learner's.
        let line = quoted_line(source, failure.line).filter(|_| !is_page_limit);
        Self {
            html: failure_box(failure, None).children(line),
            log: failure.log.clone(),
            error_line: failure.line,
            error_message: failure.detail.clone(),
            needs_driver: is_page_limit && failure.kind != RunFailure::Python2,
            ..Self::default()
        }
    }

    pub(crate) fn of_judgement(
        judgement: &Judgement,
        source: &str,
        format_number: FormatNumber,
    ) -> Self {
        let Judgement { report, recorded, .. } = judgement;
        let mut view = Self::default();
        // The recorded call is the verdict's example if it has a fault, and fails by itself.
        let faulty =
            recorded.as_ref().and_then(|call| Some((call, call.recording.fault.as_ref()?)));
        let example = faulty
            .map(|(call, _)| call)
            .filter(|call| judgement.is_shown_by(input_from(call.recording.input()), &call.result));
        let (trial, failure) = match example {
            Some(call) => {
                let trial = |&answer| {
                    Trial::new(input_from(call.recording.input()), answer, call.log.clone())
                };
                (call.result.as_ref().ok().map(trial), call.result.as_ref().err())
            }
            None if report.verdict == Verdict::Wrong => (report.smallest.clone(), None),
            None => (None, judgement.failure.as_ref()),
        };
        view.html = match example {
            Some(call) => example_box(report.verdict, call, format_number),
            None => summary(report, judgement.failure.as_ref(), format_number),
        };
        if let Some(failure) = failure {
            view.log.clone_from(&failure.log);
            // A recursion that goes too deep stops on whichever line happens to be running.
            view.error_line = if failure.kind == RunFailure::Throw { failure.line } else { 0 };
            view.error_message.clone_from(&failure.detail);
        }
        if let Some(trial) = trial {
            view.printed_grids = compare_printed_grids(&trial);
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
            view.answers = compare_answers(report);
        }
        view.recording = recorded.as_ref().map(|call| Rc::clone(&call.recording));
        let step = view.recording.is_some().then(step_button);
        view.html = view
            .html
            .children(quoted_line(source, line))
            .children(causes(report, faulty.map(|(_, fault)| fault), line > 0, &findings))
            .children(step)
            .children(judgement.is_untraceable.then(|| el("p.small").text(&say!(run.no_trace))))
            .children(skipped_calls_note(source));
        view
    }

    /// One line is marked at most, so this takes the place of an exception's, unless it is the same.
    fn mark(&mut self, line: Option<u32>, message: String) {
        if let Some(line) = line.filter(|&line| line != self.error_line) {
            (self.error_line, self.fault_line, self.fault_message) = (0, line, message);
        }
    }

    /// `None` if nothing has been pasted.
    pub(crate) fn of_driver_output(text: &str, format_number: FormatNumber) -> Option<Self> {
        if text.trim().is_empty() {
            return None;
        }
        let answers: Vec<_> = read_driver_output(text)
            .into_iter()
            .map(|(input, answer)| (input.into(), answer.map_or(Outcome::Failed, Outcome::Number)))
            .collect();
        Some(if answers.is_empty() {
            Self::message(&say!(run.no_records))
        } else {
            let judgement = Judgement {
                report: report_of(&answers),
                failure: None,
                recorded: None,
                is_untraceable: false,
            };
            Self::of_judgement(&judgement, "", format_number)
        })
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
fn skipped_calls_note(source: &str) -> Option<Html> {
    let is_literal = |arguments: &str| {
        arguments
            .trim_start_matches(['n', '=', ' '])
            .starts_with(|next: char| next.is_ascii_digit())
    };
    let has_test = source.split("Probability(").skip(1).any(is_literal)
        || ["main(", "__main__"].iter().any(|main| source.contains(main));
    has_test.then(|| el("p.small").text(&say!(run.own_calls_skipped)))
}

fn step_button() -> Html {
    el("button").attr("type", "button").attr(STEP_ATTRIBUTE, "").text(&say!(run.step_through))
}

/// How the recorded call ended.
fn example_box(verdict: Verdict, call: &RecordedCall, format_number: FormatNumber) -> Html {
    let input = input_from(call.recording.input());
    let (headline, explanation) = match &call.result {
        Ok(answer) => {
            let [answer, expected] = [*answer, truth(input)].map(format_number);
            (say!(run.wrong_on, input = format_input(input), answer, expected), String::new())
        }
        Err(failure) => failure.describe(Some(&problem_of(input))),
    };
    verdict_box(if verdict == Verdict::Wrong { "wrong" } else { "error" }, Tone::Bad, &headline)
        .children((!explanation.is_empty()).then(|| paragraph(&explanation)))
}

fn verdict_box(verdict: &str, tone: Tone, headline: &str) -> Html {
    result_box(tone, headline).attr("data-verdict", verdict)
}

fn summary(report: &Report, failure: Option<&Failure>, format_number: FormatNumber) -> Html {
    let (count, stopped_on) = (report.tried, report.stopped_on.as_ref());
    match (report.verdict, failure) {
        (Verdict::Accepted, _) => verdict_box("accepted", Tone::Good, &say!(run.passed, count))
            .child(paragraph(&say!(run.coverage))),
        (Verdict::Wrong, _) => {
            let smallest = report.smallest.as_ref().map(|trial| {
                let input = format_test_case(&trial.problem);
                let [answer, expected] = [trial.answer, trial.expected].map(format_number);
                paragraph(&say!(run.smallest_input, input, answer, expected))
            });
            verdict_box("wrong", Tone::Bad, &say!(run.failed)).children(smallest)
        }
        (_, Some(failure)) => failure_box(failure, stopped_on),
        (Verdict::Error, None) => {
            verdict_box("error", Tone::Bad, &say!(run.threw, input = input_slot(stopped_on)))
        }
        (Verdict::Timeout, None) => verdict_box("timeout", Tone::Bad, &say!(run.too_slow)),
        (Verdict::Unfinished, None) => {
            let stops_early = report.findings.iter().any(|finding| finding.id == "cut-short");
            verdict_box("timeout", Tone::Plain, &say!(run.unfinished, count, stops_early))
        }
    }
}

fn failure_box(failure: &Failure, problem: Option<&Problem>) -> Html {
    let (verdict, tone) = match failure.kind {
        kind if kind.is_page_limit() => ("unsupported", Tone::Plain),
        RunFailure::Timeout => ("timeout", Tone::Bad),
        _ => ("error", Tone::Bad),
    };
    let (headline, explanation) = failure.describe(problem);
    verdict_box(verdict, tone, &headline)
        .children((!explanation.is_empty()).then(|| paragraph(&explanation)))
}

fn compare_answers(report: &Report) -> Option<Comparison> {
    let problem = &report.smallest.as_ref()?.problem;
    let sheets = Sheet::of_answers(problem, report.boards.as_ref()?);
    comparison(problem, sheets, problem.k())
}

fn compare_printed_grids(Trial { problem, log, .. }: &Trial) -> Option<Comparison> {
    let sheets = Sheet::of_printed(problem, &printed_grids(problem, log));
    let first_wrong = sheets.iter().position(Sheet::has_difference).unwrap_or(0);
    comparison(problem, sheets, first_wrong)
}

fn comparison(problem: &Problem, sheets: Vec<Sheet>, step: usize) -> Option<Comparison> {
    if sheets.is_empty() {
        return None;
    }
    let view = Compared(sheets);
    Some(Comparison { settings: view.settings(problem, step).ok()?, view })
}
