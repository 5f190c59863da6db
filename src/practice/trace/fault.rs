//! Where a run first left the truth, and what all the searches for that share.

use super::event::{Trace, Value, number_text};
use super::history::{At, History, Loop, Test};
use super::machine::{Binding, Machine};
use super::truth::Truth;
use crate::mistakes::mistake::Mistake;
use crate::model::board::Square;
use crate::text::message::say;

/// An index is worked out within this many lines of its use. Further up are sizes and the like.
const NEARBY_LINES: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub(crate) step: usize,
    /// One or two, counted from 1.
    pub(crate) lines: Vec<u32>,
    /// What was seen there, which is true whatever the cause.
    pub(crate) sentence: String,
    /// The square whose value is wrong.
    pub(crate) square: Option<Square>,
    /// Only if the trace shows that very mistake being made.
    pub(crate) mistake: Option<Mistake>,
}

impl Fault {
    /// Keeps the first two different `lines`.
    pub(super) fn new(step: usize, lines: impl IntoIterator<Item = u32>, sentence: String) -> Self {
        let mut kept = Vec::new();
        for line in lines {
            if line > 0 && kept.len() < 2 && !kept.contains(&line) {
                kept.push(line);
            }
        }
        Self { step, lines: kept, sentence, square: None, mistake: None }
    }

    pub(super) fn on(self, square: Square) -> Self {
        Self { square: Some(square), ..self }
    }

    pub(super) fn proving(self, mistake: Option<Mistake>) -> Self {
        Self { mistake, ..self }
    }
}

/// All that is known of a run.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub(super) trace: &'a Trace,
    pub(super) history: &'a History,
    pub(super) truth: &'a Truth,
    pub(super) source: &'a str,
}

impl Test {
    /// Its own line, after that of the function that it asked, if any.
    pub(super) fn lines(&self) -> impl Iterator<Item = u32> + use<> {
        self.helper_line.into_iter().chain([self.at.line])
    }
}

impl<'a> Evidence<'a> {
    /// The lines that worked out the indexes or keys that a step uses, and then its own. If it has none,
    /// its loop's header may hold them.
    pub(super) fn index_lines(self, at: At) -> Vec<u32> {
        let (history, mut machine) = (self.history, Machine::after(self.trace, at.step));
        // At the entry to a call, the statement is the caller's.
        if history.calls.iter().any(|call| call.entered.step == at.step) {
            machine.frames.pop();
        }
        let pass = history.pass_at(at.step);
        let recent = history.reads_in(&(at.step.saturating_sub(200)..at.step));
        let is_index = |binding: &&Binding| match &binding.value {
            Value::Number(number) => {
                number.fract() == 0.0 && recent.iter().all(|read| read.at.line != binding.line)
            }
            value => matches!(value, Value::Other(_)),
        };
        let is_near = |line: u32| (1..=NEARBY_LINES).contains(&at.line.wrapping_sub(line));
        // What was set before the loop began is a sum or a size.
        let is_inside =
            |line: u32| pass.is_none_or(|(own, _)| line > own.line || own.line > at.line);
        let used = machine.used().filter(|binding| !binding.is_loop_variable).filter(is_index);
        let mut lines: Vec<_> = used
            .map(|binding| binding.line)
            .filter(|&line| is_near(line) && is_inside(line))
            .collect();
        lines.sort_unstable();
        lines.into_iter().chain([at.line]).chain(pass.map(|(own, _)| own.line)).collect()
    }

    /// The lines of the tests that let a step run. The first and the last are the likeliest.
    pub(super) fn guard_lines(self, step: usize) -> Vec<u32> {
        let guards = self.history.guards_of(step);
        guards.first().into_iter().chain(guards.iter().rev()).flat_map(Test::lines).collect()
    }

    /// A loop within these steps that always goes round one time more or fewer than the side of the
    /// board, or than there are jumps.
    pub(super) fn miscounted_loop(self, is_within: impl Fn(&Loop) -> bool) -> Option<&'a Loop> {
        let (loops, n) = (&self.history.loops, self.truth.input.n);
        let is_odd =
            |count: usize| ![n, 8].contains(&count) && [n - 1, n + 1, 7, 0].contains(&count);
        let is_always = |one: &Loop| {
            let mut same =
                loops.iter().filter(|other| (other.line, other.depth) == (one.line, one.depth));
            same.all(|other| other.passes.len() == one.passes.len() || !other.is_finished)
        };
        let mut seen = Vec::new();
        loops.iter().filter(|own| own.is_finished && is_within(own)).find(|own| {
            let is_new = !seen.contains(&(own.line, own.depth));
            seen.extend(is_new.then_some((own.line, own.depth)));
            is_new && is_odd(own.passes.len()) && is_always(own)
        })
    }

    /// For a run whose states were all right: the lines that made the answer of them.
    pub(super) fn wrong_total(self, answer: f64, first: &[u32], last: &[u32]) -> Option<Fault> {
        let entry = self.history.entry()?;
        let at = entry.returned.unwrap_or(At { step: self.trace.steps().end - 1, line: 0 });
        let lines = first.iter().chain([&at.line]).chain(&entry.result_lines).chain(last);
        let expected = number_text(self.truth.answer(self.truth.input.k)?);
        let sentence = say!(trace.wrong_total, answer = number_text(answer), expected);
        Some(Fault::new(at.step, lines.copied(), sentence))
    }

    /// For a run that made `moves` moves where it needed k. One input cannot tell a loop that is one off
    /// from one that counts something else, so no mistake is named.
    pub(super) fn wrong_count(self, step: usize, lines: &[u32], moves: i64) -> Fault {
        let k = self.truth.input.k;
        let sentence = say!(trace.wrong_count, moves = moves.max(0) as usize, k);
        Fault::new(step, lines.iter().copied(), sentence)
    }

    /// `cause` is the line to mark beside the one that threw, if that is already known.
    pub(super) fn exception(self, error: &str, cause: Option<u32>) -> Fault {
        let (history, step, n) = (self.history, self.trace.steps().end - 1, self.truth.input.n);
        let (at, machine) =
            (At { step, line: history.lines[step] }, Machine::after(self.trace, step));
        // In turn: the test that let it get here, a loop that went too far, and a table that is too small.
        let made_on = |id| Some(machine.heap.get(&id)?.line);
        let since = history.pass_at(step).map_or(step.saturating_sub(6), |(_, start)| start);
        let is_guarded = history.tests.last().is_some_and(|test| test.at.step >= since);
        let guards = if is_guarded { self.guard_lines(step) } else { Vec::new() };
        let asked =
            history.calls.last().and_then(|call| call.returned).filter(|at| step - at.step <= 2);
        let mut loops = history.loops.iter().rev().filter(|own| !own.is_finished);
        let overrun = loops.find(|own| [n + 1, 9].contains(&own.passes.len())).map(|own| own.line);
        let used = machine.used().filter_map(|binding| binding.value.container()).find_map(made_on);
        let causes = cause.into_iter().chain(guards).chain(asked.map(|at| at.line)).chain(overrun);
        let lines = [at.line].into_iter().chain(causes).chain(used);
        Fault::new(step, lines, say!(trace.threw, line = at.line, error))
    }
}
