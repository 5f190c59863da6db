//! The solvers.

pub(crate) mod approach;
mod band_matrix;
pub(crate) mod call_tree;
pub(crate) mod costs;
pub(crate) mod exact;
pub(crate) mod exits;
pub(crate) mod format;
mod kernel;
pub(crate) mod lattice;
pub(crate) mod lifetime;
pub(crate) mod path_counts;
mod recursion;
pub(crate) mod simulation;
pub(crate) mod spread;
pub(crate) mod square_values;
pub(crate) mod timeline;
pub(crate) mod two_grids;
mod wide;
pub(crate) mod work;
