//! Removes what stands around pasted code: a label, fences, line numbers and a margin.

use super::lexer::literal_at;
use super::repair::Repair;
use crate::model::choice::Choice;
use crate::practice::language::DraftLanguage;

const BYTE_ORDER_MARK: char = '\u{FEFF}';
const BUTTONS: [&str; 8] =
    ["copy", "copy code", "edit", "copyedit", "run", "复制", "复制代码", "编辑"];

/// The text between two fences, or between a fence and an end.
struct Block<'a> {
    /// The index of its first line.
    start: usize,
    text: &'a str,
    /// The language named by the fence above it.
    tag: &'a str,
}

/// Blanks the lines above the code that name its language, or a button beside it.
pub(super) fn without_label(language: DraftLanguage, text: &str) -> Option<(String, Repair)> {
    let is_label = |line: &str| {
        is_tag_of(language, line) || BUTTONS.iter().any(|name| line.eq_ignore_ascii_case(name))
    };
    let lines =
        text.split_inclusive('\n').take_while(|line| is_blank(line) || is_label(line.trim()));
    let (label, code) = text.split_at(lines.map(str::len).sum());
    (!is_blank(label)).then(|| ("\n".repeat(label.matches('\n').count()) + code, Repair::Label))
}

/// Keeps the one block that looks most like the solution, and blanks every other line.
pub(super) fn without_fences(language: DraftLanguage, text: &str) -> Option<(String, Repair)> {
    let blocks = blocks_of(language, text);
    if blocks.len() < 2 {
        return None;
    }
    // Of blocks that hold a solution, the last is taken: an article ends on its best.
    let (_, block) = blocks.iter().enumerate().max_by_key(|(index, block)| {
        let is_solution = ["Prob", "prob"].iter().any(|name| block.text.contains(name))
            && block.text.contains('(');
        let is_fenced = index % 2 == 1 && !block.text.trim().is_empty();
        let size = if is_solution { 0 } else { block.text.len() };
        let is_tagged = is_tag_of(language, block.tag);
        (
            is_solution && is_tagged,
            is_solution && is_fenced,
            is_tagged,
            is_solution,
            is_fenced,
            size,
        )
    })?;
    let code = "\n".repeat(block.start) + block.text;
    let below = text.split('\n').count() - code.split('\n').count();
    let (first, last) = (block.start + 1, block.start + block.text.lines().count().max(1));
    Some((code + &"\n".repeat(below), Repair::Fence { first, last }))
}

fn is_tag_of(language: DraftLanguage, tag: &str) -> bool {
    let short: &[&str] = match language {
        DraftLanguage::Java => &[],
        DraftLanguage::Python => &["py", "python3"],
        DraftLanguage::Cpp => &["c++"],
        DraftLanguage::JavaScript => &["js"],
        DraftLanguage::Rust => &["rs"],
        DraftLanguage::TypeScript => &["ts"],
    };
    short.iter().chain([&language.name()]).any(|name| tag.eq_ignore_ascii_case(name))
}

/// A fence inside a comment or a string is part of the code.
fn blocks_of(language: DraftLanguage, text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut block = Block { start: 0, text, tag: "" };
    let mut at = 0;
    while let Some(next) = block.text[at..].chars().next() {
        let (before, rest) = block.text.split_at(at);
        let is_line_start = before.is_empty() || before.ends_with('\n');
        let line = is_line_start.then(|| rest.split_inclusive('\n').next()).flatten();
        if let Some((line, tag)) = line.and_then(|line| Some((line, fence_tag(line)?))) {
            let start =
                block.start + before.split('\n').count() - usize::from(!line.ends_with('\n'));
            blocks.push(Block { text: before, ..block });
            (block, at) = (Block { start, text: &rest[line.len()..], tag }, 0);
        } else {
            at += literal_at(language, block.text, at).unwrap_or(next.len_utf8());
        }
    }
    blocks.push(block);
    blocks
}

fn fence_tag(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(BYTE_ORDER_MARK).trim();
    let tag = line.trim_start_matches(['`', '~']);
    let is_fence = line.starts_with("```")
        || line.starts_with("~~~")
            && (tag.is_empty()
                || DraftLanguage::ALL.iter().any(|&language| is_tag_of(language, tag)));
    is_fence.then(|| tag.split([' ', '[']).find(|word| !word.is_empty()).unwrap_or(""))
}

/// Removes numbers that count up, from the start of every line or from lines of their own above the code.
pub(super) fn without_line_numbers(text: &str) -> Option<(String, Repair)> {
    let lines: Vec<_> = text.trim_start_matches(BYTE_ORDER_MARK).split('\n').collect();
    let first = lines.iter().find(|line| !is_blank(line))?.trim_start();
    let mut number: u64 =
        first.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()?.into();
    // Each line without its number, and the width that the number took.
    let mut rows = Vec::new();
    for line in &lines {
        let digits = line.trim_start().trim_start_matches('0');
        match digits.strip_prefix(&number.to_string()) {
            Some(rest) => {
                rows.push((rest, line.chars().count() - rest.chars().count()));
                number += 1;
            }
            None if is_blank(line) => rows.push(("", 0)),
            None => break,
        }
    }
    let unnumbered = &lines[rows.len()..];
    let is_column = rows.iter().all(|(rest, _)| is_blank(rest));
    if rows.iter().filter(|(_, width)| *width > 0).count() < 2
        || !is_column && !unnumbered.is_empty()
    {
        return None;
    }
    let separator = [".", ":", "|", ")", " |"].into_iter().find(|separator| {
        rows.iter().all(|(rest, _)| is_blank(rest) || rest.starts_with(separator))
    });
    for (rest, _) in &mut rows {
        *rest = rest.strip_prefix(separator.unwrap_or("")).unwrap_or(rest);
    }
    // Short numbers may be padded on their right. If so, the indentation is even only without the padding.
    let widest = rows.iter().map(|(_, width)| *width).max()?;
    let unpadded = rows
        .iter()
        .map(|(rest, width)| rest.strip_prefix(&" ".repeat(widest - width)).unwrap_or(rest));
    let readings: [Vec<&str>; 2] =
        [rows.iter().map(|(rest, _)| *rest).collect(), unpadded.collect()];
    let code = readings.into_iter().min_by_key(|lines| unevenness(lines))?;
    let margin = code.iter().find(|line| !is_blank(line)).map_or("", |line| indentation(line));
    let code = code.iter().map(|line| line.strip_prefix(margin).unwrap_or(line));
    Some((
        code.chain(unnumbered.iter().copied()).collect::<Vec<_>>().join("\n"),
        Repair::LineNumbers,
    ))
}

/// How many lines are indented by an odd amount, compared with the first.
fn unevenness(lines: &[&str]) -> usize {
    let mut parities = lines
        .iter()
        .filter(|line| !is_blank(line))
        .map(|line| indentation(line).chars().count() % 2);
    let first = parities.next();
    parities.filter(|&parity| Some(parity) != first).count()
}

/// Outdents a Python method that was copied from inside its class.
pub(super) fn without_outer_indentation(text: &str) -> Option<(String, Repair)> {
    let is_code = |line: &str| !is_blank(line) && !line.trim_start().starts_with('#');
    let margin = indentation(text.lines().find(|line| is_code(line))?);
    if !margin.ends_with([' ', '\t']) {
        return None;
    }
    let mut is_inside = true;
    let lines = text.split_inclusive('\n').map(|line| {
        is_inside &= !is_code(line) || line.starts_with(margin);
        line.strip_prefix(margin).filter(|_| is_inside).unwrap_or(line)
    });
    Some((lines.collect(), Repair::Indentation))
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}
