//! Values that are not water, as flat tiles: the deeper the colour, the larger the value.

use kurbo::{Point, Rect};

use super::board_layout::BoardLayout;
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, lerp, polygon};

impl Scene<'_> {
    pub(crate) fn tiles(&mut self, layout: &BoardLayout, levels: &[f64], colour: Colour) {
        layout.form().draw_tiles(self, layout, levels, colour);
        if self.problem.board().has_goals() {
            self.cups_on_tiles(layout, levels, colour);
        }
    }

    pub(super) fn flat_tiles(&mut self, layout: &BoardLayout, levels: &[f64], colour: Colour) {
        if !layout.has_distinct_squares() {
            let shades: Vec<_> =
                (0..=128).map(|step| self.palette.tile(colour, f64::from(step) / 128.0)).collect();
            return self.sheet(layout, &|index| match levels[index] {
                0.0 => colour.faded(0.0),
                level => shades[((level * 128.0) as usize).min(128)],
            });
        }
        let radius = if layout.cell < 20.0 { 0.0 } else { layout.cell * 0.08 };
        for (square, &level) in self.problem.board().squares().zip(levels) {
            if level > 0.0 {
                let tile = polygon(&layout.corners_of(square, 0.035), radius);
                self.picture.fill(tile, self.palette.tile(colour, level));
            }
        }
    }

    /// A colour for each square, by its index, as one bitmap.
    pub(super) fn sheet(&mut self, layout: &BoardLayout, colour_of: &dyn Fn(usize) -> Colour) {
        /// On a tilted board, the bitmap is resampled at no more than this many pixels a side.
        const MAX_PIXELS: f64 = 640.0;
        let [top, _, right, left] = layout.corners(layout.places());
        let rect = Rect::new(left.x, top.y, right.x, right.y);
        let count = |length: f64| length.ceil().clamp(1.0, MAX_PIXELS) as usize;
        let (columns, rows) = match layout.tilt {
            0.0 => (layout.columns, layout.rows),
            _ => (count(rect.width()), count(rect.height())),
        };
        let mut pixels = vec![0; 4 * columns * rows];
        for (row, line) in pixels.chunks_mut(4 * columns).enumerate() {
            let y = lerp(rect.y0, rect.y1, (row as f64 + 0.5) / rows as f64);
            let [first, last] = [rect.x0, rect.x1].map(|x| layout.place_at(Point::new(x, y)));
            let row_start = (first.y as usize).min(layout.rows - 1) * layout.columns;
            for (column, pixel) in line.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                let across = lerp(first.x, last.x, (column as f64 + 0.5) / columns as f64);
                if across >= 0.0 && (across as usize) < layout.columns {
                    *pixel = colour_of(row_start + across as usize).0;
                }
            }
        }
        self.picture.push(Shape::Bitmap { rect, columns, pixels });
    }
}
