//! Buttons, the scrubber and the inputs. Each names its action in a `data-` attribute.

use crate::model::words::{grouped, trimmed};
use crate::player::action::Command;
use crate::player::settings::{Key, Scale};
use crate::player::state::Player;
use crate::player::value::Value;
use crate::web::html::{Html, el, option};

const SPEEDS: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 30.0, 60.0];

fn button(command: Command) -> Html {
    el("button").attr("type", "button").attr("data-command", command.name())
}

pub(super) fn text_button(command: Command, label: &str) -> Html {
    button(command).attr("part", "button").text(label)
}

/// `is_idle` only dims it: a disabled button would drop the keyboard's focus.
fn icon_button(command: Command, part: &str, label: &str, outline: &str, is_idle: bool) -> Html {
    let icon = el("svg").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
    button(command)
        .attr("class", part)
        .attr("part", &format!("button {part}"))
        .attr("aria-label", label)
        .attr("title", label)
        .attr_if(is_idle, "data-idle", "")
        .child(icon.child(el("path").attr("d", outline)))
}

pub(super) fn controls(player: &Player) -> Html {
    let tracer = player.subject.tracer();
    let (step, end) = (player.settings.position(), player.last_position());
    let last = tracer.map_or(end, |tracer| tracer.last_scrubbed());
    let (play_label, play_icon) = if player.is_playing() {
        ("Pause", "M8 6v12h2V6zM14 6v12h2V6z")
    } else {
        ("Play", "M9 6v12l9-6z")
    };
    let place =
        format!("{} / {}{}", grouped(step), grouped(last), if end > last { "+" } else { "" });
    let scrubber = el("input")
        .attr("type", "range")
        .attr("part", "scrubber")
        .attr("data-scrubber", "")
        .attr("aria-label", if tracer.is_some() { "Step of the code" } else { "Move" })
        .attr("aria-valuetext", &place.replace('/', "of"))
        .attr("style", &format!("--filled:{}%", step.min(last) * 100 / last.max(1)))
        .attr("min", "0")
        .attr("max", &last.to_string())
        .attr("value", &step.min(last).to_string());
    let buttons = el("div.buttons")
        .child(icon_button(
            Command::Restart,
            "restart",
            "Restart",
            "M6.6 15a6 6 0 1 0 1-7L5.5 10M5 5.5V10h4.5",
            step == 0,
        ))
        .child(icon_button(Command::Previous, "previous", "Step back", "M14 6l-6 6 6 6", step == 0))
        .child(icon_button(Command::Toggle, "play", play_label, play_icon, last == 0))
        .child(icon_button(Command::Next, "next", "Step forward", "M10 6l6 6-6 6", step == end))
        .children(tracer.map(|_| {
            icon_button(
                Command::Over,
                "over",
                "Step over",
                "M4 14a8 8 0 0 1 15-3M20 6l-1 5-5-1M12 17v.1",
                step == end,
            )
        }));
    // The width is fixed, so that the scrubber does not change length under a dragging finger.
    let width = format!("min-width:{}ch", 2 * grouped(last).len() + 2);
    el("div.controls")
        .attr("part", "controls")
        .child(buttons)
        .child(
            el("div.scrub")
                .child(scrubber)
                .child(el("span").attr("part", "position").attr("style", &width).text(&place)),
        )
        .child(speeds(player.settings.speed))
}

fn speeds(current: f64) -> Html {
    let custom = Some(current).filter(|speed| !SPEEDS.contains(speed));
    let choice = |speed| option(&trimmed(speed, 6), &(trimmed(speed, 2) + "×"));
    el("select.speed")
        .attr("part", "speed")
        .attr("aria-label", "Speed")
        .attr("data-setting", Key::Speed.name())
        .attr("value", &trimmed(current, 6))
        .children(SPEEDS.into_iter().chain(custom).map(choice))
}

pub(super) fn inputs(player: &Player) -> Html {
    let is_oblong =
        player.draft().get(Key::Board).is_some() || player.settings.value(Key::N) == Value::Absent;
    let scales = el("select")
        .attr("data-setting", Key::Scale.name())
        .attr("value", player.settings.scale.name())
        .children(Scale::NAMES.iter().map(|name| option(name, name)));
    el("div.inputs")
        .attr("part", "inputs")
        .child(if is_oblong {
            field(player, Key::Board, "board")
        } else {
            field(player, Key::N, "size n")
        })
        .child(field(player, Key::K, "moves k"))
        .child(field(player, Key::Row, "row"))
        .child(field(player, Key::Column, "column"))
        .child(el("label.scale").child(el("span").text("scale")).child(scales))
}

/// A text input: a number input would hide a bad value, and the message must quote it.
fn field(player: &Player, key: Key, label: &str) -> Html {
    let written = player.draft().get(key).map(str::to_owned);
    let text = written.or_else(|| player.settings.value(key).to_text()).unwrap_or_default();
    let is_at_fault = player.error.as_ref().is_some_and(|error| error.field() == key.name());
    let input = el("input")
        .attr("name", key.name())
        .attr("data-setting", key.name())
        .attr_if(key != Key::Board, "inputmode", "numeric")
        .attr("autocomplete", "off")
        .attr_if(is_at_fault, "aria-invalid", "true")
        .attr_if(is_at_fault, "aria-describedby", "error")
        .attr("value", &text);
    el("label").child(el("span").text(label)).child(input)
}
