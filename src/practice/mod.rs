//! The debugger: runs a learner's own solution, and shows where it goes wrong. It uses the picture,
//! and the picture knows nothing of it.

mod case;
pub(crate) mod drafts;
pub(crate) mod driver;
pub(crate) mod exercise;
pub(crate) mod exercises;
pub(crate) mod judge;
pub(crate) mod ladder;
pub(crate) mod language;
pub(crate) mod link;
pub(crate) mod pasted;
pub(crate) mod recurrence;
pub(crate) mod report;
mod result_box;
pub(crate) mod setup;
pub(crate) mod signature;
pub(crate) mod statement;
pub(crate) mod stubs;
#[cfg(test)]
mod tests;
pub(crate) mod trace;
pub(crate) mod verdict;
pub(crate) mod views;
