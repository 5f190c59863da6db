//! What surrounds a replay's picture: its ending, its jumps, the running line, the variables and the
//! stack.

use super::state::Replay;
use crate::markup::html::{Html, el};
use crate::model::choice::{Choice, choice};
use crate::practice::trace::Ending;
use crate::practice::trace::number_text;
use crate::practice::trace::snapshot::Variable;
use crate::practice::trace::tables::{Entry, Table};
use crate::text::message::say;

/// On a button: the test case that the page should record instead.
pub(crate) const INPUT_ATTRIBUTE: &str = "data-case";

/// Only this many of the innermost calls are listed.
const CALLS_SHOWN: usize = 5;
/// Nobody reads more of a list than this, and each step would have to patch them.
const ENTRIES_SHOWN: usize = 400;

choice! {
    /// A button that skips to another step.
    pub(super) enum Jump { Write = "write", Move = "move", Fault = "fault" }
}

impl Jump {
    pub(super) fn target(self, Replay { recording, step, .. }: &Replay) -> Option<usize> {
        match self {
            Self::Write => recording.next_write(*step),
            Self::Move => recording.next_move(*step),
            Self::Fault => recording.fault_step(),
        }
    }
}

pub(super) fn jump_buttons(replay: &Replay) -> Html {
    let button = |jump: Jump, label: String| {
        // A disabled button would lose the keyboard's focus.
        let is_idle = jump.target(replay).is_none_or(|target| target == replay.step);
        el("button")
            .attr("type", "button")
            .attr("data-command", jump.name())
            .attr("part", &format!("jump {}{}", jump.name(), if is_idle { " idle" } else { "" }))
            .attr_if(is_idle, "aria-disabled", "true")
            .text(&label)
    };
    let recording = &replay.recording;
    let is_thrown = matches!(recording.ending(), Ending::Threw(_))
        && Jump::Fault.target(replay) == Some(recording.last_step());
    el("div")
        .attr("part", "jumps")
        .child(
            button(Jump::Write, say!(replay.next_write))
                .hidden_if(recording.next_write(0).is_none()),
        )
        .child(
            button(Jump::Move, say!(replay.next_move)).hidden_if(recording.next_move(0).is_none()),
        )
        .child(
            button(Jump::Fault, say!(replay.first_wrong, is_thrown))
                .hidden_if(recording.fault.is_none()),
        )
}

pub(super) fn running_line(replay: &Replay) -> &str {
    let index = (replay.shown.line as usize).saturating_sub(1);
    replay.source.lines().nth(index).unwrap_or_default().trim()
}

pub(super) fn details(replay: &Replay) -> Html {
    let line = el("p")
        .attr("part", "line")
        .child(el("span").attr("part", "line-number").text(&replay.shown.line.to_string()))
        .child(el("code").attr("part", "line-code").text(running_line(replay)));
    let variables = el("ul.chips")
        .attr("part", "variables")
        .attr("aria-label", &say!(code.variables))
        .children(replay.shown.variables.iter().map(variable));
    el("div")
        .attr("part", "details")
        .child(heading(replay))
        .children(replay.reading.iter().map(|text| el("p").attr("part", "reading").text(text)))
        .child(line)
        .children(replay.shown.tables.iter().filter(|table| table.grid.is_none()).map(entries))
        .child(variables)
        .child(stack(replay))
}

fn heading(replay: &Replay) -> Html {
    let Replay { recording, .. } = replay;
    let case = |input: &[f64]| recording.exercise.signature().describe(input);
    // A smaller input would not end a loop that is endless.
    let may_help = *recording.ending() == Ending::Cut && recording.fault.is_none();
    let offer = recording.exercise.smaller(recording.input()).filter(|_| may_help).map(|input| {
        let input = case(&input);
        el("button")
            .attr("type", "button")
            .attr("part", "smaller")
            .attr(INPUT_ATTRIBUTE, &input)
            .text(&say!(replay.try_smaller, input))
    });
    el("div")
        .attr("part", "heading")
        .child(
            el("p")
                .attr("part", "case")
                .text(&recording.exercise.signature().brief(recording.input())),
        )
        .child(el("p").attr("part", "ending").text(&replay.ending))
        .children(offer)
}

/// A table whose keys make no grid, as its keys and values. Those that the step uses are never left out.
fn entries(table: &Table) -> Html {
    let chip = |part: &str, text: &str| el("li").attr("part", part).text(text);
    let use_of = |entry: &Entry| match entry {
        Entry { is_wrong: true, .. } => Some("wrong"),
        Entry { is_written: true, .. } => Some("changed"),
        Entry { is_read: true, .. } => Some("read"),
        _ => None,
    };
    let (first, rest) = table.entries.split_at(table.entries.len().min(ENTRIES_SHOWN));
    let used = rest.iter().filter(|entry| use_of(entry).is_some()).take(ENTRIES_SHOWN);
    let count = rest.len() - used.clone().count();
    let entry = |entry: &Entry| {
        let text = format!("{} = {}", table.name_of(entry), number_text(entry.value));
        chip(
            &use_of(entry).map_or("entry".to_owned(), |how| ["entry", "used", how].join(" ")),
            &text,
        )
    };
    el("ul.chips")
        .attr("part", "entries")
        .attr("aria-label", &table.name)
        .attr("tabindex", "0")
        .children(first.iter().chain(used).map(entry))
        .children(
            first.is_empty().then(|| chip("aside", &say!(replay.no_entries, name = table.name))),
        )
        .children((count > 0).then(|| chip("aside", &say!(replay.more_entries, count))))
}

fn variable(Variable { name, value, is_changed }: &Variable) -> Html {
    el("li")
        .attr("part", if *is_changed { "variable changed" } else { "variable" })
        .text(&format!("{name} = {value}"))
}

/// The solution's own call is no news, so a stack of one is hidden.
fn stack(replay: &Replay) -> Html {
    let calls = &replay.shown.stack;
    let count = calls.len().saturating_sub(CALLS_SHOWN);
    let outer = (count > 0).then(|| say!(code.outer_calls, count));
    let labels = outer.iter().chain(calls[count..].iter().map(|call| &call.label));
    let name = say!(code.stack_short);
    el("ol.chips stack")
        .attr("part", "stack")
        .attr("aria-label", &say!(code.stack))
        .hidden_if(calls.len() < 2)
        .children(labels.map(|label| el("li").attr("data-label", &name).text(label)))
}
