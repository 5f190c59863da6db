//! Drops in flight: one for each jump from each wet square, its area in step with its mass.

use kurbo::{ParamCurve, Point, QuadBez, Vec2};

use super::moment::LANDED;
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{ease, polyline, within};
use super::tray::Tray;
use crate::model::board::Square;
use crate::model::limits::MAX_JUMPS;
use crate::solve::square_values::SquareValues;

const TAKE_OFF: f64 = 0.05;
/// Past this many, drops are thinned: more would hide the board and cost frames.
const MOST_DROPS: usize = 480;
const MOST_TAILS: usize = 280;

/// The flight between two points, thrown upward.
pub(crate) fn arc(from: Point, to: Point) -> QuadBez {
    QuadBez::new(from, from.midpoint(to) - Vec2::new(0.0, (from.distance(to) * 0.3).max(16.0)), to)
}

/// How much of its flight a drop has made at this phase of the move.
pub(crate) fn travelled(phase: f64) -> f64 {
    within((phase - TAKE_OFF) / (LANDED - 0.03 - TAKE_OFF), 0.0, 1.0)
}

/// The radius of a drop that holds `share` of the fullest square.
pub(crate) fn drop_radius(tray: &Tray, share: f64) -> f64 {
    within(tray.cell * 0.46, 6.5, tray.ring.max(8.0) * 1.4) * share.sqrt()
}

/// The same arbitrary number from 0 to 1 for the same index, so thinning does not flicker.
pub(crate) fn scatter(index: usize) -> f64 {
    let mixed = (index as u32).wrapping_mul(0x9e37_79b1);
    f64::from((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 8) / f64::from(1 << 24)
}

impl Scene<'_> {
    pub(crate) fn drops(&mut self, tray: &Tray, before: &SquareValues, phase: f64) {
        if !(TAKE_OFF..LANDED + 0.04).contains(&phase) {
            return;
        }
        let (board, jumps) = (self.problem.board(), self.problem.jumps());
        let jump_count = jumps.len() as f64;
        // Squares whose drops would be under half a pixel are not worth a place.
        let faintest = (0.5 / drop_radius(tray, 1.0 / jump_count)).powi(2);
        let sources: Vec<_> =
            (0..board.len()).filter(|&index| before.relative(index) > faintest).collect();
        let count = sources.len() * jumps.len();
        let kept = MOST_DROPS as f64 / count as f64;
        for index in sources {
            let from = board.square_at(index);
            // Drop by drop: keeping a square's whole set would draw rings.
            let is_kept = |&(place, _): &(usize, _)| scatter(index * MAX_JUMPS + place) < kept;
            for (_, &jump) in jumps.iter().enumerate().filter(is_kept) {
                let radius = drop_radius(tray, before.relative(index) / jump_count);
                self.drop(tray, (from, from.after(jump)), radius, phase, count <= MOST_TAILS);
            }
        }
    }

    fn drop(
        &mut self,
        tray: &Tray,
        (from, to): (Square, Square),
        radius: f64,
        phase: f64,
        has_tail: bool,
    ) {
        let flight = arc(tray.centre(from), tray.centre(to));

        let t = travelled(phase);
        let head = flight.eval(t);
        let misses = self.problem.board().landing(to).is_none();
        // Switched, not blended: halfway between blue and orange is mud.
        let has_left = misses && (t > 0.8 || !tray.squares.contains(head));
        let colour = if has_left { self.palette.spill } else { self.palette.water };
        let radius = radius
            * ease(phase, TAKE_OFF - 0.03, TAKE_OFF + 0.07)
            * (1.0 - ease(phase, LANDED - 0.03, LANDED + 0.04));
        if has_tail && radius > 1.5 {
            let t_tail = travelled(phase - 0.15);
            let (tail, middle) = (flight.eval(t_tail), flight.eval((t + t_tail) / 2.0));
            let heading = head - middle;
            let side = Vec2::new(-heading.y, heading.x) * (radius / heading.length().max(radius));
            let mut path = polyline(&[head + side]);
            path.quad_to(middle + side * 0.4, tail);
            path.quad_to(middle - side * 0.4, head - side);
            self.picture.fill(path, colour.faded(0.4));
        }
        self.picture.circle(head, radius, colour);
        if has_tail && radius > 3.5 {
            self.picture.circle(
                head - Vec2::new(radius, radius) * 0.32,
                radius * 0.26,
                Colour::WHITE.faded(0.55),
            );
        }
    }
}
