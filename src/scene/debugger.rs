//! A trace in words: what just happened, the variables and the call stack.

use super::captions::{Figure, amount};
use crate::lesson::call_trace::{CallTrace, Frame};
use crate::lesson::grid_trace::GridTrace;
use crate::lesson::trace::{Line, Run, Trace};
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::model::words::{counted, grouped, magnitude};

/// The innermost calls that the stack shows.
const STACK_SHOWN: usize = 3;

fn call(frame: &Frame) -> String {
    format!("p({}, {}, {})", frame.square.row, frame.square.column, frame.left)
        .replace(' ', "\u{a0}")
}

fn number(value: f64) -> String {
    Chance::from(value).brief(5)
}

pub(super) fn headline(trace: &Trace, problem: &Problem) -> Figure {
    let (label, value) = match &trace.run {
        Run::Calls(run) => ("Calls so far", grouped(run.calls)),
        Run::Grids(run) => ("Move", format!("{} of {}", grouped(run.step), grouped(problem.k()))),
    };
    Figure { label: label.to_owned(), value }
}

pub(super) fn story(trace: &Trace, problem: &Problem) -> String {
    match &trace.run {
        Run::Calls(run) => call_story(run, trace.line, problem),
        Run::Grids(run) => grid_story(run, trace.line, problem),
    }
}

/// What the picture shows on one square, for the keyboard's cursor.
pub(super) fn square_story(trace: &Trace, problem: &Problem, square: Square) -> String {
    let index = problem.board().index(square).unwrap_or_default();
    match &trace.run {
        Run::Calls(run) => {
            format!("{square} has had {}.", counted(run.visits[index] as usize, "call"))
        }
        Run::Grids(run) => format!(
            "{square} holds {} in cur and {} in next.",
            number(run.cur[index]),
            number(run.next[index])
        ),
    }
}

fn call_story(run: &CallTrace, line: Line, problem: &Problem) -> String {
    let (noun, jumps) = (problem.piece().noun(), problem.jumps().len());
    let Some(top) = run.stack.last() else {
        return match line {
            Line::Start => format!(
                "p(r, c, left) is the chance that a {noun} on (r, c) survives that many more moves."
            ),
            _ => format!(
                "The answer is {}, after {}.",
                Chance::from(run.value),
                counted(run.calls, "call")
            ),
        };
    };
    let (call, value) = (call(top), amount(run.value.into(), problem, top.left, 3));
    let repeats = problem.board().landing(top.square).and_then(|index| run.entry(index, top.left));
    match (line, run.target(problem), repeats) {
        (Line::Jump, Some(target), _) => {
            format!("{call} tries jump {} of {jumps}, to {target}.", top.jumps_tried)
        }
        (Line::Off, ..) => format!("{call} is off the board, so it returns 0."),
        (Line::Safe, ..) => format!("{call} is on the board with no moves left, so it returns 1."),
        (Line::Hit, ..) => {
            let skipped = if top.cost < 1e300 {
                magnitude((top.cost - 1.0).log10())
            } else {
                "over 1e300".to_owned()
            };
            format!("{call} is in the memo: {value}. That skips the {skipped} calls below it.")
        }
        (Line::Enter, _, Some(entry)) => {
            format!(
                "{call} again: brute force has worked it out {} already, and starts over.",
                counted(entry.times as usize, "time")
            )
        }
        (Line::Enter, ..) => {
            format!("{call} is new, so it needs the mean of its {}.", counted(jumps, "jump"))
        }
        _ => {
            let verb = if run.remembers { "stores and returns" } else { "returns" };
            format!("{call} {verb} {} ÷ {jumps} = {value}.", number(top.total))
        }
    }
}

fn grid_story(run: &GridTrace, line: Line, problem: &Problem) -> String {
    let (square, water) = (problem.board().square_at(run.index), Chance::from(run.cur[run.index]));
    let share = || amount(water.times(1.0 / problem.jumps().len() as f64), problem, run.step, 3);
    match line {
        Line::Start => format!("cur starts with all the water on {}.", problem.start()),
        Line::Move => format!("Move {} starts with a dry next grid.", grouped(run.step)),
        Line::Square if water.is_zero() => format!("{square} is dry, so it is skipped."),
        Line::Square => format!(
            "{square} holds {}, to be split between its jumps.",
            amount(water, problem, run.step - 1, 3)
        ),
        Line::Pour => format!("{square} adds {} to {} in next.", share(), run.target),
        Line::Spill => {
            format!("{} is off the board, so that {} is dropped for good.", run.target, share())
        }
        Line::Swap => {
            "Every square has poured, so next becomes cur. The old grid is not needed again."
                .to_owned()
        }
        _ => format!("The answer is all the water in cur: {}.", Chance::from(run.total())),
    }
}

/// The variables in scope, by their names in the listings.
pub(crate) fn variables(trace: &Trace, problem: &Problem) -> Vec<(&'static str, String)> {
    let whole = |number: i32| number.to_string();
    let mut variables = Vec::new();
    let mut add = |name, value| variables.push((name, value));
    match (&trace.run, trace.line) {
        (Run::Calls(run), line) if !run.stack.is_empty() => {
            let top = run.stack[run.stack.len() - 1];
            add("r", whole(top.square.row));
            add("c", whole(top.square.column));
            add("left", whole(top.left as i32));
            if matches!(line, Line::Enter | Line::Jump | Line::Return) {
                add("total", number(top.total));
            }
        }
        (Run::Grids(run), line @ (Line::Square | Line::Pour | Line::Spill)) => {
            let square = problem.board().square_at(run.index);
            add("step", whole(run.step as i32));
            add("r", whole(square.row));
            add("c", whole(square.column));
            add("cur[r][c]", number(run.cur[run.index]));
            if line != Line::Square {
                add("nr", whole(run.target.row));
                add("nc", whole(run.target.column));
            }
            if let Some(landing) =
                problem.board().landing(run.target).filter(|_| line == Line::Pour)
            {
                add("next[nr][nc]", number(run.next[landing]));
            }
        }
        (Run::Grids(run), Line::Move | Line::Swap) => add("step", whole(run.step as i32)),
        _ => {
            add("k", whole(problem.k() as i32));
            add("row", whole(problem.start().row));
            add("column", whole(problem.start().column));
        }
    }
    variables
}

/// The call stack, outermost first.
pub(crate) fn stack(trace: &Trace) -> Vec<String> {
    let Run::Calls(run) = &trace.run else { return Vec::new() };
    let hidden = run.stack.len().saturating_sub(STACK_SHOWN);
    let more = (hidden > 0).then(|| format!("…{}", counted(hidden, "call")));
    more.into_iter().chain(run.stack[hidden..].iter().map(call)).collect()
}
