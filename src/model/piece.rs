//! The jumps that a piece chooses between.

use super::error::{Error, ErrorCode, Result};
use super::limits::{MAX_JUMPS, MAX_REACH};
use super::number::{plain, read_pairs};
use super::words::joined;

/// Rows down and columns right.
pub(crate) type Jump = (i32, i32);

/// The code listings and the traces take the knight's jumps in this order.
pub(crate) const KNIGHT: [Jump; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const KING: [Jump; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const ORTHOGONAL: [Jump; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const NAMED: [(&str, &[Jump]); 3] =
    [("knight", &KNIGHT), ("king", &KING), ("orthogonal", &ORTHOGONAL)];

/// A set of equally likely jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    jumps: Vec<Jump>,
}

impl Piece {
    /// Two squares one way and one the other.
    pub fn knight() -> Self {
        Self { jumps: KNIGHT.to_vec() }
    }

    /// One step in any of eight directions.
    pub fn king() -> Self {
        Self { jumps: KING.to_vec() }
    }

    /// One step up, down, left or right.
    pub fn orthogonal() -> Self {
        Self { jumps: ORTHOGONAL.to_vec() }
    }

    /// A piece with these `(rows down, columns right)` jumps. `(0, 0)` stays in place.
    ///
    /// # Errors
    /// Unless there are 1 to 32 different jumps, each within ±8.
    pub fn from_jumps(jumps: &[(i32, i32)]) -> Result<Self> {
        let refuse = |code, message| Err(Error::new(code, "piece", message));
        if jumps.is_empty() || jumps.len() > MAX_JUMPS {
            let count = if jumps.is_empty() { "no".to_owned() } else { jumps.len().to_string() };
            let message = format!("piece has {count} jumps, but it must have 1 to {MAX_JUMPS}.");
            return refuse(ErrorCode::OutOfRange, message);
        }
        for (index, &(down, right)) in jumps.iter().enumerate() {
            let has = || format!("piece has the jump ({down}, {right})");
            if down.unsigned_abs().max(right.unsigned_abs()) > MAX_REACH as u32 {
                let message =
                    format!("{}, but each part must be from -{MAX_REACH} to {MAX_REACH}.", has());
                return refuse(ErrorCode::OutOfRange, message);
            }
            if jumps[..index].contains(&(down, right)) {
                return refuse(
                    ErrorCode::Conflict,
                    has() + " twice, but each jump may be listed once.",
                );
            }
        }
        Ok(Self { jumps: jumps.to_vec() })
    }

    /// The jumps, as `(rows down, columns right)`.
    pub fn jumps(&self) -> &[(i32, i32)] {
        &self.jumps
    }

    /// Reads a name or a list of jumps.
    pub(crate) fn read(typed: &str) -> Result<Self> {
        let text = plain(typed);
        match NAMED.iter().find(|(name, _)| *name == text) {
            Some((_, jumps)) => Self::from_jumps(jumps),
            None if text.starts_with(|first: char| first.is_ascii_alphabetic()) => {
                Err(Error::invalid(
                    "piece",
                    typed,
                    "knight, king, orthogonal or a list of jumps such as \"0,1 1,0\"",
                ))
            }
            None => Self::from_jumps(&read_pairs("piece", typed)?),
        }
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        NAMED.iter().find(|(_, jumps)| *jumps == self.jumps).map(|(name, _)| *name)
    }

    pub(crate) fn is_knight(&self) -> bool {
        self.jumps.len() == KNIGHT.len() && KNIGHT.iter().all(|jump| self.jumps.contains(jump))
    }

    /// What a sentence calls it.
    pub(crate) fn noun(&self) -> &'static str {
        match self.name() {
            Some("king") => "king",
            _ if self.is_knight() => "knight",
            _ => "piece",
        }
    }

    /// How many squares past the edge a jump can land.
    pub(crate) fn reach(&self) -> usize {
        self.jumps.iter().map(|(down, right)| down.abs().max(right.abs())).max().unwrap_or(0)
            as usize
    }

    /// Whether every jump lands on the other colour, which leaves every other square dry.
    pub(crate) fn changes_colour(&self) -> bool {
        self.jumps.iter().all(|(down, right)| (down + right) & 1 == 1)
    }
}

pub(crate) fn pairs_text(pairs: &[(i32, i32)]) -> String {
    joined(&mut pairs.iter().map(|(row, column)| format!("{row},{column}")), " ")
}
