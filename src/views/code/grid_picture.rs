//! The picture of the two grids.

use kurbo::Rect;

use super::event::Event;
use super::grid_trace::GridTrace;
use crate::draw::labels::Labels;
use crate::draw::levels::{add_levels, crossfade};
use crate::draw::moment::{FLASH_LIMIT, Moment};
use crate::draw::scene::Scene;
use crate::model::chance::Chance;
use crate::solve::printed::amount;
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
    let trays = scene.viewport.two_boards(problem);
    let is_pouring = matches!(event, Event::Square | Event::Pour | Event::Spill);
    let cur_moves = run.step - usize::from(is_pouring || event == Event::Move);
    let layers = [SquareValues::plain(&run.cur), SquareValues::plain(&run.next)];
    // One scale for both, so that what leaves one grid looks the same size in the other.
    let full = layers[0].fullest();
    // When whole moves go by at speed, the grids are averaged so that neither flashes.
    let events_a_move = (problem.board().len() + problem.jumps().len() + 2) as f64;
    let is_fast =
        !context.status.is_playing || context.settings.speed > FLASH_LIMIT * events_a_move;
    let blur = context.forward.around(run.step.max(1)).filter(|_| !is_steady && is_fast);
    for (side, (tray, layer)) in trays.iter().zip(&layers).enumerate() {
        let mut levels = vec![0.0; layer.len()];
        let scale = context.settings.scale;
        match &blur {
            Some((before, after)) => levels = crossfade(before, after, scale, Moment::Blend(0)),
            None => add_levels(&mut levels, layer, scale, full, 1.0),
        }
        scene.tray(tray);
        let total = Chance::from([&run.cur, &run.next][side].iter().sum::<f64>());
        scene.title(tray, ["cur", "next"][side], &say!(grids.total, total));
        scene.water(tray, &levels, palette.water, Some(0.0));
        let text = &|index| {
            (blur.is_none() && layer.is_wet(index))
                .then(|| amount(layer.at(index), problem, cur_moves + side, 2))
        };
        scene.labels(
            tray,
            Labels { levels: &levels, fill: palette.water, text, opacity: 1.0, piece: None },
        );
    }
    if !is_pouring || blur.is_some() {
        return;
    }
    // The squares that have had their turn fade.
    let (from, [cur, next]) = (problem.board().square_at(run.index), &trays);
    let (done, veil) = (cur.rect(from), palette.background.faded(0.55));
    scene.picture.rect(Rect { y1: done.y0, ..cur.squares }, veil);
    scene.picture.rect(Rect { x0: cur.squares.x0, x1: done.x0, ..done }, veil);
    scene.outline(cur, from, false);
    if event == Event::Pour && is_steady {
        scene.outline(next, run.target, true);
        scene.arrow(cur, cur.centre(from), next.centre(run.target), palette.water, false);
    } else if event == Event::Spill && is_steady {
        scene.arrow(cur, cur.centre(from), cur.centre(run.target), palette.spill, true);
        scene.miss(cur, run.target);
    }
}
