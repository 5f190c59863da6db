//! "Why is my answer wrong?": explains a pasted test case and the answer printed for it.

use crate::markup::html::{Html, el};
use crate::mistakes::call::{TOLERANCE, is_accepted};
use crate::mistakes::examination::{Suspicion, in_other_order, suspect, time_limit_finding};
use crate::mistakes::mistake::check_classic;
use crate::model::error::Result;
use crate::model::problem::Problem;
use crate::parse::answer::TypedAnswer;
use crate::parse::blocks::{Blocks, JudgeVerdict};
use crate::parse::crash::crash_in;
use crate::parse::stdout::without_stdout;
use crate::parse::test_case::{bare_numbers, format_test_case, parse};
use crate::practice::result_box::{
    Tone, finding_paragraph, folded, mistake_paragraph, paragraph, result_box,
};
use crate::settings::table::Settings;
use crate::solve::format::format_number;
use crate::solve::two_grids::TwoGrids;
use crate::text::message::say;
use crate::views::settings_that_show;

/// On a button: the index in [`Explanation::mistake_boards`] of the board that it opens.
pub(crate) const OPEN_ATTRIBUTE: &str = "data-open";
/// On a button: the test case that it enters in the form.
pub(crate) const CASE_ATTRIBUTE: &str = "data-case";

/// A longer list of mistakes says only that the number is a common one, so it is folded.
const MAX_CANDIDATES_SHOWN: usize = 3;

pub(crate) struct Explanation {
    pub(crate) html: Html,
    /// The board to show under it.
    pub(crate) board: Option<Settings>,
    /// The boards that its buttons open instead.
    pub(crate) mistake_boards: Vec<Settings>,
}

impl From<Html> for Explanation {
    fn from(html: Html) -> Self {
        Self { html, board: None, mistake_boards: Vec::new() }
    }
}

/// Keeps one test case's output from being judged against the next test case.
#[derive(Default)]
pub(crate) struct WhyWrongForm {
    /// Whether the output field was filled from the current test case, or has been explained.
    is_output_tied_to_case: bool,
    case: String,
}

impl WhyWrongForm {
    /// Returns the output field's new value, if it should change.
    pub(crate) fn edit_case(&mut self, case: &str) -> Option<String> {
        // Dropped text fires an event for each of its lines, and a Stdout may have thousands.
        if self.case == case {
            return None;
        }
        case.clone_into(&mut self.case);
        let paste = Blocks::of(&without_stdout(case));
        let output = paste.output();
        let was_tied = std::mem::replace(&mut self.is_output_tied_to_case, output.is_some());
        (was_tied || output.is_some() || paste.verdict().is_some())
            .then(|| output.unwrap_or_default().to_owned())
    }

    pub(crate) fn edit_output(&mut self) {
        self.is_output_tied_to_case = false;
    }

    pub(crate) fn submit(&mut self, case: &str, output: &str) -> Explanation {
        let explanation = explain(&without_stdout(case), &without_stdout(output));
        self.is_output_tied_to_case = explanation.is_ok();
        explanation.unwrap_or_else(|error| {
            result_box(Tone::Bad, &say!(why.unreadable)).child(paragraph(&error.to_string())).into()
        })
    }
}

fn explain(case: &str, output: &str) -> Result<Explanation> {
    let paste = Blocks::of(case);
    let crash = crash_in(output).or_else(|| crash_in(case));
    let verdict = Blocks::of(output).verdict().or(paste.verdict());
    let verdict = verdict.or(crash.map(|_| JudgeVerdict::Error));
    let output = Some(output.trim()).filter(|output| !output.is_empty()).or(paste.output());
    let answer = output.map(TypedAnswer::read);
    // Unlabelled numbers may be in another order, unless they were pasted from a judge's result.
    let reordered = match (&answer, paste.verdict()) {
        (Some(Ok(answer)), None) => right_in_other_order(case, *answer),
        _ => None,
    };
    let problem = match parse(case) {
        Ok(problem) => problem,
        Err(error) => {
            let crashed = || (verdict == Some(JudgeVerdict::Error)).then(|| crashed(None, crash));
            return reordered.or_else(crashed).map(Explanation::from).ok_or(error);
        }
    };
    check_classic(&problem)?;
    Ok(match (answer, verdict) {
        (Some(Ok(answer)), _) => explain_answer(&problem, answer, reordered),
        (_, Some(JudgeVerdict::Time)) => out_of_time(&problem).into(),
        (_, Some(JudgeVerdict::Memory)) => out_of_memory(&problem).into(),
        (_, Some(JudgeVerdict::Error)) => crashed(Some(&problem), crash).into(),
        (Some(Err(error)), _) => return Err(error),
        (None, _) => result_box(Tone::Plain, &say!(why.needs_output)).into(),
    })
}

