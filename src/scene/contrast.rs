//! The mistake view: the right rule and the wrong one, side by side.

use super::Scene;
use super::captions::{amount, any_number};
use super::labels::Labels;
use super::levels::{crossfade, levels};
use super::pour::FLAT;
use super::shape::rounded;
use super::tray::Tray;
use crate::lesson::comparison::Comparison;
use crate::lesson::wrong_rules::Snapshot;
use crate::model::board::Square;
use crate::model::words::counted;
use crate::player::state::Player;
use crate::player::transport::Moment;
use crate::solve::lattice::Direction;
use crate::solve::layer::Layer;

pub(super) fn story(player: &Player, comparison: &Comparison, cursor: Option<Square>) -> String {
    let step = player.settings.step;
    let [right, wrong] = [&comparison.right[step], &comparison.wrong[step]];
    if let Some((square, index)) =
        cursor.and_then(|square| Some((square, player.problem().board().index(square)?)))
    {
        return format!(
            "{square} holds {} by the right rule and {} by the wrong one.",
            any_number(right.squares[index]),
            any_number(wrong.squares[index])
        );
    }
    let (moves, [right, wrong]) =
        (counted(step, "move"), [right, wrong].map(|side| any_number(side.result)));
    match comparison.differs_at(step) {
        true if comparison.parting() == Some(step) => format!(
            "Here they part: after {moves} the wrong rule has {wrong}, and the truth is {right}."
        ),
        true => format!("After {moves} the wrong rule has {wrong}, and the truth is {right}."),
        false => format!("After {moves} both rules have {right}."),
    }
}

/// Overflow makes values that cannot be drawn as water.
pub(super) fn is_impossible(value: f64) -> bool {
    value < 0.0 || !value.is_finite()
}

fn drawable(snapshot: &Snapshot) -> Layer {
    let values: Vec<_> = snapshot
        .squares
        .iter()
        .map(|&value| if is_impossible(value) { 0.0 } else { value })
        .collect();
    Layer::plain(&values)
}

impl Scene<'_> {
    pub(super) fn contrast(&mut self, trays: [Tray; 2], comparison: &Comparison, moment: Moment) {
        let (palette, problem, scale) = (self.palette, self.problem, self.player.settings.scale);
        let (step, phase) = (moment.step(), moment.phase());
        let is_forward = comparison.direction == Direction::Forward;
        let is_at_rest = matches!(moment, Moment::Rest(_));
        let sides = [&comparison.right, &comparison.wrong];
        let layers =
            sides.map(|side| [drawable(&side[step.saturating_sub(1)]), drawable(&side[step])]);
        // Both boards share the scale of the fuller one, or too much water would look just right.
        let layers = share_scale(layers);

        for (side, tray) in trays.iter().enumerate() {
            let ([before, after], shown) = (&layers[side], &sides[side][self.player.settings.step]);
            let is_wrong = side == 1 && comparison.differs_at(self.player.settings.step);
            self.tray(tray);
            self.title(
                tray,
                ["Right rule", "Wrong rule"][side],
                &format!("gives {}", any_number(shown.result)),
            );
            let (levels, fill, ripple) = match is_forward {
                true => (levels(before, after, scale, moment, true), palette.water, 2.0 * phase),
                false => (crossfade(before, after, scale, moment), palette.survival, FLAT),
            };
            self.water(tray, &levels, fill, ripple);
            let text =
                &|index| after.is_wet(index).then(|| amount(after.at(index), problem, step, 2));
            self.labels(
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
                self.drops(tray, before, phase);
            }
            for (index, value) in shown.squares.iter().enumerate() {
                if is_at_rest && is_impossible(*value) {
                    self.miss(tray, problem.board().square_at(index));
                }
            }
            if is_wrong {
                self.picture.stroke(rounded(tray.outer().inset(-1.5), 15.0), palette.spill, 3.0);
            }
        }
    }
}

fn share_scale([mut right, mut wrong]: [[Layer; 2]; 2]) -> [[Layer; 2]; 2] {
    for (right, wrong) in right.iter_mut().zip(&mut wrong) {
        right.share_scale_with(wrong);
    }
    [right, wrong]
}
