//! What the stepper shows of one step.

use super::recording::Recording;
use super::replay::history::{At, CallId, Ending, History, Holder, WriteId};
use super::replay::value::Value;
use super::tables::{Table, tables_at};
use crate::practice::recurrence::Place;
use crate::text::message::say;
use crate::text::phrases::sentences;

/// The state once a step has run.
#[derive(Default)]
pub(crate) struct Snapshot {
    /// The last event that has happened.
    #[cfg(feature = "harness")]
    pub(crate) at: At,
    /// Counted from 1.
    pub(crate) line: u32,
    /// What the step did, such as "next[1][2] becomes 0.125." It may be empty.
    pub(crate) sentence: String,
    /// Those of the running call, and then the outer ones. Tables are not among them.
    pub(crate) variables: Vec<Variable>,
    /// Outermost first.
    pub(crate) stack: Vec<ActiveCall>,
    /// The finished calls that the innermost call of a recursion has made, and what each returned.
    pub(crate) returned: Vec<(Place, f64)>,
    /// A few of those used lately, in the order of the code.
    pub(crate) tables: Vec<Table>,
}

pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) value: String,
    /// Whether this step set it.
    pub(crate) is_changed: bool,
}

pub(crate) struct ActiveCall {
    /// Such as "p(1, 2, 0)".
    pub(crate) label: String,
    /// What the reading takes it to be about, if it is a call of the recursion.
    pub(crate) place: Option<Place>,
}

impl History {
    /// The moment that a step shows: its end, but before its variables go out of scope.
    pub(super) fn moment_of(&self, step: usize) -> At {
        let events = &self.steps[step].events;
        let is_drop = |&write: &WriteId| {
            self.writes[write].value == Value::Gone && self.container_of(write).is_none()
        };
        self.writes_in(events).find(is_drop).map_or(events.end, |write| self.writes[write].at) - 1
    }

    /// The most important thing that a step did.
    fn sentence(&self, step: usize, call: CallId) -> String {
        let (events, at) = (&self.steps[step].events, self.moment_of(step));
        let statement = &self.statements[self.steps[step].statement];
        if let Some(Ending::Threw(error)) =
            self.ending.as_ref().filter(|_| step + 1 == self.steps.len())
        {
            return say!(claim.threw, line = statement.line, error);
        } else if let Some(result) =
            self.calls[call].result.filter(|&result| events.contains(&self.writes[result].at))
        {
            return say!(
                trace.returns,
                call = self.label(call),
                value = self.text_of(&self.writes[result].value, at)
            );
        } else if call > 0 && self.scopes[self.calls[call].scope].span.start == events.start {
            return say!(trace.calls, call = self.label(call));
        }
        let said = |write: WriteId| {
            let (name, value) = (self.name_of(write)?, &self.writes[write].value);
            let made = value
                .container()
                .and_then(|id| self.containers.get(&id))
                .map(|container| container.sizes[0].0);
            Some(match made.is_some_and(|made| events.contains(&made)) {
                true => say!(trace.is_new, name),
                false => say!(trace.becomes, name, value = self.text_of(value, at)),
            })
        };
        // A library call may write a whole table, and the last two writes are enough.
        let last_two = |is_wanted: &dyn Fn(WriteId) -> bool| {
            let writes =
                self.writes_in(&(events.start..at + 1)).rev().filter(|&write| is_wanted(write));
            let mut writes: Vec<_> = writes.take(2).collect();
            // A map may give a new key its default value first.
            writes.dedup_by(|one, other| self.writes[*one].holder == self.writes[*other].holder);
            let texts: Vec<_> = writes.into_iter().filter_map(said).collect();
            Some(sentences(&texts.iter().rev().map(String::as_str).collect::<Vec<_>>()))
                .filter(|text| !text.is_empty())
        };
        let test = statement.test.filter(|(at, _)| events.contains(at));
        last_two(&|write| {
            self.container_of(write).is_some()
                && self.number(write).is_some()
                && !self.is_initial(write)
        })
        .or_else(|| test.map(|(_, outcome)| say!(trace.tests, outcome)))
        .or_else(|| last_two(&|write| matches!(self.writes[write].holder, Holder::Variable(_))))
        .unwrap_or_default()
    }
}

