//! Draws one step of a replay: the learner's tables as boards, and a recursion as the piece's path.

use kurbo::{Point, Rect};

use crate::draw::board_layout::{BoardLayout, Surround};
use crate::draw::labels::Labels;
use crate::draw::levels::Scale;
use crate::draw::scene::{Scene, Viewport};
use crate::draw::shape::{Picture, clamp};
use crate::draw::water::Water;
use crate::model::board::{Board, Square};
use crate::model::chance::Chance;
use crate::model::piece::Piece;
use crate::model::problem::Problem;
use crate::practice::recurrence::{Place, Shade};
use crate::practice::trace::snapshot::Snapshot;
use crate::practice::trace::tables::{Entry, GridShape, Table};
use crate::solve::square_values::SquareValues;
use crate::text::message::say;
use crate::text::numbers::scientific;

/// Only this many of the path's latest jumps are drawn, as more would be unreadable.
const PATH_SHOWN: usize = 12;
/// The margin has room for this many rings of squares off the board.
const MARGIN_RINGS: i64 = 2;
/// A fill or a sum touches every square, and more frames than this would hide the numbers.
const MOST_FRAMES: usize = 8;

/// What one board shows.
pub(super) enum Pane<'a> {
    Path(&'a Snapshot),
    /// With an empty board of the table's size.
    Table(&'a Table, Box<Problem>),
}

fn board_for(GridShape { rows, columns, .. }: GridShape) -> Option<Box<Problem>> {
    Problem::from_parts(Board::new(rows, columns).ok()?, Piece::knight(), 0, 0, 0)
        .ok()
        .map(Box::new)
}

/// At most two. A table is left out only for one that this step uses.
pub(super) fn panes(snapshot: &Snapshot, has_path: bool) -> Vec<Pane<'_>> {
    let mut tables: Vec<_> = snapshot.tables.iter().filter(|table| table.grid.is_some()).collect();
    let importance = |table: &Table| {
        table.entries.iter().map(|entry| [entry.is_wrong, entry.is_written, entry.is_read]).max()
    };
    while tables.len() + usize::from(has_path) > 2 {
        tables.remove(
            (0..tables.len()).rev().min_by_key(|&index| importance(tables[index])).unwrap_or(0),
        );
    }
    let tables =
        tables.into_iter().filter_map(|table| Some(Pane::Table(table, board_for(table.grid?)?)));
    has_path.then_some(Pane::Path(snapshot)).into_iter().chain(tables).collect()
}

pub(super) fn tables<'a>(panes: &[Pane<'a>]) -> impl Iterator<Item = &'a Table> {
    panes
        .iter()
        .filter_map(|pane| if let Pane::Table(table, _) = pane { Some(*table) } else { None })
}

/// Each board has the room that the problem's own would, so that they stay put as tables come and go.
pub(super) fn layouts(
    viewport: Viewport,
    problem: &Problem,
    panes: &[Pane],
    count: usize,
) -> Vec<BoardLayout> {
    let rooms: Vec<Rect> = if count > 1 {
        viewport.two_rooms(problem, Surround::Margin).to_vec()
    } else {
        vec![viewport.titled_room()]
    };
    let layout = |(side, area)| {
        let problem =
            if let Some(Pane::Table(_, board)) = panes.get(side) { board } else { problem };
        Viewport { area, ..viewport }.one_board(problem, Surround::Margin)
    };
    rooms.into_iter().enumerate().map(layout).collect()
}

pub(super) fn draw_panes(scene: &mut Scene, layouts: &[BoardLayout], panes: &[Pane]) {
    let mut water: Vec<_> = panes.iter().map(water_of).collect();
    if let [Some(first), Some(second)] = &mut water[..] {
        first.share_scale_with(second);
    }
    for (side, layout) in layouts.iter().enumerate() {
        match panes.get(side) {
            Some(Pane::Path(snapshot)) => draw_path(scene, layout, snapshot),
            Some(Pane::Table(table, problem)) => {
                let mut own_scene = Scene { problem, picture: Picture::default(), ..*scene };
                draw_table(&mut own_scene, layout, table, water[side].as_ref());
                scene.picture.shapes.append(&mut own_scene.picture.shapes);
            }
            None => draw_vacancy(scene, layout, side == 0),
        }
    }
    draw_flow(scene, layouts, panes);
}

