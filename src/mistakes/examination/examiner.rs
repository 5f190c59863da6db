//! A state machine that chooses which inputs to try on a learner's function.
//!
//! It does no I/O. The caller takes a [`Probe`], runs the function and records the [`ProbeResult`],
//! so the function can be in a worker or in this process. A "fresh copy" is the learner's code
//! loaded again, with no state left from earlier calls.

use std::collections::VecDeque;

use super::analysis::{analyse, inconsistent};
use super::facts::{NO_SYMPTOMS, Symptoms, facts};
use super::inconsistency::Inconsistency;
use super::inputs::{self, LARGE};
use super::outcomes::Outcomes;
use super::probe::{Outcome, Probe, ProbeResult};
use super::report::{Report, Verdict};
use super::symptoms::symptoms;
use super::time_limit::exponential_time_finding;
use super::timing;
use crate::mistakes::call::{Input, problem_of, work};
use crate::mistakes::mistake::Mistake;

/// Once a function is known to be wrong, each stage is cut short after this long.
const STAGE_BUDGET_MILLISECONDS: f64 = 1500.0;
/// Stop after this many failed calls. Each can be slow, as a crash may restart the runtime.
const MAX_FAILURES: usize = 10;
/// Even brute force is quick up to this k, so it is safe to try before the timing stages.
const SAFE_MOVES: usize = 6;
/// A function that is already wrong is not given inputs with more squares × moves than this.
const HEAVY_WORK: usize = 10_000;
/// How many earlier calls are tried as the cause of a changed answer.
const MAX_CULPRITS: usize = 60;
/// Roughly how many calls a right solution gets. It scales the progress bar.
const USUAL_CALLS: f64 = 580.0;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Tries the inputs on which even brute force is quick.
    Small,
    /// Tries more moves on 3×3, where paths are few, in case brute force is stopped before them.
    Deep,
    /// Times the input at this index in the series of growing k (see [`timing`]).
    Time(usize),
    /// If that input was slow, times it and the two before it again, to rule out noise.
    Retime(usize),
    /// Tries inputs up to LeetCode's limits.
    Large,
    /// Looks for a smaller input that is still wrong.
    Shrink,
    /// Tries every start of the smallest wrong input's board, so that it can be drawn.
    Boards,
    /// Repeats each input that the report would cite, on a fresh copy.
    Confirm,
    /// Repeats an input whose outcome changed, to tell randomness from state kept between calls.
    Repeat(Change),
    /// Looks for a single earlier call that causes the change.
    FindCause(Change),
    Done,
}

/// An input that gave a different outcome, `alone`, when it was repeated on a fresh copy.
#[derive(Clone, Copy, PartialEq)]
struct Change {
    input: Input,
    alone: Outcome,
}

pub(crate) struct Examiner {
    stage: Stage,
    queue: VecDeque<Probe>,
    /// The time spent in the current stage.
    milliseconds: f64,
    calls: usize,
    last_input: Option<Input>,
    outcomes: Outcomes,
    confirmed: Vec<Input>,
    has_timed: bool,
    has_timed_out: bool,
    /// The input at which the running time was found to grow exponentially.
    too_slow: Option<Input>,
    inconsistency: Option<Inconsistency>,
    /// Once the function is found to keep state, the earlier outcomes move here, and `outcomes` is
    /// gathered again with a fresh copy for each call.
    shared: Option<Outcomes>,
    symptoms: Symptoms,
}

fn alone(input: Input) -> Probe {
    Probe { input, is_fresh: true }
}

fn following(input: Input) -> Probe {
    Probe { input, is_fresh: false }
}

impl Examiner {
    pub(crate) fn new() -> Self {
        let mut examiner = Self {
            stage: Stage::Small,
            queue: VecDeque::new(),
            milliseconds: 0.0,
            calls: 0,
            last_input: None,
            outcomes: Outcomes::default(),
            confirmed: Vec::new(),
            has_timed: false,
            has_timed_out: false,
            too_slow: None,
            inconsistency: None,
            shared: None,
            symptoms: NO_SYMPTOMS,
        };
        examiner.begin(Stage::Small);
        examiner.queue[0].is_fresh = true;
        examiner
    }

    /// One whose report also has the weaker findings.
    pub(crate) fn with_symptoms() -> Self {
        Self { symptoms, ..Self::new() }
    }

    /// What the function did on an input, if that was tried.
    pub(crate) fn outcome(&self, input: Input) -> Option<Outcome> {
        self.outcomes.outcome(input)
    }

    /// The next call to make, or `None` when the examination is over.
    pub(crate) fn probe(&self) -> Option<Probe> {
        self.queue.front().copied()
    }

