//! The reader's changes to the problem. Each keeps it valid where it can, as by moving the start
//! onto a smaller board, and leaves a notice of what else it changed.

use super::editing::BeforeTyping;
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
        self.settle(now);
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
            // A start, a hole or a goal that was already wrong is for the reader to correct.
            may_fit: !matches!(
                self.error.as_ref().map(Error::field),
                Some("row" | "column" | "holes" | "goals")
            ),
        });
        for &part in Setting::PROBLEM.iter().chain(Setting::BOUND_TO_PROBLEM) {
            self.writes.raw.set(part, before.raw.get(part));
        }
        self.raw_mut().overwrite(setting, Some(text));
        if matches!(setting, Setting::Speed | Setting::Language) {
            // These are the reader's preferences, which no cue should undo.
            self.writes.authored.set(setting, Some(text));
        }
        let resizes = matches!(setting, Setting::N | Setting::Board) && before.may_fit;
        let fitted = resizes.then(|| self.writes.raw.fit_to_board()).flatten();
        let mut notice = fitted.map(fitting_notice).unwrap_or_default();
        while let Some(dropped) = self.drop_misfit(setting) {
            notice = sentences(&[&notice, &dropped]);
        }
        self.follow_goals(&before.settings);
        self.editing.before_typing = Some(before);
        self.settle(now);
        (self.editing.notice, self.editing.edited) =
            (Some(notice).filter(|notice| !notice.is_empty()), Some(setting));
    }

    /// A reader who sets the first goal wants the chance of reaching it, until the last one goes.
    fn follow_goals(&mut self, before: &Settings) {
        let Ok(goals) = self.writes.raw.squares(Setting::Goals) else { return };
        let had_goals = before.problem.board().has_goals();
        let quantity = match before.quantity {
            Quantity::Chance if !had_goals && !goals.is_empty() => Quantity::Reached,
            Quantity::Reached if had_goals && goals.is_empty() => Quantity::Chance,
            Quantity::Reached if had_goals => Quantity::Reached,
            _ => return,
        };
        self.writes.raw.set(Setting::Quantity, Some(quantity.name()));
    }

    /// Clears one setting that the edit has made invalid, such as a range past the new k, and returns
    /// a notice of it.
    fn drop_misfit(&mut self, edited: Setting) -> Option<String> {
        let misfit = self.writes.raw.at_fault()?;
        let notice = match (edited, misfit) {
            (Setting::K, Setting::Range) => say!(edit.range_lost),
            (Setting::N | Setting::Board, Setting::Highlight) => say!(edit.highlight_lost),
            (Setting::N | Setting::Board, Setting::Labels) => say!(edit.labels_lost),
            (Setting::Piece, Setting::Weights) => say!(weight.lost),
            _ => return None,
        };
        self.writes.raw.set(misfit, None);
        Some(notice)
    }
}

fn fitting_notice(Fitted { wanted, nearest, lost_holes, lost_goals }: Fitted) -> String {
    let moved = (nearest != wanted).then(|| say!(edit.start_moved, wanted, nearest));
    let lost = (lost_holes > 0).then(|| say!(edit.holes_lost, count = lost_holes));
    let goals = (lost_goals > 0).then(|| say!(goal.lost, count = lost_goals));
    sentences(&[&moved.unwrap_or_default(), &lost.unwrap_or_default(), &goals.unwrap_or_default()])
}
