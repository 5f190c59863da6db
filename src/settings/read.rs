//! A reader for each kind of setting.

use super::value::Captions;
use crate::model::board::{Board, Square};
use crate::model::bounds::Bounds;
use crate::model::choice::Choice;
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits::{MAX_CAPTION, WEIGHT};
use crate::model::problem::Problem;
use crate::parse::name::read_name;
use crate::parse::number::{Decimal, read_whole};
use crate::parse::pairs::read_squares;
use crate::parse::typing::plain;
use crate::text::message::{Message, message};
use crate::text::phrases::{quoted, shortened};

/// One setting's raw text, and the problem that it is checked against.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) name: &'static str,
    pub(super) text: &'a str,
    pub(super) problem: &'a Problem,
}

impl Entry<'_> {
    pub(super) fn whole(self, min: usize, max: usize) -> Result<usize> {
        read_whole(Bounds::new(self.name, min, max), self.text)
    }

    /// A step past the last move means the last move.
    pub(super) fn step(self) -> Result<usize> {
        Ok(self.whole(0, usize::MAX)?.min(self.problem.k()))
    }

    pub(super) fn one_of<Named: Choice>(self) -> Result<Named> {
        read_name(self.name, self.text)
    }

    pub(super) fn any_of<Named: Choice>(self) -> Result<Vec<Named>> {
        let mut chosen = Vec::new();
        for word in words(self.text, ";|+").iter().filter(|&word| word != "none") {
            chosen.push(read_name(self.name, word)?);
        }
        Ok(Named::ALL.iter().copied().filter(|choice| chosen.contains(choice)).collect())
    }

    pub(super) fn flag(self) -> Result<bool> {
        match plain(self.text).as_str() {
            "" | "true" | "1" | "yes" | "on" => Ok(true),
            "false" | "0" | "no" | "off" => Ok(false),
            own_name if own_name == self.name => Ok(true),
            _ => Err(self.invalid(message!(
                error.flag,
                field = self.name,
                value = quoted(self.text)
            ))),
        }
    }

    pub(super) fn range(self) -> Result<Option<(usize, usize)>> {
        let (folded, k) = (plain(self.text), self.problem.k());
        let inner = folded.trim_matches(['[', ']', '(', ')', ' ']);
        if matches!(inner, "" | "all") {
            return Ok(None);
        }
        let end = |text| Entry { text, ..self }.whole(0, usize::MAX);
        // Split once only, so that "2-5.5" or "2--5" is refused and not read as 2 to 5.
        let ends = ["...", "..", "to", ":", "-", ",", " "].into_iter().find_map(|separator| {
            let (first, last) = inner.split_once(separator)?;
            let is_clean = !first.trim_end().ends_with(',') && !last.trim().contains(separator);
            Some((end(first).ok().filter(|_| is_clean)?, end(last).ok()?))
        });
        match ends {
            Some((first, last)) if first <= last.min(k) => Ok(Some((first, last.min(k)))),
            _ => Err(self.invalid(message!(
                error.range,
                field = self.name,
                value = quoted(self.text),
                k
            ))),
        }
    }

    pub(super) fn square(self) -> Result<Option<Square>> {
        if matches!(plain(self.text).as_str(), "" | "none") {
            return Ok(None);
        }
        let board = self.problem.board();
        match read_squares(self.name, self.text, board.is_line()).as_deref() {
            Ok([]) => Ok(None),
            Ok(&[(row, column)]) if board.index(Square { row, column }).is_some() => {
                Ok(Some(Square { row, column }))
            }
            _ => {
                let (row, column) = (board.rows() - 1, board.columns() - 1);
                Err(self.invalid(message!(
                    error.square,
                    field = self.name,
                    value = quoted(self.text),
                    row,
                    column
                )))
            }
        }
    }

    /// Words between spaces, or between commas as in a list.
    pub(super) fn labels(self) -> Result<Option<Vec<String>>> {
        let squares = self.problem.board().len();
        let spaced: Vec<_> = self.text.split_whitespace().map(str::to_owned).collect();
        let items = self.text.trim().trim_matches(['[', ']']).split(',');
        let listed: Vec<_> =
            items.map(|item| item.trim().trim_matches(['"', '\'']).to_owned()).collect();
        let is_word = |item: &String| !item.is_empty() && !item.contains(char::is_whitespace);
        match spaced.len() {
            _ if matches!(plain(self.text).as_str(), "" | "none" | "[]") => Ok(None),
            _ if squares > 1 && listed.len() == squares && listed.iter().all(is_word) => {
                Ok(Some(listed))
            }
            count if count == squares => Ok(Some(spaced)),
            count => {
                Err(self.invalid(message!(error.labels, count = count.max(listed.len()), squares)))
            }
        }
    }

    /// Line breaks and indents are those of the author's source, so each run of them is one space.
    pub(super) fn sentence(self) -> Result<Option<String>> {
        let text = self.text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        match text.chars().count() {
            0 => Ok(None),
            1..=MAX_CAPTION => Ok(Some(text)),
            length => Err(Error::new(
                ErrorCode::OutOfRange,
                self.name,
                message!(limit.caption, length, max = MAX_CAPTION),
            )),
        }
    }

    /// Sentences between bars. `\|` is a bar inside one.
    pub(super) fn captions(self) -> Result<Captions> {
        let mut texts: Vec<String> = Vec::new();
        for part in self.text.split('|') {
            match texts.last_mut().filter(|text| text.ends_with('\\')) {
                Some(text) => text.replace_range(text.len() - 1.., &format!("|{part}")),
                None => texts.push(part.to_owned()),
            }
        }
        let read = |text| Ok(Entry { text, ..self }.sentence()?.unwrap_or_default());
        let mut captions =
            texts.iter().map(String::as_str).map(read).collect::<Result<Vec<_>>>()?;
        while captions.pop_if(|caption| caption.is_empty()).is_some() {}
        Ok(Captions(captions))
    }

    pub(super) fn speed(self) -> Result<f64> {
        match Decimal::read(plain(self.text).trim_end_matches(['x', ' '])).map(Decimal::approximate)
        {
            Some(speed) if (0.1..=60.0).contains(&speed) => Ok(speed),
            Some(_) => {
                let message = message!(error.speed, value = shortened(self.text));
                Err(Error::new(ErrorCode::OutOfRange, self.name, message))
            }
            None => Err(self.invalid(message!(error.speed, value = quoted(self.text)))),
        }
    }

    fn invalid(self, message: Message) -> Error {
        Error::new(ErrorCode::Invalid, self.name, message)
    }
}

pub(super) fn read_sides(text: &str) -> Result<(usize, usize)> {
    match words(text, "x*").as_slice() {
        [side] if *side == plain(text) => read_whole(Board::SIDE, side).map(|side| (side, side)),
        [rows, columns] => Ok((read_whole(Board::SIDE, rows)?, read_whole(Board::SIDE, columns)?)),
        _ => Err(Error::new(
            ErrorCode::Invalid,
            "board",
            message!(error.sides, value = quoted(text)),
        )),
    }
}

/// Reads the weights, without pairing them with jumps. There are none for "equal".
pub(super) fn read_weights(text: &str) -> Result<Vec<usize>> {
    match words(text, ";:").as_slice() {
        [word] if word == "equal" || word == "none" => Ok(Vec::new()),
        words => words.iter().map(|word| read_whole(WEIGHT, word)).collect(),
    }
}

fn words(text: &str, separators: &str) -> Vec<String> {
    let is_separator =
        |c: char| c.is_whitespace() || ",[]()\"".contains(c) || separators.contains(c);
    plain(text).split(is_separator).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
