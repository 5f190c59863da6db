//! Things to draw, as lists of shapes. Nothing here knows of settings, a view or the player.

mod board;
pub(crate) mod drops;
pub(crate) mod gauges;
pub(crate) mod labels;
pub(crate) mod layout;
pub(crate) mod levels;
pub(crate) mod moment;
pub(crate) mod palette;
mod piece;
pub(crate) mod scene;
pub(crate) mod shape;
mod spills;
pub(crate) mod tray;
pub(crate) mod water;
