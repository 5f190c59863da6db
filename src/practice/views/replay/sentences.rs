//! A replay's words: how the run ended, what the colours mean, and what is on a square.

use super::picture::{Pane, square_of, tables};
use crate::model::board::Square;
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::recording::Recording;
use crate::practice::trace::snapshot::Snapshot;
use crate::practice::trace::{Ending, number_text};
use crate::solve::format::format_number;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::views::view::Swatch;

/// The cells of a table with more rows or columns than this may be too small for their numbers.
const LABELLED_SIDE: usize = 8;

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
        Ending::Cut => match recording.fault.as_ref().and_then(endless_line) {
            Some(line) => say!(replay.cut_in_loop, count = recording.last_step(), line),
            None => say!(replay.cut, count = recording.last_step()),
        },
    }
}

/// The line of the loop, if the fault is that it does not end.
fn endless_line(fault: &Fault) -> Option<u32> {
    fault.line.filter(|_| matches!(fault.claims[..], [Claim::FixedCondition { .. }]))
}

/// How to read the frames, or else the path or the lists.
pub(super) fn legend(shown: &Snapshot, has_path: bool, panes: &[Pane]) -> String {
    let longest_side =
        tables(panes).filter_map(|table| table.grid).map(|grid| grid.rows.max(grid.columns)).max();
    match longest_side {
        Some(..=LABELLED_SIDE) => say!(replay.legend),
        Some(_) => sentences(&[&say!(replay.legend), &say!(replay.point)]),
        None if has_path => say!(replay.path_legend),
        None if shown.tables.is_empty() => say!(replay.no_table),
        None => say!(replay.list_legend),
    }
}

pub(super) fn key(panes: &[Pane]) -> Vec<(Swatch, String)> {
    let has_ring = tables(panes).flat_map(|table| &table.entries).any(|entry| entry.is_wrong);
    Vec::from_iter(has_ring.then(|| (Swatch::Spill, say!(replay.key_wrong))))
}

/// What each table that reaches a square holds there, under its own keys. It is empty if none does.
pub(super) fn square_sentence(panes: &[Pane], square: Square) -> String {
    let of_table = |pane: &Pane| {
        let Pane::Table(table, problem) = pane else { return None };
        problem.board().index(square)?;
        Some(match table.entries.iter().find(|entry| square_of(entry) == square) {
            Some(entry) => {
                say!(replay.cell_is, name = table.name_of(entry), value = number_text(entry.value))
            }
            None => say!(replay.no_cell, name = table.name, square),
        })
    };
    let all: Vec<_> = panes.iter().filter_map(of_table).collect();
    sentences(&all.iter().map(String::as_str).collect::<Vec<_>>())
}
