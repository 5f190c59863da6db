//! The ways in which solutions to the knight's problem count a square.

use std::rc::Rc;

use crate::mistakes::call::{Input, landing};
use crate::model::choice::{Choice, choice};
use crate::model::piece::KNIGHT;
use crate::practice::recurrence::{Place, Recurrence, Shade, State};
use crate::text::message::say;

choice! {
    enum Measure {
        Chance = "chance",
        Paths = "paths",
        /// The chance of leaving the board.
        Falling = "falling",
        /// The chance of surviving times that of the path so far, which a recursion may carry down.
        Share = "share",
    }
}

struct Walk {
    input: Input,
    is_forward: bool,
    measure: Measure,
    /// The chance on each square, after each number of moves.
    layers: Rc<Vec<Vec<f64>>>,
}

pub(super) fn recurrences(input: Input) -> Vec<Box<dyn Recurrence>> {
    let Input { n, row, column, .. } = input;
    let on_start = (0..n * n).map(|index| f64::from(u8::from(index == row * n + column)));
    let [backward, forward] =
        [vec![1.0; n * n], on_start.collect()].map(|first| layers(input, first));
    let walk = |(is_forward, measure): (bool, Measure)| -> Box<dyn Recurrence> {
        let layers = Rc::clone(if is_forward { &forward } else { &backward });
        Box::new(Walk { input, is_forward, measure, layers })
    };
    use Measure::{Chance, Falling, Paths, Share};
    [
        (false, Chance),
        (true, Chance),
        (false, Paths),
        (true, Paths),
        (false, Falling),
        (false, Share),
    ]
    .map(walk)
    .into()
}

/// A knight's jumps are their own reverses, so both directions take the same step. The layers go past
/// k, since a wrong solution may.
fn layers(Input { n, k, .. }: Input, first: Vec<f64>) -> Rc<Vec<Vec<f64>>> {
    let next = |before: &Vec<f64>| {
        let gathered = |index: usize| {
            let sources = KNIGHT.iter().filter_map(|&jump| landing(n, index / n, index % n, jump));
            sources.map(|(row, column)| before[row * n + column] / 8.0).sum()
        };
        Some((0..n * n).map(gathered).collect())
    };
    Rc::new(std::iter::successors(Some(first), next).take(k.max(n) + 3).collect())
}

impl Walk {
    /// What a chance is multiplied by, to be in this measure.
    fn unit(&self, moves: i64) -> f64 {
        match self.measure {
            Measure::Chance | Measure::Falling => 1.0,
            Measure::Paths => 8_f64.powi(moves as i32),
            Measure::Share => 8_f64.powi(moves as i32 - self.input.k as i32),
        }
    }
}

impl Recurrence for Walk {
    fn id(&self) -> String {
        format!("{} {}", if self.is_forward { "forward" } else { "backward" }, self.measure.name())
    }

    fn meaning(&self) -> String {
        match self.is_forward {
            true => say!(knight.forward, measure = self.measure.name()),
            false => say!(knight.backward, measure = self.measure.name()),
        }
    }

    fn name_of(&self, State { place: place @ [row, column], moves }: State) -> String {
        match (self.is_inside(place), usize::try_from(moves)) {
            (false, _) => say!(knight.off_board, row, column),
            (true, Ok(moves)) if self.is_forward => say!(practice.after, row, column, moves),
            _ => say!(practice.with_left, row, column, moves),
        }
    }

    fn relation(&self) -> String {
        say!(knight.relation)
    }

    fn extents(&self) -> Vec<i64> {
        vec![self.input.n as i64; 2]
    }

    fn moves(&self) -> Option<i64> {
        Some(self.input.k as i64)
    }

    fn value(&self, State { place: place @ [row, column], moves }: State) -> Option<f64> {
        let layer = self.layers.get(usize::try_from(moves).ok()?)?;
        let index = || row as usize * self.input.n + column as usize;
        let chance = if self.is_inside(place) { layer[index()] } else { 0.0 };
        Some(if self.measure == Measure::Falling {
            1.0 - chance
        } else {
            chance * self.unit(moves)
        })
    }

    fn terms(&self, State { place: place @ [row, column], moves }: State) -> Vec<(State, f64)> {
        if moves <= 0 || !self.is_inside(place) {
            return Vec::new();
        }
        let weight = self.unit(1) / self.unit(0) / 8.0;
        let place = |(down, right): (i32, i32)| [row + i64::from(down), column + i64::from(right)];
        KNIGHT.map(|jump| (State { place: place(jump), moves: moves - 1 }, weight)).into()
    }

    fn results(&self) -> Vec<State> {
        let [n, moves, row, column] = self.input.to_array().map(|number| number as i64);
        match self.is_forward {
            true => {
                (0..n * n).map(|index| State { place: [index / n, index % n], moves }).collect()
            }
            false => vec![State { place: [row, column], moves }],
        }
    }

    fn answer(&self, sum: f64) -> f64 {
        if self.measure == Measure::Falling {
            1.0 - sum
        } else {
            sum / self.unit(self.input.k as i64)
        }
    }

    fn shade(&self, state: State, value: f64) -> Shade {
        let share = value / self.unit(state.moves);
        if self.is_forward { Shade::Water(share) } else { Shade::Tile(share) }
    }

    fn offsets(&self) -> Vec<Place> {
        KNIGHT.map(|(down, right)| [down, right].map(i64::from)).into()
    }

    /// The default would allocate, on each of millions of calls.
    fn is_inside(&self, place: [i64; 2]) -> bool {
        place.iter().all(|at| (0..self.input.n as i64).contains(at))
    }
}
