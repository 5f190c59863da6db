//! One thing where the code needs several: a row that is every row, or a variable that every call shares.

use std::collections::BTreeSet;

use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::{Cell, History, Holder, Size, WriteId};
use crate::practice::trace::replay::value::Value;
use crate::practice::trace::sliced::pause_every;

/// The first write that changes two rows at once. It marks the line that put one list in both.
pub(super) async fn shared_rows(history: &History) -> Option<Fault> {
    let mut checked = BTreeSet::new();
    for (write, written) in history.writes.iter().enumerate() {
        pause_every(2000, write).await;
        let Holder::Cell(cell) = &written.holder else { continue };
        let held = history.cell_at(cell.container, &cell.key, written.at - 1);
        let changes = written.value.number().is_some()
            && held.and_then(|held| history.number(held)) != written.value.number();
        if !changes || history.is_initial(write) {
            continue;
        }
        for (row, table) in history.homes(cell).zip(history.homes(cell).skip(1)) {
            let is_list = matches!(
                history.containers[&table.container].size(written.at),
                Some(Size::List(_))
            );
            if !is_list || !checked.insert(row.container) {
                continue;
            }
            let mut places = history.cells_at(table.container, written.at);
            places
                .retain(|&(_, held)| history.writes[held].value == Value::Container(row.container));
            if let [(one, _), (other, made), ..] = &places[..] {
                let name = |key| {
                    history.name_of_cell(&Cell { key, ..*table }, written.statement, written.at)
                };
                let rows = [name(one.clone())?, name(other.clone())?];
                let claims = vec![Claim::SharedRows { write: history.fact(write), rows }];
                return Some(Fault { at: written.at, line: Some(history.line_of(*made)), claims });
            }
        }
    }
    None
}

/// For code whose answer was seen to depend on an earlier call: the one variable that could carry it.
pub(crate) fn outliving_variable(history: &History) -> Option<Fault> {
    let start = history.scopes[history.entry().scope].span.start;
    let during = history.writes_in(&(start..usize::MAX));
    let mut changed = BTreeSet::new();
    for written in &history.writes[during.clone()] {
        if let Holder::Cell(cell) = &written.holder {
            changed.extend(history.homes(cell).map(|cell| cell.container));
        }
    }
    let reads = history.statements.iter().flat_map(|statement| &statement.reads);
    let read: BTreeSet<WriteId> =
        reads.filter_map(|read| read.write).filter(|&write| write < during.start).collect();
    let carried = history.calls[0].variables.iter().filter_map(|&last| {
        let first = history.version_at(last, start).filter(|first| read.contains(first))?;
        let is_changed = history.writes[first]
            .value
            .container()
            .map_or(last != first, |id| changed.contains(&id));
        is_changed.then_some(first)
    });
    let [variable] = carried.collect::<Vec<_>>()[..] else { return None };
    Some(Fault::on(
        history.event_of(variable),
        vec![Claim::Outlives { variable: history.fact(variable) }],
    ))
}
