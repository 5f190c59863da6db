//! LeetCode 688, Knight Probability in Chessboard.

pub(crate) mod naming;
mod recurrence;

use self::recurrence::recurrences;
use crate::mistakes::call::{Input, is_accepted, problem_of, truth};
use crate::mistakes::examination::format_input;
use crate::model::problem::Problem;
use crate::practice::exercise::{Arguments, Exercise, Recurrence};

/// The largest input that is offered as a smaller one. Even brute force fits in a trace there.
const SMALL_SIDE: usize = 5;
const SMALL_MOVES: usize = 3;

pub(crate) struct Knight;

pub(crate) fn input_from(arguments: &[f64]) -> Input {
    [0, 1, 2, 3].map(|index| arguments[index] as usize).into()
}

pub(crate) fn arguments_of(input: Input) -> Arguments {
    input.to_array().map(|number| number as f64).into()
}

impl Exercise for Knight {
    /// Paths meet on the second. The third starts in column 0, and reaches squares with all eight jumps.
    fn sample_inputs(&self) -> Vec<Arguments> {
        [[4, 2, 0, 1], [5, 3, 1, 2], [6, 2, 3, 0]].map(|input| arguments_of(input.into())).into()
    }

    fn smaller(&self, input: &[f64]) -> Option<Arguments> {
        let input @ Input { n, k, row, column } = input_from(input);
        let side = n.min(SMALL_SIDE);
        // The start keeps its place in proportion, so that a corner stays a corner.
        let scaled = |at: usize| at * (side - 1) / (n - 1).max(1);
        let small = Input::new(side, k.min(SMALL_MOVES), scaled(row), scaled(column));
        let fewer_moves = (k > 1).then(|| Input { k: k - 1, ..input });
        if small == input { fewer_moves } else { Some(small) }.map(arguments_of)
    }

    fn describe(&self, input: &[f64]) -> String {
        format_input(input_from(input))
    }

    fn picture(&self, input: &[f64]) -> Problem {
        problem_of(input_from(input))
    }

    fn answer(&self, input: &[f64]) -> f64 {
        truth(input_from(input))
    }

    fn accepts(&self, given: f64, expected: f64) -> bool {
        is_accepted(given, expected)
    }

    fn recurrences(&self, input: &[f64]) -> Vec<Box<dyn Recurrence>> {
        recurrences(input_from(input))
    }
}
