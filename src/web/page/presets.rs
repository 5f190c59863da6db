//! Links that open a problem on the main board without reloading.

use super::{MainBoard, events};
use crate::player::draft::Draft;
use crate::player::settings::Key;
use crate::web::dom::{document, target_with};
use crate::web::js::get;

pub(super) fn connect(board: &MainBoard) {
    let opened = board.clone();
    events::on(&document(), &["click"], move |event| {
        let wants_new_tab =
            ["ctrlKey", "metaKey", "shiftKey"].iter().any(|key| get(&event, key).is_truthy());
        if let Some((_, query)) =
            target_with(&event, "href").filter(|(_, href)| href.starts_with('?') && !wants_new_tab)
        {
            event.prevent_default();
            open(&opened, &query);
        }
    });
}

fn open(board: &MainBoard, query: &str) {
    let mut draft = Draft::from_query(query);
    let plays = draft.get(Key::Step).is_none();
    draft.set(Key::Theme, Draft::from_query(&board.query()).get(Key::Theme));
    crate::web::js::call(&board.0, "pause", &[]).ok();
    board.open(&draft.to_query());
    if plays {
        board.play_unless_motion_is_reduced();
    }
    board.scroll_into_view();
}
