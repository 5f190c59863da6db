//! The code views, which step through a solution's source code like a debugger.

mod call_picture;
mod call_trace;
mod event;
mod grid_picture;
mod grid_trace;
mod layer_picture;
mod layer_strip;
mod layer_trace;
pub(super) mod listing;
mod panel;
pub(super) mod program;
mod sentences;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;
mod tracer;
mod tree_picture;

use self::call_picture::{draw_calls, draw_memo, layer_in_use, split_viewport};
use self::grid_picture::draw_grids;
use self::layer_picture::{draw_layers, layer_boards};
use self::listing::{listing, source};
use self::panel::{STEP_OVER, code_panel, step_over_button};
use self::program::Program;
use self::sentences::{square_narration, trace_headline, trace_narration};
use self::trace::ProgramState;
use self::tracer::{SeekOutcome, Tracer};
use self::tree_picture::draw_place_in_tree;

use super::context::{Context, Readout};
use super::view::{OwnSteps, Panels, Request, View};

use crate::draw::board_layout::{BoardLayout, Surround};
use crate::draw::moment::Moment;
use crate::draw::scene::{Scene, Viewport};
use crate::model::limits::{MAX_TRACE_STEP, SCRUBBED_EVENTS};
use crate::settings::table::Settings;
use crate::solve::timeline::Timeline;
use crate::text::message::say;

pub(super) struct Code(Tracer);

impl Code {
    pub(super) fn new(settings: &Settings, program: Program) -> Self {
        let mut tracer = Tracer::new(&settings.problem, program);
        tracer.seek(settings.trace_step);
        Self(tracer)
    }
}

impl View for Code {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<BoardLayout> {
        match self.0.program {
            Program::TwoGrids => viewport.two_boards(&settings.problem, Surround::Margin).to_vec(),
            Program::BottomUp => layer_boards(&settings.problem, viewport).to_vec(),
            program => {
                let room = split_viewport(viewport, program == Program::Memo).0;
                vec![room.one_board(&settings.problem, Surround::Margin)]
            }
        }
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        // In fast playback (`Blend`), markers that jump between squares would flash, so they are
        // hidden.
        let (event, is_steady) =
            (self.0.shown.event, !matches!(context.status.moment, Moment::Blend(_)));
        match &self.0.shown.run {
            ProgramState::Grids(run) => draw_grids(scene, context, run, event, is_steady),
            ProgramState::Layers(run) => draw_layers(scene, run, event, is_steady),
            ProgramState::Calls(run) => {
                draw_calls(
                    scene,
                    &self.boards(context.settings, scene.viewport)[0],
                    run,
                    event,
                    is_steady,
                );
                let strip = split_viewport(scene.viewport, run.uses_memo).1;
                match run.uses_memo {
                    true => draw_memo(scene, strip, run, event),
                    false => draw_place_in_tree(scene, strip, run, event, is_steady),
                }
            }
        }
    }

    fn headline(&self, context: &Context) -> Readout {
        trace_headline(&self.0.shown, context.problem())
    }

    fn legend(&self, context: &Context) -> String {
        let is_steady = !matches!(context.status.moment, Moment::Blend(_));
        match &self.0.shown.run {
            _ if self.0.last() > self.0.last_scrubbed() => {
                say!(code.cut_short, count = SCRUBBED_EVENTS)
            }
            ProgramState::Grids(_) => say!(grids.legend),
            ProgramState::Layers(_) => say!(layers.legend),
            ProgramState::Calls(run) if run.uses_memo && is_steady => {
                say!(calls.memo_legend, left = layer_in_use(run, self.0.shown.event))
            }
            ProgramState::Calls(_) => say!(calls.legend),
        }
    }

    fn narration(&self, context: &Context) -> String {
        match context.status.cursor.filter(|_| !context.status.is_playing) {
            Some(square) => square_narration(&self.0.shown, context.problem(), square),
            None => trace_narration(&self.0.shown, context.problem()),
        }
    }

    fn panels(&self, context: &Context) -> Panels {
        let button = step_over_button(context.settings.trace_step == self.0.last());
        Panels { beside: Some(code_panel(context, &self.0)), below: None, button: Some(button) }
    }

    fn press(&mut self, _: &Context, command: &str) -> Option<Request> {
        if command == STEP_OVER {
            self.0.step_over();
        }
        None
    }

    fn listing(&self, context: &Context) -> Option<Vec<(&'static str, bool)>> {
        let is_steady = !matches!(context.status.moment, Moment::Blend(_));
        let lines = listing(self.0.program, context.settings.language);
        Some(
            lines
                .map(|line| (line.code, is_steady && line.stands_for(self.0.shown.event)))
                .collect(),
        )
    }

    fn title(&self, context: &Context) -> String {
        say!(code.title, problem = context.problem().title(), step = self.0.shown.index)
    }

    fn text_to_copy(&self, settings: &Settings) -> Option<String> {
        Some(source(self.0.program, settings.language))
    }

    fn own_steps(&self) -> Option<OwnSteps> {
        Some(OwnSteps {
            shown: self.0.shown.index,
            last: self.0.last(),
            last_scrubbed: self.0.last_scrubbed(),
        })
    }

    fn seek(&mut self, position: usize) {
        self.0.seek(position);
    }

    fn has_work(&self) -> bool {
        self.0.has_work()
    }

    fn work(&mut self, _: usize) -> Option<Request> {
        Some(match self.0.work()? {
            // The final position of a step-over, or of a seek past the end, is only known now.
            SeekOutcome::Reached => Request::JumpTo(self.0.shown.index),
            SeekOutcome::TooFar => Request::Notice(say!(code.too_far, max = MAX_TRACE_STEP)),
        })
    }

    fn progress(&self) -> Option<f64> {
        self.0.progress()
    }

    fn timeline<'a>(&'a self, _: &'a Timeline) -> Option<&'a Timeline> {
        None
    }
}
