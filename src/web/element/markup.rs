//! The element's DOM, as a function of the player.

use super::controls::{controls, inputs, text_button};
use super::exercises;
use crate::model::words::joined;
use crate::player::action::Command;
use crate::player::settings::Part;
use crate::player::state::Player;
use crate::player::subject::Subject;
use crate::scene::captions::{self, Figure};
use crate::scene::walkers;
use crate::web::html::{Html, el};

const BOARD_HELP: &str = "Arrow keys move over the squares and read them. Enter chooses a square. Space plays or pauses. Page Up and Page Down change the step.";

/// `spoken` is what a screen reader should have heard last.
pub(super) fn frame(player: &Player, spoken: &str) -> Html {
    let settings = &player.settings;
    let hidden = joined(&mut settings.hidden.iter().map(|part| part.name().to_owned()), " ");
    el("div.frame")
        .attr("part", "frame")
        .attr("lang", "en")
        .attr("data-hide", &hidden)
        .attr("data-view", settings.view.name())
        .attr_if(player.error.is_some(), "data-error", "")
        .child(readout(player))
        .child(el("div.main").child(stage(player)).children(panel(player)))
        .child(el("p.narration").attr("part", "narration").text(&captions::narration(player)))
        .child(exercise(player))
        .child(controls(player).hidden_if(settings.hides(Part::Controls)))
        .child(inputs(player).hidden_if(settings.hides(Part::Inputs)))
        .child(el("p.unseen").attr("role", "status").text(spoken))
}

fn panel(player: &Player) -> Option<Html> {
    player.subject.tracer().map(|tracer| super::code::panel(player, tracer))
}

fn exercise(player: &Player) -> Html {
    match &player.subject {
        Subject::Mistake(comparison) => exercises::mistake(player, comparison),
        Subject::Quiz(quiz) => exercises::predict(player, quiz),
        _ => el("div").hidden_if(true),
    }
}

fn readout(player: &Player) -> Html {
    let figure = |tag, part, figure: Figure| {
        el(tag)
            .child(el("span").text(&figure.label))
            .child(el("b").attr("part", part).text(&figure.value))
    };
    el("div.readout")
        .attr("part", "readout")
        .child(figure("p.current", "probability", captions::current(player)))
        .children(captions::answer(player).map(|answer| figure("p.answer", "answer", answer)))
        .children(
            walkers::estimate(player)
                .map(|estimate| figure("p.answer estimate", "estimate", estimate)),
        )
}

fn stage(player: &Player) -> Html {
    let (problem, board) = (player.problem(), player.problem().board());
    let label = format!("{} by {} board, start {}", board.rows(), board.columns(), problem.start());
    let message = player.error.as_ref().map_or("", |error| error.message());
    el("div.stage")
        .attr("part", "stage")
        .child(
            el("div.board")
                .attr("data-board", "")
                .attr("tabindex", "0")
                .attr("role", "application")
                .attr("aria-label", &label)
                .attr("aria-describedby", "help")
                .child(el("canvas").attr("part", "board").attr("aria-hidden", "true")),
        )
        .child(el("p.legend").attr("part", "legend").text(&captions::legend(player)))
        .child(el("p").attr("id", "help").hidden_if(true).text(BOARD_HELP))
        .child(
            el("div.error")
                .hidden_if(player.error.is_none())
                .child(
                    el("p")
                        .attr("part", "error")
                        .attr("id", "error")
                        .attr("role", "alert")
                        .text(message),
                )
                .child(text_button(
                    Command::Dismiss,
                    &format!(
                        "Go on with {}×{}, k = {}",
                        board.rows(),
                        board.columns(),
                        problem.k()
                    ),
                )),
        )
}
