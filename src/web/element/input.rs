//! Turns DOM events into actions.

use kurbo::Point;
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::stage::Stage;
use crate::model::board::Square;
use crate::parse::name::named;
use crate::parse::typing::plain;
use crate::player::action::{Action, Command};
use crate::player::state::Player;
use crate::settings::table::Setting;
use crate::web::clipboard::copy;
use crate::web::dom::{target_with, value_of};
use crate::web::js::{call, get};

/// The events that [`Gestures::action`] reads.
pub(super) const EVENTS: [&str; 13] = [
    "click",
    "input",
    "change",
    "keydown",
    "keyup",
    "keypress",
    "focusin",
    "focusout",
    "pointerdown",
    "pointermove",
    "pointerout",
    "pointercancel",
    "paste",
];

/// A touch held this long looks at a square without choosing it.
const HOLD_MS: f64 = 400.0;

#[derive(Default)]
pub(super) struct Gestures {
    touched_at: Option<f64>,
    /// The square last reported, so that resting on one after a click says nothing new.
    pointed: Option<Square>,
    pressed: Option<Square>,
}

impl Gestures {
    pub(super) fn action(
        &mut self,
        event: &Event,
        player: &Player,
        stage: &Stage,
    ) -> Option<Action> {
        let kind = event.type_();
        if kind.starts_with("key") {
            return key_action(event.unchecked_ref(), kind == "keydown", player);
        }
        if target_with(event, "data-board").is_some() {
            return self.board_action(&kind, event, player, stage);
        }
        if kind == "click" {
            if let Some((button, _)) = target_with(event, "data-copy") {
                copy(&button, &player.view.text_to_copy(&player.settings)?);
            }
            return target_with(event, "data-command").map(|(_, command)| press(command));
        }
        if kind == "input" {
            // It would cross the shadow root and reach the host's forms.
            event.stop_propagation();
            if let Some((scrubber, _)) = target_with(event, "data-scrubber") {
                return value_of(&scrubber).parse().ok().map(Action::Seek);
            }
            if let Some((input, _)) = target_with(event, "data-reply") {
                return Some(Action::Reply(value_of(&input)));
            }
        }
        let (control, name) = target_with(event, "data-setting")?;
        match kind.as_str() {
            "paste" => pasted_test_case(event).map(Action::Paste),
            "input" => Some(Action::Type(Setting::named(&name)?, value_of(&control))),
            "change" => Some(Action::Commit(Setting::named(&name)?, value_of(&control))),
            _ => None,
        }
    }

    fn board_action(
        &mut self,
        kind: &str,
        event: &Event,
        player: &Player,
        stage: &Stage,
    ) -> Option<Action> {
        // Read as properties, because web-sys rounds them to whole pixels.
        let coordinate = |name| get(event, name).as_f64().unwrap_or(f64::NAN);
        let square =
            || stage.square_at(player, Point::new(coordinate("clientX"), coordinate("clientY")));
        let is_touch = get(event, "pointerType") == "touch";
        match kind {
            "pointerdown" => {
                self.touched_at = is_touch.then(|| event.time_stamp());
                self.pressed = square();
                is_touch.then_some(Action::Point(self.pressed))
            }
            "pointermove" if !is_touch => {
                let before = std::mem::replace(&mut self.pointed, square());
                (before != self.pointed).then_some(Action::Point(self.pointed))
            }
            "pointerout" if is_touch => None,
            "pointerout" | "pointercancel" => {
                self.pointed = None;
                Some(Action::Point(None))
            }
            "click" => {
                let was_held =
                    self.touched_at.take().is_some_and(|then| event.time_stamp() - then > HOLD_MS);
                // A click's coordinates are rounded, which on a large board is another square.
                self.pressed.take().or_else(square).filter(|_| !was_held).map(Action::Choose)
            }
            "focusin" => {
                let by_keyboard =
                    target_with(event, "data-board")?.0.matches(":focus-visible").ok()?;
                by_keyboard.then_some(Action::MoveCursor((0, 0)))
            }
            "focusout" => Some(Action::DropCursor),
            _ => None,
        }
    }
}

fn press(command: String) -> Action {
    named(&command).map_or(Action::PressInView(command), Action::Press)
}

/// Pasted text with several numbers in it, which no single input could take.
fn pasted_test_case(event: &Event) -> Option<String> {
    let text =
        call(&get(event, "clipboardData"), "getData", &[&"text".into()]).ok()?.as_string()?;
    let folded = plain(&text);
    let numbers =
        folded.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    (numbers > 2).then(|| event.prevent_default()).map(|()| text)
}

/// Keys that mean something here are kept from the host, which might turn its page on them.
fn key_action(event: &KeyboardEvent, is_down: bool, player: &Player) -> Option<Action> {
    let key = event.key();
    if key == "Tab" || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let action = if target_with(event, "data-board").is_some() {
        Some(board_key(&key, player)?)
    } else if let Some((control, name)) =
        target_with(event, "data-setting").filter(|_| key != "Escape")
    {
        let setting = Setting::named(&name).filter(|_| control.tag_name() == "INPUT");
        match key.as_str() {
            "ArrowUp" => setting.map(|setting| Action::Nudge(setting, 1)),
            "ArrowDown" => setting.map(|setting| Action::Nudge(setting, -1)),
            _ => None,
        }
    } else if key == " " && target_with(event, "data-scrubber").is_some() {
        Some(Action::Press(Command::Toggle))
    } else if let Some((_, command)) = target_with(event, "data-reply").filter(|_| key == "Enter") {
        Some(press(command))
    } else if key == "Escape" {
        return None;
    } else {
        None
    };
    event.stop_propagation();
    if action.is_some() {
        event.prevent_default();
    }
    action.filter(|_| is_down)
}

fn board_key(key: &str, player: &Player) -> Option<Action> {
    Some(match key {
        "ArrowUp" => Action::MoveCursor((-1, 0)),
        "ArrowDown" => Action::MoveCursor((1, 0)),
        "ArrowLeft" => Action::MoveCursor((0, -1)),
        "ArrowRight" => Action::MoveCursor((0, 1)),
        "Enter" => Action::ChooseCursor,
        "Escape" if player.inspected.is_some() => Action::DropCursor,
        " " => Action::Press(Command::Toggle),
        "PageDown" | "." => Action::Press(Command::Next),
        "PageUp" | "," => Action::Press(Command::Previous),
        "Home" => Action::Press(Command::Restart),
        "End" => Action::Press(Command::Finish),
        _ => return None,
    })
}
