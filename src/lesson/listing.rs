//! The code beside each trace. The files are real solutions; a trailing `@` comment names the
//! events that a line stands for, and is never shown.

use super::trace::Line;
use crate::model::choice::choice;
use crate::model::words::joined;
use crate::solve::approach::Approach;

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

macro_rules! sources {
    ($folder:literal) => {
        [
            include_str!(concat!("listings/", $folder, "/Solution.java")),
            include_str!(concat!("listings/", $folder, "/solution.py")),
            include_str!(concat!("listings/", $folder, "/solution.cpp")),
            include_str!(concat!("listings/", $folder, "/solution.js")),
            include_str!(concat!("listings/", $folder, "/solution.rs")),
        ]
    };
}

const SOURCES: [[&str; 5]; 3] = [sources!("brute-force"), sources!("memo"), sources!("two-grids")];

pub(crate) struct CodeLine {
    pub(crate) code: &'static str,
    marks: &'static str,
}

impl CodeLine {
    pub(crate) fn stands_for(&self, line: Line) -> bool {
        self.marks.split(' ').any(|mark| mark == line.name())
    }
}

pub(crate) fn listing(approach: Approach, language: Language) -> impl Iterator<Item = CodeLine> {
    SOURCES[approach as usize][language as usize].lines().map(|line| {
        let (code, marks) = line.split_once('@').unwrap_or((line, ""));
        CodeLine { code: code.trim_end_matches([' ', '/', '#']), marks }
    })
}

/// The listing as it is copied.
pub(crate) fn source(approach: Approach, language: Language) -> String {
    joined(&mut listing(approach, language).map(|line| line.code.to_owned()), "\n") + "\n"
}
