//! The two forms that a board takes, behind one interface: a grid seen from above, and a number line
//! seen from the side. `grid_form.rs` and `line_form.rs` implement it, and nothing else asks which it has.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::board_layout::BoardLayout;
use super::flows::{Flight, Flow};
use super::labels::Labels;
use super::palette::Colour;
use super::puddles::PuddleScale;
use super::scene::Scene;
use super::sum::Sum;
use super::water::{Drawn, Water};
use crate::model::board::Square;
use crate::model::problem::Problem;

pub(super) struct Grid;

impl BoardLayout {
    pub(crate) fn form(&self) -> &dyn Form {
        match &self.line {
            Some(line) => line,
            None => &Grid,
        }
    }
}

/// Lengths and points are in pixels, and places are in squares, as in [`BoardLayout`].
pub(crate) trait Form {
    // Where things are.

    /// A square's height as a share of its width.
    fn aspect(&self, layout: &BoardLayout) -> f64;

    fn has_distinct_squares(&self, layout: &BoardLayout) -> bool;

    fn outer(&self, layout: &BoardLayout) -> Rect;

    fn place_of(&self, layout: &BoardLayout, square: Square) -> Point;

    /// The place that a click on this point means.
    fn place_clicked(&self, layout: &BoardLayout, point: Point) -> Point;

    /// How far under a square's centre the middle of something `height` tall is, when it stands there.
    fn drop_to_floor(&self, height: f64) -> f64;

    /// The middle and the size of the piece, in the water that is poured on the start.
    fn piece_on_start(&self, layout: &BoardLayout, start: Square) -> (Point, f64);

    /// The box that a goal's cup fills.
    fn cup(&self, layout: &BoardLayout, goal: Square) -> Rect;

    /// The frame that marks a square, `outset` pixels further out than usual.
    fn frame(&self, layout: &BoardLayout, square: Square, outset: f64) -> BezPath;

    // The dry parts, from the back to the front.

    /// The basin, filled to `level`, or the margin if there is none. Returns what shows through a hole.
    fn draw_surround(&self, scene: &mut Scene, layout: &BoardLayout, level: Option<f64>) -> Colour;

    fn draw_board(&self, scene: &mut Scene, layout: &BoardLayout, below: Colour);

    fn draw_start(&self, scene: &mut Scene, layout: &BoardLayout, opacity: f64);

    /// Returns where the basin's share is written.
    fn draw_basin_front(&self, scene: &mut Scene, layout: &BoardLayout) -> Point;

    fn draw_square_names(&self, _: &mut Scene, _: &BoardLayout) {}

    // Values that are not water.

    fn draw_tiles(&self, scene: &mut Scene, layout: &BoardLayout, levels: &[f64], colour: Colour);

    /// An empty cup over a tile whose text has the colour `ink`.
    fn draw_cup_on_tile(&self, scene: &mut Scene, layout: &BoardLayout, goal: Square, ink: Colour);

    fn draw_start_on_tiles(&self, scene: &mut Scene, layout: &BoardLayout);

    fn draw_tile_labels(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        labels: Labels,
        tiles: (&[f64], Colour),
        piece: Option<Square>,
    );

    /// Whether a sum that is pointed at is written over the squares, in place of their labels.
    fn sum_covers_labels(&self) -> bool;

    fn draw_sum_of_tiles(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum);

    // Water.

    /// `is_lake` says whether the puddles will join into one.
    fn puddle_scale(&self, layout: &BoardLayout, problem: &Problem, is_lake: bool) -> PuddleScale;

    /// The gathered puddle's two radii, for each pixel of a round one's. Their product is 1.
    fn stretch(&self, layout: &BoardLayout) -> Vec2;

    /// The plain outline of water that stands on `spot`.
    fn outline_of_water(&self, layout: &BoardLayout, spot: Point, radii: Vec2) -> BezPath;

    /// `spot` has where it stands and which outline it has, and `size` its radius in pixels and its depth.
    fn draw_puddle(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        spot: (Point, u8),
        size: (f64, f64),
        opacity: f64,
    );

    fn draw_gathered(&self, scene: &mut Scene, layout: &BoardLayout, spot: Point, radii: Vec2);

    /// A drop's way to a square, or to a cup or a basin that is filled to `level`.
    fn flight(&self, scene: &Scene, layout: &BoardLayout, flow: &Flow, level: f64) -> Flight;

    fn draw_cups_total(&self, _: &mut Scene, _: &BoardLayout, _: &Water, _is_pouring: bool) {}

    fn draw_water_labels(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        labels: Labels,
        water: &Drawn,
    );

    /// Shows the start's jumps before the first move, where there is room for them.
    fn draw_first_jumps(&self, _: &mut Scene, _: &BoardLayout, _opacity: f64) {}

    /// The jumps that a lone piece may make next.
    fn draw_next_jumps(&self, scene: &mut Scene, layout: &BoardLayout, from: Square);

    /// A square that nothing pours into.
    fn draw_dry_square(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum);

    /// Marks a square that pours into the one pointed at.
    fn draw_source(&self, _: &mut Scene, _: &BoardLayout, _: Square) {}

    /// Writes what each source sends.
    fn draw_terms(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum);

    /// The middle of a square's total, in type of this size.
    fn total_spot(&self, scene: &Scene, square: Rect, text: &str, size: f64) -> Point;
}
