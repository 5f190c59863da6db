//! Reads a trace into a record of everything that happened. docs/trace-format.md has the format.

pub(super) mod history;
mod names;
pub(super) mod read;
pub(super) mod value;
