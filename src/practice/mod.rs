//! The debugger: runs a learner's own solution, and shows where it goes wrong. It uses the picture,
//! and the picture knows nothing of it.

pub(crate) mod drafts;
pub(crate) mod driver;
pub(crate) mod exercise;
pub(crate) mod exercises;
pub(crate) mod judge;
pub(crate) mod language;
pub(crate) mod pasted;
mod result_box;
pub(crate) mod stubs;
#[cfg(test)]
mod tests;
pub(crate) mod trace;
pub(crate) mod verdict;
pub(crate) mod views;
