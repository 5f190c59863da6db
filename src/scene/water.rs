//! Water on the squares: glasses while they are large, depth of colour as they shrink.

use kurbo::{Point, Rect};

use super::Scene;
use super::layout::{TINY_CELL, Tray};
use super::palette::Colour;
use super::shape::{
    Shape, Type, close_with_floor, ease, lerp, polyline, rounded, text_width, within,
};
use crate::model::board::Square;

/// A full glass keeps some headroom, so its surface still shows.
const BRIM: f64 = 0.93;
const DEPTHS: usize = 128;

/// 1 where height shows the level, 0 where colour does. Short bars on many squares look striped.
pub(super) fn glassiness(tray: &Tray) -> f64 {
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
    /// The squares and what is in them. `ripple` moves the surfaces, and repeats at whole numbers.
    pub(super) fn water(&mut self, tray: &Tray, levels: &[f64], colour: Colour, ripple: f64) {
        let glassiness = glassiness(tray);
        if glassiness > 0.0 {
            self.chequers(tray);
            for (square, &level) in self.problem.board().squares().zip(levels) {
                if level > 0.0 {
                    let glass = tray.rect(square).inset(-within(tray.cell * 0.035, 0.5, 3.0));
                    let tint = colour.faded(lerp(depth(level), 1.0, glassiness));
                    let offset = f64::from(square.row * 3 + square.column * 5) * 0.11;
                    self.liquid(glass, lerp(1.0, level, glassiness) * BRIM, tint, ripple + offset);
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
        self.holes(tray);
    }

    /// Water that fills `level` of a vessel's height.
    pub(super) fn liquid(&mut self, vessel: Rect, level: f64, colour: Colour, ripple: f64) {
        let height = (vessel.height() * level).max(1.5);
        let surface = vessel.y1 - height;
        let room = (height * 0.5).min(surface - vessel.y0 + 0.5);
        let swell = (vessel.width() * 0.085).min(7.0).min(room * 2.0) * wave(ripple);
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
        let is_tiny = tray.cell < TINY_CELL;
        let dry = self.square_colours(0.55 * ease(tray.cell, 5.0, 16.0));
        let bed = dry[0].mix(dry[1], 0.5);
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
                let shade = if level > 0.0 {
                    wet[((level * DEPTHS as f64) as usize).min(DEPTHS)]
                } else {
                    dry[(row + column) & 1]
                };
                pixels.extend_from_slice(&shade.0);
            }
        }
        self.picture.push(Shape::Bitmap { rect: tray.squares, columns: tray.columns, pixels });
    }

    /// Whether squares are large enough to be worth making labels for.
    pub(super) fn has_room_for_labels(tray: &Tray) -> bool {
        tray.cell >= 24.0 && glassiness(tray) > 0.9
    }

    /// Writes on each square, wholly above its waterline or wholly under it, and draws the piece.
    pub(super) fn labels(
        &mut self,
        tray: &Tray,
        levels: &[f64],
        labels: &[(Square, String)],
        piece: Option<Square>,
        opacity: f64,
    ) {
        let widest = labels.iter().fold(1.0, |widest, (_, text)| text_width(text).max(widest));
        let size = (tray.cell * 0.2 + 3.5).min(22.0).min((tray.cell * 0.9 - 2.0) / widest);
        let labels = if size >= 8.5 && opacity > 0.0 { labels } else { &[] };
        if let Some(square) = piece {
            // The piece makes room for its square's label as that fades in.
            let yields = if labels.iter().any(|label| label.0 == square) { opacity } else { 0.0 };
            let centre = tray.centre(square) - (0.0, tray.cell * 0.15 * yields);
            self.token(centre, (tray.cell * lerp(0.74, 0.58, yields)).max(18.0));
        }
        for (square, text) in labels {
            let (rect, centre) = (tray.rect(*square), tray.centre(*square));
            let level =
                self.problem.board().index(*square).map_or(0.0, |index| levels[index]) * BRIM;
            let surface = rect.y1 - tray.cell * level;
            if piece == Some(*square) {
                self.tag(
                    text,
                    Point::new(centre.x, rect.y1 - tray.cell * 0.18),
                    size * 0.9,
                    opacity,
                );
            } else if level > 0.5 {
                let style = Type::new(size, self.palette.on_water().faded(opacity)).bold();
                self.picture.text(text, Point::new(centre.x, lerp(surface, rect.y1, 0.52)), style);
            } else {
                let style = Type::new(size, self.palette.text.faded(opacity)).bold();
                self.picture.text(text, Point::new(centre.x, lerp(rect.y0, surface, 0.5)), style);
            }
        }
    }

    /// Text on a plate of its own, for where it must lie over something else.
    pub(super) fn tag(&mut self, text: &str, centre: Point, size: f64, opacity: f64) {
        let plate =
            Rect::from_center_size(centre, (text_width(text) * size + size * 0.5, size * 1.3));
        self.picture.fill(rounded(plate, size * 0.45), self.palette.background.faded(opacity));
        self.picture.text(text, centre, Type::new(size, self.palette.text.faded(opacity)).bold());
    }
}
