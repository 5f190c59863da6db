//! The state in forms that can leave the page.

pub(crate) mod csv;
mod escape;
pub(crate) mod film;
pub(crate) mod format;
pub(crate) mod gif;
pub(crate) mod poster;
pub(crate) mod snippet;
pub(crate) mod still;
pub(crate) mod svg;

#[cfg(test)]
mod tests;
