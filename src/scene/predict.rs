//! The predict view: its marks on the board, and the words of its questions and feedback.

use super::Scene;
use super::captions::amount;
use super::inspector::Inspection;
use super::shape::{polyline, within};
use super::tray::Tray;
use crate::lesson::question::Question;
use crate::model::words::{counted, grouped, joined};
use crate::player::quiz::{Quiz, Verdict};
use crate::player::state::Player;

/// The terms of a sum that are written out.
const MOST_TERMS: usize = 4;

pub(crate) fn prompt(player: &Player, question: &Question) -> String {
    let next = grouped(player.settings.step + 1);
    match question {
        Question::Which { from: None, .. } => {
            format!("Which squares get water on move {next}? Pick them on the board.")
        }
        Question::Which { from: Some(from), .. } => {
            format!("Which squares get water from {from} on move {next}? Pick them on the board.")
        }
        Question::Lands(square) => format!("How much water lands on {square} on move {next}?"),
        Question::Left => format!("How much water will be left on the board after move {next}?"),
    }
}

/// The verdict, with the working.
pub(crate) fn feedback(player: &Player, quiz: &Quiz, question: &Question) -> String {
    let opening = match &quiz.verdict {
        Verdict::Open => return String::new(),
        Verdict::Unreadable(error) => return error.message().to_owned(),
        Verdict::Right => "Right.",
        Verdict::Wrong => "Not quite.",
    };
    let working = match question {
        Question::Which { wet, .. } if wet.is_empty() => {
            Some("Every jump leaves the board.".to_owned())
        }
        Question::Which { wet, .. } => {
            let squares = joined(&mut wet.iter().map(ToString::to_string), ", ");
            Some(format!("The jumps that stay on the board land on {squares}."))
        }
        Question::Lands(square) => Inspection::at(player, *square, player.settings.step + 1)
            .map(|inspection| inspection.working),
        Question::Left => what_is_left(player),
    };
    format!("{opening} {}", working.unwrap_or_default())
}

fn what_is_left(player: &Player) -> Option<String> {
    let (problem, step) = (player.problem(), player.settings.step);
    let (before, _) = player.forward.around(step + 1)?;
    let jumps = problem.jumps().len();
    let term = |index| {
        let staying = jumps - problem.misses_from(problem.board().square_at(index));
        format!("{} × {staying}/{jumps}", amount(before.at(index), problem, step, 3))
    };
    let terms = joined(
        &mut (0..before.len()).filter(|&index| before.is_wet(index)).take(MOST_TERMS).map(term),
        " + ",
    );
    let more = match before.wet_count().saturating_sub(MOST_TERMS) {
        0 => String::new(),
        more => format!(" + {}", counted(more, "more term")),
    };
    let left = amount(player.chance_after(step + 1)?, problem, step + 1, 3);
    Some(format!("Each wet square keeps the share of its jumps that stay: {terms}{more} = {left}."))
}

impl Scene<'_> {
    pub(super) fn prediction(&mut self, tray: &Tray, quiz: &Quiz, question: &Question) {
        let (palette, radius) = (self.palette, within(tray.cell * 0.22, 3.0, 20.0));
        match question {
            Question::Which { from, wet } => {
                if let Some(from) = from {
                    self.outline(tray, *from, false);
                }
                for &square in &quiz.picked {
                    if quiz.is_answered() && !wet.contains(&square) {
                        self.miss(tray, square);
                    } else {
                        let centre = tray.centre(square);
                        let tick = [(-0.45, 0.0), (-0.12, 0.35), (0.45, -0.35)]
                            .map(|(x, y)| centre + (x * radius, y * radius));
                        self.picture.circle(centre, radius, palette.survival);
                        if quiz.is_answered() {
                            self.picture.stroke(
                                polyline(&tick),
                                palette.survival.ink(),
                                radius * 0.18,
                            );
                        }
                    }
                }
                for &square in wet.iter().filter(|_| quiz.is_answered()) {
                    self.outline(tray, square, true);
                }
            }
            Question::Lands(square) => {
                self.outline(tray, *square, false);
                self.tag_square(tray, *square, "?");
            }
            Question::Left => {}
        }
    }
}
