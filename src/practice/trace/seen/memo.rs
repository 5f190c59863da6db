//! A memo that gives a call something other than that call's answer.

use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::trace::replay::history::{
    At, CallId, Cell, History, Holder, StatementId, WriteId,
};
use crate::practice::trace::replay::value::is_close;
use crate::practice::trace::sliced::pause_every;

/// A read or a write of a cell.
#[derive(Clone, Copy)]
pub(super) struct Access<'a> {
    pub(super) cell: &'a Cell,
    statement: StatementId,
    at: At,
    pub(super) write: Option<WriteId>,
}

impl History {
    /// What a call does to the cells of its memo, outside any loop. The memo is the table that it first looks in.
    pub(super) fn memo_accesses(&self, call: CallId) -> Vec<Access<'_>> {
        let scope = self.calls[call].scope;
        let (span, mut accesses) = (&self.scopes[scope].span, Vec::new());
        let starts = [span.start]
            .into_iter()
            .chain(self.scopes[scope].children.iter().map(|&child| self.scopes[child].span.end));
        let ends = self.scopes[scope]
            .children
            .iter()
            .map(|&child| self.scopes[child].span.start)
            .chain([span.end]);
        for gap in starts.zip(ends).map(|(start, end)| start..end.max(start)) {
            for statement in self.statements_in(&gap) {
                let reads = self.statements[statement].reads.iter();
                accesses.extend(reads.filter_map(|read| {
                    Some(Access { cell: read.cell.as_ref()?, statement, at: read.at, write: None })
                }));
            }
            for write in self.writes_in(&gap).filter(|&write| !self.is_initial(write)) {
                if let Holder::Cell(cell) = &self.writes[write].holder {
                    accesses.push(Access {
                        cell,
                        statement: self.writes[write].statement,
                        at: self.writes[write].at,
                        write: Some(write),
                    });
                }
            }
        }
        let is_row = |access: &Access| {
            self.cell_at(access.cell.container, &access.cell.key, access.at)
                .is_some_and(|held| self.writes[held].value.container().is_some())
        };
        accesses.retain(|access| !is_row(access));
        accesses.sort_by_key(|access| access.at);
        let table_of = |access: &Access| {
            self.homes(access.cell)
                .last()
                .map(|outermost| (outermost.container, self.homes(access.cell).count()))
        };
        // A constant table that a comprehension walks is no memo.
        let is_constant = |access: &&Access| {
            self.cell_at(access.cell.container, &access.cell.key, access.at).is_some_and(|held| {
                self.is_initial(held) && !matches!(self.writes[held].holder, Holder::Filler(_))
            })
        };
        let memo = accesses.iter().find(|access| !is_constant(access)).and_then(table_of);
        accesses.retain(|access| table_of(access) == memo);
        accesses
    }

    /// The line that made an access's key: a variable's, or else its own.
    pub(super) fn key_line(&self, Access { cell, statement, .. }: Access) -> u32 {
        let is_key = |&write: &WriteId| {
            matches!(self.writes[write].holder, Holder::Variable(_))
                && self.statement_of(write).scope == self.statements[statement].scope
                && self.writes[write].value.is_key(&cell.key)
        };
        let key =
            self.statements[statement].reads.iter().filter_map(|read| read.write).find(is_key);
        key.map_or(self.statements[statement].line, |key| self.line_of(key))
    }

    /// A call that means one entry, and names two. Of those, the key at fault is the one that is least like
    /// the call's arguments.
    pub(super) fn keys_differ(&self, call: CallId) -> Option<Fault> {
        let accesses = self.memo_accesses(call);
        let first = *accesses.first().filter(|_| accesses.len() <= 3)?;
        let other = *accesses.iter().find(|access| access.cell != first.cell)?;
        // Storing one answer under several keys may be meant.
        if other.write.is_some()
            && accesses.iter().any(|access| access.write.is_some() && access.cell == first.cell)
        {
            return None;
        }
        let numbers = |access: &Access| {
            let homes: Vec<_> = self.homes(access.cell).collect();
            homes
                .iter()
                .rev()
                .flat_map(|home| home.key.numbers.iter().map(|&number| number as f64))
                .collect::<Vec<_>>()
        };
        // Equal numbers would hide which argument went where, and another call will show it.
        let repeats = |numbers: Vec<f64>| {
            (1..numbers.len()).any(|index| numbers[..index].contains(&numbers[index]))
        };
        if repeats(numbers(&first)) && repeats(numbers(&other)) {
            return None;
        }
        let likeness = |access: &Access| {
            let numbers = numbers(access);
            let mut arguments: Vec<_> =
                self.arguments(call).iter().map(|argument| argument.1).collect();
            let in_order = numbers
                .windows(2)
                .filter(|pair| arguments.windows(2).any(|given| given == *pair))
                .count();
            let given = numbers.iter().filter_map(|number| {
                Some(arguments.remove(arguments.iter().position(|given| given == number)?))
            });
            (
                accesses.iter().filter(|each| each.cell == access.cell).count(),
                given.count(),
                in_order,
            )
        };
        let facts =
            [first, other].map(|access| self.cell_fact(access.cell, access.statement, access.at));
        let faulty = if likeness(&first) > likeness(&other) { other } else { first };
        Some(Fault {
            at: other.at,
            line: Some(self.statements[faulty.statement].line),
            claims: vec![Claim::KeysDiffer { call: self.call_fact(call), cells: facts }],
        })
    }
}

