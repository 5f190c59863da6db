//! How full each square looks, from 0 to 1, at any moment.

use super::moment::{LANDED, Moment};
use super::shape::{ease, lerp};
use crate::model::chance::Chance;
use crate::model::choice::choice;
use crate::solve::square_values::SquareValues;

choice! {
    /// What a full square stands for.
    pub(crate) enum Scale { Fit = "fit", Absolute = "absolute", Log = "log" }
}

/// The powers of ten between a full and an empty square on the log scale.
pub(crate) const DECADES: f64 = 6.0;

/// Adds `weight` × each square's level, with `full` as the value that fills a square.
pub(crate) fn add_levels(
    levels: &mut [f64],
    layer: &SquareValues,
    scale: Scale,
    full: Chance,
    weight: f64,
) {
    if weight <= 0.0 {
        return;
    }
    let zoom = layer.fullest().share_of(if scale == Scale::Absolute { Chance::ONE } else { full });
    for (index, level) in levels.iter_mut().enumerate() {
        if layer.is_wet(index) {
            let share = layer.relative(index) * zoom;
            let height = if scale == Scale::Log { 1.0 + share.log10() / DECADES } else { share };
            // Never quite 0, so a wet square always shows a film of water.
            *level += weight * height.clamp(1e-6, 1.0);
        }
    }
}

/// The levels at a moment of the move from `before` to `after`. Where drops are too small to carry
/// the picture, `lingers` keeps some water on the squares until they land.
pub(crate) fn levels(
    before: &SquareValues,
    after: &SquareValues,
    scale: Scale,
    moment: Moment,
    lingers: bool,
) -> Vec<f64> {
    let (old, new) = (before.fullest(), after.fullest());
    let (before_weight, after_weight, full) = match moment {
        Moment::Rest(_) => (0.0, 1.0, new),
        Moment::Blend(_) => (0.5, 0.5, new),
        Moment::Pour { phase, .. } => {
            // Water lands at the old scale, true to its drops; then the scale eases to the new one.
            let zoom = lerp(new.share_of(old), 1.0, ease(phase, LANDED, 0.95));
            let landed = ease(phase, LANDED - 0.1, LANDED + 0.06);
            let left = 1.0 - ease(phase, 0.04, 0.3) * if lingers { 0.65 } else { 1.0 };
            (left * (1.0 - landed), landed, new.times(1.0 / zoom))
        }
    };
    let mut levels = vec![0.0; after.len()];
    add_levels(&mut levels, before, scale, old, before_weight);
    add_levels(&mut levels, after, scale, full, after_weight);
    levels
}

/// The same for values that change in place.
pub(crate) fn crossfade(
    before: &SquareValues,
    after: &SquareValues,
    scale: Scale,
    moment: Moment,
) -> Vec<f64> {
    let share = match moment {
        Moment::Rest(_) => 1.0,
        Moment::Blend(_) => 0.5,
        Moment::Pour { phase, .. } => ease(phase, 0.15, 0.8),
    };
    let mut levels = vec![0.0; after.len()];
    add_levels(&mut levels, before, scale, before.fullest(), 1.0 - share);
    add_levels(&mut levels, after, scale, after.fullest(), share);
    levels
}
