//! The dry parts: the board with its rim, coordinates, squares and holes, and marks on it.

use kurbo::{BezPath, Point, Rect};

use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, TextStyle, ease, oval, polygon, polyline, text_width, within};
use super::tray::{Tray, squash};
use crate::model::board::Square;

const CORNER: f64 = 8.0;
/// Past this many, holes are one bitmap.
const MOST_DRAWN_HOLES: usize = 400;

impl Scene<'_> {
    /// A board with no water, in its margin.
    pub(crate) fn dry_board(&mut self, tray: &Tray) {
        let (palette, margin) = (self.palette, polygon(&tray.brim(), 16.0));
        if palette.needs_grid_lines() {
            self.picture.stroke(margin.clone(), palette.line(), 1.0);
        }
        self.picture.fill(margin, palette.tray);
        self.board(tray, palette.tray);
    }

    /// `below` is what shows through the holes.
    pub(super) fn board(&mut self, tray: &Tray, below: Colour) {
        let (palette, first) = (self.palette, self.picture.shapes.len());
        let top = tray.corners(tray.places_and(tray.rim));
        if tray.slab > 0.0 {
            let underside = top.map(|corner| corner + (0.0, tray.slab));
            let side = [top[0], top[1], top[2], underside[2], underside[3], top[3]];
            self.picture.fill(polygon(&side, CORNER), palette.edge());
        }
        self.picture.fill(polygon(&top, CORNER), palette.rim());
        self.picture.stroke(polygon(&top, CORNER), palette.line().faded(0.55), 1.0);
        self.picture.fill(polygon(&tray.corners(tray.places()), 0.0), palette.square_light);
        if tray.has_distinct_squares() {
            self.chequers(tray);
        }
        if !tray.has_distinct_squares() || palette.needs_grid_lines() {
            self.grid_lines(tray);
        }
        if self.square_names.is_none() {
            self.coordinates(tray);
        }
        let scenery = self.picture.shapes.split_off(first);
        self.picture.push(Shape::Scenery(scenery));
        self.holes(tray, below);
    }

    /// Every other row and every other column, wound opposite ways so that their crossings cancel.
    fn chequers(&mut self, tray: &Tray) {
        let (all, mut stripes) = (tray.places(), BezPath::new());
        for y0 in (1..tray.rows).step_by(2).map(|row| row as f64) {
            stripes.extend(polygon(&tray.corners(Rect { y0, y1: y0 + 1.0, ..all }), 0.0));
        }
        for x1 in (1..tray.columns).step_by(2).map(|column| column as f64) {
            stripes.extend(polygon(&tray.corners(Rect { x0: x1 + 1.0, x1, ..all }), 0.0));
        }
        // Many squares are drawn closer in colour, lest they hide the water.
        let softening = 0.5 * ease(tray.rows.min(tray.columns) as f64, 12.0, 24.0);
        self.picture
            .fill(stripes, self.palette.square_dark.mix(self.palette.square_light, softening));
    }

    /// A line between all squares, or on a large board, at each numbered one.
    fn grid_lines(&mut self, tray: &Tray) {
        let every = if tray.has_distinct_squares() { 1 } else { numbered_every(tray) };
        let (all, mut lines) = (tray.places(), polygon(&tray.corners(tray.places()), 0.0));
        for y in (every..tray.rows).step_by(every).map(|row| row as f64) {
            lines.extend(polyline(&tray.corners(Rect { y0: y, ..all })[..2]));
        }
        for x in (every..tray.columns).step_by(every).map(|column| column as f64) {
            lines.extend(polyline(&tray.corners(Rect { x1: x, ..all })[1..3]));
        }
        let is_plain = self.palette.needs_grid_lines();
        let colour = if is_plain { self.palette.line() } else { self.palette.square_dark };
        self.picture.stroke(lines, colour, 1.0);
    }

    /// Columns are numbered at the front, where no bead can stand in the way.
    fn coordinates(&mut self, tray: &Tray) {
        let style = TextStyle::new((tray.rim * 0.68).max(9.0), self.palette.muted);
        let (rim, every) = (tray.places_and(tray.rim / 2.0), numbered_every(tray));
        for column in (0..tray.columns).step_by(every) {
            let at = tray.at(Point::new(column as f64 + 0.5, rim.y1));
            self.picture.text(&column.to_string(), at, style);
        }
        let widest = text_width(&(tray.rows - 1).to_string());
        let style = TextStyle { size: style.size.min((tray.rim - 1.0) / widest).max(7.0), ..style };
        for row in (0..tray.rows).step_by(every) {
            self.picture.text(
                &row.to_string(),
                tray.at(Point::new(rim.x0, row as f64 + 0.5)),
                style,
            );
        }
    }

    /// Openings that are dark under their far wall, so that they differ by more than colour.
    fn holes(&mut self, tray: &Tray, below: Colour) {
        let (board, palette) = (self.problem.board(), self.palette);
        if board.holes().count() > MOST_DRAWN_HOLES {
            let colour = |index| palette.spill.faded(f64::from(u8::from(board.is_hole(index))));
            return self.sheet(tray, &colour);
        }
        for hole in board.holes() {
            let opening = tray.corners_of(hole, 0.04);
            if !tray.has_distinct_squares() {
                self.picture.fill(polygon(&tray.corners_of(hole, 0.0), 0.0), palette.spill);
                continue;
            }
            let (outline, [left, right, .., bottom]) =
                (polygon(&opening, tray.cell * 0.1), opening);
            let stops = [
                (left.y, below.mix(Colour::BLACK, 0.75)),
                (bottom.y, below.mix(Colour::BLACK, 0.3)),
            ];
            self.picture.push(Shape::Shade(outline.clone(), stops));
            let depth = (0.0, tray.slab.min(tray.cell * 0.2));
            self.picture
                .fill(polygon(&[left, right, right + depth, left + depth], 3.0), palette.edge());
            self.picture.stroke(outline, palette.line(), 1.0);
        }
    }

    /// The ring that the piece leaves on the start.
    pub(super) fn start_ring(&mut self, tray: &Tray) {
        let start = self.problem.start();
        let rect = tray.rect(start);
        let radius = (rect.width() * 0.45).max(5.0);
        let squashed = rect.height() / rect.width();
        let width = within(tray.cell * 0.025, 1.25, 2.0);
        self.picture.stroke(
            oval(rect.center(), radius, squashed),
            self.palette.text.faded(0.45),
            width,
        );
    }

    /// A frame round one square, visible on water and on a dry square alike.
    pub(crate) fn outline(&mut self, tray: &Tray, square: Square, dashed: bool) {
        let inset = if tray.cell < 12.0 { -2.0 } else { 1.5 } / tray.cell;
        let path = polygon(&tray.corners_of(square, inset), 3.0);
        let width = if dashed { 1.25 } else { 2.5 };
        self.picture.stroke(path.clone(), self.palette.background, width + 1.5);
        self.picture.push(Shape::Stroke { path, colour: self.palette.text, width, dashed });
    }

    /// Makes a rectangle of places step back.
    pub(crate) fn veil(&mut self, tray: &Tray, places: Rect, opacity: f64) {
        self.picture
            .fill(polygon(&tray.corners(places), 0.0), self.palette.background.faded(opacity));
    }
}

fn numbered_every(tray: &Tray) -> usize {
    let room = 14.0 * text_width(&(tray.rows.max(tray.columns) - 1).to_string()) + 9.0;
    let step = tray.cell * if tray.rows > 12 { squash(tray.tilt) } else { 1.0 };
    [1, 5, 10, 20, 50].into_iter().find(|&every| every as f64 * step >= room).unwrap_or(100)
}
