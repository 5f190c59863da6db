//! What a verdict says of the cause: as fact where the trace shows it, and otherwise as a suspect.

use crate::markup::html::Html;
use crate::mistakes::examination::Finding;
use crate::practice::judge::run::Judgement;
use crate::practice::report::Cause;
use crate::practice::result_box::{finding_paragraph, folded, mistake_paragraph, paragraph};
use crate::practice::trace::Slowness;
use crate::practice::trace::claim::Fault;
use crate::text::message::say;

/// A call that prints this many bytes has filled the log, which keeps a little more.
const FLOOD_BYTES: usize = 8000;

/// A mistake is a fact only if the trace shows it. Answers alone give suspects, which beside a marked line would
/// only distract. One finding shows at most, and the rest are folded.
pub(in crate::practice) fn causes(
    Judgement { exercise, report, .. }: &Judgement,
    fault: Option<&Fault>,
    has_line: bool,
    findings: &[Finding],
) -> Vec<Html> {
    let traced = fault.and_then(|fault| exercise.mistakes()?.cause_of(fault));
    // A suspect with a finding of its own name was seen too, as kept state is by two calls.
    let is_found = |cause: &&Cause| findings.iter().any(|finding| finding.id == cause.id);
    let fact = traced.as_ref().or_else(|| report.suspects.iter().find(is_found));
    let mut shown =
        Vec::from_iter(fact.map(|fact| mistake_paragraph("data-mistake", "strong", fact)));
    let mut more = Vec::new();
    if !has_line && fact.is_none() && !report.suspects.is_empty() {
        shown.push(paragraph(&say!(run.suspects, count = report.suspects.len())));
        shown.extend(
            report.suspects.iter().map(|guess| mistake_paragraph("data-suspect", "em", guess)),
        );
    }
    // A pattern in the answers adds little to a line or a name, and pushes the picture down.
    let is_explained = has_line || !report.suspects.is_empty();
    let leading = findings.iter().position(|finding| !(is_explained && finding.is_pattern()));
    for (place, finding) in findings.iter().enumerate() {
        if Some(place) == leading { &mut shown } else { &mut more }
            .push(finding_paragraph(finding));
    }
    shown.extend(folded(&say!(run.more), more));
    shown
}

/// Why a run was slow, and on which line, if its trace or its log shows that.
pub(in crate::practice) fn slowness(judgement: &Judgement) -> Option<(Finding, Option<u32>)> {
    let recording = judgement.recorded.as_ref().map(|recorded| &recorded.recording);
    let traced = recording.and_then(|recording| {
        let input = recording.exercise.signature().brief(recording.input());
        Some(match recording.slowness.as_ref()? {
            Slowness::NoMemo(call) => ("brute-force", say!(slow.no_memo, input, call), None),
            Slowness::MemoNeverHits { call, store, key } => {
                ("memo-never-hits", say!(slow.memo_never_hits, input, call, line = store), *key)
            }
            Slowness::QueueOfPaths(count) => {
                ("queue-of-paths", say!(slow.queue_of_paths, input, count), None)
            }
            Slowness::EndlessLoop(fault) => (
                "endless-loop",
                say!(run.seen_on, input, sentence = recording.sentence_of(fault)),
                fault.line,
            ),
        })
    });
    let printing = || {
        let has_flooded = judgement.failure.as_ref()?.log.len() >= FLOOD_BYTES;
        has_flooded.then(|| ("printing", say!(slow.printing), None))
    };
    traced.or_else(printing).map(|(id, message, line)| (Finding::new(id, message, &[]), line))
}
