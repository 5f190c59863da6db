//! What a view is told of the player.

use crate::draw::moment::Moment;
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::settings::table::Settings;
use crate::solve::timeline::Timeline;

/// What the reader and the playback are doing.
#[derive(Clone, Copy)]
pub(crate) struct Status {
    pub(crate) moment: Moment,
    /// The square under the pointer or the keyboard's cursor.
    pub(crate) inspected: Option<Square>,
    pub(crate) cursor: Option<Square>,
    pub(crate) is_playing: bool,
    pub(crate) is_animating: bool,
    /// Whether a setting is wrong, so that the settings on show are only stand-ins.
    pub(crate) has_error: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) settings: &'a Settings,
    /// The forward pour, which every view has for its answer.
    pub(crate) forward: &'a Timeline,
    pub(crate) status: Status,
}

impl<'a> Context<'a> {
    pub(crate) fn problem(&self) -> &'a Problem {
        &self.settings.problem
    }

    /// The chance of being on the board after `moves`, once that is known.
    pub(crate) fn chance_after(&self, moves: usize) -> Option<Chance> {
        Some(self.forward.totals().get(moves).filter(|_| !self.status.has_error)?.on_board)
    }

    /// The same, but never 1 if any path leaves.
    pub(crate) fn chance_to_print(&self, moves: usize) -> Option<Chance> {
        let start = self.problem().start_index();
        Some(self.forward.survival_to_print(self.chance_after(moves)?, start, moves))
    }

    /// That chance as it is printed, or a mark in its place.
    pub(crate) fn printed_chance(&self, moves: usize) -> String {
        let pending = if self.status.has_error { "–" } else { "…" };
        self.chance_to_print(moves).map_or_else(|| pending.to_owned(), |chance| chance.to_string())
    }
}
