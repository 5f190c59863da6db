//! The quiz's state: the current question, the reader's answer and whether it was right.

use super::question::{Question, questions};
use crate::model::board::Square;
use crate::parse::answer::TypedAnswer;
use crate::parse::pairs::pairs_text;
use crate::text::message::say;
use crate::views::context::Context;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Grade {
    #[default]
    Open,
    /// It does not count as a try, for this reason.
    Unmarked(String),
    /// Wrong, with one try left.
    Missed,
    Right,
    Wrong,
}

#[derive(Default)]
pub(super) struct Quiz {
    /// Which of this move's questions is being asked.
    pub(super) index: usize,
    pub(super) picked: Vec<Square>,
    pub(super) typed: String,
    pub(super) grade: Grade,
    /// The wrong answer of the first try.
    missed: Option<String>,
}

impl Quiz {
    pub(super) fn is_answered(&self) -> bool {
        matches!(self.grade, Grade::Right | Grade::Wrong)
    }

    /// The reader's answer: what they typed, or the squares that they picked.
    pub(super) fn given(&self) -> String {
        let picked: Vec<_> = self.picked.iter().map(|square| (square.row, square.column)).collect();
        if self.index == 0 { pairs_text(&picked) } else { self.typed.trim().to_owned() }
    }

    /// Whether the answer is still the one that was marked wrong.
    pub(super) fn is_giving_up(&self) -> bool {
        self.missed.as_ref() == Some(&self.given())
    }

    pub(super) fn toggle(&mut self, square: Square) {
        match self.picked.iter().position(|&picked| picked == square) {
            _ if self.is_answered() || self.index > 0 => {}
            Some(place) => drop(self.picked.remove(place)),
            None => {
                self.picked.push(square);
                if matches!(self.grade, Grade::Unmarked(_)) {
                    self.grade = if self.missed.is_some() { Grade::Missed } else { Grade::Open };
                }
            }
        }
    }

    pub(super) fn question(&self, context: &Context) -> Option<Question> {
        questions(context).into_iter().nth(self.index)
    }

    /// Checks the answer, or goes to the next question if it is already checked. Returns `true`
    /// when no questions remain and the move should play.
    pub(super) fn submit(&mut self, context: &Context) -> bool {
        let Some(grade) = self.mark(context) else { return false };
        if !self.is_answered() {
            let is_first_miss =
                grade == Grade::Wrong && self.missed.replace(self.given()).is_none();
            self.grade = if is_first_miss { Grade::Missed } else { grade };
        } else if self.index + 1 < questions(context).len() {
            *self = Self { index: self.index + 1, ..Self::default() };
        } else {
            return true;
        }
        false
    }

    fn mark(&self, context: &Context) -> Option<Grade> {
        let next = context.settings.step + 1;
        let grade = |is_right| if is_right { Grade::Right } else { Grade::Wrong };
        let truth = match self.question(context)? {
            Question::Which { wet, .. } if self.picked.is_empty() && !wet.is_empty() => {
                return Some(Grade::Unmarked(say!(predict.pick_first)));
            }
            Question::Which { wet, .. } => {
                let has_all = wet.iter().all(|square| self.picked.contains(square));
                return Some(grade(has_all && wet.len() == self.picked.len()));
            }
            Question::Lands { square, .. } => {
                context.forward.values(next)?.at(context.problem().board().index(square)?)
            }
            Question::Left => context.chance_after(next)?,
        };
        Some(TypedAnswer::mark_chance(&self.typed, truth).map_or_else(Grade::Unmarked, grade))
    }
}
