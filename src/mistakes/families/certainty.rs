//! Decides whether answers that match a mistake could have another cause.

use super::jumps::JumpList;
use crate::mistakes::call::AnsweredCall;
use crate::mistakes::mistake::Mistake;

/// Countless slips give always 0, always 1, or 0 after the first move. A match proves something only
/// if it predicted this many different answers for k ≥ 2.
const MIN_DIFFERENT_ANSWERS: usize = 8;

/// Whether `calls`, which `matches` reproduce, rule every other cause out.
pub(in crate::mistakes) fn is_certain(matches: &[Mistake], calls: &[AnsweredCall]) -> bool {
    matches!(matches, &[mistake] if is_only_cause(mistake, calls)) && are_varied(calls)
}

fn is_only_cause(mistake: Mistake, calls: &[AnsweredCall]) -> bool {
    match mistake {
        // Any code that keeps every path, or loses every one, gives these answers.
        Mistake::ValidMoves | Mistake::IntegerDivision => false,
        // These two can be one function, and so can a `break` or a `return` inside the loop.
        Mistake::Overwrite | Mistake::VisitedSet => false,
        // A wrong starting value or a wrong sign scales the answers just as a divisor does.
        Mistake::WrongDivisor => false,
        // `=` for `+=` in the last sum also returns one square.
        Mistake::OneSquare => false,
        // So does any code that jumps from the start on every move, as `row + dr` for `r + dr` does.
        Mistake::MultipliedRatios => false,
        // It may have been matched by which inputs are wrong, and not by their values.
        Mistake::MemoKeyClash => false,
        // A slip in the sum of a square and a jump changes many jumps of a list that is right.
        Mistake::WrongJumps => JumpList::read(calls).is_some_and(|list| list.is_one_slip()),
        _ => true,
    }
}

fn are_varied(calls: &[AnsweredCall]) -> bool {
    let mut seen = Vec::new();
    calls.iter().filter(|call| call.k() >= 2 && call.answer.is_finite()).any(|call| {
        // Single precision hides the rounding by which sums of 1 differ.
        let answer = call.answer as f32;
        if !seen.contains(&answer) {
            seen.push(answer);
        }
        seen.len() >= MIN_DIFFERENT_ANSWERS
    })
}