pub(super) fn square_of(entry: &Entry) -> Square {
    Square::new(entry.square[0], entry.square[1])
}

/// Something for each square of a table's board.
fn by_square<T: Clone + Default>(table: &Table, board: &Board, of: impl Fn(&Entry) -> T) -> Vec<T> {
    let mut all = vec![T::default(); board.len()];
    for entry in &table.entries {
        board.index(square_of(entry)).into_iter().for_each(|index| all[index] = of(entry));
    }
    all
}

/// From 0 to 1, whatever a wrong program has stored.
fn level(entry: &Entry) -> f64 {
    entry.shade.map_or(
        0.0,
        |(Shade::Water(share) | Shade::Tile(share))| if share > 0.0 { share.min(1.0) } else { 0.0 },
    )
}

fn water_of(pane: &Pane) -> Option<SquareValues> {
    let Pane::Table(table, problem) = pane else { return None };
    let is_water = table.entries.iter().any(|entry| matches!(entry.shade, Some(Shade::Water(_))));
    is_water.then(|| SquareValues::plain(&by_square(table, problem.board(), level)))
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
) {
    let (palette, board) = (scene.palette, scene.problem.board());
    let values = by_square(table, board, |entry| Some(entry.value));
    let wrapping = table
        .grid
        .filter(|grid| grid.is_wrapped)
        .map(|grid| say!(replay.wrapped, columns = grid.columns));
    if let Some(water) = water {
        let drawn = scene.water(layout, Water::still(water, Scale::Fit));
        mark_accesses(scene, layout, table);
        let text = &|index: usize| values[index].filter(|&value| value != 0.0).map(brief);
        scene.water_labels(layout, Labels::new(text, 1.0), &drawn);
        let total = || say!(grids.total, total = brief(values.iter().flatten().sum()));
        scene.title(layout, &table.name, &wrapping.unwrap_or_else(total));
    } else {
        let levels = by_square(table, board, |entry| 0.8 * level(entry));
        scene.dry_board(layout);
        scene.tiles(layout, &levels, palette.survival);
        mark_accesses(scene, layout, table);
        let text = &|index: usize| values[index].map(brief);
        scene.tile_labels(layout, Labels::new(text, 1.0), &levels, palette.survival, None);
        scene.title(layout, &table.name, &wrapping.unwrap_or_default());
    }
    // The ring lies outside the square, clear of the number there.
    let width = clamp(layout.cell * 0.08, 2.5, 4.0);
    for entry in table.entries.iter().filter(|entry| entry.is_wrong) {
        let ring = layout.form().frame(layout, square_of(entry), 1.5 + 0.5 * width);
        scene.picture.stroke(ring, palette.spill, width);
    }
}

/// The cells that a step only read, and those that it wrote. One that is added to needs only one frame.
fn accesses(table: &Table) -> [Vec<&Entry>; 2] {
    let those = |is_wanted: fn(&Entry) -> bool| {
        table.entries.iter().filter(|entry| is_wanted(entry)).collect()
    };
    [those(|entry| entry.is_read && !entry.is_written), those(|entry| entry.is_written)]
}

fn mark_accesses(scene: &mut Scene, layout: &BoardLayout, table: &Table) {
    for (entries, is_dashed) in accesses(table).into_iter().zip([true, false]) {
        for entry in entries.iter().filter(|entry| entries.len() <= MOST_FRAMES && !entry.is_wrong)
        {
            scene.outline(layout, square_of(entry), is_dashed);
        }
    }
}

