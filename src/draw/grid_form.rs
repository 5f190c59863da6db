//! A board as a grid of squares, seen from above.

use kurbo::{BezPath, CubicBez, Point, Rect};

use super::board_layout::{BoardLayout, MAX_DISTINCT, squash};
use super::flows::Flow;
use super::form::{Form, Grid};
use super::fountain::Fountain;
use super::labels::Labels;
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{clamp, polygon, polyline};
use super::stream::Stream;
use super::sum::Sum;
use crate::model::board::Square;

/// The side of a square board that has as many squares.
fn side(layout: &BoardLayout) -> f64 {
    ((layout.rows * layout.columns) as f64).sqrt()
}

impl Form for Grid {
    fn aspect(&self, layout: &BoardLayout) -> f64 {
        squash(layout.tilt)
    }

    fn has_distinct_squares(&self, layout: &BoardLayout) -> bool {
        layout.cell >= 3.0 && layout.rows.max(layout.columns) <= MAX_DISTINCT
    }

    fn outer(&self, layout: &BoardLayout) -> Rect {
        let [back, _, right, left] = layout.brim();
        let headroom =
            layout.tilt * (layout.rim + if layout.wall > 0.0 { 1.7 } else { 1.25 } * layout.margin);
        let top = back.y.min(layout.at(Point::ZERO).y - headroom);
        Rect::new(left.x, top, right.x, right.y + layout.wall)
    }

    fn place_of(&self, layout: &BoardLayout, square: Square) -> Point {
        let BoardLayout { ring, rim, cell, rows, columns, .. } = *layout;
        let along = |at: i32, count: f64| match f64::from(at) + 0.5 {
            at if at < 0.0 => (at * ring - rim) / cell,
            at if at > count => count + ((at - count) * ring + rim) / cell,
            at => at,
        };
        Point::new(along(square.column, columns as f64), along(square.row, rows as f64))
    }

    fn place_clicked(&self, layout: &BoardLayout, point: Point) -> Point {
        layout.place_at(point)
    }

    fn drop_to_floor(&self, _: f64) -> f64 {
        0.0
    }

    fn piece_on_start(&self, layout: &BoardLayout, start: Square) -> (Point, f64) {
        (layout.centre(start), 0.62 * layout.cell_of(start))
    }

    fn bead_radii(&self, layout: &BoardLayout) -> (f64, f64) {
        let whole = (0.29 + 0.09 * side(layout)).min(0.72).max(side(layout) / 16.0);
        (whole, whole.min(0.72))
    }

    fn cup(&self, layout: &BoardLayout, goal: Square) -> Rect {
        let square = layout.rect(goal);
        let (side, bottom) = (0.62 * square.width(), square.center().y + 0.24 * square.height());
        Rect::from_center_size((square.center().x, bottom - side / 2.0), (side, side))
    }

    fn frame(&self, layout: &BoardLayout, square: Square) -> BezPath {
        let inset = if layout.cell < 12.0 { -2.0 } else { 1.5 } / layout.cell;
        polygon(&layout.corners_of(square, inset), 3.0)
    }

    fn draw_surround(&self, scene: &mut Scene, layout: &BoardLayout, level: Option<f64>) -> Colour {
        match level {
            Some(level) => scene.basin(layout, level),
            None => scene.tray(layout),
        }
    }

    fn draw_board(&self, scene: &mut Scene, layout: &BoardLayout, below: Colour) {
        scene.board(layout, below);
    }

    fn draw_start(&self, scene: &mut Scene, layout: &BoardLayout) {
        scene.start_ring(layout);
    }

    fn draw_basin_front(&self, scene: &mut Scene, layout: &BoardLayout) -> Point {
        let [.., right, left] = layout.brim();
        let brim = polyline(&[left + (2.0, 0.0), right - (2.0, 0.0)]);
        scene.picture.stroke(brim, scene.palette.line().faded(0.8), 1.0);
        left.midpoint(right) + (0.0, layout.wall / 2.0)
    }

