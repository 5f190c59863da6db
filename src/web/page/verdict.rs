//! What the lesson's panels share: a result box, and showing a problem or a mistake on a board.

use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::{by_id, events};
use crate::lesson::comparison::Comparison;
use crate::lesson::mistake::Mistake;
use crate::model::problem::Problem;
use crate::player::settings::{Settings, View};
use crate::web::dom::{document, target_with};
use crate::web::html::{Html, el};
use crate::web::js::{call, set};

/// A result box. `tone` is `good`, `bad` or `plain`.
pub(super) fn result(tone: &str, headline: &str) -> Html {
    el("div").attr("data-tone", tone).child(el("p").child(el("strong").text(headline)))
}

pub(super) fn paragraph(text: &str) -> Html {
    el("p").text(text)
}

/// Where to look, when a solution is wrong on this input and no known mistake fits.
pub(super) fn hint(problem: &Problem) -> &'static str {
    match problem.k() {
        0 => {
            "No move is made here, so look at the set-up and the final sum. Are the grid's rows one shared array?"
        }
        1 => {
            "One move's answer is the jumps that stay, over 8. Check that the list has 8 different jumps, and that rows and columns from 0 to n - 1 count as on the board."
        }
        _ => {
            "The board below has the right value on every square. Print your grid after each move, and find the first that differs."
        }
    }
}

/// A button that opens `query` on the board `board_id`.
pub(super) fn opener(board_id: &str, query: &str) -> Html {
    el("button").attr("type", "button").attr("data-board-id", board_id).attr("data-open", query)
}

pub(super) fn connect() {
    events::on(&document(), &["click"], |event| {
        let Some((button, query)) = target_with(&event, "data-open") else { return };
        if let Ok(board) = open(&button.get_attribute("data-board-id").unwrap_or_default(), &query)
        {
            let nearest = Object::new();
            set(&nearest, "block", &"nearest".into());
            call(&board, "scrollIntoView", &[&nearest]).ok();
        }
    });
}

/// The mistake's name, cause and fix, with a button that opens it on the board `board_id`.
pub(super) fn mistake(
    problem: &Problem,
    mistake: Mistake,
    board_id: &str,
    has_button: bool,
) -> Html {
    let advice = mistake.advice();
    let button = opener(board_id, &query(problem, Some(mistake))).text("Show this one");
    el("p")
        .attr("data-mistake", mistake.id())
        .child(el("strong").text(advice.title))
        .child(el("span").text(&format!(". {} {} ", advice.cause, advice.fix)))
        .child(button.hidden_if(!has_button))
}

/// The mistake at the move where it parts from the truth, or else the truth after the last move.
pub(super) fn query(problem: &Problem, mistake: Option<Mistake>) -> String {
    let mut settings =
        Settings { problem: problem.clone(), step: problem.k(), ..Settings::default() };
    if let Some(mistake) = mistake {
        (settings.view, settings.mistake) = (View::Mistake, mistake);
        settings.step = Comparison::new(problem, mistake).parting().unwrap_or(settings.step);
    }
    settings.to_query()
}

pub(super) fn open(board_id: &str, query: &str) -> Result<HtmlElement, JsValue> {
    let board = by_id(board_id)?;
    call(&board, "pause", &[])?;
    set(&board, "query", &query.into());
    board.set_hidden(false);
    Ok(board)
}
