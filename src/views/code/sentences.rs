//! The text of the code views: narration, variables and call stack.

use super::call_picture::layer_in_use;
use super::call_trace::{CallTrace, TracedCall};
use super::event::Event;
use super::grid_trace::GridTrace;
use super::layer_trace::LayerTrace;
use super::trace::{Execution, ProgramState};
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::solve::format::format_chance;
use crate::text::message::say;
use crate::text::numbers::{grouped, magnitude};
use crate::views::context::Readout;

/// How many of the innermost calls the stack shows.
const STACK_SHOWN: usize = 3;

fn signature(call: &TracedCall) -> String {
    format!("p({}, {}, {})", call.square.row, call.square.column, call.left).replace(' ', "\u{a0}")
}

fn number(value: f64) -> String {
    Chance::from(value).brief(5)
}

pub(super) fn trace_headline(trace: &Execution, problem: &Problem) -> Readout {
    match &trace.run {
        ProgramState::Calls(run) => {
            Readout { label: say!(calls.headline), value: grouped(run.calls) }
        }
        ProgramState::Layers(run) => Readout {
            label: say!(layers.headline),
            value: say!(grids.progress, step = run.left, k = problem.k()),
        },
        ProgramState::Grids(run) => Readout {
            label: say!(grids.headline),
            value: say!(grids.progress, step = run.step, k = problem.k()),
        },
    }
}

pub(super) fn trace_narration(trace: &Execution, problem: &Problem) -> String {
    match &trace.run {
        ProgramState::Calls(run) => call_narration(run, trace.event, problem),
        ProgramState::Layers(run) => layer_narration(run, trace.event, problem),
        ProgramState::Grids(run) => grid_narration(run, trace.event, problem),
    }
}

/// Describes the square under the keyboard cursor.
pub(super) fn square_narration(trace: &Execution, problem: &Problem, square: Square) -> String {
    let index = problem.board().index(square).unwrap_or_default();
    match &trace.run {
        ProgramState::Calls(run) if run.uses_memo => {
            let left = layer_in_use(run, trace.event);
            let value = run
                .entry(index, left)
                .map(|entry| format_chance(entry.value.into(), problem, left, 3));
            say!(calls.memo_square, square, left, value = value.as_deref().unwrap_or("none"))
        }
        ProgramState::Calls(run) => say!(calls.square, square, count = run.visits[index]),
        ProgramState::Layers(run) => {
            let left = run.left.saturating_sub(1);
            let value = format_chance(run.layer(left)[index].into(), problem, left, 3);
            say!(calls.memo_square, square, left, value)
        }
        ProgramState::Grids(run) => {
            say!(grids.square, square, cur = number(run.cur[index]), next = number(run.next[index]))
        }
    }
}

fn call_narration(run: &CallTrace, event: Event, problem: &Problem) -> String {
    let Some(top) = run.stack.last() else {
        return match event {
            Event::Start => say!(calls.start, piece = problem.piece_name()),
            _ => say!(calls.answer, answer = Chance::from(run.value), count = run.calls),
        };
    };
    let (call, value) = (signature(top), format_chance(run.value.into(), problem, top.left, 3));
    let (jumps, total) = (problem.jumps().len(), number(top.total));
    let repeats = problem.board().landing(top.square).and_then(|index| run.entry(index, top.left));
    match (event, run.target(problem), repeats) {
        (Event::Jump, Some(target), _) => {
            say!(calls.jump, call, jump = top.jumps_tried, jumps, target)
        }
        (Event::Off, ..) => say!(calls.off, call),
        (Event::Safe, ..) => say!(calls.safe, call),
        (Event::Hit, ..) if top.cost < 1e300 => {
            say!(calls.hit, call, value, skipped = magnitude((top.cost - 1.0).log10()))
        }
        (Event::Hit, ..) => say!(calls.hit_past_counting, call, value),
        (Event::Enter, _, Some(entry)) => say!(calls.again, call, count = entry.times),
        (Event::Enter, ..) => say!(calls.new, call, jumps),
        _ if run.uses_memo => say!(calls.stores, call, total, jumps, value),
        _ => say!(calls.returns, call, total, jumps, value),
    }
}

