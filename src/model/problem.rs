//! A validated problem: board, piece, number of moves and start.

use super::board::{Board, Square};
use super::choice::Choice;
use super::error::{Error, ErrorCode, Result};
use super::limits;
use super::piece::{Jump, Piece};
use crate::text::message::{message, say};
use crate::text::phrases::listed;

/// A board, a piece, a number of moves and a start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    board: Board,
    piece: Piece,
    k: usize,
    start: Square,
    /// Start on every square with equal probability, instead of on `start`. Only the element's
    /// settings turn this on; the public solvers never see it.
    starts_everywhere: bool,
    /// Ask for the chance of reaching a goal, instead of that of staying on the board.
    seeks_goal: bool,
}

impl Problem {
    /// A knight that makes `k` moves from (`row`, `column`) on an `n`×`n` board.
    ///
    /// # Errors
    /// Unless `n` is from 1 to 256, `k` is at most 10,000 and the start is on the board.
    pub fn new(n: usize, k: usize, row: usize, column: usize) -> Result<Self> {
        Self::from_parts(Board::square(n)?, Piece::knight(), k, row, column)
    }

    /// Any piece on any board.
    ///
    /// # Errors
    /// If `k` is over 10,000, or the start is off the board, on a hole or on a goal.
    pub fn from_parts(
        board: Board,
        piece: Piece,
        k: usize,
        row: usize,
        column: usize,
    ) -> Result<Self> {
        limits::K.check(k)?;
        let start =
            Square::new(board.row_bounds().check(row)?, board.column_bounds().check(column)?);
        if board.goal(start).is_some() {
            let message = message!(error.goal_on_start, start);
            return Err(Error::new(ErrorCode::Conflict, "goals", message));
        } else if board.landing(start).is_none() {
            let message = message!(error.hole_on_start, start);
            return Err(Error::new(ErrorCode::Conflict, "holes", message));
        }
        Ok(Self { board, piece, k, start, starts_everywhere: false, seeks_goal: false })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece.
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// The number of moves.
    pub fn k(&self) -> usize {
        self.k
    }

    /// The start's row, from 0 at the top.
    pub fn row(&self) -> usize {
        self.start.row as usize
    }

    /// The start's column, from 0 at the left.
    pub fn column(&self) -> usize {
        self.start.column as usize
    }

    /// The default problem: a knight on 8×8, 10 moves from the corner.
    pub(crate) fn example() -> Self {
        Self {
            board: Board::plain(8, 8),
            piece: Piece::knight(),
            k: 10,
            start: Square::new(0, 0),
            starts_everywhere: false,
            seeks_goal: false,
        }
    }

    /// Whether this is LeetCode 688's kind of problem: a knight on a plain square board.
    pub(crate) fn is_classic(&self) -> bool {
        self.piece.is_knight()
            && self.board.rows() == self.board.columns()
            && !self.board.has_holes()
            && self.extension().is_none()
    }

    /// The first setting in use that is beyond "equal jumps, and stay on the board".
    pub(crate) fn extension(&self) -> Option<&'static str> {
        match () {
            () if self.board.has_goals() => Some("goals"),
            () if self.piece.is_weighted() => Some("weights"),
            () if self.seeks_goal() => Some("quantity"),
            () => None,
        }
    }

    /// A heading such as "A knight on 8×8, 10 moves from (0, 0)".
    pub(crate) fn title(&self) -> String {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        self.with_extensions(say!(
            problem.title,
            piece = self.piece_name(),
            rows,
            columns,
            holes = self.board.holes().count(),
            k = self.k,
            start = self.start_name()
        ))
    }

    /// Like [`Self::title`], but worded to go inside a sentence.
    pub(crate) fn described(&self) -> String {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        self.with_extensions(say!(
            problem.in_sentence,
            piece = self.piece_name(),
            rows,
            columns,
            holes = self.board.holes().count(),
            k = self.k,
            start = self.start_name()
        ))
    }

    /// Adds the goals and the weights to a description of the problem.
    pub(crate) fn with_extensions(&self, mut problem: String) -> String {
        if self.board.has_goals() {
            problem = say!(goal.in_title, problem, goals = self.board.goals().count());
        }
        if let Some(weights) = self.piece.given_weights() {
            let weights: Vec<_> = weights.iter().map(usize::to_string).collect();
            problem = say!(weight.in_title, problem, weights = weights.join(":"));
        }
        problem
    }

