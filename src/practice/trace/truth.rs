//! The true value of every state, in each of the ways that a solution may count it.

use crate::mistakes::call::Input;
use crate::model::board::Square;
use crate::model::piece::KNIGHT;
use crate::solve::lattice::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Quantity {
    Chance,
    Paths,
    /// The chance of falling off.
    Falling,
    /// The chance of surviving times that of the path so far, which a recursion may carry down.
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Meaning {
    pub(super) direction: Direction,
    pub(super) quantity: Quantity,
}

impl Meaning {
    /// The commonest come first, and win a tie.
    pub(super) const ALL: [Self; 6] = {
        use Direction::{Backward, Forward};
        const fn of(direction: Direction, quantity: Quantity) -> Meaning {
            Meaning { direction, quantity }
        }
        [
            of(Backward, Quantity::Chance),
            of(Forward, Quantity::Chance),
            of(Backward, Quantity::Paths),
            of(Forward, Quantity::Paths),
            of(Backward, Quantity::Falling),
            of(Backward, Quantity::Share),
        ]
    };

    /// What a value is multiplied by as it takes one jump.
    pub(super) fn per_jump(self) -> f64 {
        if matches!(self.quantity, Quantity::Paths | Quantity::Share) { 1.0 } else { 0.125 }
    }
}

pub(super) struct Truth {
    pub(super) input: Input,
    /// Forward and backward, for each number of moves up to a little past k.
    layers: [Vec<Vec<f64>>; 2],
}

impl Truth {
    pub(super) fn new(input: Input) -> Self {
        let mut truth = Self { input, layers: [Vec::new(), Vec::new()] };
        let on_start = truth.squares().map(|square| f64::from(u8::from(square == truth.start())));
        truth.layers = [vec![on_start.collect()], vec![vec![1.0; input.n * input.n]]];
        // A knight's jumps are their own reverses, so both directions take the same step.
        for (side, moves) in
            (0..2).flat_map(|side| (0..input.k + 2).map(move |moves| (side, moves)))
        {
            let before = &truth.layers[side][moves];
            let gathered = |square: Square| {
                let sources = KNIGHT.iter().filter_map(|&jump| truth.index(square.after(jump)));
                sources.map(|index| before[index] / 8.0).sum()
            };
            let layer = truth.squares().map(gathered).collect();
            truth.layers[side].push(layer);
        }
        truth
    }

    pub(super) fn start(&self) -> Square {
        Square::new(self.input.row, self.input.column)
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.input.n;
        (0..n * n).map(move |index| Square::new(index / n, index % n))
    }

    pub(super) fn index(&self, Square { row, column }: Square) -> Option<usize> {
        let side = 0..self.input.n as i32;
        (side.contains(&row) && side.contains(&column)).then(|| (row * side.end + column) as usize)
    }

    /// The chance of being on the board after `moves`.
    pub(super) fn answer(&self, moves: usize) -> Option<f64> {
        Some(self.layers[0].get(moves)?.iter().sum())
    }

    /// `moves` counts those made going forward, and those left going backward. The square may be off
    /// the board. `None` for a number of moves that no solution needs.
    pub(super) fn value(&self, meaning: Meaning, moves: i64, square: Square) -> Option<f64> {
        let layers = &self.layers[usize::from(meaning.direction == Direction::Backward)];
        let layer = layers.get(usize::try_from(moves).ok()?)?;
        let chance = self.index(square).map_or(0.0, |index| layer[index]);
        Some(match meaning.quantity {
            Quantity::Chance => chance,
            Quantity::Paths => chance * 8_f64.powi(moves as i32),
            Quantity::Falling => 1.0 - chance,
            Quantity::Share => chance * 8_f64.powi(moves as i32 - self.input.k as i32),
        })
    }
}