fn layer_narration(run: &LayerTrace, event: Event, problem: &Problem) -> String {
    let (left, square, jumps) = (run.left, run.square, problem.jumps().len());
    let read = left.saturating_sub(1);
    let as_read = |value: f64| format_chance(value.into(), problem, read, 3);
    match event {
        Event::Start => say!(layers.start),
        Event::Move if left == 1 => say!(layers.first),
        Event::Move => say!(layers.next, left, read, unused = read - 1),
        Event::Gather => {
            let landings = run.reads(problem).filter(|(_, value)| value.is_some()).count();
            say!(layers.gather, square, landings, read, total = as_read(run.total))
        }
        Event::Store => {
            let value = format_chance((run.total / jumps as f64).into(), problem, left, 3);
            say!(layers.store, square, left, total = as_read(run.total), jumps, value)
        }
        _ => say!(layers.answer, left, answer = Chance::from(run.answer(problem))),
    }
}

fn grid_narration(run: &GridTrace, event: Event, problem: &Problem) -> String {
    let (square, water) = (problem.board().square_at(run.index), Chance::from(run.cur[run.index]));
    let share =
        || format_chance(water.times(1.0 / problem.jumps().len() as f64), problem, run.step, 3);
    match event {
        Event::Start => say!(grids.start, start = problem.start()),
        Event::Move => say!(grids.new_move, step = run.step),
        Event::Square if water.is_zero() => say!(grids.dry, square),
        Event::Square => {
            say!(grids.wet, square, water = format_chance(water, problem, run.step - 1, 3))
        }
        Event::Pour => say!(grids.pour, square, share = share(), target = run.target),
        Event::Spill => say!(grids.spill, share = share(), target = run.target),
        Event::Swap => say!(grids.swap),
        _ => say!(grids.answer, answer = Chance::from(run.total())),
    }
}

/// The variables in scope, by their names in the listings.
pub(super) fn variables(trace: &Execution, problem: &Problem) -> Vec<(&'static str, String)> {
    let whole = |number: i32| number.to_string();
    let mut variables = Vec::new();
    let mut add = |name, value| variables.push((name, value));
    match (&trace.run, trace.event) {
        (ProgramState::Calls(run), event) if !run.stack.is_empty() => {
            let top = run.stack[run.stack.len() - 1];
            add("r", whole(top.square.row));
            add("c", whole(top.square.column));
            add("left", whole(top.left as i32));
            if matches!(event, Event::Enter | Event::Jump | Event::Return) {
                add("total", number(top.total));
            }
        }
        (ProgramState::Layers(run), event @ (Event::Move | Event::Gather | Event::Store)) => {
            add("left", whole(run.left as i32));
            if event != Event::Move {
                add("r", whole(run.square.row));
                add("c", whole(run.square.column));
                add("total", number(run.total));
            }
        }
        (ProgramState::Grids(run), event @ (Event::Square | Event::Pour | Event::Spill)) => {
            let square = problem.board().square_at(run.index);
            add("step", whole(run.step as i32));
            add("r", whole(square.row));
            add("c", whole(square.column));
            add("cur[r][c]", number(run.cur[run.index]));
            if event != Event::Square {
                add("nr", whole(run.target.row));
                add("nc", whole(run.target.column));
            }
            if let Some(landing) =
                problem.board().landing(run.target).filter(|_| event == Event::Pour)
            {
                add("next[nr][nc]", number(run.next[landing]));
            }
        }
        (ProgramState::Grids(run), Event::Move | Event::Swap) => {
            add("step", whole(run.step as i32))
        }
        _ => {
            add("k", whole(problem.k() as i32));
            add("row", whole(problem.start().row));
            add("column", whole(problem.start().column));
        }
    }
    variables
}

/// The call stack, outermost first.
pub(super) fn stack(trace: &Execution) -> Vec<String> {
    let ProgramState::Calls(run) = &trace.run else { return Vec::new() };
    let hidden = run.stack.len().saturating_sub(STACK_SHOWN);
    let more = (hidden > 0).then(|| say!(code.outer_calls, count = hidden));
    more.into_iter().chain(run.stack[hidden..].iter().map(signature)).collect()
}
