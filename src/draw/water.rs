//! A board with its water, at any moment: the basin, the puddles or the lake, and what flies.

use std::f64::consts::PI;

use kurbo::Vec2;

use super::board_layout::BoardLayout;
use super::drops::{DIMMED, Shower};
use super::flows::{Wave, exchanged, flows};
use super::gathering::Gathering;
use super::lake::Lake;
use super::levels::{Scale, log_level};
use super::moment::{Moment, drained_by};
use super::puddles::PuddleScale;
use super::scene::Scene;
use super::shape::{Anchor, TextStyle, ease, lerp};
use crate::model::board::{Board, Square};
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::solve::square_values::SquareValues;
use crate::text::message::say;

/// On a grid with more squares than this, puddles join into a lake once there are more than a few.
const MAX_PUDDLED_SQUARES: usize = 144;
const FEW_PUDDLES: usize = 12;

fn has_room_for_lake(board: &Board) -> bool {
    !board.is_line() && board.len() > MAX_PUDDLED_SQUARES
}

pub(crate) fn is_lake(board: &Board, values: &SquareValues) -> bool {
    has_room_for_lake(board) && values.wet_count() > FEW_PUDDLES
}

/// Each square's chance. Water that is too little for an `f64` keeps its shape, and is still wet.
fn chances(values: &SquareValues) -> Vec<f64> {
    let (mut shares, fullest) = (values.shares(), values.fullest().to_f64().max(1e-100));
    shares.iter_mut().for_each(|share| *share *= fullest);
    shares
}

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
    /// The square whose incoming drops stand out.
    pub(crate) pointed: Option<Square>,
    /// Whether drops are drawn, or the puddles only shrink and grow.
    pub(crate) flows: bool,
    /// Whether puddles join into a lake on a large board, even where each could be told apart.
    pub(crate) joins: bool,
    pub(crate) gathering: Option<Gathering<'a>>,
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
            joins: false,
            gathering: None,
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

    /// The share of the new water that has come, where no drops bring it.
    fn arrived(&self) -> f64 {
        match self.moment {
            Moment::Blend(_) => 0.5,
            moment => ease(moment.phase(), 0.1, 0.95),
        }
    }

    /// Each square's water as it is drawn: its chance, unless the scale is logarithmic.
    fn amounts(&self, values: &SquareValues, scale: PuddleScale) -> Vec<f64> {
        if self.scale != Scale::Log {
            return chances(values);
        }
        let amount = |share| if share > 0.0 { scale.amount_for(log_level(share)) } else { 0.0 };
        values.shares().into_iter().map(amount).collect()
    }
}

/// What [`Scene::water`] drew.
pub(crate) struct Drawn {
    pub(super) scale: PuddleScale,
    /// Each square's water. A lake has no puddles, and so none.
    pub(super) amounts: Vec<f64>,
}

