//! Links that open a problem on the main board without reloading.

use super::board::MainBoard;
use super::events;
use crate::settings::table::Setting;
use crate::settings::written::Written;
use crate::web::dom::{document, target_with};
use crate::web::js::{call, get};

pub(super) fn connect(board: &MainBoard) {
    let opened = board.clone();
    events::on(&document(), &["click"], move |event| {
        let wants_new_tab = ["ctrlKey", "metaKey", "shiftKey"]
            .iter()
            .any(|setting| get(&event, setting).is_truthy());
        if let Some((_, query)) =
            target_with(&event, "href").filter(|(_, href)| href.starts_with('?') && !wants_new_tab)
        {
            event.prevent_default();
            open(&opened, &query);
        }
    });
}

fn open(board: &MainBoard, query: &str) {
    let mut written = Written::from_query(query);
    let plays = written.get(Setting::Step).is_none();
    written.set(Setting::Theme, board.written().get(Setting::Theme));
    call(&board.0, "pause", &[]).ok();
    board.open(written);
    if plays {
        board.play_unless_motion_is_reduced();
    }
    board.scroll_into_view();
}
