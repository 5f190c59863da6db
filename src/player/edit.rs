//! The reader's changes to the problem. Each keeps it valid where it can, and says what that took.

use super::draft::Draft;
use super::settings::{Key, Tool};
use super::state::Player;
use super::subject::Subject;
use super::value::Value;
use crate::model::board::{Board, Square};
use crate::model::piece::pairs_text;
use crate::model::words::counted;

impl Player {
    pub(super) fn choose(&mut self, square: Square, now: f64) {
        self.dismiss_error(now);
        if let Subject::Quiz(quiz) = &mut self.subject {
            return quiz.toggle(square);
        }
        let is_hole = self.problem().board().landing(square).is_none();
        let (notice, is_refusal) = match self.settings.tool {
            Tool::Start if is_hole => {
                (format!("{square} is a hole, so it cannot be the start."), true)
            }
            Tool::Start => {
                self.set_start(square);
                (format!("The {} now starts on {square}.", self.problem().piece().noun()), false)
            }
            Tool::Holes if square == self.problem().start() => {
                (format!("{square} is the start, so it cannot be a hole."), true)
            }
            Tool::Holes => {
                let others = self.problem().board().holes().filter(|&hole| hole != square);
                self.set_holes(others.chain((!is_hole).then_some(square)).collect());
                (
                    format!("{square} is {} a hole.", if is_hole { "no longer" } else { "now" }),
                    false,
                )
            }
        };
        self.settle(now);
        self.inspected = self.cursor;
        // A pointer's change speaks for itself.
        self.notice = (is_refusal || self.cursor.is_some()).then_some(notice);
    }

    fn set_holes(&mut self, holes: Vec<Square>) {
        let pairs: Vec<_> = holes.iter().map(|hole| (hole.row, hole.column)).collect();
        self.draft_mut().set(Key::Holes, Some(&pairs_text(&pairs)));
    }

    fn set_start(&mut self, square: Square) {
        self.draft_mut().set_number(Key::Row, square.row as usize);
        self.draft_mut().set_number(Key::Column, square.column as usize);
    }

    pub(super) fn nudge(&mut self, key: Key, by: i32, now: f64) {
        let Value::Number(number) = self.draft.value(key) else { return };
        let text = ((number + f64::from(by)) as i64).to_string();
        let mut trial = Draft::default();
        trial.copy_from(
            &self.settings,
            if matches!(key, Key::Row | Key::Column) { &[Key::N, Key::Board] } else { &[] },
        );
        trial.set(key, Some(&text));
        // An arrow key stops at the limit, as in a native number input.
        if trial.resolve(&self.settings).1.is_none() {
            self.edit(key, &text, now);
            self.before_resize = None;
        }
    }

    pub(super) fn edit(&mut self, key: Key, text: &str, now: f64) {
        let resizes = matches!(key, Key::N | Key::Board);
        if resizes {
            self.draft.set(Key::N, None);
            self.draft.set(Key::Board, None);
        }
        self.draft_mut().set(key, Some(text));
        let notice =
            self.draft.outline().ok().filter(|_| resizes).and_then(|board| self.fit_to(&board));
        let faulty_field = |player: &Self| {
            player.draft.resolve(&player.settings).1.map(|error| error.field().to_owned())
        };
        if key == Key::K && faulty_field(self).as_deref() == Some("range") {
            self.draft.set(Key::Range, None);
        }
        self.settle(now);
        self.notice = notice;
    }

    /// Moves the start onto a resized board, and drops the holes that it has no room for.
    fn fit_to(&mut self, board: &Board) -> Option<String> {
        // If what is on show is only a stand-in, what was written is for the reader to correct.
        if self
            .error
            .as_ref()
            .is_some_and(|error| matches!(error.field(), "row" | "column" | "holes"))
        {
            return None;
        }
        let before = self.before_resize.take().unwrap_or_else(|| self.problem().clone());
        let (wanted, nearest) = (before.start(), board.clamp(before.start()));
        let fits = |hole: &Square| board.index(*hole).is_some() && *hole != nearest;
        let holes: Vec<_> = before.board().holes().filter(fits).collect();
        let lost = before.board().holes().count() - holes.len();
        self.set_start(nearest);
        self.set_holes(holes);
        self.before_resize = Some(before);

        let mut notice = String::new();
        if nearest != wanted {
            notice = format!(
                "{wanted} is off this board, so the start moved to the nearest square, {nearest}. "
            );
        }
        if lost > 0 {
            notice += &format!("{} no longer fitted.", counted(lost, "hole"));
        }
        Some(notice.trim_end().to_owned()).filter(|notice| !notice.is_empty())
    }
}
