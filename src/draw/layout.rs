//! Where the boards and the chart go.

use kurbo::{Rect, Vec2};

use super::board_layout::{BoardLayout, Surround};
use super::scene::Viewport;
use super::shape::clamp;
use crate::model::problem::Problem;

/// The room above a board for its title.
const TITLE: f64 = 40.0;

impl Viewport {
    fn fit(self, area: Rect, problem: &Problem, surround: Surround) -> BoardLayout {
        BoardLayout::fit(problem, Self { area, ..self }, surround)
    }

    /// One board, as large as it can be.
    pub(crate) fn one_board(self, problem: &Problem, surround: Surround) -> BoardLayout {
        BoardLayout::fit(problem, self, surround)
    }

    /// The room for one board under a title.
    pub(crate) fn titled_room(self) -> Rect {
        Rect { y0: self.area.y0 + TITLE, ..self.area }
    }

    /// The rooms for two boards, each under a title. They stand side by side, unless one above the other
    /// would be much larger.
    pub(crate) fn two_rooms(self, problem: &Problem, surround: Surround) -> [Rect; 2] {
        let (area, cell) = (self.area, |area| self.fit(area, problem, surround).cell);
        let (middle, y0) = (area.center(), area.y0 + TITLE);
        let across =
            [Rect { x1: middle.x - 4.0, y0, ..area }, Rect { x0: middle.x + 4.0, y0, ..area }];
        let down = [Rect { y0, y1: middle.y, ..area }, Rect { y0: middle.y + TITLE, ..area }];
        if cell(down[0]) > cell(across[0]) * 1.25 { down } else { across }
    }

    pub(crate) fn two_boards(self, problem: &Problem, surround: Surround) -> [BoardLayout; 2] {
        self.two_rooms(problem, surround).map(|room| self.fit(room, problem, surround))
    }

    /// A board with a small chart beside it or under it, whichever leaves the board larger.
    pub(crate) fn board_and_chart(
        self,
        problem: &Problem,
        surround: Surround,
    ) -> (BoardLayout, Rect) {
        const GAP: f64 = 16.0;
        const STRIP: f64 = 72.0;
        let area = self.area;
        let width = clamp(area.width() * 0.22, 130.0, 200.0);
        let beside = self.fit(Rect { x1: area.x1 - width - GAP, ..area }, problem, surround);
        let above = self.fit(Rect { y1: area.y1 - STRIP, ..area }, problem, surround);
        if beside.cell < above.cell {
            let (top, half) = (above.outer().y1 + 6.0, area.width().min(340.0) / 2.0);
            let middle = area.center().x;
            return (above, Rect::new(middle - half, top, middle + half, top + STRIP - 6.0));
        }
        // The board stays in the middle for as long as the chart has room.
        let spare = (area.x1 - width - GAP - beside.outer().x1).max(0.0);
        let layout = beside.moved(Vec2::new(spare.min((width + GAP) / 2.0).floor(), 0.0));
        let Rect { x1, y1, .. } = layout.outer();
        (layout, Rect::new(x1 + GAP, (y1 - 0.72 * width).max(area.y0), x1 + GAP + width, y1))
    }
}
