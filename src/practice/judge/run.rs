//! One run of a learner's code: takes each reply from the sandbox, and says what to do next.

use std::rc::Rc;

use serde::Deserialize;

use super::examiner::InOrder;
use super::failure::{Failure, RunFailure};
use super::recorder::Recorder;
use crate::mistakes::examination::{Outcome, ProbeResult, Verdict};
use crate::practice::exercise::Exercise;
use crate::practice::report::{Examiner, Probe, Report};
use crate::practice::signature::Arguments;
use crate::practice::trace::recording::{Purpose, Recording};
use crate::practice::trace::sliced::Sliced;

/// `Reply` in js/practice/sandbox/messages.ts.
#[derive(Deserialize)]
pub(crate) struct SandboxReply {
    pub(in crate::practice) kind: ReplyKind,
    /// The answer, the share of the runtime that has loaded, or the seconds of a timeout.
    pub(in crate::practice) value: Option<f64>,
    detail: Option<String>,
    line: Option<f64>,
    log: Option<String>,
    milliseconds: Option<f64>,
    pub(in crate::practice) trace: Option<String>,
    pub(in crate::practice) assumed: Option<Vec<String>>,
    pub(in crate::practice) mended: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::practice) enum ReplyKind {
    Loading,
    Ready,
    Number,
    #[serde(untagged)]
    Failed(RunFailure),
}

impl SandboxReply {
    /// Stands in for a reply of the wrong shape, so that the run ends instead of hanging.
    pub(crate) fn malformed() -> Self {
        let kind = ReplyKind::Failed(RunFailure::Unavailable);
        Self {
            kind,
            value: None,
            detail: None,
            line: None,
            log: None,
            milliseconds: None,
            trace: None,
            assumed: None,
            mended: None,
        }
    }

    /// Whether it has a trace that reached the cap.
    pub(super) fn is_cut(&self) -> bool {
        self.trace.is_some() && matches!(self.kind, ReplyKind::Failed(RunFailure::Timeout))
    }

    fn result(&self) -> Result<f64, Failure> {
        match self.kind {
            ReplyKind::Failed(kind) => Err(self.failure(kind)),
            _ => Ok(self.value.unwrap_or(f64::NAN)),
        }
    }

    pub(in crate::practice) fn failure(&self, kind: RunFailure) -> Failure {
        Failure {
            kind,
            detail: self.detail.clone().unwrap_or_default(),
            line: self.line.unwrap_or(0.0) as u32,
            seconds: self.value.unwrap_or(0.0),
            log: self.log.clone().unwrap_or_default(),
        }
    }
}

/// What follows a reply.
pub(crate) enum Next {
    /// Wait: this share of the language's runtime has loaded.
    Loading(f64),
    /// Call the learner's function. `is_examining` is false once the calls only look for the cause.
    Ask { probe: Probe, is_examining: bool },
    /// The run is over, and the code could not be judged.
    Failed(Failure),
    /// The run is over, and the sandbox is no longer needed.
    Finished(Sliced<Judgement>),
}

/// All that a run found out.
pub(crate) struct Judgement {
    pub(in crate::practice) exercise: &'static dyn Exercise,
    pub(in crate::practice) report: Report,
    /// What happened on the report's `stopped_on`, if that is known.
    pub(in crate::practice) failure: Option<Failure>,
    pub(in crate::practice) recorded: Option<RecordedCall>,
    /// Whether a trace was asked for, and the runtime could not make one.
    pub(in crate::practice) is_untraceable: bool,
}

/// A call that shows what is wrong, or how right code works, with its trace.
pub(in crate::practice) struct RecordedCall {
    pub(in crate::practice) recording: Rc<Recording>,
    /// If the trace was cut, this is what the call did when it was not recorded.
    pub(in crate::practice) result: Result<f64, Failure>,
    pub(in crate::practice) log: String,
}

impl Judgement {
    pub(in crate::practice) fn new(exercise: &'static dyn Exercise, report: Report) -> Self {
        Self { exercise, report, failure: None, recorded: None, is_untraceable: false }
    }

    /// Whether all that is known to be wrong is that it ran out of time or memory.
    pub(in crate::practice) fn is_slow(&self) -> bool {
        self.report.verdict == Verdict::Timeout
            && self.failure.as_ref().is_none_or(|failure| failure.kind.is_exhaustion())
    }

    fn has_kept_state(&self) -> bool {
        self.report.findings.iter().any(|finding| finding.id == "kept-state")
    }

    fn purpose(&self) -> Purpose {
        if self.is_slow() {
            Purpose::Slow
        } else if self.has_kept_state() {
            Purpose::KeptState
        } else if self.report.verdict == Verdict::Accepted {
            Purpose::Step
        } else {
            Purpose::Wrong
        }
    }

    /// Whether a call that ends so is an example of the verdict.
    pub(in crate::practice) fn is_shown_by(
        &self,
        input: &[f64],
        result: &Result<f64, Failure>,
    ) -> bool {
        match result {
            _ if self.is_slow() => true,
            Ok(answer) => !self.exercise.accepts(*answer, self.exercise.answer(input)),
            Err(failure) => !failure.kind.is_exhaustion() && !failure.kind.is_page_limit(),
        }
    }
}

enum State {
    /// The runtime is loading, or the code is compiling.
    Starting,
    Examining(Probe),
    /// The examination is over. `calls` has what each call that has been recorded did and printed.
    Recording {
        judgement: Box<Judgement>,
        recorder: Recorder,
        calls: Vec<(Result<f64, Failure>, String)>,
    },
}

