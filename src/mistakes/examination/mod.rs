//! Examines a learner's function by calling it. docs/diagnosis.md describes the method.

mod analysis;
mod driver;
mod examiner;
mod facts;
mod finding;
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub(crate) mod in_process;
mod inconsistency;
mod inputs;
mod outcomes;
mod printed;
mod probe;
mod report;
mod suspicion;
mod symptoms;
#[cfg(test)]
mod tests;
mod time_limit;
mod timing;

pub use finding::Finding;
pub use report::Trial;
// Only the lesson page uses all of these, so other builds leave some unused.
#[allow(unused_imports)]
pub(crate) use {
    super::call::Input,
    driver::{driver_inputs, report_of},
    examiner::Examiner,
    finding::format_input,
    printed::printed_grids,
    probe::{Outcome, Probe, ProbeResult},
    report::{Boards, PrintedGrid, Report, Verdict},
    suspicion::{Suspicion, in_other_order, suspect},
    time_limit::time_limit_finding,
};
