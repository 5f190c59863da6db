//! The forward view: water spreading from the start.

use super::Scene;
use super::captions::{amount, is_secret};
use super::layout::{Layout, Tray};
use super::levels::levels;
use super::shape::ease;
use super::water::glassiness;
use crate::model::board::Square;
use crate::player::settings::Scale;
use crate::player::transport::Moment;
use crate::solve::layer::Layer;

impl Scene<'_> {
    pub(super) fn pour(&mut self, layout: &Layout, moment: Moment) {
        let (player, tray) = (self.player, &layout.tray);
        self.tray(tray);
        let Some((before, after)) = player.forward.around(moment.step()) else {
            return self.water(
                tray,
                &vec![0.0; self.problem.board().len()],
                self.palette.water,
                0.0,
            );
        };
        if let Some(gauges) = &layout.gauges {
            let mut totals = player.forward.totals();
            if is_secret(player, self.problem.k()) {
                totals = &totals[..=moment.step()];
            }
            self.pipe(tray, gauges);
            self.tanks(gauges, totals, moment, true);
            if let Some(area) = gauges.curve {
                self.curve(area, totals, moment, player.settings.scale == Scale::Log);
            }
        }

        let phase = if let Moment::Pour { phase, .. } = moment { phase } else { 1.0 };
        let levels = levels(&before, &after, player.settings.scale, moment, glassiness(tray) < 0.5);
        self.water(tray, &levels, self.palette.water, 2.0 * phase);
        self.spills(tray, layout.gauges.as_ref(), &before, moment);
        let (labels, opacity) = match moment {
            Moment::Blend(_) => (Vec::new(), 0.0),
            _ if phase < 0.5 => {
                (self.amounts(tray, &before, moment.step() - 1), 1.0 - ease(phase, 0.02, 0.1))
            }
            _ => (self.amounts(tray, &after, moment.step()), ease(phase, 0.82, 0.94)),
        };
        self.labels(tray, &levels, &labels, Some(self.problem.start()), opacity);
        self.drops(tray, &before, phase);
    }

    /// A label for each wet square.
    pub(super) fn amounts(
        &self,
        tray: &Tray,
        layer: &Layer,
        moves: usize,
    ) -> Vec<(Square, String)> {
        if !Self::has_room_for_labels(tray) {
            return Vec::new();
        }
        let label = |index: usize| {
            let mut text = amount(layer.at(index), self.problem, moves, 2);
            if tray.cell < 44.0 && text.starts_with("0.") {
                text.remove(0);
            }
            (self.problem.board().square_at(index), text)
        };
        (0..layer.len()).filter(|&index| layer.is_wet(index)).map(label).collect()
    }
}
