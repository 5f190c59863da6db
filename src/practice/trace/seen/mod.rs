//! Faults that a trace shows by itself, whatever problem the code solves.

mod arithmetic;
mod loops;
mod memo;
mod offsets;
mod sharing;
pub(super) mod slowness;

pub(super) use self::arithmetic::Room;
pub(super) use self::offsets::wrong_offsets;
pub(super) use self::sharing::outliving_variable;
use super::claim::{Claim, Event, Fault};
use super::replay::history::{CallId, Ending, History};
use super::sliced::pause_every;

/// What the rules look at: a run that failed, and the others of the same code.
pub(super) struct Observed<'a> {
    pub(super) history: &'a History,
    pub(super) all: &'a [&'a History],
    pub(super) source: &'a str,
    pub(super) room: Room,
    /// A call's true value, if a reading gives one. It only ever clears a suspect.
    pub(super) expected: &'a dyn Fn(CallId) -> Option<f64>,
}

/// The earliest fault, apart from an exception.
pub(super) async fn first_fault(
    Observed { history, all, source, room, expected }: Observed<'_>,
) -> Option<Fault> {
    let matters = feeding_the_answer(history).await;
    let faults = [
        sharing::shared_rows(history).await,
        arithmetic::not_finite(history, room),
        arithmetic::joined_text(history),
        arithmetic::loss(history, all, &matters),
        memo::wrong_entry(history, expected).await,
        loops::fixed_condition(history, source),
    ];
    faults.into_iter().flatten().min_by_key(|fault| fault.at)
}

pub(super) fn exception(history: &History) -> Option<Fault> {
    let Some(Ending::Threw(error)) = &history.ending else { return None };
    let event =
        Event { at: history.last_event(), ..history.start_of(history.steps.last()?.statement) };
    let mut fault = Fault::on(event, vec![Claim::Threw { event, error: error.clone() }]);
    // A stack that overflows does so on whichever line happens to be running.
    fault.line.take_if(|_| {
        history
            .around(history.statements[history.steps[history.steps.len() - 1].statement].scope)
            .count()
            > DEEP_STACK
    });
    Some(fault)
}

/// More calls and loops under way than any recorded input needs.
const DEEP_STACK: usize = 400;

/// For each statement, whether the answer was worked out from something that it wrote. If the trace stops
/// short of the answer, any of them may be.
async fn feeding_the_answer(history: &History) -> Vec<bool> {
    let Some(answer) = history.entry().result else {
        return vec![history.ending == Some(Ending::Cut); history.statements.len()];
    };
    let mut feeds = vec![false; history.statements.len()];
    let mut waiting = vec![history.writes[answer].statement];
    for pass in 0.. {
        pause_every(10_000, pass).await;
        let Some(statement) = waiting.pop() else { break };
        if !std::mem::replace(&mut feeds[statement], true) {
            let sources = history.statements[statement].reads.iter().filter_map(|read| read.write);
            waiting.extend(sources.map(|write| history.writes[write].statement));
        }
    }
    feeds
}

/// A solution that returned a constant, where it had a loop to finish or nothing worked out at all.
pub(super) fn constant_answer(history: &History) -> Option<Fault> {
    let answer = history.entry().result.filter(|&answer| {
        history.number(answer).is_some() && history.reads_of(answer).is_empty()
    })?;
    Some(Fault::on(history.event_of(answer), vec![Claim::Constant { call: history.fact(answer) }]))
}
