//! Goals, as glass cups that fill.

use kurbo::{Point, Rect};

use super::board_layout::BoardLayout;
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, clamp, lerp, oval, polygon, polyline};
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::text::message::say;

/// Past this many, goals are one bitmap.
const MAX_DRAWN_CUPS: usize = 400;
/// The width of a cup's bottom, as a share of its mouth's.
const TAPER: f64 = 0.8;
/// The height of a cup's mouth, as a share of its width.
const MOUTH: f64 = 0.16;

/// The height in the picture of a cup's water, where `level` is from 0 to 1.
pub(super) fn cup_surface(layout: &BoardLayout, goal: Square, level: f64) -> f64 {
    let cup = layout.form().cup(layout, goal);
    lerp(cup.y1 - 1.5, cup.y0 + 0.06 * cup.height(), level.min(1.0))
}

/// The corners of the part of a cup that is below the height `y`, from its top left.
fn below(cup: Rect, y: f64) -> [Point; 4] {
    let half_at = |y: f64| cup.width() / 2.0 * lerp(1.0, TAPER, (y - cup.y0) / cup.height());
    [(-1.0, y), (-1.0, cup.y1), (1.0, cup.y1), (1.0, y)]
        .map(|(side, y)| Point::new(cup.center().x + side * half_at(y), y))
}

impl Scene<'_> {
    fn has_distinct_cups(&self, layout: &BoardLayout) -> bool {
        layout.has_distinct_squares() && self.problem.board().goals().count() <= MAX_DRAWN_CUPS
    }

    /// `levels` has how full each square's cup is, from 0 to 1.
    pub(super) fn cups(&mut self, layout: &BoardLayout, levels: &[f64]) {
        let (board, palette, water) = (self.problem.board(), self.palette, self.palette.water);
        if !self.has_distinct_cups(layout) {
            let colour = |index: usize| {
                let opacity = f64::from(u8::from(board.is_goal(index)));
                palette.text.mix(water, levels[index].min(1.0)).faded(opacity)
            };
            return self.sheet(layout, &colour);
        }
        for (index, &level) in levels.iter().enumerate().filter(|(at, _)| board.is_goal(*at)) {
            let goal = board.square_at(index);
            let cup = layout.form().cup(layout, goal);
            self.picture.fill(polygon(&below(cup, cup.y0), 0.0), water.faded(0.08));
            if level > 0.0 {
                let y = cup_surface(layout, goal, level);
                let (held, stops) = (below(cup, y), [(y, water), (cup.y1, water.deep())]);
                self.picture.push(Shape::LinearGradient(polygon(&held, 0.0), stops));
                // The surface flattens in shallow water, so that it hides neither that nor the bottom.
                let half = (held[3].x - held[0].x) / 2.0;
                let squash = MOUTH.min(0.35 * (cup.y1 - y) / half);
                self.picture.fill(oval(held[0].midpoint(held[3]), half, squash), water.bright());
            }
            self.glass(cup, palette.muted);
        }
    }

    /// Empty cups, over tiles of this colour and these levels.
    pub(super) fn cups_on_tiles(&mut self, layout: &BoardLayout, levels: &[f64], colour: Colour) {
        let (board, palette) = (self.problem.board(), self.palette);
        if !self.has_distinct_cups(layout) {
            return self.cups(layout, &vec![0.0; levels.len()]);
        }
        for (index, &level) in levels.iter().enumerate().filter(|(at, _)| board.is_goal(*at)) {
            let (goal, ink) = (board.square_at(index), palette.tile(colour, level).ink());
            layout.form().draw_cup_on_tile(self, layout, goal, ink);
        }
    }

    pub(super) fn glass(&mut self, cup: Rect, colour: Colour) {
        let (mouth, width) =
            (Point::new(cup.center().x, cup.y0), clamp(0.05 * cup.width(), 1.0, 2.0));
        self.picture.stroke(polyline(&below(cup, cup.y0)), colour, width);
        self.picture.stroke(oval(mouth, cup.width() / 2.0, MOUTH), colour, width);
    }

    /// Says how much the cups of a number line hold in all, over the last run of them.
    pub(super) fn cups_total(&mut self, layout: &BoardLayout, reached: Chance, opacity: f64) {
        let board = self.problem.board();
        let Some(last) = board.goals().last().filter(|_| !reached.is_zero()) else { return };
        let mut first = last;
        while board.goal(first.before((0, 1))).is_some() {
            first.column -= 1;
        }
        let cups = layout.form().cup(layout, first).union(layout.form().cup(layout, last));
        let size = clamp(0.19 * cups.height(), 12.0, 15.0);
        let at = Point::new(cups.center().x, cups.y0 - 0.08 * layout.cell - size);
        let is_all = board.goals().next() == Some(first);
        self.tag_in_view(&say!(goal.share, is_all, share = reached.percent()), at, size, opacity);
    }
}
