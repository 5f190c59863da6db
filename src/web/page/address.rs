//! Keeps the page's address and its main board in step.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::board::MainBoard;
use super::events;
use crate::model::choice::Choice;
use crate::settings::table::Setting;
use crate::settings::written::Written;
use crate::web::dom::{document, window};
use crate::web::js::get;

/// Safari throws past 100 updates in 30 seconds.
const UPDATE_EVERY_MS: i32 = 350;

pub(super) fn follow(board: &MainBoard) {
    let search = window().location().search().unwrap_or_default();
    let hash = window().location().hash().unwrap_or_default();
    if Written::from_query(&search) == Written::default() {
        board.play_unless_motion_is_reduced();
    } else {
        board.open(Written::from_query(&(search + &hash)));
    }
    show_theme(board);

    let (followed, is_due) = (board.clone(), Rc::new(Cell::new(false)));
    board.on_change(move || {
        show_theme(&followed);
        if !is_due.replace(true) {
            let (board, is_due) = (followed.clone(), Rc::clone(&is_due));
            events::after(UPDATE_EVERY_MS, move || {
                is_due.set(false);
                record(&board);
            });
        }
    });
    // Going back over a section link restores an older query along with the place.
    let followed = board.clone();
    events::on(&window(), &["popstate"], move |_| record(&followed));
}

fn record(board: &MainBoard) {
    let address = format!("?{}{}", board.query(), window().location().hash().unwrap_or_default());
    // A sandboxed page may not touch its history, and works well enough without.
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)))
        .ok();
}

/// The whole page takes the main board's theme.
fn show_theme(board: &MainBoard) {
    let theme = get(&board.0, Setting::Theme.name());
    if let Some(page) = document().document_element() {
        page.set_attribute("data-theme", &theme.as_string().unwrap_or_default()).ok();
    }
}
