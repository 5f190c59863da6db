//! What a problem is, and how typed input becomes one.

pub(crate) mod board;
pub(crate) mod chance;
pub(crate) mod choice;
pub(crate) mod error;
pub(crate) mod limits;
pub(crate) mod number;
pub(crate) mod piece;
pub(crate) mod problem;
pub(crate) mod reported;
pub(crate) mod test_case;
pub(crate) mod words;
