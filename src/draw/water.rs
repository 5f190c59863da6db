//! Water on the squares: glasses while they are large, depth of colour as they shrink.

use kurbo::{Point, Rect};

use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, close_with_floor, ease, lerp, polyline, within};
use super::tray::{DRAIN_CELL, TINY_CELL, Tray};

/// A full glass keeps some headroom, so its surface still shows.
pub(crate) const BRIM: f64 = 0.93;
const DEPTHS: usize = 128;

/// 1 where height shows the level, 0 where colour does. Short bars on many squares look striped.
pub(crate) fn glassiness(tray: &Tray) -> f64 {
    ease(tray.cell, 13.0, 21.0).min(1.0 - ease(tray.rows.min(tray.columns) as f64, 13.0, 19.0))
}

/// How much of the water's colour a level gets. A film stays visible.
fn depth(level: f64) -> f64 {
    let level = level.min(1.0);
    0.09 + 0.91 * lerp(level, level.sqrt(), 0.35)
}

/// Close to a cosine with period 1, without the 3 kB that the real one costs.
fn wave(turns: f64) -> f64 {
    2.0 * ease((turns - turns.floor() - 0.5).abs(), 0.0, 0.5) - 1.0
}

impl Scene<'_> {
    /// The squares and what is in them. `ripple` moves the surfaces and repeats at whole numbers.
    /// What is not water has none.
    pub(crate) fn water(
        &mut self,
        tray: &Tray,
        levels: &[f64],
        colour: Colour,
        ripple: Option<f64>,
    ) {
        let glassiness = glassiness(tray);
        if glassiness > 0.0 {
            self.chequers(tray);
            for (square, &level) in self.problem.board().squares().zip(levels) {
                if level > 0.0 {
                    let glass = tray.rect(square).inset(-within(tray.cell * 0.035, 0.5, 3.0));
                    let tint = colour.faded(lerp(depth(level), 1.0, glassiness));
                    let offset = f64::from(square.row * 3 + square.column * 5) * 0.11;
                    self.liquid(
                        glass,
                        lerp(1.0, level, glassiness) * BRIM,
                        tint,
                        ripple.map(|ripple| ripple + offset),
                    );
                }
            }
        } else {
            self.bitmap(tray, levels, colour);
        }
        if tray.cell >= 8.0 && self.palette.needs_grid_lines() {
            self.grid_lines(tray, self.palette.line());
        } else if tray.cell >= 8.0 && glassiness == 0.0 {
            self.grid_lines(tray, self.palette.background.faded(0.5));
        }
        if tray.cell >= DRAIN_CELL {
            self.holes(tray);
        }
    }

    pub(crate) fn dry(&mut self, tray: &Tray) {
        self.water(tray, &vec![0.0; self.problem.board().len()], self.palette.water, None);
    }

    /// Water that fills `level` of a vessel's height.
    pub(crate) fn liquid(&mut self, vessel: Rect, level: f64, colour: Colour, ripple: Option<f64>) {
        let height = (vessel.height() * level).max(1.5);
        let surface = vessel.y1 - height;
        let room = (height * 0.5).min(surface - vessel.y0 + 0.5);
        let swell = (vessel.width() * 0.085).min(7.0).min(room * 2.0) * ripple.map_or(0.0, wave);
        let radius = (vessel.width() * 0.12).min(9.0).min(height);
        let at =
            |across: f64, lift: f64| Point::new(lerp(vessel.x0, vessel.x1, across), surface - lift);
        let mut path = polyline(&[at(0.0, 0.0)]);
        path.curve_to(at(0.36, swell), at(0.64, -swell), at(1.0, 0.0));
        path.line_to(Point::new(vessel.x1, vessel.y1 - radius));
        let shine = Colour([255, 255, 255, colour.0[3]]);
        let stops =
            [(surface, colour.mix(shine, 0.3)), (surface + (height * 0.7).max(4.0), colour)];
        self.picture.push(Shape::Shade(close_with_floor(path, vessel, radius), stops));
    }

    fn bitmap(&mut self, tray: &Tray, levels: &[f64], colour: Colour) {
        let (board, is_tiny) = (self.problem.board(), tray.cell < TINY_CELL);
        let dry = self.square_colours(0.55 * ease(tray.cell, 5.0, 16.0));
        let bed = self.palette.bed();
        let wet: Vec<_> = (0..=DEPTHS)
            .map(|index| bed.mix(colour, depth(index as f64 / DEPTHS as f64)))
            .collect();
        // At this size alternate dry squares would only make moiré, so they borrow from a neighbour.
        let borrows = is_tiny && tray.columns > 1 && self.problem.piece().changes_colour();
        let mut pixels = Vec::with_capacity(levels.len() * 4);
        for (row, line) in levels.chunks(tray.columns).enumerate() {
            for (column, &own) in line.iter().enumerate() {
                let level = match column {
                    _ if !borrows => own,
                    0 => own + line[1],
                    _ => {
                        own + (line[column - 1] + line.get(column + 1).unwrap_or(&line[column - 1]))
                            / 2.0
                    }
                };
                let shade = if board.is_hole(row * tray.columns + column) {
                    self.palette.spill
                } else if level > 0.0 {
                    wet[((level * DEPTHS as f64) as usize).min(DEPTHS)]
                } else {
                    dry[(row + column) & 1]
                };
                pixels.extend_from_slice(&shade.0);
            }
        }
        self.picture.push(Shape::Bitmap { rect: tray.squares, columns: tray.columns, pixels });
    }
}
