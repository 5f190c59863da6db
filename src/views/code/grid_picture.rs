//! Draws the two-grids code view.

use kurbo::Rect;

use super::event::Event;
use super::grid_trace::GridTrace;
use crate::draw::board_layout::Surround;
use crate::draw::labels::Labels;
use crate::draw::moment::{FLASH_LIMIT, Moment};
use crate::draw::scene::Scene;
use crate::draw::water::Water;
use crate::model::chance::Chance;
use crate::solve::format::format_chance;
use crate::solve::square_values::SquareValues;
use crate::text::message::say;
use crate::views::context::Context;

pub(super) fn draw_grids(
    scene: &mut Scene,
    context: &Context,
    run: &GridTrace,
    event: Event,
    is_steady: bool,
) {
    let (palette, problem) = (scene.palette, scene.problem);
    let layouts = scene.viewport.two_boards(problem, Surround::Margin);
    let is_pouring = matches!(event, Event::Square | Event::Pour | Event::Spill);
    let cur_moves = run.step - usize::from(is_pouring || event == Event::Move);
    let [mut cur, mut next] = [&run.cur, &run.next].map(|values| SquareValues::plain(values));
    // Use one scale for both grids, so that equal values look the same size.
    cur.share_scale_with(&mut next);
    let layers = [cur, next];
    // When whole moves pass quickly, draw the average of two steps to avoid flashing.
    let events_a_move = (problem.board().len() + problem.jumps().len() + 2) as f64;
    let is_fast =
        !context.status.is_playing || context.settings.speed > FLASH_LIMIT * events_a_move;
    let blur = context.forward.before_and_after(run.step.max(1)).filter(|_| !is_steady && is_fast);
    for (side, (layout, layer)) in layouts.iter().zip(&layers).enumerate() {
        let mut water = Water::still(layer, context.settings.scale);
        if let Some((before, after)) = &blur {
            (water.before, water.after, water.moment) = (before, after, Moment::Blend(0));
        }
        let drawn = scene.water(layout, water);
        let total = Chance::from([&run.cur, &run.next][side].iter().sum::<f64>());
        scene.title(layout, ["cur", "next"][side], &say!(grids.total, total));

        let text = &|index| {
            (blur.is_none() && layer.is_wet(index))
                .then(|| format_chance(layer.at(index), problem, cur_moves + side, 2))
        };
        scene.water_labels(layout, Labels::new(text, 1.0), &drawn);
    }
    scene.scale_note(context.settings.scale);
    if !is_pouring || blur.is_some() {
        return;
    }
    // Fade the squares that the loop has already passed.
    let (from, [cur, next]) = (problem.board().square_at(run.index), &layouts);
    let (row, column) = (f64::from(from.row), f64::from(from.column));
    scene.veil(cur, Rect { y1: row, ..cur.places() }, 0.55);
    scene.veil(cur, Rect::new(0.0, row, column, row + 1.0), 0.55);
    scene.outline(cur, from, false);
    if event == Event::Pour && is_steady {
        scene.outline(next, run.target, true);
        scene.arrow(cur, cur.centre(from), next.centre(run.target), palette.water, false);
    } else if event == Event::Spill && is_steady {
        scene.arrow(cur, cur.centre(from), cur.centre(run.target), palette.spill, true);
        scene.miss(cur, run.target);
    }
}
