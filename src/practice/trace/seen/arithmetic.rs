//! Values that stop being the numbers that they were meant to be.

use crate::practice::trace::claim::{Claim, Fact, Fault};
use crate::practice::trace::replay::history::{Cell, History, Holder, Loss, Size, WriteId};
use crate::practice::trace::replay::value::Value;

/// What a table of states needs.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// Under the meaning that needs fewest.
    pub(crate) columns: usize,
    pub(crate) layers: usize,
}

/// Where a NaN, an infinity or an `undefined` that reached the answer arose. If that is past the end of a list with no room
/// for a row of states, the line is where the list was made.
pub(super) fn not_finite(history: &History, room: Room) -> Option<Fault> {
    let is_not_finite =
        |write: WriteId| history.number(write).is_some_and(|number| !number.is_finite());
    let is_undefined =
        |write: WriteId| history.writes[write].value == Value::Other("~undefined".into());
    let cause = |&write: &WriteId| {
        history.sources(write).filter(|&source| is_not_finite(source) || is_undefined(source)).min()
    };
    let answer = history
        .entry()
        .result
        .filter(|&answer| history.number(answer).is_none_or(|number| !number.is_finite()))?;
    let chain: Vec<_> = std::iter::successors(Some(answer), cause).collect();
    if let [.., user, hole] = chain[..]
        && is_undefined(hole)
        && history.is_initial(hole)
    {
        let read = history.reads_of(user).iter().find(|read| read.write == Some(hole))?;
        let (cell, made) = (
            history.cell_fact(read.cell.as_ref()?, history.writes[user].statement, read.at),
            history.event_of(hole),
        );
        return Some(Fault {
            at: read.at,
            ..Fault::on(made, vec![Claim::NeverSet { cell, made }])
        });
    }
    let origin = chain.last().copied().filter(|&write| write != answer || is_not_finite(write))?;
    let claims = vec![Claim::NotANumber { write: history.fact(origin) }];
    let mut fault = Fault::on(history.event_of(origin), claims);
    for read in history.reads_of(origin) {
        if let Some(cell) = &read.cell
            && let Some(list) = history.containers.get(&cell.container)
            && let Some(Size::List(length)) = list.size(read.at)
            && let Some(index) = cell.key.index().filter(|&index| index >= length)
        {
            let made = history.start_of(list.statement);
            if index < room.columns && is_sized_row(history, cell, room) {
                fault.line = Some(made.line);
            }
            let cell = history.cell_fact(cell, history.writes[origin].statement, read.at);
            fault.claims.push(Claim::PastTheEnd {
                cell,
                length,
                made: (!list.is_given).then_some(made),
            });
            break;
        }
    }
    Some(fault)
}

/// Whether a cell's list holds a row of states, and was given its size where it was made, and not by a copy.
fn is_sized_row(history: &History, cell: &Cell, room: Room) -> bool {
    let homes: Vec<_> =
        history.homes(cell).map(|home| &history.containers[&home.container]).collect();
    // The last of three axes is the moves, unless the first is.
    let is_row = homes.len() <= 2 || homes[2].sizes[0].1 == Size::List(room.layers);
    let mut sources =
        history.statements[homes[0].statement].reads.iter().filter_map(|read| read.write);
    is_row && !homes[0].is_given && sources.all(|it| history.writes[it].value.container().is_none())
}

/// A number that is held as text, and that `+` therefore joins to another.
pub(super) fn joined_text(history: &History) -> Option<Fault> {
    (0..history.writes.len()).find_map(|write| {
        let joined = history.writes[write].value.string()?;
        let is_start = |source: &WriteId| {
            let text =
                history.writes[*source].value.string().filter(|text| text.parse::<i64>().is_ok());
            let added = text.and_then(|text| joined.strip_prefix(text)?.parse::<f64>().ok());
            added.is_some_and(|added| {
                history.sources(write).any(|other| history.number(other) == Some(added))
            })
        };
        let (source, event) = (history.sources(write).find(is_start)?, history.event_of(write));
        let text = Fact {
            event: history.start_of(history.writes[write].statement),
            ..history.fact(source)
        };
        matches!(history.writes[source].holder, Holder::Variable(_))
            .then(|| Fault::on(event, vec![Claim::JoinedText { write: history.fact(write), text }]))
    })
}

/// An integer that overflows, or a division that always gives 0. One that sometimes gives more may well be
/// meant, as when a row is taken from an index.
pub(super) fn loss(history: &History, all: &[&History], matters: &[bool]) -> Option<Fault> {
    let line_of = |history: &History, loss: &Loss| history.statements[loss.statement].line;
    let mut meant: Vec<u32> = Vec::new();
    for run in all {
        let lines = run
            .losses
            .iter()
            .filter(|loss| loss.bits.is_none() && loss.result != 0.0)
            .map(|loss| line_of(run, loss));
        meant.extend(lines.collect::<std::collections::BTreeSet<_>>());
    }
    let is_harmful = |loss: &&Loss| {
        matters[loss.statement] && (loss.bits.is_some() || !meant.contains(&line_of(history, loss)))
    };
    let (event, claim) = history.lost(history.losses.iter().find(is_harmful)?);
    Some(Fault::on(event, vec![claim]))
}
