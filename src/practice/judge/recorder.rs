//! Collects the traces of one solution on several inputs, for the analysis.

use std::collections::VecDeque;

use crate::practice::exercise::Exercise;
use crate::practice::signature::Arguments;
use crate::practice::trace::recording::{Purpose, Recording};

pub(super) struct Recorder {
    /// The first is being recorded.
    waiting: VecDeque<Arguments>,
    traces: Vec<(Arguments, String)>,
}

impl Recorder {
    /// An input that is given twice is recorded once.
    pub(super) fn new(inputs: impl Iterator<Item = Arguments>) -> Self {
        let mut waiting = VecDeque::new();
        for input in inputs {
            if !waiting.contains(&input) {
                waiting.push_back(input);
            }
        }
        Self { waiting, traces: Vec::new() }
    }

    pub(super) fn input(&self) -> Option<&Arguments> {
        self.waiting.front()
    }

    pub(super) fn has_traces(&self) -> bool {
        !self.traces.is_empty()
    }

    /// Takes the trace for [`Self::input`]. Code that cannot be recorded on one input will not be on another,
    /// and each try may be slow, so with no trace it stops.
    pub(super) fn receive(&mut self, trace: Option<String>) {
        match self.waiting.pop_front().zip(trace) {
            Some(recorded) => self.traces.push(recorded),
            None => self.stop(),
        }
    }

    pub(super) fn stop(&mut self) {
        self.waiting.clear();
    }

    pub(super) fn analyse(
        &mut self,
        exercise: &'static dyn Exercise,
        source: &str,
        purpose: Purpose,
    ) -> impl Future<Output = Option<Recording>> + use<> {
        Recording::new(exercise, source.to_owned(), std::mem::take(&mut self.traces), purpose)
    }
}
