//! Numbers on the squares, and arrows between them.

use kurbo::{ParamCurve, Point, QuadBez, Rect, Vec2};

use super::board_layout::{BoardLayout, squash};
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, TextStyle, clamp, polyline, rounded, text_width};
use super::water::Drawn;
use crate::model::board::Square;
use crate::solve::square_values::SquareValues;

/// What to write on a board's squares, by their index.
pub(crate) struct Labels<'a> {
    text: &'a dyn Fn(usize) -> Option<String>,
    /// The chances that the texts stand for, to be rounded further where the texts do not fit.
    chances: Option<&'a SquareValues>,
    opacity: f64,
}

const SMALLEST_TYPE: f64 = 8.5;

fn type_size(layout: &BoardLayout) -> f64 {
    (layout.cell * 0.2 + 3.5).min(22.0)
}

impl<'a> Labels<'a> {
    pub(crate) fn new(text: &'a dyn Fn(usize) -> Option<String>, opacity: f64) -> Self {
        Self { text, chances: None, opacity }
    }

    pub(crate) fn or_rounded(self, chances: Option<&'a SquareValues>) -> Self {
        Self { chances, ..self }
    }

    /// The texts and the size, up to `largest`, at which all fit their squares. If some would be
    /// too small to read even when rounded, there are none.
    fn fitted(&self, layout: &BoardLayout, largest: f64) -> (Vec<(usize, String)>, f64) {
        let narrowest = layout.cell_at(0.5);
        if narrowest < 20.0 || self.opacity <= 0.0 || !layout.has_distinct_squares() {
            return (Vec::new(), 0.0);
        }
        let mut texts: Vec<_> = (0..layout.rows * layout.columns)
            .filter_map(|index| Some((index, (self.text)(index)?)))
            .collect();
        for digits in [None, Some(2), Some(1)] {
            let mut widest: f64 = 1.0;
            for (index, text) in &mut texts {
                if let Some((digits, chances)) = digits.zip(self.chances) {
                    *text = chances.held(*index).brief(digits);
                }
                if narrowest < 44.0 && text.starts_with("0.") {
                    text.remove(0);
                }
                widest = widest.max(text_width(text));
            }
            let size = largest.min(narrowest * 0.88 / widest);
            if size >= SMALLEST_TYPE {
                return (texts, size);
            }
        }
        (Vec::new(), 0.0)
    }
}

