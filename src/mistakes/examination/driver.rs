//! Examines a function from the output of a driver that the learner ran on their own machine.

use super::analysis::{analyse, inconsistent};
use super::facts::NO_SYMPTOMS;
use super::finding::{Finding, format_input};
use super::inconsistency::Inconsistency;
use super::inputs::{Ranges, WHOLE_BOARDS, every_input};
use super::outcomes::Outcomes;
use super::probe::{Outcome, ProbeResult};
use super::report::{Report, Verdict};
use super::time_limit::is_slow_by_brute_force;
use crate::mistakes::call::Input;
use crate::mistakes::families::leftovers::interfering_calls;
use crate::model::limits::{CLASSIC_MOVES, CLASSIC_SIDE};
use crate::text::message::say;

/// The ranges of n and k on which a driver tries every start. 13×13 is there because two-digit rows
/// expose memo keys that collide.
const DRIVER_RANGES: &[Ranges] = &{
    let [smallest, small] = WHOLE_BOARDS;
    [smallest, small, (13..=13, 5..=5)]
};

/// Single inputs, tried after the ranges. The first is a repeat, to expose a total that is never
/// reset.
const DRIVER_EXTRAS: &[Input] = &[
    Input::new(3, 2, 0, 0),
    Input::new(25, 3, 24, 22),
    Input::new(8, 7, 3, 4),
    Input::new(8, 9, 3, 4),
    Input::new(8, 12, 0, 0),
    Input::new(8, 12, 3, 4),
    Input::new(8, 16, 3, 3),
    Input::new(8, 24, 4, 3),
    Input::new(3, 30, 0, 0),
    Input::new(8, 30, 0, 0),
    Input::new(8, 30, 6, 4),
    Input::new(10, 45, 4, 5),
    Input::new(8, 100, 0, 0),
    Input::new(25, 100, 0, 24),
    Input::new(25, 100, 12, 12),
];

/// Every input that a driver tries, in order.
pub(crate) fn driver_inputs() -> Vec<Input> {
    DRIVER_RANGES.iter().flat_map(every_input).chain(DRIVER_EXTRAS.iter().copied()).collect()
}

/// Builds the report from a driver's answers, which must be in call order. Inputs outside
/// LeetCode's limits are ignored.
pub(crate) fn report_of(answers: &[(Input, Outcome)]) -> Report {
    let mut answers = answers.to_vec();
    answers.retain(|&(Input { n, k, row, column }, _)| {
        n <= CLASSIC_SIDE && k <= CLASSIC_MOVES && row.max(column) < n
    });
    if first_gap(&answers).is_some() && answers.last().is_some_and(may_be_cut) {
        answers.pop();
    }

    let (mut outcomes, mut changed) = (Outcomes::default(), None);
    for &(input, outcome) in &answers {
        if let Some(first) = outcomes.outcome(input).filter(|first| !first.repeats(outcome)) {
            changed.get_or_insert(Inconsistency::Changed { input, outcomes: [first, outcome] });
            // Of the two different answers, keep the wrong one.
            if outcomes.call(input).is_some_and(|call| !call.is_wrong()) {
                outcomes.replace(input, without_log(outcome));
            }
        }
        outcomes.add(input, without_log(outcome));
    }
    // Use `answers`, not `outcomes`, which drops repeats: a leftover total grows on those too.
    let calls: Vec<_> =
        answers.iter().filter_map(|&(input, outcome)| outcome.call(input)).collect();
    let leftover =
        interfering_calls(&calls).map(|[first, second]| Inconsistency::Leftover { first, second });
    let mut report = match leftover.or(changed).filter(|_| outcomes.smallest_wrong().is_some()) {
        Some(inconsistency) => inconsistent(&outcomes, inconsistency),
        None => analyse(&outcomes, NO_SYMPTOMS),
    };
    if let Some(gap) = first_gap(&answers).filter(|_| report.stopped_on.is_none()) {
        report.findings.push(gap.finding());
        if report.verdict == Verdict::Accepted {
            report.verdict = Verdict::Unfinished;
        }
    }
    report
}

/// The first input that a driver's output lacks.
enum Gap {
    /// The output stops there.
    End(Input),
    /// Later inputs are there, so the paste is at fault and not the program.
    Earlier(Input),
}

fn first_gap(answers: &[(Input, Outcome)]) -> Option<Gap> {
    let inputs = driver_inputs();
    let place =
        inputs.iter().position(|&input| answers.iter().all(|&(asked, _)| asked != input))?;
    let goes_on = answers
        .last()
        .is_some_and(|(last, _)| !inputs[..place].contains(last) && inputs.contains(last));
    Some(if goes_on { Gap::Earlier(inputs[place]) } else { Gap::End(inputs[place]) })
}

impl Gap {
    fn finding(self) -> Finding {
        match self {
            Self::End(input) => {
                let is_slow = is_slow_by_brute_force(input);
                let message = say!(finding.cut_short, input = format_input(input), is_slow);
                Finding::new("cut-short", message, &[])
            }
            Self::Earlier(input) => Finding::new(
                "part-missing",
                say!(finding.part_missing, input = format_input(input)),
                &[],
            ),
        }
    }
}

fn without_log(outcome: Outcome) -> ProbeResult {
    ProbeResult { outcome, log: String::new(), milliseconds: 0.0 }
}

/// Whether a wrong answer could be the right one with its last digits or its exponent cut off.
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
