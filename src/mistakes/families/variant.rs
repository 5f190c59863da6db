//! A model program: one specific way to make a mistake.

use crate::mistakes::call::{AnsweredCall, Input};
use crate::mistakes::mistake::Mistake;
use crate::mistakes::orders::Order;
use crate::model::piece::KNIGHT;

/// Takes an input and a jump order. Returns `None` if the answer is unknown, because real programs
/// of this kind disagree there or because it is too slow to compute.
type Program = dyn Fn(Input, &Order) -> Option<f64>;

pub(super) struct Variant {
    pub(super) mistake: Mistake,
    pub(super) depends_on_order: bool,
    program: Box<Program>,
}

impl Variant {
    pub(super) fn new(mistake: Mistake, program: impl Fn(Input) -> f64 + 'static) -> Self {
        Self::partial(mistake, move |input| Some(program(input)))
    }

    /// A program that has no answer for some inputs.
    pub(super) fn partial(
        mistake: Mistake,
        program: impl Fn(Input) -> Option<f64> + 'static,
    ) -> Self {
        Self { mistake, depends_on_order: false, program: Box::new(move |input, _| program(input)) }
    }

    /// A program whose answer depends on the order of the jumps.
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

    pub(super) fn fits(&self, call: &AnsweredCall, order: &Order) -> bool {
        self.answer(call.input, order).is_none_or(|value| call.fits(value))
    }

    /// Whether this program, with the default jump order, is consistent with every call and
    /// reproduces at least one wrong answer.
    pub(super) fn explains(&self, calls: &[AnsweredCall]) -> bool {
        calls.iter().all(|call| self.fits(call, &KNIGHT))
            && calls
                .iter()
                .any(|call| call.is_wrong() && self.answer(call.input, &KNIGHT).is_some())
    }
}
