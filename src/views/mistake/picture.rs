//! The right rule and the wrong one, side by side.

use super::state::{Comparison, is_impossible};
use crate::draw::labels::Labels;
use crate::draw::levels::{crossfade, levels};
use crate::draw::moment::Moment;
use crate::draw::scene::Scene;
use crate::draw::shape::rounded;
use crate::practice::wrong_programs::ProgramState;
use crate::solve::lattice::Direction;
use crate::solve::printed::{amount, any_number};
use crate::solve::square_values::SquareValues;
use crate::text::message::say;
use crate::views::context::Context;

fn drawable(state: &ProgramState) -> SquareValues {
    let values: Vec<_> =
        state.squares.iter().map(|&value| if is_impossible(value) { 0.0 } else { value }).collect();
    SquareValues::plain(&values)
}

pub(super) fn draw_comparison(scene: &mut Scene, context: &Context, comparison: &Comparison) {
    let (trays, moment) = (scene.viewport.two_boards(scene.problem), context.status.moment);
    let (palette, problem, scale) = (scene.palette, scene.problem, context.settings.scale);
    let (step, phase) = (moment.step(), moment.phase());
    let is_forward = comparison.direction == Direction::Forward;
    let is_at_rest = matches!(moment, Moment::Rest(_));
    let sides = [&comparison.right, &comparison.wrong];
    let layers = sides.map(|side| [drawable(&side[step.saturating_sub(1)]), drawable(&side[step])]);
    // Both boards share the scale of the fuller one, or too much water would look just right.
    let layers = share_scale(layers);

    for (side, tray) in trays.iter().enumerate() {
        let ([before, after], shown) = (&layers[side], &sides[side][context.settings.step]);
        let is_wrong = side == 1 && comparison.differs_at(context.settings.step);
        scene.tray(tray);
        scene.title(
            tray,
            &if side == 0 { say!(mistake.right_rule) } else { say!(mistake.wrong_rule) },
            &say!(mistake.gives, result = any_number(shown.result)),
        );
        let (levels, fill, ripple) = match is_forward {
            true => (levels(before, after, scale, moment, true), palette.water, Some(2.0 * phase)),
            false => (crossfade(before, after, scale, moment), palette.survival, None),
        };
        scene.water(tray, &levels, fill, ripple);
        let text = &|index| after.is_wet(index).then(|| amount(after.at(index), problem, step, 2));
        scene.labels(
            tray,
            Labels {
                levels: &levels,
                fill,
                text,
                opacity: f64::from(u8::from(is_at_rest)),
                piece: Some(problem.start()),
            },
        );
        if is_forward && before != after {
            scene.drops(tray, before, phase);
        }
        for (index, value) in shown.squares.iter().enumerate() {
            if is_at_rest && is_impossible(*value) {
                scene.miss(tray, problem.board().square_at(index));
            }
        }
        if is_wrong {
            scene.picture.stroke(rounded(tray.outer().inset(-1.5), 15.0), palette.spill, 3.0);
        }
    }
}

fn share_scale([mut right, mut wrong]: [[SquareValues; 2]; 2]) -> [[SquareValues; 2]; 2] {
    for (right, wrong) in right.iter_mut().zip(&mut wrong) {
        right.share_scale_with(wrong);
    }
    [right, wrong]
}
