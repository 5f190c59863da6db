//! Builds a driver: the learner's solution plus a `main` that calls it on fixed inputs. They run it
//! on their own machine and paste the output back.

use super::exercise::Exercise;
use super::language::DraftLanguage;
use super::pasted::clean;
use super::signature::{Signature, snake_case};

pub(crate) struct Driver {
    pub(crate) file: &'static str,
    pub(crate) command: &'static str,
    pub(crate) program: String,
}

/// `None` for JavaScript and TypeScript, which always run in the page.
pub(crate) fn driver(
    exercise: &dyn Exercise,
    language: DraftLanguage,
    draft: &str,
) -> Option<Driver> {
    let (file, command, template) = match language {
        DraftLanguage::Java => (
            "Solution.java",
            "javac Solution.java && java Driver",
            include_str!("drivers/java.txt"),
        ),
        DraftLanguage::Python => {
            ("solution.py", "python3 solution.py", include_str!("drivers/python.txt"))
        }
        DraftLanguage::Cpp => (
            "solution.cpp",
            "g++ -O1 -g -std=c++2b -fsanitize=address,undefined solution.cpp -o solution && ./solution",
            include_str!("drivers/cpp.txt"),
        ),
        DraftLanguage::Rust => (
            "solution.rs",
            "rustc -O --edition=2021 solution.rs && ./solution",
            include_str!("drivers/rust.txt"),
        ),
        DraftLanguage::JavaScript | DraftLanguage::TypeScript => return None,
    };
    let row = |input: &Vec<f64>| input.iter().map(f64::to_string).collect::<Vec<_>>().join(" ");
    let inputs: Vec<_> = exercise.inputs().all().iter().map(row).collect();
    let draft = without_clashes(language, &clean(language, draft).code);
    let has_pair = ["class", "record"].iter().any(|keyword| declares(&draft, keyword, "Pair"));
    let program = template
        .replace("PAIR_HERE", if has_pair { "" } else { include_str!("drivers/java_pair.txt") })
        .replace("INPUTS_HERE", &inputs.join(";"))
        .replace("CALL_HERE", &call(exercise.signature(), language))
        // Substituted last, so that placeholder names in the learner's code are left alone.
        .replace("DRAFT_HERE", &draft);
    Some(Driver { file, command, program })
}

/// The call of the solution, on the `count` numbers in `input`.
fn call(signature: &Signature, language: DraftLanguage) -> String {
    let parameters = signature.parameters;
    let index = |position: usize| match parameters[..position].iter().any(|it| it.is_list) {
        true => format!("count - {}", parameters.len() - position),
        false => position.to_string(),
    };
    let argument = |position: usize| {
        let (at, end) = (index(position), index(position + 1));
        match (language, parameters[position].is_list) {
            (DraftLanguage::Java, true) => format!("Arrays.copyOfRange(input, {at}, {end})"),
            (DraftLanguage::Java, false) => format!("(int) input[{at}]"),
            (DraftLanguage::Cpp, true) => {
                format!("list = {{input.begin() + {at}, input.begin() + {end}}}")
            }
            (DraftLanguage::Rust, true) => format!("input[{at}..{end}].to_vec()"),
            (DraftLanguage::Rust, false) => format!("input[{at}] as i32"),
            (_, true) => format!("input[{at}:{end}]"),
            (DraftLanguage::Cpp, false) => format!("driver_int(input[{at}])"),
            (_, false) => format!("int(input[{at}])"),
        }
    };
    let name = if language == DraftLanguage::Rust {
        snake_case(signature.name)
    } else {
        signature.name.into()
    };
    format!("{name}({})", (0..parameters.len()).map(argument).collect::<Vec<_>>().join(", "))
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
