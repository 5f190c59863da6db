//! What helps a learner with a solution of their own: known mistakes, and an examiner.

pub(crate) mod call;
pub(crate) mod diagnosis;
pub(crate) mod driver;
pub(crate) mod examination;
pub(crate) mod language;
pub(crate) mod mistake;
pub(crate) mod stubs;
pub(crate) mod wrong_programs;
