//! The simulated pieces, as dots over the water.

use kurbo::{ParamCurve, Vec2};

use crate::draw::drops::{arc, scatter, travelled};
use crate::draw::moment::{LANDED, Moment};
use crate::draw::scene::Scene;
use crate::draw::shape::{ease, within};
use crate::draw::tray::Tray;
use crate::model::board::Square;
use crate::solve::simulation::{Estimate, Simulation, WALKERS};
use crate::text::message::say;
use crate::text::numbers::fixed;
use crate::views::context::Context;
use crate::views::view::Readout;

/// The ends of the 95% interval, rounded outward so that the one shown holds the one computed.
fn interval(estimate: Estimate) -> [String; 2] {
    let (low, high) = estimate.interval();
    [(low * 1000.0 + 1e-9).floor(), (high * 1000.0 - 1e-9).ceil()].map(|end| fixed(end / 1000.0, 3))
}

/// The simulation's estimate of the answer.
pub(super) fn estimated_answer(context: &Context, simulation: &Simulation) -> Option<Readout> {
    let estimate =
        simulation.estimate(context.problem().k()).filter(|_| !context.status.has_error)?;
    let [low, high] = interval(estimate);
    Some(Readout { label: say!(simulation.estimate, low, high), value: fixed(estimate.share(), 3) })
}

pub(super) fn walkers_story(context: &Context, simulation: &Simulation) -> Option<String> {
    let (moves, piece, walkers) = (context.settings.step, context.problem().piece_name(), WALKERS);
    let estimate = simulation.estimate(moves)?;
    if moves == 0 {
        return Some(say!(simulation.start, walkers, piece));
    }
    let ([low, high], survivors, chance) =
        (interval(estimate), estimate.survivors, context.chance_to_print(moves)?);
    Some(say!(simulation.remaining, moves, survivors, walkers, piece, low, high, chance))
}

pub(super) fn draw_walkers(
    scene: &mut Scene,
    tray: &Tray,
    simulation: &Simulation,
    moment: Moment,
) {
    // Dots that changed squares at this speed would flicker.
    if matches!(moment, Moment::Blend(_)) {
        return;
    }
    let (phase, board) = (moment.phase(), scene.problem.board());
    let hops = simulation.hops(moment.step());
    let radius = within(tray.cell * 0.03, 1.1, 1.9) * if hops.len() < 200 { 1.4 } else { 1.0 };
    for hop in hops {
        let spot = |square: Square| {
            let room =
                if board.index(square).is_some() { tray.cell * 0.84 } else { tray.ring * 0.7 };
            tray.centre(square)
                + Vec2::new(scatter(2 * hop.walker) - 0.5, scatter(2 * hop.walker + 1) - 0.5) * room
        };
        let colour = match board.landing(hop.to) {
            Some(_) => scene.palette.text,
            None => scene.palette.spill.faded(1.0 - ease(phase, LANDED, 0.9)),
        };
        scene.picture.circle(
            arc(spot(hop.from), spot(hop.to)).eval(travelled(phase)),
            radius,
            colour,
        );
    }
}
