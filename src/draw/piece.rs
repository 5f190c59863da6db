//! The piece itself, drawn as a path so that it looks the same everywhere.

use kurbo::{BezPath, Point, Vec2};

use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, Sprite};
use crate::model::piece::PieceKind;

/// Outlines in a 100×100 box. Each entry is a quadratic curve: its control point, then its end.
type Outline = &'static [[u8; 4]];

#[rustfmt::skip]
const KNIGHT: Outline = &[
    [22, 94, 22, 94], [22, 85, 29, 84], [29, 70, 41, 60], [49, 53, 48, 44], [42, 50, 33, 51],
    [29, 53, 25, 59], [19, 62, 13, 56], [9, 52, 12, 46], [19, 35, 24, 25], [27, 19, 34, 16],
    [34, 10, 36, 4], [43, 7, 47, 13], [85, 16, 81, 84], [88, 85, 88, 94],
];
#[rustfmt::skip]
const KING: Outline = &[
    [20, 94, 20, 94], [20, 84, 28, 83], [28, 72, 17, 60], [6, 45, 18, 36], [32, 28, 45, 42],
    [45, 30, 45, 25], [40, 25, 36, 25], [36, 20, 36, 15], [40, 15, 45, 15], [45, 10, 45, 5],
    [50, 5, 55, 5], [55, 10, 55, 15], [60, 15, 64, 15], [64, 20, 64, 25], [60, 25, 55, 25],
    [55, 30, 55, 42], [68, 28, 82, 36], [94, 45, 83, 60], [72, 72, 72, 83], [80, 84, 80, 94],
];
#[rustfmt::skip]
const PAWN: Outline = &[
    [22, 94, 22, 94], [22, 82, 31, 79], [42, 66, 41, 48], [31, 42, 31, 29], [33, 11, 50, 10],
    [67, 11, 69, 29], [69, 42, 59, 48], [58, 66, 69, 79], [78, 82, 78, 94],
];

/// The piece around the origin, `2 * radius` tall, with a halo that sets it off from anything.
pub(super) fn piece_parts(
    kind: PieceKind,
    radius: f64,
    colour: Colour,
    halo: Colour,
) -> Vec<Shape> {
    let outline = match kind {
        PieceKind::Knight => KNIGHT,
        PieceKind::King => KING,
        PieceKind::Other => PAWN,
    };
    let place = |x: u8, y: u8| {
        (Vec2::new(f64::from(x) - 50.0, f64::from(y) - 50.0) * radius / 50.0).to_point()
    };
    let mut path = BezPath::new();
    path.move_to(place(outline[0][0], outline[0][1]));
    for &[control_x, control_y, x, y] in outline {
        path.quad_to(place(control_x, control_y), place(x, y));
    }
    path.close_path();
    let edge =
        Shape::Stroke { path: path.clone(), colour: halo, width: radius * 0.16, dashed: false };
    let eye =
        (kind == PieceKind::Knight).then(|| Shape::Circle(place(34, 30), radius * 0.07, halo));
    [edge, Shape::Fill(path, colour)].into_iter().chain(eye).collect()
}

impl Scene<'_> {
    /// The piece, `size` tall. A tilted camera sees it stand on `spot`, and a flat one lie there.
    pub(crate) fn piece(&mut self, spot: Point, size: f64, colour: Colour, opacity: f64) {
        let (kind, halo) = (self.problem.piece().kind(), self.palette.background);
        let centre = spot - (0.0, 0.3 * size * self.viewport.tilt);
        self.picture.stamp(Sprite::Piece { kind, colour, halo }, centre, size / 2.0, opacity);
    }
}
