//! A run of one program that can pause after every event. It keeps no history.

use super::call_trace::CallTrace;
use super::event::Event;
use super::grid_trace::GridTrace;
use super::layer_trace::LayerTrace;
use super::program::Program;
use crate::model::problem::Problem;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ProgramState {
    Calls(CallTrace),
    Layers(LayerTrace),
    Grids(GridTrace),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Execution {
    pub(super) index: usize,
    pub(super) event: Event,
    pub(super) run: ProgramState,
}

impl Execution {
    pub(super) fn new(problem: &Problem, program: Program) -> Self {
        let run = match program {
            Program::TwoGrids => ProgramState::Grids(GridTrace::new(problem)),
            Program::BottomUp => ProgramState::Layers(LayerTrace::new(problem)),
            _ => ProgramState::Calls(CallTrace::new(problem, program == Program::Memo)),
        };
        Self { index: 0, event: Event::Start, run }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.event == Event::Answer
    }

    /// Goes to the next event. The trace must not be finished.
    pub(super) fn advance(&mut self, problem: &Problem) {
        self.index += 1;
        self.event = match &mut self.run {
            ProgramState::Calls(run) => run.advance(problem, self.event),
            ProgramState::Layers(run) => run.advance(problem, self.event),
            ProgramState::Grids(run) => run.advance(problem, self.event),
        };
    }

    /// How many calls or loops the current line is inside.
    pub(super) fn depth(&self) -> usize {
        match (&self.run, self.event) {
            (ProgramState::Calls(run), _) => run.stack.len(),
            (_, Event::Square | Event::Gather | Event::Store) => 1,
            (_, Event::Pour | Event::Spill) => 2,
            _ => 0,
        }
    }
}
