//! The simulated pieces, as dots over the water.

use kurbo::{ParamCurve, Vec2};

use super::Scene;
use super::captions::Figure;
use super::drops::{arc, scatter, travelled};
use super::shape::{ease, within};
use super::tray::Tray;
use crate::model::board::Square;
use crate::model::words::{counted, fixed, grouped};
use crate::player::settings::Part;
use crate::player::state::Player;
use crate::player::transport::{LANDED, Moment};
use crate::solve::simulation::{Estimate, Simulation, WALKERS};

fn interval(estimate: Estimate) -> String {
    let (low, high) = estimate.interval();
    // Rounded outward, so that the interval shown holds the one computed.
    format!(
        "{} to {}",
        fixed((low * 1000.0 + 1e-9).floor() / 1000.0, 3),
        fixed((high * 1000.0 - 1e-9).ceil() / 1000.0, 3)
    )
}

/// The simulation's estimate of the answer.
pub(crate) fn estimate(player: &Player) -> Option<Figure> {
    let estimate = player.subject.simulation()?.estimate(player.problem().k())?;
    (!player.settings.hides(Part::Answer) && player.error.is_none()).then(|| Figure {
        label: format!("Simulated answer (95%: {})", interval(estimate)),
        value: fixed(estimate.share(), 3),
    })
}

pub(super) fn story(player: &Player, simulation: &Simulation) -> Option<String> {
    let step = player.settings.step;
    let (estimate, pieces) =
        (simulation.estimate(step)?, counted(WALKERS, player.problem().piece().noun()));
    Some(match step {
        0 => format!("{pieces} stand on the start, one dot each, and will jump at random."),
        _ => format!(
            "After {}, {} of {pieces} remain, a 95% interval of {}. The exact chance is {}.",
            counted(step, "move"),
            grouped(estimate.survivors),
            interval(estimate),
            player.chance_after(step)?,
        ),
    })
}

impl Scene<'_> {
    pub(super) fn walkers(&mut self, tray: &Tray, simulation: &Simulation, moment: Moment) {
        // Dots that changed squares at this speed would flicker.
        if matches!(moment, Moment::Blend(_)) {
            return;
        }
        let (phase, board) = (moment.phase(), self.problem.board());
        let hops = simulation.hops(moment.step());
        let radius = within(tray.cell * 0.03, 1.1, 1.9) * if hops.len() < 200 { 1.4 } else { 1.0 };
        for hop in hops {
            let spot = |square: Square| {
                let room =
                    if board.index(square).is_some() { tray.cell * 0.84 } else { tray.ring * 0.7 };
                tray.centre(square)
                    + Vec2::new(scatter(2 * hop.walker) - 0.5, scatter(2 * hop.walker + 1) - 0.5)
                        * room
            };
            let colour = match board.landing(hop.to) {
                Some(_) => self.palette.text,
                None => self.palette.spill.faded(1.0 - ease(phase, LANDED, 0.9)),
            };
            self.picture.circle(
                arc(spot(hop.from), spot(hop.to)).eval(travelled(phase)),
                radius,
                colour,
            );
        }
    }
}