pub(crate) struct Run {
    exercise: &'static dyn Exercise,
    source: String,
    state: State,
    examiner: Box<dyn Examiner>,
    /// The examiner knows only that these calls failed, and not how.
    failures: Vec<(Arguments, Failure)>,
    /// Whether to record right code too, so as to say how it works.
    pub(crate) records_passes: bool,
}

impl Run {
    pub(crate) fn new(exercise: &'static dyn Exercise, source: String) -> Self {
        let examiner = exercise
            .mistakes()
            .map_or_else(|| Box::new(InOrder::new(exercise)) as _, |it| it.examiner());
        Self {
            exercise,
            source,
            state: State::Starting,
            examiner,
            failures: Vec::new(),
            records_passes: false,
        }
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn progress(&self) -> f64 {
        self.examiner.progress()
    }

    pub(crate) fn receive(&mut self, reply: SandboxReply) -> Next {
        if matches!(reply.kind, ReplyKind::Loading) {
            return Next::Loading(reply.value.unwrap_or(f64::NAN));
        }
        match (std::mem::replace(&mut self.state, State::Starting), reply.result()) {
            (State::Recording { judgement, mut recorder, mut calls }, result) => {
                let known = recorder.input().and_then(|input| self.known_result(input));
                let known = known.filter(|_| reply.is_cut());
                calls.push((known.unwrap_or(result), reply.log.clone().unwrap_or_default()));
                let is_cut = reply.is_cut();
                recorder.receive(reply.trace);
                if is_cut {
                    recorder.stop();
                }
                self.record_next(judgement, recorder, calls)
            }
            (State::Starting, Ok(_)) => self.next_probe(),
            (State::Examining(_), Ok(answer)) => self.examine(Outcome::Number(answer), reply),
            (State::Examining(Probe::Record(_)), Err(_)) => self.examine(Outcome::Failed, reply),
            (State::Examining(Probe::Call { input, .. }), Err(failure))
                if !failure.kind.is_page_limit() =>
            {
                let outcome =
                    if failure.kind.is_recoverable() { Outcome::Failed } else { Outcome::TimedOut };
                self.failures.push((input, failure));
                self.examine(outcome, reply)
            }
            (_, Err(failure)) => Next::Failed(failure),
        }
    }

    fn examine(&mut self, outcome: Outcome, reply: SandboxReply) -> Next {
        let (log, milliseconds) =
            (reply.log.unwrap_or_default(), reply.milliseconds.unwrap_or(0.0));
        self.examiner.record(ProbeResult { outcome, log, milliseconds }, reply.trace.as_deref());
        self.next_probe()
    }

    fn next_probe(&mut self) -> Next {
        if let Some(probe) = self.examiner.probe() {
            self.state = State::Examining(probe.clone());
            return Next::Ask { probe, is_examining: true };
        }
        let report = self.examiner.report();
        let failure = report.stopped_on.as_ref().and_then(|input| self.failure_on(input));
        let judgement = Box::new(Judgement { failure, ..Judgement::new(self.exercise, report) });
        let recorder = Recorder::new(self.inputs_to_record(&judgement).into_iter());
        self.record_next(judgement, recorder, Vec::new())
    }

    fn failure_on(&self, input: &[f64]) -> Option<Failure> {
        self.failures.iter().find(|(failed, _)| failed == input).map(|(_, failure)| failure.clone())
    }

    /// What the call did during the examination, if it was made.
    fn known_result(&self, input: &[f64]) -> Option<Result<f64, Failure>> {
        match self.examiner.outcome(input)? {
            Outcome::Number(answer) => Some(Ok(answer)),
            Outcome::Failed | Outcome::TimedOut => self.failure_on(input).map(Err),
        }
    }

    /// The samples, and the input of the verdict unless one of them is known to fail too.
    fn inputs_to_record(&self, judgement: &Judgement) -> Vec<Arguments> {
        let report = &judgement.report;
        let failing = match report.verdict {
            Verdict::Wrong => report.smallest.as_ref().map(|trial| &trial.input),
            _ => report.stopped_on.as_ref(),
        };
        let mut inputs = self.exercise.sample_inputs();
        let Some(failing) = failing else {
            return if judgement.has_kept_state() {
                inputs
            } else if self.records_passes && report.verdict == Verdict::Accepted {
                vec![inputs.swap_remove(1)]
            } else {
                Vec::new()
            };
        };
        let size =
            |input: &Arguments| input.iter().fold(input.len() as f64, |most, &it| most.max(it));
        let is_tiny = inputs.iter().any(|sample| size(failing) <= size(sample));
        let fails = |sample: &Arguments| {
            self.known_result(sample).is_some_and(|result| judgement.is_shown_by(sample, &result))
        };
        match judgement.is_slow() {
            true if is_tiny => inputs.insert(0, failing.clone()),
            false if !inputs.iter().any(fails) => inputs.push(failing.clone()),
            _ => {}
        }
        inputs
    }

    fn record_next(
        &mut self,
        mut judgement: Box<Judgement>,
        mut recorder: Recorder,
        mut calls: Vec<(Result<f64, Failure>, String)>,
    ) -> Next {
        if let Some(input) = recorder.input().cloned() {
            self.state = State::Recording { judgement, recorder, calls };
            return Next::Ask { probe: Probe::Record(input), is_examining: false };
        }
        let purpose = judgement.purpose();
        let analysis =
            recorder.has_traces().then(|| recorder.analyse(self.exercise, &self.source, purpose));
        Next::Finished(Sliced::new(async move {
            let recording = if let Some(analysis) = analysis { analysis.await } else { None };
            judgement.is_untraceable = recording.is_none() && !calls.is_empty();
            judgement.recorded = recording.map(|recording| {
                let (result, log) = calls.swap_remove(recording.index);
                RecordedCall { recording: Rc::new(recording), result, log }
            });
            *judgement
        }))
    }
}
