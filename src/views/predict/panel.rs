//! The question, the box for its answer, and the feedback.

use super::question::{Question, questions};
use super::sentences::{feedback, place, prompt};
use super::state::{Grade, Quiz};
use crate::markup::buttons::text_button;
use crate::markup::html::{Html, el};
use crate::model::piece::PieceKind;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::views::context::Context;

pub(super) const SUBMIT: &str = "submit";
pub(super) const START_AGAIN: &str = "start-again";

pub(super) fn question_panel(context: &Context, quiz: &Quiz) -> Html {
    let questions = questions(context);
    let question = questions.get(quiz.index);
    let (command, label) = match question {
        None => (START_AGAIN, say!(predict.start_again)),
        Some(_) if !quiz.is_answered() && quiz.is_giving_up() => (SUBMIT, say!(ask.give_up)),
        Some(_) if !quiz.is_answered() => (SUBMIT, say!(predict.check)),
        Some(_) if quiz.index + 1 < questions.len() => (SUBMIT, say!(predict.next_question)),
        Some(_) => (SUBMIT, say!(predict.pour)),
    };
    let input = el("input")
        .attr("data-reply", SUBMIT)
        .attr("aria-labelledby", "prompt")
        .attr("placeholder", &say!(predict.placeholder))
        .attr("autocomplete", "off")
        .attr_if(quiz.is_answered(), "readonly", "")
        .attr("value", &quiz.typed)
        .hidden_if(matches!(question, None | Some(Question::Which { .. })));
    let asked =
        question.map_or_else(|| say!(predict.finished), |question| prompt(context, question));
    let is_unknown = context.problem().piece().kind() == PieceKind::Other;
    let jumps = if is_unknown { context.problem().piece_sentence() } else { String::new() };
    let asked = sentences(&[&asked, &jumps]);
    let place = question.map(|_| place(context, quiz) + " ").unwrap_or_default();
    let said = question.map(|question| feedback(context, quiz, question)).unwrap_or_default();
    let tone = if quiz.grade == Grade::Right { "right" } else { "wrong" };
    el("div.exercise")
        .attr("part", "question")
        .attr_if(question.is_some(), "data-question", &place)
        .child(
            el("p").attr("id", "prompt").child(el("span").text(&place)).child(el("b").text(&asked)),
        )
        .child(el("div.row").child(input).child(text_button(command, &label)))
        .child(
            el("p")
                .attr("part", "feedback")
                .attr_if(quiz.grade != Grade::Open, "class", tone)
                .text(&said),
        )
}
