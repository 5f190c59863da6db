//! Draws the brute-force and memo code views.

use kurbo::{Point, Rect};

use super::call_trace::{CallTrace, MemoEntry};
use super::event::Event;
use super::layer_strip::{LayerStrip, draw_layer_strip, level};
use crate::draw::board_layout::BoardLayout;
use crate::draw::labels::Labels;
use crate::draw::scene::{Scene, Viewport};
use crate::draw::shape::clamp;
use crate::model::problem::Problem;
use crate::solve::format::format_chance;
use crate::text::message::say;
use crate::text::numbers::grouped;

/// Only this many of the current path's latest jumps are drawn, as more would be unreadable.
const PATH_SHOWN: usize = 12;

/// The memo layer (the number of moves left) that the current call reads or writes.
pub(super) fn layer_in_use(run: &CallTrace, event: Event) -> usize {
    match run.stack.last() {
        Some(top) if event == Event::Jump => (top.left - 1).max(1),
        Some(top) => top.left.max(1),
        None => run.table.len() - 1,
    }
    .min(run.table.len() - 1)
}

/// Each square's colour intensity and label. They show the memo's values in `layer`, or the number
/// of calls on each square if `layer` is `None`.
fn board_contents(
    problem: &Problem,
    run: &CallTrace,
    layer: Option<usize>,
) -> (Vec<f64>, Vec<Option<String>>) {
    let (mut levels, mut texts) = (vec![0.0; run.visits.len()], vec![None; run.visits.len()]);
    if let Some(left) = layer {
        for (index, level, value) in shades(&run.table[left]) {
            (levels[index], texts[index]) =
                (level, Some(format_chance(value.into(), problem, left, 2)));
        }
    } else {
        let tallest = run.visits.iter().fold(8, |most, &visits| most.max(visits));
        for (index, &visits) in run.visits.iter().enumerate().filter(|(_, visits)| **visits > 0) {
            (levels[index], texts[index]) =
                (f64::from(visits) / f64::from(tallest), Some(grouped(visits as usize)));
        }
    }
    (levels, texts)
}

/// Each memo entry in a layer, as (square index, colour intensity, value).
fn shades(layer: &[MemoEntry]) -> impl Iterator<Item = (usize, f64, f64)> {
    let fullest = layer.iter().fold(0.0, |most, entry| entry.value.max(most));
    layer.iter().map(move |entry| (entry.index as usize, level(entry.value, fullest), entry.value))
}

/// Draws the board, with arrows for the path being explored.
pub(super) fn draw_calls(
    scene: &mut Scene,
    layout: &BoardLayout,
    run: &CallTrace,
    event: Event,
    is_steady: bool,
) {
    let (palette, problem) = (scene.palette, scene.problem);
    // In fast playback the memo layer changes too often to follow, so show call counts instead.
    let (levels, texts) = board_contents(
        problem,
        run,
        run.uses_memo.then(|| layer_in_use(run, event)).filter(|_| is_steady),
    );
    let fill = if run.uses_memo && is_steady {
        palette.survival
    } else {
        palette.background.mix(palette.muted, 0.6)
    };
    scene.dry_board(layout);
    scene.tiles(layout, &levels, fill);
    let path = &run.stack[run.stack.len().saturating_sub(PATH_SHOWN + 1)..];
    let top = path.last().map_or(problem.start(), |call| call.square);
    let is_on_board = problem.board().landing(top).is_some();
    let text = &|index: usize| texts[index].clone();
    let piece = Some(top).filter(|_| is_steady && is_on_board);
    if is_steady {
        for leg in path.windows(2) {
            let colour = if problem.board().landing(leg[1].square).is_some() {
                palette.text
            } else {
                palette.spill
            };
            scene.arrow(
                layout,
                layout.centre(leg[0].square),
                layout.centre(leg[1].square),
                colour,
                false,
            );
        }
        if let Some(target) = run.target(problem).filter(|_| event == Event::Jump) {
            scene.arrow(layout, layout.centre(top), layout.centre(target), palette.text, true);
        }
    }
    scene.tile_labels(layout, Labels::new(text, 1.0), &levels, fill, piece);
    if is_steady && !matches!(event, Event::Start | Event::Enter | Event::Jump) {
        if !is_on_board {
            scene.miss(layout, top);
        }
        let left = path.last().map_or(problem.k(), |call| call.left);
        let value = format_chance(run.value.into(), problem, left, 3);
        let text = match event {
            Event::Hit => say!(calls.memo_tag, value),
            _ => say!(calls.returns_tag, value),
        };
        let (centre, room) = (layout.centre(top), layout.outer().inset((-46.0, -10.0)));
        let below = centre.y + if is_on_board { layout.cell * 0.5 + 10.0 } else { 17.0 };
        let y = if below > room.y1 { 2.0 * centre.y - below } else { below };
        scene.tag(&text, Point::new(clamp(centre.x, room.x0, room.x1), y), 13.0, 1.0);
    }
}

pub(super) fn draw_memo(scene: &mut Scene, area: Rect, run: &CallTrace, event: Event) {
    let levels = &|left: usize| {
        let mut levels = vec![0.0; run.visits.len()];
        shades(&run.table[left]).for_each(|(index, level, _)| levels[index] = level);
        levels
    };
    let strip = LayerStrip {
        title: say!(calls.memo_title),
        layers: 1..=scene.problem.k(),
        in_use: layer_in_use(run, event),
        oldest_needed: 0,
        levels,
    };
    draw_layer_strip(scene, area, &strip);
}

/// Splits the viewport into the board's area and a strip below it for the memo or the call tree.
pub(super) fn split_viewport(viewport: Viewport, uses_memo: bool) -> (Viewport, Rect) {
    let area = viewport.area;
    let split = area.y1
        - if uses_memo { clamp(area.height() * 0.24, 84.0, 124.0) } else { area.height() * 0.42 };
    (Viewport { area: Rect { y1: split, ..area }, ..viewport }, Rect { y0: split + 6.0, ..area })
}
