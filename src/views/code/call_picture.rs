//! The picture of brute force and of the memo.

use kurbo::{Point, Rect};

use super::call_trace::CallTrace;
use super::event::Event;
use crate::draw::labels::Labels;
use crate::draw::scene::{Scene, Viewport};
use crate::draw::shape::{Shape, TextStyle, rounded, within};
use crate::draw::tray::Tray;
use crate::solve::printed::amount;
use crate::text::message::say;
use crate::text::numbers::grouped;

/// The jumps of the current path that are drawn. A longer path is a tangle.
const PATH_SHOWN: usize = 12;

/// The layer of the memo that the current call reads or writes.
fn layer_in_use(run: &CallTrace, event: Event) -> usize {
    match run.stack.last() {
        Some(top) if event == Event::Jump => (top.left - 1).max(1),
        Some(top) => top.left.max(1),
        None => run.table.len() - 1,
    }
    .min(run.table.len() - 1)
}

/// Calls piling up on the squares, under the path that is being tried.
pub(super) fn draw_calls(
    scene: &mut Scene,
    tray: &Tray,
    run: &CallTrace,
    event: Event,
    is_steady: bool,
) {
    let (palette, problem) = (scene.palette, scene.problem);
    let tallest = run.visits.iter().fold(8, |most, &visits| most.max(visits));
    let levels: Vec<_> =
        run.visits.iter().map(|&visits| f64::from(visits) / f64::from(tallest)).collect();
    let fill = palette.background.mix(palette.muted, 0.6);
    scene.dry_board(tray);
    scene.tiles(tray, &levels, fill);
    let path = &run.stack[run.stack.len().saturating_sub(PATH_SHOWN + 1)..];
    let top = path.last().map_or(problem.start(), |call| call.square);
    let is_on_board = problem.board().landing(top).is_some();
    let text = &|index: usize| (run.visits[index] > 0).then(|| grouped(run.visits[index] as usize));
    let piece = Some(top).filter(|_| is_steady && is_on_board);
    if is_steady {
        for leg in path.windows(2) {
            let colour = if problem.board().landing(leg[1].square).is_some() {
                palette.survival
            } else {
                palette.spill
            };
            scene.arrow(
                tray,
                tray.centre(leg[0].square),
                tray.centre(leg[1].square),
                colour,
                false,
            );
        }
        if let Some(target) = run.target(problem).filter(|_| event == Event::Jump) {
            scene.arrow(tray, tray.centre(top), tray.centre(target), palette.text, true);
        }
    }
    scene.tile_labels(tray, Labels { text, opacity: 1.0 }, &levels, fill, piece);
    if is_steady && !matches!(event, Event::Start | Event::Enter | Event::Jump) {
        if !is_on_board {
            scene.miss(tray, top);
        }
        let left = path.last().map_or(problem.k(), |call| call.left);
        let value = amount(run.value.into(), problem, left, 3);
        let text = match event {
            Event::Hit => say!(calls.memo_tag, value),
            _ => say!(calls.returns_tag, value),
        };
        let (centre, room) = (tray.centre(top), tray.outer().inset((-46.0, -10.0)));
        let below = centre.y + if is_on_board { tray.cell * 0.5 + 10.0 } else { 17.0 };
        let y = if below > room.y1 { 2.0 * centre.y - below } else { below };
        scene.tag(&text, Point::new(within(centre.x, room.x0, room.x1), y), 13.0, 1.0);
    }
}

/// The memo, one small board for each number of moves left.
pub(super) fn draw_memo(scene: &mut Scene, shelf: Rect, run: &CallTrace, event: Event) {
    let in_use = layer_in_use(run, event);
    let (palette, board, k) = (scene.palette, scene.problem.board(), scene.problem.k());
    let note = TextStyle::new(11.0, palette.muted);
    scene.picture.text(&say!(calls.memo_title), Point::new(shelf.center().x, shelf.y0 + 7.0), note);
    let side = (shelf.height() - 36.0).min((shelf.width() / k.clamp(3, 6) as f64) - 10.0);
    let cell = side / board.rows().max(board.columns()) as f64;
    let count = ((shelf.width() / (side + 10.0) + 0.01) as usize).min(k);
    // Turns a page at a time, so that the layers keep still while the recursion moves.
    let first = (in_use.saturating_sub(1) / count.max(1) * count).min(k - count) + 1;
    for place in 0..count {
        let left = first + place;
        let x = shelf.center().x + (place as f64 - (count - 1) as f64 / 2.0) * (side + 10.0);
        let size = (cell * board.columns() as f64, cell * board.rows() as f64);
        let rect = Rect::from_center_size((x, shelf.y0 + 19.0 + side / 2.0), size);
        let mut pixels = palette.tray.0.repeat(board.len());
        let fullest =
            run.table[left].iter().fold(f64::MIN_POSITIVE, |most, entry| entry.value.max(most));
        for entry in &run.table[left] {
            let colour = palette.tray.mix(palette.survival, 0.35 + 0.65 * entry.value / fullest);
            pixels[4 * entry.index as usize..][..4].copy_from_slice(&colour.0);
        }
        scene.picture.push(Shape::Bitmap {
            rect,
            columns: board.columns(),
            pixels,
            is_smooth: false,
        });
        let (colour, width) =
            if left == in_use { (palette.text, 2.0) } else { (palette.line(), 1.0) };
        scene.picture.stroke(rounded(rect.inset(1.0), 2.0), colour, width);
        scene.picture.text(
            &grouped(left),
            Point::new(x, rect.y1 + 10.0),
            TextStyle { bold: left == in_use, ..note },
        );
    }
}

/// The room for the board, and under it the shelf for the memo.
pub(super) fn memo_layout(viewport: Viewport) -> (Viewport, Rect) {
    let area = viewport.area;
    let split = area.y1 - within(area.height() * 0.24, 84.0, 124.0);
    (Viewport { area: Rect { y1: split, ..area }, ..viewport }, Rect { y0: split + 6.0, ..area })
}
