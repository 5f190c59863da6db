//! Which keys are the element's. The rest go to the host, which may turn its page on them.

use web_sys::{Element, KeyboardEvent};

use crate::player::action::{Action, Command};
use crate::player::state::Player;
use crate::settings::table::Setting;
use crate::web::dom::closest_with;

pub(super) enum KeyUse {
    /// The element handles it.
    Act(Action),
    /// The focused control handles it by itself, as a text input does a letter.
    Control,
    /// Goes to the host page.
    Host,
    /// Goes to the host, and the focused control's own default is prevented.
    HostAlone,
    /// Nothing comes of it, in the control or in the host.
    Dropped,
}

impl KeyUse {
    pub(super) fn is_kept(&self) -> bool {
        matches!(self, Self::Act(_) | Self::Control | Self::Dropped)
    }
}

/// What a key does while `target` has the focus.
pub(super) fn key_use(target: &Element, event: &KeyboardEvent, player: &Player) -> KeyUse {
    // The host is then out of sight, and would turn its pages unseen.
    let is_fullscreen = target.closest(":fullscreen").is_ok_and(|root| root.is_some());
    match offered_use(target, event, player, is_fullscreen) {
        KeyUse::Host if is_fullscreen => KeyUse::Control,
        KeyUse::HostAlone if is_fullscreen => KeyUse::Dropped,
        offered => offered,
    }
}

fn offered_use(
    target: &Element,
    event: &KeyboardEvent,
    player: &Player,
    is_fullscreen: bool,
) -> KeyUse {
    let (key, tag) = (event.key(), target.tag_name());
    let (is_board, is_scrubber) =
        (target.has_attribute("data-board"), target.has_attribute("data-scrubber"));
    let is_text = tag == "INPUT" && !is_scrubber;
    let moves_caret = key.starts_with("Arrow") || key == "Home" || key == "End";
    let is_character = key.chars().count() == 1;
    let control_if = |acts| if acts { KeyUse::Control } else { KeyUse::Host };

    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        // Alt and AltGr type characters on many keyboards.
        let types = is_character && event.alt_key();
        let edits = ["a", "c", "v", "x", "y", "z", "Z", "Backspace", "Delete"].contains(&&*key);
        return control_if(is_text && (types || edits || moves_caret));
    }
    if key == "Enter" && event.shift_key() {
        return KeyUse::Host;
    }
    if key == "PageDown" || key == "PageUp" {
        // A code trace has hundreds of steps, which a presenter should not have to page through.
        let is_wanted =
            is_board || is_scrubber || is_fullscreen || player.view.own_steps().is_none();
        let is_wanted = is_wanted && (is_scrubber || !player.view.stops_each_move());
        return match page_command(key == "PageDown", player).filter(|_| is_wanted) {
            Some(command) => KeyUse::Act(Action::Press(command)),
            None if is_scrubber || tag == "SELECT" => KeyUse::HostAlone,
            None => KeyUse::Host,
        };
    }
    let action = match () {
        () if is_board => board_action(&key, player),
        () if target.class_name() == "frame" => match &*key {
            "ArrowRight" => playback_action(".", player),
            "ArrowLeft" => playback_action(",", player),
            key => playback_action(key, player),
        },
        () if is_text => text_action(target, &key, event.repeat()),
        () => (is_scrubber && key == " ").then_some(Action::Press(Command::Toggle)),
    };
    action.map_or_else(
        || {
            control_if(match tag.as_str() {
                "INPUT" if is_scrubber => moves_caret,
                "INPUT" if target.has_attribute("readonly") => key == "Enter",
                "INPUT" => is_character || moves_caret || TYPING_KEYS.contains(&&*key),
                "SELECT" => is_character || moves_caret || key == "Enter",
                "BUTTON" => key == " " || key == "Enter",
                "PRE" => ["ArrowUp", "ArrowDown", "Home", "End"].contains(&&*key),
                _ => false,
            })
        },
        KeyUse::Act,
    )
}

const TYPING_KEYS: [&str; 6] = ["Backspace", "Delete", "Enter", "Dead", "Process", "Unidentified"];

/// A presenter's clicker sends these. They step while there is a step, and then turn the slide.
fn page_command(is_forward: bool, player: &Player) -> Option<Command> {
    let (position, (first, last)) = (player.position(), player.span());
    match is_forward {
        true => (position < last).then_some(Command::Next),
        false => (position > first).then_some(Command::Previous),
    }
}

fn text_action(input: &Element, key: &str, is_repeat: bool) -> Option<Action> {
    let setting = || Setting::named(&closest_with(input, "data-setting")?.1);
    match key {
        "ArrowUp" => Some(Action::Nudge(setting()?, 1)),
        "ArrowDown" => Some(Action::Nudge(setting()?, -1)),
        // A held key would skip the feedback.
        "Enter" if !is_repeat => Some(Action::of_button(closest_with(input, "data-reply")?.1)),
        _ => None,
    }
}

fn board_action(key: &str, player: &Player) -> Option<Action> {
    Some(match key {
        "ArrowUp" => Action::MoveCursor((-1, 0)),
        "ArrowDown" => Action::MoveCursor((1, 0)),
        "ArrowLeft" => Action::MoveCursor((0, -1)),
        "ArrowRight" => Action::MoveCursor((0, 1)),
        "Enter" => Action::ChooseCursor,
        "Escape" if player.pointer.inspected.is_some() => Action::DropCursor,
        " " if player.view.stops_each_move() && player.pointer.cursor.is_some() => {
            Action::ChooseCursor
        }
        _ => return playback_action(key, player),
    })
}

/// A quiz has none, since a stray key would skip its questions.
fn playback_action(key: &str, player: &Player) -> Option<Action> {
    let command = match key {
        " " => Command::Toggle,
        "." => Command::Next,
        "," => Command::Previous,
        "Home" => Command::Restart,
        "End" => Command::Finish,
        _ => return None,
    };
    (!player.view.stops_each_move()).then_some(Action::Press(command))
}
