//! A ladder of ever more moves, which shows brute force up before a call takes for ever.

use super::evidence::Evidence;
use crate::practice::call::Input;

const MOVES: [usize; 17] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20, 23, 26, 30];
/// A shorter time is mostly noise.
const NOTICEABLE_MILLISECONDS: f64 = 60.0;
/// A rung multiplies brute force's time by about 6, and a table's by at most 1.4.
const GROWTH: f64 = 2.5;

/// The board has two-digit rows, which a careless key confuses.
pub(super) fn rung(place: usize) -> Option<Input> {
    MOVES.get(place).map(|&k| [13, k, 6, 6])
}

/// The three rungs up to `place`, if the time multiplied from each to the next. One slow call may
/// be a hiccup of the machine's.
pub(super) fn soaring(evidence: &Evidence, place: usize) -> Option<[Input; 3]> {
    let rungs = [rung(place.checked_sub(2)?)?, rung(place - 1)?, rung(place)?];
    let [first, second, third] = rungs.map(|input| evidence.milliseconds(input));
    let has_soared = third >= GROWTH * second && second >= GROWTH * first;
    // A clock that rounds the first two down to 0 has not seen them grow.
    (third >= NOTICEABLE_MILLISECONDS && has_soared && second >= third / 30.0).then_some(rungs)
}

/// The rungs to time again, if this one was slow enough to matter.
pub(super) fn doubtful(evidence: &Evidence, place: usize) -> Vec<Input> {
    let is_slow =
        rung(place).is_some_and(|top| evidence.milliseconds(top) >= NOTICEABLE_MILLISECONDS);
    (place.saturating_sub(2)..=place).filter(|_| is_slow).filter_map(rung).collect()
}
