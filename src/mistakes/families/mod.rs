//! Identifies a learner's mistake by comparing their answers with those of deliberately wrong model
//! programs. Each program is a `Variant`, and the variants of one mistake are its family.

mod bounds;
pub(super) mod certainty;
mod counting;
mod divisor;
mod grids;
pub(super) mod guess;
pub(super) mod jumps;
mod keys;
pub(super) mod leftovers;
pub(super) mod naming;
mod order_search;
mod searches;
mod variant;
