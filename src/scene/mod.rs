//! The picture: (state, moment, layout, palette) → a list of shapes, and the words beside it.

mod board;
pub(crate) mod captions;
mod contrast;
pub(crate) mod debugger;
mod drops;
mod gauges;
mod inspector;
mod labels;
pub(crate) mod layout;
mod levels;
pub(crate) mod palette;
pub(crate) mod poster;
mod pour;
pub(crate) mod predict;
pub(crate) mod shape;
mod spills;
#[cfg(test)]
mod tests;
mod token;
mod traces;
mod tray;
pub(crate) mod walkers;
mod water;

use crate::model::problem::Problem;
use crate::player::state::Player;
use crate::player::subject::Subject;
use crate::player::transport::Moment;
use layout::Layout;
use palette::Palette;
use shape::Picture;

/// A picture being drawn. Each file in this folder adds the methods for one part of it.
struct Scene<'a> {
    player: &'a Player,
    problem: &'a Problem,
    palette: &'a Palette,
    picture: Picture,
}

pub(crate) fn draw(player: &Player, moment: Moment, layout: &Layout, palette: &Palette) -> Picture {
    let mut scene =
        Scene { player, problem: player.problem(), palette, picture: Picture::default() };
    match &player.subject {
        Subject::Mistake(comparison) => {
            scene.contrast([layout.tray, layout.second.unwrap_or(layout.tray)], comparison, moment)
        }
        Subject::Pour | Subject::Simulation(_) | Subject::Quiz(_) => scene.forward(layout, moment),
        Subject::Backward(timeline) => scene.backward(layout, timeline, moment),
        Subject::Code(tracer) => scene.trace(layout, &tracer.shown, moment),
    }
    if let Some(cursor) = player.cursor {
        scene.outline(&layout.tray, cursor, false);
    }
    scene.picture
}
