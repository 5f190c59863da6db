//! Draws the backward grid: the chance of surviving from each square. These chances do not sum to
//! 1, so they are drawn as coloured tiles instead of water.

use super::pour::labelled_moves;
use crate::draw::board_layout::BoardLayout;
use crate::draw::labels::Labels;
use crate::draw::levels::crossfade;
use crate::draw::scene::Scene;
use crate::solve::format::format_chance;
use crate::solve::timeline::Timeline;
use crate::views::context::Context;

pub(crate) fn draw_survival(
    scene: &mut Scene,
    context: &Context,
    layout: &BoardLayout,
    backward: &Timeline,
    has_labels: bool,
) {
    let (problem, moment, colour) = (scene.problem, context.status.moment, scene.palette.survival);
    scene.dry_board(layout);
    let Some((before, after)) = backward.before_and_after(moment.step()) else { return };
    let levels = crossfade(&before, &after, context.settings.scale, moment);
    scene.tiles(layout, &levels, colour);
    let (moves, opacity) = labelled_moves(moment);
    let values = if moves < moment.step() { &before } else { &after };
    let text = &|index| {
        let value = backward.value_to_print(values, index, moves);
        ((has_labels || !layout.form().sum_covers_labels()) && !problem.board().is_hole(index))
            .then(|| format_chance(value, problem, moves, 2))
    };
    scene.tile_labels(
        layout,
        Labels::new(text, opacity).or_rounded(Some(values)),
        &levels,
        colour,
        None,
    );
    layout.form().draw_start_on_tiles(scene, layout);
}
