//! The board and its squares.

use std::fmt;

use super::bounds::Bounds;
use super::error::{Error, ErrorCode, Result};
use super::limits::{self, MAX_SIDE};
use super::piece::Jump;
use crate::text::message::message;

/// A row and a column, counted from 0 at the top left. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) row: i32,
    pub(crate) column: i32,
}

impl Square {
    pub(crate) fn new(row: usize, column: usize) -> Self {
        Self { row: row as i32, column: column as i32 }
    }

    pub(crate) fn after(self, (down, right): Jump) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }

    pub(crate) fn before(self, (down, right): Jump) -> Self {
        self.after((-down, -right))
    }

    pub(crate) fn is_dark(self) -> bool {
        (self.row + self.column) & 1 == 1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A no-break space, so that "(1, 2)" never wraps across lines.
        write!(formatter, "({},\u{a0}{})", self.row, self.column)
    }
}

/// A rectangle of squares, some of which may be holes or goals. Landing in a hole counts as
/// leaving. A goal catches the piece and keeps it, so that it is neither on the board nor drained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    columns: usize,
    /// One flag per square, in row-major order.
    is_hole: Vec<bool>,
    /// The same, or empty if there are no goals.
    is_goal: Vec<bool>,
}

fn hole_and_goal(field: &str, square: Square) -> Error {
    Error::new(ErrorCode::Conflict, field, message!(error.hole_and_goal, square))
}

impl Board {
    pub(crate) const SIDE: Bounds = Bounds::new("board", 1, MAX_SIDE);

    /// An `n`×`n` board.
    ///
    /// # Errors
    /// If `n` is not from 1 to 256.
    pub fn square(n: usize) -> Result<Self> {
        Self::new(limits::N.check(n)?, n)
    }

    /// A board of any shape.
    ///
    /// # Errors
    /// If a side is not from 1 to 256.
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        Ok(Self::plain(Self::SIDE.check(rows)?, Self::SIDE.check(columns)?))
    }

    pub(super) fn plain(rows: usize, columns: usize) -> Self {
        Self { rows, columns, is_hole: vec![false; rows * columns], is_goal: Vec::new() }
    }

    /// The error for a size that is given as both `n` and `board`.
    pub(crate) fn given_twice() -> Error {
        Error::new(ErrorCode::Conflict, "board", message!(error.size_twice))
    }

    /// This board with a hole at each `(row, column)`.
    ///
    /// # Errors
    /// If a hole is off the board, or is a goal.
    pub fn with_holes(mut self, holes: &[(i32, i32)]) -> Result<Self> {
        for &(row, column) in holes {
            let square = Square { row, column };
            let Some(index) = self.index(square) else {
                let last = self.square_at(self.len() - 1);
                let message = message!(error.hole_off_board, square, last);
                return Err(Error::new(ErrorCode::OutOfRange, "holes", message));
            };
            if self.is_goal(index) {
                return Err(hole_and_goal("holes", square));
            }
            self.is_hole[index] = true;
        }
        Ok(self)
    }

    /// This board with a goal at each `(row, column)`.
    ///
    /// # Errors
    /// If a goal is off the board, or is a hole.
    pub fn with_goals(mut self, goals: &[(i32, i32)]) -> Result<Self> {
        for &(row, column) in goals {
            let square = Square { row, column };
            let Some(index) = self.index(square) else {
                let last = self.square_at(self.len() - 1);
                let message = message!(error.goal_off_board, square, last);
                return Err(Error::new(ErrorCode::OutOfRange, "goals", message));
            };
            if self.is_hole[index] {
                return Err(hole_and_goal("goals", square));
            }
            self.is_goal.resize(self.len(), false);
            self.is_goal[index] = true;
        }
        Ok(self)
    }

    /// The height in squares.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width in squares.
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub(crate) fn len(&self) -> usize {
        self.is_hole.len()
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.is_hole.contains(&true)
    }

    pub(crate) fn is_hole(&self, index: usize) -> bool {
        self.is_hole[index]
    }

    pub(crate) fn has_goals(&self) -> bool {
        !self.is_goal.is_empty()
    }

    pub(crate) fn is_goal(&self, index: usize) -> bool {
        self.has_goals() && self.is_goal[index]
    }

    /// Whether a piece can stand on this square: it is neither a hole nor a goal.
    pub(crate) fn is_open(&self, index: usize) -> bool {
        !self.is_hole[index] && !self.is_goal(index)
    }

    /// Whether it is one row, and so is shown as a number line.
    pub(crate) fn is_line(&self) -> bool {
        self.rows == 1 && self.columns > 1
    }

    /// A square's name in a sentence: "(row, column)", or on a number line its number.
    pub(crate) fn name_of(&self, square: Square) -> String {
        if self.is_line() && square.row == 0 {
            square.column.to_string()
        } else {
            square.to_string()
        }
    }

    /// Every square, in row-major order.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.len()).map(|index| self.square_at(index))
    }

    pub(crate) fn holes(&self) -> impl Iterator<Item = Square> {
        (0..self.len()).filter(|&index| self.is_hole[index]).map(|index| self.square_at(index))
    }

    pub(crate) fn goals(&self) -> impl Iterator<Item = Square> {
        (0..self.is_goal.len()).filter(|&index| self.is_goal(index)).map(|at| self.square_at(at))
    }

    /// The square's index if it is a goal.
    pub(crate) fn goal(&self, square: Square) -> Option<usize> {
        if self.has_goals() { self.index(square).filter(|&at| self.is_goal[at]) } else { None }
    }

    /// Whether what lands on this square drains: it is off the board, or a hole.
    pub(crate) fn drains(&self, square: Square) -> bool {
        self.index(square).is_none_or(|index| self.is_hole[index])
    }

    /// The square's row-major index, or `None` if it is off the board. Holes have an index too.
    pub(crate) fn index(&self, square: Square) -> Option<usize> {
        let (row, column) = (square.row as usize, square.column as usize);
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    /// The square's index if a piece can land there and go on: `None` if it is off the board, a
    /// hole or a goal.
    pub(crate) fn landing(&self, square: Square) -> Option<usize> {
        self.index(square).filter(|&index| self.is_open(index))
    }

    pub(crate) fn square_at(&self, index: usize) -> Square {
        Square::new(index / self.columns, index % self.columns)
    }

    /// The nearest square on the board, which may be a hole.
    pub(crate) fn clamp(&self, square: Square) -> Square {
        Square {
            row: square.row.min(self.rows as i32 - 1).max(0),
            column: square.column.min(self.columns as i32 - 1).max(0),
        }
    }

    pub(crate) fn row_bounds(&self) -> Bounds {
        Bounds::new("row", 0, self.rows - 1)
    }

    pub(crate) fn column_bounds(&self) -> Bounds {
        Bounds::new("column", 0, self.columns - 1)
    }
}
