//! Numbers on the squares, and arrows between them.

use kurbo::{ParamCurve, Point, QuadBez, Rect, Vec2};

use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, TextStyle, lerp, polyline, rounded, text_width, within};
use super::tray::Tray;
use super::water::{BRIM, glassiness};
use crate::model::board::Square;

/// What to write on a board's wet squares.
pub(crate) struct Labels<'a> {
    pub(crate) levels: &'a [f64],
    /// The colour of what fills the squares.
    pub(crate) fill: Colour,
    pub(crate) text: &'a dyn Fn(usize) -> Option<String>,
    pub(crate) opacity: f64,
    /// Where the piece stands.
    pub(crate) piece: Option<Square>,
}

fn type_size(tray: &Tray) -> f64 {
    (tray.cell * 0.2 + 3.5).min(22.0)
}

impl Scene<'_> {
    /// Writes each label wholly above its waterline or wholly under it, and draws the piece.
    pub(crate) fn labels(
        &mut self,
        tray: &Tray,
        Labels { levels, fill, text, opacity, piece }: Labels,
    ) {
        let board = self.problem.board();
        let (mut texts, mut widest) = (Vec::new(), 1.0);
        if tray.cell >= 22.0 && glassiness(tray) > 0.9 && opacity > 0.0 {
            for index in 0..board.len() {
                let Some(mut text) = text(index) else { continue };
                if tray.cell < 44.0 && text.starts_with("0.") {
                    text.remove(0);
                }
                widest = text_width(&text).max(widest);
                texts.push((index, text));
            }
        }
        let size = type_size(tray).max(9.0).min((tray.cell * 0.84) / widest);
        let mut piece_label = None;
        for (index, text) in texts.iter().filter(|_| size >= 8.5) {
            let square = board.square_at(*index);
            let (rect, level) = (tray.rect(square), levels[*index] * BRIM);
            let surface = rect.y1 - tray.cell * level;
            let (y, ink) = match level {
                0.5.. => (lerp(surface, rect.y1, 0.52), fill.ink()),
                _ => (lerp(rect.y0, surface, 0.5), self.palette.text),
            };
            if piece == Some(square) {
                piece_label = Some(text);
            } else {
                self.picture.text(
                    text,
                    Point::new(rect.center().x, y),
                    TextStyle::new(size, ink.faded(opacity)).bold(),
                );
            }
        }
        if let Some(centre) = piece.map(|square| tray.centre(square)) {
            // The piece makes room for its square's label as that fades in.
            let yields = if piece_label.is_some() { opacity } else { 0.0 };
            self.piece(
                centre - (0.0, tray.cell * 0.15 * yields),
                (tray.cell * lerp(0.74, 0.58, yields)).max(18.0),
            );
            if let Some(text) = piece_label {
                self.tag(text, centre + (0.0, tray.cell * 0.32), size * 0.9, opacity);
            }
        }
    }

    /// Text on a plate of its own, for where it must lie over something else.
    pub(crate) fn tag(&mut self, text: &str, centre: Point, size: f64, opacity: f64) {
        let plate =
            Rect::from_center_size(centre, (text_width(text) * size + size * 0.5, size * 1.3));
        self.picture.fill(rounded(plate, size * 0.45), self.palette.background.faded(opacity));
        self.picture.text(
            text,
            centre,
            TextStyle::new(size, self.palette.text.faded(opacity)).bold(),
        );
    }

    /// A tag in the middle of a square, if the squares are large enough to keep tags apart.
    pub(crate) fn tag_square(&mut self, tray: &Tray, square: Square, text: &str) {
        let size = type_size(tray).max(9.5).min(tray.cell * 1.3 / text_width(text));
        if size >= 8.0 {
            self.tag(text, tray.centre(square), size, 1.0);
        }
    }

    /// A bowed arrow that keeps clear of whatever is written at its two ends.
    pub(crate) fn arrow(
        &mut self,
        tray: &Tray,
        from: Point,
        to: Point,
        colour: Colour,
        dashed: bool,
    ) {
        let span = to - from;
        let length = span.length();
        if length < 1.0 {
            return;
        }
        let clear = (tray.cell * 0.36 / length).min(0.22);
        let bow = Vec2::new(span.y, -span.x) * 0.12;
        let curve = QuadBez::new(from, from.midpoint(to) + bow, to).subsegment(clear..1.0 - clear);
        let width = within(tray.cell * 0.04, 1.25, 2.5);
        let back = (curve.p1 - curve.p2).normalize() * (width * 3.0 + 1.0);
        let side = Vec2::new(-back.y, back.x) * 0.55;
        let mut path = polyline(&[curve.p0]);
        path.quad_to(curve.p1, curve.p2);
        let head = polyline(&[curve.p2 + back + side, curve.p2, curve.p2 + back - side]);
        self.picture.stroke(path.clone(), self.palette.background.faded(0.7), width + 2.0);
        self.picture.push(Shape::Stroke { path, colour, width, dashed });
        self.picture.stroke(head, colour, width);
    }

    /// Where a jump lands off the board.
    pub(crate) fn miss(&mut self, tray: &Tray, square: Square) {
        let (centre, arm) = (tray.centre(square), within(tray.ring * 0.25, 2.5, 5.0));
        for slant in [Vec2::new(arm, arm), Vec2::new(arm, -arm)] {
            self.picture.stroke(
                polyline(&[centre - slant, centre + slant]),
                self.palette.spill,
                2.25,
            );
        }
    }

    /// A name, and a line about it, above one of two boards.
    pub(crate) fn title(&mut self, tray: &Tray, name: &str, note: &str) {
        let top = Point::new(tray.outer().center().x, tray.outer().y0);
        let fitted = |text: &str, size: f64| {
            (tray.outer().width().max(130.0) / (text_width(text) * 0.9)).min(size)
        };
        self.picture.text(
            name,
            top - (0.0, 28.0),
            TextStyle::new(fitted(name, 14.0), self.palette.text).bold(),
        );
        self.picture.text(
            note,
            top - (0.0, 11.0),
            TextStyle::new(fitted(note, 12.5), self.palette.muted),
        );
    }
}
