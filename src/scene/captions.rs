//! The words that go with the picture, all made from the real numbers.

use super::levels::DECADES;
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::model::words::{counted, grouped};
use crate::player::settings::{Part, Scale};
use crate::player::state::Player;

/// A headline number.
pub(crate) struct Figure {
    pub(crate) label: String,
    pub(crate) value: String,
}

/// A chance as `paths` out of jumps^`moves`, while there are at most `most` of those. Such small
/// counts are exact in a double.
pub(crate) fn as_paths(
    chance: Chance,
    problem: &Problem,
    moves: usize,
    most: usize,
) -> Option<(usize, usize)> {
    let total = problem.jumps().len().checked_pow(moves as u32).filter(|&total| total <= most)?;
    Some(((chance.to_f64() * total as f64).round() as usize, total))
}

/// A square's value after `moves`: a fraction while that is short, then `digits` significant ones.
pub(crate) fn amount(chance: Chance, problem: &Problem, moves: usize, digits: usize) -> String {
    match as_paths(chance, problem, moves, 999) {
        Some((paths, total)) if paths > 0 && paths < total => format!("{paths}/{total}"),
        _ => chance.brief(digits),
    }
}

/// Whether the chance after `moves` would give away a hidden answer.
pub(crate) fn is_secret(player: &Player, moves: usize) -> bool {
    player.settings.hides(Part::Answer) && moves > player.settings.step
}

fn figure(player: &Player, label: &str, moves: usize) -> Figure {
    let pending = if player.error.is_some() { "–" } else { "…" };
    Figure {
        label: format!("{label} after {}", counted(moves, "move")),
        value: player
            .chance_after(moves)
            .map_or_else(|| pending.to_owned(), |chance| chance.to_string()),
    }
}

/// The chance at this step.
pub(crate) fn current(player: &Player) -> Figure {
    figure(player, "On the board", player.settings.step)
}

pub(crate) fn answer(player: &Player) -> Option<Figure> {
    (!player.settings.hides(Part::Answer)).then(|| figure(player, "Answer", player.problem().k()))
}

/// What a full square means.
pub(crate) fn legend(player: &Player) -> String {
    let Some((_, layer)) = player.forward.around(player.settings.step) else {
        return String::new();
    };
    let full = layer.fullest().brief(3);
    match player.settings.scale {
        _ if layer.fullest().is_zero() => "Every square is dry".to_owned(),
        Scale::Fit => format!("A full square holds {full}"),
        Scale::Absolute => "A full square holds 1".to_owned(),
        Scale::Log => format!(
            "Log scale: full is {full}, empty is {}",
            layer.fullest().times(0.1_f64.powi(DECADES as i32)).brief(3)
        ),
    }
}

/// The one sentence under the picture.
pub(crate) fn narration(player: &Player) -> String {
    let inspected = player.inspected.filter(|_| player.cursor.is_some());
    match &player.notice {
        Some(notice) => notice.clone(),
        None if player.has_work() => format!(
            "Working out {}: {}% done.",
            counted(player.problem().k(), "move"),
            (player.progress() * 100.0) as u32
        ),
        None => inspected
            .and_then(|square| square_value(player, square))
            .or_else(|| move_story(player, player.moment().step()))
            .unwrap_or_default(),
    }
}

/// What a screen reader hears at rest.
pub(crate) fn spoken(player: &Player) -> String {
    let Figure { label, value } = current(player);
    match player.cursor {
        Some(_) => narration(player),
        None => format!("{} {label}: {value}.", narration(player)),
    }
}

fn square_value(player: &Player, square: Square) -> Option<String> {
    let (problem, step) = (player.problem(), player.settings.step);
    let chance = player.forward.layer(step)?.at(problem.board().index(square)?);
    Some(format!(
        "Square {square} holds {} after {}.",
        amount(chance, problem, step, 3),
        counted(step, "move")
    ))
}

pub(crate) fn move_story(player: &Player, step: usize) -> Option<String> {
    let problem = player.problem();
    if step == 0 {
        let (start, noun) = (problem.start(), problem.piece().noun());
        return Some(format!(
            "All the water starts on {start}: the {noun} is there with probability 1."
        ));
    }
    let (before, _) = player.forward.around(step)?;
    let totals = player.forward.totals();
    let drops = counted(problem.jumps().len(), "drop");
    let pour = match before.wet_count() {
        0 => {
            return Some(format!(
                "Move {}: all the water has drained, so nothing is left to pour.",
                grouped(step)
            ));
        }
        1 => format!("the one wet square splits into {drops}"),
        wet => format!("{} wet squares each split into {drops}", grouped(wet)),
    };
    let spill = match Chance::from(totals[step].spilled.share_of(totals[step - 1].on_board)) {
        _ if totals[step].on_board.is_zero() => "all".to_owned(),
        share if share.is_zero() => "none".to_owned(),
        share => share.percent(),
    };
    Some(format!("Move {}: {pour}, and {spill} of that water spills.", grouped(step)))
}
