//! A board with its water, at any moment: the basin, the beads or the surface, and what flies.

use super::beads::BeadSize;
use super::board_layout::BoardLayout;
use super::flows::Flows;
use super::fountain::Fountain;
use super::levels::Scale;
use super::moment::{Moment, drained_by};
use super::scene::Scene;
use super::schedule::Schedule;
use super::shape::{Anchor, TextStyle, ease, lerp, progress};
use super::surface::least_surface_chance;
use super::volume::Magnifier;
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::solve::square_values::SquareValues;

/// The water on either side of a move.
#[derive(Clone, Copy)]
pub(crate) struct Water<'a> {
    pub(crate) before: &'a SquareValues,
    pub(crate) after: &'a SquareValues,
    /// The share in the basin before and after. It is not read where the layout has no basin.
    pub(crate) drained: [f64; 2],
    /// The same for the cups, and the most that one of them will ever hold.
    pub(crate) reached: [Chance; 2],
    pub(crate) fullest_goal: f64,
    pub(crate) moment: Moment,
    pub(crate) scale: Scale,
    /// Whether the basin and the cups say their shares in figures.
    pub(crate) states_drained: bool,
    /// The square whose incoming streams are lit.
    pub(crate) pointed: Option<Square>,
    /// Whether streams are drawn, or the beads only shrink and grow.
    pub(crate) flows: bool,
    pub(crate) opacity: f64,
    pub(crate) marks_start: bool,
}

impl<'a> Water<'a> {
    /// Water that stands still, with no mark on the start.
    pub(crate) fn still(values: &'a SquareValues, scale: Scale) -> Self {
        Self {
            before: values,
            after: values,
            drained: [0.0; 2],
            reached: [Chance::ZERO; 2],
            fullest_goal: 0.0,
            moment: Moment::Rest(0),
            scale,
            states_drained: false,
            pointed: None,
            flows: false,
            opacity: 1.0,
            marks_start: false,
        }
    }

    /// How full each square's cup is, from 0 to 1, once `arrived` of the move's water has come.
    /// Together the cups hold all the water, as the basin does, unless one would then overflow.
    fn cup_levels(&self, problem: &Problem, arrived: &dyn Fn(usize) -> f64) -> Vec<f64> {
        let board = problem.board();
        if !board.has_goals() {
            return Vec::new();
        }
        let brim = self.fullest_goal.max(1.0 / board.goals().count() as f64);
        let level = |index| {
            let [old, new] = [self.before, self.after].map(|values| values.caught(index).to_f64());
            lerp(old, new, arrived(index)) / brim
        };
        (0..board.len())
            .map(|index| if board.is_goal(index) { level(index) } else { 0.0 })
            .collect()
    }

    /// The share of the new water that has come, where no streams bring it.
    fn arrived(&self) -> f64 {
        match self.moment {
            Moment::Blend(_) => 0.5,
            moment => ease(moment.phase(), 0.36, 0.88),
        }
    }
}

/// For each square, the share of its old water that has left and of its new water that has come.
/// Both follow the streams, so a bead grows just as they land in it.
fn exchanged(problem: &Problem, flows: &Flows, schedule: &Schedule, phase: f64) -> Vec<[f64; 2]> {
    let board = problem.board();
    // Each is the amount so far, and the amount in all.
    let mut sums = vec![[(0.0, 0.0); 2]; board.len()];
    let mut add = |square, side: usize, share: f64, amount: f64| {
        if let Some(index) = board.index(square) {
            let (so_far, in_all) = &mut sums[index][side];
            (*so_far, *in_all) = (*so_far + share * amount, *in_all + amount);
        }
    };
    for (flows, is_lost) in [(&flows.kept, false), (&flows.lost, true)] {
        for flow in flows {
            let flight = schedule.flight(flow.from, is_lost);
            add(flow.from, 0, flight.poured(phase), flow.amount);
            add(flow.to, 1, flight.landed(phase), flow.amount);
        }
    }
    // A wrong solution can put water where no stream goes.
    let share = |(so_far, in_all)| if in_all > 0.0 { so_far / in_all } else { phase };
    sums.into_iter().map(|sides| sides.map(share)).collect()
}

/// What [`Scene::water`] drew.
pub(crate) struct Drawn {
    /// Each square's bead, in squares. A surface has none.
    pub(crate) radii: Vec<f64>,
    /// The volume that the fullest square is drawn with once the move is over.
    pub(crate) fullest: f64,
    /// A note such as "magnified 100×", if the water is not at its true scale.
    pub(crate) note: Option<String>,
}

