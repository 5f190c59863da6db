//! The two forms that a board takes, behind one interface: a grid seen from above, and a number line
//! seen from the side. `grid_form.rs` and `line_form.rs` implement it, and nothing else asks which it has.

use kurbo::{BezPath, CubicBez, Point, Rect};

use super::board_layout::BoardLayout;
use super::flows::Flow;
use super::fountain::Fountain;
use super::labels::Labels;
use super::palette::Colour;
use super::scene::Scene;
use super::stream::Stream;
use super::sum::Sum;
use super::water::Water;
use crate::model::board::Square;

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

    /// In squares: the radius of a chance of 1, and the most that is drawn.
    fn bead_radii(&self, layout: &BoardLayout) -> (f64, f64);

    /// The box that a goal's cup fills.
    fn cup(&self, layout: &BoardLayout, goal: Square) -> Rect;

    /// The frame that marks a square.
    fn frame(&self, layout: &BoardLayout, square: Square) -> BezPath;

    // The dry parts, from the back to the front.

    /// The basin, filled to `level`, or the margin if there is none. Returns what shows through a hole.
    fn draw_surround(&self, scene: &mut Scene, layout: &BoardLayout, level: Option<f64>) -> Colour;

    fn draw_board(&self, scene: &mut Scene, layout: &BoardLayout, below: Colour);

    fn draw_start(&self, scene: &mut Scene, layout: &BoardLayout);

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

    /// One scale lasts the whole walk, so streams thin as the board drains.
    fn stream_radius(&self, layout: &BoardLayout, amount: f64) -> f64;

    /// The flight from one square to another, or to a basin that is filled to `level`. `crowd` lowers it.
    fn arc(
        &self,
        scene: &Scene,
        layout: &BoardLayout,
        flow: &Flow,
        level: f64,
        crowd: f64,
    ) -> CubicBez;

    fn draw_stream(&self, scene: &mut Scene, fountain: &Fountain, to: Square, stream: Stream);

    /// What a move does to the basin's water.
    fn draw_splashes(&self, _: &mut Scene, _: &Fountain) {}

    /// What a move does to the board's top. `radii` has each bead's, in squares.
    fn draw_wetting(&self, _: &mut Scene, _: &Fountain, _radii: &[f64]) {}

    fn draw_cups_total(&self, _: &mut Scene, _: &BoardLayout, _: &Water, _is_pouring: bool) {}

    fn draw_bead_labels(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        labels: Labels,
        radii: &[f64],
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
