//! The known mistakes, with the title, cause and fix of each.

use crate::model::choice::Choice;
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits::{CLASSIC_MOVES, CLASSIC_SIDE};
use crate::model::problem::Problem;
use crate::text::message::{message, say};

/// A bug that solutions to this problem often have.
///
/// [`mistakes`](crate::mistakes) and [`diagnose`](crate::diagnose) know the first nine. The rest
/// take more than one answer to recognise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Dividing by the number of legal jumps instead of 8.
    ValidMoves,
    /// Letting a knight that left return.
    ComesBack,
    /// Counting paths in wrapping 32-bit integers.
    Int32Overflow,
    /// Counting paths in wrapping 64-bit integers.
    Int64Overflow,
    /// Counting paths and 8ᵏ in 32-bit floats.
    FloatOverflow,
    /// Treating all finished paths as equally likely.
    EqualPaths,
    /// Leaving the moves left out of the memo's key.
    MemoWithoutMoves,
    /// Looping k - 1 times.
    OneMoveShort,
    /// Looping k + 1 times.
    OneMoveExtra,
    /// Writing `=` for `+=`.
    Overwrite,
    /// Reading and writing one grid in the same move.
    InPlace,
    /// Not clearing the next grid.
    StaleGrid,
    /// Dividing whole numbers, or keeping chances in them.
    IntegerDivision,
    /// A jump that is missing, repeated or mistyped.
    WrongJumps,
    /// An edge that is off by one.
    WrongBounds,
    /// Dividing the right count of paths by something other than 8ᵏ.
    WrongDivisor,
    /// Returning one square of the forward grid.
    OneSquare,
    /// Counting squares, not paths.
    VisitedSet,
    /// Making every row the same list.
    SharedRows,
    /// Multiplying per-move ratios that are not conditional probabilities.
    MultipliedRatios,
    /// Not resetting a memo or a counter between calls.
    KeptState,
    /// Giving two states one key in the memo.
    MemoKeyClash,
}

/// The `mistake` setting accepts only the first nine, which the mistake view can animate.
impl Choice for Mistake {
    const ALL: &[Self] = &[
        Self::ValidMoves,
        Self::ComesBack,
        Self::Int32Overflow,
        Self::Int64Overflow,
        Self::FloatOverflow,
        Self::EqualPaths,
        Self::MemoWithoutMoves,
        Self::OneMoveShort,
        Self::OneMoveExtra,
    ];
    const NAMES: &[&str] = &[
        "valid-moves",
        "comes-back",
        "int32-overflow",
        "int64-overflow",
        "float-overflow",
        "equal-paths",
        "memo-without-moves",
        "one-move-short",
        "one-move-extra",
    ];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// The ids of the variants after the first nine, in declaration order.
const FURTHER_IDS: [&str; 13] = [
    "overwrite",
    "in-place",
    "stale-grid",
    "integer-division",
    "wrong-jumps",
    "wrong-bounds",
    "wrong-divisor",
    "one-square",
    "visited-set",
    "shared-rows",
    "multiplied-ratios",
    "kept-state",
    "memo-key-clash",
];

#[derive(Default)]
pub(crate) struct Advice {
    pub(crate) title: String,
    pub(crate) cause: String,
    pub(crate) fix: String,
}

/// Reads an [`Advice`] from a group of the catalogue.
macro_rules! from_group {
    ($group:ident) => {
        Advice { title: say!($group.title), cause: say!($group.cause), fix: say!($group.fix) }
    };
}

impl Mistake {
    /// Its name in links and in JavaScript, such as `"valid-moves"`.
    pub fn id(self) -> &'static str {
        match (self as usize).checked_sub(Self::ALL.len()) {
            None => self.name(),
            Some(place) => FURTHER_IDS[place],
        }
    }

    /// Whether the mistake view can show this mistake.
    pub(crate) fn has_view(self) -> bool {
        Self::ALL.contains(&self)
    }

    /// The advice for one that [`Self::has_view`]. The element calls only this, which keeps the other
    /// mistakes' texts out of the embed script.
    pub(crate) fn advice_in_view(self) -> Advice {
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
            _ => Advice::default(),
        }
    }

    pub(crate) fn advice(self) -> Advice {
        match self {
            Self::Overwrite => from_group!(overwrite),
            Self::InPlace => from_group!(in_place),
            Self::StaleGrid => from_group!(stale_grid),
            Self::IntegerDivision => from_group!(integer_division),
            Self::WrongJumps => from_group!(wrong_jumps),
            Self::WrongBounds => from_group!(wrong_bounds),
            Self::WrongDivisor => from_group!(wrong_divisor),
            Self::OneSquare => from_group!(one_square),
            Self::VisitedSet => from_group!(visited_set),
            Self::SharedRows => from_group!(shared_rows),
            Self::MultipliedRatios => from_group!(multiplied_ratios),
            Self::KeptState => from_group!(kept_state),
            Self::MemoKeyClash => from_group!(memo_key_clash),
            _ => self.advice_in_view(),
        }
    }

    /// A problem on which this mistake gives a wrong answer.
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

/// Checks that a problem is within LeetCode 688's rules, since the mistakes are modelled only
/// there: a knight, a square board with no holes, n ≤ 25 and k ≤ 100.
pub(crate) fn check_classic(problem: &Problem) -> Result<()> {
    let (n, k) = (problem.board().rows(), problem.k());
    let (code, field) = match () {
        () if !problem.piece().is_knight() => (ErrorCode::Invalid, "piece"),
        () if problem.board().has_holes() => (ErrorCode::Invalid, "holes"),
        () if problem.board().has_goals() => (ErrorCode::Invalid, "goals"),
        () if problem.piece().is_weighted() => (ErrorCode::Invalid, "weights"),
        () if !problem.is_classic() => (ErrorCode::Invalid, "board"),
        () if n > CLASSIC_SIDE => (ErrorCode::OutOfRange, "n"),
        () if k > CLASSIC_MOVES => (ErrorCode::OutOfRange, "k"),
        () => return Ok(()),
    };
    let (max_n, max_k) = (CLASSIC_SIDE, CLASSIC_MOVES);
    Err(Error::new(code, field, message!(error.not_classic, field, n, k, max_n, max_k)))
}
