//! Wrong programs for LeetCode 688, and what a solution's answers alone say about it. They serve the
//! mistake view, `diagnose` and `examine`.

pub(crate) mod call;
pub(crate) mod diagnosis;
pub(crate) mod examination;
mod families;
mod memo;
pub(crate) mod mistake;
mod orders;
pub(crate) mod wrong_programs;
