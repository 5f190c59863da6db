//! Every limit on a problem and on the work it may ask for. docs/limits.md explains them.

use super::number::Bounds;

pub(crate) const MAX_SIDE: usize = 256;
pub(crate) const MAX_MOVES: usize = 10_000;
pub(crate) const MAX_JUMPS: usize = 32;
pub(crate) const MAX_REACH: i32 = 8;

pub(crate) const MAX_CALLS: usize = 100_000_000;
pub(crate) const MAX_STATES: usize = 10_000_000;
/// Squares × k².
pub(crate) const MAX_EXACT_WORK: usize = 1_000_000_000;

pub(crate) const SCRUBBED_EVENTS: usize = 1_000_000;
pub(crate) const MAX_TRACE_STEP: usize = 10_000_000;

pub(crate) const N: Bounds = Bounds::new("n", 1, MAX_SIDE);
pub(crate) const K: Bounds = Bounds::new("k", 0, MAX_MOVES);
