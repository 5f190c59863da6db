//! Markup that the verdict of a run and "Why is my answer wrong?" share.

use crate::markup::html::{Html, el};
use crate::mistakes::examination::Finding;
use crate::mistakes::mistake::Advice;
use crate::practice::report::Cause;
use crate::text::message::say;

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Good,
    Bad,
    Plain,
}

pub(super) fn result_box(tone: Tone, headline: &str) -> Html {
    let tone = match tone {
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Plain => "plain",
    };
    el("div").attr("data-tone", tone).child(el("p").child(el("strong").text(headline)))
}

pub(super) fn paragraph(text: &str) -> Html {
    el("p").text(text)
}

/// Content that shows only when it is asked for.
pub(super) fn folded(summary: &str, content: Vec<Html>) -> Option<Html> {
    (!content.is_empty())
        .then(|| el("details").child(el("summary").text(summary)).children(content))
}

/// A mistake's name, cause and fix. Its id goes in `attribute`, and its name in a `tag`.
pub(super) fn mistake_paragraph(
    attribute: &'static str,
    tag: &'static str,
    mistake: &Cause,
) -> Html {
    let Advice { title, cause, fix } = &mistake.advice;
    el("p").attr(attribute, mistake.id).child(el(tag).text(title)).child(el("span").text(&say!(
        result.mistake_details,
        cause,
        fix
    )))
}

pub(super) fn finding_paragraph(finding: &Finding) -> Html {
    paragraph(&finding.message).attr("data-finding", finding.id)
}
