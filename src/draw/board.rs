//! The dry parts: the board with its rim, coordinates, squares and holes, and marks on it.

use kurbo::{BezPath, Point, Rect};

use super::board_layout::{BoardLayout, squash};
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, TextStyle, clamp, ease, oval, polygon, polyline, text_width};
use crate::model::board::Square;

const CORNER: f64 = 8.0;
/// Past this many, holes are one bitmap.
const MAX_DRAWN_HOLES: usize = 400;

impl Scene<'_> {
    /// A board with no water, in its margin.
    pub(crate) fn dry_board(&mut self, layout: &BoardLayout) {
        let below = layout.form().draw_surround(self, layout, None);
        layout.form().draw_board(self, layout, below);
    }

    /// The margin of a board that has no basin. Returns its colour.
    pub(super) fn tray(&mut self, layout: &BoardLayout) -> Colour {
        let (palette, margin) = (self.palette, polygon(&layout.brim(), 16.0));
        if palette.needs_grid_lines() {
            self.picture.stroke(margin.clone(), palette.line(), 1.0);
        }
        self.picture.fill(margin, palette.tray);
        palette.tray
    }

    /// `below` is what shows through the holes.
    pub(super) fn board(&mut self, layout: &BoardLayout, below: Colour) {
        let (palette, first) = (self.palette, self.picture.shapes.len());
        let top = layout.corners(layout.places_and(layout.rim));
        if layout.slab > 0.0 {
            let underside = top.map(|corner| corner + (0.0, layout.slab));
            let side = [top[0], top[1], top[2], underside[2], underside[3], top[3]];
            self.picture.fill(polygon(&side, CORNER), palette.edge());
        }
        self.picture.fill(polygon(&top, CORNER), palette.rim());
        self.picture.stroke(polygon(&top, CORNER), palette.line().faded(0.55), 1.0);
        self.picture.fill(polygon(&layout.corners(layout.places()), 0.0), palette.square_light);
        if layout.has_distinct_squares() {
            self.chequers(layout);
        }
        if !layout.has_distinct_squares() || palette.needs_grid_lines() {
            self.grid_lines(layout);
        }
        if self.square_names.is_none() {
            self.coordinates(layout);
        }
        let scenery = self.picture.shapes.split_off(first);
        self.picture.push(Shape::Scenery(scenery));
        self.holes(layout, below);
    }

    /// The dark squares as one path: stripes on alternate rows and columns, wound in opposite
    /// directions so that they cancel where they cross.
    fn chequers(&mut self, layout: &BoardLayout) {
        let (all, mut stripes) = (layout.places(), BezPath::new());
        for y0 in (1..layout.rows).step_by(2).map(|row| row as f64) {
            stripes.extend(polygon(&layout.corners(Rect { y0, y1: y0 + 1.0, ..all }), 0.0));
        }
        for x1 in (1..layout.columns).step_by(2).map(|column| column as f64) {
            stripes.extend(polygon(&layout.corners(Rect { x0: x1 + 1.0, x1, ..all }), 0.0));
        }
        // On a large board the two colours are closer, or the pattern would hide the water.
        let softening = 0.5 * ease(layout.rows.min(layout.columns) as f64, 12.0, 24.0);
        self.picture
            .fill(stripes, self.palette.square_dark.mix(self.palette.square_light, softening));
    }

    /// A line between all squares, or on a large board, at each numbered one.
    fn grid_lines(&mut self, layout: &BoardLayout) {
        let every = if layout.has_distinct_squares() { 1 } else { numbered_every(layout) };
        let (all, mut lines) = (layout.places(), polygon(&layout.corners(layout.places()), 0.0));
        for y in (every..layout.rows).step_by(every).map(|row| row as f64) {
            lines.extend(polyline(&layout.corners(Rect { y0: y, ..all })[..2]));
        }
        for x in (every..layout.columns).step_by(every).map(|column| column as f64) {
            lines.extend(polyline(&layout.corners(Rect { x1: x, ..all })[1..3]));
        }
        let is_plain = self.palette.needs_grid_lines();
        let colour = if is_plain { self.palette.line() } else { self.palette.square_dark };
        self.picture.stroke(lines, colour, 1.0);
    }

    /// Columns are numbered at the front, where no water can stand in the way.
    fn coordinates(&mut self, layout: &BoardLayout) {
        let (muted, ground) = (self.palette.muted, self.palette.rim());
        let is_legible = self.palette.ink_on(ground) == self.palette.text;
        let ink = if is_legible { muted } else { ground.ink() };
        let style = TextStyle::new((layout.rim * 0.68).max(9.0), ink);
        let (rim, every) = (layout.places_and(layout.rim / 2.0), numbered_every(layout));
        for column in (0..layout.columns).step_by(every) {
            let at = layout.at(Point::new(column as f64 + 0.5, rim.y1));
            self.picture.text(&column.to_string(), at, style);
        }
        let widest = text_width(&(layout.rows - 1).to_string());
        let style =
            TextStyle { size: style.size.min((layout.rim - 1.0) / widest).max(7.0), ..style };
        for row in (0..layout.rows).step_by(every) {
            self.picture.text(
                &row.to_string(),
                layout.at(Point::new(rim.x0, row as f64 + 0.5)),
                style,
            );
        }
    }

    /// Openings that are dark under their far wall, so that they differ by more than colour.
    pub(super) fn holes(&mut self, layout: &BoardLayout, below: Colour) {
        let (board, palette) = (self.problem.board(), self.palette);
        if board.holes().count() > MAX_DRAWN_HOLES {
            let colour = |index| palette.spill.faded(f64::from(u8::from(board.is_hole(index))));
            return self.sheet(layout, &colour);
        }
        for hole in board.holes() {
            let opening = layout.corners_of(hole, 0.04);
            if !layout.has_distinct_squares() {
                self.picture.fill(polygon(&layout.corners_of(hole, 0.0), 0.0), palette.spill);
                continue;
            }
            let (outline, [left, right, .., bottom]) =
                (polygon(&opening, layout.cell * 0.1), opening);
            let stops = [
                (left.y, below.mix(Colour::BLACK, 0.75)),
                (bottom.y, below.mix(Colour::BLACK, 0.3)),
            ];
            self.picture.push(Shape::LinearGradient(outline.clone(), stops));
            let depth = (0.0, layout.slab.min(layout.cell * 0.2));
            self.picture
                .fill(polygon(&[left, right, right + depth, left + depth], 3.0), palette.edge());
            self.picture.stroke(outline, palette.line(), 1.0);
        }
    }

    /// The ring that the piece leaves on the start.
    pub(super) fn start_ring(&mut self, layout: &BoardLayout, opacity: f64) {
        let start = self.problem.start();
        let rect = layout.rect(start);
        let radius = (rect.width() * 0.45).max(5.0);
        let squashed = rect.height() / rect.width();
        let width = clamp(layout.cell * 0.025, 1.25, 2.0);
        self.picture.stroke(
            oval(rect.center(), radius, squashed),
            self.palette.ink_on(self.palette.square_light).faded(0.45 * opacity),
            width,
        );
    }

    /// A frame round one square, visible on water and on a dry square alike.
    pub(crate) fn outline(&mut self, layout: &BoardLayout, square: Square, dashed: bool) {
        let path = layout.form().frame(layout, square, 0.0);
        let width = if dashed { 1.25 } else { 2.5 };
        self.picture.stroke(path.clone(), self.palette.background, width + 1.5);
        self.picture.push(Shape::Stroke { path, colour: self.palette.text, width, dashed });
    }

    /// Dims a rectangle of the board.
    pub(crate) fn veil(&mut self, layout: &BoardLayout, places: Rect, opacity: f64) {
        self.picture
            .fill(polygon(&layout.corners(places), 0.0), self.palette.background.faded(opacity));
    }
}

fn numbered_every(layout: &BoardLayout) -> usize {
    let room = 14.0 * text_width(&(layout.rows.max(layout.columns) - 1).to_string()) + 9.0;
    let step = layout.cell * if layout.rows > 12 { squash(layout.tilt) } else { 1.0 };
    [1, 5, 10, 20, 50].into_iter().find(|&every| every as f64 * step >= room).unwrap_or(100)
}
