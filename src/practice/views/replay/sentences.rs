//! A replay's words: how the run ended, what the colours mean, and what is on a square.

use super::picture::{Pane, square_of};
use crate::model::board::Square;
use crate::practice::exercise::Shade;
use crate::practice::trace::Ending;
use crate::practice::trace::recording::Recording;
use crate::solve::format::format_number;
use crate::text::message::say;
use crate::text::phrases::listed;
use crate::views::view::Swatch;

pub(super) fn ending(recording: &Recording) -> String {
    let truth = recording.exercise.answer(recording.input());
    let answer = format_number(truth);
    match recording.ending() {
        &Ending::Returned(Some(value)) => {
            let (is_close, value) =
                (recording.exercise.accepts(value, truth), format_number(value));
            match () {
                () if value == answer && is_close => say!(replay.right, value),
                () if is_close => say!(replay.close, value, answer),
                () => say!(replay.wrong, value, answer),
            }
        }
        Ending::Returned(None) => say!(replay.no_number, answer),
        Ending::Threw(error) => say!(replay.threw, error),
        Ending::Cut => say!(replay.cut, count = recording.last_step()),
    }
}

pub(super) fn key(recording: &Recording, panes: &[Pane]) -> Vec<(Swatch, String)> {
    let entries = || {
        panes.iter().flat_map(|pane| {
            if let Pane::Table(table, _) = pane { &table.entries[..] } else { &[] }
        })
    };
    let swatch = entries()
        .find_map(|entry| entry.shade)
        .map(|shade| if let Shade::Water(_) = shade { Swatch::Water } else { Swatch::Survival });
    let meaning = swatch.zip(recording.recurrence()).map(|(swatch, recurrence)| {
        (swatch, say!(replay.key_read, meaning = recurrence.meaning()))
    });
    meaning
        .into_iter()
        .chain(
            entries().any(|entry| entry.is_wrong).then(|| (Swatch::Spill, say!(replay.key_wrong))),
        )
        .collect()
}

/// What each table holds on a square. It is empty if there are no tables.
pub(super) fn square_sentence(panes: &[Pane], square: Square) -> String {
    let values = listed(panes.iter().filter_map(|pane| {
        let Pane::Table(table, _) = pane else { return None };
        let entry = table.entries.iter().find(|entry| square_of(entry) == square);
        let value = entry.map_or_else(|| "none".to_owned(), |entry| format_number(entry.value));
        Some(say!(replay.table_has, name = table.name, value))
    }));
    if values.is_empty() { values } else { say!(replay.on_square, square, values) }
}
