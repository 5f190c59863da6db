//! One run of a learner's code: takes each reply from the sandbox, and says what to do next.

use std::rc::Rc;

use serde::Deserialize;

use super::failure::{Failure, RunFailure};
use crate::mistakes::call::{input_of, is_accepted, truth};
use crate::mistakes::examination::{Examiner, Input, Outcome, Probe, ProbeResult, Report, Verdict};
use crate::practice::trace::Recording;

/// The inputs to record, in order of preference. They are small enough to step through, and their
/// numbers differ, which is how a trace tells a row from a column or from the moves left.
const TELLING_INPUTS: [Input; 4] = [
    Input::new(4, 2, 0, 1),
    Input::new(4, 3, 1, 2),
    Input::new(5, 3, 1, 2),
    Input::new(6, 3, 2, 3),
];
/// Paths meet on this input, so repeated work shows, and yet a trace of every path is short.
const SLOWNESS_INPUT: Input = Input::new(5, 3, 1, 2);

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
    /// Call the learner's function.
    Call {
        probe: Probe,
        is_first: bool,
    },
    /// Call it on a fresh copy, and record a trace.
    Record(Input),
    /// The run is over, and the code could not be judged.
    Failed(Failure),
    Finished(Box<Judgement>),
}

/// All that a run found out.
pub(crate) struct Judgement {
    pub(in crate::practice) report: Report,
    /// What happened on the report's `stopped_on`, if that is known.
    pub(in crate::practice) failure: Option<Failure>,
    pub(in crate::practice) recorded: Option<RecordedCall>,
    /// Whether a trace was asked for, and the runtime could not make one.
    pub(in crate::practice) is_untraceable: bool,
}

/// A call that shows what is wrong, with its trace.
pub(in crate::practice) struct RecordedCall {
    pub(in crate::practice) recording: Rc<Recording>,
    /// If the trace was cut, this is what the call did when it was not recorded.
    pub(in crate::practice) result: Result<f64, Failure>,
    pub(in crate::practice) log: String,
}

impl Judgement {
    /// Whether all that is known to be wrong is that it ran out of time or memory.
    pub(in crate::practice) fn is_slow(&self) -> bool {
        self.report.verdict == Verdict::Timeout
            && self.failure.as_ref().is_none_or(|failure| failure.kind.is_exhaustion())
    }

    /// Whether a call that ends so is an example of the verdict.
    fn is_shown_by(&self, input: Input, result: &Result<f64, Failure>) -> bool {
        match result {
            _ if self.is_slow() => true,
            Ok(answer) => {
                self.report.verdict == Verdict::Wrong && !is_accepted(*answer, truth(input))
            }
            Err(failure) => !failure.kind.is_exhaustion() && !failure.kind.is_page_limit(),
        }
    }
}

enum State {
    /// The runtime is loading, or the code is compiling.
    Starting,
    Calling(Input),
    /// The examination is over, and `input` is being recorded. The others are tried if it goes well.
    Recording {
        judgement: Box<Judgement>,
        input: Input,
        others: Vec<Input>,
    },
}

pub(crate) struct Run {
    source: String,
    state: State,
    examiner: Examiner,
    /// The examiner knows only that these calls failed, and not how.
    failures: Vec<(Input, Failure)>,
}

