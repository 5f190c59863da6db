//! Draws the bottom-up code view: the layer being read, the one being filled, and all of them below.

use super::call_picture::split_viewport;
use super::event::Event;
use super::layer_strip::{LayerStrip, draw_layer_strip, level};
use super::layer_trace::LayerTrace;
use crate::draw::board_layout::{BoardLayout, Surround};
use crate::draw::labels::Labels;
use crate::draw::scene::{Scene, Viewport};
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::solve::format::format_chance;
use crate::text::message::say;

/// In pixels. A narrower square has no room for a text such as 10/64.
const NARROWEST_FOR_FRACTIONS: f64 = 36.0;

pub(super) fn layer_boards(problem: &Problem, viewport: Viewport) -> [BoardLayout; 2] {
    split_viewport(viewport, true).0.two_boards(problem, Surround::Margin)
}

pub(super) fn draw_layers(scene: &mut Scene, run: &LayerTrace, event: Event, is_steady: bool) {
    let (palette, problem) = (scene.palette, scene.problem);
    let (board, layouts) = (problem.board(), layer_boards(problem, scene.viewport));
    let stored = |left, index| run.layer(left).get(index).filter(|_| !board.is_hole(index));
    let levels = &|left| -> Vec<f64> {
        let level = |index| stored(left, index).map_or(0.0, |&value| level(value, 1.0));
        (0..board.len()).map(level).collect()
    };
    // In fast playback a layer would fill and empty several times a second, so only the older shows.
    let read = run.left.saturating_sub(1);
    let shown = [read, read + 1].into_iter().zip(&layouts).filter(|(left, _)| *left <= problem.k());
    for (left, layout) in shown {
        scene.dry_board(layout);
        scene.title(layout, &format!("p[{left}]"), &say!(layers.left, left));
        if is_steady || left == read {
            let levels = levels(left);
            let written = |&value: &f64| match layout.cell < NARROWEST_FOR_FRACTIONS {
                true => Chance::from(value).brief(2),
                false => format_chance(value.into(), problem, left, 2),
            };
            let text = &|index| stored(left, index).map(written);
            scene.tiles(layout, &levels, palette.survival);
            scene.tile_labels(layout, Labels::new(text, 1.0), &levels, palette.survival, None);
        }
    }
    let area = split_viewport(scene.viewport, true).1;
    let (title, layers) = (say!(layers.strip), 0..=problem.k());
    draw_layer_strip(
        scene,
        area,
        &LayerStrip { title, layers, in_use: run.left, oldest_needed: read, levels },
    );

    let [older, newer] = &layouts;
    if event == Event::Answer {
        scene.outline(&layouts[run.left - read], problem.start(), false);
    } else if is_steady && matches!(event, Event::Gather | Event::Store) {
        scene.outline(newer, run.square, false);
        for (to, value) in run.reads(problem) {
            if value.is_some() {
                scene.outline(older, to, true);
                let target = newer.centre(run.square);
                scene.arrow(older, older.centre(to), target, palette.text, false);
            } else {
                scene.miss(older, to);
            }
        }
    }
}
