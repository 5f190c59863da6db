//! The reader's changes to the problem. Each keeps it valid where it can, and says what that took.

use super::state::Player;
use crate::model::board::{Board, Square};
use crate::parse::pairs::pairs_text;
use crate::settings::table::{Setting, Tool};
use crate::settings::value::Value;
use crate::settings::written::Written;
use crate::text::message::say;
use crate::text::phrases::sentences;

impl Player {
    pub(super) fn choose(&mut self, square: Square, now: f64) {
        self.dismiss_error(now);
        if self.view.choose(square) {
            return;
        }
        let is_hole = self.problem().board().landing(square).is_none();
        let (notice, is_refusal) = match self.settings.tool {
            Tool::Start if is_hole => (say!(edit.start_on_hole, square), true),
            Tool::Start => {
                self.set_start(square);
                (say!(edit.new_start, piece = self.problem().piece_name(), square), false)
            }
            Tool::Holes if square == self.problem().start() => {
                (say!(edit.hole_on_start, square), true)
            }
            Tool::Holes => {
                let others = self.problem().board().holes().filter(|&hole| hole != square);
                self.set_holes(others.chain((!is_hole).then_some(square)).collect());
                (
                    if is_hole {
                        say!(edit.hole_filled, square)
                    } else {
                        say!(edit.hole_dug, square)
                    },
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
        self.written_mut().set(Setting::Holes, Some(&pairs_text(&pairs)));
    }

    fn set_start(&mut self, square: Square) {
        self.written_mut().set_number(Setting::Row, square.row as usize);
        self.written_mut().set_number(Setting::Column, square.column as usize);
    }

    pub(super) fn nudge(&mut self, setting: Setting, by: i32, now: f64) {
        let Value::Number(number) = self.written.value(setting) else { return };
        let text = ((number + f64::from(by)) as i64).to_string();
        let mut trial = Written::default();
        trial.copy_from(
            &self.settings,
            if matches!(setting, Setting::Row | Setting::Column) {
                &[Setting::N, Setting::Board]
            } else {
                &[]
            },
        );
        trial.set(setting, Some(&text));
        // An arrow key stops at the limit, as in a native number input.
        if trial.resolve(&self.settings).1.is_none() {
            self.edit(setting, &text, now);
            self.before_resize = None;
        }
    }

    pub(super) fn edit(&mut self, setting: Setting, text: &str, now: f64) {
        let resizes = matches!(setting, Setting::N | Setting::Board);
        if resizes {
            self.written.set(Setting::N, None);
            self.written.set(Setting::Board, None);
        }
        self.written_mut().set(setting, Some(text));
        let notice =
            self.written.outline().ok().filter(|_| resizes).and_then(|board| self.fit_to(&board));
        let faulty_field = |player: &Self| {
            player.written.resolve(&player.settings).1.map(|error| error.field().to_owned())
        };
        if setting == Setting::K && faulty_field(self).as_deref() == Some("range") {
            self.written.set(Setting::Range, None);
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

        let moved = (nearest != wanted).then(|| say!(edit.start_moved, wanted, nearest));
        let lost = (lost > 0).then(|| say!(edit.holes_lost, count = lost));
        Some(sentences(&[&moved.unwrap_or_default(), &lost.unwrap_or_default()]))
            .filter(|notice| !notice.is_empty())
    }
}
