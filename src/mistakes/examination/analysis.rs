//! Turns the recorded calls into a report.

use super::facts::{Symptoms, facts, lucky_pass};
use super::finding::{Finding, format_input};
use super::inconsistency::Inconsistency;
use super::outcomes::Outcomes;
use super::probe::Outcome;
use super::report::{Boards, Report, Trial, Verdict};
use super::time_limit::timed_out;
use crate::mistakes::call::{AnsweredCall, every_start, problem_of, sort_key};
use crate::mistakes::families::certainty::is_certain;
use crate::mistakes::families::jumps::JumpList;
use crate::mistakes::families::leftovers::interfering_calls;
use crate::mistakes::families::naming::matching_mistakes;
use crate::mistakes::mistake::Mistake;
use crate::model::piece::Jump;
use crate::text::message::say;
use crate::text::phrases::listed;

/// The report for a function that never gave two different outcomes for one input.
pub(super) fn analyse(outcomes: &Outcomes, symptoms: Symptoms) -> Report {
    let in_order: Vec<_> =
        outcomes.asked().iter().filter_map(|&input| outcomes.call(input)).collect();
    if let Some([first, second]) = interfering_calls(&in_order) {
        return inconsistent(outcomes, Inconsistency::Leftover { first, second });
    }
    let mut report = base_report(outcomes);
    if report.smallest.is_some() {
        report.matches = matching_mistakes(&in_order);
        report.certain = is_certain(&report.matches, &in_order);
        report.findings.extend(jumps_of(&in_order, &report.matches));
        report.findings.extend(facts(outcomes, symptoms));
    }
    match outcomes.failures().next() {
        Some((input, Outcome::TimedOut)) => report.findings.push(timed_out(outcomes, input)),
        Some((input, _)) => {
            let message = say!(finding.fails, input = format_input(input));
            report.findings.push(Finding::new("fails", message, &[]));
        }
        None if report.smallest.is_none() => report.findings.extend(lucky_pass(outcomes)),
        None => {}
    }
    report
}

/// The report for a function whose answers are not repeatable. It has no other findings, since the
/// learner might not be able to reproduce them.
pub(super) fn inconsistent(outcomes: &Outcomes, inconsistency: Inconsistency) -> Report {
    let mut report = Report { findings: vec![inconsistency.finding()], ..base_report(outcomes) };
    if let Inconsistency::KeptState { second, .. } | Inconsistency::Leftover { second, .. } =
        inconsistency
    {
        report.matches.push(Mistake::KeptState);
        report.certain = true;
        if let Some(call) = outcomes.call(second).filter(AnsweredCall::is_wrong) {
            set_smallest(&mut report, outcomes, call);
            (report.verdict, report.stopped_on) = (Verdict::Wrong, None);
        }
        (report.after_others, report.boards) = (report.smallest.take(), None);
    }
    report
}

/// A report with the verdict and the smallest wrong input, but no findings or mistakes yet.
fn base_report(outcomes: &Outcomes) -> Report {
    let (wrong, stop) = (outcomes.smallest_wrong(), outcomes.failures().next());
    let verdict = match (wrong, stop) {
        (None, None) => Verdict::Accepted,
        (Some(_), Some((_, Outcome::TimedOut))) => Verdict::Wrong,
        (Some(call), _) if stop.is_none_or(|(input, _)| sort_key(call.input) < sort_key(input)) => {
            Verdict::Wrong
        }
        (_, Some((_, Outcome::TimedOut))) => Verdict::Timeout,
        _ => Verdict::Error,
    };
    let mut report = Report {
        verdict,
        tried: outcomes.asked().len(),
        matches: Vec::new(),
        certain: false,
        findings: Vec::new(),
        smallest: None,
        after_others: None,
        stopped_on: stop.map(|(input, _)| problem_of(input)),
        boards: None,
    };
    if let Some(call) = wrong {
        set_smallest(&mut report, outcomes, call);
    }
    report
}

/// Records `call` as the report's smallest wrong input, with its boards.
fn set_smallest(report: &mut Report, outcomes: &Outcomes, call: AnsweredCall) {
    let board =
        |k| every_start(call.n(), k).map(|input| Some(outcomes.call(input)?.answer)).collect();
    let mut by_moves: Vec<Vec<_>> = (0..=call.k() + 2).map(board).collect();
    while by_moves.last().is_some_and(|board| board.iter().all(Option::is_none)) {
        by_moves.pop();
    }
    report.boards = Some(Boards { n: call.n(), by_moves });
    report.smallest =
        Some(Trial::new(call.input, call.answer, outcomes.log(call.input).to_owned()));
}

fn jumps_of(calls: &[AnsweredCall], matches: &[Mistake]) -> Option<Finding> {
    let list = JumpList::read(calls)?;
    let (missing, extra) = (list.missing(), list.extra());
    // At k = 1, a wrong bounds check looks like many changed jumps. So report the jumps only if
    // they explain every answer, or if at most one is missing and one extra.
    let is_slight = matches.is_empty() && list.is_one_slip();
    if !is_slight && !matches.contains(&Mistake::WrongJumps) {
        return None;
    }
    let call = calls.iter().filter(|call| call.k() == 1).find(|call| call.is_wrong())?;
    let named = |jumps: &[Jump]| match jumps {
        [] => "none".to_owned(),
        _ => listed(jumps.iter().map(|(down, right)| format!("({down}, {right})"))),
    };
    let message = say!(
        finding.jumps,
        missing = named(&missing),
        extra = named(&extra),
        input = format_input(call.input)
    );
    Some(Finding::new("jumps", message, &[call.input]))
}
