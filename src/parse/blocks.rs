//! Splits text pasted from an online judge into blocks, at labels such as "Input" and "Expected".

use super::typing::normalized;

/// An online judge's verdict on a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JudgeVerdict {
    /// It passed.
    Accepted,
    /// It gave a wrong answer.
    Wrong,
    /// It ran out of time.
    Time,
    /// It ran out of memory.
    Memory,
    /// It did not compile, or it crashed.
    Error,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    /// The text before the first label.
    None,
    Input,
    Output,
    Stdout,
    Verdict(JudgeVerdict),
    /// A label whose block is ignored, such as "Expected". It still ends the previous block.
    Other,
}

/// Each label's spellings, separated by `|`. The longest match wins.
const LABELS: [(Label, &str); 9] = [
    (
        Label::Input,
        "input|your input|testcase example|testcase|test case|use testcase|输入|测试用例|입력",
    ),
    (
        Label::Output,
        "output|your output|answer|your answer|result|actual|but got|输出|测试结果|출력",
    ),
    (Label::Stdout, "stdout|std_output|标准输出"),
    (
        Label::Other,
        "expected|expected output|expected answer|expected result|explanation|constraints|runtime|stderr|testcases passed|test cases passed|cases passed|预期结果|期望结果|解释|提示|执行用时|个通过的测试用例|个通过测试用例|添加到测试用例",
    ),
    (Label::Verdict(JudgeVerdict::Accepted), "accepted|通过|解答成功"),
    (Label::Verdict(JudgeVerdict::Wrong), "wrong answer|解答错误|解答失败"),
    (Label::Verdict(JudgeVerdict::Time), "time limit|tle|超出时间限制|超时"),
    (Label::Verdict(JudgeVerdict::Memory), "memory limit|mle|超出内存限制"),
    (
        Label::Verdict(JudgeVerdict::Error),
        "runtime error|compile error|compilation error|output limit|执行出错|编译出错|超出输出限制|运行失败",
    ),
];

pub(crate) struct Blocks {
    /// The whole paste, after [`normalized`].
    pub(super) text: String,
    /// Each block's label, and its start and end offsets in `text`.
    pub(super) blocks: Vec<(Label, usize, usize)>,
}

/// The label at the start of `rest`, and its length in bytes.
fn label_at(rest: &str) -> Option<(Label, usize)> {
    let mut found = None;
    for (label, names) in LABELS {
        for name in names.split('|') {
            let Some(after) = rest.strip_prefix(name) else { continue };
            // A label must be a whole word, except "Input": copying can drop the space after it.
            let is_whole = !name.is_ascii()
                || name == "input"
                || !after.starts_with(|c: char| c.is_ascii_alphabetic());
            if is_whole && found.is_none_or(|(_, length)| name.len() > length) {
                found = Some((label, name.len()));
            }
        }
    }
    found
}

impl Blocks {
    pub(crate) fn of(typed: &str) -> Self {
        // Some tools print line breaks as a literal `\n`.
        let text = normalized(typed).replace("\\n", "\n");
        let (lower, mut blocks) = (text.to_ascii_lowercase(), vec![(Label::None, 0, text.len())]);
        let (mut previous, mut skipped_to) = (' ', 0);
        for (at, character) in lower.char_indices() {
            let is_in_word =
                character.is_ascii() && (previous.is_ascii_alphabetic() || previous == '_');
            previous = character;
            if let Some((label, length)) =
                (at >= skipped_to && !is_in_word).then(|| label_at(&lower[at..])).flatten()
            {
                let last = blocks.len() - 1;
                (blocks[last].2, skipped_to) = (at, at + length);
                blocks.push((label, skipped_to, text.len()));
            }
        }
        Self { text, blocks }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (Label, &str)> {
        self.blocks.iter().map(|&(label, start, end)| (label, &self.text[start..end]))
    }

    /// The first non-empty block with this label, trimmed.
    pub(super) fn find(&self, wanted: Label) -> Option<&str> {
        let is_padding = |c: char| c.is_whitespace() || ":=*`'\"✘✔".contains(c);
        let texts = self.all().filter(|(label, _)| *label == wanted);
        texts.map(|(_, text)| text.trim_matches(is_padding)).find(|text| !text.is_empty())
    }

    /// What the program returned, as the judge printed it.
    pub(crate) fn output(&self) -> Option<&str> {
        let line = self.find(Label::Output)?.lines().next()?;
        // Ignore a line with a call in it: in `result = f(3, 2, 0, 0)`, "result" is a variable.
        Some(line.trim_end_matches([' ', ',', ';', '`', '*', '"']))
            .filter(|line| line.matches(',').count() < 3)
    }

    pub(crate) fn verdict(&self) -> Option<JudgeVerdict> {
        self.all().find_map(
            |(label, _)| if let Label::Verdict(verdict) = label { Some(verdict) } else { None },
        )
    }
}
