//! What in a run on a small input would make it too slow on a large one.

use std::collections::BTreeSet;

use super::history::{Ending, History};
use super::recursion::Recursion;
use crate::mistakes::call::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slowness {
    /// A recursion works the same states out again, and keeps no table.
    NoMemo,
    /// It works them out again although it writes a table, on this line.
    MemoNeverHits(u32),
    /// A queue or a list grows to hold every path.
    QueueOfPaths,
    /// The loop on this line goes round far more often than there are paths to follow.
    EndlessLoop(u32),
}

pub(super) fn slowness(
    history: &History,
    recursion: Option<&Recursion>,
    input: Input,
) -> Option<Slowness> {
    let paths = 8_f64.powi(input.k as i32 + 1).max(2000.0);
    let mut unfinished = history.loops.iter().filter(|own| !own.is_finished);
    if let Some(endless) = unfinished.find(|own| own.passes.len() as f64 > paths)
        && history.ending == Some(Ending::Cut)
    {
        return Some(Slowness::EndlessLoop(endless.line));
    }
    let Some(Recursion { nodes, .. }) = recursion else {
        // More than a grid of every layer would hold, if each layer has only one colour.
        let states = (input.k + 1) * input.n.pow(2).div_ceil(2);
        return (history.longest_queue > states.max(input.n.pow(2)))
            .then_some(Slowness::QueueOfPaths);
    };
    let (mut seen, mut repeats, mut hits) = (BTreeSet::new(), 0, 0);
    for node in nodes.iter().filter(|node| node.moves > 0) {
        let state = (node.moves, node.square.row, node.square.column);
        // A memo that cannot tell a stored 0 from none is slow on no real input.
        let is_repeat = seen.contains(&state) && history.calls[node.call].value != Some(0.0);
        match node.children.is_empty() {
            true => hits += usize::from(is_repeat),
            false => repeats += usize::from(is_repeat),
        }
        seen.extend((!node.children.is_empty()).then_some(state));
    }
    let recursion = recursion?;
    let store = history.writes.iter().rfind(|write| {
        let node = write.call.and_then(|call| recursion.node_of(call));
        node.is_some_and(|node| {
            history.calls[node.call].value == Some(write.value) && !node.children.is_empty()
        })
    });
    (repeats > 0 && hits == 0)
        .then(|| store.map_or(Slowness::NoMemo, |write| Slowness::MemoNeverHits(write.at.line)))
}
