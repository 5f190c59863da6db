//! The problem's types (board, piece, probability), their limits and their errors.

pub(crate) mod board;
pub(crate) mod bounds;
pub(crate) mod chance;
pub(crate) mod choice;
pub(crate) mod error;
pub(crate) mod language;
pub(crate) mod limits;
pub(crate) mod piece;
pub(crate) mod problem;
