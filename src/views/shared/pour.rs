//! The picture of the views that go move by move: a board, two tanks and the curve.

use std::rc::Rc;

use crate::draw::gauges::Tank;
use crate::draw::labels::Labels;
use crate::draw::layout::Gauges;
use crate::draw::levels::{Scale, levels};
use crate::draw::moment::Moment;
use crate::draw::palette::Colour;
use crate::draw::scene::{Scene, Viewport};
use crate::draw::shape::ease;
use crate::draw::tray::Tray;
use crate::draw::water::glassiness;
use crate::model::chance::Chance;
use crate::settings::table::{Part, Settings};
use crate::solve::printed::amount;
use crate::solve::square_values::SquareValues;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::views::context::Context;

pub(crate) fn pour_layout(settings: &Settings, viewport: Viewport) -> (Tray, Gauges) {
    viewport.board_and_gauges(&settings.problem, !settings.hides(Part::Chart))
}

/// How far the curve goes.
#[derive(PartialEq)]
pub(crate) enum CurveEnd {
    LastMove,
    MoveOnShow,
}

pub(crate) fn draw_curve(scene: &mut Scene, context: &Context, gauges: &Gauges, end: CurveEnd) {
    let (moment, mut totals) = (context.status.moment, context.forward.totals());
    if end == CurveEnd::MoveOnShow || context.settings.hides(Part::Answer) {
        totals = &totals[..=moment.step()];
    }
    if let Some(area) = gauges.curve {
        scene.curve(area, totals, moment, context.settings.scale == Scale::Log);
    }
}

/// A timeline's chance before and after the moment's move.
pub(crate) fn chances_around(timeline: &Timeline, start: usize, moment: Moment) -> [Chance; 2] {
    [moment.step().saturating_sub(1), moment.step()]
        .map(|step| timeline.survival_to_print(timeline.totals()[step].on_board, start, step))
}

/// The squares' values on either side of a move, and how full each looks.
pub(crate) struct Filling {
    pub(crate) before: Rc<SquareValues>,
    pub(crate) after: Rc<SquareValues>,
    pub(crate) levels: Vec<f64>,
    pub(crate) colour: Colour,
}

impl Filling {
    /// Draws the board, its water and the gauges. Until the move is computed, the board is dry.
    pub(crate) fn draw_water(scene: &mut Scene, context: &Context, end: CurveEnd) -> Option<Self> {
        let ((tray, gauges), moment) =
            (pour_layout(context.settings, scene.viewport), context.status.moment);
        scene.tray(&tray);
        let Some((before, after)) = context.forward.around(moment.step()) else {
            scene.dry(&tray);
            return None;
        };
        let (colour, left) = (
            scene.palette.water,
            chances_around(context.forward, scene.problem.start_index(), moment),
        );
        let drained_before = context.forward.totals()[moment.step().saturating_sub(1)].drained;
        // A trace of water must not read as 100% drained.
        let drained = left.map(|left| match left.is_zero() {
            true => Chance::ONE,
            false => (1.0 - left.to_f64()).max(drained_before).min(0.9999).into(),
        });
        scene.pipe(&tray, &gauges);
        let tanks = [
            Tank { name: say!(pour.on_board), colour, amounts: left },
            Tank { name: say!(pour.drained), colour: scene.palette.spill, amounts: drained },
        ];
        scene.tanks(&gauges, tanks, moment);
        draw_curve(scene, context, &gauges, end);
        let levels =
            levels(&before, &after, context.settings.scale, moment, glassiness(&tray) < 0.5);
        scene.water(&tray, &levels, colour, Some(2.0 * moment.phase()));
        Some(Self { before, after, levels, colour })
    }

    /// Draws each square's value and the piece. The values fade out for the middle of a move.
    pub(crate) fn draw_amounts(&self, scene: &mut Scene, tray: &Tray, moment: Moment) {
        let (problem, step, phase) = (scene.problem, moment.step(), moment.phase());
        let (values, moves, opacity) = match moment {
            Moment::Blend(_) => (&self.after, step, 0.0),
            _ if phase < 0.5 => (&self.before, step - 1, 1.0 - ease(phase, 0.02, 0.1)),
            _ => (&self.after, step, ease(phase, 0.82, 0.94)),
        };
        let text =
            &|index| values.is_wet(index).then(|| amount(values.at(index), problem, moves, 2));
        let (levels, fill) = (&self.levels[..], self.colour);
        scene.labels(tray, Labels { levels, fill, text, opacity, piece: Some(problem.start()) });
    }
}
