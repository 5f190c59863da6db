//! Buttons, the scrubber and the inputs. Each names its action in a `data-` attribute.

use crate::draw::levels::Scale;
use crate::markup::buttons::icon_button;
use crate::markup::html::{Html, el, option};
use crate::model::choice::Choice;
use crate::player::action::Command;
use crate::player::state::Player;
use crate::settings::table::{Part, Setting};
use crate::settings::value::Value;
use crate::text::message::say;
use crate::text::numbers::{grouped, trimmed};

const SPEEDS: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 30.0, 60.0];

/// The row of playback controls. `own_button` is an extra one that the view wants among them.
pub(super) fn controls(player: &Player, own_button: Option<Html>) -> Html {
    let own_steps = player.view.own_steps();
    let (step, (first, end)) = (player.position(), player.reach());
    let last = own_steps.map_or(end, |steps| steps.last_scrubbed);
    let (play_label, play_icon) = if player.is_playing() {
        (say!(control.pause), "M8 6v12h2V6zM14 6v12h2V6z")
    } else {
        (say!(control.play), "M9 6v12l9-6z")
    };
    let has_more = end > last;
    // While the scrubber is held between two moves, the counter agrees with the headline.
    let shown = player.held_at().map_or(step, |_| player.moment().step());
    let place =
        format!("{} / {}{}", grouped(shown), grouped(last), if has_more { "+" } else { "" });
    let label = own_steps.map_or_else(|| say!(control.scrub_moves), |_| say!(control.scrub_trace));
    let thumb = player.held_at().unwrap_or(step.max(first).min(last) as f64);
    let scrubber = el("input")
        .attr("type", "range")
        .attr("part", "scrubber")
        .attr("data-scrubber", "")
        .attr("aria-label", &label)
        .attr("aria-valuetext", &say!(control.position, step, last, has_more))
        .attr(
            "style",
            &format!(
                "--filled:{}%",
                trimmed((thumb - first as f64) * 100.0 / (last - first).max(1) as f64, 1)
            ),
        )
        .attr("min", &first.to_string())
        .attr("max", &last.to_string())
        // Fractions only during a drag, so that keys and screen readers go a whole move at a time.
        .attr("step", if player.held_at().is_some() { "any" } else { "1" })
        .attr("value", &trimmed(thumb, 4));
    let button = |command: Command, part, label: String, icon, is_idle| {
        icon_button(command.name(), part, &label, icon, is_idle)
    };
    let restart_icon = "M6.6 15a6 6 0 1 0 1-7L5.5 10M5 5.5V10h4.5";
    let buttons = el("div.buttons")
        .attr_if(own_button.is_some(), "data-crowded", "")
        .child(button(
            Command::Restart,
            "restart",
            say!(control.restart),
            restart_icon,
            step <= first,
        ))
        .child(button(
            Command::Previous,
            "previous",
            say!(control.previous),
            "M14 6l-6 6 6 6",
            step <= first,
        ))
        .child(button(Command::Toggle, "play", play_label, play_icon, last == first))
        .child(button(Command::Next, "next", say!(control.next), "M10 6l6 6-6 6", step >= end))
        .children(own_button);
    // The width is fixed, so that the scrubber does not change length under a dragging finger.
    let width = format!("min-width:{}ch", 2 * grouped(last).len() + 2);
    el("div.controls")
        .attr("part", "controls")
        .attr_if(player.is_asking() && first == last, "data-waiting", "")
        .child(buttons)
        .child(
            el("div.scrub")
                .child(scrubber)
                .child(el("span").attr("part", "position").attr("style", &width).text(&place)),
        )
        .child(speeds(player.settings.speed).hidden_if(player.settings.hides(Part::Speed)))
}

/// The button that turns the camera, in the views whose picture is tilted unless told otherwise.
pub(super) fn camera_button(player: &Player) -> Html {
    let (label, icon) = match player.is_tilted() {
        true => (say!(control.from_above), "M5 5h14v14H5zM12 5v14M5 12h14"),
        false => (say!(control.from_the_side), "M7 7h10l4 10H3zM12 7v10M5.2 11.5h13.6"),
    };
    icon_button(Command::Camera.name(), "camera", &label, icon, false).hidden_if(
        !player.view.is_tilted()
            || player.problem().board().is_line()
            || player.settings.hides(Part::Controls),
    )
}

fn speeds(current: f64) -> Html {
    let custom = Some(current).filter(|speed| !SPEEDS.contains(speed));
    let choice = |speed| option(&trimmed(speed, 6), &(trimmed(speed, 2) + "×"));
    el("select.speed")
        .attr("part", "speed")
        .attr("aria-label", &say!(control.speed))
        .attr("data-setting", Setting::Speed.name())
        .attr("value", &trimmed(current, 6))
        .children(SPEEDS.into_iter().chain(custom).map(choice))
}

pub(super) fn inputs(player: &Player) -> Html {
    let is_oblong = player.raw().get(Setting::Board).is_some()
        || player.settings.value(Setting::N) == Value::Absent;
    let scales = el("select")
        .attr("data-setting", Setting::Scale.name())
        .attr("value", player.settings.scale.name())
        .children(
            Scale::NAMES.iter().map(|name| option(name, &say!(control.scale_name, scale = name))),
        );
    el("div.inputs")
        .attr("part", "inputs")
        .child(if is_oblong {
            field(player, Setting::Board, &say!(control.board))
        } else {
            field(player, Setting::N, &say!(control.n))
        })
        .child(field(player, Setting::K, &say!(control.k)))
        .child(field(player, Setting::Row, &say!(control.row)))
        .child(field(player, Setting::Column, &say!(control.column)))
        .child(
            el("label.scale")
                .attr("part", "scale")
                .hidden_if(player.settings.hides(Part::Scale))
                .child(el("span").text(&say!(control.scale)))
                .child(scales),
        )
}

/// A text input: a number input would hide a bad value, and the message must quote it.
fn field(player: &Player, setting: Setting, label: &str) -> Html {
    let raw = player.raw().get(setting).map(str::to_owned);
    let text = raw.or_else(|| player.settings.value(setting).to_text()).unwrap_or_default();
    let is_at_fault = player.error.as_ref().is_some_and(|error| error.field() == setting.name());
    let input = el("input")
        .attr("name", setting.name())
        .attr("data-setting", setting.name())
        .attr_if(setting != Setting::Board, "inputmode", "numeric")
        .attr("autocomplete", "off")
        .attr_if(player.settings.lock, "readonly", "")
        .attr_if(is_at_fault, "aria-invalid", "true")
        .attr_if(is_at_fault, "aria-describedby", "error")
        .attr("value", &text);
    el("label")
        .attr_if(setting == Setting::K, "class", "k")
        .child(el("span").text(label))
        .child(input)
}
