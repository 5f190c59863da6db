//! The state in forms that can leave the page.

pub(crate) mod csv;
mod escape;
pub(crate) mod film;
pub(crate) mod gif;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod snapshots;
pub(crate) mod snippet;
pub(crate) mod svg;
