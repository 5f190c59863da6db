//! The DOM that the element and the page should have, as plain data.

pub(crate) mod buttons;
pub(crate) mod html;
