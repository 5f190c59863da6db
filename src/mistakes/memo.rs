//! A configurable model of the memoised recursion, for reproducing bugs in its key.

use std::collections::BTreeMap;

use super::call::{Input, all_paths, landing};
use super::orders::Order;

/// Computes the memo key for a state of the recursion, whose `k` is the number of moves left.
pub(super) type Key = fn(Input) -> usize;

pub(super) const WITHOUT_MOVES: Key = |Input { n, row, column, .. }| row * n + column;

/// Where the `k == 0` check comes, relative to the memo lookup.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BaseCase {
    First,
    AfterLookup,
    /// After the lookup, and the base case's 1 is stored in the memo too.
    Stored,
}

#[derive(Clone, Copy)]
pub(super) struct MemoProgram {
    pub(super) key: Key,
    pub(super) base_case: BaseCase,
    /// Whether it counts paths and divides once, at the end.
    pub(super) counts: bool,
}

/// Small keys index a `Vec` for speed, since a search may run the recursion 8! times.
#[derive(Default)]
pub(super) struct Memo {
    small: Vec<Option<f64>>,
    large: BTreeMap<usize, f64>,
}

impl Memo {
    const SMALL: usize = 4096;

    #[inline(always)]
    pub(super) fn get(&self, key: usize) -> Option<f64> {
        if key < Self::SMALL { *self.small.get(key)? } else { self.large.get(&key).copied() }
    }

    fn insert(&mut self, key: usize, value: f64) {
        if key >= Self::SMALL {
            self.large.insert(key, value);
            return;
        }
        if key >= self.small.len() {
            self.small.resize((key + 1).next_multiple_of(32), None);
        }
        self.small[key] = Some(value);
    }
}

impl MemoProgram {
    pub(super) fn keyed_by(key: Key) -> Self {
        Self { key, base_case: BaseCase::First, counts: false }
    }

    pub(super) fn answer(&self, input: Input, order: &Order) -> f64 {
        self.answer_with(&mut Memo::default(), input, order)
    }

    pub(super) fn answer_with(&self, memo: &mut Memo, input: Input, order: &Order) -> f64 {
        let value = self.call(memo, input, order);
        if self.counts { value / all_paths(input.k) } else { value }
    }

    fn call(&self, memo: &mut Memo, state: Input, order: &Order) -> f64 {
        let Input { n, k: left, row, column } = state;
        if left == 0 && self.base_case == BaseCase::First {
            return 1.0;
        }
        let key = (self.key)(state);
        if let Some(known) = memo.get(key) {
            return known;
        }
        let mut value = 1.0;
        if left > 0 {
            let mut total = 0.0;
            for &jump in order {
                if let Some((row, column)) = landing(n, row, column, jump) {
                    total += self.call(memo, Input::new(n, left - 1, row, column), order);
                }
            }
            value = if self.counts { total } else { total / 8.0 };
        }
        if left > 0 || self.base_case == BaseCase::Stored {
            memo.insert(key, value);
        }
        value
    }
}
