//! "Why is my answer wrong?": a pasted test case and a printed answer, diagnosed.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::verdict::{self, paragraph, result};
use super::{by_id, events};
use crate::lesson::diagnosis::{FEWEST_DIGITS, examine};
use crate::lesson::mistake::check_classic;
use crate::model::error::Error;
use crate::model::reported::Reported;
use crate::model::test_case::{parse, printed};
use crate::scene::captions::any_number;
use crate::web::dom::{document, target_with, value_of};
use crate::web::html::{Html, Mount};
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
        if let Some((button, query)) = target_with(&event, "data-open") {
            verdict::open(&button.get_attribute("data-board-id").unwrap_or_default(), &query).ok();
        } else if let Some((_, case)) = target_with(&event, "data-case") {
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
    let answer = Reported::read(typed)?;
    let found = examine(&problem, answer);
    let truth = paragraph(&format!(
        "For {}, the answer is {}.",
        printed(&problem),
        any_number(found.expected)
    ));
    verdict::open(BOARD, &verdict::query(&problem, found.matches.first().copied())).ok();

    if found.accepted {
        let is_lucky = !answer.fits(found.expected, 1) && found.expected < 1e-5;
        let caveat = "That is so small that the judge would accept 0, so this input proves little. Try a smaller k.";
        return Ok(result("good", "The judge accepts this: it is within 1e-5.")
            .child(truth)
            .children(is_lucky.then(|| paragraph(caveat))));
    }
    if found.matches.is_empty() {
        let hint = if answer.fits(found.expected, 1) {
            "Yours is that answer rounded too far. Return it as it is, without rounding."
        } else if answer.is_rounded() && answer.digits < FEWEST_DIGITS {
            "A match needs three significant digits. If your program can print more, paste them all."
        } else {
            "The board below shows the right value on every square. Print your grid after each move, and find the first that differs."
        };
        return Ok(result("plain", "That is wrong, and no known mistake gives it.")
            .child(truth)
            .child(paragraph(hint)));
    }
    let is_several = found.matches.len() > 1;
    let headline = if is_several {
        "Each of these mistakes gives your answer. Another input can tell them apart."
    } else {
        "This mistake gives your answer."
    };
    let mistakes =
        found.matches.iter().map(|&mistake| verdict::mistake(&problem, mistake, BOARD, is_several));
    Ok(result("bad", headline).children(mistakes).child(truth))
}
