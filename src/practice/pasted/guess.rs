//! Recognises code that was pasted while the editor was set to another language.

use crate::model::choice::Choice;
use crate::practice::language::DraftLanguage::{
    self, Cpp, Java, JavaScript, Python, Rust, TypeScript,
};

/// The language of `code`, if it has a line that is typical of that one, and none of `chosen`.
pub(crate) fn other_language(chosen: DraftLanguage, code: &str) -> Option<DraftLanguage> {
    let has = |language| code.lines().any(|line| is_typical(language, line.trim_start()));
    let is_typed = has(TypeScript);
    let is_in = |language| match language {
        JavaScript => has(JavaScript) && !is_typed,
        // All JavaScript is TypeScript too.
        TypeScript => is_typed || chosen == TypeScript && has(JavaScript),
        _ => has(language),
    };
    DraftLanguage::ALL.iter().copied().find(|&language| is_in(language)).filter(|_| !is_in(chosen))
}

fn is_typical(language: DraftLanguage, line: &str) -> bool {
    let starts: &[&str] = match language {
        Java => &["public double ", "public int ", "public static ", "import java."],
        Python => &["def "],
        Cpp => &["public:", "#include"],
        JavaScript => {
            return ["function ", "= function", ") => {"].iter().any(|it| line.contains(it));
        }
        Rust => &["impl Solution"],
        TypeScript => return line.contains("): number"),
    };
    starts.iter().any(|start| line.starts_with(start))
}
