//! `ask`: the question that the reader must answer before any view shows its numbers.

use super::events::Event;
use super::state::Player;
use crate::markup::buttons::text_button;
use crate::markup::html::{Html, el};
use crate::model::bounds::Bounds;
use crate::model::choice::Choice;
use crate::model::piece::PieceKind;
use crate::parse::answer::TypedAnswer;
use crate::parse::number::read_whole;
use crate::solve::path_counts::Count;
use crate::text::message::say;
use crate::text::phrases::{quoted, sentences};

pub(super) const SUBMIT: &str = "answer";

impl Player {
    /// Whether the answer is still hidden.
    pub(crate) fn is_asking(&self) -> bool {
        self.settings.ask && self.exercise.is_right.is_none()
    }

    /// What the reader answered, so that another player can carry on from there.
    pub(crate) fn given_answer(&self) -> Option<&str> {
        self.exercise.is_right.map(|_| self.exercise.typed.as_str())
    }

    /// Restores a [`Self::given_answer`], without firing `answered` again.
    pub(crate) fn restore_answer(&mut self, given: String) {
        self.finish_work();
        self.exercise.typed = given;
        if let Some(Ok(correct)) = self.mark().filter(|_| self.is_asking()) {
            self.reveal(correct);
        }
    }

    pub(super) fn submit_answer(&mut self, now: f64) {
        let Some(marked) = self.mark().filter(|_| self.is_asking()) else { return };
        self.exercise.parse_error = marked.clone().err();
        let Ok(correct) = marked else { return };
        let given = self.exercise.typed.trim().to_owned();
        if !self.is_giving_up() {
            self.events.push(Event::Answered { correct, given: given.clone() });
        }
        if !correct && self.exercise.missed.replace(given).is_none() {
            return;
        }
        self.reveal(correct);
        // The headline should be the answer. A view with its own steps or questions is left to them.
        if self.view.own_steps().is_none() && !self.view.stops_each_move() {
            let last = self.reach().1;
            self.set_playing(false);
            self.jump_to(last.saturating_sub(1));
            self.playback.pour_to(last, now);
            self.record_position();
        }
    }

    /// Whether the box still holds an answer that was marked wrong.
    fn is_giving_up(&self) -> bool {
        self.exercise.missed.as_deref() == Some(self.exercise.typed.trim())
    }

    fn reveal(&mut self, correct: bool) {
        self.exercise.is_right = Some(correct);
        self.view = self.views.open(&self.settings, false);
        self.camera.aim(self.is_tilted());
        self.jump_to(self.position().min(self.last_position()));
    }

    /// Whether the answer is right, or why it is no try. `None` while it is being worked out.
    fn mark(&self) -> Option<Result<bool, String>> {
        let (context, typed) = (self.context(), &self.exercise.typed);
        let (value, chance) = (context.value()?, context.chance_after(self.problem().k())?);
        Some(match context.counts {
            Some(_) => read_whole(Bounds::new("answer", 0, usize::MAX), typed)
                .map(|count| count as f64 == value)
                .map_err(|_| {
                    say!(ask.not_a_count, value = quoted(typed), is_blank = typed.trim().is_empty())
                }),
            None => TypedAnswer::mark_chance(typed, chance),
        })
    }

    pub(super) fn question(&self) -> String {
        let (problem, quantity) = (self.problem(), self.settings.quantity.name());
        if problem.seeks_goal() {
            let question = say!(goal.question, start = problem.start_name(), moves = problem.k());
            return sentences(&[&problem.piece_sentence(), &question]);
        }
        let count = self.counts.as_ref().and_then(|counts| counts.after(problem.k()));
        let question = say!(
            ask.question,
            quantity,
            piece = problem.piece_name(),
            start = problem.start_name(),
            moves = problem.k(),
            wrapped = count.is_some_and(Count::has_wrapped)
        );
        // Only the question about a chance names the piece.
        let is_named = self.counts.is_none()
            && problem.piece().kind() != PieceKind::Other
            && !problem.piece().is_weighted();
        if is_named { question } else { sentences(&[&problem.piece_sentence(), &question]) }
    }

    /// What the reader is told of their answer.
    pub(super) fn feedback(&self) -> Option<String> {
        let verdict = |correct| say!(ask.verdict, correct, answer = self.context().answer().value);
        self.exercise
            .is_right
            .map(verdict)
            .or_else(|| self.exercise.parse_error.clone())
            .or_else(|| self.exercise.missed.as_ref().map(|_| say!(ask.try_again)))
            .filter(|_| self.settings.ask)
    }

    pub(crate) fn question_panel(&self) -> Html {
        let input = el("input")
            .attr("data-reply", SUBMIT)
            .attr("aria-labelledby", "asked")
            .attr("autocomplete", "off")
            .attr_if(!self.is_asking(), "readonly", "")
            .attr("value", &self.exercise.typed);
        let label = if self.is_giving_up() { say!(ask.give_up) } else { say!(predict.check) };
        let tone = if self.exercise.is_right == Some(true) { "right" } else { "wrong" };
        let feedback = el("p")
            .attr("part", "verdict")
            .attr("class", tone)
            .text(&self.feedback().unwrap_or_default());
        el("div.exercise ask")
            .attr("part", "ask")
            .child(el("p").attr("id", "asked").child(el("b").text(&self.question())))
            .child(
                el("div.row")
                    .child(input)
                    .child(text_button(SUBMIT, &label).hidden_if(!self.is_asking())),
            )
            .child(feedback.hidden_if(self.feedback().is_none()))
    }

    /// The words under an exported picture.
    pub(crate) fn caption_for_image(&self) -> String {
        let story = self.view.narration(&self.context());
        match (self.caption(), self.is_asking()) {
            (Some(caption), false) if self.settings.highlight.is_some() => {
                sentences(&[caption, &story])
            }
            (caption, true) => sentences(&[caption.map_or("", String::as_str), &self.question()]),
            _ => self.narration(),
        }
    }
}
