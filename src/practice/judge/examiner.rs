//! Tries an exercise's inputs from small to large, and stops at the first that goes wrong.

use std::collections::VecDeque;

use crate::mistakes::examination::{Finding, Outcome, ProbeResult, Verdict};
use crate::practice::exercise::{Exercise, Inputs, Workload};
use crate::practice::report::{Examiner, Probe, Report, Trial};
use crate::practice::signature::Arguments;
use crate::solve::format::format_number;
use crate::text::message::say;

pub(crate) struct InOrder {
    exercise: &'static dyn Exercise,
    queue: VecDeque<Probe>,
    workload: Option<Workload>,
    /// How many reads and calls each input of the workload took, if it was recorded whole.
    work: Vec<Option<usize>>,
    results: Vec<(Arguments, ProbeResult)>,
    /// Where the first result that is not right is among those. The next is the same input on a fresh copy.
    first_bad: Option<usize>,
}

impl InOrder {
    pub(crate) fn new(exercise: &'static dyn Exercise) -> Self {
        let Inputs { small, large, workload } = exercise.inputs();
        let call = |input| Probe::Call { input, is_fresh: false };
        let recorded = workload.iter().flat_map(|it| it.inputs.clone()).map(Probe::Record);
        let queue = small
            .into_iter()
            .map(call)
            .chain(recorded)
            .chain(large.into_iter().map(call))
            .collect();
        Self { exercise, queue, workload, work: Vec::new(), results: Vec::new(), first_bad: None }
    }

    /// For the answers that a driver printed.
    pub(crate) fn report_of(
        exercise: &'static dyn Exercise,
        answers: &[(Arguments, Outcome)],
    ) -> Report {
        let inputs = exercise.inputs().all();
        let outcome = |input: &Arguments| {
            answers.iter().find(|answer| answer.0 == *input).map(|answer| answer.1)
        };
        let found: Vec<_> =
            inputs.iter().filter_map(|input| Some((input, outcome(input)?))).collect();
        let mut report = Report::new(Verdict::Accepted, found.len());
        if let Some(&(input, outcome)) = found.iter().find(|it| !is_right(exercise, it.0, it.1)) {
            blame(&mut report, input, outcome, "");
        } else if let Some(gap) = inputs.iter().position(|input| outcome(input).is_none()) {
            let id = if gap == found.len() { "cut-short" } else { "part-missing" };
            let input = exercise.signature().brief(&inputs[gap]);
            report.findings.push(Finding::new(id, say!(run.no_record_of, input), &[]));
            report.verdict = Verdict::Unfinished;
        }
        report
    }

    /// The finding, if the second input of the workload took too much more than the first.
    fn overwork(&self) -> Option<Finding> {
        let (Workload { inputs, allowance, advice }, &[Some(fewer), Some(more)]) =
            (self.workload.as_ref()?, &self.work[..])
        else {
            return None;
        };
        let [light, heavy] = inputs.each_ref().map(|input| self.exercise.signature().brief(input));
        let message = say!(slow.overwork, light, fewer, heavy, more, advice);
        (more > fewer + allowance).then(|| Finding::new("sum-redone", message, &[]))
    }
}

fn is_right(exercise: &dyn Exercise, input: &[f64], outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Number(answer) if exercise.accepts(answer, exercise.answer(input)))
}

fn blame(report: &mut Report, input: &[f64], outcome: Outcome, log: &str) {
    if let Outcome::Number(answer) = outcome {
        report.smallest = Some(Trial { input: input.into(), answer, log: log.to_owned() });
        report.verdict = Verdict::Wrong;
    } else {
        report.stopped_on = Some(input.into());
        report.verdict = if outcome == Outcome::Failed { Verdict::Error } else { Verdict::Timeout };
    }
}

/// `None` for a trace that was cut.
fn reads_and_calls(trace: &str) -> Option<usize> {
    let is_work = |event: &&str| event.starts_with("get\t") || event.starts_with("call\t");
    (!trace.ends_with("\ncut\n")).then(|| trace.lines().filter(is_work).count())
}

impl Examiner for InOrder {
    fn probe(&self) -> Option<Probe> {
        self.queue.front().cloned()
    }

    fn record(&mut self, result: ProbeResult, trace: Option<&str>) {
        let Some(Probe::Call { input, .. }) = self.queue.pop_front() else {
            self.work.push(trace.and_then(reads_and_calls));
            if self.overwork().is_some() {
                self.queue.clear();
            }
            return;
        };
        if self.first_bad.is_none() && !is_right(self.exercise, &input, result.outcome) {
            self.first_bad = Some(self.results.len());
            // A sample that fails too makes the better example.
            let again = [input.clone()].into_iter().chain(self.exercise.sample_inputs());
            self.queue = again.map(|input| Probe::Call { input, is_fresh: true }).collect();
        }
        if result.outcome == Outcome::TimedOut {
            self.queue.clear();
        }
        self.results.push((input, result));
    }

    fn progress(&self) -> f64 {
        let done = self.results.len() as f64;
        done / (done + self.queue.len() as f64)
    }

    fn outcome(&self, input: &[f64]) -> Option<Outcome> {
        self.results.iter().rfind(|(tried, _)| tried == input).map(|(_, result)| result.outcome)
    }

    fn report(&self) -> Report {
        let mut report = Report::new(Verdict::Accepted, self.results.len());
        let Some(index) = self.first_bad else {
            if let Some(finding) = self.overwork() {
                report.stopped_on = self.workload.as_ref().map(|it| it.inputs[1].clone());
                (report.verdict, report.findings) = (Verdict::Timeout, vec![finding]);
            }
            return report;
        };
        let (input, first) = &self.results[index];
        let alone = self.results.get(index + 1).map_or(first, |(_, result)| result);
        if !is_right(self.exercise, input, alone.outcome) {
            blame(&mut report, input, alone.outcome, &alone.log);
            return report;
        }
        let [after, alone] = [first, alone].map(|result| match result.outcome {
            Outcome::Number(answer) => format_number(answer),
            _ => say!(finding.no_number),
        });
        let second = self.exercise.signature().brief(input);
        let message = say!(finding.kept_state_of_many, second, after, alone);
        (report.verdict, report.findings) =
            (Verdict::Wrong, vec![Finding::new("kept-state", message, &[])]);
        report
    }
}
