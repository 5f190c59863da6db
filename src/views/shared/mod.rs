//! What more than one view draws or says.

pub(crate) mod inspection;
pub(crate) mod pour;
pub(crate) mod sentences;
pub(crate) mod survival;
