//! The two ways in which solutions count a score: the chance of winning from it, and that of ever reaching it.

use crate::practice::recurrence::{Recurrence, Shade, State};
use crate::text::message::say;

#[derive(Clone, Copy)]
pub(super) struct Game {
    n: i64,
    pub(super) k: i64,
    /// The highest draw.
    pub(super) most: i64,
}

impl Game {
    pub(super) fn new(input: &[f64]) -> Self {
        Self { n: input[0] as i64, k: input[1] as i64, most: input[2] as i64 }
    }

    /// The chance of winning from each score that a game can reach.
    pub(super) fn wins(self) -> Vec<f64> {
        let (k, most) = (self.k as usize, self.most as usize);
        let mut wins: Vec<_> =
            (0..self.k + self.most).map(|score| f64::from(score <= self.n)).collect();
        let mut window: f64 = wins[k..].iter().sum();
        for score in (0..k).rev() {
            wins[score] = window / most as f64;
            window += wins[score] - wins[score + most];
        }
        wins
    }

    /// The chance of ever being on each of them.
    fn visits(self) -> Vec<f64> {
        let (k, most) = (self.k as usize, self.most as usize);
        let (mut visits, mut window) = (vec![1.0], 0.0);
        for score in 1..k + most {
            let drawing = |score: Option<usize>| {
                score.filter(|&score| score < k).map_or(0.0, |score| visits[score])
            };
            window += drawing(Some(score - 1)) - drawing(score.checked_sub(most + 1));
            visits.push(window / most as f64);
        }
        visits
    }

    pub(super) fn recurrences(self) -> Vec<Box<dyn Recurrence>> {
        let scores =
            |(is_forward, values)| Box::new(Scores { game: self, is_forward, values }) as _;
        [(false, self.wins()), (true, self.visits())].map(scores).into()
    }
}

struct Scores {
    game: Game,
    is_forward: bool,
    values: Vec<f64>,
}

fn at(score: i64) -> State {
    State { place: [score, 0], moves: 0 }
}

impl Recurrence for Scores {
    fn id(&self) -> String {
        if self.is_forward { "forward chance" } else { "backward chance" }.into()
    }

    fn family(&self) -> usize {
        self.is_forward.into()
    }

    fn meaning(&self) -> String {
        say!(new_21.meaning, is_forward = self.is_forward)
    }

    fn name_of(&self, state: State) -> String {
        say!(new_21.name, score = state.place[0])
    }

    fn relation(&self) -> String {
        say!(new_21.relation, is_forward = self.is_forward)
    }

    /// Going forward, nothing past n is needed.
    fn extents(&self) -> Vec<i64> {
        let Game { n, k, most } = self.game;
        vec![if self.is_forward { n + 1 } else { k + most }]
    }

    fn moves(&self) -> Option<i64> {
        None
    }

    fn value(&self, State { place: [score, _], .. }: State) -> Option<f64> {
        let beyond = f64::from(!self.is_forward && score <= self.game.n);
        Some(self.values.get(usize::try_from(score).ok()?).copied().unwrap_or(beyond))
    }

    fn terms(&self, State { place: [score, _], .. }: State) -> Vec<(State, f64)> {
        let Game { k, most, .. } = self.game;
        let scores = match self.is_forward {
            true => (score - most).max(0)..score.min(k),
            false if score < k => score + 1..score + most + 1,
            false => 0..0,
        };
        scores.map(|score| (at(score), 1.0 / most as f64)).collect()
    }

    fn results(&self) -> Vec<State> {
        if self.is_forward {
            (self.game.k..self.extents()[0]).map(at).collect()
        } else {
            vec![at(0)]
        }
    }

    fn shade(&self, _: State, value: f64) -> Shade {
        Shade::Tile(value)
    }
}
