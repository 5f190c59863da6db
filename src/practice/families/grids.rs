//! The loop over grids as learners write it, and the slips that it invites.

use std::cell::Cell;

use super::form::Form;
use crate::model::piece::{Jump, KNIGHT};
use crate::practice::call::{Input, all_paths, landing};
use crate::practice::mistake::Mistake;
use crate::solve::lattice::Direction;

#[derive(Clone, Copy, PartialEq)]
enum Division {
    EachJump,
    /// After a square has gathered its jumps.
    EachSquare,
    AtTheEnd,
}

/// What a move writes into.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Blank,
    /// The grid from the move before last.
    Swapped,
    /// A copy of the grid being read.
    Copy,
    /// The last move's target, which was copied out but not cleared.
    Reused,
    /// The grid being read.
    Same,
    /// The grid being read, once `now = next` has given one grid both names.
    Aliased,
    /// The same, and each move begins by clearing it.
    AliasedAndCleared,
}

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// The sum going forward, and the start going backward.
    Right,
    Start,
    FirstSquare,
    LastSquare,
    Largest,
}

#[derive(Clone, Copy)]
pub(super) struct Loop {
    direction: Direction,
    /// Whether a square pulls from its neighbours. Otherwise it pushes to them.
    pulls: bool,
    division: Division,
    target: Target,
    adds: bool,
    skips_dry: bool,
    /// Whether a square is set to 0 as its turn comes.
    resets: bool,
    first_shares_rows: bool,
    rest_share_rows: bool,
    reading: Reading,
}

/// Cells, because the grid that is written may be the one that is read.
#[derive(Clone)]
struct Grid {
    cells: Vec<Cell<f64>>,
    /// 0 if every row is the same list.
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
        skips_dry: true,
        resets: false,
        first_shares_rows: false,
        rest_share_rows: false,
        reading: Reading::Right,
    };

    pub(super) fn answer(&self, [n, k, row, column]: Input, jumps: &[Jump]) -> f64 {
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
        let value = match self.reading {
            Reading::Right if is_forward => squares.sum(),
            Reading::Right | Reading::Start => now.at((row, column)).get(),
            Reading::FirstSquare => now.at((0, 0)).get(),
            Reading::LastSquare => now.at((n - 1, n - 1)).get(),
            Reading::Largest => squares.fold(0.0, f64::max),
        };
        if self.division == Division::AtTheEnd { value / all_paths(k) } else { value }
    }

    fn make_move(&self, n: usize, jumps: &[Jump], source: &Grid, target: &Grid) {
        let share = if self.division == Division::EachJump { 0.125 } else { 1.0 };
        let pour = |value: f64, into: &Cell<f64>| {
            if value != 0.0 || !self.skips_dry {
                into.set(if self.adds { into.get() } else { 0.0 } + value * share);
            }
        };
        for index in 0..n * n {
            let (row, column) = (index / n, index % n);
            let (held, own) = (source.at((row, column)).get(), target.at((row, column)));
            if !self.pulls && self.skips_dry && held == 0.0 {
                continue;
            }
            if self.resets {
                own.set(0.0);
            }
            for &jump in jumps {
                match landing(n, row, column, jump) {
                    Some(other) if self.pulls => pour(source.at(other).get(), own),
                    Some(other) => pour(held, target.at(other)),
                    None => {}
                }
            }
            if self.division == Division::EachSquare {
                own.set(own.get() / 8.0);
            }
        }
    }

    fn form(self, mistake: Mistake) -> Form {
        Form::new(mistake, move |input| self.answer(input, &KNIGHT))
    }
}

/// The right loops that a slip may be made in.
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

pub(super) fn forms() -> Vec<Form> {
    forms_in(styles())
}

/// Pushing forward and pulling backward, with chances.
pub(super) fn usual_forms() -> Vec<Form> {
    let backward = Loop { direction: Direction::Backward, pulls: true, ..Loop::RIGHT };
    forms_in([Loop::RIGHT, backward].into_iter())
}

fn forms_in(styles: impl Iterator<Item = Loop>) -> Vec<Form> {
    let mut forms = Vec::new();
    for style in styles {
        for resets in [false, true] {
            for target in [Target::Same, Target::Aliased] {
                forms.push(Loop { target, resets, ..style }.form(Mistake::InPlace));
            }
        }
        for target in [Target::Swapped, Target::Copy, Target::Reused] {
            forms.push(Loop { target, ..style }.form(Mistake::StaleGrid));
        }
        for (first_shares_rows, rest_share_rows) in [(true, true), (true, false), (false, true)] {
            let shared = Loop { first_shares_rows, rest_share_rows, ..style };
            forms.push(shared.form(Mistake::SharedRows));
            if style.pulls {
                forms.push(Loop { resets: true, ..shared }.form(Mistake::SharedRows));
            }
        }
        // A table made by repeating a repeated row is one row for all of its moves too.
        let one_row =
            Loop { first_shares_rows: true, target: Target::Same, resets: style.pulls, ..style };
        forms.push(one_row.form(Mistake::SharedRows));
        forms.push(Loop { resets: false, ..one_row }.form(Mistake::SharedRows));
        if style.division == Division::EachJump {
            forms.extend([false, true].map(|skips_dry| overwriting(Loop { skips_dry, ..style })));
        }
    }
    // In a recursion, even a jump off the board overwrites, so only the last jump counts.
    forms.extend(KNIGHT.map(|last| {
        Form::new(Mistake::Overwrite, move |input| Loop::RIGHT.answer(input, &[last]))
    }));
    forms.push(Loop { target: Target::AliasedAndCleared, ..Loop::RIGHT }.form(Mistake::InPlace));
    for reading in [Reading::Start, Reading::FirstSquare, Reading::LastSquare, Reading::Largest] {
        forms.push(Loop { reading, ..Loop::RIGHT }.form(Mistake::OneSquare));
    }
    forms
}

/// The last writer wins: the last square when pushing, and the last jump when pulling.
fn overwriting(style: Loop) -> Form {
    let slipped = Loop { adds: false, ..style };
    match style.pulls {
        true => Form::ordered(Mistake::Overwrite, move |input, order| slipped.answer(input, order)),
        false => slipped.form(Mistake::Overwrite),
    }
}
