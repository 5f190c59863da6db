//! Judges a learner's function one input at a time, then looks for a smallest input that fails.

use super::diagnosis::{FEWEST_DIGITS, TOLERANCE, is_accepted, matching};
use super::mistake::Mistake;
use crate::model::choice::Choice;
use crate::model::problem::Problem;
use crate::parse::answer::TypedAnswer;
use crate::solve::two_grids::TwoGrids;

/// n, k, row and column.
pub(crate) type Input = [usize; 4];

#[rustfmt::skip]
const EXAMPLES_AND_EDGES: [Input; 12] = [
    [3, 2, 0, 0], [1, 0, 0, 0], [8, 0, 7, 7], [1, 1, 0, 0], [3, 1, 1, 1], [3, 3, 1, 1], [2, 1, 1, 0],
    [8, 30, 6, 4], [3, 30, 0, 0], [8, 100, 0, 0], [25, 100, 0, 24], [25, 100, 12, 12],
];
const SEEDED_INPUTS: usize = 48;
/// The failures that a diagnosis is held against.
const FAILURES_COMPARED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    pub(crate) problem: Problem,
    pub(crate) expected: f64,
    pub(crate) answer: f64,
    /// What the function logged on the way.
    pub(crate) log: String,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Report {
    /// `lucky` is an input that passed only because its true answer is within the tolerance of 0.
    Passed {
        count: usize,
        lucky: Option<Trial>,
    },
    Failed {
        failures: usize,
        smallest: Trial,
        mistakes: Vec<Mistake>,
    },
}

pub(crate) struct Checker {
    /// The inputs still to try, the next one last.
    queue: Vec<Input>,
    pub(crate) tried: usize,
    failures: Vec<Trial>,
    lucky: Option<Trial>,
    /// Set once the fixed inputs are done and one of them has failed.
    smallest: Option<Trial>,
}

fn input_of(problem: &Problem) -> Input {
    [problem.board().rows(), problem.k(), problem.row(), problem.column()]
}

/// Fewer moves first, then the smaller board, then the earlier square.
fn smallest_last(mut inputs: Vec<Input>) -> Vec<Input> {
    inputs.sort_unstable_by_key(|&[n, k, row, column]| std::cmp::Reverse([k, n, row, column]));
    inputs.dedup();
    inputs
}

/// Inputs that are smaller in one way.
fn smaller_than([n, k, row, column]: Input) -> Vec<Input> {
    let starts =
        |n: usize| [[0, 0], [0, 1.min(n - 1)], [n / 2, n / 2], [row.min(n - 1), column.min(n - 1)]];
    let on = |n: usize, k: usize| starts(n).map(|[row, column]| [n, k, row, column]);
    let fewer_moves = (0..k).flat_map(|k| on(n, k));
    let smaller_boards = (1..n).flat_map(|n| on(n, k));
    let earlier_squares = (0..row * n + column).map(|index| [n, k, index / n, index % n]);
    smallest_last(fewer_moves.chain(smaller_boards).chain(earlier_squares).collect())
}

impl Checker {
    pub(crate) fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut inputs = EXAMPLES_AND_EDGES.to_vec();
        for index in 0..SEEDED_INPUTS {
            // Half are short, where even a slow solution shows its other bugs.
            let (n, k) = if index % 2 == 0 {
                (random.u32(3..=8), random.u32(1..=6))
            } else {
                (random.u32(4..=25), random.u32(7..=100))
            };
            inputs.push([n, k, random.u32(..n), random.u32(..n)].map(|number| number as usize));
        }
        let queue = smallest_last(inputs);
        Self { queue, tried: 0, failures: Vec::new(), lucky: None, smallest: None }
    }

    /// The input to call the function with, until the check is over.
    pub(crate) fn input(&self) -> Option<Input> {
        self.queue.last().copied()
    }

    pub(crate) fn problem(&self) -> Option<Problem> {
        let [n, k, row, column] = self.input()?;
        Problem::new(n, k, row, column).ok()
    }

    /// Takes the function's answer to [`Self::input`].
    pub(crate) fn record(&mut self, answer: f64, log: String) {
        let Some(problem) = self.problem() else { return };
        self.queue.pop();
        let trial = Trial { expected: TwoGrids::answer(&problem).to_f64(), problem, answer, log };
        let has_failed = !is_accepted(answer, trial.expected);
        if self.smallest.is_some() {
            if has_failed {
                self.shrink(trial);
            }
            return;
        }
        self.tried += 1;
        if has_failed {
            self.failures.push(trial);
        } else if trial.expected < TOLERANCE
            && (answer - trial.expected).abs() > 1e-3 * trial.expected
        {
            self.lucky.get_or_insert(trial);
        }
        if let Some(first) = self.failures.first().filter(|_| self.queue.is_empty()) {
            self.shrink(first.clone());
        }
    }

    fn shrink(&mut self, trial: Trial) {
        self.queue = smaller_than(input_of(&trial.problem));
        self.smallest = Some(trial);
    }

    pub(crate) fn has_failures(&self) -> bool {
        !self.failures.is_empty()
    }

    pub(crate) fn report(&self) -> Report {
        match self.smallest.as_ref().or(self.failures.first()) {
            None => Report::Passed { count: self.tried, lucky: self.lucky.clone() },
            Some(smallest) => Report::Failed {
                failures: self.failures.len(),
                smallest: smallest.clone(),
                mistakes: self.mistakes(),
            },
        }
    }

    /// The mistakes that give most of the wrong answers. One input proves little: many bugs return
    /// 0 or 1 on a tiny board. Not all, as a bug's forms differ where a knight has no legal jump.
    fn mistakes(&self) -> Vec<Mistake> {
        let every = self.failures.len().div_ceil(FAILURES_COMPARED);
        let compared: Vec<_> = self.failures.iter().step_by(every).collect();
        let named: Vec<_> = compared
            .iter()
            .flat_map(|trial| {
                matching(&trial.problem, TypedAnswer::exactly(trial.answer), FEWEST_DIGITS)
            })
            .collect();
        let score = |mistake| named.iter().filter(|&&name| name == mistake).count();
        Mistake::ALL
            .iter()
            .copied()
            .filter(|&mistake| 3 * score(mistake) > 2 * compared.len())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(function: impl Fn(Input, f64) -> f64) -> Report {
        let mut checker = Checker::new(1);
        while let (Some(input), Some(problem)) = (checker.input(), checker.problem()) {
            checker.record(function(input, TwoGrids::answer(&problem).to_f64()), String::new());
        }
        checker.report()
    }

    #[test]
    fn an_unknown_bug_is_shrunk_and_not_guessed_at() {
        let report = check(
            |[n, k, row, _], right| if n >= 11 && k >= 9 && row >= 2 { right + 0.1 } else { right },
        );
        let Report::Failed { smallest, mistakes, .. } = report else { panic!("{report:?}") };
        assert_eq!((input_of(&smallest.problem), mistakes), ([11, 9, 2, 0], vec![]));
    }

    #[test]
    fn passing_only_by_the_tolerance_is_noticed() {
        assert!(matches!(check(|_, right| right), Report::Passed { lucky: None, count: 50.. }));
        let report = check(|_, right| if right < 1e-5 { 0.0 } else { right });
        assert!(matches!(report, Report::Passed { lucky: Some(_), .. }));
    }
}
