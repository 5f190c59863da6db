//! A number line's plank, its basin and its tiles.

use kurbo::{Point, Rect};

use super::board_layout::BoardLayout;
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, TextStyle, clamp, lerp, polyline, rounded, text_width};
use crate::model::board::Square;

const SMALLEST_NUMBER: f64 = 9.5;

impl Scene<'_> {
    /// The plank, which has a gap for each hole, and the squares' numbers or names along it.
    pub(super) fn plank(&mut self, layout: &BoardLayout) {
        let (board, palette) = (self.problem.board(), self.palette);
        let first = self.picture.shapes.len();
        let part = |from: usize, to: usize| {
            let [start, end] = [from, to].map(|column| layout.at(Point::new(column as f64, 1.0)));
            Rect::from_points(start, end + (0.0, layout.slab))
        };
        let mut from = 0;
        for to in (0..=board.len()).filter(|&to| to == board.len() || board.is_hole(to)) {
            if from < to {
                let run = part(from, to);
                self.picture.rect(run, palette.square_light);
                for dark in (from | 1..to).step_by(2).filter(|_| layout.cell >= 5.0) {
                    self.picture.rect(part(dark, dark + 1), palette.square_dark);
                }
                self.picture.stroke(rounded(run, 1.5), palette.line(), 1.0);
                self.picture
                    .rect(Rect { y0: run.y0 - 0.5, y1: run.y0 + 1.5, ..run }, palette.muted);
            }
            from = to + 1;
        }
        for hole in board.holes().map(|hole| hole.column as usize) {
            let (path, colour) = (rounded(part(hole, hole + 1).inset(-0.5), 1.5), palette.spill);
            self.picture.push(Shape::Stroke { path, colour, width: 1.25, dashed: true });
        }
        let (numbered, size) = self.numbered_squares(layout);
        for index in numbered {
            let (name, style) = (
                self.name_on_line(index),
                TextStyle::new(size, palette.ink_on(palette.square_light)),
            );
            let style = if board.is_goal(index) { style.bold() } else { style };
            self.picture.text(&name, part(index, index + 1).center() + (0.0, 1.0), style);
        }
        let scenery = self.picture.shapes.split_off(first);
        self.picture.push(Shape::Scenery(scenery));
    }

    fn name_on_line(&self, index: usize) -> String {
        self.square_names.map_or_else(|| index.to_string(), |names| names[index].clone())
    }

    /// The squares whose names are written, and the size of the type. If there is no room for all,
    /// they are the start, the ends of each run of goals or holes, and round numbers, as on a ruler.
    fn numbered_squares(&self, layout: &BoardLayout) -> (Vec<usize>, f64) {
        let (board, largest) = (self.problem.board(), 0.66 * layout.slab);
        let all = 0..board.len();
        let widest = all.clone().map(|at| text_width(&self.name_on_line(at))).fold(0.5, f64::max);
        let size = 0.76 * layout.cell / widest;
        if size >= SMALLEST_NUMBER {
            return (all.collect(), size.min(largest));
        }
        let size = largest.min(13.0);
        let apart = ((widest + 0.4) * size / layout.cell).ceil() as usize;
        let every = [5, 10, 20, 50].into_iter().find(|&every| every >= apart).unwrap_or(100);
        let is_open = |at: usize| at >= board.len() || board.is_open(at);
        let ends_run =
            |&at: &usize| !is_open(at) && (is_open(at.wrapping_sub(1)) || is_open(at + 1));
        let mut numbered = vec![self.problem.start_index()];
        for index in all.clone().filter(ends_run).chain(all.step_by(every)) {
            if numbered.iter().all(|other| other.abs_diff(index) >= apart) {
                numbered.push(index);
            }
        }
        (numbered, size)
    }

    /// The basin under the line, filled to `level`.
    pub(super) fn line_basin(&mut self, layout: &BoardLayout, level: f64) {
        let (glass, palette) = (layout.line_basin(), self.palette);
        let walls = [
            (glass.x0, glass.y0),
            (glass.x0, glass.y1),
            (glass.x1, glass.y1),
            (glass.x1, glass.y0),
        ];
        self.picture.rect(glass, palette.tray.faded(0.75));
        if level > 0.0 {
            let water = Rect { y0: layout.line_surface(level).min(glass.y1 - 1.5), ..glass };
            let stops =
                [(glass.y0, palette.spill.faded(0.4)), (glass.y1, palette.spill.faded(0.65))];
            self.picture.push(Shape::LinearGradient(rounded(water, 0.0), stops));
        }
        self.picture.stroke(polyline(&walls.map(Point::from)), palette.line(), 1.5);
    }

    /// A ring round the start's number.
    pub(super) fn ring_start_number(&mut self, layout: &BoardLayout) {
        let middle = layout.foot(self.problem.start()) + (0.0, layout.slab / 2.0 + 0.5);
        let name = text_width(&self.name_on_line(self.problem.start_index()));
        let least = (name + 0.6) * self.numbered_squares(layout).1;
        let width = clamp(layout.cell - 3.0, least, 1.5 * layout.slab);
        let ring = Rect::from_center_size(middle, (width, layout.slab - 3.5));
        self.picture.stroke(rounded(ring, layout.slab), self.palette.text.faded(0.6), 1.25);
    }

    /// Tiles that are also as tall as their level, since a line has the room.
    pub(super) fn bars(&mut self, layout: &BoardLayout, levels: &[f64], colour: Colour) {
        let board = self.problem.board();
        for (index, &level) in levels.iter().enumerate().filter(|(at, _)| !board.is_hole(*at)) {
            let rect = layout.rect(Square::new(0, index)).inflate(-0.1 * layout.cell, -1.0);
            self.picture.rect(rect, self.palette.tray.faded(0.6));
            if level > 0.0 {
                let y0 = lerp(rect.y1 - 1.5, rect.y0, level.min(1.0));
                let shade = self.palette.tile(colour, lerp(0.45, 1.0, level));
                self.picture.rect(Rect { y0, ..rect }, shade);
            }
        }
    }
}
