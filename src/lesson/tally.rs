//! What each approach would cost on one problem, worked out a move at a time.

use crate::model::error::{Error, Result};
use crate::model::problem::Problem;
use crate::model::words::{grouped_digits, magnitude};
use crate::solve::exact::{Counter, Exact};
use crate::solve::work::CallEstimate;

pub(crate) struct Tally {
    pub(crate) problem: Problem,
    moves: usize,
    counter: Result<Counter>,
    estimate: CallEstimate,
    /// The squares in reach now and after the two moves before. Once they repeat, they alternate.
    reached: [Vec<usize>; 3],
    memo_states: u64,
}

impl Tally {
    pub(crate) fn new(problem: &Problem) -> Self {
        Self {
            problem: problem.clone(),
            moves: 0,
            counter: Counter::new(problem),
            estimate: CallEstimate::new(problem),
            reached: [vec![problem.start_index()], Vec::new(), Vec::new()],
            memo_states: 0,
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.moves == self.problem.k()
    }

    pub(crate) fn progress(&self) -> f64 {
        self.moves as f64 / self.problem.k() as f64
    }

    pub(crate) fn advance(&mut self) {
        self.moves += 1;
        match &mut self.counter {
            Ok(counter) => counter.advance(),
            Err(_) => self.estimate.advance(),
        }
        let [now, before, earlier] = &self.reached;
        self.memo_states += now.len() as u64;
        let next =
            if self.moves > 2 && now == earlier { before.clone() } else { self.reached_from(now) };
        self.reached.rotate_right(1);
        self.reached[0] = next;
    }

    fn reached_from(&self, squares: &[usize]) -> Vec<usize> {
        let board = self.problem.board();
        let mut is_reached = vec![false; board.len()];
        for square in squares.iter().map(|&index| board.square_at(index)) {
            for landing in
                self.problem.jumps().iter().filter_map(|&jump| board.landing(square.after(jump)))
            {
                is_reached[landing] = true;
            }
        }
        (0..board.len()).filter(|&index| is_reached[index]).collect()
    }

    pub(crate) fn exact(&self) -> std::result::Result<&Exact, &Error> {
        self.counter.as_ref().map(|counter| &counter.counts)
    }

    /// In full while that is possible, and otherwise an estimate that says so.
    pub(crate) fn brute_force_calls(&self) -> String {
        match &self.counter {
            Ok(counter) => grouped_digits(&counter.calls.to_string()),
            Err(_) => format!("an estimated {}", magnitude(self.estimate.log10_calls())),
        }
    }

    pub(crate) fn memo_calls(&self) -> u64 {
        1 + self.memo_states * self.problem.jumps().len() as u64
    }

    pub(crate) fn square_visits(&self) -> usize {
        self.problem.k() * self.problem.board().len()
    }
}
