//! A lake's misses. They are too many to draw one by one, so equal drops fall where most is lost.

use kurbo::{BezPath, Vec2};

use super::board_layout::BoardLayout;
use super::drops::add_trail;
use super::flows::misses;
use super::moment::Moment;
use super::scene::Scene;
use super::shape::{Sprite, clamp, ease, scatter};

/// The drops that a chance of 1 would make, and the most that fall in one move.
const DROPS_IN_ALL: f64 = 4500.0;
const MAX_DROPS: f64 = 200.0;

impl Scene<'_> {
    /// `chances` has the water on each square before the move, and `level` is the basin's.
    pub(super) fn rain(
        &mut self,
        layout: &BoardLayout,
        chances: &[f64],
        moment: Moment,
        level: f64,
    ) {
        let (misses, colour) = (misses(self.problem, chances), self.palette.spill);
        let lost: f64 = misses.iter().map(|miss| miss.amount).sum();
        let each = (lost / MAX_DROPS).max(1.0 / DROPS_IN_ALL);
        let radius = clamp(0.008 * layout.outer().width(), 2.6, 4.5);
        let (mut trails, mut drops) = (BezPath::new(), Vec::new());
        // Each time the running total passes a drop's worth, one falls.
        let (mut total, mut seed) = (each * scatter(moment.step()), 1000 * moment.step());
        for miss in &misses {
            total += miss.amount;
            while total >= each {
                (total, seed) = (total - each, seed + 3);
                let age = (moment.phase() - 0.48 * scatter(seed)) / 0.5;
                if age <= 0.0 || age >= 1.0 {
                    continue;
                }
                let mut flight = layout.form().flight(self, layout, miss, level);
                let stray = Vec2::new(scatter(seed + 1) - 0.5, scatter(seed + 2) - 0.5);
                let shift = stray * 0.6 * layout.cell.min(layout.margin);
                flight.arc = kurbo::Affine::translate(shift) * flight.arc;
                add_trail(&mut trails, flight, ease(age, 0.2, 1.0).min(age), age);
                drops.push((flight.at(age), ease(age, 0.0, 0.2) - ease(age, 0.85, 1.0)));
            }
        }
        self.trail(layout, trails, colour.faded(0.6));
        for (at, size) in drops {
            self.picture.stamp(Sprite::Drop(colour), at, radius * size, 1.0);
        }
    }
}
