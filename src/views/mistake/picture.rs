//! Draws the right and wrong solutions side by side.

use super::state::{Comparison, is_impossible};
use crate::draw::labels::Labels;
use crate::draw::levels::crossfade;
use crate::draw::moment::Moment;
use crate::draw::scene::Scene;
use crate::draw::shape::{clamp, rounded};
use crate::draw::water::Water;
use crate::mistakes::wrong_programs::ProgramState;
use crate::solve::format::{format_chance, format_number};
use crate::solve::lattice::Direction;
use crate::solve::square_values::SquareValues;
use crate::text::message::say;
use crate::views::context::Context;
use crate::views::shared::pour::draw_piece_on_start;

fn drawable(state: &ProgramState) -> SquareValues {
    let values: Vec<_> =
        state.squares.iter().map(|&value| if is_impossible(value) { 0.0 } else { value }).collect();
    SquareValues::plain(&values)
}

pub(super) fn draw_comparison(scene: &mut Scene, context: &Context, comparison: &Comparison) {
    let (layouts, moment) = (
        scene.viewport.two_boards(scene.problem, comparison.surround(context.settings)),
        context.status.moment,
    );
    let (palette, problem, scale) = (scene.palette, scene.problem, context.settings.scale);
    let step = moment.step();
    let is_forward = comparison.direction == Direction::Forward;
    let is_at_rest = matches!(moment, Moment::Rest(_));
    let sides = [&comparison.right, &comparison.wrong];
    let layers = sides.map(|side| [drawable(&side[step.saturating_sub(1)]), drawable(&side[step])]);
    // Use one scale for both boards. Scaled separately, values that are all too high would look
    // right.
    let layers = share_scale(layers);

    for (side, layout) in layouts.iter().enumerate() {
        let ([before, after], shown) = (&layers[side], &sides[side][context.settings.step]);
        let is_wrong = side == 1 && comparison.differs_at(context.settings.step);
        scene.title(
            layout,
            &if side == 0 { say!(mistake.right_rule) } else { say!(mistake.wrong_rule) },
            &say!(mistake.gives, result = format_number(shown.result)),
        );
        let text =
            &|index| after.is_wet(index).then(|| format_chance(after.at(index), problem, step, 2));
        let labels =
            Labels::new(text, f64::from(u8::from(is_at_rest && (step > 0 || !is_forward))));
        if is_forward {
            // A wrong solution does not track what has left, so take it as 1 minus what is on the
            // board.
            let lost =
                |step: usize| clamp(1.0 - sides[side][step].squares.iter().sum::<f64>(), 0.0, 1.0);
            let drained = [step.saturating_sub(1), step]
                .map(lost)
                .map(|lost| if lost > 1e-9 { lost } else { 0.0 });
            // Drops follow the right rule, so they would show misses that this one does not have.
            let keeps_misses = drained[1] == 0.0 && sides[0][step].result < 1.0;
            let flows = before != after && !keeps_misses;
            let water = Water {
                before,
                drained,
                moment,
                flows,
                marks_start: true,
                ..Water::still(after, scale)
            };
            let drawn = scene.water(layout, water);
            scene.water_labels(layout, labels, &drawn);
            draw_piece_on_start(scene, layout, moment);
            if side == 1 {
                scene.scale_note(scale);
            }
        } else {
            let levels = crossfade(before, after, scale, moment);
            scene.dry_board(layout);
            scene.tiles(layout, &levels, palette.survival);
            scene.tile_labels(layout, labels, &levels, palette.survival, None);
            scene.outline(layout, problem.start(), false);
        }
        for (index, value) in shown.squares.iter().enumerate() {
            if is_at_rest && is_impossible(*value) {
                scene.miss(layout, problem.board().square_at(index));
            }
        }
        if is_wrong {
            scene.picture.stroke(rounded(layout.outer(), 12.0), palette.spill, 2.0);
        }
    }
}

fn share_scale([mut right, mut wrong]: [[SquareValues; 2]; 2]) -> [[SquareValues; 2]; 2] {
    for (right, wrong) in right.iter_mut().zip(&mut wrong) {
        right.share_scale_with(wrong);
    }
    [right, wrong]
}
