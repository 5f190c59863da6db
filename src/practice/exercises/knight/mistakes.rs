//! Joins the catalogue of wrong programs for the knight to the debugger.

use super::input::{arguments_of, input_from};
use crate::mistakes::call::{input_of, problem_of};
use crate::mistakes::examination::{self, Outcome, ProbeResult, printed_grids, report_of};
use crate::mistakes::mistake::Mistake;
use crate::practice::exercise::Mistakes;
use crate::practice::report::{Cause, Examiner, Probe, Report, Trial};
use crate::practice::signature::Arguments;
use crate::practice::trace::claim::{Claim, Fault};
use crate::practice::views::compared::{Comparison, sheet::Sheet};

pub(super) struct KnightMistakes;

impl Mistakes for KnightMistakes {
    fn examiner(&self) -> Box<dyn Examiner> {
        Box::new(examination::Examiner::new())
    }

    fn report_of(&self, answers: &[(Arguments, Outcome)]) -> Report {
        let answers: Vec<_> =
            answers.iter().map(|(input, outcome)| (input_from(input), *outcome)).collect();
        converted(report_of(&answers))
    }

    fn cause_of(&self, fault: &Fault) -> Option<Cause> {
        fault.claims.iter().find_map(mistake_in).map(Cause::from)
    }

    fn printed_grids(&self, input: &[f64], log: &str) -> Option<Comparison> {
        let problem = problem_of(input_from(input));
        let sheets = Sheet::of_printed(&problem, &printed_grids(&problem, log));
        let first_wrong = sheets.iter().position(Sheet::has_difference).unwrap_or(0);
        Comparison::new(&problem, sheets, first_wrong)
    }
}

impl Examiner for examination::Examiner {
    fn probe(&self) -> Option<Probe> {
        let examination::Probe { input, is_fresh } = self.probe()?;
        Some(Probe::Call { input: arguments_of(input), is_fresh })
    }

    fn record(&mut self, result: ProbeResult, _: Option<&str>) {
        self.record(result);
    }

    fn progress(&self) -> f64 {
        self.progress()
    }

    fn outcome(&self, input: &[f64]) -> Option<Outcome> {
        self.outcome(input_from(input))
    }

    fn report(&self) -> Report {
        converted(self.report())
    }
}

fn converted(report: examination::Report) -> Report {
    let answers =
        report.smallest.as_ref().zip(report.boards.as_ref()).and_then(|(trial, boards)| {
            Comparison::new(
                &trial.problem,
                Sheet::of_answers(&trial.problem, boards),
                trial.problem.k(),
            )
        });
    let trial = |examination::Trial { problem, answer, log, .. }| Trial {
        input: arguments_of(input_of(&problem)),
        answer,
        log,
    };
    Report {
        smallest: report.smallest.map(trial),
        stopped_on: report.stopped_on.map(|problem| arguments_of(input_of(&problem))),
        findings: report.findings,
        suspects: report.matches.into_iter().map(Cause::from).collect(),
        answers,
        ..Report::new(report.verdict, report.tried)
    }
}

fn mistake_in(claim: &Claim) -> Option<Mistake> {
    match claim {
        Claim::SharedRows { .. } => Some(Mistake::SharedRows),
        Claim::Wrapped { bits: 32, .. } => Some(Mistake::Int32Overflow),
        Claim::Wrapped { bits: 64, .. } => Some(Mistake::Int64Overflow),
        Claim::Floored { .. } => Some(Mistake::IntegerDivision),
        Claim::Outlives { .. } => Some(Mistake::KeptState),
        Claim::LacksOffset { .. } => Some(Mistake::WrongJumps),
        Claim::Misread { is_in_place: true, .. } => Some(Mistake::InPlace),
        Claim::AddedTo { is_cell: true, .. } => Some(Mistake::StaleGrid),
        Claim::Replaced { is_cell: true, write, .. } if write.value.as_deref() != Some("0") => {
            Some(Mistake::Overwrite)
        }
        _ => None,
    }
}
