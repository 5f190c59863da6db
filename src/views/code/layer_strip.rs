//! A table's layers as a row of small boards, one for each number of moves left.

use std::ops::RangeInclusive;

use kurbo::{Point, Rect};

use crate::draw::board_layout::BoardLayout;
use crate::draw::scene::Scene;
use crate::draw::shape::{TextStyle, rounded};
use crate::text::numbers::grouped;

pub(super) const MAX_IN_STRIP: usize = 8;

pub(super) struct LayerStrip<'a> {
    pub(super) title: String,
    /// The moves left in the table's first and last layer.
    pub(super) layers: RangeInclusive<usize>,
    pub(super) in_use: usize,
    /// Layers before this one are never read again.
    pub(super) oldest_needed: usize,
    /// How deep the colour of each square of a layer is. 0 is a square with nothing stored.
    pub(super) levels: &'a dyn Fn(usize) -> Vec<f64>,
}

/// The colour's depth for a stored value. Even a stored 0 shows.
pub(super) fn level(value: f64, fullest: f64) -> f64 {
    0.25 + 0.6 * value / fullest.max(f64::MIN_POSITIVE)
}

pub(super) fn draw_layer_strip(scene: &mut Scene, area: Rect, strip: &LayerStrip) {
    let (palette, lowest) = (scene.palette, *strip.layers.start());
    let all = strip.layers.end() + 1 - lowest;
    let note = TextStyle::new(11.0, palette.muted);
    scene.picture.text(&strip.title, Point::new(area.center().x, area.y0 + 7.0), note);
    let side = (area.height() - 36.0).min((area.width() / all.clamp(3, 6) as f64) - 10.0);
    let count = ((area.width() / (side + 10.0) + 0.01) as usize).min(all).min(MAX_IN_STRIP);
    // Scroll by whole pages, so that the boards stay still while the code moves.
    let page = strip.in_use.saturating_sub(lowest) / count.max(1);
    let first = (page * count).min(all - count) + lowest;
    for place in 0..count {
        let left = first + place;
        let x = area.center().x + (place as f64 - (count - 1) as f64 / 2.0) * (side + 10.0);
        let centre = Point::new(x, area.y0 + 19.0 + side / 2.0);
        let levels = (strip.levels)(left);
        let rect = scene
            .little_board(&BoardLayout::bare(scene.problem, centre, side.max(1.0)), &|index| {
                (levels[index] > 0.0).then(|| palette.tile(palette.survival, levels[index]))
            });
        if left < strip.oldest_needed {
            scene.picture.fill(rounded(rect.inset(1.0), 0.0), palette.background.faded(0.8));
        }
        let bold = left == strip.in_use;
        if bold {
            scene.picture.stroke(rounded(rect.inset(1.0), 2.0), palette.text, 2.0);
        }
        let under = Point::new(x, rect.y1 + 10.0);
        scene.picture.text(&grouped(left), under, TextStyle { bold, ..note });
    }
}
