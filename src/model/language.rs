//! The programming languages of the listings.

use super::choice::choice;

choice! {
    pub(crate) enum Language {
        Java = "java",
        Python = "python",
        Cpp = "cpp",
        JavaScript = "javascript",
        Rust = "rust",
    }
}

impl Language {
    pub(crate) fn title(self) -> &'static str {
        ["Java", "Python", "C++", "JavaScript", "Rust"][self as usize]
    }
}
