//! Where the board and the gauges go.

use kurbo::{Point, Rect};

use super::scene::Viewport;
use super::shape::within;
use super::tray::Tray;
use crate::model::problem::Problem;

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

impl Viewport {
    /// One board, as large as it can be.
    pub(crate) fn one_board(self, problem: &Problem) -> Tray {
        Tray::fit(problem, self.area, self.pixel_ratio)
    }

    /// Two boards, each with room for a title above it.
    pub(crate) fn two_boards(self, problem: &Problem) -> [Tray; 2] {
        pair(self.area, &|area| Self { area, ..self }.one_board(problem))
    }

    pub(crate) fn board_and_gauges(self, problem: &Problem, has_curve: bool) -> (Tray, Gauges) {
        let arrange = if self.area.width() > self.area.height() * 1.1 { beside } else { stacked };
        arrange(self.area, has_curve, &|area| Self { area, ..self }.one_board(problem))
    }
}

/// Side by side, unless one above the other would be much larger.
fn pair(area: Rect, fit: &dyn Fn(Rect) -> Tray) -> [Tray; 2] {
    const TITLE: f64 = 40.0;
    let (middle, y0) = (area.center(), area.y0 + TITLE);
    let across = [
        fit(Rect { x1: middle.x - 4.0, y0, ..area }),
        fit(Rect { x0: middle.x + 4.0, y0, ..area }),
    ];
    let down = [fit(Rect { y0, y1: middle.y, ..area }), fit(Rect { y0: middle.y + TITLE, ..area })];
    if down[0].cell > across[0].cell * 1.25 { down } else { across }
}

fn pipe_height(tray: &Tray) -> f64 {
    tray.outer().y1 - tray.margin.min(24.0) / 2.0
}

fn beside(area: Rect, has_curve: bool, fit: &dyn Fn(Rect) -> Tray) -> (Tray, Gauges) {
    const GAP: f64 = 24.0;
    let room_for = |side: f64| Rect { x1: area.x1 - side - GAP, ..area };
    let needed = fit(room_for(within(area.width() * 0.27, 120.0, 260.0))).outer().width();
    // A little spare width goes to the gauges; a lot is left on both sides.
    let spare = area.width() - needed - GAP;
    let side = match has_curve {
        true if spare < 560.0 => spare,
        true => 420.0,
        false => spare.min(280.0),
    };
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
    // The pipe drops straight, so the drained tank must reach under the tray.
    let pipe_x = (left + width / 2.0).max(outer.x0 + 22.0);
    let left = left.max(pipe_x + 14.0 - width);
    let tank = |x0: f64| Rect::new(x0, top, x0 + width, floor);
    let (drained, on_board) = (tank(left), tank(left + width + 8.0));
    let gauges = Gauges {
        drained,
        on_board,
        pipe: [Point::new(pipe_x, pipe_height(&tray)), Point::new(pipe_x, top + 2.0)],
        curve: has_curve.then_some(Rect::new(
            on_board.x1 + 14.0,
            outer.y1 + 6.0,
            area.x1,
            outer.y1 + STRIP,
        )),
        below: true,
    };
    (tray, gauges)
}
