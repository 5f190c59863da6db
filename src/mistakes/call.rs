//! The input and result of one call to a learner's function, and the rules for comparing answers.

use crate::model::chance::scaled;
use crate::model::piece::Jump;
use crate::model::problem::Problem;
use crate::solve::two_grids::TwoGrids;

/// The arguments of `knightProbability`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Input {
    pub(crate) n: usize,
    /// The number of moves. Inside a recursion, it is the number left.
    pub(crate) k: usize,
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Input {
    pub(crate) const fn new(n: usize, k: usize, row: usize, column: usize) -> Self {
        Self { n, k, row, column }
    }

    /// The arguments in the order that the function takes them.
    pub(crate) fn to_array(self) -> [usize; 4] {
        [self.n, self.k, self.row, self.column]
    }
}

impl From<[usize; 4]> for Input {
    fn from([n, k, row, column]: [usize; 4]) -> Self {
        Self { n, k, row, column }
    }
}

/// LeetCode accepts an answer within this distance of the right one.
pub(crate) const TOLERANCE: f64 = 1e-5;

pub(crate) fn is_accepted(answer: f64, expected: f64) -> bool {
    // The extra 1e-9 stops floating-point error from failing an answer that is exactly 1e-5 away.
    (answer - expected).abs() <= TOLERANCE * (1.0 + 1e-9)
}

/// Whether two answers are equal up to `f32` rounding, since a learner may use `float`.
pub(crate) fn is_close(one: f64, other: f64) -> bool {
    let slack = 1e-5 * other.abs() + f64::from(f32::MIN_POSITIVE);
    one == other
        || (one.is_nan() && other.is_nan())
        || (other.is_finite() && (one - other).abs() <= slack)
}

pub(crate) fn input_of(problem: &Problem) -> Input {
    Input::new(problem.board().rows(), problem.k(), problem.row(), problem.column())
}

/// Panics on an invalid input. Inputs from users are validated before they get here.
pub(crate) fn problem_of(Input { n, k, row, column }: Input) -> Problem {
    Problem::new(n, k, row, column).expect("checked input")
}

pub(crate) fn truth(input: Input) -> f64 {
    TwoGrids::answer(&problem_of(input)).to_f64()
}

/// The sort key that defines the "smallest" input: fewest moves, then smallest board, then start.
pub(crate) fn sort_key(Input { n, k, row, column }: Input) -> [usize; 4] {
    [k, n, row, column]
}

/// The cost of solving an input with a table: squares × moves.
pub(crate) fn work(Input { n, k, .. }: Input) -> usize {
    n * n * k.max(1)
}

/// One input for each start square, in row-major order.
pub(crate) fn every_start(n: usize, k: usize) -> impl Iterator<Item = Input> {
    (0..n * n).map(move |index| Input::new(n, k, index / n, index % n))
}

/// A call that returned a number, together with the right answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AnsweredCall {
    pub(crate) input: Input,
    pub(crate) answer: f64,
    pub(crate) expected: f64,
}

impl AnsweredCall {
    pub(crate) fn new(input: Input, answer: f64) -> Self {
        Self { input, answer, expected: truth(input) }
    }

    pub(crate) fn n(&self) -> usize {
        self.input.n
    }

    pub(crate) fn k(&self) -> usize {
        self.input.k
    }

    pub(crate) fn is_wrong(&self) -> bool {
        !is_accepted(self.answer, self.expected)
    }

    /// Whether a model program that returns `value` is consistent with this answer. A right answer
    /// is always consistent when k = 0 or the answer is 0, as many solutions special-case those.
    pub(crate) fn fits(&self, value: f64) -> bool {
        is_close(self.answer, value)
            || (self.answer == self.expected && (self.k() == 0 || self.expected == 0.0))
    }
}

/// The square that a jump lands on, if it is on the board.
#[inline(always)]
pub(crate) fn landing(n: usize, row: usize, column: usize, jump: Jump) -> Option<(usize, usize)> {
    let to =
        (row.wrapping_add_signed(jump.0 as isize), column.wrapping_add_signed(jump.1 as isize));
    (to.0 < n && to.1 < n).then_some(to)
}

/// The number of sequences of k knight moves: 8ᵏ.
pub(crate) fn all_paths(k: usize) -> f64 {
    scaled(1.0, 3 * k as i32)
}
