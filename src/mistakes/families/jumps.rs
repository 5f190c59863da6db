//! Infers which jumps a function uses from its answers for k = 1.

use super::grids::Loop;
use super::variant::Variant;
use crate::mistakes::call::{AnsweredCall, every_start};
use crate::mistakes::mistake::Mistake;
use crate::model::piece::{Jump, KNIGHT};

/// The longest jump that can be inferred, and the board size that this needs.
const REACH: i32 = 3;
const SIDE: usize = 2 * REACH as usize + 1;

#[derive(Clone)]
pub(in crate::mistakes) struct JumpList {
    jumps: Vec<Jump>,
    /// What each move divides by: 8, or the number of jumps.
    divisor: f64,
}

/// Start rows and signs whose weighted answers cancel all jumps except those that go `down` rows.
///
/// A jump of 2 rows down stays on the board from the third row from the bottom, but not from the
/// second, so the difference between those two rows isolates it. Columns work the same way.
fn isolating_rows(down: i32) -> Vec<(usize, f64)> {
    let (last, length) = (SIDE - 1, down.unsigned_abs() as usize);
    match down.signum() {
        1 => vec![(last - length, 1.0), (last - length + 1, -1.0)],
        -1 => vec![(length, 1.0), (length - 1, -1.0)],
        _ => vec![(0, 1.0), (last, 1.0), (last / 2, -1.0)],
    }
}

impl JumpList {
    /// The jump list that reproduces every answer for k = 1. `None` if there is no such list, or if
    /// it is the knight's.
    pub(in crate::mistakes) fn read(calls: &[AnsweredCall]) -> Option<Self> {
        let one_move: Vec<_> = calls.iter().filter(|call| call.k() == 1).copied().collect();
        let answer = |input| Some(one_move.iter().find(|call| call.input == input)?.answer);
        let board: Vec<_> = every_start(SIDE, 1).map(answer).collect::<Option<_>>()?;
        let mut shares = Vec::new();
        for (down, right) in (-REACH..=REACH).flat_map(|a| (-REACH..=REACH).map(move |b| (a, b))) {
            let mut share = 0.0;
            for (row, row_sign) in isolating_rows(down) {
                for (column, column_sign) in isolating_rows(right) {
                    share += row_sign * column_sign * board[row * SIDE + column];
                }
            }
            shares.push(((down, right), share));
        }
        // Try both likely divisors: 8, and the number of distinct jumps.
        let different = shares.iter().filter(|(_, share)| *share > 1e-3).count();
        [8, different]
            .into_iter()
            .filter_map(|divisor| Self::from_shares(&shares, divisor as f64))
            .find(|list| list.variant().explains(&one_move))
    }

    fn from_shares(shares: &[(Jump, f64)], divisor: f64) -> Option<Self> {
        /// The most repeats to allow. Nested loops over the row and column offsets make each jump 4
        /// times.
        const MAX_REPEATS: f64 = 4.0;
        let mut jumps = Vec::new();
        for &(jump, share) in shares {
            let repeats =
                Some((share * divisor).round()).filter(|all| (0.0..=MAX_REPEATS).contains(all))?;
            jumps.extend(std::iter::repeat_n(jump, repeats as usize));
        }
        // Leave two cases to other families: a single jump means `=` for `+=`, and the knight's own
        // jumps mean that only the divisor is wrong.
        let list = Self { jumps, divisor };
        let is_repeated_knight =
            KNIGHT.iter().all(|jump| list.count(*jump) * 8 == list.jumps.len());
        (list.jumps.len() > 1 && !is_repeated_knight).then_some(list)
    }

    fn count(&self, jump: Jump) -> usize {
        self.jumps.iter().filter(|&&listed| listed == jump).count()
    }

    pub(in crate::mistakes) fn missing(&self) -> Vec<Jump> {
        KNIGHT.into_iter().filter(|&jump| self.count(jump) == 0).collect()
    }

    /// The jumps that a knight lacks, and those that are listed more than once.
    pub(in crate::mistakes) fn extra(&self) -> Vec<Jump> {
        let mut extra = self.jumps.clone();
        extra.retain(|jump| self.count(*jump) > usize::from(KNIGHT.contains(jump)));
        extra.dedup();
        extra
    }

    /// Whether it is the knight's list with one jump left out, added or mistyped.
    pub(in crate::mistakes) fn is_one_slip(&self) -> bool {
        self.missing().len() <= 1 && self.extra().len() <= 1
    }

    pub(super) fn variant(&self) -> Variant {
        let Self { jumps, divisor } = self.clone();
        Variant::new(Mistake::WrongJumps, move |input| {
            Loop::RIGHT.answer(input, &jumps) * (8.0 / divisor).powi(input.k as i32)
        })
    }
}

/// The common variants: one jump is missing, or has a wrong sign.
pub(super) fn common_variants() -> impl Iterator<Item = Variant> {
    KNIGHT.into_iter().flat_map(|(down, right)| {
        [None, Some((-down, right)), Some((down, -right))].map(|mistyped| {
            let rest = KNIGHT.into_iter().filter(|&jump| jump != (down, right));
            JumpList { jumps: rest.chain(mistyped).collect(), divisor: 8.0 }.variant()
        })
    })
}
