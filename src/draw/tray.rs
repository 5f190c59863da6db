//! The geometry of one board.

use kurbo::{Point, Rect, Size};

use super::shape::within;
use crate::model::board::Square;
use crate::model::problem::Problem;

/// Below this many pixels a square is too small to snap to the pixel grid or to see alone.
pub(crate) const TINY_CELL: f64 = 5.0;
/// Below this a hole is one patch of colour. Its drain would not show, and there may be thousands.
pub(crate) const DRAIN_CELL: f64 = 5.0;
const LARGEST_CELL: f64 = 120.0;

/// A board in its tray. From the inside out: squares, a rim for the coordinates, and a compressed
/// margin where misses land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tray {
    pub(crate) squares: Rect,
    pub(crate) cell: f64,
    pub(crate) rim: f64,
    pub(crate) margin: f64,
    /// The width of one ring of off-board squares.
    pub(crate) ring: f64,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Tray {
    /// The largest tray for this problem that fits in `room`, centred.
    pub(crate) fn fit(problem: &Problem, room: Rect, pixel_ratio: f64) -> Self {
        let (rows, columns) = (problem.board().rows(), problem.board().columns());
        let reach = problem.piece().reach().max(1) as f64;
        let side = room.width().min(room.height());
        let rim = within(side * 0.04, 11.0, 18.0);
        let ring_share = within(0.12 / (rows.max(columns) as f64).sqrt(), 0.024, 0.05);
        let margin = side * ring_share * within(reach, 1.4, 3.0);
        let inner = |length: f64, count: usize| (length - 2.0 * (rim + margin)) / count as f64;
        let snap = |length: f64| (length * pixel_ratio).floor() / pixel_ratio;
        let loose = within(
            inner(room.width(), columns).min(inner(room.height(), rows)),
            0.05,
            LARGEST_CELL,
        );
        let cell = if loose < TINY_CELL.max(1.0 / pixel_ratio) { loose } else { snap(loose) };
        let size = Size::new(cell * columns as f64, cell * rows as f64);
        let corner = room.center() - size.to_vec2() / 2.0;
        let squares = Rect::from_origin_size((snap(corner.x), snap(corner.y)), size);
        Self { squares, cell, rim, margin, ring: margin / reach, rows, columns }
    }

    pub(crate) fn outer(&self) -> Rect {
        self.squares.inset(self.rim + self.margin)
    }

    pub(crate) fn rect(&self, square: Square) -> Rect {
        let x = self.squares.x0 + f64::from(square.column) * self.cell;
        let y = self.squares.y0 + f64::from(square.row) * self.cell;
        Rect::new(x, y, x + self.cell, y + self.cell)
    }

    /// The middle of a square, or the spot in the margin that stands for one off the board.
    pub(crate) fn centre(&self, square: Square) -> Point {
        let along = |at: i32, count: usize, low: f64, high: f64| match f64::from(at) + 0.5 {
            at if at < 0.0 => low - self.rim + at * self.ring,
            at if at > count as f64 => high + self.rim + (at - count as f64) * self.ring,
            at => low + at * self.cell,
        };
        let Rect { x0, y0, x1, y1 } = self.squares;
        Point::new(along(square.column, self.columns, x0, x1), along(square.row, self.rows, y0, y1))
    }

    pub(crate) fn square_at(&self, point: Point) -> Option<Square> {
        let offset = (point - self.squares.origin()) / self.cell;
        let (row, column) = (offset.y as usize, offset.x as usize);
        let is_inside = self.squares.contains(point) && row < self.rows && column < self.columns;
        is_inside.then(|| Square::new(row, column))
    }
}
