//! The two views that go move by move: water spreading forward, and survival building up backward.

use super::Scene;
use super::captions::amount;
use super::inspector::Inspection;
use super::labels::Labels;
use super::layout::Layout;
use super::levels::{crossfade, levels};
use super::palette::Colour;
use super::shape::ease;
use super::tray::Tray;
use super::water::glassiness;
use crate::player::transport::Moment;
use crate::solve::layer::Layer;
use crate::solve::timeline::Timeline;

impl Scene<'_> {
    pub(super) fn forward(&mut self, layout: &Layout, moment: Moment) {
        let tray = &layout.tray;
        self.tray(tray);
        let Some((before, after)) = self.player.forward.around(moment.step()) else {
            return self.dry(tray);
        };
        if let Some(gauges) = &layout.gauges {
            self.pipe(tray, gauges);
            self.gauges(gauges, moment, None);
        }
        let levels =
            levels(&before, &after, self.player.settings.scale, moment, glassiness(tray) < 0.5);
        self.water(tray, &levels, self.palette.water, 2.0 * moment.phase());
        if let Some(inspection) = Inspection::of(self.player) {
            return self.inspection(tray, &inspection);
        }
        self.spills(tray, layout.gauges.as_ref(), &before, moment);
        if let Some(simulation) = self.player.subject.simulation() {
            // The dots take the place of the labels and the drops, which they would bury.
            self.picture.rect(tray.squares, self.palette.background.faded(0.3));
            return self.walkers(tray, simulation, moment);
        }
        self.amounts(tray, [&before, &after], &levels, self.palette.water, moment);
        self.drops(tray, &before, moment.phase());
        if let Some((quiz, question)) =
            self.player.question().filter(|_| matches!(moment, Moment::Rest(_)))
        {
            self.prediction(tray, quiz, &question);
        }
    }

    pub(super) fn backward(&mut self, layout: &Layout, timeline: &Timeline, moment: Moment) {
        let tray = &layout.tray;
        self.tray(tray);
        let Some((before, after)) = timeline.around(moment.step()) else { return self.dry(tray) };
        if let Some(gauges) = &layout.gauges {
            self.gauges(gauges, moment, Some(timeline.totals()));
        }
        // Nothing flows here, so nothing flies and the surfaces are flat.
        let levels = crossfade(&before, &after, self.player.settings.scale, moment);
        self.water(tray, &levels, self.palette.survival, FLAT);
        match Inspection::of(self.player) {
            Some(inspection) => self.inspection(tray, &inspection),
            None => self.amounts(tray, [&before, &after], &levels, self.palette.survival, moment),
        }
    }

    pub(super) fn dry(&mut self, tray: &Tray) {
        self.water(tray, &vec![0.0; self.problem.board().len()], self.palette.water, FLAT);
    }

    /// Each square's value and the piece. The values fade out for the middle of a move.
    fn amounts(
        &mut self,
        tray: &Tray,
        [before, after]: [&Layer; 2],
        levels: &[f64],
        fill: Colour,
        moment: Moment,
    ) {
        let (problem, step, phase) = (self.problem, moment.step(), moment.phase());
        let (layer, moves, opacity) = match moment {
            Moment::Blend(_) => (after, step, 0.0),
            _ if phase < 0.5 => (before, step - 1, 1.0 - ease(phase, 0.02, 0.1)),
            _ => (after, step, ease(phase, 0.82, 0.94)),
        };
        let text = &|index| layer.is_wet(index).then(|| amount(layer.at(index), problem, moves, 2));
        self.labels(tray, Labels { levels, fill, text, opacity, piece: Some(problem.start()) });
    }
}

/// The ripple of something that is not water.
pub(super) const FLAT: f64 = f64::NAN;
