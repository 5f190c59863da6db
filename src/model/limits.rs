//! Every limit on a problem and on the work it may ask for. docs/limits.md explains them.

use super::bounds::Bounds;

pub(crate) const MAX_SIDE: usize = 256;
pub(crate) const MAX_MOVES: usize = 10_000;
pub(crate) const MAX_JUMPS: usize = 32;
pub(crate) const MAX_REACH: i32 = 8;

/// LeetCode 688's own limits.
pub(crate) const CLASSIC_SIDE: usize = 25;
pub(crate) const CLASSIC_MOVES: usize = 100;

pub(crate) const MAX_CALLS: usize = 100_000_000;
pub(crate) const MAX_STATES: usize = 10_000_000;
/// Squares × k².
pub(crate) const MAX_EXACT_WORK: usize = 1_000_000_000;

/// Squares × jumps × k, on the page.
pub(crate) const MAX_EXACT_ADDITIONS: usize = 20_000_000;

/// Squares × jumps × k, for a `quantity` that counts.
pub(crate) const MAX_COUNTING_WORK: u64 = 1_000_000_000;
/// Squares × band², where the band is how far apart two squares one jump apart are in memory.
pub(crate) const MAX_LIFETIME_WORK: u64 = 200_000_000;
pub(crate) const MAX_TREE_MOVES: usize = 100;
pub(crate) const MAX_TREE_STATES: usize = 100_000;

pub(crate) const SCRUBBED_EVENTS: usize = 1_000_000;
pub(crate) const MAX_TRACE_STEP: usize = 10_000_000;

pub(crate) const MAX_GIF_FRAMES: usize = 1000;
pub(crate) const GIF_TRACE_STEPS: usize = 200;
pub(crate) const MIN_IMAGE_SIDE: usize = 100;
pub(crate) const MAX_IMAGE_SIDE: usize = 4096;
pub(crate) const MAX_CAPTION: usize = 600;
/// Spreadsheets open this many.
pub(crate) const MAX_CSV_ROWS: usize = 1_000_000;
pub(crate) const MAX_WALKERS: usize = 10_000;
pub(crate) const MAX_SEED: usize = 1_000_000_000;

pub(crate) const N: Bounds = Bounds::new("n", 1, MAX_SIDE);
pub(crate) const K: Bounds = Bounds::new("k", 0, MAX_MOVES);

pub(crate) const MAX_TEXT_BYTES: usize = 10_000;
