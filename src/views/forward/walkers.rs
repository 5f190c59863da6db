//! Draws and describes the pieces ("walkers") of the random simulation.

use kurbo::{Point, Vec2};

use crate::draw::board_layout::BoardLayout;
use crate::draw::moment::Moment;
use crate::draw::scene::Scene;
use crate::draw::shape::{ease, lerp, polyline, progress, scatter};
use crate::model::board::Square;
use crate::solve::simulation::{Hop, Simulation};
use crate::text::message::say;
use crate::text::numbers::fixed;
use crate::views::context::{Context, Readout};

/// The fraction of a jump's animation spent on the long leg of its L.
const FIRST_LEG: f64 = 0.64;

/// The simulation's estimate of the answer.
pub(super) fn estimated_answer(context: &Context, simulation: &Simulation) -> Option<Readout> {
    let estimate = simulation.estimate(context.problem().k()).filter(|_| {
        !context.status.has_error && simulation.walkers() > 1 && context.counts.is_none()
    })?;

    Some(Readout { label: say!(simulation.estimate), value: fixed(estimate.share, 3) })
}

pub(super) fn walkers_narration(context: &Context, simulation: &Simulation) -> Option<String> {
    let (moves, piece, walkers) =
        (context.settings.step, context.problem().piece_name(), simulation.walkers());
    let estimate = simulation.estimate(moves)?;
    if walkers == 1 && context.status.moment.step() > 0 {
        return Some(walk_narration(context, simulation));
    } else if moves == 0 {
        return Some(say!(simulation.start, walkers, piece));
    }
    let (survivors, chance) = (estimate.survivors, context.chance_to_print(moves)?);
    if context.problem().seeks_goal() {
        return Some(say!(goal.walkers, moves, caught = estimate.caught, walkers, chance));
    }
    Some(say!(simulation.remaining, moves, survivors, walkers, piece, chance))
}

/// The narration when there is only one walker.
fn walk_narration(context: &Context, simulation: &Simulation) -> String {
    let (step, problem) = (context.status.moment.step(), context.problem());
    match simulation.hops(step).first() {
        Some(hop) if problem.board().goal(hop.from).is_some() => say!(goal.walk_over),
        Some(hop) if problem.board().landing(hop.to).is_some() => {
            let square = problem.board().name_of(hop.to);
            say!(simulation.landed, step, jumps = problem.jumps().len(), square)
        }
        Some(hop) if problem.board().goal(hop.to).is_some() => say!(goal.walker_caught, step),
        None if problem.board().has_goals() => say!(goal.walk_over),
        Some(_) => say!(simulation.fell, step),
        None => say!(simulation.gone),
    }
}

/// The corner of a jump's L: its long leg comes first. A straight or diagonal jump has no corner.
fn corner(Hop { from, to, .. }: &Hop) -> Option<Square> {
    match ((to.row - from.row).abs(), (to.column - from.column).abs()) {
        (down, across) if down == across || down.min(across) == 0 => None,
        (down, across) if down > across => Some(Square { row: to.row, column: from.column }),
        _ => Some(Square { row: from.row, column: to.column }),
    }
}

/// A jump's start, corner and end, in board coordinates.
fn route(layout: &BoardLayout, hop: &Hop) -> [Point; 3] {
    let (from, to) = (layout.place_of(hop.from), layout.place_of(hop.to));
    [from, corner(hop).map_or(from.lerp(to, FIRST_LEG), |corner| layout.place_of(corner)), to]
}

