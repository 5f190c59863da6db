//! A recorded run of a learner's code, with what the analysis found in it.

use super::claim::{Claim, Fault};
use super::reading::study::Run;
use super::reading::{self, Reading, readings};
use super::replay::history::{Ending, History};
use super::replay::read::read_trace;
use super::seen::slowness::{Slowness, endless_loop, slowness};
use super::seen::{self, Observed, Room};
use crate::practice::exercise::Exercise;
use crate::practice::recurrence::Recurrence;
use crate::practice::signature::Arguments;
use crate::text::phrases::sentences;

/// Why the runs were recorded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// To step through the first. The others only show how the code works.
    Step,
    /// The code gives a wrong answer, or fails.
    Wrong,
    /// The same, and an answer was seen to depend on an earlier call.
    KeptState,
    Slow,
}

pub(crate) struct Recording {
    pub(crate) exercise: &'static dyn Exercise,
    runs: Vec<Run>,
    /// The run to show, in the order in which they were given.
    pub(crate) index: usize,
    pub(super) reading: Option<Reading>,
    /// Never there if the run's answer is accepted, unless it depends on earlier calls.
    pub(crate) fault: Option<Fault>,
    pub(crate) slowness: Option<Slowness>,
}

impl Recording {
    /// `traces` are runs of `source`, each with its input. `None` if one of them is not a trace.
    pub(crate) async fn new(
        exercise: &'static dyn Exercise,
        source: String,
        traces: Vec<(Arguments, String)>,
        purpose: Purpose,
    ) -> Option<Self> {
        let mut runs = Vec::new();
        for (input, trace) in traces {
            let (history, recurrences) = (read_trace(&trace).await?, exercise.recurrences(&input));
            runs.push(Run::new(input, history, recurrences).await);
        }
        let mut failing: Vec<_> = (0..runs.len())
            .filter(|&index| match runs[index].history.ending {
                Some(Ending::Returned(Some(answer))) => {
                    !exercise.accepts(answer, exercise.answer(&runs[index].input))
                }
                Some(Ending::Cut) => purpose != Purpose::Step,
                _ => true,
            })
            .collect();
        let mut readings = readings(&runs, &failing).await;
        failing
            .retain(|&index| purpose != Purpose::Slow && (purpose != Purpose::Step || index == 0));
        let index = failing.first().copied().unwrap_or(0);
        let mut recording =
            Self { exercise, runs, index, reading: None, fault: None, slowness: None };
        for index in failing {
            let found = recording.find_fault(index, &readings, &source).await;
            let has_line = found.as_ref().is_some_and(|fault| fault.line.is_some());
            if let Some(fault) = found.filter(|_| has_line || recording.fault.is_none()) {
                (recording.index, recording.fault) = (index, Some(fault));
            }
            if has_line {
                break;
            }
        }
        recording.reading = (!readings.is_empty()).then(|| readings.swap_remove(0));
        match purpose {
            Purpose::KeptState if recording.fault.is_none() => {
                recording.fault = seen::outliving_variable(recording.history())
            }
            Purpose::Slow => recording.find_slowness(&source),
            // The input on show may need any number of passes, but a small one does not.
            Purpose::Step
                if *recording.ending() == Ending::Cut
                    && recording.runs[1..]
                        .iter()
                        .any(|run| endless_loop(&run.history, &source).is_some()) =>
            {
                recording.fault = endless_loop(recording.history(), &source);
            }
            _ => {}
        }
        Some(recording)
    }

    /// What was seen comes before what is read, except that a NaN, or how a run ended, may have an earlier cause.
    async fn find_fault(&self, index: usize, readings: &[Reading], source: &str) -> Option<Fault> {
        let (history, all): (_, Vec<_>) =
            (&self.runs[index].history, self.runs.iter().map(|run| &run.history).collect());
        let run = &self.runs[index];
        let widths = run.recurrences.iter().filter_map(|it| it.extents().pop());
        let layers = run.recurrences[0].moves().map_or(1, |moves| moves as usize + 1);
        let room = Room { columns: widths.min().unwrap_or(0) as usize, layers };
        let expected = |call| readings.first()?.expected(run, call);
        let seen =
            seen::first_fault(Observed { history, all: &all, source, room, expected: &expected })
                .await;
        let seen = seen::wrong_offsets(history, source, &run.recurrences[0].offsets()).or(seen);
        let is_symptom = |seen: &Fault| matches!(&seen.claims[0], Claim::NotANumber { write } if seen.line == Some(write.event.line));
        if seen.as_ref().is_some_and(|seen| !is_symptom(seen)) {
            return seen;
        }
        let read = reading::fault(readings, &self.runs, index).await;
        if let Some(seen) = seen {
            return read.filter(|read| read.line.is_some() && read.at < seen.at).or(Some(seen));
        }
        let ending = seen::exception(history).or_else(|| seen::constant_answer(history));
        match read {
            Some(read)
                if read.line.is_some()
                    || ending.as_ref().is_none_or(|ending| ending.line.is_none()) =>
            {
                Some(read)
            }
            _ => ending,
        }
    }

    fn find_slowness(&mut self, source: &str) {
        for (index, run) in self.runs.iter().enumerate() {
            let recurrence = &run.recurrences[0];
            let places = recurrence.extents().iter().product::<i64>() as usize;
            // A search that merges its paths reaches at most every other place on each move.
            let states =
                places.max((recurrence.moves().unwrap_or(0) as usize + 1) * places.div_ceil(2));
            if let Some(slowness) = slowness(&run.history, source, states) {
                (self.index, self.slowness) = (index, Some(slowness));
                return;
            }
        }
    }

    pub(super) fn run(&self) -> &Run {
        &self.runs[self.index]
    }

    pub(super) fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub(super) fn history(&self) -> &History {
        &self.run().history
    }

    pub(crate) fn input(&self) -> &[f64] {
        &self.run().input
    }

    pub(crate) fn ending(&self) -> &Ending {
        self.history().ending.as_ref().unwrap_or(&Ending::Cut)
    }

    pub(crate) fn last_step(&self) -> usize {
        self.history().steps.len() - 1
    }

    /// What the learner's numbers are taken to mean, if a reading stands.
    pub(crate) fn recurrence(&self) -> Option<&dyn Recurrence> {
        Some(self.reading.as_ref()?.recurrence(self.run()))
    }

    /// The first word of the reading's id, such as "forward", or else "none".
    pub(crate) fn direction(&self) -> String {
        let id = self.recurrence().map_or("none".to_owned(), |recurrence| recurrence.id());
        id.split(' ').next().unwrap_or_default().to_owned()
    }

    pub(crate) fn reading_sentence(&self) -> Option<String> {
        self.reading.as_ref()?.sentence(self.run())
    }

    /// The step that shows the fault.
    pub(crate) fn fault_step(&self) -> Option<usize> {
        Some(self.history().step_at(self.fault.as_ref()?.at))
    }

    pub(crate) fn sentence_of(&self, fault: &Fault) -> String {
        let recurrence = self.recurrence().unwrap_or(&*self.run().recurrences[0]);
        let said = fault.claims.iter().filter(|claim| !claim.repeats(&fault.claims[0]));
        let all: Vec<_> = said.map(|claim| claim.sentence(recurrence)).collect();
        sentences(&all.iter().map(String::as_str).collect::<Vec<_>>())
    }
}
