//! The player's state, as a view sees it.

use crate::draw::moment::Moment;
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::model::choice::Choice;
use crate::model::problem::Problem;
use crate::settings::table::Settings;
use crate::solve::format::{as_paths, format_chance};
use crate::solve::path_counts::{Count, PathCounts};
use crate::solve::timeline::Timeline;
use crate::solve::two_grids::Totals;
use crate::text::message::say;

/// A labelled number above the picture.
pub(crate) struct Readout {
    pub(crate) label: String,
    pub(crate) value: String,
}

/// The state of playback, the pointer and the keyboard cursor.
#[derive(Clone, Copy)]
pub(crate) struct Status {
    pub(crate) moment: Moment,
    /// How far the water has run together, linear in time: 0 on its squares, 1 in one puddle.
    /// Above 0, `moment` is the last step at rest.
    pub(crate) gathered: f64,
    /// The square under the pointer or the keyboard's cursor.
    pub(crate) inspected: Option<Square>,
    /// In the tree view, the level of the node being pointed at.
    pub(crate) level: Option<usize>,
    pub(crate) cursor: Option<Square>,
    pub(crate) is_playing: bool,
    pub(crate) is_animating: bool,
    /// Whether a setting is invalid. Fallback settings are then in use, so no answer is shown.
    pub(crate) has_error: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) settings: &'a Settings,
    /// The forward solution, from which every view gets the answer.
    pub(crate) forward: &'a Timeline,
    /// Path counts, or `None` if the `quantity` setting is a chance.
    pub(crate) counts: Option<&'a PathCounts>,
    pub(crate) status: Status,
}

impl<'a> Context<'a> {
    pub(crate) fn problem(&self) -> &'a Problem {
        &self.settings.problem
    }

    /// Where the water is after `moves`, once that is known.
    pub(crate) fn totals(&self, moves: usize) -> Option<&'a Totals> {
        self.forward.totals().get(moves).filter(|_| !self.status.has_error)
    }

    /// The chance of being on the board after `moves`, or of having reached a goal if that is asked.
    pub(crate) fn chance_after(&self, moves: usize) -> Option<Chance> {
        Some(self.totals(moves)?.chance(self.problem()))
    }

    /// Like [`Self::chance_after`], but exactly 1 only if it is certain.
    pub(crate) fn chance_to_print(&self, moves: usize) -> Option<Chance> {
        let chance = self.chance_after(moves)?;
        let printable = |start| self.forward.survival_to_print(chance, start, moves);
        self.problem().starts().map(printable).reduce(Chance::min)
    }

    /// The text itself, "…" while it is still being computed, or "–" if a setting is invalid.
    pub(crate) fn or_placeholder(&self, figure: Option<String>) -> String {
        match figure {
            _ if self.status.has_error => "–".to_owned(),
            figure => figure.unwrap_or_else(|| "…".to_owned()),
        }
    }

    pub(crate) fn chance_text(&self, moves: usize) -> String {
        self.or_placeholder(self.chance_to_print(moves).map(|chance| chance.to_string()))
    }

    /// The path count after `moves`, or `None` if the `quantity` setting is a chance.
    pub(crate) fn count_readout(&self, moves: usize) -> Option<Readout> {
        let count = self.counts?.after(moves);
        let (quantity, wrapped) =
            (self.settings.quantity.name(), count.is_some_and(Count::has_wrapped));
        Some(Readout {
            label: say!(count.headline, quantity, moves, wrapped),
            // No thousands separators, to match an online judge's output.
            value: self.or_placeholder(count.map(|count| count.remainder().to_string())),
        })
    }

    /// The final answer: the chance or the path count after k moves.
    pub(crate) fn answer(&self) -> Readout {
        let moves = self.problem().k();
        let wrapped =
            self.counts.and_then(|counts| counts.after(moves)).is_some_and(Count::has_wrapped);
        let value =
            self.count_readout(moves).map_or_else(|| self.chance_text(moves), |count| count.value);
        Readout { label: say!(frame.answer, moves, wrapped), value }
    }

    /// [`Self::answer`] as a number, once it is known.
    pub(crate) fn value(&self) -> Option<f64> {
        let moves = self.problem().k();
        match self.counts {
            Some(counts) => counts.after(moves).map(|count| count.remainder() as f64),
            None => self.chance_after(moves).map(Chance::to_f64),
        }
    }

    /// Converts a square's probability to a number of paths. `None` if the `quantity` setting is
    /// a chance, or if there are too many paths for an `f64` to be exact.
    pub(crate) fn paths_in(&self, water: Chance, moves: usize) -> Option<usize> {
        Some(
            as_paths(water, self.problem(), moves, 100_000_000)
                .filter(|_| self.counts.is_some())?
                .0,
        )
    }

    /// A square's label: its path count if paths are being counted, and otherwise its probability.
    pub(crate) fn square_label(&self, water: Chance, moves: usize, digits: usize) -> String {
        let paths = self.paths_in(water, moves).map(|paths| paths.to_string());
        paths.unwrap_or_else(|| format_chance(water, self.problem(), moves, digits))
    }

    /// A square's name in a sentence: its entry in the `labels` setting, or else its place.
    pub(crate) fn name_of(&self, square: Square) -> String {
        match self.settings.labels.as_ref().zip(self.problem().board().index(square)) {
            Some((labels, index)) => say!(phrase.quoted, text = labels[index]),
            None => self.problem().board().name_of(square),
        }
    }
}
