//! The programming languages of the editor.

use crate::model::choice::{Choice, choice};
use crate::model::language::Language;

choice! {
    /// The languages of the practice editor: those of the listings, plus TypeScript.
    pub(crate) enum DraftLanguage {
        Java = "java",
        Python = "python",
        Cpp = "cpp",
        JavaScript = "javascript",
        Rust = "rust",
        TypeScript = "typescript",
    }
}

impl DraftLanguage {
    /// The language to show the code listings in. TypeScript uses JavaScript's.
    pub(crate) fn listing(self) -> Language {
        Language::ALL.get(self as usize).copied().unwrap_or(Language::JavaScript)
    }

    pub(crate) fn title(self) -> &'static str {
        if self == Self::TypeScript { "TypeScript" } else { self.listing().title() }
    }

    pub(crate) fn runs_in_page(self) -> bool {
        self != Self::Rust
    }
}
