//! The chances of surviving from each square. They do not add up to anything, so they are tiles.

use super::pour::labelled_moves;
use crate::draw::labels::Labels;
use crate::draw::levels::crossfade;
use crate::draw::scene::Scene;
use crate::draw::tray::Tray;
use crate::solve::printed::amount;
use crate::solve::timeline::Timeline;
use crate::views::context::Context;

pub(crate) fn draw_survival(
    scene: &mut Scene,
    context: &Context,
    tray: &Tray,
    backward: &Timeline,
    has_labels: bool,
) {
    let (problem, moment, colour) = (scene.problem, context.status.moment, scene.palette.survival);
    scene.dry_board(tray);
    let Some((before, after)) = backward.around(moment.step()) else { return };
    let levels = crossfade(&before, &after, context.settings.scale, moment);
    scene.tiles(tray, &levels, colour);
    let (moves, opacity) = labelled_moves(moment);
    let values = if moves < moment.step() { &before } else { &after };
    let text = &|index| {
        let value = backward.value_to_print(values, index, moves);
        (has_labels && !problem.board().is_hole(index)).then(|| amount(value, problem, moves, 2))
    };
    scene.tile_labels(tray, Labels { text, opacity }, &levels, colour, None);
    scene.outline(tray, problem.start(), false);
}
