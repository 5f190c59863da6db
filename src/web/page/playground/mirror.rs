//! Keeps the playground's board and the main board showing the same settings.

use web_sys::Event;

use crate::lesson::board::MirrorUpdate;
use crate::player::state::Player;
use crate::web::common::board::{Board, Boards};
use crate::web::common::events;

pub(super) fn connect(Boards { main, playground }: &Boards) {
    mirror(main, playground);
    for (source, target) in [(main, playground), (playground, main)] {
        events::on(source, &["settingschange", "commit", "stepchange", "play"], {
            let (source, target) = (source.clone(), target.clone());
            move |_: Event| mirror(&source, &target)
        });
    }
}

fn mirror(source: &Board, target: &Board) {
    let update = source.read(|source| target.read(|target| MirrorUpdate::new(source, target)));
    let Some(MirrorUpdate { pauses, settings }) = update.flatten() else { return };
    let has_panel = source.read(Player::has_panel) == Some(true);
    source.toggle_attribute_with_force("data-has-panel", has_panel).ok();
    if pauses {
        target.pause();
    }
    if let Some(settings) = settings {
        target.copy(settings);
    }
}
