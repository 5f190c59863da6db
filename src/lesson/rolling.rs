//! The lines that turn the bottom-up loops into rolling arrays.

use crate::markup::html::{Html, el};
use crate::model::language::Language;
use crate::views::{Program, rolling_source, source};

/// The lines that go (`false`) and come (`true`), in order, without their indents.
fn changed_lines(language: Language) -> Vec<(bool, String)> {
    let (before, after) = (source(Program::BottomUp, language), rolling_source(language));
    let mut new_lines = after.lines().peekable();
    let mut changes = Vec::new();
    let is_in = |text: &str, line: &str| text.lines().any(|other| other == line);
    let indent = |line: &str| line.len() - line.trim_start().len();
    for old in before.lines() {
        let is_kept = is_in(after, old);
        // New lines come before a kept one, and end a block before a changed one.
        let comes_first =
            |new: &&str| !is_in(&before, new) && (is_kept || indent(new) > indent(old));
        while let Some(new) = new_lines.next_if(comes_first) {
            changes.push((true, new.trim().to_owned()));
        }
        let counterpart = new_lines.next_if(|new| is_kept || !is_in(&before, new));
        if !is_kept {
            changes.push((false, old.trim().to_owned()));
            changes.extend(counterpart.map(|new| (true, new.trim().to_owned())));
        }
    }
    changes
}

pub(crate) fn rolling_change(language: Language) -> Html {
    let line = |(is_new, text): (bool, String)| el(if is_new { "ins" } else { "del" }).text(&text);
    el("pre").children(changed_lines(language).into_iter().map(line))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::choice::Choice;

    #[test]
    fn the_change_takes_out_every_use_of_the_table_and_adds_every_use_of_the_two_grids() {
        for &language in Language::ALL {
            let changes = changed_lines(language);
            let with = |is_new| changes.iter().filter(move |line| line.0 == is_new);
            let uses_grids = |line: &&str| line.contains("prev") || line.contains("cur");
            for line in rolling_source(language).lines().filter(uses_grids) {
                assert!(with(true).any(|(_, new)| new == line.trim()), "{line}");
            }
            for line in
                source(Program::BottomUp, language).lines().filter(|line| line.contains("p["))
            {
                assert!(with(false).any(|(_, old)| old == line.trim()), "{line}");
            }
            assert!(changes.len() <= 13, "{language:?}: {changes:#?}");
        }
    }
}
