//! Seeks within a trace. A trace cannot run backward, so a seek back reruns it from the start. That
//! happens in batches, and the old position stays on screen until it is done.

use super::program::Program;
use super::trace::Execution;
use crate::model::limits::{MAX_TRACE_STEP, SCRUBBED_EVENTS};
use crate::model::problem::Problem;

/// The events in one batch, which takes well under a millisecond.
const BATCH: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Index(usize),
    /// The next event at this depth or shallower. This implements "step over".
    Depth(usize),
}

/// How a seek ended.
#[derive(Debug, PartialEq)]
pub(super) enum SeekOutcome {
    Reached,
    /// The step limit was reached first, so the position is unchanged.
    TooFar,
}

pub(super) struct Tracer {
    problem: Problem,
    pub(super) program: Program,
    pub(super) shown: Execution,
    seeker: Option<(Execution, Goal)>,
    /// A second trace that runs ahead once, to find the length of the slider.
    scout: Option<Execution>,
    /// The index of the final event, once some run has reached it.
    pub(super) end: Option<usize>,
}

impl Tracer {
    pub(super) fn new(problem: &Problem, program: Program) -> Self {
        let shown = Execution::new(problem, program);
        Self {
            problem: problem.clone(),
            program,
            scout: Some(shown.clone()),
            shown,
            seeker: None,
            end: None,
        }
    }

    /// The last event that stepping can reach.
    pub(super) fn last(&self) -> usize {
        self.end.unwrap_or(MAX_TRACE_STEP)
    }

    /// The last event that the scrubber can reach.
    pub(super) fn last_scrubbed(&self) -> usize {
        self.last().min(SCRUBBED_EVENTS - 1)
    }

    pub(super) fn seek(&mut self, index: usize) {
        let nearby =
            self.seeker.take().map(|(trace, _)| trace).filter(|trace| trace.index <= index);
        if (self.shown.index..self.shown.index + BATCH).contains(&index) {
            while self.shown.index < index && !self.shown.is_finished() {
                self.shown.advance(&self.problem);
            }
            self.end = self.end.or(self.shown.is_finished().then_some(self.shown.index));
            // A seek past the end goes on as work, whose outcome tells the player where it stopped.
            if self.shown.index == index {
                return;
            }
        }
        let from = nearby.unwrap_or_else(|| {
            if self.shown.index < index {
                self.shown.clone()
            } else {
                Execution::new(&self.problem, self.program)
            }
        });
        self.seeker = Some((from, Goal::Index(index)));
    }

    pub(super) fn step_over(&mut self) {
        if self.seeker.is_none() {
            self.seeker = Some((self.shown.clone(), Goal::Depth(self.shown.depth())));
        }
    }

    /// The progress of a seek. `None` within the slider's range, where seeks are quick.
    pub(super) fn progress(&self) -> Option<f64> {
        let (trace, goal) = self.seeker.as_ref()?;
        let end = if let Goal::Index(index) = *goal { index } else { MAX_TRACE_STEP };
        (trace.index > SCRUBBED_EVENTS).then(|| trace.index as f64 / end as f64)
    }

    pub(super) fn has_work(&self) -> bool {
        self.seeker.is_some() || self.scout.is_some()
    }

    /// Runs one batch. Returns the outcome if that finished a seek.
    pub(super) fn work(&mut self) -> Option<SeekOutcome> {
        let Some((mut trace, goal)) = self.seeker.take() else {
            let mut scout = self.scout.take()?;
            if !self.run(&mut scout, Goal::Index(SCRUBBED_EVENTS)) {
                self.scout = Some(scout);
            }
            return None;
        };
        if self.run(&mut trace, goal) {
            self.shown = trace;
            Some(SeekOutcome::Reached)
        } else if trace.index >= MAX_TRACE_STEP {
            Some(SeekOutcome::TooFar)
        } else {
            self.seeker = Some((trace, goal));
            None
        }
    }

    /// Runs one batch, and returns whether the goal or the end was reached.
    fn run(&mut self, trace: &mut Execution, goal: Goal) -> bool {
        for _ in 0..BATCH {
            if trace.is_finished()
                || goal == Goal::Index(trace.index)
                || trace.index == MAX_TRACE_STEP
            {
                break;
            }
            trace.advance(&self.problem);
            if trace.is_finished() {
                self.end = Some(trace.index);
            } else if matches!(goal, Goal::Depth(depth) if trace.depth() <= depth) {
                return true;
            }
        }
        trace.is_finished() || goal == Goal::Index(trace.index)
    }
}
