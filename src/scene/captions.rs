//! The words that go with the picture, all made from the real numbers.

use super::contrast::is_impossible;
use super::inspector::Inspection;
use super::levels::DECADES;
use super::{contrast, debugger, predict, walkers};
use crate::model::chance::Chance;
use crate::model::limits::SCRUBBED_EVENTS;
use crate::model::problem::Problem;
use crate::model::words::{counted, grouped, scientific};
use crate::player::settings::{Part, Scale};
use crate::player::state::Player;
use crate::player::subject::Subject;
use crate::solve::approach::Approach;
use crate::solve::lattice::Direction;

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
    let paths = chance.to_f64() * total as f64;
    // A wrong rule's value need not be a whole number of paths.
    ((paths - paths.round()).abs() < 1e-6).then_some((paths.round() as usize, total))
}

/// A square's value after `moves`: a fraction while that is short, then `digits` significant ones.
pub(crate) fn amount(chance: Chance, problem: &Problem, moves: usize, digits: usize) -> String {
    match as_paths(chance, problem, moves, 999) {
        Some((paths, total)) if paths > 0 && paths < total => format!("{paths}/{total}"),
        _ => chance.brief(digits),
    }
}

/// Any double, as a wrong program may return it.
pub(crate) fn any_number(value: f64) -> String {
    let sign = if value < 0.0 { "-" } else { "" };
    match value.abs() {
        size if size.is_nan() => "NaN".to_owned(),
        f64::INFINITY => format!("{sign}Infinity"),
        size if size >= 1e9 => format!("{sign}{}", scientific(size.log10(), 3)),
        size => format!("{sign}{}", Chance::from(size)),
    }
}

fn figure(player: &Player, label: &str, moves: usize) -> Figure {
    let pending = if player.error.is_some() { "–" } else { "…" };
    Figure {
        label: format!("{label} {}", counted(moves, "move")),
        value: player
            .chance_after(moves)
            .map_or_else(|| pending.to_owned(), |chance| chance.to_string()),
    }
}

/// The largest text on screen.
pub(crate) fn current(player: &Player) -> Figure {
    match &player.subject {
        Subject::Code(tracer) => debugger::headline(&tracer.shown, player.problem()),
        Subject::Backward(_) => figure(player, "Start square survives", player.settings.step),
        _ => figure(player, "On the board after", player.settings.step),
    }
}

pub(crate) fn answer(player: &Player) -> Option<Figure> {
    (!player.settings.hides(Part::Answer))
        .then(|| figure(player, "Answer after", player.problem().k()))
}

/// What a full square means, and the chance at this step as a count of paths while that is short.
pub(crate) fn legend(player: &Player) -> String {
    let (problem, step) = (player.problem(), player.settings.step);
    if let Some(tracer) = player.subject.tracer() {
        let is_cut_short = tracer.last() > tracer.last_scrubbed();
        return match tracer.approach {
            _ if is_cut_short => format!(
                "The scrubber covers the first {} steps; there are more",
                grouped(SCRUBBED_EVENTS)
            ),
            Approach::TwoGrids => "Both grids are drawn to one scale".to_owned(),
            _ => "Grey bars count the calls on each square".to_owned(),
        };
    }
    if let Subject::Mistake(comparison) = &player.subject {
        return match comparison.direction {
            _ if comparison.wrong[step].squares.iter().any(|&value| is_impossible(value)) => {
                "A cross marks a value that is negative or not a number"
            }
            Direction::Forward => "Both boards are drawn to one scale",
            Direction::Backward => {
                "The true chance of surviving from each square, and what the memo holds"
            }
        }
        .to_owned();
    }
    if player.is_replaying() {
        return String::new();
    }
    let Some((_, layer)) = player.subject.backward().unwrap_or(&player.forward).around(step) else {
        return String::new();
    };
    let full = layer.fullest().brief(3);
    let scale = match player.settings.scale {
        _ if layer.fullest().is_zero() => "Every square is 0".to_owned(),
        Scale::Fit => format!("A full square holds {full}"),
        Scale::Absolute => "A full square holds 1".to_owned(),
        Scale::Log => format!(
            "Full is {full}, empty is {}",
            layer.fullest().times(0.1_f64.powi(DECADES as i32)).brief(3)
        ),
    };
    match player.chance_after(step).and_then(|chance| as_paths(chance, problem, step, 99_999)) {
        Some((paths, total)) if step > 0 && player.settings.scale != Scale::Log => {
            format!("{scale}, and {} of {} paths stay", grouped(paths), grouped(total))
        }
        _ => scale,
    }
}

/// The one sentence under the picture.
pub(crate) fn narration(player: &Player) -> String {
    let (problem, step) = (player.problem(), player.moment().step());
    if let Some(notice) = &player.notice {
        return notice.clone();
    }
    if let Some(progress) = player.progress() {
        return format!("Working it out: {}% done.", (progress * 100.0) as u32);
    }
    if let Some(inspection) = Inspection::of(player) {
        return inspection.sentence(player);
    }
    match &player.subject {
        Subject::Code(tracer) => match player.cursor.filter(|_| !player.is_playing()) {
            Some(square) => debugger::square_story(&tracer.shown, problem, square),
            None => debugger::story(&tracer.shown, problem),
        },
        Subject::Mistake(comparison) => contrast::story(player, comparison, player.cursor),
        Subject::Quiz(quiz) if player.cursor.is_some() => {
            let square = player.cursor.unwrap_or(problem.start());
            let value = Inspection::at(player, square, player.settings.step)
                .map(|inspection| inspection.value);
            let picked = if quiz.picked.contains(&square) { ", picked" } else { "" };
            format!("{square} holds {}{picked}.", value.unwrap_or_default())
        }
        Subject::Simulation(simulation) => walkers::story(player, simulation).unwrap_or_default(),
        Subject::Backward(_) if step == 0 => {
            "With no moves left, every square has survived: its chance is 1.".to_owned()
        }
        Subject::Backward(_) => format!(
            "Each square shows the chance to survive {} from there: the mean of where its jumps land, with 0 off the board.",
            counted(step, "move")
        ),
        _ => move_story(player, step).unwrap_or_default(),
    }
}

/// What a screen reader hears at rest.
pub(crate) fn spoken(player: &Player) -> String {
    let Figure { label, value } = current(player);
    if let Some((quiz, question)) = player.question().filter(|_| player.cursor.is_none()) {
        let feedback = predict::feedback(player, quiz, &question);
        return if feedback.is_empty() { predict::prompt(player, &question) } else { feedback };
    }
    match player.cursor {
        Some(_) => narration(player),
        None => format!("{} {label}: {value}.", narration(player)),
    }
}

pub(crate) fn move_story(player: &Player, step: usize) -> Option<String> {
    let problem = player.problem();
    if step == 0 {
        let (start, noun) = (problem.start(), problem.piece().noun());
        return Some(format!(
            "Water is probability. It all starts on {start}, where the {noun} is sure to be."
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
