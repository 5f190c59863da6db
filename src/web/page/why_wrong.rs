//! "Why is my answer wrong?": a pasted test case and a printed answer, diagnosed.

use wasm_bindgen::prelude::*;

use super::elements::by_id;
use super::events;
use super::results::{ResultBoard, hint, paragraph, result, showing};
use crate::markup::html::{Html, el};
use crate::model::error::Error;
use crate::model::problem::Problem;
use crate::parse::answer::TypedAnswer;
use crate::parse::test_case::{parse, printed};
use crate::parse::typing::plain;
use crate::practice::diagnosis::{FEWEST_DIGITS, TOLERANCE, examine, matching};
use crate::practice::mistake::check_classic;
use crate::solve::printed::any_number;
use crate::solve::work::CallEstimate;
use crate::text::message::say;
use crate::text::numbers::magnitude;
use crate::web::dom::{document, target_with, value_of};
use crate::web::js::set;
use crate::web::mount::Mount;

pub(super) fn connect() -> Result<(), JsValue> {
    let (case, answer) = (by_id("why-case")?, by_id("why-answer")?);
    let panel = by_id("why-result")?;
    let board = ResultBoard::connect("mistake-board", &panel)?;
    let output = Mount::new(panel.into());
    events::on(by_id("why")?.as_ref(), &["submit"], move |event| {
        event.prevent_default();
        let diagnosis = diagnosis(&board, &value_of(&case), &value_of(&answer));
        output.render(diagnosis.unwrap_or_else(|error| {
            result("bad", &say!(why.unreadable)).child(paragraph(&error.to_string()))
        }));
    });
    events::on(&document(), &["click"], |event| {
        if let Some((_, case)) = target_with(&event, "data-case") {
            ask_about(&case).ok();
        }
    });
    Ok(())
}

/// Fills in the test case, and leaves the reader to type what their program printed.
fn ask_about(case: &str) -> Result<(), JsValue> {
    set(by_id("why-case")?.as_ref(), "value", &case.into());
    let answer = by_id("why-answer")?;
    set(&answer, "value", &"".into());
    answer.focus()
}

fn diagnosis(board: &ResultBoard, case: &str, typed: &str) -> Result<Html, Error> {
    let problem = parse(case)?;
    check_classic(&problem)?;
    let verdict = plain(&format!("{typed} {case}"));
    if verdict.contains("time limit") || verdict.starts_with("tle") {
        return Ok(too_slow(&problem));
    }
    // The judge's whole result has the output in it.
    let (case, typed) = (plain(case), typed.trim());
    let typed =
        case.split_once("output").filter(|_| typed.is_empty()).map_or(typed, |(_, rest)| rest);
    if typed.is_empty() {
        return Ok(result("plain", &say!(why.needs_output)));
    }
    let answer = TypedAnswer::read(typed)?;
    let found = examine(&problem, answer);
    let truth =
        paragraph(&say!(why.truth, input = printed(&problem), answer = any_number(found.expected)));
    let is_vague = !found.accepted
        && found.matches.is_empty()
        && answer.is_rounded()
        && answer.digits < FEWEST_DIGITS;
    let is_truth_rounded = answer.digits > 0 && answer.fits(found.expected, 1);
    let named =
        if is_vague && !is_truth_rounded { matching(&problem, answer, 0) } else { found.matches };
    board.open(&showing(&problem, named.first().copied().filter(|_| !is_vague)));

    if found.accepted {
        let is_lucky = !is_truth_rounded && found.expected > 0.0 && found.expected < TOLERANCE;

        return Ok(result("good", &say!(why.accepted))
            .child(truth)
            .children(is_lucky.then(|| paragraph(&say!(why.lucky)))));
    }
    let headline = match named.len() {
        0 => {
            let hint = if is_truth_rounded { say!(why.rounded) } else { hint(&problem) };
            return Ok(result("plain", &say!(why.unknown)).child(truth).child(paragraph(&hint)));
        }
        _ if is_vague => say!(why.too_few_digits),
        count => say!(why.named, count),
    };
    let mistakes =
        named.iter().map(|&mistake| board.mistake(&problem, mistake, is_vague || named.len() > 1));
    Ok(result("bad", &headline).children(mistakes).child(truth))
}

fn too_slow(problem: &Problem) -> Html {
    let mut estimate = CallEstimate::new(problem);
    while !estimate.is_complete() {
        estimate.advance();
    }
    let (calls, states) = (magnitude(estimate.log10_calls()), problem.k() * problem.board().len());
    let work = say!(why.brute_force, input = printed(problem), calls, states);
    let advice = el("p")
        .child(el("span").text(&work))
        .child(el("a").attr("href", "#memo").text(&say!(why.see_memo)));
    result("bad", &say!(why.time_limit)).child(advice)
}
