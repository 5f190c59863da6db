//! A problem's statement and hints, as markup.

use super::exercise::{Exercise, Words};
use super::trace::number_text;
use crate::markup::html::{Html, el};
use crate::text::message::say;
use crate::text::phrases::listed;

/// Such as "837. New 21 Game".
pub(crate) fn title(exercise: &dyn Exercise) -> String {
    format!("{}. {}", exercise.number(), exercise.words().title)
}

/// An author's page tells the problem in its own words, so there it `is_folded`.
pub(crate) fn statement(exercise: &dyn Exercise, is_folded: bool) -> Html {
    let (Words { statement, examples, .. }, signature) = (exercise.words(), exercise.signature());
    let example = |(input, working): (Vec<f64>, String)| {
        let gives = say!(practice.gives, answer = number_text(exercise.answer(&input)), working);
        el("li").child(el("code").text(&signature.describe(&input))).child(el("span").text(&gives))
    };
    let limits = listed(signature.limits().into_iter());
    let limits = el("li").text(&say!(practice.limits, limits, is_count = signature.is_count));
    let parts = [
        el("p").text(&statement),
        el("ul").children(examples.into_iter().map(example)).child(limits),
    ];
    match is_folded {
        true => el("div")
            .child(el("details").child(el("summary").text(&title(exercise))).children(parts)),
        false => el("div").children(parts),
    }
}

/// The first `count` of the hints.
pub(crate) fn hints(exercise: &dyn Exercise, count: usize) -> Html {
    let questions =
        [say!(practice.state), say!(practice.moves), say!(practice.endings), say!(practice.answer)];
    let hint = |(index, (question, hint)): (usize, (String, String))| {
        el("li")
            .hidden_if(index >= count)
            .child(el("b").text(&question))
            .child(el("span").text(&hint))
    };
    el("ol").children(questions.into_iter().zip(exercise.words().hints).enumerate().map(hint))
}