impl Scene<'_> {
    pub(crate) fn water(&mut self, layout: &BoardLayout, water: Water) -> Drawn {
        let Water { before, after, moment, opacity, .. } = water;
        let (problem, form, phase) = (self.problem, layout.form(), moment.phase());
        let may_join = water.joins && has_room_for_lake(problem.board());
        let scale = form.puddle_scale(layout, problem, may_join);
        let [was_lake, is_lake] = [before, after].map(|values| {
            !layout.has_distinct_squares() || (may_join && is_lake(problem.board(), values))
        });
        let is_pouring = water.flows && matches!(moment, Moment::Pour { .. });
        let level_at = |phase| lerp(water.drained[0], water.drained[1], drained_by(phase));
        let mut amounts = water.amounts(before, scale);
        let shower = (is_pouring && !was_lake).then(|| {
            let flows = flows(problem, &amounts);
            Shower {
                layout,
                scale,
                wave: Wave::new(problem, &flows, phase),
                level: level_at(0.75),
                cups: water.cup_levels(problem, &|_| 0.0),
                lit: water.pointed.filter(|&to| flows.iter().any(|flow| flow.to == to)),
                has_trails: moment.step() == 1 && !problem.starts_everywhere(),
                flows,
            }
        });
        let shares = shower.as_ref().map(|shower| exchanged(problem, &shower.flows, &shower.wave));
        let together = [water.arrived(); 2];
        let shares = |index: usize| shares.as_ref().map_or(together, |shares| shares[index]);
        for (index, (amount, new)) in
            amounts.iter_mut().zip(water.amounts(after, scale)).enumerate()
        {
            let [left, arrived] = shares(index);
            *amount = *amount * (1.0 - left) + new * arrived;
        }

        let below =
            form.draw_surround(self, layout, (layout.wall > 0.0).then_some(level_at(phase)));
        form.draw_board(self, layout, below);
        if water.marks_start {
            let gathered = water.gathering.map_or(0.0, |gathering| gathering.progress);
            form.draw_start(self, layout, 1.0 - ease(gathered, 0.0, 0.4));
        }
        form.draw_cups_total(self, layout, &water, is_pouring);
        let lakes = [was_lake, is_lake].map(|is_lake| f64::from(u8::from(is_lake)));
        let joined = lerp(lakes[0], lakes[1], ease(phase, 0.6, 1.0));
        if joined > 0.0 {
            self.water_as_lake(layout, &water, (scale, &amounts), joined * opacity);
            self.holes(layout, below);
        }
        if joined < 1.0 {
            self.water_as_puddles(layout, &water, (scale, &amounts), shower.as_ref(), 1.0 - joined);
        }
        match &shower {
            Some(shower) => self.drops(shower),
            None if is_pouring => self.rain(layout, &chances(before), moment, level_at(0.75)),
            None => {}
        }
        if problem.board().has_goals() {
            let mut levels = water.cup_levels(problem, &|index| shares(index)[1]);
            levels.iter_mut().for_each(|level| *level *= opacity.ceil());
            self.cups(layout, &levels);
        }
        if layout.wall > 0.0 {
            // The page's readout cannot keep up with a blend, and the two must add up.
            let states_share = water.states_drained && !matches!(moment, Moment::Blend(_));
            self.basin_front(layout, level_at(moment.counted_phase()), states_share);
        }
        Drawn { scale, amounts: if is_lake { Vec::new() } else { amounts } }
    }

    fn water_as_lake(
        &mut self,
        layout: &BoardLayout,
        water: &Water,
        (scale, amounts): (PuddleScale, &[f64]),
        opacity: f64,
    ) {
        let area = match water.scale {
            Scale::Log => f64::INFINITY,
            _ => PI * scale.spread(amounts.iter().sum()).powi(2),
        };
        let lake = Lake::new(layout, amounts, area);
        match water.gathering {
            Some(gathering) => self.gather_lake(layout, scale, &lake, gathering),
            None => self.lake(layout, &lake, water.moment.phase(), opacity),
        }
    }

    fn water_as_puddles(
        &mut self,
        layout: &BoardLayout,
        water: &Water,
        (scale, amounts): (PuddleScale, &[f64]),
        shower: Option<&Shower>,
        opacity: f64,
    ) {
        if let Some(gathering) = water.gathering {
            return self.gather_puddles(layout, scale, amounts, gathering);
        }
        shower.inspect(|shower| self.leaks(shower));
        let lit = shower.and_then(|shower| shower.lit);
        for (square, &amount) in self.problem.board().squares().zip(amounts) {
            let dimming = if lit.is_some_and(|lit| lit != square) { DIMMED } else { 1.0 };
            let opacity = opacity * water.opacity * dimming;
            if amount > 0.0 && opacity > 0.0 {
                self.puddle(layout, (square, Vec2::ZERO), scale.puddle(amount), opacity);
            }
        }
    }

    /// Says in the picture's corner if areas are not chances.
    pub(crate) fn scale_note(&mut self, scale: Scale) {
        if scale == Scale::Log {
            let style = TextStyle::new(11.5, self.palette.text).bold().anchored(Anchor::Start);
            self.picture.text(
                &say!(pour.logarithmic),
                self.viewport.area.origin() + (1.0, 8.0),
                style,
            );
        }
    }
}
