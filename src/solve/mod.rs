//! The solvers.

pub(crate) mod approach;
pub(crate) mod flow;
mod kernel;
pub(crate) mod lattice;
pub(crate) mod layer;
pub(crate) mod spread;
pub(crate) mod timeline;
