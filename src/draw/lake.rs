//! The water on a large board, as one lake. Its area is the chance of being on the board, once it has
//! had the moves to spread that far, and it is darker where it is deeper.

use std::f64::consts::PI;

use kurbo::{BezPath, Point};

use super::board_layout::BoardLayout;
use super::contours::Field;
use super::scene::Scene;
use super::shape::{clamp, ease, lerp, loop_through, polyline, scatter, sine};

/// The share of the deepest water below which the board is only damp.
const DAMP: f64 = 0.03;
/// How far from the shore to the deepest water each darker band begins.
const BANDS: [f64; 4] = [0.12, 0.3, 0.52, 0.76];
const WAVELETS: usize = 46;

pub(super) struct Lake {
    field: Field,
    peak: f64,
    shore: f64,
    /// Roughly, in squares.
    radius: f64,
}

impl Lake {
    /// `area` is in squares.
    pub(super) fn new(layout: &BoardLayout, amounts: &[f64], area: f64) -> Self {
        let field = Field::new(amounts, layout.columns);
        let peak = field.peak();
        let shore = field.level_enclosing(area).max(DAMP * peak);
        let spread = 3.0 * amounts.iter().sum::<f64>() / peak.max(f64::MIN_POSITIVE);
        Self { field, peak, shore, radius: (area.min(spread) / PI).sqrt() }
    }

    /// The outline at a level. It wanders a little, as a true circle would not look like water.
    fn outline(&self, layout: &BoardLayout, level: f64) -> BezPath {
        let (board, mut path) = (layout.places(), BezPath::new());
        let side = board.width().min(board.height());
        // Two shears, which keep the area.
        let sway = |along: f64| {
            let turn = along / side;
            (sine(2.07 * turn) + 0.4 * sine(4.93 * turn + 0.16))
                * 0.05
                * self.radius.min(0.36 * side)
        };
        let wander = |place: Point| {
            let x = place.x + sway(place.y);
            let y = place.y + sway(x + 0.2 * side);
            layout.at(Point::new(clamp(x, 0.0, board.x1), clamp(y, 0.0, board.y1)))
        };
        for contour in self.field.contours(level) {
            path.extend(loop_through(&contour.into_iter().map(wander).collect::<Vec<_>>()));
        }
        path
    }

    pub(super) fn shoreline(&self, layout: &BoardLayout) -> BezPath {
        self.outline(layout, self.shore)
    }
}

impl Scene<'_> {
    /// A ripple runs from the middle to the shore as `phase` goes from 0 to 1.
    pub(super) fn lake(&mut self, layout: &BoardLayout, lake: &Lake, phase: f64, opacity: f64) {
        let (water, &Lake { peak, shore, .. }) = (self.palette.water, lake);
        if peak == 0.0 || opacity == 0.0 {
            return;
        }
        let at_depth = |depth: f64| lake.outline(layout, lerp(shore, peak, depth));
        let damp = lake.outline(layout, (DAMP * peak).max(0.2 * shore));
        self.picture.fill(damp, water.sky().faded(0.1 * opacity));
        let shoreline = lake.shoreline(layout);
        self.picture
            .fill(shoreline.clone(), water.sky().mix(water.foam(), 0.4).faded(0.62 * opacity));
        let shade = water.sky().mix(water, 0.6).faded(opacity * lerp(0.2, 0.07, shore / peak));
        for depth in BANDS {
            self.picture.fill(at_depth(depth), shade);
        }
        self.picture.stroke(shoreline, water.faded(0.75 * opacity), 1.4);
        if phase < 1.0 {
            let strength = 0.6 * sine(phase / 2.0) * opacity;
            self.picture.stroke(
                at_depth((1.0 - phase).powi(2)),
                water.glint().faded(strength),
                1.4,
            );
        }
        self.wavelets(layout, lake, opacity);
    }

    /// Glints at fixed places, each of which fades as the shore comes near.
    fn wavelets(&mut self, layout: &BoardLayout, lake: &Lake, opacity: f64) {
        let (board, half) = (layout.places(), 0.016 * layout.outer().width());
        for index in 0..WAVELETS {
            // The golden ratio spreads them evenly.
            let (across, down) = (0.618_034 * index as f64 % 1.0, index as f64 / WAVELETS as f64);
            let place = Point::new(across * board.x1, down * board.y1);
            let depth = (lake.field.at(place) - lake.shore) / (lake.peak - lake.shore).max(1e-300);
            let strength =
                ease(depth, 0.1, 0.35) * ease(lake.radius * layout.cell, 2.0 * half, 5.0 * half);
            if strength > 0.0 {
                let half = half * lerp(0.7, 1.3, scatter(index));
                let at = |x: f64, y: f64| layout.at(place) + (x * half, y * half);
                let mut wave = polyline(&[at(-1.0, 0.0)]);
                wave.quad_to(at(-0.5, -0.3), at(0.0, 0.0));
                wave.quad_to(at(0.5, 0.3), at(1.0, 0.0));
                self.picture.stroke(
                    wave,
                    self.palette.water.glint().faded(0.8 * strength * opacity),
                    1.3,
                );
            }
        }
    }
}