impl Recording {
    pub(crate) fn line_at(&self, step: usize) -> u32 {
        self.history().statements[self.history().steps[step.min(self.last_step())].statement].line
    }

    /// The next step on a line after `step`, going round to the start if need be.
    pub(crate) fn next_step_on(&self, line: u32, step: usize) -> Option<usize> {
        (step + 1..=self.last_step()).chain(0..=step).find(|&step| self.line_at(step) == line)
    }

    pub(crate) fn snapshot(&self, step: usize) -> Snapshot {
        let (step, history) = (step.min(self.last_step()), self.history());
        let (events, at) = (&history.steps[step].events, history.moment_of(step));
        let call = history.scopes[history.statements[history.steps[step].statement].scope].call;
        let mut stack: Vec<_> =
            std::iter::successors(Some(call), |&call| history.calls[call].caller).collect();
        stack.pop();
        stack.reverse();
        let place_of = |call: CallId| {
            Some(
                self.recurrence()?
                    .square_of(self.reading.as_ref()?.state_of(self.run(), call)?.place),
            )
        };
        let innermost = stack.iter().copied().rfind(|&call| place_of(call).is_some());
        let later = innermost.into_iter().flat_map(|call| {
            (call + 1..history.calls.len())
                .take_while(|&later| history.scopes[history.calls[later].scope].span.start < at)
        });
        let returned = later
            .filter(|&later| history.recursive_caller(later) == innermost)
            .filter_map(|child| {
                let result = &history.writes[history.calls[child].result?];
                Some((
                    place_of(child)?,
                    result.value.as_result().filter(|_| result.at < events.start)?,
                ))
            });

        let tables = tables_at(self, step, call);
        let variables = history.variables_at(call, at).into_iter().filter(|&(_, write)| {
            tables.iter().all(|table| Some(table.root) != history.writes[write].value.container())
        });
        let variables = variables.map(|(name, write)| Variable {
            name: name.to_string(),
            value: history.text_of(&history.writes[write].value, at),
            is_changed: events.contains(&history.writes[write].at),
        });
        let begun = self
            .move_starts()
            .iter()
            .position(|&start| start == step)
            .filter(|_| innermost.is_none());
        let begun = begun.map(|index| say!(trace.move_begins, moves = index + 1));
        Snapshot {
            #[cfg(feature = "harness")]
            at,
            line: self.line_at(step),
            sentence: sentences(&[&begun.unwrap_or_default(), &history.sentence(step, call)]),
            variables: variables.collect(),
            stack: stack
                .iter()
                .map(|&call| ActiveCall { label: history.label(call), place: place_of(call) })
                .collect(),
            returned: returned.collect(),
            tables,
        }
    }

    /// The step at which each pass that is read as a move begins.
    fn move_starts(&self) -> Vec<usize> {
        let layers =
            self.reading.iter().flat_map(|reading| reading.layers(self.runs(), self.index));
        layers.skip(1).map(|(_, start)| self.history().step_at(start)).collect()
    }

    /// The first step after `step` that starts a move: a pass of the outer loop, or a call of the recursion.
    pub(crate) fn next_move(&self, step: usize) -> Option<usize> {
        let (history, reading) = (self.history(), self.reading.as_ref()?);
        let start = |call: CallId| history.scopes[history.calls[call].scope].span.start;
        let first = history.calls.partition_point(|call| {
            history.scopes[call.scope].span.start < history.steps[step].events.end
        });
        let call =
            (first..history.calls.len()).find(|&call| reading.state_of(self.run(), call).is_some());
        call.map(|call| history.step_at(start(call)))
            .or_else(|| self.move_starts().into_iter().find(|&start| start > step))
    }

    /// The first step after `step` that puts a number in a table. Writes of 0 are passed over while others follow.
    pub(crate) fn next_write(&self, step: usize) -> Option<usize> {
        let history = self.history();
        let later = history.writes_in(&(history.steps[step].events.end..At::MAX));
        let mut writes = later.filter(|&write| self.is_in_table(write));
        let first = writes.clone().next();
        writes
            .find(|&write| history.number(write) != Some(0.0))
            .or(first)
            .map(|write| history.step_at(history.writes[write].at))
    }
}
