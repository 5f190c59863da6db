//! Turns DOM events into actions.

use std::cell::Cell;

use kurbo::Point;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Element, Event, HtmlInputElement, KeyboardEvent, UiEvent};

use super::fullscreen;
use super::keys::{KeyUse, key_use};
use super::stage::Stage;
use crate::views::view::Spot;

use crate::parse::number::is_one_number;
use crate::parse::test_case::parse;
use crate::parse::typing::plain;
use crate::player::action::Action;
use crate::player::state::Player;
use crate::settings::table::Setting;

use crate::web::dom::{target_with, value_of};

#[wasm_bindgen]
extern "C" {
    /// A mouse or pointer event. web-sys rounds the coordinates to whole pixels, and a large
    /// board's squares can be smaller than that.
    type PointerPosition;
    #[wasm_bindgen(method, getter = clientX)]
    fn x(this: &PointerPosition) -> Option<f64>;
    #[wasm_bindgen(method, getter = clientY)]
    fn y(this: &PointerPosition) -> Option<f64>;
    #[wasm_bindgen(method, getter = pointerType)]
    fn pointer_type(this: &PointerPosition) -> Option<String>;
}

/// The events that [`Gestures::read`] reads.
pub(super) const EVENTS: [&str; 15] = [
    "click",
    "contextmenu",
    "input",
    "change",
    "keydown",
    "keyup",
    "keypress",
    "focusin",
    "focusout",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointerout",
    "pointercancel",
    "paste",
];

/// A touch held this long inspects a square, and does not count as a click on it.
const HOLD_MS: f64 = 400.0;

/// Longer than any system's double-click interval.
const DOUBLE_CLICK_MS: f64 = 2000.0;

pub(super) enum Gesture {
    Act(Action),
    /// A copy button, and its text.
    Copy(Element, String),
    ToggleFullscreen,
}

#[derive(Default)]
pub(super) struct Gestures {
    touched_at: Cell<Option<f64>>,
    /// The square under the pointer. Only a move to another square is reported.
    pointed: Cell<Option<Spot>>,
    pressed: Cell<Option<Spot>>,
    /// The last click's time, its target, and the target's text at that time.
    clicked: Cell<Option<(f64, Element, Option<String>)>>,
    /// The codes of the keys that are down, and were kept from the host.
    kept_keys: Cell<Vec<String>>,
}

impl Gestures {
    pub(super) fn read(&self, event: &Event, player: &Player, stage: &Stage) -> Option<Gesture> {
        let kind = event.type_();
        if kind == "click" && self.is_stray_click(event) {
            return None;
        }
        if kind == "click"
            && let Some((button, _)) = target_with(event, "data-copy")
        {
            return Some(Gesture::Copy(button, player.view.text_to_copy(&player.settings)?));
        }
        let is_fullscreen = |(_, command)| command == fullscreen::COMMAND;
        if kind == "click" && target_with(event, "data-command").is_some_and(is_fullscreen) {
            // A double click would leave again at once.
            return (event.unchecked_ref::<UiEvent>().detail() < 2)
                .then_some(Gesture::ToggleFullscreen);
        }
        self.action(&kind, event, player, stage).map(Gesture::Act)
    }

    /// Whether this is the second click of a double click whose first click changed the control under
    /// the pointer. The reader did not mean to press the new control.
    fn is_stray_click(&self, event: &Event) -> bool {
        let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else {
            return false;
        };
        let control = target.closest("button").ok().flatten().unwrap_or(target);
        let (time, label) = (event.time_stamp(), control.text_content());
        let earlier = self.clicked.take();
        let is_same = earlier.as_ref().is_some_and(|(then, first, said)| {
            time - then < DOUBLE_CLICK_MS && *first == control && *said == label
        });
        let is_stray = event.unchecked_ref::<UiEvent>().detail() == 2 && !is_same;
        self.clicked.set(Some((time, control, label)));
        is_stray
    }

    fn key_action(&self, kind: &str, event: &KeyboardEvent, player: &Player) -> Option<Action> {
        let (mut kept, code) = (self.kept_keys.take(), event.code());
        let key_use = match kind {
            "keydown" => key_use(event.target()?.unchecked_ref(), event, player),
            _ if kept.contains(&code) => KeyUse::Control,
            _ => KeyUse::Host,
        };
        kept.retain(|held| *held != code);
        if key_use.is_kept() {
            event.stop_propagation();
            kept.extend((kind != "keyup").then_some(code));
        }
        self.kept_keys.set(kept);
        if matches!(key_use, KeyUse::Act(_) | KeyUse::HostAlone | KeyUse::Dropped) {
            event.prevent_default();
        }
        if let KeyUse::Act(action) = key_use { Some(action) } else { None }
    }

