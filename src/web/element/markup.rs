//! The element's DOM, as a function of the player.

use super::controls::{camera_button, controls, inputs};
use super::fullscreen::Fullscreen;
use crate::draw::shape::text_width;
use crate::markup::buttons::{icon_button, text_button};
use crate::markup::html::{Html, el};
use crate::model::choice::Choice;
use crate::player::action::Command;
use crate::player::state::Player;
use crate::settings::table::{Part, Setting};
use crate::text::catalogue::current_language;
use crate::text::message::say;
use crate::views::context::Readout;
use crate::views::view::Panels;

/// `spoken` is the text of the live region, which screen readers announce when it changes.
pub(super) fn frame(player: &Player, spoken: &str, fullscreen: Fullscreen) -> Html {
    let settings = &player.settings;
    let hidden = settings.hidden.iter().map(|part| part.name()).collect::<Vec<_>>().join(" ");
    let Panels { beside, below, button } = player.view.panels(&player.context());
    let is_still = player.view.own_steps().is_some_and(|steps| steps.last == 0);
    let is_typed = player.has_refused_edit()
        || matches!(
            player.editing.edited,
            Some(Setting::N | Setting::Board | Setting::K | Setting::Row | Setting::Column)
        );
    // Also while `captions` are away with the author's problem, or a click would move the board.
    let is_captioned = settings.caption.is_some()
        || [Setting::Caption, Setting::Captions]
            .iter()
            .any(|&name| player.authored().get(name).is_some());
    let captions = settings.captions.0.iter().chain(&settings.caption);
    let longest = captions.max_by_key(|caption| text_width(caption) as usize);
    let narration = el("p.narration")
        .attr("part", "narration")
        .attr("data-longest", longest.map_or("", String::as_str))
        .attr_if(player.editing.notice.is_some(), "data-notice", "")
        .hidden_if(settings.hides(Part::Narration) && player.editing.notice.is_none())
        .text(&player.narration());
    el("div.frame")
        .attr("part", "frame")
        .attr("lang", &current_language())
        .attr("data-hide", &hidden)
        .attr("data-view", settings.view.name())
        .attr_if(player.error.is_some(), "data-error", "")
        .attr_if(is_typed, "data-typed", "")
        .attr_if(settings.lock, "data-lock", "")
        .attr_if(settings.ask, "data-ask", "")
        .attr_if(is_captioned, "data-captioned", "")
        // So that a click between the controls does not hand the keys to the unseen host.
        .attr_if(fullscreen == Fullscreen::On, "tabindex", "-1")
        .child(readout(player).hidden_if(settings.hides(Part::Figures)))
        .child(el("div.main").child(stage(player, fullscreen)).children(beside))
        .child(narration)
        .child(error(player))
        .child(if settings.ask { player.question_panel() } else { el("div").hidden_if(true) })
        .child(below.unwrap_or_else(|| el("div").hidden_if(true)))
        .child(controls(player, button).hidden_if(settings.hides(Part::Controls) || is_still))
        .child(inputs(player).hidden_if(settings.hides(Part::Inputs)))
        .child(el("p.unseen").attr("role", "status").text(spoken))
}

fn readout(player: &Player) -> Html {
    let kinds =
        [("p.current", "probability"), ("p.answer", "answer"), ("p.answer estimate", "estimate")];
    let shown = player.readouts().into_iter().zip(kinds).filter_map(|(readout, (tag, part))| {
        let Readout { label, value } = readout?;
        let length = format!("--length:{}", value.chars().count());
        let figure = el("b").attr("part", part).attr("style", &length).text(&value);
        Some(el(tag).child(el("span").text(&label)).child(figure))
    });
    el("div.readout").attr("part", "readout").children(shown)
}

fn stage(player: &Player, fullscreen: Fullscreen) -> Html {
    let problem = player.problem();
    let (rows, columns) = (problem.board().rows(), problem.board().columns());
    let label = say!(frame.board, rows, columns, start = problem.start_name());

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
        .child(
            el("div.foot")
                .child(legend(player).hidden_if(player.settings.hides(Part::Legend)))
                .child(reset_button(player))
                .child(camera_button(player))
                .child(fullscreen.button(&player.settings)),
        )
        .child(el("p").attr("id", "help").hidden_if(true).text(&say!(frame.keys)))
}

fn reset_button(player: &Player) -> Html {
    let icon = "M9 6L5 10l4 4M5 10h9a4 4 0 0 1 0 8h-3";
    icon_button(Command::Reset.name(), "reset", &say!(frame.reset), icon, false)
        .hidden_if(!player.offers_reset())
}

fn legend(player: &Player) -> Html {
    let key = player.key().into_iter().map(|(swatch, text)| {
        el("span.key").child(el("i").attr("class", swatch.name())).child(el("span").text(&text))
    });
    // The style sheet shows the one that suits the reader's pointer.
    let invitations = player.invites_pointing().then(|| {
        [
            ("span.invite", say!(inspection.invite)),
            ("span.invite touch", say!(inspection.invite_touch)),
        ]
    });
    let invitations = invitations.into_iter().flatten().map(|(tag, text)| el(tag).text(&text));
    el("p.legend")
        .attr("part", "legend")
        .child(el("span").text(&player.legend()))
        .children(key)
        .children(invitations)
}

/// The message, and the way back to the problem that is on show behind it.
fn error(player: &Player) -> Html {
    let (problem, board) = (player.problem(), player.problem().board());
    let message = player.error.as_ref().map(ToString::to_string).unwrap_or_default();
    let go_on = say!(frame.go_on, rows = board.rows(), columns = board.columns(), k = problem.k());
    el("div.error")
        .hidden_if(player.error.is_none())
        .child(
            el("p").attr("part", "error").attr("id", "error").attr("role", "alert").text(&message),
        )
        .child(text_button(Command::Dismiss.name(), &go_on))
}
