//! Where one board lies in the picture, as the camera sees it.
//!
//! A place on the board is counted in squares from its top left corner. The camera leans back but
//! never turns, so rows stay level and row 0 stays at the top. Heights are added in pixels.

use kurbo::{Point, Rect, Size, Vec2};

use super::scene::Viewport;
use super::shape::{clamp, lerp};
use crate::model::board::Square;
use crate::model::problem::Problem;

/// Below this many pixels a square is too small to snap to the pixel grid or to see alone.
pub(crate) const TINY_CELL: f64 = 5.0;
/// In pixels, unless the picture is so large that a quarter of its side is more.
const LARGEST_CELL: f64 = 140.0;
/// Past this many squares a side, they are too many to draw one by one.
pub(crate) const MAX_DISTINCT: usize = 40;

/// What lies around a board, where the jumps that miss it land.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Surround {
    Margin,
    Basin,
}

/// From the inside out: squares, a rim for the coordinates, and a compressed margin. Lengths are
/// in pixels, at the middle of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardLayout {
    pub(super) middle: Point,
    pub(super) line: Option<Line>,
    pub(crate) tilt: f64,
    pub(crate) cell: f64,
    pub(crate) rim: f64,
    pub(crate) margin: f64,
    /// How much wider a basin's margin is at the left and right, where there is room to spare.
    pub(crate) wing: f64,
    /// The width of one ring of off-board squares.
    pub(crate) ring: f64,
    /// The thickness of the board.
    pub(crate) slab: f64,
    /// How far under the board the basin's brim is, and how deep the basin is.
    pub(crate) gap: f64,
    pub(crate) wall: f64,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

/// What a number line adds to a [`BoardLayout`], in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Line {
    /// The height of a square, and so of a cup or a tile.
    pub(super) tall: f64,
    /// The height above that.
    pub(super) sky: f64,
    /// The room at the left and at the right.
    pub(super) ends: [f64; 2],
}

/// How much shorter than its width a square looks, in the middle of the board.
pub(crate) fn squash(tilt: f64) -> f64 {
    lerp(1.0, 0.74, tilt)
}

impl BoardLayout {
    /// The largest layout for this problem that fits the viewport, centred.
    pub(crate) fn fit(problem: &Problem, viewport: Viewport, surround: Surround) -> Self {
        if problem.board().is_line() {
            return Self::fit_line(problem, viewport.area, surround == Surround::Basin);
        }
        let Viewport { area, pixel_ratio, tilt } = viewport;
        let (rows, columns) = (problem.board().rows(), problem.board().columns());
        let (side, reach) =
            (area.width().min(area.height()), problem.piece().reach().max(1) as f64);
        let has_basin = f64::from(u8::from(surround == Surround::Basin));
        // A small board has room to spare, and most of its water goes over the edge.
        let share =
            clamp(0.17 / (rows.max(columns) as f64).sqrt(), 0.042, lerp(0.055, 0.095, tilt));
        let margin =
            side * share * lerp(1.0, 1.15, has_basin * tilt) * clamp(reach / 2.0, 0.8, 1.4);
        let mut layout = Self {
            middle: Point::ZERO,
            line: None,
            tilt,
            cell: 0.05,
            rim: clamp(side * 0.034, 11.0, (side * 0.026).max(17.0)),
            margin,
            wing: 0.0,
            ring: margin / reach,
            slab: tilt * clamp(side * 0.018, 4.0, 9.0),
            gap: tilt * side * lerp(0.018, 0.07, has_basin),
            wall: has_basin * clamp(side * lerp(0.04, 0.06, tilt), 14.0, 44.0),
            rows,
            columns,
        };
        let mut too_large = LARGEST_CELL.max(side / 4.0);
        for _ in 0..16 {
            let trial = Self { cell: (layout.cell + too_large) / 2.0, ..layout };
            let Size { width, height } = trial.outer().size();
            if width < area.width() - 2.0 && height < area.height() - 2.0 {
                layout = trial;
            } else {
                too_large = trial.cell;
            }
        }
        let spare = (area.width() - 2.0 - layout.outer().width()) / 2.0;
        layout.wing = has_basin * tilt * clamp(0.7 * spare, 0.0, 1.1 * margin);
        let snap = |length: f64| (length * pixel_ratio).floor() / pixel_ratio;
        if tilt == 0.0 && layout.cell >= TINY_CELL.max(1.0 / pixel_ratio) {
            layout.cell = snap(layout.cell);
        }
        let corner = layout.at(Point::ZERO) + (area.center() - layout.outer().center());
        layout.middle += Point::new(snap(corner.x), snap(corner.y)) - layout.at(Point::ZERO);
        layout
    }

