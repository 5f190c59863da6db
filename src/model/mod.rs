//! What a problem is, and what can be wrong with one.

pub(crate) mod board;
pub(crate) mod bounds;
pub(crate) mod chance;
pub(crate) mod choice;
pub(crate) mod error;
pub(crate) mod limits;
pub(crate) mod piece;
pub(crate) mod problem;
