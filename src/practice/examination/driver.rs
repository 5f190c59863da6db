//! Examines a function that was run elsewhere, from what a driver printed.

use super::analysis::{analyse, inconsistent};
use super::evidence::Evidence;
use super::finding::{Finding, shown};
use super::inputs::{Ranges, WHOLE_BOARDS, every_input};
use super::probe::{Outcome, Reply};
use super::report::{Report, Verdict};
use super::state::Inconsistency;
use super::time_limit::is_slow_by_brute_force;
use crate::model::limits::{CLASSIC_MOVES, CLASSIC_SIDE};
use crate::practice::call::Input;
use crate::practice::families::leftovers::spoiled_pair;
use crate::text::message::say;

/// A driver loops over n, then k, then row, then column. On 13×13, careless keys clash.
pub(crate) const DRIVER_RANGES: &[Ranges] = &{
    let [smallest, small] = WHOLE_BOARDS;
    [smallest, small, (13..=13, 5..=5)]
};

/// Asked after the ranges. The first is a repeat, which shows up a total that is never reset.
#[rustfmt::skip]
pub(crate) const DRIVER_EXTRAS: &[Input] = &[
    [3, 2, 0, 0], [25, 3, 24, 22], [8, 7, 3, 4], [8, 9, 3, 4], [8, 12, 0, 0], [8, 12, 3, 4],
    [8, 16, 3, 3], [8, 24, 4, 3], [3, 30, 0, 0], [8, 30, 0, 0], [8, 30, 6, 4], [10, 45, 4, 5],
    [8, 100, 0, 0], [25, 100, 0, 24], [25, 100, 12, 12],
];

/// In the order that a driver asks them.
pub(crate) fn driver_inputs() -> Vec<Input> {
    DRIVER_RANGES.iter().flat_map(every_input).chain(DRIVER_EXTRAS.iter().copied()).collect()
}

/// The report on what one copy of a function answered, in the order that it was asked. Inputs
/// outside the problem's limits are left out.
pub(crate) fn report_of(answers: &[(Input, Outcome)]) -> Report {
    let mut answers = answers.to_vec();
    answers.retain(|&([n, k, row, column], _)| {
        n <= CLASSIC_SIDE && k <= CLASSIC_MOVES && row.max(column) < n
    });
    let first_unanswered = |answers: &[(Input, Outcome)]| {
        driver_inputs().into_iter().find(|&input| answers.iter().all(|&(asked, _)| asked != input))
    };
    if first_unanswered(&answers).is_some() && answers.last().is_some_and(may_be_cut) {
        answers.pop();
    }

    let (mut evidence, mut changed) = (Evidence::default(), None);
    for &(input, outcome) in &answers {
        if let Some(first) = evidence.outcome(input).filter(|first| !first.repeats(outcome)) {
            changed.get_or_insert(Inconsistency::Changed { input, outcomes: [first, outcome] });
            // The wrong one of the two is the evidence.
            if evidence.call(input).is_some_and(|call| !call.is_wrong()) {
                evidence.replace(input, bare(outcome));
            }
        }
        evidence.add(input, bare(outcome));
    }
    // The evidence holds each input once, but a total grows on a repeated call too.
    let calls: Vec<_> =
        answers.iter().filter_map(|&(input, outcome)| outcome.call(input)).collect();
    let leftover =
        spoiled_pair(&calls).map(|[first, second]| Inconsistency::Leftover { first, second });
    let mut report = match leftover.or(changed).filter(|_| evidence.smallest_wrong().is_some()) {
        Some(inconsistency) => inconsistent(&evidence, inconsistency),
        None => analyse(&evidence),
    };
    if let Some(input) = first_unanswered(&answers).filter(|_| report.stopped_on.is_none()) {
        let is_slow = is_slow_by_brute_force(input);
        let message = say!(finding.cut_short, input = shown(input), is_slow);
        report.findings.push(Finding::new("cut-short", message, &[]));
        if report.verdict == Verdict::Accepted {
            report.verdict = Verdict::Unfinished;
        }
    }
    report
}

fn bare(outcome: Outcome) -> Reply {
    Reply { outcome, log: String::new(), milliseconds: 0.0 }
}

/// Whether a line could be a right one that lost its end: some decimals, or its exponent.
fn may_be_cut(&(input, outcome): &(Input, Outcome)) -> bool {
    let Some(call) = outcome.call(input) else { return false };
    let is_start_of = |value: f64| {
        (0..17)
            .map(|places| 10_f64.powi(places))
            .any(|scale| ((value * scale).floor() / scale - call.answer).abs() < 1e-12)
    };
    let leading = call.expected / 10_f64.powf(call.expected.log10().floor());
    call.is_wrong()
        && (is_start_of(call.expected) || (call.expected < 1e-3 && is_start_of(leading)))
}
