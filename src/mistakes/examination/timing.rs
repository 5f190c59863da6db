//! Detects brute force by timing a "ladder" of inputs with growing k, one "rung" at a time. That
//! catches exponential growth before any call takes too long.

use super::outcomes::Outcomes;
use crate::mistakes::call::Input;

const MOVES: [usize; 17] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20, 23, 26, 30];
/// Times shorter than this are mostly noise.
const NOTICEABLE_MILLISECONDS: f64 = 60.0;
/// The growth per rung that counts as exponential. Brute force grows about 6×, a table at most
/// 1.4×.
const GROWTH: f64 = 2.5;

pub(super) fn is_noticeable(milliseconds: f64) -> bool {
    milliseconds >= NOTICEABLE_MILLISECONDS
}

/// The ladder's input at this index. It uses 13×13, where two-digit rows also expose bad memo keys.
pub(super) fn rung(place: usize) -> Option<Input> {
    MOVES.get(place).map(|&k| Input::new(13, k, 6, 6))
}

/// The three rungs ending at `place`, if the time grew exponentially across them. Three are needed
/// because a single slow call may be noise.
pub(super) fn exponential_rungs(outcomes: &Outcomes, place: usize) -> Option<[Input; 3]> {
    let rungs = [rung(place.checked_sub(2)?)?, rung(place - 1)?, rung(place)?];
    let [first, second, third] = rungs.map(|input| outcomes.milliseconds(input));
    let is_exponential = third >= GROWTH * second && second >= GROWTH * first;
    // The last test guards against a coarse clock, which rounds the first two times down to 0.
    (is_noticeable(third) && is_exponential && second >= third / 30.0).then_some(rungs)
}

/// The rungs to time again: this one and the two before it, or none if this one was quick.
pub(super) fn rungs_to_retime(outcomes: &Outcomes, place: usize) -> Vec<Input> {
    let is_slow = rung(place).is_some_and(|top| is_noticeable(outcomes.milliseconds(top)));
    (place.saturating_sub(2)..=place).filter(|_| is_slow).filter_map(rung).collect()
}
