//! A board as a grid of squares, seen from above.

use std::f64::consts::PI;

use kurbo::{BezPath, CubicBez, Point, Rect, Vec2};

use super::basin::landing;
use super::board_layout::{BoardLayout, MAX_DISTINCT, squash};
use super::flows::{Flight, Flow};
use super::form::{Form, Grid};
use super::labels::Labels;
use super::palette::Colour;
use super::puddles::{PuddleScale, has_dry_neighbours};
use super::scene::Scene;
use super::shape::{clamp, dome, lerp, polygon, polyline};
use super::sprite::puddle;
use super::sum::Sum;
use super::water::Drawn;
use crate::model::board::Square;
use crate::model::problem::Problem;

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
        let cell = layout.cell_of(start);
        (layout.centre(start) - (0.0, 0.18 * cell * layout.tilt), 0.62 * cell)
    }

    fn cup(&self, layout: &BoardLayout, goal: Square) -> Rect {
        let square = layout.rect(goal);
        let (side, bottom) = (0.62 * square.width(), square.center().y + 0.24 * square.height());
        Rect::from_center_size((square.center().x, bottom - side / 2.0), (side, side))
    }

    fn frame(&self, layout: &BoardLayout, square: Square, outset: f64) -> BezPath {
        let inset = if layout.cell < 12.0 { -2.0 } else { 1.5 } - outset;
        polygon(&layout.corners_of(square, inset / layout.cell), 3.0)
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

    fn draw_start(&self, scene: &mut Scene, layout: &BoardLayout, opacity: f64) {
        scene.start_ring(layout, opacity);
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

    fn puddle_scale(&self, layout: &BoardLayout, problem: &Problem, is_lake: bool) -> PuddleScale {
        // The share of the board that all the water would cover. A lake has no gaps between puddles.
        let cover = if is_lake { 0.72 } else { 0.4 };
        let room = if has_dry_neighbours(problem) { 0.56 } else { 0.47 };
        PuddleScale { whole: side(layout) * (cover / PI).sqrt(), room }
    }

    fn stretch(&self, layout: &BoardLayout) -> Vec2 {
        Vec2::new(layout.columns as f64, layout.rows as f64) / side(layout)
    }

    fn outline_of_water(&self, layout: &BoardLayout, spot: Point, radii: Vec2) -> BezPath {
        let tall = radii.y * squash(layout.tilt);
        dome(spot, radii.x, tall, tall)
    }

    fn draw_puddle(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        spot: (Point, u8),
        size: (f64, f64),
        opacity: f64,
    ) {
        scene.flat_puddle(layout, spot, size, opacity);
    }

    fn draw_gathered(&self, scene: &mut Scene, layout: &BoardLayout, spot: Point, radii: Vec2) {
        let radii = Vec2::new(radii.x, radii.y * squash(layout.tilt));
        let rim = (0.045 * radii.x).min(1.8);
        scene.picture.shapes.extend(puddle(scene.palette.water, 0, spot, radii, rim));
    }

    fn flight(&self, scene: &Scene, layout: &BoardLayout, flow: &Flow, level: f64) -> Flight {
        let (from, is_over_edge) =
            (layout.centre(flow.from), scene.problem.board().index(flow.to).is_none());
        let (over, fall) = match is_over_edge {
            true => landing(layout, flow.to, level),
            false => (layout.centre(flow.to), 0.0),
        };
        let wanted = match is_over_edge {
            true => 0.2 * from.distance(over) + 0.7 * layout.margin,
            false => (0.3 * from.distance(over)).min(70.0) + 0.25 * layout.cell.min(80.0),
        };
        // A cubic rises at most three quarters of the way to its handles.
        let room = from.y.min(over.y) - scene.viewport.area.y0 - 0.2 * layout.cell - 4.0;
        let lift = Vec2::new(0.0, -clamp(wanted * lerp(0.3, 1.0, layout.tilt), 0.0, room / 0.75));
        // A miss gets past the edge early, and then drops straight down.
        let (early, late) = if fall > 0.0 { (0.7, 1.0) } else { (0.55, 0.92) };
        let handle = |share: f64| from.lerp(over, share) + lift;
        Flight {
            arc: CubicBez::new(from, handle(early), handle(late), over + (0.0, fall)),
            fall: 0.0,
        }
    }

    fn draw_water_labels(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        labels: Labels,
        water: &Drawn,
    ) {
        scene.grid_water_labels(layout, labels, water);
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
            scene.term(layout, &format!("+{}", feeder.sent.0), layout.centre(feeder.square));
        }
    }

    fn total_spot(&self, _: &Scene, square: Rect, _: &str, size: f64) -> Point {
        Point::new(square.center().x, square.y1 + 0.65 * size + 2.0)
    }
}
