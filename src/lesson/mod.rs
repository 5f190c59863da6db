//! What the views teach with: traces of the three approaches, their code, and what each costs.

pub(crate) mod call_trace;
pub(crate) mod grid_trace;
pub(crate) mod listing;
pub(crate) mod tally;
pub(crate) mod trace;
pub(crate) mod tracer;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
