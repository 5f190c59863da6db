//! What the two answer-checking panels share: naming a mistake, and showing it on a board.

use wasm_bindgen::prelude::*;

use super::by_id;
use crate::lesson::comparison::Comparison;
use crate::lesson::mistake::Mistake;
use crate::model::problem::Problem;
use crate::player::draft::Draft;
use crate::player::settings::{Settings, View};
use crate::web::html::{Html, el};
use crate::web::js::{call, set};

/// A result box. `tone` is its class: `good`, `bad` or `plain`.
pub(super) fn result(tone: &str, headline: &str) -> Html {
    el("div").attr("data-tone", tone).child(el("p").child(el("strong").text(headline)))
}

pub(super) fn paragraph(text: &str) -> Html {
    el("p").text(text)
}

/// The mistake's name, cause and fix, with a button that opens it on the board `board_id`.
pub(super) fn mistake(
    problem: &Problem,
    mistake: Mistake,
    board_id: &str,
    has_button: bool,
) -> Html {
    let advice = mistake.advice();
    let button = el("button")
        .attr("type", "button")
        .attr("data-board-id", board_id)
        .attr("data-open", &query(problem, Some(mistake)))
        .text("Show this one");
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
    Draft::of(&settings).to_query()
}

pub(super) fn open(board_id: &str, query: &str) -> Result<(), JsValue> {
    let board = by_id(board_id)?;
    call(&board, "pause", &[])?;
    set(&board, "query", &query.into());
    board.set_hidden(false);
    Ok(())
}
