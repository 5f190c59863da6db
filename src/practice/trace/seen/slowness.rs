//! What in a run on a small input would make it too slow on a large one.

use std::collections::{BTreeMap, BTreeSet};

use super::loops::fixed_condition;
use crate::practice::trace::claim::Fault;
use crate::practice::trace::replay::history::{
    At, CallId, Ending, History, ScopeKind, Size, StatementId,
};

/// More passes of one loop than a sample input has paths.
const ENDLESS_PASSES: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Slowness {
    /// This call is worked out more than once, and no table is kept.
    NoMemo(String),
    /// The same, although the line `store` fills a table. `key` is the line to blame.
    MemoNeverHits {
        call: String,
        store: u32,
        key: Option<u32>,
    },
    /// A queue or a list grows to this many entries, which is more than there are states.
    QueueOfPaths(usize),
    EndlessLoop(Fault),
}

/// A loop that the trace of a sample input ends in, and that would not end.
pub(crate) fn endless_loop(history: &History, source: &str) -> Option<Fault> {
    let is_endless = |&scope: &usize| {
        let scope = &history.scopes[scope];
        scope.kind == ScopeKind::Loop
            && scope.span.end == At::MAX
            && scope.children.len() > ENDLESS_PASSES
    };
    let long = || (0..history.scopes.len()).find(is_endless).map(|scope| history.looped(scope));
    fixed_condition(history, source)
        .or_else(|| long().map(|(event, claim)| Fault::on(event, vec![claim])))
        .filter(|_| history.ending == Some(Ending::Cut))
}

/// `states` is how many a solution with a table would hold.
pub(crate) fn slowness(history: &History, source: &str, states: usize) -> Option<Slowness> {
    let queue = || {
        let growths = history.containers.values().flat_map(|container| &container.sizes[1..]);
        let lengths = growths.map(|(_, size)| {
            if let Size::List(length) | Size::Bag(length) = *size { length } else { 0 }
        });
        lengths.max().filter(|&length| length > states).map(Slowness::QueueOfPaths)
    };
    endless_loop(history, source)
        .map(Slowness::EndlessLoop)
        .or_else(|| repeated_work(history))
        .or_else(queue)
}

fn repeated_work(history: &History) -> Option<Slowness> {
    let working: BTreeSet<CallId> =
        (0..history.calls.len()).filter_map(|call| history.recursive_caller(call)).collect();
    let (mut first_of, mut repeated) = (BTreeMap::new(), None);
    // A memo that cannot tell a stored 0 from none is slow on no real input.
    let is_zero = |call: CallId| {
        history.calls[call].result.is_some_and(|result| history.number(result) == Some(0.0))
    };
    for call in (0..history.calls.len()).filter(|&call| !is_zero(call)) {
        match (first_of.get(&history.label(call)), working.contains(&call)) {
            (Some(_), false) => return None,
            (Some(&first), true) => repeated = repeated.or(Some(first)),
            (None, true) => drop(first_of.insert(history.label(call), call)),
            (None, false) => {}
        }
    }
    let call = repeated?;
    let (accesses, label) = (history.memo_accesses(call), history.label(call));
    let Some(store) = accesses.iter().find_map(|access| access.write) else {
        return Some(Slowness::NoMemo(label));
    };
    let lookup = accesses.first().filter(|access| access.write.is_none());
    // A memo that each call makes or copies anew remembers nothing.
    let table = lookup
        .and_then(|lookup| history.homes(lookup.cell).last())
        .map(|outermost| &history.containers[&outermost.container]);
    let is_new = |made: &StatementId| {
        *made >= history.calls[call].statement && history.recursive_caller(call).is_some()
    };
    let made_anew =
        table.map(|table| table.statement).filter(is_new).map(|made| history.statements[made].line);
    let confused = || (0..history.calls.len()).find_map(|call| history.keys_differ(call)?.line);
    let key = made_anew.or_else(confused).or(lookup.map(|&lookup| history.key_line(lookup)));
    Some(Slowness::MemoNeverHits { call: label, store: history.line_of(store), key })
}
