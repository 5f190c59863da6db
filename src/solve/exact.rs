//! Whole-number path counts. They reach 296 bits at n = 25, k = 100.

use num_bigint::BigUint;

use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits::{MAX_EXACT_ADDITIONS, MAX_EXACT_WORK};
use crate::model::problem::Problem;
use crate::text::message::message;

/// What [`exact`] counted. The answer is `paths` ÷ `total`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exact {
    /// The paths that make every move on the board.
    pub paths: BigUint,
    /// The paths that ended by leaving, each counted once, at the move that left.
    pub fallen: BigUint,
    /// The number of jumps to the power of k.
    pub total: BigUint,
    /// The paths that end on each square, row by row.
    pub cells: Vec<BigUint>,
}

/// Counts paths exactly.
///
/// ```
/// use knight_probability::{Problem, exact};
///
/// let counts = exact(&Problem::new(3, 2, 0, 0)?)?;
/// assert_eq!(format!("{} of {}", counts.paths, counts.total), "4 of 64");
/// # Ok::<(), knight_probability::Error>(())
/// ```
///
/// # Errors
/// At once, if squares × k² is over 10⁹.
pub fn exact(problem: &Problem) -> Result<Exact> {
    let mut counter = Counter::new(problem)?;
    while counter.advance() {}
    Ok(counter.counts)
}

/// Exact counts, one move at a time.
pub(crate) struct Counter {
    problem: Problem,
    moves: usize,
    pub(crate) counts: Exact,
    /// The calls that brute force makes for this many moves.
    pub(crate) calls: BigUint,
    spare: Vec<BigUint>,
}

impl Counter {
    pub(crate) fn new(problem: &Problem) -> Result<Self> {
        let squares = problem.board().len();
        // The counts grow by some bits a move, so each move costs in proportion to k.
        let work = squares as u64 * (problem.k() as u64).pow(2);
        if work > MAX_EXACT_WORK as u64 {
            let (max, max_k) = (MAX_EXACT_WORK, (MAX_EXACT_WORK / squares).isqrt());
            let message = message!(limit.exact, k = problem.k(), work, max, max_k);
            return Err(Error::new(ErrorCode::TooMuchWork, "k", message));
        }
        let (one, spare) = (|| BigUint::from(1_u8), vec![BigUint::ZERO; squares]);
        let mut cells = spare.clone();
        for index in problem.starts() {
            cells[index] = one();
        }
        let starts = || BigUint::from(problem.start_count());
        let counts = Exact { paths: starts(), fallen: BigUint::ZERO, total: starts(), cells };
        Ok(Self { problem: problem.clone(), moves: 0, counts, calls: one(), spare })
    }

    /// For a reader who is waiting: each jump is an addition, so more jumps mean fewer moves.
    pub(crate) fn while_waiting(problem: &Problem) -> Result<Self> {
        let additions_a_move = problem.board().len() * problem.jumps().len();
        let max_k = (MAX_EXACT_ADDITIONS / additions_a_move)
            .min((MAX_EXACT_WORK / problem.board().len()).isqrt());
        if problem.k() > max_k {
            let message = message!(limit.exact_here, k = problem.k(), max_k);
            return Err(Error::new(ErrorCode::TooMuchWork, "k", message));
        }
        Self::new(problem)
    }

    pub(crate) fn progress(&self) -> f64 {
        self.moves as f64 / self.problem.k() as f64
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.moves == self.problem.k()
    }

    /// Makes a move if one is left, and returns whether another is.
    pub(crate) fn advance(&mut self) -> bool {
        if self.is_complete() {
            return false;
        }
        let (jumps, counts) = (self.problem.jumps(), &mut self.counts);
        let tried = &counts.paths * jumps.len() as u32;
        for (index, count) in
            counts.cells.iter_mut().enumerate().filter(|(_, count)| count.bits() > 0)
        {
            for landing in self.problem.landings_from(index) {
                self.spare[landing] += &*count;
            }
            // Keeps its buffer for the next move.
            count.assign_from_slice(&[]);
        }
        std::mem::swap(&mut counts.cells, &mut self.spare);
        counts.paths = counts.cells.iter().sum();
        counts.fallen += &tried - &counts.paths;
        counts.total *= jumps.len() as u32;
        self.calls += tried;
        self.moves += 1;
        !self.is_complete()
    }
}