impl Scene<'_> {
    pub(crate) fn water(&mut self, layout: &BoardLayout, water: Water) -> Drawn {
        let Water { before, after, moment, .. } = water;
        let (phase, has_beads, mut size) =
            (moment.phase(), layout.has_distinct_squares(), BeadSize::of(layout));
        let least = if has_beads {
            size.least_volume(layout)
        } else {
            least_surface_chance(layout, self.problem)
        };
        let magnifier = Magnifier::new(water.scale, [before, after], moment, least);
        size.is_logarithmic = magnifier.is_logarithmic();
        let [old, new] = [before, after].map(|values| magnifier.volumes(values));
        let level = lerp(water.drained[0], water.drained[1], drained_by(phase));

        let mut shares = None;
        let fountain = (water.flows && matches!(moment, Moment::Pour { .. })).then(|| {
            let problem = self.problem;
            // Levels on the log scale are not amounts of water, so streams keep the usual scale.
            let linear = magnifier.is_logarithmic().then(|| {
                Magnifier::new(Scale::Fit, [before, after], moment, least).volumes(before)
            });
            let find = if has_beads { Flows::all } else { Flows::only_lost };
            let flows = find(problem, linear.as_ref().unwrap_or(&old));
            let lit = water.pointed.filter(|&to| flows.kept.iter().any(|flow| flow.to == to));
            // The second move is the first with many streams, so one square shows the way.
            let schedule = Schedule::new(problem, &flows, moment.step() == 2 && lit.is_none());
            shares = has_beads.then(|| exchanged(problem, &flows, &schedule, phase));
            Fountain {
                layout,
                losses: if has_beads { flows.losses() } else { Vec::new() },
                flows: flows.sampled(problem, moment.step(), lit),
                schedule,
                phase,
                level: f64::midpoint(water.drained[0], water.drained[1]),
                cups: water.cup_levels(problem, &|_| 0.0),
                lit,
            }
        });
        let (mut volumes, together) = (old, [water.arrived(); 2]);
        for (index, (volume, new)) in volumes.iter_mut().zip(&new).enumerate() {
            let [left, arrived] = shares.as_ref().map_or(together, |shares| shares[index]);
            *volume = *volume * (1.0 - left) + new * arrived;
        }

        self.board_over_basin(layout, level, fountain.as_ref());
        if water.marks_start {
            layout.form().draw_start(self, layout);
        }
        layout.form().draw_cups_total(self, layout, &water, fountain.is_some());
        let (radii, is_capped) = if has_beads {
            let radii: Vec<_> = volumes.iter().map(|&volume| size.radius(volume)).collect();
            self.beads_and_streams(layout, &water, &radii, fountain.as_ref());
            (radii, volumes.iter().any(|&volume| size.is_capped(volume)))
        } else {
            let is_capped =
                self.surface(layout, &volumes, magnifier.is_logarithmic(), water.opacity);
            if let Some(fountain) = &fountain {
                self.streams(fountain);
            }
            (Vec::new(), is_capped)
        };
        if self.problem.board().has_goals() {
            let arrived = |at: usize| shares.as_ref().map_or(together, |shares| shares[at])[1];
            let mut levels = water.cup_levels(self.problem, &arrived);
            levels.iter_mut().for_each(|level| *level *= water.opacity.ceil());
            self.cups(layout, &levels);
        }
        if layout.wall > 0.0 {
            self.basin_front(layout, level, water.states_drained);
        }
        let fullest = magnifier.fullest(after);
        Drawn { radii, fullest, note: magnifier.note(is_capped).filter(|_| water.opacity > 0.0) }
    }

    fn board_over_basin(&mut self, layout: &BoardLayout, level: f64, fountain: Option<&Fountain>) {
        let form = layout.form();
        let below = form.draw_surround(self, layout, (layout.wall > 0.0).then_some(level));
        if let Some(fountain) = fountain {
            form.draw_splashes(self, fountain);
        }
        form.draw_board(self, layout, below);
    }

    fn beads_and_streams(
        &mut self,
        layout: &BoardLayout,
        water: &Water,
        radii: &[f64],
        fountain: Option<&Fountain>,
    ) {
        if let Some(fountain) = fountain {
            layout.form().draw_wetting(self, fountain, radii);
            self.streams(fountain);
        }
        let lit = fountain.and_then(|fountain| fountain.lit);
        // Beads go on top, so that streams come out of one and dive into another.
        let settling = fountain.map_or(0.0, |fountain| progress(fountain.phase, 0.45, 1.0));
        for (square, &radius) in self.problem.board().squares().zip(radii) {
            if radius > 0.0 {
                let is_dimmed = lit.is_some_and(|lit| lit != square);
                let opacity = water.opacity * if is_dimmed { 0.55 } else { 1.0 };
                self.bead(layout, square, radius, settling, opacity);
            }
        }
    }

    /// Writes a note on the water's scale in the picture's corner.
    pub(crate) fn scale_note(&mut self, note: Option<String>) {
        let Some(note) = note else { return };
        let style = TextStyle::new(11.5, self.palette.text).bold().anchored(Anchor::Start);
        self.picture.text(&note, self.viewport.area.origin() + (1.0, 8.0), style);
    }
}
