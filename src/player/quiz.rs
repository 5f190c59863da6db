//! Predict, then reveal: where the reader is among the questions about the next move.

use super::state::Player;
use super::subject::Subject;
use crate::lesson::question::{Question, questions};
use crate::model::board::Square;
use crate::model::error::Error;
use crate::model::reported::Reported;

/// A prediction is worked out by hand, so two digits will do.
const FEWEST_DIGITS: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Verdict {
    #[default]
    Open,
    Unreadable(Error),
    Right,
    Wrong,
}

#[derive(Default)]
pub(crate) struct Quiz {
    /// Which of this move's questions is being asked.
    pub(crate) index: usize,
    pub(crate) picked: Vec<Square>,
    pub(crate) typed: String,
    pub(crate) verdict: Verdict,
}

impl Quiz {
    pub(crate) fn is_answered(&self) -> bool {
        matches!(self.verdict, Verdict::Right | Verdict::Wrong)
    }

    pub(super) fn toggle(&mut self, square: Square) {
        match self.picked.iter().position(|&picked| picked == square) {
            _ if self.is_answered() || self.index > 0 => {}
            Some(place) => drop(self.picked.remove(place)),
            None => self.picked.push(square),
        }
    }
}

impl Player {
    /// The questions about the move after this step.
    pub(crate) fn questions(&self) -> Vec<Question> {
        let layers = self.subject.quiz().and_then(|_| self.forward.around(self.settings.step + 1));
        layers.map_or_else(Vec::new, |(before, after)| questions(self.problem(), &before, &after))
    }

    pub(crate) fn question(&self) -> Option<(&Quiz, Question)> {
        let quiz = self.subject.quiz()?;
        Some((quiz, self.questions().into_iter().nth(quiz.index)?))
    }

    /// Checks the answer, or moves on from a checked one. Returns whether the move is due.
    pub(super) fn submit(&mut self) -> bool {
        let count = self.questions().len();
        let verdict = self.question().and_then(|(quiz, question)| self.judge(quiz, &question));
        let (Subject::Quiz(quiz), Some(verdict)) = (&mut self.subject, verdict) else {
            return false;
        };
        if !quiz.is_answered() {
            quiz.verdict = verdict;
        } else if quiz.index + 1 < count {
            *quiz = Quiz { index: quiz.index + 1, ..Quiz::default() };
        } else {
            return true;
        }
        false
    }

    fn judge(&self, quiz: &Quiz, question: &Question) -> Option<Verdict> {
        let next = self.settings.step + 1;
        let verdict = |is_right| if is_right { Verdict::Right } else { Verdict::Wrong };
        let truth = match question {
            Question::Which { wet, .. } => {
                return Some(verdict(
                    wet.len() == quiz.picked.len()
                        && wet.iter().all(|square| quiz.picked.contains(square)),
                ));
            }
            Question::Lands(square) => {
                self.forward.layer(next)?.at(self.problem().board().index(*square)?)
            }
            Question::Left => self.chance_after(next)?,
        };
        Some(match Reported::read(&quiz.typed) {
            Ok(answer) => verdict(
                answer.fits(truth.to_f64(), FEWEST_DIGITS)
                    && (answer.value != 0.0 || truth.is_zero()),
            ),
            Err(error) => Verdict::Unreadable(error),
        })
    }
}
