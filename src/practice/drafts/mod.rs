//! The learner's drafts and notes, and how they are stored. docs/page.md describes the format.

pub(crate) mod notebook;
pub(crate) mod preferences;
pub(crate) mod problem;
mod record;
pub(crate) mod saved_text;
pub(crate) mod storage;
#[cfg(test)]
mod tests;
