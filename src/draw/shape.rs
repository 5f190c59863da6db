//! Drawing as plain data, in CSS pixels. The canvas and the image exports paint the same list.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::palette::Colour;
use crate::model::piece::PieceKind;

pub(crate) const FONT: &str = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";

pub(crate) const CODE_FONT: &str = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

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
    pub(crate) is_code: bool,
}

impl TextStyle {
    pub(crate) fn new(size: f64, colour: Colour) -> Self {
        Self { size, colour, anchor: Anchor::Middle, bold: false, is_code: false }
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
    text.chars()
        .map(|c| {
            if "./-, iltfr".contains(c) {
                0.4
            } else if c > '\u{2e7f}' || c == '%' {
                1.05
            } else if "+=".contains(c) {
                0.85
            } else {
                0.66
            }
        })
        .sum()
}

/// A small picture that is used many times. `sprite.rs` says what each is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sprite {
    /// Water at rest, from above, in one of a few outlines.
    Puddle {
        colour: Colour,
        outline: u8,
    },
    /// The same from the side. It stands on the origin.
    Dome(Colour),
    /// Water in the air.
    Drop(Colour),
    Piece {
        kind: PieceKind,
        colour: Colour,
        halo: Colour,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// Background shapes that rarely change between frames, which a canvas may cache as an image.
    Scenery(Vec<Shape>),
    Rect(Rect, Colour),
    Circle(Point, f64, Colour),
    Fill(BezPath, Colour),
    /// A fill with a vertical gradient, from one y and colour to another.
    LinearGradient(BezPath, [(f64, Colour); 2]),
    /// `radii` is half the width and half the height of the sprite's body.
    Stamp {
        sprite: Sprite,
        centre: Point,
        radii: Vec2,
        opacity: f64,
    },
    Stroke {
        path: BezPath,
        colour: Colour,
        width: f64,
        dashed: bool,
    },
    /// Centred on its point vertically.
    Text(String, Point, TextStyle),
    /// RGBA pixels, stretched over a rectangle.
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

    /// Every shape in order, whether or not it is scenery.
    pub(crate) fn flattened(&self) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().flat_map(|shape| match shape {
            Shape::Scenery(shapes) => shapes,
            shape => std::slice::from_ref(shape),
        })
    }

    pub(crate) fn rect(&mut self, rect: Rect, colour: Colour) {
        self.push(Shape::Rect(rect, colour));
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f64, colour: Colour) {
        if radius > 0.0 {
            self.push(Shape::Circle(centre, radius, colour));
        }
    }

    pub(crate) fn stamp(&mut self, sprite: Sprite, centre: Point, radius: f64, opacity: f64) {
        if radius > 0.0 && opacity > 0.0 {
            self.push(Shape::Stamp { sprite, centre, radii: Vec2::new(radius, radius), opacity });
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

/// A smooth closed curve, which passes midway between each two of these points.
pub(crate) fn loop_through(points: &[Point]) -> BezPath {
    let after = |index: usize| points[index].midpoint(points[(index + 1) % points.len()]);
    let mut path = polyline(&[after(points.len() - 1)]);
    points.iter().enumerate().for_each(|(index, &point)| path.quad_to(point, after(index)));
    path.close_path();
    path
}

pub(crate) fn rounded(Rect { x0, y0, x1, y1 }: Rect, radius: f64) -> BezPath {
    polygon(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from), radius)
}

/// A closed outline, with its corners rounded by up to `radius`.
pub(crate) fn polygon(corners: &[Point], radius: f64) -> BezPath {
    let mut path = BezPath::new();
    for (index, &corner) in corners.iter().enumerate() {
        let towards = |step: usize| {
            let other = corners[(index + step) % corners.len()];
            corner.lerp(other, (radius / corner.distance(other)).min(0.5))
        };
        let arrival = if radius > 0.0 { towards(corners.len() - 1) } else { corner };
        if index == 0 {
            path.move_to(arrival)
        } else {
            path.line_to(arrival)
        }
        if radius > 0.0 {
            path.quad_to(corner, towards(1));
        }
    }
    path.close_path();
    path
}

/// An oval whose upper and lower halves may differ in height.
pub(crate) fn dome(centre: Point, half_width: f64, above: f64, below: f64) -> BezPath {
    /// How far out a cubic curve's handles go, for it to follow a quarter of a circle.
    const HANDLE: f64 = 0.5523;
    let mut path = polyline(&[centre + (half_width, 0.0)]);
    for (across, down) in [(half_width, below), (-half_width, -above)] {
        let at = |x: f64, y: f64| centre + (x * across, y * down);
        path.curve_to(at(1.0, HANDLE), at(HANDLE, 1.0), at(0.0, 1.0));
        path.curve_to(at(-HANDLE, 1.0), at(-1.0, HANDLE), at(-1.0, 0.0));
    }
    path.close_path();
    path
}

/// A circle that lies on a board, whose camera shortens it by `squash`.
pub(crate) fn oval(centre: Point, radius: f64, squash: f64) -> BezPath {
    dome(centre, radius, radius * squash, radius * squash)
}

/// `value` kept between two bounds. Unlike `f64::clamp`, it cannot panic when they cross.
pub(crate) fn clamp(value: f64, low: f64, high: f64) -> f64 {
    value.min(high).max(low)
}

/// 0 before `from`, 1 after `to`, and eased between.
pub(crate) fn ease(value: f64, from: f64, to: f64) -> f64 {
    let t = progress(value, from, to);
    t * t * (3.0 - 2.0 * t)
}

/// The sine of an angle in whole turns, to within 0.002, by Bhaskara I's formula. `f64::sin` would add 3 kB to
/// every script.
pub(crate) fn sine(turns: f64) -> f64 {
    let half_turns = 2.0 * (turns - turns.round());
    let arch = half_turns * (1.0 - half_turns.abs());
    16.0 * arch / (5.0 - 4.0 * arch.abs())
}

pub(crate) fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// How far `value` has got from `from` to `to`, between 0 and 1.
pub(crate) fn progress(value: f64, from: f64, to: f64) -> f64 {
    clamp((value - from) / (to - from), 0.0, 1.0)
}

/// A hash of `index` from 0 to 1, for variety that stays the same in every frame.
pub(crate) fn scatter(index: usize) -> f64 {
    let mixed = (index as u32).wrapping_mul(0x9e37_79b1);
    f64::from((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 8) / f64::from(1 << 24)
}
