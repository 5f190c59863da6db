//! What was assumed in order to run a draft, and the draft as the judge would need it.

use super::failure::RunFailure;
use super::run::{ReplyKind, SandboxReply};
use crate::markup::html::{Html, el};
use crate::model::choice::Choice;
use crate::practice::language::DraftLanguage;
use crate::practice::pasted::{Cleaned, Repair, clean, other_language};
use crate::text::message::say;
use crate::text::phrases::sentences;

/// On the button that puts the mended code into the draft.
pub(crate) const MEND_ATTRIBUTE: &str = "data-mend";
/// On a button: the language that it moves the draft to.
pub(crate) const LANGUAGE_ATTRIBUTE: &str = "data-move-language";

pub(crate) struct Assumptions {
    language: DraftLanguage,
    draft: String,
    code: String,
    notes: Vec<String>,
    mended: String,
    /// What it looks like, if it did not compile as `language`.
    other_language: Option<DraftLanguage>,
}

impl Assumptions {
    pub(crate) fn new(language: DraftLanguage, draft: String) -> Self {
        let Cleaned { code, repairs } = clean(language, &draft);
        let notes = repairs.into_iter().map(describe).collect();
        Self { language, draft, notes, mended: code.clone(), code, other_language: None }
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
        if let ReplyKind::Failed(RunFailure::Syntax | RunFailure::Unsupported) = reply.kind {
            self.other_language = other_language(self.language, &self.code);
        }
        let of_language = self.other_language.map(|other| {
            say!(assumed.language, chosen = self.language.title(), other = other.title())
        });
        for note in reply.assumed.iter().flatten().cloned().chain(of_language) {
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

    pub(crate) fn is_in_other_language(&self) -> bool {
        self.other_language.is_some()
    }

    pub(crate) fn are_about(&self, language: DraftLanguage, draft: &str) -> bool {
        self.language == language && self.draft == draft
    }

    /// The draft to offer, without the blank lines that stood for a fence. `None` if it needs no change.
    pub(crate) fn offer(&self) -> Option<String> {
        (self.mended != self.draft).then(|| format!("{}\n", self.mended.trim_matches(['\r', '\n'])))
    }

    /// `None` if nothing was assumed. Without `can_move`, the box may lack the language that the code is in.
    pub(crate) fn html(&self, can_move: bool) -> Option<Html> {
        let notes: Vec<_> = self.notes.iter().map(String::as_str).collect();
        let button = || el("button").attr("type", "button");
        let (line, offer) = match self.other_language {
            Some(other) => {
                let label = say!(assumed.move_it, other = other.title());
                (
                    el("p"),
                    can_move.then(|| button().attr(LANGUAGE_ATTRIBUTE, other.name()).text(&label)),
                )
            }
            None => (
                el("p.small"),
                self.offer().map(|_| button().attr(MEND_ATTRIBUTE, "").text(&say!(assumed.mend))),
            ),
        };
        let line = line.child(el("span").text(&sentences(&notes))).children(offer);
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
