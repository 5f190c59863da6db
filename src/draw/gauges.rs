//! The two tanks, at true scale, and the survival curve.

use kurbo::{Point, Rect};

use super::layout::Gauges;
use super::moment::{LANDED, Moment};
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Anchor, Shape, TextStyle, ease, lerp, polyline, rounded, text_width, within};
use crate::model::chance::Chance;
use crate::solve::two_grids::Totals;
use crate::text::message::say;
use crate::text::numbers::grouped;

pub(crate) struct Tank {
    pub(crate) name: String,
    pub(crate) colour: Colour,
    /// The chance that it holds before and after the moment's move.
    pub(crate) amounts: [Chance; 2],
}

impl Scene<'_> {
    /// Fills the tanks that [`Gauges`] calls `on_board` and `drained`, in that order.
    pub(crate) fn tanks(&mut self, gauges: &Gauges, tanks: [Tank; 2], moment: Moment) {
        // The levels wait for the spills to arrive, but the figures change as the drops land.
        let share = ease(moment.phase(), 0.66, 0.98);
        for (rect, Tank { name, colour, amounts }) in
            [gauges.on_board, gauges.drained].into_iter().zip(tanks)
        {
            self.tank(rect, amounts[0].times(1.0 - share) + amounts[1].times(share), colour, share);
            let x = rect.center().x;
            let (name_y, figure_y, size) = if gauges.below {
                (rect.y1 + 9.0, rect.y1 + 23.0, 11.0)
            } else {
                (rect.y0 - 29.0, rect.y0 - 12.0, 12.5)
            };
            let fitted = within((rect.width() + 6.0) / (name.len() as f64 * 0.5), 1.0, size);
            self.picture.text(
                &name,
                Point::new(x, name_y),
                TextStyle::new(fitted, self.palette.muted),
            );
            self.picture.text(
                &amounts[usize::from(moment.phase() >= LANDED)].percent(),
                Point::new(x, figure_y),
                TextStyle::new(size + 1.5, self.palette.text).bold(),
            );
        }
    }

    fn tank(&mut self, tank: Rect, amount: Chance, colour: Colour, ripple: f64) {
        self.picture.fill(rounded(tank, 10.0), self.palette.tray);
        if !amount.is_zero() {
            self.liquid(tank.inset(-3.0), amount.to_f64(), colour, Some(ripple));
        }
        for quarter in [0.25, 0.5, 0.75] {
            let y = lerp(tank.y1 - 3.0, tank.y0 + 3.0, quarter);
            self.picture
                .rect(Rect::new(tank.x1 - 8.0, y - 0.5, tank.x1, y + 0.5), self.palette.line());
        }
        self.picture.stroke(rounded(tank, 10.0), self.palette.line(), 1.25);
    }

    /// The chance by move, as far as `totals` goes.
    pub(crate) fn curve(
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
        let (step, share) = (moment.step(), ease(moment.phase(), 0.3, LANDED));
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
        let style = TextStyle::new(11.0, self.palette.muted);
        self.picture.text(
            &if area.width() < 115.0 { say!(chart.short_title) } else { say!(chart.title) },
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
                TextStyle { size: 10.0, ..style }.anchored(Anchor::End),
            );
        }
        self.picture
            .rect(Rect::new(plot.x0 - 0.5, plot.y0, plot.x0 + 0.5, plot.y1), self.palette.line());
        let y = plot.y1 + 12.0;
        self.picture.text("0", Point::new(plot.x0, y), style);
        let last = grouped(self.problem.k());
        let room = area.x1 - text_width(&last) * style.size;
        self.picture.text(
            &say!(chart.moves),
            Point::new(plot.center().x.min((plot.x0 + room) / 2.0), y),
            style,
        );
        self.picture.text(&last, Point::new(area.x1 - 1.0, y), style.anchored(Anchor::End));
    }
}
