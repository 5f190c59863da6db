//! The text of the quiz's questions and feedback.

use super::question::{Question, count_questions};
use super::state::{Grade, Quiz};
use crate::model::board::Square;
use crate::solve::format::format_chance;
use crate::text::message::say;
use crate::text::phrases::{listed, sentences};
use crate::views::context::Context;
use crate::views::shared::inspection::Inspection;

/// How many terms of a sum are written out before it is abbreviated.
const MAX_TERMS: usize = 4;

pub(super) fn prompt(context: &Context, question: &Question) -> String {
    let step = context.settings.step + 1;
    match question {
        Question::Which { from: None, .. } => say!(predict.which, step),
        Question::Which { from: Some(square), .. } => say!(predict.which_from, square, step),
        Question::Lands { square, drops: ..=1 } => say!(predict.lands, square, step),
        Question::Lands { square, drops } => say!(predict.adds, drops = *drops, square, step),
        Question::Left => say!(predict.left, step),
    }
}

/// Which question this is, and of how many.
pub(super) fn place(context: &Context, quiz: &Quiz) -> String {
    let (step, (first, last)) = (context.settings.step, context.settings.span());
    let number = count_questions(context, first.min(step)..step) + quiz.index + 1;
    let count = count_questions(context, first.min(step)..last.max(step + 1));
    say!(predict.number, number, count)
}

/// Says whether the answer was right, and shows the calculation.
pub(super) fn feedback(context: &Context, quiz: &Quiz, question: &Question) -> String {
    let opening = match &quiz.grade {
        Grade::Open => return String::new(),
        Grade::Unmarked(reason) => return reason.clone(),
        Grade::Missed => return say!(ask.try_again),
        Grade::Right => say!(predict.right),
        Grade::Wrong => say!(predict.wrong),
    };
    let working = match question {
        Question::Which { wet, .. } if wet.is_empty() => Some(say!(predict.no_landings)),
        Question::Which { wet, .. } => {
            Some(say!(predict.landings, squares = listed(wet.iter().map(ToString::to_string))))
        }
        Question::Lands { square, .. } => {
            Inspection::at(context, context.forward, *square, context.settings.step + 1)
                .map(|inspection| inspection.working)
        }
        Question::Left => what_is_left(context),
    };
    sentences(&[&opening, &working.unwrap_or_default()])
}

fn what_is_left(context: &Context) -> Option<String> {
    let (problem, step) = (context.problem(), context.settings.step);
    let (before, _) = context.forward.before_and_after(step + 1)?;
    let jumps = problem.jumps().len();
    let term = |index| {
        let staying = jumps - problem.misses_from(problem.board().square_at(index));
        format!("{} × {staying}/{jumps}", format_chance(before.at(index), problem, step, 3))
    };
    let wet = (0..before.len()).filter(|&index| before.is_wet(index));
    let terms = wet.take(MAX_TERMS).map(term).collect::<Vec<_>>().join(" + ");
    let more = before.wet_count().saturating_sub(MAX_TERMS);
    let left = format_chance(context.chance_after(step + 1)?, problem, step + 1, 3);
    Some(say!(predict.what_is_left, terms, more, left))
}

/// Describes the square under the keyboard cursor.
pub(super) fn cursor_narration(context: &Context, quiz: &Quiz, square: Square) -> String {
    let inspection = Inspection::at(context, context.forward, square, context.settings.step);
    let value = inspection.map(|inspection| inspection.sum.value).unwrap_or_default();
    match quiz.picked.contains(&square) {
        true => say!(predict.picked_square, square, value),
        false => say!(predict.square, square, value),
    }
}
