//! The solvers.

pub(crate) mod approach;
pub(crate) mod exact;
pub(crate) mod flow;
mod kernel;
pub(crate) mod lattice;
pub(crate) mod layer;
mod recursion;
pub(crate) mod simulation;
pub(crate) mod spread;
pub(crate) mod timeline;
pub(crate) mod work;
