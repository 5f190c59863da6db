//! The source code shown in the code views. The files in listings/ are working solutions. A
//! trailing `@` comment names the events that highlight a line, and is stripped for display.

use super::event::Event;
use super::program::Program;
use crate::model::choice::Choice;
use crate::model::language::Language;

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

const SOURCES: [[&str; 5]; 4] =
    [sources!("brute-force"), sources!("memo"), sources!("bottom-up"), sources!("two-grids")];

/// The bottom-up loops with only two layers. No view steps through it: the lesson prints it.
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub(crate) fn rolling_source(language: Language) -> &'static str {
    sources!("rolling")[language as usize]
}

pub(super) struct CodeLine {
    pub(super) code: &'static str,
    marks: &'static str,
}

impl CodeLine {
    pub(super) fn stands_for(&self, event: Event) -> bool {
        self.marks.split(' ').any(|mark| mark == event.name())
    }
}

pub(super) fn listing(program: Program, language: Language) -> impl Iterator<Item = CodeLine> {
    SOURCES[program as usize][language as usize].lines().map(|line| {
        let (code, marks) = line.split_once('@').unwrap_or((line, ""));
        CodeLine { code: code.trim_end_matches([' ', '/', '#']), marks }
    })
}

/// The listing without its `@` comments, for the Copy button.
pub(crate) fn source(program: Program, language: Language) -> String {
    listing(program, language).flat_map(|line| [line.code, "\n"]).collect()
}
