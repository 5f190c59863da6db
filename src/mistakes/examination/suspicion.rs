//! Guesses at the mistake behind a single pasted answer.

use super::facts::impossible;
use super::finding::{Finding, format_input};
use crate::mistakes::call::{
    AnsweredCall, Input, TOLERANCE, input_of, is_accepted, problem_of, truth,
};
use crate::mistakes::diagnosis::{MIN_DIGITS, memo_without_moves_gives};
use crate::mistakes::families::guess::Suspects;
use crate::mistakes::mistake::Mistake;
use crate::model::limits::CLASSIC_MOVES;
use crate::model::problem::Problem;
use crate::parse::answer::TypedAnswer;
use crate::text::message::say;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Suspicion {
    pub(crate) findings: Vec<Finding>,
    /// The mistakes that could produce this answer.
    pub(crate) may_be: Vec<Mistake>,
    /// The input to try next, which best tells those mistakes apart or confirms the only one.
    pub(crate) settles_it: Option<Problem>,
}

/// How many significant digits `answer` needs to be treated as a rounded value. LeetCode rounds
/// everything to five decimals, so `0.00000` may be rounded, but `0.0` and `0.25` are exact.
fn required_digits(answer: TypedAnswer) -> u32 {
    let has_five_decimals = !answer.fits(answer.value() + TOLERANCE, 0);
    if has_five_decimals { 0 } else { MIN_DIGITS }
}

/// The problem must pass `check_classic`. The result is empty if the answer is right, or is the
/// right one rounded.
pub(crate) fn suspect(problem: &Problem, answer: TypedAnswer) -> Suspicion {
    let call = AnsweredCall::new(input_of(problem), answer.value());
    if !call.is_wrong() || answer.fits(call.expected, MIN_DIGITS) {
        return Suspicion::default();
    }
    let min_digits = required_digits(answer);
    // `-0.00000` is a negative number that was rounded.
    let is_negative = min_digits == 0 && call.answer.is_sign_negative();
    let fits = |value: f64| answer.fits(value, min_digits) && (!is_negative || value < 0.0);
    let mut suspects = Suspects::of(call.input, fits);
    if !is_negative
        && !suspects.has(Mistake::MemoWithoutMoves)
        && memo_without_moves_gives(problem, answer, min_digits)
    {
        suspects.add_memo_without_moves();
    }
    let rounded_negative =
        || is_negative.then(|| Finding::new("below-zero", say!(finding.minus_zero), &[]));
    // 1 is also the complement of every tiny chance, and countless slips give it.
    let is_complement = fits(1.0 - call.expected) && !fits(1.0) && !fits(0.0);
    let complement =
        || is_complement.then(|| Finding::new("complement", say!(finding.one_minus), &[]));
    Suspicion {
        findings: Vec::from_iter(impossible(&call).or_else(rounded_negative).or_else(complement)),
        may_be: suspects.mistakes(),
        settles_it: suspects.best_question(call.input).map(problem_of),
    }
}

/// A finding if four unnamed numbers fit `answer` only when read as n, row, column, k, which is the
/// argument order on GeeksforGeeks and Baekjoon.
pub(crate) fn in_other_order(numbers: [usize; 4], answer: TypedAnswer) -> Option<Finding> {
    /// Baekjoon allows larger boards than LeetCode.
    const LARGEST_SIDE: usize = 50;
    let true_answer = |input @ Input { n, k, row, column }: Input| {
        (n <= LARGEST_SIDE && k <= CLASSIC_MOVES && row.max(column) < n).then(|| truth(input))
    };
    if true_answer(numbers.into()).is_some_and(|expected| is_accepted(answer.value(), expected)) {
        return None;
    }
    let [n, row, column, k] = numbers;
    [("geeksforgeeks", 0), ("baekjoon", 1)].into_iter().find_map(|(judge, first)| {
        let input = Input::new(n, k, row.checked_sub(first)?, column.checked_sub(first)?);
        let expected = true_answer(input)?;
        (is_accepted(answer.value(), expected) || answer.fits(expected, MIN_DIGITS)).then(|| {
            Finding::new(
                "other-order",
                say!(finding.other_order, judge, input = format_input(input)),
                &[],
            )
        })
    })
}
