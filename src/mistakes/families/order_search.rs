//! Searches the 8! jump orders for one in which a model program reproduces every answer.

use std::cell::LazyCell;

use super::variant::Variant;
use crate::mistakes::call::{AnsweredCall, is_close, work};
use crate::mistakes::orders::{Order, common_orders, every_order};

/// Every order-dependent program is wrong by this k, so a function that is not needs no search.
const FIRST_WRONG_BY: usize = 4;

pub(super) struct OrderSearch<'a> {
    /// The calls to reproduce, with the wrong answers first.
    calls: &'a [AnsweredCall],
    usual: Vec<Order>,
    /// All the orders, grouped so that those in a group behave the same on a 3×3 board.
    groups: LazyCell<Vec<Vec<Order>>>,
}

/// Numbers an order's group. On 3×3, each outer square has just two legal jumps, so only which of
/// each pair comes first matters: one bit per pair.
fn group_of(order: &Order) -> usize {
    #[rustfmt::skip]
    const JUMP_PAIRS: [[(i32, i32); 2]; 8] = [
        [(1, 2), (2, 1)], [(2, -1), (2, 1)], [(1, -2), (2, -1)], [(-1, -2), (1, -2)],
        [(-2, -1), (-1, -2)], [(-2, 1), (-2, -1)], [(-1, 2), (-2, 1)], [(1, 2), (-1, 2)],
    ];
    let slot = |(down, right): (i32, i32)| (5 * down + right + 12) as usize;
    let mut places = [0; 25];
    for (place, &jump) in order.iter().enumerate() {
        places[slot(jump)] = place;
    }
    JUMP_PAIRS
        .iter()
        .fold(0, |group, &[a, b]| 2 * group + usize::from(places[slot(a)] < places[slot(b)]))
}

fn grouped_orders() -> Vec<Vec<Order>> {
    let mut groups = vec![Vec::new(); 256];
    for order in every_order() {
        groups[group_of(&order)].push(order);
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// Whether the program fits every call in this jump order. A call that does not fit is moved to the
/// front, since it will probably reject the next order too.
fn fits_all(variant: &Variant, calls: &mut [&AnsweredCall], order: &Order) -> bool {
    let misfit = calls.iter().position(|call| !variant.fits(call, order));
    misfit.inspect(|&place| calls[..=place].rotate_right(1)).is_none()
}

impl<'a> OrderSearch<'a> {
    pub(super) fn new(calls: &'a [AnsweredCall]) -> Self {
        Self { calls, usual: common_orders(), groups: LazyCell::new(grouped_orders) }
    }

    pub(super) fn explains(&self, variant: &Variant) -> bool {
        if self.calls.first().is_none_or(|first| first.k() > FIRST_WRONG_BY)
            || self.rules_out(variant)
        {
            return false;
        }
        let (mut tiny, mut rest): (Vec<&AnsweredCall>, Vec<_>) =
            self.calls.iter().partition(|call| call.n() <= 3);
        rest.sort_by_key(|call| work(call.input));
        self.usual
            .iter()
            .any(|order| fits_all(variant, &mut tiny, order) && fits_all(variant, &mut rest, order))
            || self.groups.iter().any(|group| {
                fits_all(variant, &mut tiny, &group[0])
                    && group.iter().any(|order| fits_all(variant, &mut rest, order))
            })
    }

    /// A quick rejection: on some small input, all the common orders give the same answer, and it
    /// is not the learner's.
    fn rules_out(&self, variant: &Variant) -> bool {
        self.calls.iter().filter(|call| call.n() <= 5 && call.k() <= FIRST_WRONG_BY).any(|call| {
            let mut answers =
                self.usual.iter().filter_map(|order| variant.answer(call.input, order));
            answers.next().is_some_and(|first| {
                !call.fits(first) && answers.all(|other| is_close(other, first))
            })
        })
    }
}
