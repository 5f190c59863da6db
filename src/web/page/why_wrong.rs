//! "Why is my answer wrong?": a pasted test case and a printed answer, diagnosed.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::verdict::{self, paragraph, result};
use super::{by_id, events};
use crate::lesson::diagnosis::{FEWEST_DIGITS, TOLERANCE, examine, matching};
use crate::lesson::mistake::check_classic;
use crate::model::error::Error;
use crate::model::number::plain;
use crate::model::problem::Problem;
use crate::model::reported::Reported;
use crate::model::test_case::{parse, printed};
use crate::model::words::{grouped, magnitude};
use crate::scene::captions::any_number;
use crate::solve::work::CallEstimate;
use crate::web::dom::{document, target_with, value_of};
use crate::web::html::{Html, Mount, el};
use crate::web::js::set;

const BOARD: &str = "mistake-board";

pub(super) fn connect() -> Result<(), JsValue> {
    let (case, answer) = (by_id("why-case")?, by_id("why-answer")?);
    let output = RefCell::new(Mount::new(by_id("why-result")?.into()));
    events::on(by_id("why")?.as_ref(), &["submit"], move |event| {
        event.prevent_default();
        let diagnosis = diagnosis(&value_of(&case), &value_of(&answer));
        output.borrow_mut().render(diagnosis.unwrap_or_else(|error| {
            result("bad", "That could not be read.").child(paragraph(error.message()))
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

fn diagnosis(case: &str, typed: &str) -> Result<Html, Error> {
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
        return Ok(result(
            "plain",
            "The test case is clear. Now enter your output: what your program printed for it.",
        ));
    }
    let answer = Reported::read(typed)?;
    let found = examine(&problem, answer);
    let truth = paragraph(&format!(
        "For {}, the answer is {}.",
        printed(&problem),
        any_number(found.expected)
    ));
    let is_vague = !found.accepted
        && found.matches.is_empty()
        && answer.is_rounded()
        && answer.digits < FEWEST_DIGITS;
    let is_truth_rounded = answer.digits > 0 && answer.fits(found.expected, 1);
    let named =
        if is_vague && !is_truth_rounded { matching(&problem, answer, 0) } else { found.matches };
    verdict::open(BOARD, &verdict::query(&problem, named.first().copied().filter(|_| !is_vague)))
        .ok();

    if found.accepted {
        let is_lucky = !is_truth_rounded && found.expected > 0.0 && found.expected < TOLERANCE;
        let caveat = "That is so small that the judge would accept 0, so this input proves little. Try a smaller k.";
        return Ok(result("good", "The judge accepts this: it is within 1e-5.")
            .child(truth)
            .children(is_lucky.then(|| paragraph(caveat))));
    }
    let headline = match named.len() {
        0 => {
            let hint = if is_truth_rounded {
                "Yours is that answer rounded too far. Return it as it is."
            } else {
                verdict::hint(&problem)
            };
            return Ok(result("plain", "That is wrong, and no known mistake gives it.")
                .child(truth)
                .child(paragraph(hint)));
        }
        _ if is_vague => {
            "That is wrong, but it has too few digits to name a mistake. These would print the same; print more digits to be sure."
        }
        1 => "This mistake gives your answer.",
        _ => "Each of these mistakes gives your answer. Another input can tell them apart.",
    };
    let mistakes = named
        .iter()
        .map(|&mistake| verdict::mistake(&problem, mistake, BOARD, is_vague || named.len() > 1));
    Ok(result("bad", headline).children(mistakes).child(truth))
}

fn too_slow(problem: &Problem) -> Html {
    let mut estimate = CallEstimate::new(problem);
    while !estimate.is_complete() {
        estimate.advance();
    }
    let work = format!(
        "On {}, trying every path takes about {} calls, but there are only {} states. Remember each answer by row, column and moves left. ",
        printed(problem),
        magnitude(estimate.log10_calls()),
        grouped(problem.k() * problem.board().len()),
    );
    let advice = el("p")
        .child(el("span").text(&work))
        .child(el("a").attr("href", "#memo").text("See the memo."));
    result("bad", "A time limit usually means brute force.").child(advice)
}
