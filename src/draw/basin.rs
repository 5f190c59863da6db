//! The glass basin under the board. Its level is the share of the water that has drained.

use kurbo::{Point, Rect};

use super::board_layout::BoardLayout;
use super::palette::Colour;
use super::scene::Scene;
use super::shape::{Shape, clamp, lerp, polygon, rounded};
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::text::message::say;

const CORNER: f64 = 10.0;

/// How far under the board the basin's water is, in pixels.
fn fall(layout: &BoardLayout, level: f64) -> f64 {
    layout.gap + layout.wall * (1.0 - level)
}

/// Where a jump off the board comes down: the spot beside the board, and how far it falls from there.
pub(super) fn landing(layout: &BoardLayout, square: Square, level: f64) -> (Point, f64) {
    // The board would hide a fall behind it, so that water flies on to where the basin shows.
    let fall = if square.row < 0 {
        0.0
    } else {
        f64::midpoint(layout.gap, fall(layout, level)) * layout.tilt
    };
    let (place, inner) = (layout.place_of(square), layout.places_and(layout.rim));
    // `clear` pixels out from the rim at least, and a longer miss lands further out.
    let outward = |at: f64, (low, high): (f64, f64), clear: f64, room: f64| {
        let past = at - clamp(at, low, high);
        let stretched = past * (0.85 * room - clear).max(0.0) / layout.margin;
        if past == 0.0 { at } else { at - past + stretched + (clear / layout.cell).copysign(past) }
    };
    // Nearer rows are wider, so a fall at the side must start further out to stay clear of them.
    let (margin, side) = (layout.margin, layout.margin + layout.wing);
    let x = outward(place.x, (inner.x0, inner.x1), (0.25 * side).max(0.2 * fall), side);
    let y = outward(place.y, (inner.y0, inner.y1), 0.2 * margin, 0.9 * margin);
    (layout.at(Point::new(x, y)), fall)
}

fn lowered(corners: [Point; 4], by: f64) -> [Point; 4] {
    corners.map(|corner| corner + (0.0, by))
}

impl Scene<'_> {
    /// All of the basin that is behind the board and its spills. Returns its water's colour.
    pub(super) fn basin(&mut self, layout: &BoardLayout, level: f64) -> Colour {
        let (palette, brim) = (self.palette, layout.brim());
        // The far wall is further off, and so looks lower.
        let down = |depth: f64| {
            let mut corners = lowered(brim, depth);
            corners[..2].copy_from_slice(&lowered(brim, depth * 0.5)[..2]);
            corners
        };
        let (floor, surface) = (down(layout.wall), down(layout.wall * (1.0 - level)));
        let body = |top: [Point; 4]| {
            polygon(&[top[0], top[1], top[2], floor[2], floor[3], top[3]], CORNER)
        };
        // Only the glass that the water does not cover, since large fills are slow without a GPU.
        let glass =
            [brim[3], brim[0], brim[1], brim[2], surface[2], surface[1], surface[0], surface[3]];
        let glass = if level > 0.0 { polygon(&glass, CORNER) } else { body(brim) };
        self.picture.fill(glass, palette.tray.faded(0.75));
        self.picture.stroke(body(brim), palette.line().faded(0.7), 1.0);

        let tint = palette.basin(level);
        if level > 0.0 {
            self.picture.fill(body(surface), tint);
            let front = Rect::from_points(surface[3], floor[2]);
            let front = Rect { y0: front.y0.min(front.y1 - 1.5), ..front };
            let stops =
                [(brim[3].y, palette.spill.faded(0.35)), (front.y1, palette.spill.faded(0.6))];
            self.picture.push(Shape::LinearGradient(rounded(front, CORNER * 0.6), stops));
        }
        // Only the front of the board's shadow is not hidden by the board.
        let (places, depth) =
            (layout.places_and(layout.rim), fall(layout, level) * lerp(0.2, 0.62, layout.tilt));
        let front =
            Rect { y0: places.y0.max(places.y1 - 2.0 * (depth + 14.0) / layout.cell), ..places };
        self.picture
            .fill(polygon(&lowered(layout.corners(front), depth), 14.0), Colour::BLACK.faded(0.1));
        if level > 0.0 { tint } else { palette.tray }
    }

    /// The front pane, through which the level is read.
    pub(super) fn basin_front(&mut self, layout: &BoardLayout, level: f64, states_share: bool) {
        let middle = layout.form().draw_basin_front(self, layout);
        let size = (layout.wall * 0.56).min(15.0);
        if size >= 7.5 && level > 0.0 {
            let text = match states_share {
                true => say!(pour.drained_share, share = Chance::from(level).percent()),
                false => say!(pour.drained),
            };
            self.tag(&text, middle, size, 1.0);
        }
    }
}
