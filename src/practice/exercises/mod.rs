//! The problems that a learner can solve.

mod boundary;
mod coins;
pub(crate) mod knight;
pub(crate) mod new_21;
mod soup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::exercise::Exercise;

/// In the order of the ladder.
pub(crate) const EXERCISES: &[&dyn Exercise] =
    &[&knight::Knight, &boundary::Boundary, &coins::Coins, &new_21::New21, &soup::Soup];

pub(crate) fn exercise_numbered(number: &str) -> Option<&'static dyn Exercise> {
    EXERCISES.iter().copied().find(|exercise| exercise.number() == number.trim())
}

/// The problem that the code solves, if its function is named for another than `chosen`.
pub(crate) fn other_exercise(chosen: &dyn Exercise, code: &str) -> Option<&'static dyn Exercise> {
    let is_named = |exercise: &dyn Exercise| exercise.signature().is_named_in(code);
    EXERCISES.iter().copied().find(|&other| is_named(other)).filter(|_| !is_named(chosen))
}
