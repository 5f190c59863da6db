//! The problems that a learner can solve.

pub(crate) mod knight;