    fn action(&self, kind: &str, event: &Event, player: &Player, stage: &Stage) -> Option<Action> {
        if kind.starts_with("key") {
            return self.key_action(kind, event.unchecked_ref(), player);
        }
        if target_with(event, "data-board").is_some() {
            return self.board_action(kind, event, player, stage);
        }
        if kind == "click" {
            return target_with(event, "data-command")
                .map(|(_, command)| Action::of_button(command));
        }
        if kind == "input" {
            // It would cross the shadow root and reach the host's forms.
            event.stop_propagation();
        }
        if let Some((scrubber, _)) = target_with(event, "data-scrubber") {
            return scrubber_action(kind, &scrubber, player);
        }
        if let Some((input, _)) = target_with(event, "data-reply").filter(|_| kind == "input") {
            return Some(Action::ViewInput(value_of(&input)));
        }
        let (control, name) = target_with(event, "data-setting")?;
        match kind {
            "paste" => pasted_test_case(event).map(Action::Paste),
            "input" => Some(Action::Type(Setting::named(&name)?, value_of(&control))),
            "change" => Some(Action::Commit(Setting::named(&name)?, value_of(&control))),
            // Text that ends as it began fires no `change`.
            "focusout" if player.editing.is_typing => {
                Some(Action::Commit(Setting::named(&name)?, value_of(&control)))
            }
            _ => None,
        }
    }

    fn board_action(
        &self,
        kind: &str,
        event: &Event,
        player: &Player,
        stage: &Stage,
    ) -> Option<Action> {
        let pointer: &PointerPosition = event.unchecked_ref();
        let square = || stage.spot_at(player, Point::new(pointer.x()?, pointer.y()?));
        let is_touch = pointer.pointer_type().is_some_and(|kind| kind == "touch");
        match kind {
            "pointerdown" => {
                self.touched_at.set(is_touch.then(|| event.time_stamp()));
                self.pressed.set(square());
                is_touch.then_some(Action::Point(self.pressed.get()))
            }
            "pointermove" if !is_touch => {
                let square = square();
                (self.pointed.replace(square) != square).then_some(Action::Point(square))
            }
            "pointerout" if is_touch => None,
            // A menu would cover the sum that a held touch shows.
            "contextmenu" if self.touched_at.get().is_some() => {
                event.prevent_default();
                None
            }
            "pointerout" | "pointercancel" => {
                self.pointed.set(None);
                Some(Action::Point(None))
            }
            "click" => {
                let was_held =
                    self.touched_at.take().is_some_and(|then| event.time_stamp() - then > HOLD_MS);
                // A click's coordinates are rounded, which on a large board is another square.
                let spot = self.pressed.take().or_else(square)?;
                (!was_held && spot.level.is_none()).then_some(Action::Choose(spot.square))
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

fn scrubber_action(kind: &str, scrubber: &Element, player: &Player) -> Option<Action> {
    /// With fewer pixels to a move than this, there is no room to stop between two.
    const MIN_MOVE_WIDTH: f64 = 10.0;
    /// Within this many pixels of a whole move, the scrubber snaps to it.
    const SNAP_DISTANCE: f64 = 3.0;
    let move_width = f64::from(scrubber.client_width()) / player.last_position().max(1) as f64;
    let is_held = player.held_at().is_some();
    match kind {
        "pointerdown" => (move_width >= MIN_MOVE_WIDTH).then_some(Action::Grab),
        "input" => {
            let position = scrubber.unchecked_ref::<HtmlInputElement>().value_as_number();
            let is_whole = (position - position.round()).abs() * move_width < SNAP_DISTANCE;
            Some(match is_held {
                true => Action::Drag(if is_whole { position.round() } else { position }),
                false => Action::Seek(position.round() as usize),
            })
        }
        "pointerup" | "pointercancel" | "change" | "focusout" => is_held.then_some(Action::Release),
        _ => None,
    }
}

/// Pasted text with several numbers in it, which no single input could take.
fn pasted_test_case(event: &Event) -> Option<String> {
    let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
    let folded = plain(&text);
    let numbers =
        folded.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let is_test_case = numbers > 2 && (!is_one_number(&text) || parse(&text).is_ok());
    is_test_case.then(|| event.prevent_default()).map(|()| text)
}