pub(super) fn draw_walkers(
    scene: &mut Scene,
    layout: &BoardLayout,
    simulation: &Simulation,
    moment: Moment,
) {
    // Draw no walkers in fast playback, where they would flicker.
    if matches!(moment, Moment::Blend(_)) {
        return;
    }
    let (phase, board, palette) = (moment.phase(), scene.problem.board(), scene.palette);
    let (hops, is_alone) = (simulation.hops(moment.step()), simulation.walkers() == 1);
    // 0 for one walker, up to 1 for hundreds. A larger crowd is drawn smaller and more spread out.
    let crowd = ease((simulation.walkers() as f64).log10(), 0.0, 2.8);
    if let Some(hop) = hops.first().filter(|hop| is_alone && board.goal(hop.from).is_none()) {
        draw_choices(scene, layout, hop, moment);
    }
    let mut standing: Vec<(f64, Point, _)> = Vec::new();
    for hop in hops.iter() {
        let [across, down, delay] = [0, 1, 2].map(|part| scatter(3 * hop.walker + part + 1) - 0.5);
        // Map the random offset from a square to a disc, so that a crowd looks round.
        let huddle = Vec2::new(
            across * (1.0 - 2.0 * down * down).sqrt(),
            down * (1.0 - 2.0 * across * across).sqrt(),
        );
        let delay = 0.24 * crowd * (delay + 0.5);
        // One that a goal has caught has long since landed.
        let phase = if board.goal(hop.from).is_some() { 1.0 } else { phase };
        let (gone, sunk) = (
            progress(phase, 0.06 + delay, 0.56 + delay),
            progress(phase, 0.56 + delay, 0.76 + delay),
        );
        let [from, corner, to] = route(layout, hop);
        let along = ease(gone, 0.0, 1.0);
        let place = match along / FIRST_LEG {
            first @ ..1.0 => from.lerp(corner, first),
            _ => corner.lerp(to, progress(along, FIRST_LEG, 1.0)),
        };
        let is_off = board.drains(hop.to);
        let room = 0.86
            * crowd.sqrt()
            * if is_off { lerp(1.0, (layout.ring / layout.cell).min(1.0), along) } else { 1.0 };
        let (place, cell) = (place + huddle * room, layout.cell_at(place.y));
        let hop_height = 1.6 * cell.min(70.0) * gone * (1.0 - gone) * lerp(0.35, 1.0, layout.tilt);
        let fall =
            if is_off { sunk * sunk * (layout.gap + 0.7 * layout.wall) * layout.tilt } else { 0.0 };
        let size = (cell * lerp(0.74, 0.15, crowd)).max(lerp(16.0, 5.0, crowd));
        let look = match is_off && gone > 0.8 {
            true => (
                size * lerp(1.0, 0.6, sunk),
                palette.spill,
                if is_alone { 1.0 } else { 1.0 - sunk },
            ),
            false => (size, palette.text, 1.0),
        };
        // A piece that falls off the far edge would be hidden by the board, so do not lower it.
        let fall = if hop.to.row < 0 { 0.0 } else { fall };
        // Kept in order from back to front, so that nearer pieces cover further ones.
        let behind = standing.partition_point(|(down, ..)| *down <= place.y);
        // On a line, one piece stands on it and a crowd fills the height above it.
        let onto_line = (1.0 - crowd) * layout.form().drop_to_floor(size);
        let spot = layout.at(place) + (0.0, fall + onto_line - hop_height);
        standing.insert(behind, (place.y, spot, look));
    }
    for (_, spot, (size, colour, opacity)) in standing {
        scene.piece(spot, size, colour, opacity);
    }
}

/// For a single walker: draws its possible next jumps when paused, and its path while it moves.
fn draw_choices(scene: &mut Scene, layout: &BoardLayout, hop: &Hop, moment: Moment) {
    let (problem, palette) = (scene.problem, scene.palette);
    let stays = |square| !problem.board().drains(square);
    if matches!(moment, Moment::Pour { .. }) || !stays(hop.to) {
        let colour = if stays(hop.to) { palette.water } else { palette.spill };
        return scene.picture.stroke(
            polyline(&route(layout, hop).map(|place| layout.at(place))),
            colour,
            3.0,
        );
    }
    if problem.board().goal(hop.to).is_none() && moment.step() < problem.k() {
        layout.form().draw_next_jumps(scene, layout, hop.to);
    }
}
