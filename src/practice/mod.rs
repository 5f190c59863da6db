//! What helps a learner with a solution of their own: known mistakes, and an examiner.

pub(crate) mod call;
pub(crate) mod diagnosis;
pub(crate) mod driver;
pub(crate) mod examination;
mod families;
pub(crate) mod language;
mod memo;
pub(crate) mod mistake;
mod orders;
pub(crate) mod stubs;
pub(crate) mod wrong_programs;