    fn draw_square_names(&self, scene: &mut Scene, layout: &BoardLayout) {
        scene.name_squares(layout);
    }

    fn draw_tiles(&self, scene: &mut Scene, layout: &BoardLayout, levels: &[f64], colour: Colour) {
        scene.flat_tiles(layout, levels, colour);
    }

    fn draw_cup_on_tile(&self, scene: &mut Scene, layout: &BoardLayout, goal: Square, ink: Colour) {
        // Round the tile's number.
        let square = layout.rect(goal);
        scene.glass(square.inset(-0.19 * square.height()), ink.faded(0.55));
    }

    fn draw_start_on_tiles(&self, scene: &mut Scene, layout: &BoardLayout) {
        scene.outline(layout, scene.problem.start(), false);
    }

    fn draw_tile_labels(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        labels: Labels,
        tiles: (&[f64], Colour),
        piece: Option<Square>,
    ) {
        scene.grid_tile_labels(layout, labels, tiles, piece);
    }

    fn sum_covers_labels(&self) -> bool {
        true
    }

    fn draw_sum_of_tiles(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum) {
        scene.veil(layout, layout.places(), 0.45);
        scene.sum_as_arrows(layout, sum);
    }

    fn stream_radius(&self, layout: &BoardLayout, amount: f64) -> f64 {
        // A surface loses little in one move, and has no other streams to match.
        let whole = match layout.has_distinct_squares() {
            true => clamp(0.04 * side(layout), 0.2, 0.6),
            false => 0.3 * side(layout),
        };
        (layout.cell * whole * amount.sqrt()).min((0.33 * layout.cell).max(3.0))
    }

    fn arc(
        &self,
        scene: &Scene,
        layout: &BoardLayout,
        flow: &Flow,
        level: f64,
        crowd: f64,
    ) -> CubicBez {
        scene.grid_arc(layout, flow, level, crowd)
    }

    fn draw_stream(&self, scene: &mut Scene, fountain: &Fountain, _: Square, stream: Stream) {
        scene.stream(stream, fountain.phase);
    }

    fn draw_splashes(&self, scene: &mut Scene, fountain: &Fountain) {
        scene.splashes(fountain);
    }

    fn draw_wetting(&self, scene: &mut Scene, fountain: &Fountain, radii: &[f64]) {
        scene.stains(fountain);
        scene.bead_ripples(fountain, radii);
    }

    fn draw_bead_labels(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        labels: Labels,
        radii: &[f64],
    ) {
        scene.grid_bead_labels(layout, labels, radii);
    }

    fn draw_next_jumps(&self, scene: &mut Scene, layout: &BoardLayout, from: Square) {
        let (problem, palette) = (scene.problem, scene.palette);
        for (to, _) in problem.targets_from(from) {
            let drains = problem.board().drains(to);
            let colour = if drains { palette.spill } else { palette.water };
            scene.arrow(layout, layout.centre(from), layout.centre(to), colour, drains);
            match drains {
                true => scene.miss(layout, to),
                false => {
                    scene.picture.circle(layout.centre(to), (layout.cell * 0.08).max(2.0), colour)
                }
            }
        }
    }

    fn draw_dry_square(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum) {
        scene.sum_as_arrows(layout, sum);
    }

    fn draw_source(&self, scene: &mut Scene, layout: &BoardLayout, source: Square) {
        scene.outline(layout, source, true);
    }

    fn draw_terms(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum) {
        for feeder in sum.feeders.iter().filter(|feeder| feeder.square != sum.square) {
            scene.label_stream(layout, feeder.square, sum.square, &format!("+{}", feeder.sent.0));
        }
    }

    fn total_spot(&self, _: &Scene, square: Rect, _: &str, size: f64) -> Point {
        Point::new(square.center().x, square.y1 + 0.65 * size + 2.0)
    }
}
