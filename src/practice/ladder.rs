//! What leads from one problem to another.

use super::exercise::Exercise;
use super::exercises::EXERCISES;
use super::result_box::{Tone, paragraph, result_box};
use super::statement::title;
use super::trace::approach::Approach;
use crate::markup::html::{Html, el};
use crate::model::choice::Choice;
use crate::text::message::say;

/// On a button: the number of the problem that it opens.
pub(crate) const OPEN_ATTRIBUTE: &str = "data-problem";
/// The same, for one that takes the code along.
pub(crate) const MOVE_ATTRIBUTE: &str = "data-move";

fn button(attribute: &'static str, exercise: &dyn Exercise, label: &str) -> Html {
    el("button").attr("type", "button").attr(attribute, exercise.number()).text(label)
}

/// What follows a pass: what the run showed, and the first problem after this one that is still to be passed.
pub(crate) fn next_rung(
    passed: &dyn Exercise,
    approach: Option<Approach>,
    is_passed: impl Fn(&dyn Exercise) -> bool,
) -> Vec<Html> {
    let place = EXERCISES.iter().position(|it| it.number() == passed.number()).unwrap_or(0);
    let next = EXERCISES[place + 1..].iter().chain(&EXERCISES[..place]).find(|&&it| !is_passed(it));
    let shown = approach.map(|it| {
        paragraph(&say!(ladder.shown, approach = it.name())).attr("data-approach", it.name())
    });
    let offer = next.map_or_else(
        || paragraph(&say!(ladder.finished)),
        |&next| button(OPEN_ATTRIBUTE, next, &say!(ladder.next, title = title(next))),
    );
    shown.into_iter().chain([offer]).collect()
}

/// For code whose function is that of `other`. Without `can_move`, the box has only its own problem.
pub(crate) fn misplaced(chosen: &dyn Exercise, other: &dyn Exercise, can_move: bool) -> Html {
    let (name, chosen) = (other.signature().name, title(chosen));
    result_box(Tone::Plain, &say!(ladder.misplaced, name, other = title(other), chosen)).children(
        can_move
            .then(|| button(MOVE_ATTRIBUTE, other, &say!(ladder.move_it, number = other.number()))),
    )
}
