//! The state in forms that can leave the page.

mod escape;
pub(crate) mod snippet;
