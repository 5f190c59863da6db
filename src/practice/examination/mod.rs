//! Examines a learner's function by calling it. docs/diagnosis.md describes the method.
#![allow(unused)]

mod finding;
mod probe;
mod report;

pub(crate) use super::call::Input;
pub use finding::Finding;
pub(crate) use probe::{Outcome, Probe, Reply};
pub use report::Trial;
pub(crate) use report::{Boards, JumpEvidence, PrintedGrid, Report, Verdict};

use crate::model::problem::Problem;
use crate::parse::answer::TypedAnswer;
use crate::practice::mistake::Mistake;
use std::ops::RangeInclusive;

pub(crate) struct Examiner;
impl Examiner {
    pub(crate) fn new() -> Self {
        Self
    }
    pub(crate) fn probe(&self) -> Option<Probe> {
        todo!()
    }
    pub(crate) fn record(&mut self, reply: Reply) {
        todo!()
    }
    pub(crate) fn progress(&self) -> f64 {
        todo!()
    }
    pub(crate) fn report(&self) -> Report {
        todo!()
    }
}
/// Ranges of n and of k. A driver loops over n, then k, then row, then column.
pub(crate) const DRIVER_RANGES: &[(RangeInclusive<usize>, RangeInclusive<usize>)] =
    &[(1..=5, 0..=4), (6..=7, 1..=2), (13..=13, 5..=5)];
pub(crate) const DRIVER_EXTRAS: &[Input] = &[[3, 2, 0, 0]];
pub(crate) fn driver_inputs() -> Vec<Input> {
    todo!()
}
pub(crate) fn report_of(answers: &[(Input, Outcome)]) -> Report {
    todo!()
}
pub(crate) struct Suspicion {
    pub(crate) findings: Vec<Finding>,
    pub(crate) may_be: Vec<Mistake>,
    pub(crate) settles_it: Option<Problem>,
}
pub(crate) fn suspect(problem: &Problem, answer: TypedAnswer) -> Suspicion {
    todo!()
}
pub(crate) fn in_other_order(numbers: Input, answer: TypedAnswer) -> Option<Finding> {
    todo!()
}
pub(crate) fn time_limit_finding(problem: &Problem) -> Finding {
    todo!()
}
