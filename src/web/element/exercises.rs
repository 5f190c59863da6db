//! The panels under the mistake and predict views.

use super::controls::text_button;
use crate::lesson::comparison::Comparison;
use crate::lesson::mistake::Mistake;
use crate::lesson::question::Question;
use crate::player::action::Command;
use crate::player::quiz::{Quiz, Verdict};
use crate::player::settings::Key;
use crate::player::state::Player;
use crate::scene::predict::{feedback, prompt};
use crate::web::html::{Html, el, option};

pub(super) fn mistake(player: &Player, comparison: &Comparison) -> Html {
    let advice = player.settings.mistake.advice();
    let choices = el("select")
        .attr("aria-label", "Mistake")
        .attr("data-setting", Key::Mistake.name())
        .attr("value", player.settings.mistake.name())
        .children(
            Mistake::ALL.iter().map(|mistake| option(mistake.name(), mistake.advice().title)),
        );
    let way_on = match comparison.parting() {
        Some(step) => text_button(Command::Parting, &format!("They part at move {step}")),
        None => text_button(Command::Example, "This input hides it. Show one that doesn’t"),
    };
    let line = |label, text| el("p").child(el("b").text(label)).child(el("span").text(text));
    el("div.exercise")
        .attr("part", "mistake")
        .child(el("div.row").child(choices).child(way_on))
        .child(line("Cause. ", advice.cause))
        .child(line("Fix. ", advice.fix))
}

pub(super) fn predict(player: &Player, quiz: &Quiz) -> Html {
    let questions = player.questions();
    let question = questions.get(quiz.index);
    let (command, label) = match question {
        None => (Command::Restart, "Start again"),
        Some(_) if !quiz.is_answered() => (Command::Submit, "Check"),
        Some(_) if quiz.index + 1 < questions.len() => (Command::Submit, "Next question"),
        Some(_) => (Command::Submit, "Pour it"),
    };
    let input = el("input")
        .attr("data-guess", "")
        .attr("aria-labelledby", "prompt")
        .attr("placeholder", "3/64 or 0.047")
        .attr("autocomplete", "off")
        .attr_if(quiz.is_answered(), "readonly", "")
        .attr("value", &quiz.typed)
        .hidden_if(matches!(question, None | Some(Question::Which { .. })));
    let asked = question.map_or_else(
        || "There are no moves left to predict.".to_owned(),
        |question| prompt(player, question),
    );
    let said = question.map(|question| feedback(player, quiz, question)).unwrap_or_default();
    el("div.exercise")
        .attr("part", "question")
        .child(el("p").attr("id", "prompt").child(el("b").text(&asked)))
        .child(el("div.row").child(input).child(text_button(command, label)))
        .child(
            el("p")
                .attr("part", "feedback")
                .attr_if(
                    quiz.verdict != Verdict::Open,
                    "class",
                    if quiz.verdict == Verdict::Right { "right" } else { "wrong" },
                )
                .text(&said),
        )
}
