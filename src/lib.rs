//! How likely is a knight to stay on the board?
//!
//! A knight makes `k` moves on an `n`×`n` board, each one of its 8 jumps at random. Once off, it
//! stays off. Think of the probability as water: pour 1 on the start, split it across the jumps and
//! let what misses drain away. [`spread`] yields the board after each move, and what is left at the
//! end is the answer.
//!
//! ```
//! use knight_probability::{Problem, knight_probability, spread};
//!
//! assert_eq!(knight_probability(3, 2, 0, 0)?, 0.0625);
//!
//! for step in spread(&Problem::new(8, 10, 0, 0)?) {
//!     println!("after {} moves: {:.5}", step.index, step.on_board);
//! }
//! # Ok::<(), knight_probability::Error>(())
//! ```

// Only the tests' build uses all of the player, so that is the build that reports dead code.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "harness", feature = "js-api", feature = "render")),
    allow(dead_code)
)]

mod draw;
mod export;
mod lesson;
mod markup;
mod mistakes;
mod model;
mod parse;
mod player;
mod practice;
mod settings;
mod solve;
mod text;
mod views;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod web;

pub use export::still::render_svg;
pub use mistakes::diagnosis::{Diagnosis, diagnose, mistakes};
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub use mistakes::examination::in_process::{Examination, examine};
pub use mistakes::examination::{Finding, Trial};
pub use mistakes::mistake::Mistake;
pub use model::board::Board;
pub use model::error::{Error, ErrorCode};
pub use model::piece::Piece;
pub use model::problem::Problem;
pub use num_bigint::BigUint;
pub use parse::blocks::JudgeVerdict;
pub use parse::judge_result::{JudgeResult, read_result};
pub use parse::test_case::parse;
pub use solve::approach::{Approach, Solution, knight_probability, solve, survival};
pub use solve::exact::{Exact, exact};
pub use solve::lifetime::expected_moves;
pub use solve::spread::{Spread, Step, spread};

/// Runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Manual;

#[cfg(all(test, not(target_arch = "wasm32")))]
extern crate self as knight_probability;
#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/support/strategies.rs"]
mod strategies;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