impl Run {
    pub(crate) fn new(source: String) -> Self {
        Self { source, state: State::Starting, examiner: Examiner::new(), failures: Vec::new() }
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
            (State::Recording { judgement, input, others }, _) => {
                self.receive_trace(judgement, input, others, reply)
            }
            (State::Starting, Ok(_)) => self.next_call(true),
            (State::Calling(_), Ok(answer)) => self.examine(Outcome::Number(answer), reply),
            (State::Calling(input), Err(failure)) if !failure.kind.is_page_limit() => {
                let is_recoverable = failure.kind.is_recoverable();
                self.failures.push((input, failure));
                self.examine(
                    if is_recoverable { Outcome::Failed } else { Outcome::TimedOut },
                    reply,
                )
            }
            (_, Err(failure)) => Next::Failed(failure),
        }
    }

    fn examine(&mut self, outcome: Outcome, reply: SandboxReply) -> Next {
        self.examiner.record(ProbeResult {
            outcome,
            log: reply.log.unwrap_or_default(),
            milliseconds: reply.milliseconds.unwrap_or(0.0),
        });
        self.next_call(false)
    }

    fn next_call(&mut self, is_first: bool) -> Next {
        if let Some(probe) = self.examiner.probe() {
            self.state = State::Calling(probe.input);
            return Next::Call { probe, is_first };
        }
        let report = self.examiner.report();
        let failure = report.stopped_on.as_ref().and_then(|on| self.failure_on(input_of(on)));
        let judgement =
            Box::new(Judgement { report, failure, recorded: None, is_untraceable: false });
        let inputs = self.inputs_to_record(&judgement);
        self.record_next(judgement, inputs)
    }

    fn failure_on(&self, input: Input) -> Option<Failure> {
        self.failures
            .iter()
            .find(|(failed, _)| *failed == input)
            .map(|(_, failure)| failure.clone())
    }

    /// What the call did during the examination, if it was made.
    fn known_result(&self, input: Input) -> Option<Result<f64, Failure>> {
        match self.examiner.outcome(input)? {
            Outcome::Number(answer) => Some(Ok(answer)),
            Outcome::Failed | Outcome::TimedOut => self.failure_on(input).map(Err),
        }
    }

    fn inputs_to_record(&self, judgement: &Judgement) -> Vec<Input> {
        let report = &judgement.report;
        let failing = match report.verdict {
            Verdict::Wrong => report.smallest.as_ref().map(|trial| &trial.problem),
            _ => report.stopped_on.as_ref(),
        };
        let Some(failing) = failing.map(input_of) else { return Vec::new() };
        if judgement.is_slow() {
            let is_smaller = failing.n <= SLOWNESS_INPUT.n && failing.k <= SLOWNESS_INPUT.k;
            return vec![if is_smaller { failing } else { SLOWNESS_INPUT }];
        }
        let may_fail = |&input: &Input| {
            self.known_result(input).is_none_or(|result| judgement.is_shown_by(input, &result))
        };
        TELLING_INPUTS.into_iter().chain([failing]).filter(may_fail).collect()
    }

    fn record_next(&mut self, judgement: Box<Judgement>, mut others: Vec<Input>) -> Next {
        if others.is_empty() {
            return Next::Finished(judgement);
        }
        let input = others.remove(0);
        self.state = State::Recording { judgement, input, others };
        Next::Record(input)
    }

    fn receive_trace(
        &mut self,
        mut judgement: Box<Judgement>,
        input: Input,
        others: Vec<Input>,
        reply: SandboxReply,
    ) -> Next {
        // Code that cannot be recorded on one input will not be on another, and each try may be slow.
        let Some(trace) = &reply.trace else {
            judgement.is_untraceable = true;
            return Next::Finished(judgement);
        };
        let is_cut = matches!(reply.kind, ReplyKind::Failed(RunFailure::Timeout));
        let known = self.known_result(input).filter(|_| is_cut);
        let result = known.unwrap_or_else(|| reply.result());
        if !judgement.is_shown_by(input, &result) {
            return self.record_next(judgement, others);
        }
        let recording = Recording::new(trace, &self.source, input).map(|recording| match result {
            // A trace that was cut does not reach the answer.
            Ok(answer) if is_cut && !judgement.is_slow() => recording.with_wrong_answer(answer),
            _ => recording,
        });
        let log = reply.log.unwrap_or_default();
        judgement.recorded =
            recording.map(Rc::new).map(|recording| RecordedCall { recording, result, log });
        Next::Finished(judgement)
    }
}
