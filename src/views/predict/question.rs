//! Generates the questions about the next move.

use std::ops::Range;

use crate::model::board::Square;
use crate::solve::square_values::SquareValues;
use crate::views::context::Context;

/// If the reader would have to pick more squares than this, ask about one square's jumps instead.
const MAX_PICKS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Question {
    /// Which squares can the piece reach next, from anywhere or from the square `from`?
    Which { from: Option<Square>, wet: Vec<Square> },
    /// How much water lands on this square, in this many drops?
    Lands { square: Square, drops: usize },
    /// What is the chance of still being on the board?
    Left,
}

/// The questions about the next move. Empty if there is none, or if the piece has surely left.
pub(super) fn questions(context: &Context) -> Vec<Question> {
    let is_locked = context.settings.lock && context.settings.step >= context.settings.span().1;
    let Some((before, after)) =
        context.forward.before_and_after(context.settings.step + 1).filter(|_| !is_locked)
    else {
        return Vec::new();
    };
    let (problem, board) = (context.problem(), context.problem().board());
    // Prefer any square to the start, where the piece's icon is in the way.
    let fullest = |layer: &SquareValues| {
        let weight = |index: usize| {
            layer.relative(index) * if index == problem.start_index() { 1e-6 } else { 1.0 }
        };
        let index = (0..board.len())
            .fold(0, |best, index| if weight(index) > weight(best) { index } else { best });
        layer.is_wet(index).then(|| board.square_at(index))
    };
    let Some(source) = fullest(&before) else { return Vec::new() };
    let from = (after.wet_count() > MAX_PICKS).then_some(source);
    let is_asked = |square: Square| {
        from.is_none_or(|from| problem.jumps().iter().any(|&jump| from.after(jump) == square))
    };
    let wet =
        (0..board.len()).filter(|&index| after.is_wet(index)).map(|index| board.square_at(index));
    let mut questions =
        vec![Question::Which { from, wet: wet.filter(|&square| is_asked(square)).collect() }];
    let drops_into = |square: Square| {
        let sources = problem.jumps().iter().filter_map(|&jump| board.landing(square.before(jump)));
        sources.filter(|&index| before.is_wet(index)).count()
    };
    let lands = |square| Question::Lands { square, drops: drops_into(square) };
    questions.extend(fullest(&after).map(lands));
    questions.push(Question::Left);
    questions
}

/// How many questions there are about the moves after these steps.
pub(super) fn count_questions(context: &Context, steps: Range<usize>) -> usize {
    let is_wet = |step| usize::from(context.chance_after(step).is_some_and(|left| !left.is_zero()));
    // Nothing is asked about a dry board, nor about a landing if there is none.
    steps.map(|step| 2 * is_wet(step) + is_wet(step + 1)).sum()
}
