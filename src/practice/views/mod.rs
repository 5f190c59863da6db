//! Views that no setting selects. The debugger builds them, and hands them to an element.

pub(crate) mod compared;
pub(crate) mod replay;
