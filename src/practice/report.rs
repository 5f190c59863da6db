//! What an examination of a learner's function asks for, and what it finds.

use super::signature::Arguments;
use super::views::compared::Comparison;
use crate::mistakes::examination::{Finding, Outcome, ProbeResult, Verdict};
use crate::mistakes::mistake::{Advice, Mistake};

/// Chooses the inputs to try. It does no I/O.
pub(crate) trait Examiner {
    /// The next call to make, or `None` when the examination is over.
    fn probe(&self) -> Option<Probe>;

    /// Takes the result of the call that [`Self::probe`] asked for, and its trace if it was recorded.
    fn record(&mut self, result: ProbeResult, trace: Option<&str>);

    /// From 0 to 1.
    fn progress(&self) -> f64;

    /// What the function did on an input, if that was tried.
    fn outcome(&self, input: &[f64]) -> Option<Outcome>;

    fn report(&self) -> Report;
}

#[derive(Clone, PartialEq)]
pub(crate) enum Probe {
    /// With `is_fresh`, the code is first loaded again, which clears any state that it kept.
    Call {
        input: Arguments,
        is_fresh: bool,
    },
    Record(Arguments),
}

pub(crate) struct Report {
    pub(crate) verdict: Verdict,
    /// How many different inputs were tried.
    pub(crate) tried: usize,
    /// The smallest input whose answer is wrong on a fresh copy, as far as is known.
    pub(crate) smallest: Option<Trial>,
    /// The smallest input that failed or was too slow.
    pub(crate) stopped_on: Option<Arguments>,
    pub(crate) findings: Vec<Finding>,
    /// Known mistakes that would give every one of its answers.
    pub(crate) suspects: Vec<Cause>,
    /// Its answers beside the right ones.
    pub(crate) answers: Option<Comparison>,
}

/// A call that gave a number.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) input: Arguments,
    pub(crate) answer: f64,
    /// What it printed.
    pub(crate) log: String,
}

/// A known mistake.
pub(crate) struct Cause {
    pub(crate) id: &'static str,
    pub(crate) advice: Advice,
}

impl From<Mistake> for Cause {
    fn from(mistake: Mistake) -> Self {
        Self { id: mistake.id(), advice: mistake.advice() }
    }
}

impl Report {
    pub(crate) fn new(verdict: Verdict, tried: usize) -> Self {
        let (findings, suspects) = (Vec::new(), Vec::new());
        Self { verdict, tried, smallest: None, stopped_on: None, findings, suspects, answers: None }
    }
}