impl Scene<'_> {
    /// Writes in the middle of each tile. Where the piece stands, its label moves under it.
    pub(crate) fn tile_labels(
        &mut self,
        layout: &BoardLayout,
        labels: Labels,
        levels: &[f64],
        colour: Colour,
        piece: Option<Square>,
    ) {
        layout.form().draw_tile_labels(self, layout, labels, (levels, colour), piece);
    }

    pub(super) fn grid_tile_labels(
        &mut self,
        layout: &BoardLayout,
        labels: Labels,
        (levels, colour): (&[f64], Colour),
        piece: Option<Square>,
    ) {
        let (mut texts, size) = labels.fitted(layout, type_size(layout).max(9.0));
        texts.retain(|_| self.has_numbers);
        let board = self.problem.board();
        let under_piece =
            texts.iter().position(|(index, _)| Some(board.square_at(*index)) == piece);
        let under_piece = under_piece.map(|place| texts.remove(place).1);
        for (index, text) in texts {
            let ink = self.palette.tile(colour, levels[index]).ink().faded(labels.opacity);
            self.picture.text(
                &text,
                layout.centre(board.square_at(index)),
                TextStyle::new(size, ink).bold(),
            );
        }
        let Some(rect) = piece.map(|square| layout.rect(square)) else { return };
        let (lift, height) = if under_piece.is_some() { (0.15, 0.58) } else { (0.0, 0.74) };
        let spot = rect.center() - (0.0, rect.height() * lift);
        self.piece(spot, (rect.width() * height).max(18.0), self.palette.text, 1.0);
        if let Some(text) = under_piece {
            self.tag(
                &text,
                rect.center() + (0.0, rect.height() * 0.32),
                size * 0.9,
                labels.opacity,
            );
        }
    }

    /// Writes on each puddle, or under one that the words would hide.
    pub(crate) fn water_labels(&mut self, layout: &BoardLayout, labels: Labels, water: &Drawn) {
        layout.form().draw_water_labels(self, layout, labels, water);
    }

    pub(super) fn grid_water_labels(
        &mut self,
        layout: &BoardLayout,
        labels: Labels,
        water: &Drawn,
    ) {
        let largest = clamp(layout.cell * 0.13 + 2.5, SMALLEST_TYPE, 17.0);
        let (mut texts, size) = labels.fitted(layout, largest);
        texts.retain(|_| self.has_numbers);
        for (index, text) in texts {
            let square = self.problem.board().square_at(index);
            let rect = layout.rect(square);
            if self.problem.board().is_goal(index) {
                let under_cup = Point::new(rect.center().x, rect.y1 - 0.45 * size);
                self.tag(&text, under_cup, size, labels.opacity);
                continue;
            }
            let palette = self.palette;
            let ground = if square.is_dark() { palette.square_dark } else { palette.square_light };
            let puddle = water.amounts.get(index).map(|&amount| water.scale.puddle(amount));
            let radius = puddle.map_or(f64::INFINITY, |puddle| puddle.radius * rect.width());
            let under = rect.center().y + radius * squash(layout.tilt) + 0.65 * size;
            let is_under = under < rect.y1 - 0.2 * size && 2.0 * radius < text_width(&text) * size;
            let (y, ground) = match is_under {
                true => (under, ground),
                false => (rect.center().y, ground.mix(palette.water.sky(), 0.5)),
            };
            if is_under && square == self.problem.start() {
                // It breaks the start's ring, which would run through the figures.
                let plate = Rect::from_center_size(
                    (rect.center().x, y),
                    (text_width(&text) * size + 2.0, size),
                );
                self.picture.rect(plate, ground.faded(labels.opacity));
            }
            let style = TextStyle::new(size, palette.ink_on(ground).faded(labels.opacity)).bold();
            self.picture.text(&text, Point::new(rect.center().x, y), style);
        }
    }

    /// Writes under a number line. Where its squares are narrow, they take turns between two rows.
    pub(super) fn line_labels(&mut self, layout: &BoardLayout, labels: Labels) {
        let largest = clamp(layout.cell * 0.15 + 6.0, 10.5, 16.0);
        let rows = if layout.cell < 36.0 { 2 } else { 1 };
        // No edge of a square parts two of these, so they need more space between them.
        let roomy = BoardLayout { cell: layout.cell * rows as f64 - 4.0, ..*layout };
        let (texts, size) = labels.fitted(&roomy, largest);
        let style = TextStyle::new(size, self.palette.text.faded(labels.opacity)).bold();
        for (index, text) in texts.iter().filter(|_| self.has_numbers) {
            let down = layout.slab + size * (0.8 + 1.2 * (index % rows) as f64);
            self.picture.text(text, layout.foot(Square::new(0, *index)) + (0.0, down), style);
        }
    }

    /// Writes the author's words in the squares' corners, where they fit.
    pub(super) fn name_squares(&mut self, layout: &BoardLayout) {
        for (square, name) in
            self.problem.board().squares().zip(self.square_names.unwrap_or_default())
        {
            let (corner, width) = (layout.corners_of(square, 0.05)[0], text_width(name) + 0.5);
            let size = clamp(layout.cell * 0.24, 9.0, 18.0).min(layout.cell * 0.85 / width);
            if size >= 6.0 {
                self.tag(name, corner + (size * width / 2.0, size * 0.65), size, 1.0);
            }
        }
    }

    /// Text on a plate of its own, for where it must lie over something else.
    pub(crate) fn tag(&mut self, text: &str, centre: Point, size: f64, opacity: f64) {
        let colours = [self.palette.text, self.palette.background];
        self.plate(text, centre, size, colours.map(|colour| colour.faded(opacity)));
    }

    /// A tag that is moved sideways if it would leave the picture.
    pub(super) fn tag_in_view(&mut self, text: &str, centre: Point, size: f64, opacity: f64) {
        self.tag(text, self.in_view(text, centre, size), size, opacity);
    }

    pub(super) fn in_view(&self, text: &str, centre: Point, size: f64) -> Point {
        let (area, half) = (self.viewport.area, (text_width(text) + 0.7) * size / 2.0);
        Point::new(clamp(centre.x, area.x0 + half, area.x1 - half), centre.y)
    }

    fn plate(&mut self, text: &str, centre: Point, size: f64, [ink, paper]: [Colour; 2]) {
        let plate =
            Rect::from_center_size(centre, (text_width(text) * size + size * 0.7, size * 1.3));
        self.picture.fill(rounded(plate, size * 0.45), paper);
        self.picture.text(text, centre, TextStyle::new(size, ink).bold());
    }

    /// A tag in the middle of a square, if the squares are large enough to keep tags apart.
    pub(crate) fn tag_square(&mut self, layout: &BoardLayout, square: Square, text: &str) {
        let size = type_size(layout).max(9.5).min(layout.cell * 1.3 / text_width(text));
        if size >= 8.0 {
            self.tag(text, layout.centre(square), size, 1.0);
        }
    }

    /// A term of a sum, if the squares are large enough to keep the terms apart.
    pub(super) fn term(&mut self, layout: &BoardLayout, text: &str, centre: Point) {
        let size = (layout.cell * 0.12 + 4.0).min(layout.cell * 1.1 / text_width(text));
        if size >= 8.0 && self.has_numbers {
            self.tag(text, centre, size, 1.0);
        }
    }

    /// A square's total. It is written however small the squares are.
    pub(super) fn total(&mut self, layout: &BoardLayout, square: Square, text: &str) {
        let (rect, size) = (layout.rect(square), clamp(layout.cell * 0.15 + 4.5, 11.0, 22.0));
        let centre = layout.form().total_spot(self, rect, text, size);
        if self.has_numbers {
            self.plate(text, centre, size, [self.palette.background, self.palette.text]);
        }
    }

    /// A bowed arrow that keeps clear of whatever is written at its two ends.
    pub(crate) fn arrow(
        &mut self,
        layout: &BoardLayout,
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
        let clear = (layout.cell * 0.36 / length).min(0.22);
        let bow = Vec2::new(span.y, -span.x) * 0.12;
        let curve = QuadBez::new(from, from.midpoint(to) + bow, to).subsegment(clear..1.0 - clear);
        let width = clamp(layout.cell * 0.04, 1.25, 2.5);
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
    pub(crate) fn miss(&mut self, layout: &BoardLayout, square: Square) {
        let (centre, arm) = (layout.centre(square), clamp(layout.ring * 0.25, 2.5, 5.0));
        for slant in [Vec2::new(arm, arm), Vec2::new(arm, -arm)] {
            self.picture.stroke(
                polyline(&[centre - slant, centre + slant]),
                self.palette.spill,
                2.25,
            );
        }
    }

    /// A name, and a line about it, above one of two boards.
    pub(crate) fn title(&mut self, layout: &BoardLayout, name: &str, note: &str) {
        let top = Point::new(layout.outer().center().x, layout.outer().y0);
        let fitted = |text: &str, size: f64| {
            (layout.outer().width().max(130.0) / (text_width(text) * 0.9)).min(size)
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
