//! Links that open a problem on the main board without reloading the page, and the hint before them.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, MouseEvent};

use crate::lesson::board::{Preset, click_hint};
use crate::web::common::board::Boards;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::events;
use crate::web::dom::{document, target_with};
use crate::web::page::address::Address;

pub(super) fn connect(boards: &Boards, address: &Rc<Address>) -> Result<(), JsValue> {
    let (hint, board): (Element, _) = (by_id("click-hint")?, boards.main.clone());
    let usual_hint = hint.text_content().unwrap_or_default();
    boards.main.watch(move || {
        set_text(&hint, board.read(click_hint).flatten().as_ref().unwrap_or(&usual_hint));
    });
    let (boards, address) = (boards.clone(), Rc::clone(address));
    events::on(&document(), &["click"], move |event: MouseEvent| {
        let Some((_, href)) = target_with(&event, "href") else { return };
        let wants_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if !href.starts_with('?') || wants_new_tab {
            return;
        }
        event.prevent_default();
        // The first click started playback, so a second would add another history entry.
        if !events::is_repeat(&event) {
            address.jump(|| open(&boards, &href));
        }
    });
    Ok(())
}

fn open(boards: &Boards, query: &str) {
    let Preset { settings, plays } = Preset::new(query, &boards.main.raw_settings());
    boards.pause();
    boards.main.open(settings);
    if plays {
        boards.main.play_unless_motion_is_reduced();
    }
    boards.main.reveal();
}
