//! The dry parts: tray, rim, coordinates, squares and holes.

use kurbo::{Point, Rect};

use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, TextStyle, polyline, rounded, text_width};
use super::tray::Tray;
use crate::model::board::Square;

impl Scene<'_> {
    pub(crate) fn tray(&mut self, tray: &Tray) {
        let palette = self.palette;
        self.picture.fill(rounded(tray.outer(), 16.0), palette.tray);
        if palette.needs_grid_lines() {
            self.picture.stroke(rounded(tray.outer().inset(-0.5), 16.0), palette.line(), 1.0);
        }
        self.landing_spots(tray);
        let rim = rounded(tray.squares.inset(tray.rim), 7.0);
        self.picture.fill(rim.clone(), palette.background);
        self.picture.stroke(rim, palette.line().faded(0.6), 1.0);
        self.coordinates(tray);
    }

    /// A dot for each square off the board, so that the margin reads as more of the same grid.
    fn landing_spots(&mut self, tray: &Tray) {
        if tray.cell < 24.0 || tray.ring < 8.0 {
            return;
        }
        let reach = self.problem.piece().reach() as i32;
        for row in -reach..tray.rows as i32 + reach {
            for column in -reach..tray.columns as i32 + reach {
                let square = Square { row, column };
                if self.problem.board().index(square).is_none() {
                    self.picture.circle(tray.centre(square), 1.0, self.palette.line());
                }
            }
        }
    }

    fn coordinates(&mut self, tray: &Tray) {
        let widest = text_width(&(tray.rows - 1).to_string());
        let style = TextStyle::new((tray.rim * 0.68).max(9.0), self.palette.muted);
        let every = [1, 5, 10, 20, 50]
            .into_iter()
            .find(|&every| every as f64 * tray.cell >= 14.0 * widest + 9.0)
            .unwrap_or(100);
        let rim = tray.squares.inset(tray.rim / 2.0);
        for column in (0..tray.columns).step_by(every) {
            let x = tray.centre(Square::new(0, column)).x;
            self.picture.text(&column.to_string(), Point::new(x, rim.y0), style);
        }
        let style = TextStyle { size: style.size.min((tray.rim - 1.0) / widest).max(7.0), ..style };
        for row in (0..tray.rows).step_by(every) {
            let y = tray.centre(Square::new(row, 0)).y;
            self.picture.text(&row.to_string(), Point::new(rim.x0, y), style);
        }
    }

    /// The light and the dark square, drawn closer as they shrink, lest they hide the water.
    pub(crate) fn square_colours(&self, contrast: f64) -> [Colour; 2] {
        let (light, dark) = (self.palette.square_light, self.palette.square_dark);
        let towards = (1.0 - contrast) / 2.0;
        [light.mix(dark, towards), dark.mix(light, towards)]
    }

    pub(crate) fn chequers(&mut self, tray: &Tray) {
        let [light, dark] = self.square_colours(1.0);
        self.picture.rect(tray.squares, light);
        for square in self.problem.board().squares().filter(|square| square.is_dark()) {
            self.picture.rect(tray.rect(square), dark);
        }
    }

    pub(crate) fn grid_lines(&mut self, tray: &Tray, colour: Colour) {
        let Rect { x0, y0, x1, y1 } = tray.squares;
        for row in 0..=tray.rows {
            let y = y0 + row as f64 * tray.cell;
            self.picture.rect(Rect::new(x0, y - 0.5, x1, y + 0.5), colour);
        }
        for column in 0..=tray.columns {
            let x = x0 + column as f64 * tray.cell;
            self.picture.rect(Rect::new(x - 0.5, y0, x + 0.5, y1), colour);
        }
    }

    /// A drain with bars across it, so that it differs by more than colour.
    pub(crate) fn holes(&mut self, tray: &Tray) {
        let palette = self.palette;
        for hole in self.problem.board().holes() {
            let (centre, radius) = (tray.centre(hole), tray.cell * 0.36);
            self.picture.rect(tray.rect(hole), palette.tray);
            self.picture.circle(centre, radius + (tray.cell * 0.04).max(1.0), palette.spill);
            self.picture.circle(centre, radius, Colour::BLACK);
            for (offset, half) in [(-0.42, 0.55), (0.0, 0.72), (0.42, 0.55)] {
                let y = centre.y + offset * radius;
                let bar = [
                    Point::new(centre.x - half * radius, y),
                    Point::new(centre.x + half * radius, y),
                ];
                self.picture.stroke(
                    polyline(&bar),
                    Colour::BLACK.mix(Colour::WHITE, 0.35),
                    radius * 0.13,
                );
            }
        }
    }

    /// A frame round one square, visible on water and on a dry square alike.
    pub(crate) fn outline(&mut self, tray: &Tray, square: Square, dashed: bool) {
        let path = rounded(tray.rect(square).inset(if tray.cell < 12.0 { 2.0 } else { -1.5 }), 3.0);
        let width = if dashed { 1.25 } else { 2.5 };
        self.picture.stroke(path.clone(), self.palette.background, width + 1.5);
        self.picture.push(Shape::Stroke { path, colour: self.palette.text, width, dashed });
    }
}
