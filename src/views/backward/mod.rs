//! The backward view: on every square, the chance of surviving from there.

use super::context::Context;
use super::shared::inspection::{Inspection, draw_inspection};
use super::shared::pour::{CurveEnd, Filling, chances_around, draw_curve, pour_layout};
use super::shared::sentences::scale_legend;
use super::view::{Readout, Request, View};
use crate::draw::gauges::Tank;
use crate::draw::levels::crossfade;
use crate::draw::palette::Palette;
use crate::draw::scene::{Scene, Viewport};
use crate::draw::tray::Tray;
use crate::settings::table::Settings;
use crate::solve::lattice::Direction;
use crate::solve::timeline::Timeline;
use crate::text::message::say;

pub(super) struct Backward(Timeline);

impl Backward {
    pub(super) fn new(settings: &Settings) -> Self {
        Self(Timeline::new(&settings.problem, Direction::Backward))
    }

    /// Nothing drains here, so the tanks compare the start square with the forward total.
    fn tanks(&self, context: &Context, palette: &Palette, are_narrow: bool) -> [Tank; 2] {
        let [forward, start] = match are_narrow {
            true => [say!(backward.forward_tank_short), say!(backward.start_tank_short)],
            false => [say!(backward.forward_tank), say!(backward.start_tank)],
        };
        let around = |timeline| {
            chances_around(timeline, context.problem().start_index(), context.status.moment)
        };
        [
            Tank { name: forward, colour: palette.water, amounts: around(context.forward) },
            Tank { name: start, colour: palette.survival, amounts: around(&self.0) },
        ]
    }
}

impl View for Backward {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<Tray> {
        vec![pour_layout(settings, viewport).0]
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        let ((tray, gauges), moment) =
            (pour_layout(context.settings, scene.viewport), context.status.moment);
        scene.tray(&tray);
        let Some((before, after)) = self.0.around(moment.step()) else { return scene.dry(&tray) };
        scene.tanks(&gauges, self.tanks(context, scene.palette, gauges.below), moment);
        draw_curve(scene, context, &gauges, CurveEnd::LastMove);
        // Nothing flows here, so nothing flies and the surfaces are flat.
        let (levels, colour) =
            (crossfade(&before, &after, context.settings.scale, moment), scene.palette.survival);
        scene.water(&tray, &levels, colour, None);
        match Inspection::of(context, &self.0) {
            Some(inspection) => draw_inspection(scene, &tray, &inspection),
            None => Filling { before, after, levels, colour }.draw_amounts(scene, &tray, moment),
        }
    }

    fn headline(&self, context: &Context) -> Readout {
        let moves = context.settings.step;
        Readout { label: say!(backward.headline, moves), value: context.printed_chance(moves) }
    }

    fn legend(&self, context: &Context) -> String {
        scale_legend(context, &self.0)
    }

    fn narration(&self, context: &Context) -> String {
        match (Inspection::of(context, &self.0), context.status.moment.step()) {
            (Some(inspection), _) => inspection.sentence(context.problem()),
            (None, 0) => say!(backward.start),
            (None, moves) => say!(backward.meaning, moves),
        }
    }

    fn has_work(&self) -> bool {
        !self.0.is_complete()
    }

    fn work(&mut self, step: usize) -> Option<Request> {
        self.0.replay_towards(step);
        self.0.extend();
        None
    }

    fn progress(&self) -> Option<f64> {
        self.0.progress()
    }

    fn timeline<'a>(&'a self, _: &'a Timeline) -> Option<&'a Timeline> {
        Some(&self.0)
    }
}
