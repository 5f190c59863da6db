//! Draws one step of a replay: the learner's tables as boards, and a recursion as the knight's path.

use kurbo::Point;

use crate::draw::board_layout::BoardLayout;
use crate::draw::labels::Labels;
use crate::draw::levels::Scale;
use crate::draw::scene::Scene;
use crate::draw::shape::{clamp, oval, polygon};
use crate::draw::water::Water;
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::practice::trace::{Snapshot, Table, TableKind};
use crate::solve::square_values::SquareValues;
use crate::text::message::say;
use crate::text::numbers::scientific;

/// Only this many of the path's latest jumps are drawn, as more would be unreadable.
const PATH_SHOWN: usize = 12;
/// The margin has room for this many rings of squares off the board.
const MARGIN_RINGS: i32 = 2;

/// What one board shows.
pub(super) enum Pane<'a> {
    Path(&'a Snapshot),
    Table(&'a Table),
}

/// At most two. A table is left out only for one that this step uses.
pub(super) fn panes(snapshot: &Snapshot, has_path: bool) -> Vec<Pane<'_>> {
    let mut tables: Vec<_> = snapshot.tables.iter().collect();
    while tables.len() + usize::from(has_path) > 2 {
        let idle = tables.iter().rposition(|it| it.read.is_empty() && it.written.is_empty());
        tables.remove(idle.or(tables.iter().position(|it| it.written.is_empty())).unwrap_or(0));
    }
    let path = has_path.then_some(Pane::Path(snapshot));
    path.into_iter().chain(tables.into_iter().map(Pane::Table)).collect()
}

/// `wrong` is the square whose value is wrong, at the step where it first is.
pub(super) fn draw_panes(
    scene: &mut Scene,
    layouts: &[BoardLayout],
    panes: &[Pane],
    wrong: Option<Square>,
) {
    let mut water: Vec<_> = panes.iter().map(water_of).collect();
    if let [Some(first), Some(second)] = &mut water[..] {
        first.share_scale_with(second);
    }
    for (side, layout) in layouts.iter().enumerate() {
        match panes.get(side) {
            Some(Pane::Path(snapshot)) => draw_path(scene, layout, snapshot),
            Some(Pane::Table(table)) => {
                draw_table(scene, layout, table, water[side].as_ref(), wrong)
            }
            None => draw_vacancy(scene, layout, side == 0),
        }
    }
    if let Some(square) = wrong {
        // The board that this step writes or reads it on, or else the one that the move fills, or the path.
        let rank = |pane: &Pane| match pane {
            Pane::Table(it) => {
                [it.written.contains(&square), it.read.contains(&square), it.is_being_filled, false]
            }
            Pane::Path(_) => [false, false, false, true],
        };
        let best = panes.iter().map(rank).max();
        for (layout, _) in layouts.iter().zip(panes).filter(|it| Some(rank(it.1)) == best) {
            ring(scene, layout, square);
        }
    }
    draw_flow(scene, layouts, panes);
}

/// A table of water as chances. A number that is no chance is left to its label.
fn water_of(pane: &Pane) -> Option<SquareValues> {
    let Pane::Table(table @ Table { kind: TableKind::Water, .. }) = pane else { return None };
    let chances: Vec<_> = table.values.iter().map(|&value| share(value, table.unit)).collect();
    Some(SquareValues::plain(&chances))
}

/// How much of `whole` a value is, from 0 to 1, whatever a wrong program has stored.
fn share(value: Option<f64>, whole: f64) -> f64 {
    value.map(|value| value / whole).filter(|&share| share > 0.0).map_or(0.0, |it| it.min(1.0))
}

/// A number in the few characters that a square has room for.
fn brief(value: f64) -> String {
    let sign = if value < 0.0 { "-" } else { "" };
    match value.abs() {
        size if size.is_nan() => "NaN".to_owned(),
        f64::INFINITY => format!("{sign}∞"),
        size if size >= 1e5 => format!("{sign}{}", scientific(size.log10(), 2)),
        size if size >= 10.0 => format!("{sign}{}", size.round() as usize),
        // Eighths are common, and 0.13 would hide them.
        size => format!("{sign}{}", Chance::from(size).brief(if size < 0.1 { 2 } else { 3 })),
    }
}

fn draw_table(
    scene: &mut Scene,
    layout: &BoardLayout,
    table: &Table,
    water: Option<&SquareValues>,
    wrong: Option<Square>,
) {
    let palette = scene.palette;
    if let Some(water) = water {
        let drawn = scene.water(layout, Water::still(water, Scale::Fit));
        scene.scale_note(drawn.note);
        mark_accesses(scene, layout, table, wrong);
        let text = &|index: usize| table.values[index].filter(|&value| value != 0.0).map(brief);
        scene.bead_labels(layout, Labels::new(text, 1.0), &drawn.radii);
        let total = brief(table.values.iter().flatten().sum());
        scene.title(layout, &table.name, &say!(grids.total, total));
    } else {
        let is_known = table.kind == TableKind::Survival;
        let level = |&value| if is_known { 0.8 * share(value, table.unit) } else { 0.0 };
        let levels: Vec<_> = table.values.iter().map(level).collect();
        scene.dry_board(layout);
        scene.tiles(layout, &levels, palette.survival);
        mark_accesses(scene, layout, table, wrong);
        let text = &|index: usize| table.values[index].map(brief);
        scene.tile_labels(layout, Labels::new(text, 1.0), &levels, palette.survival, None);
        scene.title(layout, &table.name, "");
    }
}

