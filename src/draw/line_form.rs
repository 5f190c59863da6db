//! A board of one row as a number line, seen from the side.

use kurbo::{BezPath, Insets, Point, Rect, Vec2};

use super::board_layout::{BoardLayout, Line};
use super::cups::cup_surface;
use super::flows::{Flight, Flow};
use super::form::Form;
use super::labels::Labels;
use super::moment::drained_by;
use super::palette::Colour;
use super::puddles::{PuddleScale, has_dry_neighbours};
use super::scene::Scene;
use super::shape::{Shape, Sprite, clamp, dome, ease, rounded};
use super::sum::Sum;
use super::water::{Drawn, Water};
use crate::model::board::Square;
use crate::model::problem::Problem;

/// The height of a puddle that has room to spread, as a share of its radius.
const DOME_HEIGHT: f64 = 0.8;

impl Form for Line {
    fn aspect(&self, layout: &BoardLayout) -> f64 {
        self.tall / layout.cell
    }

    fn has_distinct_squares(&self, _: &BoardLayout) -> bool {
        true
    }

    fn outer(&self, layout: &BoardLayout) -> Rect {
        layout.line_bounds(*self)
    }

    fn place_of(&self, layout: &BoardLayout, square: Square) -> Point {
        layout.place_on_line(*self, square)
    }

    /// Its squares are narrow, so all that is above or below one counts as that square.
    fn place_clicked(&self, layout: &BoardLayout, point: Point) -> Point {
        let place = layout.place_at(point);
        if layout.outer().contains(point) { Point::new(place.x, 0.5) } else { place }
    }

    fn drop_to_floor(&self, height: f64) -> f64 {
        (self.tall - height) / 2.0
    }

    fn piece_on_start(&self, layout: &BoardLayout, start: Square) -> (Point, f64) {
        let size = clamp(0.7 * layout.cell, 16.0, 0.5 * self.tall);
        (layout.foot(start) - (0.0, 0.6 * size), size)
    }

    fn cup(&self, layout: &BoardLayout, goal: Square) -> Rect {
        layout.rect(goal).inflate(-(0.06 * layout.cell).max(1.0).min(0.2 * layout.cell), 0.0)
    }

    fn frame(&self, layout: &BoardLayout, square: Square, outset: f64) -> BezPath {
        rounded(layout.rect(square) + Insets::new(0.0, outset, 0.0, layout.slab), 3.0)
    }

    fn draw_surround(&self, scene: &mut Scene, layout: &BoardLayout, level: Option<f64>) -> Colour {
        if let Some(level) = level {
            scene.line_basin(layout, level);
        }
        scene.palette.background
    }

    fn draw_board(&self, scene: &mut Scene, layout: &BoardLayout, _: Colour) {
        scene.plank(layout);
    }

    fn draw_start(&self, scene: &mut Scene, layout: &BoardLayout, _: f64) {
        scene.ring_start_number(layout);
    }

    fn draw_basin_front(&self, _: &mut Scene, layout: &BoardLayout) -> Point {
        layout.line_basin().center()
    }

    fn draw_tiles(&self, scene: &mut Scene, layout: &BoardLayout, levels: &[f64], colour: Colour) {
        scene.bars(layout, levels, colour);
    }

    fn draw_cup_on_tile(&self, scene: &mut Scene, layout: &BoardLayout, goal: Square, _: Colour) {
        scene.glass(self.cup(layout, goal), scene.palette.muted);
    }

    fn draw_start_on_tiles(&self, scene: &mut Scene, layout: &BoardLayout) {
        scene.ring_start_number(layout);
    }

    fn draw_tile_labels(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        labels: Labels,
        _: (&[f64], Colour),
        piece: Option<Square>,
    ) {
        scene.line_labels(layout, labels);
        if let Some(square) = piece {
            let size = clamp(0.74 * layout.cell, 18.0, 48.0);
            scene.piece(layout.foot(square) - (0.0, size / 2.0), size, scene.palette.text, 1.0);
        }
    }

    fn sum_covers_labels(&self) -> bool {
        false
    }

    fn draw_sum_of_tiles(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum) {
        scene.outline(layout, sum.square, false);
        scene.jump_arcs(layout, *self, sum.square, self.tall, 1.0);
    }