fn right_in_other_order(case: &str, answer: TypedAnswer) -> Option<Html> {
    let finding = in_other_order(bare_numbers(case)?, answer)?;
    Some(result_box(Tone::Plain, &say!(why.other_order)).child(finding_paragraph(&finding)))
}

fn explain_answer(problem: &Problem, answer: TypedAnswer, reordered: Option<Html>) -> Explanation {
    let expected = TwoGrids::answer(problem).to_f64();
    let right_answer = paragraph(&say!(
        why.truth,
        input = format_test_case(problem),
        answer = format_number(expected)
    ));
    let is_rounded = answer.digits > 0 && answer.fits(expected, 1);
    if is_accepted(answer.value(), expected) {
        let is_lucky = !is_rounded && expected > 0.0 && expected < TOLERANCE;
        return result_box(Tone::Good, &say!(why.accepted))
            .child(right_answer)
            .children(is_lucky.then(|| paragraph(&say!(why.lucky))))
            .into();
    }
    match reordered {
        Some(reordered) => reordered.into(),
        None if is_rounded => {
            result_box(Tone::Plain, &say!(why.rounded)).child(right_answer).into()
        }
        None => possible_mistakes(problem, suspect(problem, answer), right_answer),
    }
}

/// One number cannot prove a mistake, so this lists the candidates and an input to try next.
fn possible_mistakes(problem: &Problem, suspicion: Suspicion, right_answer: Html) -> Explanation {
    let Suspicion { findings, may_be: candidates, settles_it: next_input } = suspicion;
    let count = candidates.len();
    let is_vague = count > MAX_CANDIDATES_SHOWN;
    let headline = match count {
        _ if is_vague => say!(why.many_causes),
        0 if !findings.is_empty() => say!(why.wrong),
        _ => say!(why.may_be, count),
    };
    let html = result_box(Tone::Bad, &headline)
        .child(right_answer)
        .children(findings.iter().map(finding_paragraph));
    let (mut listed, mut mistake_boards) = (Vec::new(), Vec::new());
    for &mistake in &candidates {
        let show = (mistake.has_view() && count > 1).then(|| {
            button(OPEN_ATTRIBUTE, &mistake_boards.len().to_string(), &say!(result.show_mistake))
        });
        listed.push(mistake_paragraph("data-mistake", "strong", &mistake.into()).children(show));
        mistake_boards.extend(mistake.has_view().then(|| settings_that_show(problem, mistake)));
    }
    if is_vague {
        listed = folded(&say!(run.usual_causes), listed).into_iter().collect();
    }
    let try_next = next_input.as_ref().map(format_test_case).map(|input| {
        el("p").child(el("span").text(&say!(why.settles_it, input))).child(button(
            CASE_ATTRIBUTE,
            &input,
            &say!(why.enter_it),
        ))
    });
    let solved = || Settings { problem: problem.clone(), step: problem.k(), ..Settings::default() };
    Explanation {
        html: html.children(listed).children(try_next).child(paragraph(&say!(why.run_it))),
        board: Some(mistake_boards.first().filter(|_| !is_vague).cloned().unwrap_or_else(solved)),
        mistake_boards,
    }
}

fn button(attribute: &'static str, value: &str, label: &str) -> Html {
    el("button").attr("type", "button").attr(attribute, value).text(label)
}

fn out_of_time(problem: &Problem) -> Html {
    result_box(Tone::Bad, &say!(why.time_limit))
        .child(finding_paragraph(&time_limit_finding(problem)))
}

fn out_of_memory(problem: &Problem) -> Html {
    let (input, states) = (format_test_case(problem), problem.k() * problem.board().len());
    result_box(Tone::Bad, &say!(why.memory_limit)).child(paragraph(&say!(
        why.few_states,
        input,
        states
    )))
}

fn crashed(problem: Option<&Problem>, crash: Option<&str>) -> Html {
    // The message has a form of its own for "none".
    let stopped = say!(why.crashed, input = problem.map_or("none".to_owned(), format_test_case));
    let (headline, advice) = match crash {
        Some("compile") => (say!(why.not_compiled), vec![say!(why.compile_it)]),
        Some("output") => (say!(why.output_limit), vec![say!(why.print_less)]),
        Some("none") => (stopped, vec![say!(why.returned_none)]),
        Some(crash) => (stopped, vec![say!(why.crash, crash), say!(why.run_it)]),
        None => (stopped, vec![say!(why.run_it)]),
    };
    result_box(Tone::Bad, &headline).children(advice.iter().map(|text| paragraph(text)))
}
