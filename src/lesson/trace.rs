//! A run of one approach that can stop after every event. Nothing is kept but the current state.

use super::call_trace::CallTrace;
use super::grid_trace::GridTrace;
use crate::model::choice::choice;
use crate::model::problem::Problem;
use crate::solve::approach::Approach;

choice! {
    /// What has just happened. The listings mark the line for each by its name.
    pub(crate) enum Line {
        Start = "start",
        Enter = "enter",
        Jump = "jump",
        Off = "off",
        Safe = "safe",
        Hit = "hit",
        Return = "return",
        Move = "move",
        Square = "square",
        Pour = "pour",
        Spill = "spill",
        Swap = "swap",
        Answer = "answer",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Run {
    Calls(CallTrace),
    Grids(GridTrace),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trace {
    pub(crate) index: usize,
    pub(crate) line: Line,
    pub(crate) run: Run,
}

impl Trace {
    pub(crate) fn new(problem: &Problem, approach: Approach) -> Self {
        let run = match approach {
            Approach::TwoGrids => Run::Grids(GridTrace::new(problem)),
            _ => Run::Calls(CallTrace::new(problem, approach == Approach::Memo)),
        };
        Self { index: 0, line: Line::Start, run }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.line == Line::Answer
    }

    /// Goes to the next event. The trace must not be finished.
    pub(crate) fn advance(&mut self, problem: &Problem) {
        self.index += 1;
        self.line = match &mut self.run {
            Run::Calls(run) => run.advance(problem, self.line),
            Run::Grids(run) => run.advance(problem, self.line),
        };
    }

    /// How many calls or loops the current line is inside.
    pub(crate) fn depth(&self) -> usize {
        match (&self.run, self.line) {
            (Run::Calls(run), _) => run.stack.len(),
            (_, Line::Square) => 1,
            (_, Line::Pour | Line::Spill) => 2,
            _ => 0,
        }
    }
}
