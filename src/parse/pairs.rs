//! Parses and formats lists of integer pairs, which are used for holes, goals and jumps.

use super::typing::plain;
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::piece::Piece;
use crate::text::message::message;
use crate::text::phrases::quoted;

/// Reads a list of pairs: `1,2 -1,0`, `(1, 2); (-1, 0)` or `[[1,2],[-1,0]]`.
pub(crate) fn read_pairs(field: &str, typed: &str) -> Result<Vec<(i32, i32)>> {
    let refuse = || {
        Error::new(ErrorCode::Invalid, field, message!(error.pairs, field, value = quoted(typed)))
    };
    let mut pairs = Vec::new();
    for group in plain(typed).split([';', '\n', '(', ')', '[', ']', '{', '}']) {
        // Each number, and whether a comma follows it. That lets "1,2,3 4" be rejected.
        let mut numbers: Vec<(i32, bool)> = Vec::new();
        for (index, part) in group.split(',').enumerate() {
            if let Some(last) = numbers.last_mut().filter(|_| index > 0) {
                last.1 = true;
            }
            for word in part.split_ascii_whitespace() {
                numbers.push((word.parse().map_err(|_| refuse())?, false));
            }
        }
        for pair in numbers.chunks(2) {
            match *pair {
                [(row, tied), (column, tied_on)] if tied || !(tied_on || group.contains(',')) => {
                    pairs.push((row, column));
                }
                _ => return Err(refuse()),
            }
        }
    }
    Ok(pairs)
}

/// Reads a list of squares. On a number line they may be its numbers: `8`, `0 8` or `6, 7, 8`.
/// What has commas and makes pairs is still pairs.
pub(crate) fn read_squares(field: &str, typed: &str, is_line: bool) -> Result<Vec<(i32, i32)>> {
    let (pairs, text) = (read_pairs(field, typed), plain(typed));
    if !is_line || (pairs.is_ok() && text.contains(',')) {
        return pairs;
    }
    // A comma with no space after it is half of a pair, as in the mistyped "0,7 0".
    let text = text.replace(", ", " ");
    let words = text.split(|c: char| c.is_whitespace() || ";[]".contains(c));
    let numbers = words.filter(|word| !word.is_empty()).map(|word| Some((0, word.parse().ok()?)));
    numbers.collect::<Option<_>>().map_or(pairs, Ok)
}

/// Reads a piece's name or its list of jumps.
pub(crate) fn read_piece(typed: &str) -> Result<Piece> {
    let text = plain(typed);
    match Piece::named(&text) {
        Some(piece) => Ok(piece),
        None if text.starts_with(|first: char| first.is_ascii_alphabetic()) => Err(Error::new(
            ErrorCode::Invalid,
            "piece",
            message!(error.piece, value = quoted(typed)),
        )),
        None => Piece::from_jumps(&read_pairs("piece", typed)?),
    }
}

pub(crate) fn pairs_text(pairs: &[(i32, i32)]) -> String {
    pairs.iter().map(|(row, column)| format!("{row},{column}")).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_read_in_every_usual_notation() {
        for text in ["1,2 -1,0", "(1, 2); (-1, 0)", "[[1,2],[-1,0]]", "1 2\n-1 0", "1,2, -1,0"] {
            assert_eq!(read_pairs("piece", text), Ok(vec![(1, 2), (-1, 0)]), "{text}");
        }
        for text in ["1", "1,2,3 4", "[[1,2,3],[4]]", "1.5,2", "a,b", "1 2,3 4"] {
            assert!(read_pairs("piece", text).is_err(), "{text}");
        }
    }
}
