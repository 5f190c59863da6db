//! The kinds of step in a trace.

use crate::model::choice::choice;

choice! {
    /// What has just happened. The listings mark the line for each by its name.
    pub(super) enum Event {
        Start = "start",
        Enter = "enter",
        Jump = "jump",
        Off = "off",
        Safe = "safe",
        Hit = "hit",
        Return = "return",
        Move = "move",
        Square = "square",
        Pour = "pour",
        Spill = "spill",
        Swap = "swap",
        Answer = "answer",
    }
}
