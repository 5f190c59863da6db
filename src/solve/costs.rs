//! Counts the operations that each approach needs for a problem. It advances one move at a time, so
//! that the page stays responsive.

use super::exact::Counter;
use super::work::CallEstimate;

use crate::model::problem::Problem;
use crate::text::message::say;
use crate::text::numbers::{magnitude, scientific};

const MAX_ADDITIONS: usize = 2_000_000;
/// A longer count is rounded, to fit a cell of a table.
const MAX_DIGITS: usize = 12;

pub(crate) struct Costs {
    pub(crate) problem: Problem,
    moves: usize,
    /// Exact counts, or `None` if they would be slow. `estimate` is used then.
    counter: Option<Counter>,
    estimate: CallEstimate,
    /// The squares reachable after this move and after each of the two before. Once a set repeats,
    /// the sets alternate for ever and need not be recomputed.
    reached: [Vec<usize>; 3],
    memo_states: u64,
}

impl Costs {
    pub(crate) fn new(problem: &Problem) -> Self {
        Self {
            problem: problem.clone(),
            moves: 0,
            counter: Counter::new(&problem.without_weights()).ok().filter(|_| {
                problem.k() * problem.board().len() * problem.jumps().len() <= MAX_ADDITIONS
            }),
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

    /// Counts one more move, if any is left. Returns whether more remain.
    pub(crate) fn advance(&mut self) -> bool {
        if self.is_complete() {
            return false;
        }
        self.moves += 1;
        match &mut self.counter {
            Some(counter) => drop(counter.advance()),
            None => self.estimate.advance(),
        }
        let [now, before, earlier] = &self.reached;
        self.memo_states += now.len() as u64;
        let next =
            if self.moves > 2 && now == earlier { before.clone() } else { self.reached_from(now) };
        self.reached.rotate_right(1);
        self.reached[0] = next;
        !self.is_complete()
    }

    fn reached_from(&self, squares: &[usize]) -> Vec<usize> {
        let board = self.problem.board();
        let mut is_reached = vec![false; board.len()];
        for landing in squares.iter().flat_map(|&index| self.problem.landings_from(index)) {
            is_reached[landing] = true;
        }
        (0..board.len()).filter(|&index| is_reached[index]).collect()
    }

    /// The number of calls as text, which says if it is rounded or only an estimate.
    pub(crate) fn brute_force_calls(&self) -> String {
        let Some(counter) = &self.counter else {
            return say!(cost.estimated_calls, count = magnitude(self.estimate.log10_calls()));
        };
        let digits = counter.calls.to_string();
        if digits.len() <= MAX_DIGITS {
            return say!(cost.calls, count = counter.calls);
        }
        let leading = digits
            .bytes()
            .take(MAX_DIGITS)
            .fold(0.0, |sum, digit| 10.0 * sum + f64::from(digit - b'0'));
        let log10 = leading.log10() + (digits.len() - MAX_DIGITS) as f64;
        say!(cost.rounded_calls, count = scientific(log10, 3))
    }

    pub(crate) fn memo_calls(&self) -> u64 {
        1 + self.memo_states * self.problem.jumps().len() as u64
    }

    /// The jumps that the bottom-up loops try: each one from every square, reached or not.
    pub(crate) fn loop_jumps(&self) -> u64 {
        let board = self.problem.board();
        let squares = board.squares().filter_map(|square| board.landing(square)).count();
        self.problem.k() as u64 * squares as u64 * self.problem.jumps().len() as u64
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::strategies::{any_small_problem, seeded};

    use crate::{Approach, solve};

    fn costs(problem: &Problem) -> Costs {
        let mut costs = Costs::new(problem);
        while costs.advance() {}
        costs
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn the_costs_are_the_calls_that_the_solvers_make(problem in any_small_problem()) {
            let calls = |approach| solve(&problem, approach).unwrap().calls;
            prop_assert_eq!(costs(&problem).brute_force_calls(), say!(cost.calls, count = calls(Approach::BruteForce)));
            prop_assert_eq!(costs(&problem).memo_calls(), calls(Approach::Memo));
        }
    }

    #[test]
    fn the_costs_are_exact_up_to_the_limit_and_labelled_past_it() {
        assert_eq!(
            costs(&Problem::new(8, 10, 0, 0).unwrap()).brute_force_calls(),
            "29,772,505 calls"
        );
        // The count has 90 digits, and starts 114,961.
        let long = costs(&Problem::new(25, 100, 12, 12).unwrap());
        assert_eq!(long.brute_force_calls(), "about 1.15e89 calls");
        let large = Problem::new(40, 800, 0, 0).unwrap();
        assert!(costs(&large).brute_force_calls().starts_with("an estimated"));
        assert_eq!(costs(&large).memo_calls(), solve(&large, Approach::Memo).unwrap().calls);
    }
}
