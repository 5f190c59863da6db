//! What each sprite is made of. The canvas keeps them as small images, and SVG as definitions.

use kurbo::{BezPath, Point, Vec2};

use super::palette::Colour;
use super::piece::piece_parts;
use super::shape::{Shape, Sprite, dome, loop_through, polyline, scatter, sine};

/// The radius of a sprite's body in its parts, which lie around the origin.
pub(crate) const BODY: f64 = 100.0;
/// No part lies further out than this.
pub(crate) const EXTENT: f64 = 130.0;
/// How many shapes of puddle there are, so that neighbours differ.
pub(super) const OUTLINES: u8 = 5;

pub(crate) fn parts(sprite: Sprite) -> Vec<Shape> {
    match sprite {
        Sprite::Puddle { colour, outline } => {
            puddle(colour, outline, Point::ZERO, Vec2::new(BODY, BODY), 4.5)
        }
        Sprite::Dome(colour) => {
            let glint = curve([(-74.0, -28.0), (-64.0, -70.0), (-26.0, -80.0)]);
            shaded(dome(Point::ZERO, BODY, BODY, 0.0), [-BODY, 0.0], colour, glint, 7.0)
        }
        Sprite::Drop(colour) => {
            let mut body = polyline(&[Point::new(0.0, -126.0)]);
            body.curve_to((22.0, -70.0), (88.0, -24.0), (88.0, 36.0));
            body.curve_to((88.0, 86.0), (48.0, 122.0), (0.0, 122.0));
            body.curve_to((-48.0, 122.0), (-88.0, 86.0), (-88.0, 36.0));
            body.curve_to((-88.0, -24.0), (-22.0, -70.0), (0.0, -126.0));
            let glint = curve([(-34.0, -14.0), (-62.0, 22.0), (-50.0, 58.0)]);
            shaded(body, [-90.0, 122.0], colour, glint, 16.0)
        }
        Sprite::Piece { kind, colour, halo } => piece_parts(kind, BODY, colour, halo),
    }
}

fn curve([from, handle, to]: [(f64, f64); 3]) -> BezPath {
    let mut path = polyline(&[from.into()]);
    path.quad_to(handle, to);
    path
}

fn line(path: BezPath, colour: Colour, width: f64) -> Shape {
    Shape::Stroke { path, colour, width, dashed: false }
}

/// Water that stands or flies: pale at the `top`, with a rim and a glint that is `width` wide.
fn shaded(
    body: BezPath,
    [top, bottom]: [f64; 2],
    colour: Colour,
    glint: BezPath,
    width: f64,
) -> Vec<Shape> {
    let stops =
        [(top, colour.foam().faded(0.9)), (bottom, colour.sky().mix(colour, 0.45).faded(0.95))];
    vec![
        Shape::LinearGradient(body.clone(), stops),
        line(body, colour.faded(0.9), 0.45 * width),
        line(glint, colour.glint(), width),
    ]
}

/// Flat, clear water with an uneven shore, whose area is that of an oval with these radii.
pub(super) fn puddle(
    colour: Colour,
    outline: u8,
    centre: Point,
    radii: Vec2,
    rim: f64,
) -> Vec<Shape> {
    const POINTS: usize = 32;
    let turn = |lobes: usize| scatter(7 * usize::from(outline) + lobes);
    let at = |point: usize, share: f64| {
        let angle = point as f64 / POINTS as f64;
        let lobe = |lobes: usize, size: f64| size * sine(lobes as f64 * angle + turn(lobes));
        let reach = share * (1.0 + lobe(2, 0.045) + lobe(3, 0.05) + lobe(4, 0.02));
        centre + Vec2::new(radii.x * sine(angle + 0.25), radii.y * sine(angle)) * reach
    };
    let along = |points: std::ops::Range<usize>, share| -> Vec<Point> {
        points.map(|point| at(point, share)).collect()
    };
    let shore = loop_through(&along(0..POINTS, 1.0));
    let stops = [
        (centre.y - radii.y, colour.sky().faded(0.8)),
        (centre.y + radii.y, colour.foam().faded(0.72)),
    ];
    vec![
        Shape::LinearGradient(shore.clone(), stops),
        line(shore, colour.faded(0.8), rim),
        line(polyline(&along(17..23, 0.8)), colour.glint(), 1.5 * rim),
        line(polyline(&along(2..7, 0.82)), colour.glint().faded(0.8), rim),
    ]
}
