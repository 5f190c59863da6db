//! The known mistakes, and what to say of each.

use crate::model::choice::{Choice, choice};
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits::{CLASSIC_MOVES, CLASSIC_SIDE};
use crate::model::problem::Problem;
use crate::text::message::{message, say};

choice! {
    /// A bug that solutions to this problem often have.
    #[non_exhaustive]
    pub enum Mistake {
        /// Dividing by the number of legal jumps instead of 8.
        ValidMoves = "valid-moves",
        /// Letting a knight that left return.
        ComesBack = "comes-back",
        /// Counting paths in wrapping 32-bit integers.
        Int32Overflow = "int32-overflow",
        /// Counting paths in wrapping 64-bit integers.
        Int64Overflow = "int64-overflow",
        /// Counting paths and 8ᵏ in 32-bit floats.
        FloatOverflow = "float-overflow",
        /// Treating all finished paths as equally likely.
        EqualPaths = "equal-paths",
        /// Leaving the moves left out of the memo's key.
        MemoWithoutMoves = "memo-without-moves",
        /// Looping k - 1 times.
        OneMoveShort = "one-move-short",
        /// Looping k + 1 times.
        OneMoveExtra = "one-move-extra",
    }
}

pub(crate) struct Advice {
    pub(crate) title: String,
    pub(crate) cause: String,
    pub(crate) fix: String,
}

impl Mistake {
    /// Its name in links and in JavaScript, such as `"valid-moves"`.
    pub fn id(self) -> &'static str {
        self.name()
    }

    pub(crate) fn advice(self) -> Advice {
        macro_rules! from_group {
            ($group:ident) => {
                Advice {
                    title: say!($group.title),
                    cause: say!($group.cause),
                    fix: say!($group.fix),
                }
            };
        }
        match self {
            Self::ValidMoves => from_group!(valid_moves),
            Self::ComesBack => from_group!(comes_back),
            Self::Int32Overflow => from_group!(int32_overflow),
            Self::Int64Overflow => from_group!(int64_overflow),
            Self::FloatOverflow => from_group!(float_overflow),
            Self::EqualPaths => from_group!(equal_paths),
            Self::MemoWithoutMoves => from_group!(memo_without_moves),
            Self::OneMoveShort => from_group!(one_move_short),
            Self::OneMoveExtra => from_group!(one_move_extra),
        }
    }

    /// A problem on which it gives a wrong answer.
    pub(crate) fn example(self) -> Result<Problem> {
        match self {
            Self::Int32Overflow | Self::Int64Overflow | Self::MemoWithoutMoves => {
                Problem::new(8, 30, 6, 4)
            }
            Self::FloatOverflow => Problem::new(25, 100, 12, 12),
            _ => Problem::new(3, 2, 0, 0),
        }
    }
}

/// The mistakes are those of programs for LeetCode 688, so they are run within its limits.
pub(crate) fn check_classic(problem: &Problem) -> Result<()> {
    let (n, k) = (problem.board().rows(), problem.k());
    let (code, field) = match () {
        () if !problem.piece().is_knight() => (ErrorCode::Invalid, "piece"),
        () if problem.board().has_holes() => (ErrorCode::Invalid, "holes"),
        () if !problem.is_classic() => (ErrorCode::Invalid, "board"),
        () if n > CLASSIC_SIDE => (ErrorCode::OutOfRange, "n"),
        () if k > CLASSIC_MOVES => (ErrorCode::OutOfRange, "k"),
        () => return Ok(()),
    };
    let (max_n, max_k) = (CLASSIC_SIDE, CLASSIC_MOVES);
    Err(Error::new(code, field, message!(error.not_classic, field, n, k, max_n, max_k)))
}
