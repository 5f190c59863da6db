//! The reader's changes to the problem. Each keeps it valid where it can, as by moving the start
//! onto a smaller board, and leaves a notice of what else it changed.
//!
//! An edit applies whole or not at all. A refused one leaves its text, to be corrected, and the
//! settings on show stay as they were.

use super::editing::{BeforeTyping, Refusal};
use super::state::Player;
use crate::model::board::Square;
use crate::model::choice::Choice;
use crate::model::error::Error;
use crate::settings::raw::{Fitted, RawSettings};
use crate::settings::table::{Setting, Settings, Tool};
use crate::settings::value::Value;
use crate::solve::path_counts::Quantity;
use crate::text::message::say;
use crate::text::phrases::sentences;

impl Player {
    pub(super) fn choose(&mut self, square: Square, now: f64) {
        self.dismiss_error(now);
        if self.view.choose(square) {
            return;
        }
        let (board, chosen) = (self.problem().board(), square);
        let (is_hole, square) = (board.drains(chosen), board.name_of(chosen));
        let (notice, is_refusal) = match self.settings.tool {
            _ if self.settings.lock && self.pointer.cursor.is_none() => return,
            _ if self.settings.lock => (say!(edit.locked), true),
            tool if board.goal(chosen).is_some() => {
                (say!(goal.chosen, square, tool = tool.name()), true)
            }
            Tool::Start if is_hole => (say!(edit.start_on_hole, square), true),
            Tool::Start if !self.settings.marks_start() => (say!(edit.every_start), true),
            Tool::Start => {
                self.raw_mut().set_start(chosen);
                (say!(edit.new_start, piece = self.problem().piece_name(), square), false)
            }
            Tool::Holes if chosen == self.problem().start() => {
                (say!(edit.hole_on_start, square), true)
            }
            Tool::Holes => {
                let others = self.problem().board().holes().filter(|&hole| hole != chosen);
                let holes = others.chain((!is_hole).then_some(chosen)).collect();
                self.raw_mut().set_squares(Setting::Holes, holes);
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
        self.settle_edit(now);
        self.pointer.inspect_cursor();
        // A mouse user sees the change happen. A keyboard user may need it announced.
        self.editing.notice = (is_refusal || self.pointer.cursor.is_some()).then_some(notice);
    }

    pub(super) fn nudge(&mut self, setting: Setting, by: i32, now: f64) {
        let Value::Number(number) = self.writes.raw.value(setting) else { return };
        let text = ((number + f64::from(by)) as i64).to_string();
        let mut trial = RawSettings::default();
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
            self.editing.is_typing = false;
        }
    }

    /// Sets `setting` to `text`, valid or not, starting from the settings before the typing began.
    pub(super) fn edit(&mut self, setting: Setting, text: &str, now: f64) {
        let earlier = self.editing.before_typing.take().filter(|before| before.setting == setting);
        let before = earlier.unwrap_or_else(|| BeforeTyping {
            setting,
            raw: self.writes.raw.clone(),
            settings: self.settings.clone(),
        });
        let mut written = self.writes.raw.clone();
        for parts in [Setting::PROBLEM, Setting::BOUND_TO_PROBLEM, &[Setting::Quantity, setting]] {
            parts.iter().for_each(|&part| written.set(part, before.raw.get(part)));
        }
        if matches!(setting, Setting::N | Setting::Board) {
            written.spell_out_squares();
        }
        let mut shown = match self.error_in(&written) {
            None => written.clone(),
            Some(_) => RawSettings::of(&before.settings),
        };
        written.overwrite(setting, Some(text));

        // Together with what was refused earlier, which this edit may have made valid.
        let mut together = written.clone();
        follow_goals(&mut together, &before.settings);
        let (mut notice, mut error) = (String::new(), None);
        if self.error_in(&together).is_none() {
            written = together;
        } else {
            let mut alone = shown.clone();
            alone.overwrite(setting, Some(text));
            let changes = make_room(&mut alone, setting);
            follow_goals(&mut alone, &before.settings);
            error = self.error_in(&alone);
            if error.is_none() {
                written.apply_changes(&shown, &alone);
                (shown, notice) = (alone, changes);
            }
        }
        self.writes.refusal = Some(Refusal { written: written.clone(), shown, error });
        *self.raw_mut() = written;
        if matches!(setting, Setting::Speed | Setting::Language) {
            // These are the reader's preferences, which no cue should undo.
            self.writes.authored.set(setting, Some(text));
        }
        self.editing.before_typing = Some(before);
        self.settle(now);
        (self.editing.notice, self.editing.edited) =
            (Some(notice).filter(|notice| !notice.is_empty()), Some(setting));
    }

    /// Applies what a click or a paste has written, unless that brings an error.
    pub(super) fn settle_edit(&mut self, now: f64) {
        let error = self.error_in(&self.writes.raw);
        if error != self.error {
            let (written, shown) = (self.writes.raw.clone(), RawSettings::of(&self.settings));
            self.writes.refusal = Some(Refusal { written, shown, error });
        }
        self.settle(now);
    }

    /// Whether the error on show is of the reader's own making, on this board or on its mirror.
    pub(crate) fn has_refused_edit(&self) -> bool {
        self.writes.refusal.is_some()
    }

    fn error_in(&self, raw: &RawSettings) -> Option<Error> {
        self.views.resolve(raw, &Settings::default()).1
    }
}

/// A reader who sets the first goal wants the chance of reaching it, until the last one goes.
fn follow_goals(raw: &mut RawSettings, before: &Settings) {
    let Ok(goals) = raw.squares(Setting::Goals) else { return };
    let quantity = match (before.quantity, before.problem.board().has_goals(), !goals.is_empty()) {
        (Quantity::Chance, false, true) => Quantity::Reached,
        (Quantity::Reached, true, false) => Quantity::Chance,
        _ => return,
    };
    raw.set(Setting::Quantity, Some(quantity.name()));
}

/// Moves or clears what no longer fits after an edit, such as a range past the new k, and returns a
/// notice of it.
fn make_room(raw: &mut RawSettings, edited: Setting) -> String {
    let resizes = matches!(edited, Setting::N | Setting::Board);
    let fitted = resizes.then(|| raw.fit_to_board()).flatten();
    let mut notice = fitted.map(fitting_notice).unwrap_or_default();
    while let Some(misfit) = raw.at_fault() {
        let dropped = match (edited, misfit) {
            (Setting::K, Setting::Range) => say!(edit.range_lost),
            (_, Setting::Highlight) if resizes => say!(edit.highlight_lost),
            (_, Setting::Labels) if resizes => say!(edit.labels_lost),
            (Setting::Piece, Setting::Weights) => say!(weight.lost),
            _ => break,
        };
        raw.set(misfit, None);
        notice = sentences(&[&notice, &dropped]);
    }
    notice
}

fn fitting_notice(Fitted { wanted, nearest, lost_holes, lost_goals }: Fitted) -> String {
    let moved = (nearest != wanted).then(|| say!(edit.start_moved, wanted, nearest));
    let lost = (lost_holes > 0).then(|| say!(edit.holes_lost, count = lost_holes));
    let goals = (lost_goals > 0).then(|| say!(goal.lost, count = lost_goals));
    sentences(&[&moved.unwrap_or_default(), &lost.unwrap_or_default(), &goals.unwrap_or_default()])
}
