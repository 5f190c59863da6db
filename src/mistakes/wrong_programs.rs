//! Runs the wrong programs that the mistake view shows, move by move. Every problem passed in must
//! have passed `check_classic`.

use super::call::{Input, every_start, input_of};
use super::memo::{Memo, MemoProgram, WITHOUT_MOVES};
use super::mistake::Mistake;
use crate::model::board::{Board, Square};
use crate::model::chance::scaled;
use crate::model::piece::{KNIGHT, Piece};
use crate::model::problem::Problem;
use crate::solve::lattice::Direction;
use crate::solve::two_grids::TwoGrids;

/// A program's grid after some moves, and the answer that it would return at that point.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProgramState {
    pub(crate) squares: Vec<f64>,
    pub(crate) result: f64,
}

impl ProgramState {
    fn summed(squares: Vec<f64>) -> Self {
        Self { result: squares.iter().sum(), squares }
    }
}

/// The wrong program's state after each of 0 to k moves. Empty if the mistake view cannot show it.
pub(crate) fn run(problem: &Problem, mistake: Mistake) -> Vec<ProgramState> {
    let k = problem.k();
    match mistake {
        Mistake::ValidMoves => {
            let share = |from: Square, value: f64| {
                value / (KNIGHT.len() - problem.misses_from(from)) as f64
            };
            walk(
                problem,
                1.0,
                |landed, from, value| landed + share(from, value),
                |_, grid| ProgramState::summed(grid.to_vec()),
            )
        }
        Mistake::ComesBack => correct_states(problem, Direction::Forward, k, k),
        Mistake::Int32Overflow | Mistake::Int64Overflow => {
            let unused_bits = if mistake == Mistake::Int32Overflow { 32 } else { 0 };
            walk(
                problem,
                1_i64,
                |landed, _, paths| landed.wrapping_add(paths),
                |moves, grid| {
                    let chance = |paths: i64| {
                        scaled((paths << unused_bits >> unused_bits) as f64, -3 * moves as i32)
                    };
                    let total = grid.iter().fold(0_i64, |total, &paths| total.wrapping_add(paths));
                    ProgramState {
                        squares: grid.iter().map(|&paths| chance(paths)).collect(),
                        result: chance(total),
                    }
                },
            )
        }
        Mistake::FloatOverflow => walk(
            problem,
            1.0,
            |landed, _, paths| f64::from(landed as f32 + paths as f32),
            |moves, grid| {
                let chance =
                    |paths: f64| f64::from(paths as f32 / scaled(1.0, 3 * moves as i32) as f32);
                let total = grid.iter().fold(0.0_f32, |total, &paths| total + paths as f32);
                ProgramState {
                    squares: grid.iter().map(|&paths| chance(paths)).collect(),
                    result: chance(total.into()),
                }
            },
        ),
        Mistake::EqualPaths => {
            let (mut fallen, mut tried) = (0.0, 1.0);
            walk(
                problem,
                1.0,
                |landed, _, paths| landed + paths,
                |_, grid| {
                    let alive: f64 = grid.iter().sum();
                    fallen += tried - alive;
                    tried = alive * KNIGHT.len() as f64;
                    ProgramState::summed(
                        grid.iter().map(|paths| paths / (alive + fallen)).collect(),
                    )
                },
            )
        }
        Mistake::MemoWithoutMoves => {
            (0..=k).map(|moves| memo_without_moves(problem, moves)).collect()
        }
        Mistake::OneMoveShort | Mistake::OneMoveExtra => {
            let mut states = correct_states(problem, Direction::Forward, 0, k + 1);
            states[k] = states
                [if mistake == Mistake::OneMoveExtra { k + 1 } else { k.saturating_sub(1) }]
            .clone();
            states.truncate(k + 1);
            states
        }
        _ => Vec::new(),
    }
}

/// The right solution's state after each of 0 to `moves` moves.
///
/// `margin` adds that many squares around the board, from which the knight can come back. A margin
/// of k is as good as an infinite one, since a knight cannot go further and still return.
pub(crate) fn correct_states(
    problem: &Problem,
    direction: Direction,
    margin: usize,
    moves: usize,
) -> Vec<ProgramState> {
    let side = problem.board().rows() + 2 * margin;
    let (row, column) = (problem.row() + margin, problem.column() + margin);
    let wider = Board::square(side)
        .and_then(|board| Problem::from_parts(board, Piece::knight(), moves, row, column));
    let mut two_grids = TwoGrids::new(wider.as_ref().unwrap_or(problem), direction);
    let mut grid = two_grids.first();
    let mut states = Vec::new();
    for _ in 0..=moves {
        let value = |square: Square| {
            two_grids.value(&grid, square.row as usize + margin, square.column as usize + margin)
        };
        let mut state = ProgramState::summed(problem.board().squares().map(value).collect());
        if direction == Direction::Backward {
            state.result = state.squares[problem.start_index()];
        }
        states.push(state);
        two_grids.advance(&mut grid);
    }
    states
}

/// Runs the two-grid loop with values of type `T`. `land(target, from, source)` gives a target
/// square's new value, and `look` turns each move's grid into a state.
fn walk<T: Copy + Default + PartialEq>(
    problem: &Problem,
    one: T,
    land: impl Fn(T, Square, T) -> T,
    mut look: impl FnMut(usize, &[T]) -> ProgramState,
) -> Vec<ProgramState> {
    let board = problem.board();
    let mut grid = vec![T::default(); board.len()];
    grid[problem.start_index()] = one;
    let mut states = Vec::new();
    for moves in 0..=problem.k() {
        states.push(look(moves, &grid));
        let mut next = vec![T::default(); board.len()];
        for (index, &value) in grid.iter().enumerate().filter(|(_, value)| **value != T::default())
        {
            let from = board.square_at(index);
            for to in KNIGHT.iter().filter_map(|&jump| board.landing(from.after(jump))) {
                next[to] = land(next[to], from, value);
            }
        }
        grid = next;
    }
    states
}

/// The recursion with a memo keyed by the square alone, trying the jumps in the order of `KNIGHT`.
fn memo_without_moves(problem: &Problem, moves: usize) -> ProgramState {
    let (mut memo, input) = (Memo::default(), Input { k: moves, ..input_of(problem) });
    let result = MemoProgram::keyed_by(WITHOUT_MOVES).answer_with(&mut memo, input, &KNIGHT);
    let stored = |square| memo.get(WITHOUT_MOVES(square)).unwrap_or(0.0);
    ProgramState { squares: every_start(input.n, moves).map(stored).collect(), result }
}
