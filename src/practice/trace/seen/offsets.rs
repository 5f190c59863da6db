//! A constant table that is nearly the list of offsets from a state to its terms.

use std::collections::{BTreeMap, BTreeSet};

use crate::practice::recurrence::Place;
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::{At, History, MAX_AXES, WriteId};
use crate::practice::trace::replay::value::Id;

/// A table that lacks more than one offset in this many is some other table.
const ONE_IN: usize = 4;

/// A whole number in a table, and the write that put it there.
type Entry = (i64, WriteId);

/// A table's numbers in order, if it has only a few and they are whole.
fn entries(history: &History, id: Id, depth: usize, most: usize) -> Option<Vec<Entry>> {
    let mut found = Vec::new();
    for (_, write) in history.cells_at(id, At::MAX) {
        let value = &history.writes[write].value;
        match value.container() {
            Some(inner) => found.extend(entries(history, inner, depth.checked_sub(1)?, most)?),
            None => found.extend(
                value
                    .numbers()
                    .into_iter()
                    .map(|number| (number.fract() == 0.0).then_some((number as i64, write)))
                    .collect::<Option<Vec<_>>>()?,
            ),
        }
        (found.len() <= most).then_some(())?;
    }
    Some(found)
}

/// The ways in which tables list pairs: side by side, overlapping, or in two lists. `count` are wanted.
fn pairings(tables: &[Vec<Entry>], count: usize) -> Vec<Vec<[Entry; 2]>> {
    let mut all = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        all.push(table.as_chunks().0.to_vec());
        all.extend(
            (table.len() == count + 1)
                .then(|| table.windows(2).map(|pair| [pair[0], pair[1]]).collect()),
        );
        all.extend(
            tables[index + 1..]
                .iter()
                .map(|other| table.iter().zip(other).map(|(&one, &other)| [one, other]).collect()),
        );
    }
    all.retain(|pairs: &Vec<_>| pairs.len().abs_diff(count) <= count / ONE_IN);
    all
}

/// The line of one number in a table that is written out over several lines, starting on `first`.
fn line_in_literal(source: &str, first: u32, table: &[Entry], index: usize) -> Option<u32> {
    let lines =
        (1..).zip(source.lines()).skip(first.checked_sub(1)? as usize).take(table.len() + 2);
    let numbers = |(line, text): (u32, &str)| {
        let code = text.split("//").next().unwrap_or(text).split('#').next().unwrap_or(text);
        let words = code.split(|next: char| !next.is_alphanumeric() && next != '-');
        words.filter_map(|word| Some((word.parse::<i64>().ok()?, line))).collect::<Vec<_>>()
    };
    let written: Vec<_> = lines.flat_map(numbers).collect();
    let mut runs = written.windows(table.len());
    Some(
        runs.find(|run| run.iter().zip(table).all(|(written, entry)| written.0 == entry.0))?[index]
            .1,
    )
}

/// `wanted` are the offsets from a state to its terms.
pub(crate) fn wrong_offsets(history: &History, source: &str, wanted: &[Place]) -> Option<Fault> {
    // One that is made anew for each call counts once.
    let mut tables = BTreeMap::new();
    let cells = history
        .statements
        .iter()
        .flat_map(|statement| &statement.reads)
        .filter_map(|read| read.cell.as_ref());
    for id in cells
        .take(5000)
        .filter_map(|cell| Some(history.homes(cell).last()?.container))
        .collect::<BTreeSet<_>>()
    {
        let table = entries(history, id, MAX_AXES, 2 * wanted.len() + 4).filter(|table| {
            // A slip may have taken the only minus from one of two lists.
            let is_list = table.len() == wanted.len()
                && table.iter().all(|entry| history.is_initial(entry.1));
            table.iter().any(|entry| entry.0 < 0 || (is_list && entry.0 > 0))
        });
        tables.extend(
            table.map(|table| (table.iter().map(|entry| entry.0).collect::<Vec<_>>(), table)),
        );
    }
    let lacking = |pairs: &[[Entry; 2]]| {
        wanted
            .iter()
            .filter(|offset| pairs.iter().all(|pair| pair.map(|entry| entry.0) != **offset))
            .copied()
            .collect::<Vec<_>>()
    };
    let mut tables: Vec<_> = tables.into_values().collect();
    tables.sort_by_key(|table| table[0].1);
    let pairs = pairings(&tables, wanted.len())
        .into_iter()
        .min_by_key(|pairs| (lacking(pairs).len(), pairs.len().abs_diff(wanted.len())))?;
    let lacks = lacking(&pairs);
    if lacks.len() > wanted.len() / ONE_IN {
        return None;
    }
    // Of two lists, the one at fault is the one whose numbers are not those of its axis in any order.
    let is_unsound = |&axis: &usize| {
        let sorted = |mut numbers: Vec<i64>| {
            numbers.sort_unstable();
            numbers
        };
        sorted(pairs.iter().map(|pair| pair[axis].0).collect())
            != sorted(wanted.iter().map(|offset| offset[axis]).collect())
    };
    let is_odd_one = |&(index, pair): &(usize, &[Entry; 2])| {
        let numbers = pair.map(|entry| entry.0);
        !wanted.contains(&numbers)
            || pairs[..index].iter().any(|earlier| earlier.map(|entry| entry.0) == numbers)
    };
    let odd_one = pairs.iter().enumerate().find(is_odd_one).map(|(_, pair)| *pair);
    let pair = odd_one.unwrap_or(pairs[0]);
    let unsound: Vec<_> = (0..2).filter(is_unsound).collect();
    let (axis, is_one_line) = (
        unsound.first().copied().unwrap_or(0),
        history.line_of(pair[0].1) == history.line_of(pair[1].1),
    );
    let event = history.event_of(pair[axis].1);
    let claims = vec![Claim::LacksOffset {
        event,
        offset: *lacks.first()?,
        pairs: pairs.iter().map(|pair| pair.map(|entry| entry.0)).collect(),
    }];
    let table = tables.iter().find(|table| table.iter().any(|entry| entry.1 == pair[axis].1))?;
    let index = table.iter().position(|entry| entry.1 == pair[axis].1)?;
    let line = line_in_literal(source, event.line, table, index)
        .filter(|_| odd_one.is_some())
        .unwrap_or(event.line);
    Some(Fault { at: event.at, line: (is_one_line || unsound.len() == 1).then_some(line), claims })
}
