//! What was assumed in order to run a draft, and the draft as the judge would need it.

use super::failure::RunFailure;
use super::run::{ReplyKind, SandboxReply};
use crate::markup::html::{Html, el};
use crate::practice::language::DraftLanguage;
use crate::practice::pasted::{Cleaned, Repair, clean, other_language};
use crate::text::message::say;
use crate::text::phrases::sentences;

/// On the button that puts the mended code into the draft.
pub(crate) const MEND_ATTRIBUTE: &str = "data-mend";

pub(crate) struct Assumptions {
    language: DraftLanguage,
    draft: String,
    code: String,
    notes: Vec<String>,
    mended: String,
}

impl Assumptions {
    pub(crate) fn new(language: DraftLanguage, draft: String) -> Self {
        let Cleaned { code, repairs } = clean(language, &draft);
        let notes = repairs.into_iter().map(describe).collect();
        Self { language, draft, notes, mended: code.clone(), code }
    }

    /// The code to run, which has the draft's line numbers.
    pub(crate) fn code(&self) -> &str {
        &self.code
    }

    /// The code with the judge's names too, if the runtime has found them.
    pub(crate) fn mended(&self) -> &str {
        &self.mended
    }

    /// Adds what the language's runtime assumed. Returns whether any of it is new.
    pub(crate) fn receive(&mut self, reply: &SandboxReply) -> bool {
        let known = self.notes.len();
        for note in reply.assumed.iter().flatten().cloned().chain(self.language_note(reply)) {
            // The same code may be compiled again.
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        if let Some(mended) = &reply.mended {
            self.mended.clone_from(mended);
        }
        self.notes.len() > known
    }

    fn language_note(&self, reply: &SandboxReply) -> Option<String> {
        let ReplyKind::Failed(RunFailure::Syntax | RunFailure::Unsupported) = reply.kind else {
            return None;
        };
        let other = other_language(self.language, &self.code)?.title();
        Some(say!(assumed.language, chosen = self.language.title(), other))
    }

    pub(crate) fn are_about(&self, language: DraftLanguage, draft: &str) -> bool {
        self.language == language && self.draft == draft
    }

    /// The draft to offer, without the blank lines that stood for a fence. `None` if it needs no change.
    pub(crate) fn offer(&self) -> Option<String> {
        (self.mended != self.draft).then(|| format!("{}\n", self.mended.trim_matches(['\r', '\n'])))
    }

    /// `None` if nothing was assumed.
    pub(crate) fn html(&self) -> Option<Html> {
        let notes: Vec<_> = self.notes.iter().map(String::as_str).collect();
        let offer = self.offer().map(|_| {
            el("button").attr("type", "button").attr(MEND_ATTRIBUTE, "").text(&say!(assumed.mend))
        });
        let line = el("p.small").child(el("span").text(&sentences(&notes))).children(offer);
        (!notes.is_empty()).then_some(line)
    }
}

fn describe(repair: Repair) -> String {
    match repair {
        Repair::Fence { first, last } => say!(assumed.fence, first, last),
        Repair::Label => say!(assumed.label),
        Repair::LineNumbers => say!(assumed.line_numbers),
        Repair::Indentation => say!(assumed.indentation),
        Repair::Invisible(line) => say!(assumed.invisible, line),
        Repair::Punctuation(line) => say!(assumed.punctuation, line),
    }
}