    /// Estimated progress from 0 to 1. It never decreases.
    pub(crate) fn progress(&self) -> f64 {
        match self.calls as f64 / USUAL_CALLS {
            _ if self.queue.is_empty() => 1.0,
            share if share <= 1.0 => 0.9 * share,
            share => 1.0 - 0.1 / share,
        }
    }

    /// Records the result of the call that [`Self::probe`] asked for.
    pub(crate) fn record(&mut self, result: ProbeResult) {
        let Some(probe) = self.queue.pop_front() else { return };
        self.calls += 1;
        self.milliseconds += result.milliseconds;
        if result.outcome == Outcome::TimedOut {
            // Keep an earlier wrong answer for this input, which is more useful than a timeout.
            if !self.outcomes.call(probe.input).is_some_and(|call| call.is_wrong()) {
                self.outcomes.replace(probe.input, result);
            }
            return self.stop_at_timeout();
        }
        match self.stage {
            Stage::Confirm => self.confirm(probe.input, result.outcome),
            Stage::Repeat(change) => self.repeat(change, result.outcome),
            Stage::FindCause(change) if !probe.is_fresh => self.find_cause(change, result),
            Stage::FindCause(_) => {}
            _ => self.observe(probe.input, result),
        }
        self.last_input = Some(probe.input);
        while self.queue.is_empty() && self.stage != Stage::Done {
            let next = self.next_stage();
            self.begin(next);
        }
    }

    pub(crate) fn report(&self) -> Report {
        let is_wrong_alone = self.shared.is_some() && self.has_gone_wrong();
        let mut report = match self.inconsistency {
            None => analyse(&self.outcomes, self.symptoms),
            Some(inconsistency) if is_wrong_alone => {
                let mut report = analyse(&self.outcomes, self.symptoms);
                report.certain |= report.matches.is_empty();
                report.matches.push(Mistake::KeptState);
                report.findings.push(inconsistency.finding());
                report
            }
            Some(inconsistency) => {
                inconsistent(self.shared.as_ref().unwrap_or(&self.outcomes), inconsistency)
            }
        };
        if let Some(input) = self.too_slow {
            report.findings.push(exponential_time_finding(input));
            if report.verdict == Verdict::Accepted {
                (report.verdict, report.stopped_on) = (Verdict::Timeout, Some(problem_of(input)));
            }
        }
        report
    }

    /// Ends the examination, once any wrong answer is known not to come from an earlier call.
    fn stop_at_timeout(&mut self) {
        let is_first = !std::mem::replace(&mut self.has_timed_out, true);
        let wrong = self.outcomes.smallest_wrong().map(|call| call.input);
        let is_unconfirmed = wrong.is_some_and(|input| !self.confirmed.contains(&input));
        self.begin(Stage::Done);
        if is_first && is_unconfirmed && self.shared.is_none() {
            (self.stage, self.queue) = (Stage::Confirm, wrong.into_iter().map(alone).collect());
        }
    }

    fn has_gone_wrong(&self) -> bool {
        self.outcomes.smallest_wrong().is_some() || self.outcomes.failures().next().is_some()
    }

    fn has_failed_often(&self) -> bool {
        self.outcomes.failures().count() >= MAX_FAILURES
    }

    fn observe(&mut self, input: Input, result: ProbeResult) {
        let has_failed = result.outcome == Outcome::Failed;
        // Code that also follows the paths that have left is slow even on 3×3.
        let is_too_deep = self.stage == Stage::Deep && timing::is_noticeable(result.milliseconds);
        self.outcomes.add(input, result);
        if has_failed {
            // Skip the other starts with this n and k, which would most likely fail too.
            self.queue.retain(|probe| (probe.input.n, probe.input.k) != (input.n, input.k));
        }
        let is_over_budget = self.milliseconds > STAGE_BUDGET_MILLISECONDS && self.has_gone_wrong();
        if is_too_deep || is_over_budget || (has_failed && self.has_failed_often()) {
            self.queue.clear();
        } else if self.stage == Stage::Shrink
            && self.outcomes.call(input).is_some_and(|call| call.is_wrong())
        {
            self.queue = self.plan();
        }
    }

    fn confirm(&mut self, input: Input, alone: Outcome) {
        self.confirmed.push(input);
        if self.outcomes.outcome(input).is_some_and(|recorded| !recorded.repeats(alone)) {
            self.begin(Stage::Repeat(Change { input, alone }));
        }
    }

    fn repeat(&mut self, Change { input, alone }: Change, again: Outcome) {
        if !again.repeats(alone) {
            self.inconsistency =
                Some(Inconsistency::Unrepeatable { input, outcomes: [alone, again] });
            self.begin(Stage::Done);
        }
    }

    fn find_cause(&mut self, change: Change, result: ProbeResult) {
        if !result.outcome.repeats(change.alone) {
            self.outcomes.replace(change.input, result);
            self.restart(change, self.last_input);
            self.begin(Stage::Small);
        }
    }

