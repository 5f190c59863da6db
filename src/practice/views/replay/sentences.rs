//! A replay's words: how the run ended, what the colours mean, and what is on a square.

use super::picture::Pane;
use crate::mistakes::call::{is_accepted, problem_of};
use crate::model::board::Square;
use crate::practice::trace::{Ending, Recording, Slowness, TableKind};
use crate::solve::format::format_number;
use crate::solve::two_grids::TwoGrids;
use crate::text::message::say;
use crate::text::phrases::listed;
use crate::views::context::Context;
use crate::views::view::Swatch;

pub(super) fn ending(recording: &Recording) -> String {
    let truth = TwoGrids::answer(&problem_of(recording.input())).to_f64();
    let (answer, count) = (format_number(truth), recording.last_step());
    match (recording.ending(), recording.slowness()) {
        (&Ending::Returned(Some(value)), _) => {
            let (is_close, value) = (is_accepted(value, truth), format_number(value));
            match () {
                () if value == answer && is_close => say!(replay.right, value),
                () if is_close => say!(replay.close, value, answer),
                () => say!(replay.wrong, value, answer),
            }
        }
        (Ending::Returned(None), _) => say!(replay.no_number, answer),
        (Ending::Threw(error), _) => say!(replay.threw, error),
        (Ending::Cut, Some(Slowness::EndlessLoop(line))) => say!(replay.cut_in_loop, count, line),
        (Ending::Cut, _) => say!(replay.cut, count),
    }
}

pub(super) fn key(panes: &[Pane], has_wrong_square: bool) -> Vec<(Swatch, String)> {
    let has = |kind| panes.iter().any(|pane| matches!(pane, Pane::Table(it) if it.kind == kind));
    let are_paths = panes.iter().any(|pane| matches!(pane, Pane::Table(it) if it.unit != 1.0));
    let entries = [
        (has(TableKind::Water), Swatch::Water, say!(replay.key_water, are_paths)),
        (has(TableKind::Survival), Swatch::Survival, say!(replay.key_survival, are_paths)),
        (has_wrong_square, Swatch::Spill, say!(replay.key_wrong)),
    ];
    entries.into_iter().filter(|entry| entry.0).map(|(_, swatch, text)| (swatch, text)).collect()
}

/// What each table holds on a square. It is empty if there are no tables.
pub(super) fn square_sentence(context: &Context, panes: &[Pane], square: Square) -> String {
    let index = context.problem().board().index(square);
    let values = listed(panes.iter().filter_map(|pane| {
        let Pane::Table(table) = pane else { return None };
        let value = table.values[index?].map_or_else(|| "none".to_owned(), format_number);
        Some(say!(replay.table_has, name = table.name, value))
    }));
    if values.is_empty() { values } else { say!(replay.on_square, square, values) }
}