/// An arrow from the square that a step read to the one that it wrote, if there is just one of each.
fn draw_flow(scene: &mut Scene, layouts: &[BoardLayout], panes: &[Pane]) {
    let mut ends = [Vec::<Point>::new(), Vec::new()];
    for (layout, pane) in layouts.iter().zip(panes) {
        let Pane::Table(table, _) = pane else { continue };
        for (ends, entries) in ends.iter_mut().zip(accesses(table)) {
            ends.extend(entries.into_iter().map(|entry| layout.centre(square_of(entry))));
        }
    }
    if let (&[from], &[to]) = (&ends[0][..], &ends[1][..]) {
        scene.arrow(&layouts[0], from, to, scene.palette.text, false);
    }
}

fn draw_path(scene: &mut Scene, layout: &BoardLayout, snapshot: &Snapshot) {
    let (palette, board) = (scene.palette, scene.problem.board());
    // Wrong bounds let a piece wander any distance from the board.
    let near =
        |at: i64, count: usize| at.clamp(-MARGIN_RINGS, count as i64 - 1 + MARGIN_RINGS) as i32;
    let square = |[row, column]: Place| Square {
        row: near(row, layout.rows),
        column: near(column, layout.columns),
    };
    let results: Vec<_> =
        snapshot.returned.iter().map(|&(place, value)| (square(place), value)).collect();
    let mut returned = vec![None; board.len()];
    for &(square, value) in &results {
        board.index(square).into_iter().for_each(|index| returned[index] = Some(value));
    }
    // A recursion may count paths, and then the largest count is the deepest colour.
    let largest = returned.iter().flatten().fold(1.0, |largest: f64, &value| largest.max(value));
    let levels: Vec<_> = returned
        .iter()
        .map(|value| {
            value.filter(|&value| value > 0.0).map_or(0.0, |value| 0.8 * (value / largest).min(1.0))
        })
        .collect();
    scene.dry_board(layout);
    scene.tiles(layout, &levels, palette.survival);

    let path: Vec<_> = snapshot.stack.iter().filter_map(|call| call.place).map(square).collect();
    for leg in path[path.len().saturating_sub(PATH_SHOWN + 1)..].windows(2) {
        let colour = if board.index(leg[1]).is_some() { palette.text } else { palette.spill };
        let from = layout.centre(leg[0]);
        scene.arrow(layout, from, layout.centre(leg[1]), colour, false);
        if !results.iter().any(|&(square, _)| square == leg[0]) {
            scene.picture.circle(from, clamp(layout.cell * 0.08, 2.0, 5.0), palette.text);
        }
    }
    let here = path.last().copied().unwrap_or(scene.problem.start());
    let piece = Some(here).filter(|&square| board.index(square).is_some());
    let text = &|index: usize| returned[index].map(brief);
    scene.tile_labels(layout, Labels::new(text, 1.0), &levels, palette.survival, piece);
    for &(square, value) in results.iter().filter(|result| board.index(result.0).is_none()) {
        match value {
            0.0 => scene.miss(layout, square),
            _ => scene.tag(&brief(value), layout.centre(square), 11.0, 1.0),
        }
    }
    if piece.is_none() {
        scene.piece(layout.centre(here), 18.0, palette.text, 1.0);
    }
    let call = snapshot.stack.iter().rfind(|call| call.place.is_some());
    let note = if results.is_empty() { String::new() } else { say!(replay.returned) };
    scene.title(layout, &call.map(|call| short_label(&call.label)).unwrap_or_default(), &note);
}

/// A call with a long name cut short, so that its arguments fit over a narrow board.
fn short_label(label: &str) -> String {
    const LONGEST_NAME: usize = 10;
    match label.split_once('(').filter(|(name, _)| name.chars().count() > LONGEST_NAME) {
        Some((name, rest)) => format!("{}…({rest}", String::from_iter(name.chars().take(6))),
        None => label.to_owned(),
    }
}

/// A board with no table yet. The first one shows where the piece starts.
fn draw_vacancy(scene: &mut Scene, layout: &BoardLayout, has_piece: bool) {
    scene.dry_board(layout);
    if has_piece {
        let start = layout.centre(scene.problem.start());
        scene.piece(start, (layout.cell * 0.74).max(18.0), scene.palette.text, 1.0);
    } else {
        scene.veil(layout, layout.places_and(layout.rim + layout.margin), 0.6);
    }
}