    /// Restarts with no outcomes, to find out whether kept state is the function's only bug.
    fn restart(&mut self, Change { input: second, alone }: Change, first: Option<Input>) {
        let after = self.outcomes.outcome(second).unwrap_or(Outcome::Failed);
        self.inconsistency = Some(Inconsistency::KeptState { first, second, alone, after });
        self.shared = Some(std::mem::take(&mut self.outcomes));
    }

    fn next_stage(&mut self) -> Stage {
        match self.stage {
            Stage::Small if !self.has_gone_wrong() => Stage::Deep,
            // Find and confirm a wrong answer before a large input can time out.
            Stage::Small | Stage::Deep | Stage::Shrink => Stage::Boards,
            Stage::Boards if self.shared.is_some() => Stage::Done,
            Stage::Boards => Stage::Confirm,
            Stage::Confirm if self.has_timed || self.has_timed_out || self.has_failed_often() => {
                Stage::Done
            }
            Stage::Confirm => {
                self.has_timed = true;
                Stage::Time(0)
            }
            Stage::Time(place) => Stage::Retime(place),
            Stage::Retime(place) => {
                self.too_slow =
                    timing::exponential_rungs(&self.outcomes, place).map(|[.., top]| top);
                let has_failed =
                    timing::rung(place).and_then(|top| self.outcomes.call(top)).is_none();
                match timing::rung(place + 1) {
                    _ if self.too_slow.is_some() || has_failed => Stage::Shrink,
                    Some(_) => Stage::Time(place + 1),
                    None => Stage::Large,
                }
            }
            Stage::Large => Stage::Shrink,
            Stage::Repeat(change) => Stage::FindCause(change),
            Stage::FindCause(change) => {
                self.restart(change, None);
                Stage::Small
            }
            Stage::Done => Stage::Done,
        }
    }

    fn begin(&mut self, stage: Stage) {
        (self.stage, self.milliseconds) = (stage, 0.0);
        self.queue = self.plan();
    }

    /// The calls to make in the current stage.
    fn plan(&self) -> VecDeque<Probe> {
        let smallest = self.outcomes.smallest_wrong().map(|call| call.input);
        let inputs = match (self.stage, smallest) {
            (Stage::Small, _) => match self.inconsistency {
                Some(Inconsistency::KeptState { second, .. }) => {
                    inputs::tiny().chain([second]).collect()
                }
                _ => inputs::small(),
            },
            (Stage::Deep, _) => inputs::deep(),
            (Stage::Time(place), _) => timing::rung(place).into_iter().collect(),
            (Stage::Large, None) => LARGE.to_vec(),
            (Stage::Large, Some(_)) => {
                LARGE.into_iter().filter(|&input| work(input) <= HEAVY_WORK).collect()
            }
            (Stage::Shrink, Some(input)) => inputs::smaller_than(input),
            (Stage::Boards, Some(input)) => {
                let is_quick = self.has_timed && self.too_slow.is_none();
                inputs::nearby_boards(input, if is_quick { usize::MAX } else { SAFE_MOVES })
            }
            (Stage::Shrink | Stage::Boards, None) | (Stage::Done, _) => Vec::new(),
            (Stage::Retime(place), _) => {
                return timing::rungs_to_retime(&self.outcomes, place)
                    .into_iter()
                    .map(following)
                    .collect();
            }
            (Stage::Confirm, _) => {
                return self.unconfirmed(smallest).into_iter().map(alone).collect();
            }
            (Stage::Repeat(change), _) => return [alone(change.input); 3].into(),
            (Stage::FindCause(Change { input, .. }), _) => {
                let earlier = self.outcomes.asked().split(|&asked| asked == input).next();
                let culprits = earlier.unwrap_or_default().iter().rev().take(MAX_CULPRITS);
                return culprits.flat_map(|&first| [alone(first), following(input)]).collect();
            }
        };
        let unasked = inputs.into_iter().filter(|&input| self.outcomes.outcome(input).is_none());
        unasked.map(|input| Probe { input, is_fresh: self.shared.is_some() }).collect()
    }

    fn unconfirmed(&self, smallest: Option<Input>) -> Vec<Input> {
        let failed = self.outcomes.failures().next().map(|(input, _)| input);
        let cited = facts(&self.outcomes, self.symptoms).into_iter().flat_map(|fact| fact.cites);
        // Also repeat a late wrong answer. A second bug can hide kept state on the earliest ones.
        let last =
            self.outcomes.calls().filter(|call| call.is_wrong() && call.k() <= SAFE_MOVES).last();
        let mut inputs = Vec::new();
        for input in
            smallest.into_iter().chain(failed).chain(cited).chain(last.map(|call| call.input))
        {
            if !inputs.contains(&input) && !self.confirmed.contains(&input) {
                inputs.push(input);
            }
        }
        inputs
    }
}
