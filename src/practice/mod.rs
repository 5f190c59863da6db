//! What helps a learner with a solution of their own: known mistakes, and a judge.

pub(crate) mod checker;
pub(crate) mod diagnosis;
pub(crate) mod driver;
pub(crate) mod language;
pub(crate) mod mistake;

pub(crate) mod stubs;
pub(crate) mod wrong_programs;
