//! What the debugger needs to know about a problem. `exercises/` has one folder for each.

use serde::Serialize;

use crate::model::problem::Problem;

/// The arguments of the learner's function, in order.
pub(crate) type Arguments = Vec<f64>;

pub(crate) trait Exercise {
    /// Small inputs that are recorded to learn how a solution works. Within each, the numbers all differ,
    /// so that a trace cannot confuse two of them.
    fn sample_inputs(&self) -> Vec<Arguments>;

    /// An input that is quicker to run, if there is one.
    fn smaller(&self, input: &[f64]) -> Option<Arguments>;

    /// Such as "n = 3, k = 2, row = 0, column = 0".
    fn describe(&self, input: &[f64]) -> String;

    /// The board on which its places are drawn.
    fn picture(&self, input: &[f64]) -> Problem;

    fn answer(&self, input: &[f64]) -> f64;

    /// The judge's test of an answer.
    fn accepts(&self, given: f64, expected: f64) -> bool;

    /// One for each usual meaning of a solution's numbers, the commonest first. Every input gives the same
    /// meanings in the same order, and they all have the same extents and moves.
    fn recurrences(&self, input: &[f64]) -> Vec<Box<dyn Recurrence>>;
}

/// A subproblem. Coordinates that a recurrence lacks are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct State {
    /// Such as a row and a column. It may be outside the extents.
    pub(crate) place: Place,
    /// How many moves it is from the base cases.
    pub(crate) moves: i64,
}

pub(crate) type Place = [i64; 2];

/// One meaning of a solution's numbers, on one input.
pub(crate) trait Recurrence {
    /// Such as "forward chance".
    fn id(&self) -> String;

    /// What a value is, such as "the chance of being on that square".
    fn meaning(&self) -> String;

    /// Such as "(1, 2) with 2 moves left".
    fn name_of(&self, state: State) -> String;

    /// How a state's terms stand to it, such as "a knight's jump away".
    fn relation(&self) -> String;

    /// How many places there are along each axis. There are one or two.
    fn extents(&self) -> Vec<i64>;

    /// The moves of the states that make the answer, if states count moves at all.
    fn moves(&self) -> Option<i64>;

    /// `None` for a state that no solution needs.
    fn value(&self, state: State) -> Option<f64>;

    /// The states that this one is a weighted sum of, apart from a constant. A base case has none.
    fn terms(&self, state: State) -> Vec<(State, f64)>;

    /// The states whose sum gives the answer.
    fn results(&self) -> Vec<State>;

    fn answer(&self, sum: f64) -> f64;

    /// How to colour a value of this state: as a share from 0 to 1, of water if the values add up.
    fn shade(&self, state: State, value: f64) -> Shade;

    /// How far each term's place is from its state's, for a first state that has terms.
    fn offsets(&self) -> Vec<Place> {
        let terms = self.terms(State { place: [0, 0], moves: 1 });
        terms.into_iter().map(|(term, _)| term.place).collect()
    }

    fn is_inside(&self, place: Place) -> bool {
        self.extents().iter().zip(place).all(|(&extent, at)| (0..extent).contains(&at))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shade {
    Water(f64),
    Tile(f64),
}