fn mark_accesses(scene: &mut Scene, layout: &BoardLayout, table: &Table, wrong: Option<Square>) {
    // A fill or a sum touches every square, and so many frames would hide the numbers.
    let is_few = |squares: &&Vec<Square>| squares.len() <= scene.problem.jumps().len();
    // A square that is added to is read too, but one frame is enough.
    let only_read: Vec<_> =
        table.read.iter().copied().filter(|it| !table.written.contains(it)).collect();
    let [read, written] = [&only_read, &table.written].map(|all| Some(all).filter(is_few));
    for (squares, is_dashed) in [(read, true), (written, false)] {
        for &square in squares.into_iter().flatten() {
            let is_ringed = !is_dashed && Some(square) == wrong;
            if scene.problem.board().index(square).is_some() && !is_ringed {
                scene.outline(layout, square, is_dashed);
            }
        }
    }
}

/// An arrow from the square that a step read to the one that it wrote, if there is just one of each.
fn draw_flow(scene: &mut Scene, layouts: &[BoardLayout], panes: &[Pane]) {
    let (mut sources, mut targets) = (Vec::<Point>::new(), Vec::<Point>::new());
    for (layout, pane) in layouts.iter().zip(panes) {
        let Pane::Table(Table { read, written, .. }) = pane else { continue };
        let centre = |&square| layout.centre(square);
        sources.extend(read.iter().filter(|square| !written.contains(square)).map(centre));
        targets.extend(written.iter().map(centre));
    }
    sources.dedup();
    if let (&[from], &[to]) = (&sources[..], &targets[..]) {
        scene.arrow(&layouts[0], from, to, scene.palette.text, false);
    }
}

fn draw_path(scene: &mut Scene, layout: &BoardLayout, snapshot: &Snapshot) {
    let (palette, board) = (scene.palette, scene.problem.board());
    let mut returned = vec![None; board.len()];
    for &(square, value) in &snapshot.returned {
        if let Some(index) = board.index(square) {
            returned[index] = Some(value);
        }
    }
    // A recursion may count paths, and then the largest count is the deepest colour.
    let largest = returned.iter().flatten().fold(1.0, |largest: f64, &value| largest.max(value));
    let levels: Vec<_> = returned.iter().map(|&value| 0.8 * share(value, largest)).collect();
    scene.dry_board(layout);
    scene.tiles(layout, &levels, palette.survival);

    let path: Vec<_> = snapshot.stack.iter().filter_map(|call| call.square).collect();
    for leg in path[path.len().saturating_sub(PATH_SHOWN + 1)..].windows(2) {
        let colour = if board.index(leg[1]).is_some() { palette.text } else { palette.spill };
        let from = spot(layout, leg[0]);
        scene.arrow(layout, from, spot(layout, leg[1]), colour, false);
        if !snapshot.returned.iter().any(|&(square, _)| square == leg[0]) {
            scene.picture.circle(from, clamp(layout.cell * 0.08, 2.0, 5.0), palette.text);
        }
    }
    let knight = path.last().copied().unwrap_or(scene.problem.start());
    let piece = Some(knight).filter(|&square| board.index(square).is_some());
    let text = &|index: usize| returned[index].map(brief);
    scene.tile_labels(layout, Labels::new(text, 1.0), &levels, palette.survival, piece);
    for &(square, value) in snapshot.returned.iter().filter(|it| board.index(it.0).is_none()) {
        match value {
            0.0 => scene.miss(layout, within_margin(layout, square)),
            _ => scene.tag(&brief(value), spot(layout, square), 11.0, 1.0),
        }
    }
    if piece.is_none() {
        scene.piece(spot(layout, knight), 18.0, palette.text, 1.0);
    }
    let call = snapshot.stack.iter().rfind(|call| call.square.is_some());
    let note = if snapshot.returned.is_empty() { String::new() } else { say!(replay.returned) };
    scene.title(layout, call.map_or("", |call| &call.label), &note);
}

/// A board with no table yet. The first one shows where the knight starts.
fn draw_vacancy(scene: &mut Scene, layout: &BoardLayout, has_knight: bool) {
    scene.dry_board(layout);
    if has_knight {
        let start = layout.centre(scene.problem.start());
        scene.piece(start, (layout.cell * 0.74).max(18.0), scene.palette.text, 1.0);
    } else {
        scene.veil(layout, layout.places_and(layout.rim + layout.margin), 0.6);
    }
}

/// Wrong bounds let a knight wander any distance from the board.
fn within_margin(layout: &BoardLayout, Square { row, column }: Square) -> Square {
    let near = |at: i32| at.max(-MARGIN_RINGS).min(layout.rows as i32 - 1 + MARGIN_RINGS);
    Square { row: near(row), column: near(column) }
}

fn spot(layout: &BoardLayout, square: Square) -> Point {
    layout.centre(within_margin(layout, square))
}

/// It lies outside the square, clear of the number there.
fn ring(scene: &mut Scene, layout: &BoardLayout, square: Square) {
    let width = clamp(layout.cell * 0.08, 2.5, 4.0);
    let path = match scene.problem.board().index(square) {
        Some(_) => polygon(&layout.corners_of(square, -0.5 * width / layout.cell), 3.0),
        None => oval(spot(layout, square), clamp(layout.margin * 0.6, 9.0, 13.0), 1.0),
    };
    scene.picture.stroke(path, scene.palette.spill, width);
}
