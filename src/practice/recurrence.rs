//! What a solution's numbers may mean. The analysis of a trace knows a problem's states only through this.

use serde::Serialize;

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

    /// The states whose sum gives the answer. There are none if it is gathered along the way.
    fn results(&self) -> Vec<State>;

    fn answer(&self, sum: f64) -> f64 {
        sum
    }

    /// How to colour a value of this state: as a share from 0 to 1, of water if the values add up.
    fn shade(&self, state: State, value: f64) -> Shade;

    /// Meanings of one family have the same extents, moves and terms, all have results or none has, and are listed together.
    fn family(&self) -> usize {
        0
    }

    /// How far each term's place is from its state's, if solutions keep that in a table.
    fn offsets(&self) -> Vec<Place> {
        Vec::new()
    }

    /// Where a place is on the exercise's picture.
    fn square_of(&self, place: Place) -> Place {
        if self.extents().len() == 1 { [0, place[0]] } else { place }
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
