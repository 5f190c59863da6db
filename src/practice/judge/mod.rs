//! The state machines of Run and Step. They take the sandbox's replies, and do no I/O.

pub(crate) mod assumptions;
pub(crate) mod examiner;
pub(crate) mod failure;
mod recorder;
pub(crate) mod run;
pub(crate) mod stepping;
