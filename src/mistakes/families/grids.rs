//! Model programs for the two-grid solution: one configurable loop, with a switch for each bug.

use std::cell::Cell;

use super::variant::Variant;
use crate::mistakes::call::{Input, all_paths, landing};
use crate::mistakes::mistake::Mistake;
use crate::model::piece::{Jump, KNIGHT};
use crate::solve::lattice::Direction;

/// When the program divides by 8.
#[derive(Clone, Copy, PartialEq)]
enum Division {
    EachJump,
    /// Once per square, after its incoming jumps are summed.
    EachSquare,
    AtTheEnd,
}

/// The grid that a move writes into. Only `Blank` is right.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Blank,
    /// The two grids are swapped without clearing, so it holds the values from two moves ago.
    Swapped,
    /// A copy of the grid being read.
    Copy,
    /// The previous move's output, which was copied to the other grid but not cleared.
    Reused,
    /// The grid being read: there is only one.
    Same,
    /// The grid being read, from the second move on, because `now = next` copied a reference.
    Aliased,
    /// Like `Aliased`, but each move first clears it, which also wipes the grid being read.
    AliasedAndCleared,
}

/// Which value the program returns from the final grid.
#[derive(Clone, Copy, PartialEq)]
enum Returned {
    /// The right one: the sum of the grid going forward, or the start square going backward.
    Right,
    Start,
    FirstSquare,
    LastSquare,
    Largest,
}

#[derive(Clone, Copy)]
pub(super) struct Loop {
    direction: Direction,
    /// Whether each square reads from its neighbours (pull) or writes to them (push).
    pulls: bool,
    division: Division,
    target: Target,
    adds: bool,
    skips_zeros: bool,
    /// Whether each output square is set to 0 just before it is processed.
    resets: bool,
    first_shares_rows: bool,
    rest_share_rows: bool,
    returned: Returned,
}

/// Uses `Cell`s, because a buggy program may read and write the same grid.
#[derive(Clone)]
struct Grid {
    cells: Vec<Cell<f64>>,
    /// The offset between rows. 0 models Python's `[[0] * n] * n`, where all rows are one list.
    stride: usize,
}

impl Grid {
    fn filled(n: usize, value: f64, shares_rows: bool) -> Self {
        Self { cells: vec![Cell::new(value); n * n], stride: if shares_rows { 0 } else { n } }
    }

    #[inline(always)]
    fn at(&self, (row, column): (usize, usize)) -> &Cell<f64> {
        &self.cells[row * self.stride + column]
    }
}

impl Loop {
    pub(super) const RIGHT: Self = Self {
        direction: Direction::Forward,
        pulls: false,
        division: Division::EachJump,
        target: Target::Blank,
        adds: true,
        skips_zeros: true,
        resets: false,
        first_shares_rows: false,
        rest_share_rows: false,
        returned: Returned::Right,
    };

    pub(super) fn answer(&self, Input { n, k, row, column }: Input, jumps: &[Jump]) -> f64 {
        let is_forward = self.direction == Direction::Forward;
        let mut now = Grid::filled(n, if is_forward { 0.0 } else { 1.0 }, self.first_shares_rows);
        now.at((row, column)).set(1.0);
        let mut next = Grid::filled(n, 0.0, self.rest_share_rows);
        for step in 0..k {
            match self.target {
                Target::Blank if step > 0 => next = Grid::filled(n, 0.0, self.rest_share_rows),
                Target::Copy => next = now.clone(),
                Target::Reused if step > 0 => next = now.clone(),
                Target::AliasedAndCleared if step > 0 => return 0.0,
                _ => {}
            }
            if self.target == Target::Same || (self.target == Target::Aliased && step > 0) {
                self.make_move(n, jumps, &now, &now);
            } else {
                self.make_move(n, jumps, &now, &next);
                std::mem::swap(&mut now, &mut next);
            }
        }
        let squares = (0..n * n).map(|index| now.at((index / n, index % n)).get());
        let value = match self.returned {
            Returned::Right if is_forward => squares.sum(),
            Returned::Right | Returned::Start => now.at((row, column)).get(),
            Returned::FirstSquare => now.at((0, 0)).get(),
            Returned::LastSquare => now.at((n - 1, n - 1)).get(),
            Returned::Largest => squares.fold(0.0, f64::max),
        };
        if self.division == Division::AtTheEnd { value / all_paths(k) } else { value }
    }

