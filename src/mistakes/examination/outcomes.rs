//! The record of a function's outcome on each input.

use std::collections::BTreeMap;

use super::probe::{Outcome, ProbeResult};
use crate::mistakes::call::{AnsweredCall, Input, sort_key};

struct Entry {
    input: Input,
    outcome: Outcome,
    call: Option<AnsweredCall>,
    log: String,
    milliseconds: f64,
}

#[derive(Default)]
pub(super) struct Outcomes {
    /// Keyed by [`sort_key`], so that iteration goes from the smallest input up.
    entries: BTreeMap<[usize; 4], Entry>,
    /// The inputs, in the order that they were first tried.
    asked: Vec<Input>,
}

impl Outcomes {
    /// Records a call. A repeated input keeps its first outcome and its fastest time.
    pub(super) fn add(&mut self, input: Input, result: ProbeResult) {
        match self.entries.get_mut(&sort_key(input)) {
            Some(entry) => entry.milliseconds = entry.milliseconds.min(result.milliseconds),
            None => self.replace(input, result),
        }
    }

    pub(super) fn replace(
        &mut self,
        input: Input,
        ProbeResult { outcome, log, milliseconds }: ProbeResult,
    ) {
        let call = outcome.call(input);
        // The log is only shown for wrong answers, so drop the others.
        let log = if call.is_some_and(|call| call.is_wrong()) { log } else { String::new() };
        let entry = Entry { input, outcome, call, log, milliseconds };
        if self.entries.insert(sort_key(input), entry).is_none() {
            self.asked.push(input);
        }
    }

    pub(super) fn asked(&self) -> &[Input] {
        &self.asked
    }

    pub(super) fn outcome(&self, input: Input) -> Option<Outcome> {
        self.entries.get(&sort_key(input)).map(|entry| entry.outcome)
    }

    pub(super) fn call(&self, input: Input) -> Option<AnsweredCall> {
        self.entries.get(&sort_key(input))?.call
    }

    pub(super) fn log(&self, input: Input) -> &str {
        self.entries.get(&sort_key(input)).map_or("", |entry| &entry.log)
    }

    pub(super) fn milliseconds(&self, input: Input) -> f64 {
        self.entries.get(&sort_key(input)).map_or(0.0, |entry| entry.milliseconds)
    }

    /// The calls that returned a number, smallest input first.
    pub(super) fn calls(&self) -> impl Iterator<Item = AnsweredCall> {
        self.entries.values().filter_map(|entry| entry.call)
    }

    pub(super) fn smallest_wrong(&self) -> Option<AnsweredCall> {
        self.calls().find(AnsweredCall::is_wrong)
    }

    /// The inputs that failed or timed out, smallest first.
    pub(super) fn failures(&self) -> impl Iterator<Item = (Input, Outcome)> {
        let stopped = self.entries.values().filter(|entry| entry.call.is_none());
        stopped.map(|entry| (entry.input, entry.outcome))
    }
}
