//! What the views teach with: traces and their code, known mistakes, and questions.

pub(crate) mod call_trace;
pub(crate) mod checker;
pub(crate) mod comparison;
pub(crate) mod diagnosis;
pub(crate) mod grid_trace;
pub(crate) mod listing;
pub(crate) mod mistake;
pub(crate) mod question;
pub(crate) mod relatives;
pub(crate) mod stubs;
pub(crate) mod tally;
pub(crate) mod trace;
pub(crate) mod tracer;
pub(crate) mod wrong_rules;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
