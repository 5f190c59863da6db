//! What the answers alone say of a timeout. They cannot prove its cause, so these name the usual ones.

use super::finding::{Finding, format_input};
use super::outcomes::Outcomes;
use crate::mistakes::call::{AnsweredCall, Input, input_of, problem_of};
use crate::model::problem::Problem;
use crate::solve::work::CallEstimate;
use crate::text::message::say;
use crate::text::numbers::magnitude;

/// Brute force counts as slow from 10⁶ calls, which take Python about a second.
const LOG10_SLOW_CALLS: f64 = 6.0;
/// No language finishes 10¹² calls in time.
const LOG10_IMPOSSIBLE_CALLS: f64 = 12.0;
/// A call that took this long was no hiccup.
const SLOW_MILLISECONDS: f64 = 300.0;

fn log10_calls(input: Input) -> f64 {
    let mut estimate = CallEstimate::new(&problem_of(input));
    while !estimate.is_complete() {
        estimate.advance();
    }
    estimate.log10_calls()
}

pub(super) fn is_slow_by_brute_force(input: Input) -> bool {
    log10_calls(input) >= LOG10_SLOW_CALLS
}

/// Suspects brute force if that would be slow on this problem, and otherwise an endless loop. The
/// problem must pass `check_classic`.
pub(crate) fn time_limit_finding(problem: &Problem) -> Finding {
    let input = input_of(problem);
    let (is_slow, calls) = (is_slow_by_brute_force(input), magnitude(log10_calls(input)));
    let (input, states) = (format_input(input), problem.k() * problem.board().len());
    match is_slow {
        true => Finding::new("brute-force", say!(finding.brute_force, input, calls, states), &[]),
        false => Finding::new("endless-loop", say!(finding.endless_loop, input, calls), &[]),
    }
}

/// Like [`time_limit_finding`], but rules out brute force if the function has already solved an
/// input that brute force could not, and an endless loop if it was slow on an earlier input too.
pub(super) fn timed_out(outcomes: &Outcomes, input: Input) -> Finding {
    let milliseconds = |call: &AnsweredCall| outcomes.milliseconds(call.input);
    let slowest = outcomes.calls().max_by(|a, b| milliseconds(a).total_cmp(&milliseconds(b)));
    let slowest = slowest.filter(|call| milliseconds(call) >= SLOW_MILLISECONDS);
    if let Some(call) = slowest.filter(|_| !is_slow_by_brute_force(input)) {
        let message = say!(
            finding.slow_before,
            input = format_input(input),
            earlier = format_input(call.input),
            seconds = format!("{:.1}", milliseconds(&call) / 1000.0)
        );
        return Finding::new("too-slow", message, &[]);
    }
    let longest = outcomes.calls().filter(|call| !call.is_wrong() && call.n() >= 8).last();
    match longest.filter(|call| log10_calls(call.input) >= LOG10_IMPOSSIBLE_CALLS) {
        Some(call) if is_slow_by_brute_force(input) => {
            let message = say!(
                finding.too_slow,
                input = format_input(input),
                passed = format_input(call.input)
            );
            Finding::new("too-slow", message, &[])
        }
        _ => time_limit_finding(&problem_of(input)),
    }
}

/// The finding for a function that was stopped after `input` because its time grew exponentially.
pub(super) fn exponential_time_finding(input: Input) -> Finding {
    Finding::new("brute-force", say!(finding.soaring, input = format_input(input)), &[])
}