    /// A sentence that names the piece, or lists its jumps if it has no well-known name or has weights.
    pub(crate) fn piece_sentence(&self) -> String {
        let is_along_line = self.board.is_line() && self.jumps().iter().all(|jump| jump.0 == 0);
        if is_along_line || self.piece.is_weighted() {
            let name = |(row, column): Jump| match column {
                _ if !is_along_line => Square { row, column }.to_string(),
                ..0 => format!("−{}", -column),
                0 => "0".to_owned(),
                1.. => format!("+{column}"),
            };
            let described = |(place, &jump): (usize, &Jump)| match self.piece.is_weighted() {
                true => {
                    let chance = self.chance_of(self.piece.weight(place));
                    say!(weight.jump, jump = name(jump), chance)
                }
                false => name(jump),
            };
            let is_run = self.jumps().windows(2).all(|pair| pair[1].1 == pair[0].1 + 1);
            let jumps = match *self.jumps() {
                [first, _, _, .., last] if is_run && !self.piece.is_weighted() => {
                    say!(weight.run, first = name(first), last = name(last))
                }
                _ => listed(self.jumps().iter().enumerate().map(described)),
            };
            let is_weighted = self.piece.is_weighted();
            return say!(weight.jumps, is_along_line, is_weighted, jumps);
        }
        let jumps = self.jumps().iter().map(|&(row, column)| Square { row, column }.to_string());
        say!(problem.piece, piece = self.piece_name(), jumps = listed(jumps))
    }

    /// The chance of jumps that have this weight in all, as text such as "3/5".
    pub(crate) fn chance_of(&self, weight: usize) -> String {
        match self.piece.ways() {
            _ if weight == 0 => "0".to_owned(),
            ways if weight == ways => "1".to_owned(),
            ways => format!("{weight}/{ways}"),
        }
    }

    /// The value for a message's `{piece}` placeholder.
    pub(crate) fn piece_name(&self) -> &'static str {
        self.piece.kind().name()
    }

    pub(crate) fn start(&self) -> Square {
        self.start
    }

    /// The value for a message's `{start}` placeholder.
    pub(crate) fn start_name(&self) -> String {
        if self.starts_everywhere {
            say!(problem.every_square)
        } else {
            self.board.name_of(self.start)
        }
    }

    pub(crate) fn start_everywhere(&mut self) {
        self.starts_everywhere = true;
    }

    pub(crate) fn set_seeks_goal(&mut self, seeks_goal: bool) {
        self.seeks_goal = seeks_goal;
    }

    pub(crate) fn seeks_goal(&self) -> bool {
        self.seeks_goal
    }

    /// A copy whose jumps are equally likely. A recursion makes the same calls for it.
    pub(crate) fn without_weights(&self) -> Self {
        Self { piece: Piece::unweighted(self.jumps()), ..self.clone() }
    }

    /// A copy with `starts_everywhere` turned off.
    pub(crate) fn with_one_start(&self) -> Self {
        Self { starts_everywhere: false, ..self.clone() }
    }

    pub(crate) fn starts_everywhere(&self) -> bool {
        self.starts_everywhere
    }

    /// The row-major index of each start square.
    pub(crate) fn starts(&self) -> impl Iterator<Item = usize> {
        let start = self.start_index();
        let squares = if self.starts_everywhere { 0..self.board.len() } else { start..start + 1 };
        squares.filter(|&index| self.board.is_open(index))
    }

    pub(crate) fn start_count(&self) -> usize {
        self.starts().count()
    }

    /// A problem that starts on the first open square, for callers to whom the start
    /// does not matter. `None` if there is none.
    pub(crate) fn from_any_start(board: &Board, piece: &Piece, k: usize) -> Option<Self> {
        let start = board.squares().find(|&square| board.landing(square).is_some())?;
        Some(Self {
            board: board.clone(),
            piece: piece.clone(),
            k,
            start,
            starts_everywhere: false,
            seeks_goal: false,
        })
    }

    /// The indices of the squares one jump from square `index`, in jump order. Jumps that leave the
    /// board or reach a goal are skipped.
    pub(crate) fn landings_from(&self, index: usize) -> impl Iterator<Item = usize> {
        let square = self.board.square_at(index);
        self.jumps().iter().filter_map(move |&jump| self.board.landing(square.after(jump)))
    }

    /// Where each jump from `square` ends, with its weight.
    pub(crate) fn targets_from(&self, square: Square) -> impl Iterator<Item = (Square, usize)> {
        let jumps = self.jumps().iter().enumerate();
        jumps.map(move |(place, &jump)| (square.after(jump), self.piece.weight(place)))
    }

    pub(crate) fn start_index(&self) -> usize {
        self.row() * self.board.columns() + self.column()
    }

    pub(crate) fn jumps(&self) -> &[Jump] {
        self.piece.jumps()
    }

    /// The weight of the jumps from `square` that leave the board or fall into a hole.
    pub(crate) fn misses_from(&self, square: Square) -> usize {
        let mut misses = 0;
        for (to, weight) in self.targets_from(square) {
            misses += weight * usize::from(self.board.drains(to));
        }
        misses
    }

    /// The weight of the jumps from `square` that land on a goal.
    pub(crate) fn catches_from(&self, square: Square) -> usize {
        if !self.board.has_goals() {
            return 0;
        }
        let catches = self.targets_from(square).filter(|&(to, _)| self.board.goal(to).is_some());
        catches.map(|(_, weight)| weight).sum()
    }
}