    /// Only the squares, flat and centred on `middle`, with `side` pixels the longer way.
    pub(crate) fn bare(problem: &Problem, middle: Point, side: f64) -> Self {
        let (rows, columns) = (problem.board().rows(), problem.board().columns());
        let cell = side / rows.max(columns) as f64;
        let [tilt, rim, margin, wing, ring, slab, gap, wall] = [0.0; 8];
        Self {
            middle,
            line: None,
            tilt,
            cell,
            rim,
            margin,
            wing,
            ring,
            slab,
            gap,
            wall,
            rows,
            columns,
        }
    }

    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { middle: self.middle + by, ..self }
    }

    /// Whether its squares are few and large enough to be drawn one by one.
    pub(crate) fn has_distinct_squares(&self) -> bool {
        self.form().has_distinct_squares(self)
    }

    /// How much larger each row looks than the one behind it.
    fn perspective(&self) -> f64 {
        0.24 * self.tilt / (self.rows as f64).max(0.6 * self.columns as f64).max(3.0)
    }

    /// The width of a square that is `down` squares from the top.
    pub(crate) fn cell_at(&self, down: f64) -> f64 {
        self.cell / (1.0 - self.perspective() * (down - self.rows as f64 / 2.0)).max(0.3)
    }

    /// Where a place on the board is in the picture.
    pub(crate) fn at(&self, place: Point) -> Point {
        let from_middle = place - self.places().center();
        self.middle
            + Vec2::new(from_middle.x, from_middle.y * self.form().aspect(self))
                * self.cell_at(place.y)
    }

    /// The place on the board that a point of the picture shows.
    pub(crate) fn place_at(&self, point: Point) -> Point {
        let offset = point - self.middle;
        let even = offset.y / (self.cell * self.form().aspect(self));
        let down = even / (1.0 + self.perspective() * even).max(1e-6) + self.rows as f64 / 2.0;
        Point::new(offset.x / self.cell_at(down) + self.columns as f64 / 2.0, down)
    }

    /// All the squares, as places.
    pub(crate) fn places(&self) -> Rect {
        Rect::new(0.0, 0.0, self.columns as f64, self.rows as f64)
    }

    /// All the squares and a border `pixels` wide, as places.
    pub(crate) fn places_and(&self, pixels: f64) -> Rect {
        self.places().inset(pixels / self.cell)
    }

    /// The corners of a rectangle of places, clockwise from the top left.
    pub(crate) fn corners(&self, Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
        [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(|place| self.at(place.into()))
    }

    /// The corners of the margin, or of the basin's brim.
    pub(crate) fn brim(&self) -> [Point; 4] {
        let places = self.places_and(self.rim + self.margin).inflate(self.wing / self.cell, 0.0);
        let mut corners = self.corners(places);
        // A basin reaches further back, or the board would hide the water behind it.
        if self.wall > 0.0 {
            let setback = (self.gap + 0.5 * self.wall * self.tilt) / (corners[3].y - corners[0].y);
            corners[0] = corners[0].lerp(corners[3], -setback);
            corners[1] = corners[1].lerp(corners[2], -setback);
        }
        corners.map(|corner| corner + (0.0, self.gap))
    }

    /// The bounding box, with headroom above a tilted board for the piece and the drops.
    pub(crate) fn outer(&self) -> Rect {
        self.form().outer(self)
    }

    /// The middle of a square, or the spot in the margin that stands for one off the board.
    pub(crate) fn place_of(&self, square: Square) -> Point {
        self.form().place_of(self, square)
    }

    pub(crate) fn centre(&self, square: Square) -> Point {
        self.at(self.place_of(square))
    }

    /// The spot that water at this place stands on.
    pub(super) fn floor(&self, place: Point) -> Point {
        self.at(place) + (0.0, self.form().drop_to_floor(0.0))
    }

    /// The width of this square.
    pub(crate) fn cell_of(&self, square: Square) -> f64 {
        self.cell_at(self.place_of(square).y)
    }

    /// A square's corners, moved inward by `inset` of its side.
    pub(crate) fn corners_of(&self, square: Square, inset: f64) -> [Point; 4] {
        self.corners(Rect::from_center_size(self.place_of(square), (1.0, 1.0)).inset(-inset))
    }

    /// The rectangle that is centred on a square, and as wide and tall as it looks.
    pub(crate) fn rect(&self, square: Square) -> Rect {
        let [top, .., bottom] = self.corners_of(square, 0.0);
        Rect::from_center_size(self.centre(square), (self.cell_of(square), bottom.y - top.y))
    }

    pub(crate) fn square_at(&self, point: Point) -> Option<Square> {
        let place = self.form().place_clicked(self, point);
        self.places().contains(place).then(|| Square::new(place.y as usize, place.x as usize))
    }
}
