//! What a verdict says of the cause: as fact where that is proved, and otherwise as a suspect.

use crate::markup::html::Html;
use crate::mistakes::examination::{Finding, Report, format_input};
use crate::mistakes::mistake::Mistake;
use crate::practice::judge::run::Judgement;
use crate::practice::result_box::{finding_paragraph, folded, mistake_paragraph, paragraph};
use crate::practice::trace::{Fault, Slowness};
use crate::text::message::say;

/// A call that prints this many bytes has filled the log, which keeps a little more.
const FLOOD_BYTES: usize = 8000;

/// The mistakes and the findings. One finding shows at most, and the rest are folded.
pub(in crate::practice) fn causes(
    report: &Report,
    fault: Option<&Fault>,
    findings: &[Finding],
) -> Vec<Html> {
    let (facts, suspects) = facts_and_suspects(report, fault.and_then(|fault| fault.mistake));
    let (mut shown, mut more) = (Vec::new(), Vec::new());
    shown.extend(facts.iter().map(|&fact| mistake_paragraph("data-mistake", "strong", fact)));
    if !suspects.is_empty() {
        // Beside a marked line, a guess from the answers would only distract.
        let place = if fault.is_some() { &mut more } else { &mut shown };
        place.push(paragraph(&say!(run.suspects, count = suspects.len())));
        place.extend(suspects.iter().map(|&guess| mistake_paragraph("data-suspect", "em", guess)));
    }
    // A pattern in the answers adds little to a line or a name, and pushes the picture down.
    let is_explained = fault.is_some() || !report.matches.is_empty();
    let leading = findings.iter().position(|finding| !(is_explained && finding.is_pattern()));
    for (place, finding) in findings.iter().enumerate() {
        if Some(place) == leading { &mut shown } else { &mut more }
            .push(finding_paragraph(finding));
    }
    shown.extend(folded(&say!(run.more), more));
    shown
}

/// `confirmed` is the mistake that the trace shows.
fn facts_and_suspects(report: &Report, confirmed: Option<Mistake>) -> (Vec<Mistake>, Vec<Mistake>) {
    let matches = report.matches.clone();
    // Kept state never shows in a trace, so it cannot disagree with one.
    let is_proved = report.certain && matches != [Mistake::KeptState];
    match confirmed {
        // Each rules the other out, so one of the two proofs is unsound.
        Some(seen) if is_proved && !matches.contains(&seen) => {
            (Vec::new(), [vec![seen], matches].concat())
        }
        Some(seen) => (vec![seen], Vec::new()),
        None if report.certain => (matches, Vec::new()),
        None => (Vec::new(), matches),
    }
}

/// Why a run was slow, and on which line, if its trace or its log shows that.
pub(in crate::practice) fn slowness(judgement: &Judgement) -> Option<(Finding, Option<u32>)> {
    let recording = judgement.recorded.as_ref().map(|recorded| &recorded.recording);
    let traced = recording.and_then(|recording| {
        let input = format_input(recording.input());
        Some(match recording.slowness()? {
            Slowness::NoMemo => ("brute-force", say!(slow.no_memo, input), None),
            Slowness::MemoNeverHits(line) => {
                ("memo-never-hits", say!(slow.memo_never_hits, input, line), Some(line))
            }
            Slowness::QueueOfPaths => ("queue-of-paths", say!(slow.queue_of_paths, input), None),
            Slowness::EndlessLoop(line) => {
                ("endless-loop", say!(slow.endless_loop, line), Some(line))
            }
        })
    });
    let printing = || {
        let has_flooded = judgement.failure.as_ref()?.log.len() >= FLOOD_BYTES;
        has_flooded.then(|| ("printing", say!(slow.printing), None))
    };
    traced.or_else(printing).map(|(id, message, line)| (Finding::new(id, message, &[]), line))
}
