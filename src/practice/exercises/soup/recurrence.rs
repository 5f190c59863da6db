//! The ways in which solutions keep what is left of the two soups.

use std::rc::Rc;

use crate::practice::recurrence::{Place, Recurrence, Shade, State};
use crate::text::message::say;

/// In ml.
pub(super) const UNIT: i64 = 25;
/// What each turn takes of A and of B, in units.
const SERVINGS: [Place; 4] = [[4, 0], [3, 1], [2, 2], [1, 3]];
/// With more units than this, the answer is within 1e-10 of 1.
const MOST_UNITS: i64 = 450;

pub(super) fn units(ml: i64) -> i64 {
    (ml + UNIT - 1).div_euclid(UNIT)
}

/// The answer from each two amounts, in units.
pub(super) struct Table(Vec<Vec<f64>>);

impl Table {
    /// It goes a little past `side`, since a wrong solution may. It is empty if that is too large.
    pub(super) fn new(side: i64) -> Self {
        let (mut table, count) = (Self(Vec::new()), if side > MOST_UNITS { 0 } else { side + 4 });
        for a in 0..count {
            let average = |b| {
                SERVINGS
                    .iter()
                    .filter_map(|[less_a, less_b]| table.value([a - less_a, b - less_b]))
                    .sum::<f64>()
                    / 4.0
            };
            let row = (0..count).map(|b| ending([a, b]).unwrap_or_else(|| average(b))).collect();
            table.0.push(row);
        }
        table
    }

    pub(super) fn value(&self, place @ [a, b]: Place) -> Option<f64> {
        ending(place).or_else(|| self.0.get(a as usize)?.get(b as usize).copied())
    }
}

fn ending([a, b]: Place) -> Option<f64> {
    match (a <= 0, b <= 0) {
        (true, true) => Some(0.5),
        (true, false) => Some(1.0),
        (false, true) => Some(0.0),
        (false, false) => None,
    }
}

struct Amounts {
    /// What each soup starts with, as this solution counts it.
    full: i64,
    is_in_ml: bool,
    /// Whether an amount stops at 0, as it must to be an index.
    is_clamped: bool,
    table: Rc<Table>,
}

pub(super) fn recurrences(n: i64) -> Vec<Box<dyn Recurrence>> {
    let table = Rc::new(Table::new(units(n)));
    let amounts = |(is_in_ml, is_clamped)| {
        let full = if is_in_ml { n } else { units(n) };
        Box::new(Amounts { full, is_in_ml, is_clamped, table: Rc::clone(&table) }) as _
    };
    [(false, false), (false, true), (true, false), (true, true)].map(amounts).into()
}

impl Amounts {
    fn in_units(&self, place: Place) -> Place {
        if self.is_in_ml { place.map(units) } else { place }
    }
}

impl Recurrence for Amounts {
    fn id(&self) -> String {
        format!(
            "backward {}{}",
            if self.is_in_ml { "ml" } else { "units" },
            if self.is_clamped { " clamped" } else { "" }
        )
    }

    fn family(&self) -> usize {
        2 * usize::from(self.is_in_ml) + usize::from(self.is_clamped)
    }

    fn meaning(&self) -> String {
        say!(soup.meaning, is_in_ml = self.is_in_ml)
    }

    fn name_of(&self, State { place: [a, b], .. }: State) -> String {
        say!(soup.name, a, b)
    }

    fn relation(&self) -> String {
        say!(soup.relation)
    }

    /// Nobody tabulates more than this, and the rest would only cost time.
    fn extents(&self) -> Vec<i64> {
        vec![self.full.min(MOST_UNITS) + 1; 2]
    }

    fn moves(&self) -> Option<i64> {
        None
    }

    fn value(&self, state: State) -> Option<f64> {
        self.table.value(self.in_units(state.place))
    }

    fn terms(&self, State { place: place @ [a, b], .. }: State) -> Vec<(State, f64)> {
        let (scale, least) =
            (if self.is_in_ml { UNIT } else { 1 }, if self.is_clamped { 0 } else { i64::MIN });
        let after = |[less_a, less_b]: Place| {
            [a - scale * less_a, b - scale * less_b].map(|left| left.max(least))
        };
        let servings = SERVINGS.into_iter().filter(|_| ending(place).is_none());
        servings.map(|serving| (State { place: after(serving), moves: 0 }, 0.25)).collect()
    }

    fn results(&self) -> Vec<State> {
        vec![State { place: [self.full; 2], moves: 0 }]
    }

    fn shade(&self, _: State, value: f64) -> Shade {
        Shade::Tile(value)
    }

    fn square_of(&self, place: Place) -> Place {
        self.in_units(place)
    }

    /// Unless amounts stop at 0, an empty soup is an ending that no table holds.
    fn is_inside(&self, place: Place) -> bool {
        place.iter().all(|&left| left >= i64::from(!self.is_clamped))
    }
}
