//! Builds a driver: the learner's solution plus a `main` that calls it on fixed inputs. They run it
//! on their own machine and paste the output back.

use super::language::DraftLanguage;
use super::pasted::clean;
use crate::mistakes::examination::{DRIVER_EXTRAS, DRIVER_RANGES};

pub(crate) struct Driver {
    pub(crate) file: &'static str,
    pub(crate) command: &'static str,
    pub(crate) program: String,
}

/// `None` for JavaScript and TypeScript, which always run in the page.
pub(crate) fn driver(language: DraftLanguage, draft: &str) -> Option<Driver> {
    let (file, command, template, brackets) = match language {
        DraftLanguage::Java => (
            "Solution.java",
            "javac Solution.java && java Driver",
            include_str!("drivers/java.txt"),
            ['{', '}'],
        ),
        DraftLanguage::Python => {
            ("solution.py", "python3 solution.py", include_str!("drivers/python.txt"), ['(', ')'])
        }
        DraftLanguage::Cpp => (
            "solution.cpp",
            "g++ -O1 -g -std=c++2b -fsanitize=address,undefined solution.cpp -o solution && ./solution",
            include_str!("drivers/cpp.txt"),
            ['{', '}'],
        ),
        DraftLanguage::Rust => (
            "solution.rs",
            "rustc -O --edition=2021 solution.rs && ./solution",
            include_str!("drivers/rust.txt"),
            ['[', ']'],
        ),
        DraftLanguage::JavaScript | DraftLanguage::TypeScript => return None,
    };
    let table = |rows: Vec<[usize; 4]>| {
        let [open, close] = brackets;
        rows.iter()
            .map(|[a, b, c, d]| format!("{open}{a}, {b}, {c}, {d}{close}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let ranges = DRIVER_RANGES.iter().map(|(n, k)| [*n.start(), *n.end(), *k.start(), *k.end()]);
    let draft = without_clashes(language, &clean(language, draft).code);
    let has_pair = ["class", "record"].iter().any(|keyword| declares(&draft, keyword, "Pair"));
    let program = template
        .replace("PAIR_HERE", if has_pair { "" } else { include_str!("drivers/java_pair.txt") })
        .replace("RANGES_HERE", &table(ranges.collect()))
        .replace(
            "EXTRAS_HERE",
            &table(DRIVER_EXTRAS.iter().map(|input| input.to_array()).collect()),
        )
        // Substituted last, so that placeholder names in the learner's code are left alone.
        .replace("DRAFT_HERE", &draft);
    Some(Driver { file, command, program })
}

/// Whether a line that is no comment has these two words in a row.
fn declares(draft: &str, keyword: &str, name: &str) -> bool {
    draft.lines().filter(|line| !line.trim_start().starts_with(['/', '*'])).any(|line| {
        let words =
            line.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words.clone().zip(words.skip(1)).any(|pair| pair == (keyword, name))
    })
}

/// Removes what would clash with the driver, such as Java's `package` and Rust's
/// `struct Solution`.
fn without_clashes(language: DraftLanguage, draft: &str) -> String {
    let clashes = |line: &str| match language {
        DraftLanguage::Java => line.starts_with("package ") || line.starts_with("import javafx."),
        DraftLanguage::Python => line.starts_with("from __future__ "),
        DraftLanguage::Rust => line.trim_start_matches("pub ").starts_with("struct Solution"),
        _ => false,
    };
    // A public class must have the file's name.
    let public = if language == DraftLanguage::Java { "public " } else { "" };
    draft
        .lines()
        .map(|line| if clashes(line.trim()) { "" } else { line })
        .map(|line| line.strip_prefix(public).filter(|it| it.starts_with("class ")).unwrap_or(line))
        .collect::<Vec<_>>()
        .join("\n")
        .replace("javafx.util.Pair", "Pair")
}
