//! Drawing as plain data, in CSS pixels. The canvas and the image exports paint the same list.

use kurbo::{BezPath, Point, Rect};

use super::palette::Colour;

pub(crate) const FONT: &str = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextStyle {
    pub(crate) size: f64,
    pub(crate) colour: Colour,
    pub(crate) anchor: Anchor,
    pub(crate) bold: bool,
}

impl TextStyle {
    pub(crate) fn new(size: f64, colour: Colour) -> Self {
        Self { size, colour, anchor: Anchor::Middle, bold: false }
    }

    pub(crate) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(crate) fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

/// A generous guess at the width of figures at size 1. There is no font to measure with here.
pub(crate) fn text_width(text: &str) -> f64 {
    text.chars().map(|c| if "./-, ".contains(c) { 0.38 } else { 0.64 }).sum()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Rect(Rect, Colour),
    Circle(Point, f64, Colour),
    Fill(BezPath, Colour),
    /// A fill that shades from one colour at one height to another at another.
    Shade(BezPath, [(f64, Colour); 2]),
    Stroke {
        path: BezPath,
        colour: Colour,
        width: f64,
        dashed: bool,
    },
    /// Centred on its point vertically.
    Text(String, Point, TextStyle),
    /// RGBA pixels, stretched over a rectangle without smoothing.
    Bitmap {
        rect: Rect,
        columns: usize,
        pixels: Vec<u8>,
    },
}

#[derive(Default)]
pub(crate) struct Picture {
    pub(crate) shapes: Vec<Shape>,
}

impl Picture {
    pub(crate) fn push(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub(crate) fn rect(&mut self, rect: Rect, colour: Colour) {
        self.push(Shape::Rect(rect, colour));
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f64, colour: Colour) {
        if radius > 0.0 {
            self.push(Shape::Circle(centre, radius, colour));
        }
    }

    pub(crate) fn fill(&mut self, path: BezPath, colour: Colour) {
        self.push(Shape::Fill(path, colour));
    }

    pub(crate) fn stroke(&mut self, path: BezPath, colour: Colour, width: f64) {
        self.push(Shape::Stroke { path, colour, width, dashed: false });
    }

    pub(crate) fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        self.push(Shape::Text(text.to_owned(), at, style));
    }
}

pub(crate) fn polyline(points: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    for (index, &point) in points.iter().enumerate() {
        if index == 0 { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

pub(crate) fn rounded(rect: Rect, radius: f64) -> BezPath {
    let Rect { x0, y0, x1, y1 } = rect;
    let radius = radius.min(rect.width() / 2.0).min(rect.height() / 2.0);
    let mut path = polyline(&[Point::new(x0, y0 + radius)]);
    turn(&mut path, Point::new(x0, y0), Point::new(x0 + radius, y0), Point::new(x1 - radius, y0));
    turn(&mut path, Point::new(x1, y0), Point::new(x1, y0 + radius), Point::new(x1, y1 - radius));
    close_with_floor(path, rect, radius)
}

/// Ends an outline that has come down the right side of `rect`, with rounded bottom corners.
pub(crate) fn close_with_floor(mut path: BezPath, rect: Rect, radius: f64) -> BezPath {
    let Rect { x0, x1, y1, .. } = rect;
    turn(&mut path, Point::new(x1, y1), Point::new(x1 - radius, y1), Point::new(x0 + radius, y1));
    path.quad_to(Point::new(x0, y1), Point::new(x0, y1 - radius));
    path.close_path();
    path
}

fn turn(path: &mut BezPath, corner: Point, past_corner: Point, onward: Point) {
    path.quad_to(corner, past_corner);
    path.line_to(onward);
}

/// `value` kept between two bounds. Unlike `f64::clamp`, it cannot panic when they cross.
pub(crate) fn within(value: f64, low: f64, high: f64) -> f64 {
    value.min(high).max(low)
}

/// 0 before `from`, 1 after `to`, and eased between.
pub(crate) fn ease(value: f64, from: f64, to: f64) -> f64 {
    let t = within((value - from) / (to - from), 0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub(crate) fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}