    /// The whole of the water is as tall as a square.
    fn puddle_scale(&self, layout: &BoardLayout, problem: &Problem, _: bool) -> PuddleScale {
        let (tall, room) =
            (self.tall / layout.cell, if has_dry_neighbours(problem) { 0.8 } else { 0.48 });
        let room = f64::min(room, 0.42 * tall);
        PuddleScale { whole: (room * tall / DOME_HEIGHT).sqrt(), room }
    }

    fn stretch(&self, _: &BoardLayout) -> Vec2 {
        Vec2::new(1.25, 0.8)
    }

    fn outline_of_water(&self, _: &BoardLayout, spot: Point, radii: Vec2) -> BezPath {
        dome(spot, radii.x, DOME_HEIGHT * radii.y, 0.0)
    }

    fn draw_puddle(
        &self,
        scene: &mut Scene,
        _: &BoardLayout,
        (centre, _): (Point, u8),
        (radius, depth): (f64, f64),
        opacity: f64,
    ) {
        // A wrong solution can have more water than was poured.
        let radii = Vec2::new(radius, (DOME_HEIGHT * radius * depth).min(self.tall + self.sky));
        scene.picture.push(Shape::Stamp {
            sprite: Sprite::Dome(scene.palette.water),
            centre,
            radii,
            opacity,
        });
    }

    fn draw_gathered(&self, scene: &mut Scene, layout: &BoardLayout, spot: Point, radii: Vec2) {
        self.draw_puddle(scene, layout, (spot, 0), (radii.x, radii.y / radii.x), 1.0);
    }

    fn flight(&self, scene: &Scene, layout: &BoardLayout, flow: &Flow, level: f64) -> Flight {
        let (board, arc) = (scene.problem.board(), scene.line_arc(layout, *self, flow, 0.0));
        let lands_at = match board.goal(flow.to) {
            Some(_) => cup_surface(layout, flow.to, level),
            None if board.drains(flow.to) => layout.line_surface(level),
            None => arc.p3.y,
        };
        Flight { arc, fall: (lands_at - arc.p3.y).max(0.0) }
    }

    fn draw_cups_total(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        water: &Water,
        is_pouring: bool,
    ) {
        if water.states_drained && water.pointed.is_none() && water.opacity > 0.0 {
            let phase = water.moment.phase();
            let ([old, new], done) = (water.reached, drained_by(water.moment.counted_phase()));
            // It fades while drops pass through it.
            let hidden = ease(phase, 0.05, 0.2) - ease(phase, 0.85, 0.99);
            let opacity = if is_pouring { 1.0 - hidden } else { 1.0 };
            scene.cups_total(layout, old.times(1.0 - done) + new.times(done), opacity);
        }
    }

    fn draw_water_labels(
        &self,
        scene: &mut Scene,
        layout: &BoardLayout,
        labels: Labels,
        _: &Drawn,
    ) {
        scene.line_labels(layout, labels);
    }

    fn draw_first_jumps(&self, scene: &mut Scene, layout: &BoardLayout, opacity: f64) {
        scene.jump_arcs(layout, *self, scene.problem.start(), 0.0, opacity);
    }

    fn draw_next_jumps(&self, scene: &mut Scene, layout: &BoardLayout, from: Square) {
        scene.jump_arcs(layout, *self, from, 0.0, 1.0);
    }

    fn draw_dry_square(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum) {
        scene.outline(layout, sum.square, false);
        self.draw_next_jumps(scene, layout, sum.square);
    }

    fn draw_terms(&self, scene: &mut Scene, layout: &BoardLayout, sum: &Sum) {
        let sender =
            |index| sum.feeders.iter().find(|feeder| feeder.square.column as usize == index);
        let text = &|index| Some(format!("+{}", sender(index)?.sent.0.trim_start_matches('0')));
        scene.line_labels(layout, Labels::new(text, 1.0));
    }

    fn total_spot(&self, scene: &Scene, square: Rect, text: &str, size: f64) -> Point {
        scene.in_view(text, Point::new(square.center().x, square.y0 - 0.65 * size - 2.0), size)
    }
}
