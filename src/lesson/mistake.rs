//! The known mistakes, and what to say of each.

use crate::model::choice::choice;
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits::{CLASSIC_MOVES, CLASSIC_SIDE};
use crate::model::problem::Problem;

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
    pub(crate) title: &'static str,
    pub(crate) cause: &'static str,
    pub(crate) fix: &'static str,
    /// n, k, row and column of an input that shows it.
    pub(crate) example: [usize; 4],
}

const CARRY_CHANCES: &str = "Keep chances in doubles, and divide by 8 on every move.";

impl Mistake {
    /// Its name in links and in JavaScript, such as `"valid-moves"`.
    pub fn id(self) -> &'static str {
        self.name()
    }

    pub(crate) fn advice(self) -> Advice {
        let (small, long) = ([3, 2, 0, 0], [8, 30, 6, 4]);
        let (title, cause, fix, example) = match self {
            Self::ValidMoves => (
                "Dividing by the legal jumps",
                "The water is shared among the jumps that stay, so none ever spills.",
                "Always divide by 8: the knight picks without looking.",
                small,
            ),
            Self::ComesBack => (
                "Letting the knight come back",
                "The edge is checked only after the last move, so water that left pours back in.",
                "Drop a jump as soon as it leaves the board.",
                small,
            ),
            Self::Int32Overflow => (
                "Counting paths in an int",
                "There are up to 8ᵏ paths, and a 32-bit count wraps round past 2³¹, as early as k = 11.",
                CARRY_CHANCES,
                long,
            ),
            Self::Int64Overflow => (
                "Counting paths in a long",
                "There are up to 8ᵏ paths, and a 64-bit count wraps round past 2⁶³, as early as k = 22.",
                CARRY_CHANCES,
                long,
            ),
            Self::FloatOverflow => (
                "Counting paths in a float",
                "A 32-bit float ends at 3.4e38, so 8ᵏ is infinite from k = 43. The result is then 0, or NaN once the count is infinite too.",
                "Use doubles: 8¹⁰⁰ is 2e90, which fits.",
                [25, 100, 12, 12],
            ),
            Self::EqualPaths => (
                "Treating all paths as equal",
                "Survivors are divided by all finished paths, but a path that falls early is 8 times as likely as one a move longer.",
                "Divide the survivors by 8ᵏ.",
                small,
            ),
            Self::MemoWithoutMoves => (
                "A memo without the moves left",
                "A square's chance with 1 move left is reused when it has many.",
                "Key the memo by row, column and moves left.",
                long,
            ),
            Self::OneMoveShort => (
                "One move too few",
                "The last move is never checked: a loop runs k - 1 times, or a recursion returns 1 before it looks at the edge.",
                "Loop exactly k times. In a recursion, test for off the board first.",
                small,
            ),
            Self::OneMoveExtra => (
                "One move too many",
                "The loop runs k + 1 times, so it pours once more after the last move.",
                "The start is move 0, so loop exactly k times.",
                small,
            ),
        };
        Advice { title, cause, fix, example }
    }
}

/// The mistakes are those of programs for LeetCode 688, so they are run within its limits.
pub(crate) fn check_classic(problem: &Problem) -> Result<()> {
    let (board, k) = (problem.board(), problem.k());
    let (code, field, found) = match () {
        () if !problem.piece().is_knight() => {
            (ErrorCode::Invalid, "piece", "this piece is not a knight".to_owned())
        }
        () if board.has_holes() => (ErrorCode::Invalid, "holes", "this board has holes".to_owned()),
        () if !problem.is_classic() => {
            (ErrorCode::Invalid, "board", "this board is not square".to_owned())
        }
        () if board.rows() > CLASSIC_SIDE => {
            (ErrorCode::OutOfRange, "n", format!("n is {}", board.rows()))
        }
        () if k > CLASSIC_MOVES => (ErrorCode::OutOfRange, "k", format!("k is {k}")),
        () => return Ok(()),
    };
    let message = format!(
        "Mistakes are known only for the classic problem, a knight with n up to {CLASSIC_SIDE} and k up to {CLASSIC_MOVES}, but {found}."
    );
    Err(Error::new(code, field, message))
}
