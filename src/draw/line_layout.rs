//! The layout of a board of one row: a number line, seen from the side.
//!
//! From the top down: the sky that jumps arc through, the squares, the plank that carries their
//! numbers, a gap for their values, and the basin. A square is the space above its part of the plank.

use kurbo::{Point, Rect};

use super::board_layout::{BoardLayout, Line};
use super::shape::clamp;
use crate::model::board::Square;
use crate::model::problem::Problem;

impl BoardLayout {
    pub(super) fn fit_line(problem: &Problem, area: Rect, has_basin: bool) -> Self {
        let (board, reach) = (problem.board(), problem.piece().reach().max(1) as f64);
        let (columns, width) = (board.columns() as f64, (area.width() - 2.0).max(20.0));
        let height = clamp(area.height() - 2.0, 40.0, (0.5 * width).max(280.0));
        // An end needs room for falling water only if some jump passes it.
        let mut ends = [6.0_f64; 2];
        for square in board.squares().filter(|&square| board.landing(square).is_some()) {
            for (to, _) in problem.targets_from(square) {
                if to.column < 0 || f64::from(to.column) >= columns {
                    let end = &mut ends[usize::from(to.column > 0)];
                    *end = end.max(0.09 * width);
                }
            }
        }
        let slab = clamp(0.075 * height, 15.0, 26.0);
        let gap = clamp(0.12 * height, 27.0, 40.0).min(0.25 * height);
        let wall = if has_basin { clamp(0.11 * height, 16.0, 40.0) } else { 0.0 };
        let above = (height - slab - gap - wall).max(10.0);
        let tall = if has_basin { 0.48 } else { 0.56 } * above;
        let cell = ((width - ends[0] - ends[1]) / columns).min(1.1 * tall).max(0.01);
        let line = Line { tall, sky: above - tall, ends };
        let margin = ends[0].max(ends[1]);
        let layout = Self {
            line: Some(line),
            cell,
            margin,
            ring: margin / reach,
            slab,
            gap,
            wall,
            ..Self::bare(problem, Point::ZERO, 1.0)
        };
        layout.moved(area.center() - layout.outer().center())
    }

    pub(super) fn line_bounds(&self, Line { sky, ends, .. }: Line) -> Rect {
        let (squares, below) = (self.corners(self.places()), self.slab + self.gap + self.wall);
        Rect::from_points(squares[0] - (ends[0], sky), squares[2] + (ends[1], below))
    }

    /// Squares past an end share its room. Those of other rows lie just above or below the line.
    pub(super) fn place_on_line(&self, line: Line, square: Square) -> Point {
        let (at, last) = (f64::from(square.column), self.columns as f64 - 1.0);
        let past = at - clamp(at, 0.0, last);
        let room = line.ends[usize::from(past > 0.0)] / self.cell;
        let beyond = 0.5 + room * (0.3 + 0.5 * (past.abs() - 0.5) * self.ring / self.margin);
        let across = if past == 0.0 { at } else { at - past + beyond.copysign(past) };
        Point::new(across + 0.5, 0.5 + 0.9 * f64::from(square.row.signum()))
    }

    /// The spot on the plank under a square.
    pub(super) fn foot(&self, square: Square) -> Point {
        self.at(Point::new(self.place_of(square).x, 1.0))
    }

    pub(super) fn line_basin(&self) -> Rect {
        let outer = self.outer();
        Rect { y0: outer.y1 - self.wall, ..outer }
    }

    /// The height of the basin's water in the picture, where `level` is from 0 to 1.
    pub(super) fn line_surface(&self, level: f64) -> f64 {
        self.outer().y1 - self.wall * level
    }
}
