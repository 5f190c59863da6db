//! Replays recorded runs of a learner's code, and finds where one first goes wrong. It keeps apart what was
//! seen, which holds whatever the code means, and what is read, which holds if its numbers mean what they
//! seem to. It knows a problem only as an `Exercise`.

pub(crate) mod approach;
pub(crate) mod claim;
mod reading;
pub(crate) mod recording;
mod replay;
mod seen;
pub(crate) mod sliced;
pub(crate) mod snapshot;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use self::replay::history::Ending;
pub(crate) use self::replay::value::number_text;
pub(crate) use self::seen::slowness::Slowness;
