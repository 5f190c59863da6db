//! Each mistake as a family of programs, to hold against a learner's answers.

mod bounds;
mod counting;
mod divisor;
mod form;
mod grids;
pub(super) mod guess;
pub(super) mod jumps;
mod keys;
pub(super) mod leftovers;
pub(super) mod naming;
mod order_search;
mod searches;
