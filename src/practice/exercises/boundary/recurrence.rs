//! The ways in which solutions count the paths that leave a grid.

use crate::practice::recurrence::{Place, Recurrence, Shade, State};
use crate::text::message::say;

pub(super) const MODULUS: u64 = 1_000_000_007;
const STEPS: [Place; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) size: [i64; 2],
    moves: i64,
    pub(super) start: Place,
}

impl Field {
    pub(super) fn new(input: &[f64]) -> Self {
        let [m, n, moves, row, column] = [0, 1, 2, 3, 4].map(|index| input[index] as i64);
        Self { size: [m, n], moves, start: [row, column] }
    }

    fn index(self, [row, column]: Place) -> Option<usize> {
        let [m, n] = self.size;
        ((0..m).contains(&row) && (0..n).contains(&column)).then(|| (row * n + column) as usize)
    }

    fn places(self) -> impl Iterator<Item = Place> {
        let [m, n] = self.size;
        (0..m * n).map(move |index| [index / n, index % n])
    }

    /// The exact counts after each number of moves. They go past the last, since a wrong solution may.
    fn layers(self, is_forward: bool) -> Vec<Vec<u128>> {
        let first = self.places().map(|place| u128::from(is_forward && place == self.start));
        let next = |before: &Vec<u128>| {
            let count =
                |place| self.index(place).map_or(u128::from(!is_forward), |index| before[index]);
            Some(self.places().map(|place| neighbours(place).map(count).iter().sum()).collect())
        };
        std::iter::successors(Some(first.collect()), next).take(self.moves as usize + 3).collect()
    }

    /// At most 4⁵⁰, which fits.
    fn exact(self) -> u128 {
        self.layers(false)[self.moves as usize][self.index(self.start).unwrap_or(0)]
    }

    pub(super) fn answer(self) -> u64 {
        (self.exact() % u128::from(MODULUS)) as u64
    }

    pub(super) fn needs_modulus(self) -> bool {
        self.exact() >= u128::from(MODULUS)
    }

    pub(super) fn recurrences(self) -> Vec<Box<dyn Recurrence>> {
        let answer = self.answer() as f64;
        let paths = |is_forward| {
            Box::new(Paths { field: self, is_forward, layers: self.layers(is_forward), answer })
                as _
        };
        [false, true].map(paths).into()
    }
}

fn neighbours([row, column]: Place) -> [Place; 4] {
    STEPS.map(|[down, right]| [row + down, column + right])
}

struct Paths {
    field: Field,
    is_forward: bool,
    layers: Vec<Vec<u128>>,
    answer: f64,
}

impl Recurrence for Paths {
    fn id(&self) -> String {
        if self.is_forward { "forward paths" } else { "backward paths" }.into()
    }

    fn family(&self) -> usize {
        self.is_forward.into()
    }

    fn meaning(&self) -> String {
        say!(boundary.meaning, is_forward = self.is_forward)
    }

    fn name_of(&self, State { place: place @ [row, column], moves }: State) -> String {
        match self.is_inside(place) {
            false => say!(boundary.outside, row, column),
            true if self.is_forward => say!(practice.after, row, column, moves),
            true => say!(practice.with_left, row, column, moves),
        }
    }

    fn relation(&self) -> String {
        say!(boundary.relation)
    }

    fn extents(&self) -> Vec<i64> {
        self.field.size.into()
    }

    fn moves(&self) -> Option<i64> {
        Some(self.field.moves)
    }

    /// A count that has passed the modulus may rightly be reduced now or later, so it has no one value.
    fn value(&self, State { place, moves }: State) -> Option<f64> {
        let layer = self.layers.get(usize::try_from(moves).ok()?)?;
        let count =
            self.field.index(place).map_or(u128::from(!self.is_forward), |index| layer[index]);
        (count < u128::from(MODULUS)).then_some(count as f64)
    }

    fn terms(&self, State { place, moves }: State) -> Vec<(State, f64)> {
        let sources = neighbours(place).into_iter().filter(|_| moves > 0 && self.is_inside(place));
        sources.map(|place| (State { place, moves: moves - 1 }, 1.0)).collect()
    }

    /// Going forward, the answer is gathered at the edges during every move.
    fn results(&self) -> Vec<State> {
        let start = State { place: self.field.start, moves: self.field.moves };
        Vec::from_iter(Some(start).filter(|_| !self.is_forward))
    }

    fn answer(&self, sum: f64) -> f64 {
        if self.is_forward { self.answer } else { sum }
    }

    fn shade(&self, state: State, value: f64) -> Shade {
        let share = value / 4_f64.powi(state.moves as i32);
        if self.is_forward { Shade::Water(share) } else { Shade::Tile(share) }
    }

    fn offsets(&self) -> Vec<Place> {
        STEPS.into()
    }
}
