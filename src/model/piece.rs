//! A piece, defined by the jumps that it can make.

use super::choice::choice;
use super::error::{Error, ErrorCode, Result};
use super::limits::{MAX_JUMPS, MAX_REACH, WEIGHT};
use crate::text::message::message;

/// Rows down and columns right.
pub(crate) type Jump = (i32, i32);

/// The knight's jumps, in the order that the code listings use.
pub(crate) const KNIGHT: [Jump; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const KING: [Jump; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const ORTHOGONAL: [Jump; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const NAMED: [(&str, &[Jump]); 3] =
    [("knight", &KNIGHT), ("king", &KING), ("orthogonal", &ORTHOGONAL)];

choice! {
    /// Selects the piece's icon and its name in messages.
    pub(crate) enum PieceKind { Knight = "knight", King = "king", Other = "other" }
}

/// A set of jumps, which are equally likely unless they are given weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    jumps: Vec<Jump>,
    /// One for each jump, or empty if none were given.
    weights: Vec<usize>,
}

impl Piece {
    /// Two squares one way and one the other.
    pub fn knight() -> Self {
        Self::unweighted(&KNIGHT)
    }

    /// One step in any of eight directions.
    pub fn king() -> Self {
        Self::unweighted(&KING)
    }

    /// One step up, down, left or right.
    pub fn orthogonal() -> Self {
        Self::unweighted(&ORTHOGONAL)
    }

    /// A piece with these `(rows down, columns right)` jumps. `(0, 0)` stays in place.
    ///
    /// # Errors
    /// Unless there are 1 to 32 different jumps, each within ±16.
    pub fn from_jumps(jumps: &[(i32, i32)]) -> Result<Self> {
        let refuse = |code, message| Err(Error::new(code, "piece", message));
        if jumps.is_empty() || jumps.len() > MAX_JUMPS {
            return refuse(
                ErrorCode::OutOfRange,
                message!(error.jump_count, count = jumps.len(), max = MAX_JUMPS),
            );
        }
        for (index, &(down, right)) in jumps.iter().enumerate() {
            if down.unsigned_abs().max(right.unsigned_abs()) > MAX_REACH as u32 {
                let message = message!(error.jump_too_long, down, right, max = MAX_REACH);
                return refuse(ErrorCode::OutOfRange, message);
            }
            if jumps[..index].contains(&(down, right)) {
                return refuse(ErrorCode::Conflict, message!(error.jump_twice, down, right));
            }
        }
        Ok(Self::unweighted(jumps))
    }

    pub(super) fn unweighted(jumps: &[Jump]) -> Self {
        Self { jumps: jumps.to_vec(), weights: Vec::new() }
    }

    /// This piece with a weight for each jump, in the order of [`Self::jumps`]. A jump's chance is its
    /// share of their sum, and it counts as that many paths.
    ///
    /// # Errors
    /// Unless there is one weight for each jump, and each is from 1 to 100.
    pub fn with_weights(mut self, weights: &[usize]) -> Result<Self> {
        for &weight in weights {
            WEIGHT.check(weight)?;
        }
        if weights.len() != self.jumps.len() {
            let message =
                message!(error.weight_count, count = weights.len(), jumps = self.jumps.len());
            return Err(Error::new(ErrorCode::Conflict, WEIGHT.field, message));
        }
        self.weights = weights.to_vec();
        Ok(self)
    }

    /// The jumps, as `(rows down, columns right)`.
    pub fn jumps(&self) -> &[(i32, i32)] {
        &self.jumps
    }

    /// The weights as they were given, if any were.
    pub(crate) fn given_weights(&self) -> Option<&[usize]> {
        (!self.weights.is_empty()).then_some(&self.weights)
    }

    /// Whether any jump counts as more than one path.
    pub(crate) fn is_weighted(&self) -> bool {
        self.weights.iter().any(|&weight| weight > 1)
    }

    /// The weight of the jump at this place in [`Self::jumps`].
    pub(crate) fn weight(&self, place: usize) -> usize {
        self.weights.get(place).copied().unwrap_or(1)
    }

    /// The ways that a path can go on: the sum of the weights.
    pub(crate) fn ways(&self) -> usize {
        self.given_weights().map_or(self.jumps.len(), |weights| weights.iter().sum())
    }

    /// The chance of each jump, in the order of [`Self::jumps`].
    pub(crate) fn chances(&self) -> impl Iterator<Item = f64> {
        let ways = self.ways() as f64;
        (0..self.jumps.len()).map(move |place| self.weight(place) as f64 / ways)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMED.iter().find(|(known, _)| *known == name).map(|(_, jumps)| Self::unweighted(jumps))
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        NAMED.iter().find(|(_, jumps)| *jumps == self.jumps).map(|(name, _)| *name)
    }

    pub(crate) fn is_knight(&self) -> bool {
        self.jumps.len() == KNIGHT.len() && KNIGHT.iter().all(|jump| self.jumps.contains(jump))
    }

    pub(crate) fn kind(&self) -> PieceKind {
        match self.jumps == KING {
            true => PieceKind::King,
            false if self.is_knight() => PieceKind::Knight,
            false => PieceKind::Other,
        }
    }

    /// The most rows or columns that one jump covers: 2 for a knight.
    pub(crate) fn reach(&self) -> usize {
        self.jumps.iter().map(|(down, right)| down.abs().max(right.abs())).max().unwrap_or(0)
            as usize
    }

    /// Whether every jump lands on the opposite colour, as a knight's does.
    pub(crate) fn changes_colour(&self) -> bool {
        self.jumps.iter().all(|(down, right)| (down + right) & 1 == 1)
    }
}
