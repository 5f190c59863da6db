//! Each mistake as a family of programs, to hold against a learner's answers.

mod bounds;
mod counting;
mod divisor;
mod form;
mod grids;
pub(super) mod guess;
pub(super) mod jumps;
pub(super) mod kept_memo;
mod keys;
pub(super) mod naming;
mod order_search;
mod searches;
