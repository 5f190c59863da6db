//! Draws the learner's board beside the right one, and outlines the squares that differ.

use super::sheet::Sheet;
use crate::draw::board_layout::Surround;
use crate::draw::labels::Labels;
use crate::draw::moment::Moment;
use crate::draw::scene::Scene;
use crate::draw::shape::{clamp, polygon};
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::solve::format::{format_chance, format_number};
use crate::views::context::Context;

fn label(problem: &Problem, sheet: &Sheet, value: f64) -> String {
    let sign = if value < 0.0 { "-" } else { "" };
    match (value.abs(), sheet.moves) {
        (f64::INFINITY, _) => format!("{sign}∞"),
        (size, Some(moves)) if size < 10.0 => {
            format!("{sign}{}", format_chance(size.into(), problem, moves, 2))
        }
        (size, _) if size < 1e6 => format!("{sign}{}", Chance::from(size).brief(3)),
        _ => format_number(value),
    }
}

pub(super) fn draw_sheet(
    scene: &mut Scene,
    context: &Context,
    sheet: &Sheet,
    focus: Option<usize>,
) {
    let (problem, palette) = (scene.problem, scene.palette);
    let (board, layouts) = (problem.board(), scene.viewport.two_boards(problem, Surround::Margin));
    // Consecutive grids may fill opposite colours, which would flash in fast playback.
    let is_steady = !matches!(context.status.moment, Moment::Blend(_));
    let largest = sheet.truth.iter().fold(0.0, |largest: f64, &value| largest.max(value));
    let level = |value: &Option<f64>| match *value {
        Some(value) if value > 0.0 && is_steady => {
            clamp(value / if largest > 0.0 { largest } else { 1.0 }, 0.01, 1.0) * 0.8
        }
        _ => 0.0,
    };
    let sides = [sheet.yours.clone(), sheet.truth.iter().copied().map(Some).collect()];
    for ((layout, values), [name, note]) in layouts.iter().zip(&sides).zip(&sheet.titles) {
        let levels: Vec<_> = values.iter().map(level).collect();
        scene.dry_board(layout);
        scene.tiles(layout, &levels, palette.survival);
        scene.title(layout, name, note);
        let text = &|index: usize| {
            Some(values[index].map_or_else(|| "?".to_owned(), |value| label(problem, sheet, value)))
        };
        scene.tile_labels(layout, Labels::new(text, 1.0), &levels, palette.survival, None);
    }
    let [yours, truth] = &layouts;
    for index in (0..board.len()).filter(|&index| is_steady && sheet.differs(index)) {
        let (ring, width) = (
            polygon(&yours.corners_of(board.square_at(index), 0.05), 3.0),
            clamp(yours.cell * 0.07, 1.5, 3.5),
        );
        scene.picture.stroke(ring.clone(), palette.background, width + 1.5);
        scene.picture.stroke(ring, palette.spill, width);
    }
    if let Some(index) = focus.filter(|_| is_steady) {
        scene.outline(truth, board.square_at(index), false);
    }
}