    fn make_move(&self, n: usize, jumps: &[Jump], source: &Grid, target: &Grid) {
        let share = if self.division == Division::EachJump { 0.125 } else { 1.0 };
        let transfer = |value: f64, into: &Cell<f64>| {
            if value != 0.0 || !self.skips_zeros {
                into.set(if self.adds { into.get() } else { 0.0 } + value * share);
            }
        };
        for index in 0..n * n {
            let (row, column) = (index / n, index % n);
            let (held, here) = (source.at((row, column)).get(), target.at((row, column)));
            if !self.pulls && self.skips_zeros && held == 0.0 {
                continue;
            }
            if self.resets {
                here.set(0.0);
            }
            for &jump in jumps {
                match landing(n, row, column, jump) {
                    Some(other) if self.pulls => transfer(source.at(other).get(), here),
                    Some(other) => transfer(held, target.at(other)),
                    None => {}
                }
            }
            if self.division == Division::EachSquare {
                here.set(here.get() / 8.0);
            }
        }
    }

    fn variant(self, mistake: Mistake) -> Variant {
        Variant::new(mistake, move |input| self.answer(input, &KNIGHT))
    }
}

/// The correct ways to write the loop. Each bug is tried in each of them.
fn styles() -> impl Iterator<Item = Loop> {
    use Division::{AtTheEnd, EachJump, EachSquare};
    let styles = [
        (false, EachJump),
        (false, AtTheEnd),
        (true, EachJump),
        (true, EachSquare),
        (true, AtTheEnd),
    ];
    [Direction::Forward, Direction::Backward].into_iter().flat_map(move |direction| {
        styles.map(|(pulls, division)| Loop { direction, pulls, division, ..Loop::RIGHT })
    })
}

pub(super) fn variants() -> Vec<Variant> {
    variants_in(styles())
}

/// The bugs in the two commonest styles only: forward push and backward pull.
pub(super) fn common_variants() -> Vec<Variant> {
    let backward = Loop { direction: Direction::Backward, pulls: true, ..Loop::RIGHT };
    variants_in([Loop::RIGHT, backward].into_iter())
}

fn variants_in(styles: impl Iterator<Item = Loop>) -> Vec<Variant> {
    let mut variants = Vec::new();
    for style in styles {
        for resets in [false, true] {
            for target in [Target::Same, Target::Aliased] {
                variants.push(Loop { target, resets, ..style }.variant(Mistake::InPlace));
            }
        }
        for target in [Target::Swapped, Target::Copy, Target::Reused] {
            variants.push(Loop { target, ..style }.variant(Mistake::StaleGrid));
        }
        for (first_shares_rows, rest_share_rows) in [(true, true), (true, false), (false, true)] {
            let shared = Loop { first_shares_rows, rest_share_rows, ..style };
            variants.push(shared.variant(Mistake::SharedRows));
            if style.pulls {
                variants.push(Loop { resets: true, ..shared }.variant(Mistake::SharedRows));
            }
        }
        // Python's `[[[0] * n] * n] * k` shares one row across all the moves as well.
        let one_row =
            Loop { first_shares_rows: true, target: Target::Same, resets: style.pulls, ..style };
        variants.push(one_row.variant(Mistake::SharedRows));
        variants.push(Loop { resets: false, ..one_row }.variant(Mistake::SharedRows));
        if style.division == Division::EachJump {
            variants.extend(
                [false, true].map(|skips_zeros| overwriting(Loop { skips_zeros, ..style })),
            );
        }
    }
    // In a recursion, `=` for `+=` keeps only the last jump's result, even if it left the board.
    variants.extend(KNIGHT.map(|last| {
        Variant::new(Mistake::Overwrite, move |input| Loop::RIGHT.answer(input, &[last]))
    }));
    variants
        .push(Loop { target: Target::AliasedAndCleared, ..Loop::RIGHT }.variant(Mistake::InPlace));
    for returned in
        [Returned::Start, Returned::FirstSquare, Returned::LastSquare, Returned::Largest]
    {
        variants.push(Loop { returned, ..Loop::RIGHT }.variant(Mistake::OneSquare));
    }
    variants
}

/// `=` for `+=`. The last write wins, so the jump order matters when pulling but not when pushing.
fn overwriting(style: Loop) -> Variant {
    let buggy = Loop { adds: false, ..style };
    match style.pulls {
        true => {
            Variant::ordered(Mistake::Overwrite, move |input, order| buggy.answer(input, order))
        }
        false => buggy.variant(Mistake::Overwrite),
    }
}
