//! The forward view: water spreading from the start.

mod walkers;

use self::walkers::{draw_walkers, estimated_answer, walkers_story};

use super::context::Context;
use super::shared::inspection::{Inspection, draw_inspection};
use super::shared::pour::{CurveEnd, Filling, pour_layout};
use super::shared::sentences::{move_story, on_board_headline, scale_legend};
use super::view::{Readout, Request, View};
use crate::draw::scene::{Scene, Viewport};
use crate::draw::tray::Tray;
use crate::settings::table::Settings;
use crate::solve::simulation::Simulation;

pub(super) struct Forward {
    simulation: Option<Simulation>,
}

impl Forward {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            simulation: settings
                .simulate
                .then(|| Simulation::new(&settings.problem, settings.seed)),
        }
    }
}

impl View for Forward {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<Tray> {
        vec![pour_layout(settings, viewport).0]
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        let ((tray, gauges), moment) =
            (pour_layout(context.settings, scene.viewport), context.status.moment);
        let Some(water) = Filling::draw_water(scene, context, CurveEnd::LastMove) else { return };
        if let Some(inspection) = Inspection::of(context, context.forward) {
            return draw_inspection(scene, &tray, &inspection);
        }
        scene.spills(&tray, &gauges, &water.before, moment);
        if let Some(simulation) = &self.simulation {
            // The dots take the place of the labels and the drops, which they would bury.
            scene.picture.rect(tray.squares, scene.palette.background.faded(0.3));
            return draw_walkers(scene, &tray, simulation, moment);
        }
        water.draw_amounts(scene, &tray, moment);
        scene.drops(&tray, &water.before, moment.phase());
    }

    fn headline(&self, context: &Context) -> Readout {
        on_board_headline(context)
    }

    fn legend(&self, context: &Context) -> String {
        scale_legend(context, context.forward)
    }

    fn narration(&self, context: &Context) -> String {
        match (Inspection::of(context, context.forward), &self.simulation) {
            (Some(inspection), _) => inspection.sentence(context.problem()),
            (None, Some(simulation)) => walkers_story(context, simulation).unwrap_or_default(),
            (None, None) => move_story(context),
        }
    }

    fn estimate(&self, context: &Context) -> Option<Readout> {
        estimated_answer(context, self.simulation.as_ref()?)
    }

    fn is_outdated(&self, before: &Settings, now: &Settings) -> bool {
        (before.simulate, before.seed) != (now.simulate, now.seed)
    }

    fn has_work(&self) -> bool {
        self.progress().is_some()
    }

    fn work(&mut self, _: usize) -> Option<Request> {
        self.simulation.as_mut()?.extend();
        None
    }

    fn progress(&self) -> Option<f64> {
        self.simulation.as_ref()?.progress()
    }
}
