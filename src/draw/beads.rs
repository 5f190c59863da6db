//! Beads of water. A bead's volume is its square's chance, so its radius is a cube root.

use kurbo::Vec2;

use super::board_layout::BoardLayout;
use super::scene::Scene;
use super::shape::{Shape, Sprite};
use crate::model::board::Square;

/// In pixels. A wet square always shows a speck.
const SPECK: f64 = 0.7;

/// Turns volumes into radii, in squares.
#[derive(Clone, Copy)]
pub(super) struct BeadSize {
    /// The radius of a chance of 1. Larger boards spread their water thinner, so theirs is larger.
    whole: f64,
    cap: f64,
    pub(super) is_logarithmic: bool,
}

impl BeadSize {
    pub(super) fn of(layout: &BoardLayout) -> Self {
        let (whole, cap) = layout.form().bead_radii(layout);
        Self { whole, cap, is_logarithmic: false }
    }

    /// The volume of a bead that is only just large enough to see.
    pub(super) fn least_volume(self, layout: &BoardLayout) -> f64 {
        ((2.0 / layout.cell).max(0.04) / self.whole).powi(3)
    }

    pub(super) fn radius(self, volume: f64) -> f64 {
        match self.is_logarithmic {
            true => 0.4 * volume,
            false => (self.whole * volume.cbrt()).min(self.cap),
        }
    }

    pub(super) fn is_capped(self, volume: f64) -> bool {
        self.whole * volume.cbrt() > self.cap * 1.000_001
    }
}

impl Scene<'_> {
    /// `radius` is in squares. A bead that has just been filled is `settling`, and quivers.
    pub(crate) fn bead(
        &mut self,
        layout: &BoardLayout,
        square: Square,
        radius: f64,
        settling: f64,
        opacity: f64,
    ) {
        let radius = (radius * layout.cell_of(square)).max(SPECK);
        // It flattens under the last of the water, springs back, and comes to rest.
        let quiver = 0.6 * settling * (0.55 - settling) * (1.0 - settling);
        // In eighths, so that a gliding camera needs few sprites.
        let sprite =
            Sprite::Bead { colour: self.palette.water, tilt: (layout.tilt * 8.0).round() / 8.0 };
        let radii = Vec2::new(1.0 + quiver, 1.0 - quiver) * radius;
        let centre = layout.centre(square) + (0.0, layout.form().drop_to_floor(2.0 * radii.y));
        self.picture.push(Shape::Stamp { sprite, centre, radii, opacity });
    }
}