/// The first call that confuses two entries, or that returns one which is not its own answer. `expected` gives
/// a call's true value, if that is known.
pub(super) async fn wrong_entry(
    history: &History,
    expected: &dyn Fn(CallId) -> Option<f64>,
) -> Option<Fault> {
    let mut faults = Vec::new();
    for call in (0..history.calls.len()).filter(|&call| history.recursive_caller(call).is_some()) {
        pause_every(300, call).await;
        faults.extend(history.keys_differ(call).or_else(|| foreign_entry(history, call, expected)));
        if faults.first().is_some_and(|first: &Fault| {
            first.at < history.scopes[history.calls[call].scope].span.start
        }) {
            break;
        }
    }
    faults.into_iter().min_by_key(|fault| fault.at)
}

fn foreign_entry(
    history: &History,
    call: CallId,
    expected: &dyn Fn(CallId) -> Option<f64>,
) -> Option<Fault> {
    let (result, lookup) = (history.calls[call].result?, *history.memo_accesses(call).first()?);
    let entry = history.cell_at(lookup.cell.container, &lookup.cell.key, lookup.at)?;
    let (owner, value) =
        (history.scopes[history.statement_of(entry).scope].call, history.number(entry)?);
    let has_calls = history
        .calls
        .get(call + 1)
        .is_some_and(|_| history.recursive_caller(call + 1) == Some(call));
    if has_calls
        || owner == call
        || history.calls[owner].name != history.calls[call].name
        || history.number(result) != Some(value)
        || history.is_initial(entry)
    {
        return None;
    }
    let store = history.fact(entry);
    if history.label(owner) == history.label(call) {
        // A call that is still under way may yet store its answer over a placeholder.
        let returned = history.calls[owner]
            .result
            .filter(|&returned| history.writes[returned].at < lookup.at)
            .filter(|&returned| history.number(returned) != Some(value))?;
        let is_store_right = expected(owner).is_some_and(|expected| is_close(value, expected));
        return (!is_store_right).then(|| {
            Fault::on(store.event, vec![Claim::StoredOther { call: history.fact(returned), store }])
        });
    }
    // Mirror images may share an entry.
    let are_equal =
        expected(call).zip(expected(owner)).is_some_and(|(one, other)| is_close(one, other));
    let claims =
        vec![Claim::StoredBy { call: history.fact(result), owner: history.label(owner), store }];
    (!are_equal).then(|| Fault {
        at: history.writes[result].at,
        line: Some(history.key_line(lookup)),
        claims,
    })
}
