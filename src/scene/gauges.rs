//! The two tanks, at true scale, and the survival curve.

use kurbo::{Point, Rect};

use super::Scene;
use super::layout::Gauges;
use super::palette::Colour;
use super::shape::{Anchor, Shape, Type, ease, lerp, polyline, rounded};
use crate::model::chance::Chance;
use crate::model::words::grouped;
use crate::player::transport::Moment;
use crate::solve::flow::Totals;

/// The books before and after the moment's move, and how far the gauges have gone between them.
fn reading(totals: &[Totals], moment: Moment) -> (Totals, Totals, f64) {
    let step = moment.step();
    let share = if let Moment::Pour { phase, .. } = moment { ease(phase, 0.76, 1.0) } else { 1.0 };
    (totals[step.saturating_sub(1)], totals[step], share)
}

impl Scene<'_> {
    pub(super) fn tanks(
        &mut self,
        gauges: &Gauges,
        totals: &[Totals],
        moment: Moment,
        has_figures: bool,
    ) {
        let (before, after, share) = reading(totals, moment);
        let level = lerp(before.on_board.to_f64(), after.on_board.to_f64(), share);
        let shown = match share {
            0.0 => before,
            1.0 => after,
            _ if level == 0.0 => before,
            _ => Totals { on_board: level.into(), drained: 1.0 - level, ..after },
        };
        // Keeps a trace of water from reading as 100% drained.
        let drained = if shown.on_board.is_zero() { 1.0 } else { shown.drained.min(0.9999) };
        for (tank, name, level, amount, colour) in [
            (gauges.on_board, "on board", level, shown.on_board, self.palette.water),
            (gauges.drained, "drained", 1.0 - level, Chance::from(drained), self.palette.spill),
        ] {
            self.tank(tank, (!amount.is_zero()).then_some(level), colour, share);
            let x = tank.center().x;
            let (name_y, figure_y, size) = if gauges.below {
                (tank.y1 + 9.0, tank.y1 + 23.0, 11.0)
            } else {
                (tank.y0 - 29.0, tank.y0 - 12.0, 12.5)
            };
            self.picture.text(name, Point::new(x, name_y), Type::new(size, self.palette.muted));
            let figure = if has_figures { amount.percent() } else { "?".to_owned() };
            self.picture.text(
                &figure,
                Point::new(x, figure_y),
                Type::new(size + 1.5, self.palette.text).bold(),
            );
        }
    }

    fn tank(&mut self, tank: Rect, level: Option<f64>, colour: Colour, ripple: f64) {
        self.picture.fill(rounded(tank, 10.0), self.palette.tray);
        if let Some(level) = level {
            self.liquid(tank.inset(-3.0), level, colour, ripple);
        }
        for quarter in [0.25, 0.5, 0.75] {
            let y = lerp(tank.y1 - 3.0, tank.y0 + 3.0, quarter);
            self.picture
                .rect(Rect::new(tank.x1 - 8.0, y - 0.5, tank.x1, y + 0.5), self.palette.line());
        }
        self.picture.stroke(rounded(tank, 10.0), self.palette.line(), 1.25);
    }

    /// The chance by move, as far as `totals` goes.
    pub(super) fn curve(
        &mut self,
        area: Rect,
        totals: &[Totals],
        moment: Moment,
        logarithmic: bool,
    ) {
        let plot = Rect::new(
            area.x0 + if logarithmic { 40.0 } else { 24.0 },
            area.y0 + 24.0,
            area.x1 - 6.0,
            area.y1 - 20.0,
        );
        let lowest = totals.iter().rev().find(|totals| !totals.on_board.is_zero());
        let decades = lowest.map_or(1.0, |totals| (-totals.on_board.log10()).ceil().max(1.0));
        let k = self.problem.k().max(1) as f64;
        let place = |index: usize| {
            let chance = totals[index].on_board;
            let height = if logarithmic {
                (1.0 + chance.log10() / decades).max(0.0)
            } else {
                chance.to_f64()
            };
            Point::new(lerp(plot.x0, plot.x1, index as f64 / k), lerp(plot.y1, plot.y0, height))
        };
        let floor = if logarithmic { format!("1e-{}", decades as u32) } else { "0".to_owned() };
        self.axes(area, plot, [&floor, if logarithmic { "" } else { "0.5" }, "1"]);

        // A long curve needs no more points than it has pixels.
        let every = totals.len().div_ceil(300);
        let through = |last: usize| -> Vec<Point> {
            (0..last).step_by(every).chain([last]).map(place).collect()
        };
        let (step, share) = (moment.step(), reading(totals, moment).2);
        let now = place(step.saturating_sub(1)).lerp(place(step), share);
        let water = self.palette.water;
        self.picture.stroke(polyline(&through(totals.len() - 1)), self.palette.line(), 1.5);
        let mut past = through(step.saturating_sub(1));
        past.push(now);
        let mut under = polyline(&past);
        under.line_to(Point::new(now.x, plot.y1));
        under.line_to(Point::new(plot.x0, plot.y1));
        self.picture
            .push(Shape::Shade(under, [(plot.y0, water.faded(0.35)), (plot.y1, water.faded(0.1))]));
        self.picture.stroke(polyline(&past), water, 2.25);
        self.picture.circle(now, 5.5, self.palette.background);
        self.picture.circle(now, 4.0, water);
    }

    fn axes(&mut self, area: Rect, plot: Rect, heights: [&str; 3]) {
        let style = Type::new(11.0, self.palette.muted);
        self.picture.text(
            "chance on the board",
            Point::new(area.x0, area.y0 + 8.0),
            style.anchored(Anchor::Start),
        );
        for (label, share) in heights.into_iter().zip([0.0, 0.5, 1.0]) {
            let y = lerp(plot.y1, plot.y0, share).round();
            let line = self.palette.line().faded(if share == 0.0 { 1.0 } else { 0.35 });
            self.picture.rect(Rect::new(plot.x0, y, plot.x1, y + 1.0), line);
            self.picture.text(
                label,
                Point::new(plot.x0 - 7.0, y),
                Type { size: 10.0, ..style }.anchored(Anchor::End),
            );
        }
        self.picture
            .rect(Rect::new(plot.x0 - 0.5, plot.y0, plot.x0 + 0.5, plot.y1), self.palette.line());
        let y = plot.y1 + 12.0;
        self.picture.text("0", Point::new(plot.x0, y), style);
        self.picture.text("moves", Point::new(plot.center().x, y), style);
        self.picture.text(
            &grouped(self.problem.k()),
            Point::new(area.x1 - 1.0, y),
            style.anchored(Anchor::End),
        );
    }
}
