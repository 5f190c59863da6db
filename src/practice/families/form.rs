//! One way to write a mistake.

use crate::model::piece::KNIGHT;
use crate::practice::call::{Call, Input};
use crate::practice::mistake::Mistake;
use crate::practice::orders::Order;

/// Gives `None` where programs of this form differ, or where working it out would take too long.
type Program = dyn Fn(Input, &Order) -> Option<f64>;

pub(super) struct Form {
    pub(super) mistake: Mistake,
    pub(super) depends_on_order: bool,
    program: Box<Program>,
}

impl Form {
    pub(super) fn new(mistake: Mistake, program: impl Fn(Input) -> f64 + 'static) -> Self {
        Self::partial(mistake, move |input| Some(program(input)))
    }

    pub(super) fn partial(
        mistake: Mistake,
        program: impl Fn(Input) -> Option<f64> + 'static,
    ) -> Self {
        Self { mistake, depends_on_order: false, program: Box::new(move |input, _| program(input)) }
    }

    pub(super) fn ordered(
        mistake: Mistake,
        program: impl Fn(Input, &Order) -> f64 + 'static,
    ) -> Self {
        let program = Box::new(move |input, order: &Order| Some(program(input, order)));
        Self { mistake, depends_on_order: true, program }
    }

    pub(super) fn answer(&self, input: Input, order: &Order) -> Option<f64> {
        (self.program)(input, order)
    }

    pub(super) fn fits(&self, call: &Call, order: &Order) -> bool {
        self.answer(call.input, order).is_none_or(|value| call.fits(value))
    }

    /// Whether it fits every call in the listings' order, and really gives a wrong answer of theirs.
    pub(super) fn explains(&self, calls: &[Call]) -> bool {
        calls.iter().all(|call| self.fits(call, &KNIGHT))
            && calls
                .iter()
                .any(|call| call.is_wrong() && self.answer(call.input, &KNIGHT).is_some())
    }
}
