//! What the lesson and the debugger both need of the page that they are on.

pub(super) mod background;
pub(super) mod board;
pub(super) mod download;
pub(super) mod elements;
pub(super) mod events;
pub(super) mod storage;
