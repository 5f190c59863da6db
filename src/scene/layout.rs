//! Where the board and the gauges go, and which square a point is on.

use kurbo::{Point, Rect, Size};

use super::shape::within;
use crate::model::board::Square;
use crate::model::problem::Problem;
use crate::player::settings::{Part, Settings};

/// Below this many pixels a square is too small to snap to the pixel grid or to see alone.
pub(crate) const TINY_CELL: f64 = 3.0;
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
        let rim = within(side * 0.04, 12.0, 18.0);
        let ring_share = within(0.12 / (rows.max(columns) as f64).sqrt(), 0.024, 0.05);
        let margin = side * ring_share * within(reach, 1.4, 3.0);
        let inner = |length: f64, count: usize| (length - 2.0 * (rim + margin)) / count as f64;
        let snap = |length: f64| (length * pixel_ratio).floor() / pixel_ratio;
        let loose = within(
            inner(room.width(), columns).min(inner(room.height(), rows)),
            0.05,
            LARGEST_CELL,
        );
        let cell = if loose < TINY_CELL { loose } else { snap(loose) };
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

/// The two tanks, the pipe that feeds the drained one, and the curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gauges {
    pub(crate) drained: Rect,
    pub(crate) on_board: Rect,
    /// From the floor of the tray's margin to the drained tank.
    pub(crate) pipe: [Point; 2],
    pub(crate) curve: Option<Rect>,
    /// Whether the gauges are under the board, with the pipe coming from above.
    pub(crate) below: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub(crate) tray: Tray,
    pub(crate) gauges: Option<Gauges>,
}

impl Layout {
    pub(crate) fn new(settings: &Settings, area: Rect, pixel_ratio: f64) -> Self {
        let fit = |room| Tray::fit(&settings.problem, room, pixel_ratio);
        let has_curve = !settings.hides(Part::Chart);
        let arrange = if area.width() > area.height() * 1.1 { beside } else { stacked };
        let (tray, gauges) = arrange(area, has_curve, &fit);
        Self { tray, gauges: Some(gauges) }
    }

    pub(crate) fn square_at(&self, point: Point) -> Option<Square> {
        self.tray.square_at(point)
    }
}

fn pipe_height(tray: &Tray) -> f64 {
    tray.outer().y1 - tray.margin.min(24.0) / 2.0
}

fn beside(area: Rect, has_curve: bool, fit: &dyn Fn(Rect) -> Tray) -> (Tray, Gauges) {
    const GAP: f64 = 24.0;
    let room_for = |side: f64| Rect { x1: area.x1 - side - GAP, ..area };
    let needed = fit(room_for(within(area.width() * 0.27, 120.0, 260.0))).outer().width();
    let side = (area.width() - needed - GAP).min(440.0);
    let x0 = area.x0 + (area.width() - needed - GAP - side) / 2.0;
    let tray = fit(Rect { x0: x0 - 0.01, x1: x0 + needed + 0.01, ..area });
    // A flat board sinks to the floor, where the pipe is.
    let sunk = (area.y1 - tray.outer().y1 - area.height() * 0.2).max(0.0).floor();
    let tray = Tray { squares: tray.squares + kurbo::Vec2::new(0.0, sunk), ..tray };

    let (left, floor) = (x0 + needed + GAP, tray.outer().y1 - 1.0);
    let top = area.y0.max(tray.outer().y0.min(floor - 340.0));
    let split = if has_curve { top + (floor - top) * 0.44 } else { top };
    let tank_top = (split + 50.0).min(floor - 8.0);
    let width = (side - 14.0) / 2.0 - 1.0;
    let tank = |x0: f64| Rect::new(x0, tank_top, x0 + width, floor);
    let pipe_y = pipe_height(&tray);
    let gauges = Gauges {
        drained: tank(left),
        on_board: tank(left + width + 14.0),
        pipe: [
            Point::new(tray.outer().x1 - tray.margin / 2.0, pipe_y),
            Point::new(left + 4.0, pipe_y),
        ],
        curve: has_curve.then_some(Rect::new(left, top, left + side, split)),
        below: false,
    };
    (tray, gauges)
}

fn stacked(area: Rect, has_curve: bool, fit: &dyn Fn(Rect) -> Tray) -> (Tray, Gauges) {
    const STRIP: f64 = 104.0;
    let tray = fit(Rect { y1: area.y1 - STRIP, ..area });
    let outer = tray.outer();
    let (top, floor) = (outer.y1 + 16.0, outer.y1 + STRIP - 32.0);
    let width = area.width() * if has_curve { 0.2 } else { 0.3 };
    let left = if has_curve { area.x0 + 1.0 } else { area.center().x - width - 4.0 };
    let tank = |x0: f64| Rect::new(x0, top, x0 + width, floor);
    let (on_board, drained) = (tank(left), tank(left + width + 8.0));
    let pipe_x = within(drained.center().x, outer.x0 + 12.0, outer.x1 - 12.0);
    let gauges = Gauges {
        drained,
        on_board,
        pipe: [Point::new(pipe_x, pipe_height(&tray)), Point::new(drained.center().x, top + 2.0)],
        curve: has_curve.then_some(Rect::new(
            drained.x1 + 14.0,
            outer.y1 + 6.0,
            area.x1,
            outer.y1 + STRIP,
        )),
        below: true,
    };
    (tray, gauges)
}
