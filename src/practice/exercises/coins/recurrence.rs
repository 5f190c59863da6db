//! The ways in which solutions count heads. A place is a number of heads, and a move is a coin.

use crate::model::choice::{Choice, choice};
use crate::practice::recurrence::{Recurrence, Shade, State};
use crate::text::message::say;

choice! {
    enum Counting {
        /// The heads among the first coins.
        First = "first",
        /// The heads that are still needed, among the last coins.
        Last = "last",
        /// The heads so far, with the last coins still to be tossed.
        SoFar = "so-far",
        /// As `First`, with the first coin as the base case.
        AfterFirst = "after-first",
    }
}

struct Tosses {
    counting: Counting,
    /// In the order in which the moves take them, from the base case.
    coins: Vec<f64>,
    target: i64,
    /// For each number of those coins, the chance of each number of heads.
    layers: Vec<Vec<f64>>,
}

/// The chance of each number of heads below `width`, after each coin.
pub(super) fn layers(coins: impl Iterator<Item = f64>, width: usize) -> Vec<Vec<f64>> {
    let mut layers = vec![(0..width).map(|heads| f64::from(heads == 0)).collect::<Vec<_>>()];
    for coin in coins {
        let before = &layers[layers.len() - 1];
        let tossed = |heads: usize| {
            before[heads] * (1.0 - coin)
                + heads.checked_sub(1).map_or(0.0, |fewer| before[fewer] * coin)
        };
        layers.push((0..width).map(tossed).collect());
    }
    layers
}

pub(super) fn recurrences(coins: &[f64], target: usize) -> Vec<Box<dyn Recurrence>> {
    let tosses = |&counting: &Counting| {
        let mut coins = coins.to_vec();
        if matches!(counting, Counting::Last | Counting::SoFar) {
            coins.reverse();
        }
        // A wrong solution may ask for a few more heads.
        let layers = layers(coins.iter().copied(), target + 3);
        Box::new(Tosses { counting, coins, target: target as i64, layers }) as _
    };
    Counting::ALL.iter().map(tosses).collect()
}

impl Tosses {
    fn coins_in(&self, moves: i64) -> i64 {
        moves + i64::from(self.counting == Counting::AfterFirst)
    }

    /// The heads that a state asks of its own coins.
    fn heads_in(&self, state: State) -> i64 {
        if self.counting == Counting::SoFar { self.target - state.place[0] } else { state.place[0] }
    }
}

impl Recurrence for Tosses {
    fn id(&self) -> String {
        let is_forward = matches!(self.counting, Counting::First | Counting::AfterFirst);
        format!("{} {}", if is_forward { "forward" } else { "backward" }, self.counting.name())
    }

    fn family(&self) -> usize {
        (self.counting as usize).saturating_sub(1)
    }

    fn meaning(&self) -> String {
        say!(coins.meaning, counting = self.counting.name())
    }

    fn name_of(&self, state: State) -> String {
        say!(
            coins.name,
            counting = self.counting.name(),
            heads = state.place[0],
            coins = self.coins_in(state.moves)
        )
    }

    fn relation(&self) -> String {
        say!(coins.relation)
    }

    fn extents(&self) -> Vec<i64> {
        vec![self.target + 1]
    }

    fn moves(&self) -> Option<i64> {
        Some(self.coins.len() as i64 - self.coins_in(0))
    }

    fn value(&self, state: State) -> Option<f64> {
        let layer = self.layers.get(usize::try_from(self.coins_in(state.moves)).ok()?)?;
        usize::try_from(self.heads_in(state)).map_or(Some(0.0), |heads| layer.get(heads).copied())
    }

    fn terms(&self, state @ State { place: [heads, _], moves }: State) -> Vec<(State, f64)> {
        let has_terms = moves > 0 && self.heads_in(state) >= 0;
        let Some(&coin) =
            has_terms.then(|| self.coins.get(self.coins_in(moves) as usize - 1)).flatten()
        else {
            return Vec::new();
        };
        let other = if self.counting == Counting::SoFar { heads + 1 } else { heads - 1 };
        let before = |heads| State { place: [heads, 0], moves: moves - 1 };
        vec![(before(heads), 1.0 - coin), (before(other), coin)]
    }

    fn results(&self) -> Vec<State> {
        let heads = if self.counting == Counting::SoFar { 0 } else { self.target };
        vec![State { place: [heads, 0], moves: self.moves().unwrap_or(0) }]
    }

    fn shade(&self, _: State, value: f64) -> Shade {
        Shade::Tile(value)
    }
}
