//! Puddles. A puddle's area is its square's chance, at one scale for the whole walk.

use kurbo::{Point, Vec2};

use super::board_layout::{BoardLayout, squash};
use super::scene::Scene;
use super::shape::{Shape, Sprite, dome, ease, lerp, polyline, scatter};
use super::sprite::OUTLINES;
use crate::model::board::Square;
use crate::model::problem::Problem;

/// In pixels. Water that would be smaller is a faint mark of this size.
const WET_MARK: f64 = 1.6;

/// Turns amounts of water into sizes, in squares.
#[derive(Clone, Copy)]
pub(crate) struct PuddleScale {
    /// The radius of a chance of 1, if it could spread.
    pub(super) whole: f64,
    /// The radius past which a puddle has no room, and stands deeper instead.
    pub(super) room: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Puddle {
    /// In squares.
    pub(super) radius: f64,
    /// 1 where it had room to spread. Its area times this is its chance.
    pub(super) depth: f64,
}

impl PuddleScale {
    /// The radius that an amount would spread to.
    pub(super) fn spread(self, amount: f64) -> f64 {
        self.whole * amount.sqrt()
    }

    pub(super) fn puddle(self, amount: f64) -> Puddle {
        let spread = self.spread(amount);
        Puddle { radius: spread.min(self.room), depth: (spread / self.room).powi(2).max(1.0) }
    }

    /// The amount whose puddle shows a level of the log scale, from 0 to 1.
    pub(super) fn amount_for(self, level: f64) -> f64 {
        (level * self.room.min(0.48) / self.whole).powi(2)
    }

    /// A drop is round where a puddle is flat, so the same water looks smaller.
    pub(super) fn drop_radius(self, amount: f64) -> f64 {
        (0.42 * self.spread(amount)).min(0.34 * self.room)
    }
}

/// Whether the squares beside a wet one are always dry, so that its puddle may spread over them.
pub(super) fn has_dry_neighbours(problem: &Problem) -> bool {
    problem.piece().changes_colour() && !problem.starts_everywhere()
}

/// Which of the puddles' outlines this square's has.
fn outline_of(square: Square) -> u8 {
    (scatter((square.row * 257 + square.column) as usize) * f64::from(OUTLINES)) as u8
}

impl Scene<'_> {
    /// Draws a square's puddle, moved by `shift` pixels.
    pub(super) fn puddle(
        &mut self,
        layout: &BoardLayout,
        (square, shift): (Square, Vec2),
        puddle: Puddle,
        opacity: f64,
    ) {
        let radius = puddle.radius * layout.cell_of(square);
        let opacity = opacity * lerp(0.4, 1.0, (radius / WET_MARK).min(1.0));
        let size = (radius.max(WET_MARK), puddle.depth);
        let spot = layout.floor(layout.place_of(square)) + shift;
        layout.form().draw_puddle(self, layout, (spot, outline_of(square)), size, opacity);
    }

    /// A puddle on a grid. `radius` is in pixels.
    pub(super) fn flat_puddle(
        &mut self,
        layout: &BoardLayout,
        (centre, outline): (Point, u8),
        (radius, depth): (f64, f64),
        opacity: f64,
    ) {
        let (colour, below) = (self.palette.water, radius * squash(layout.tilt));
        let standing = ease(depth, 1.0, 2.5);
        if standing < 1.0 {
            let (sprite, radii) = (Sprite::Puddle { colour, outline }, Vec2::new(radius, below));
            let opacity = opacity * (1.0 - standing.powi(3));
            self.picture.push(Shape::Stamp { sprite, centre, radii, opacity });
        }
        if standing == 0.0 {
            return;
        }
        let above = below + radius * layout.tilt * (0.3 * depth.ln()).min(1.05);
        let (body, opacity) = (dome(centre, radius, above, below), opacity * standing);
        let stops = [
            (centre.y - above, colour.foam().faded(0.85 * opacity)),
            (
                centre.y + below,
                colour.sky().mix(colour, 0.2 * depth.ln().min(3.0)).faded(0.9 * opacity),
            ),
        ];
        self.picture.push(Shape::LinearGradient(body.clone(), stops));
        self.picture.stroke(body, colour.faded(0.75 * opacity), (0.035 * radius).min(1.5));
        let at = |x: f64, y: f64| centre + (x * radius, y * above);
        let mut glint = polyline(&[at(-0.74, -0.25)]);
        glint.quad_to(at(-0.66, -0.68), at(-0.26, -0.79));
        self.picture.stroke(glint, colour.glint().faded(opacity), 0.09 * radius);
    }
}
