//! Steps through a recorded run of a learner's code. The `view` setting cannot select it: the lesson
//! page builds it and passes it to an element. Its styles are the page's, in styles/page/stepper.css.

pub(crate) mod panel;
mod picture;
mod sentences;
pub(crate) mod state;

use self::panel::{Jump, details, jump_buttons};
use self::picture::{Pane, draw_panes, layouts};
use self::sentences::{key, square_sentence};
use self::state::Replay;
use crate::draw::board_layout::BoardLayout;
use crate::draw::scene::{Scene, Viewport};
use crate::model::board::Square;
use crate::parse::name::named;
use crate::settings::table::Settings;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::views::context::{Context, Readout};
use crate::views::view::{OwnSteps, Panels, Request, Swatch, View};

impl View for Replay {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<BoardLayout> {
        let panes = self.panes();
        layouts(
            viewport,
            &settings.problem,
            &panes,
            panes.len().max(1 + usize::from(self.has_two_boards())),
        )
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        let layouts = self.boards(context.settings, scene.viewport);
        draw_panes(scene, &layouts, &self.panes());
    }

    fn headline(&self, _: &Context) -> Readout {
        Readout { label: say!(replay.line), value: self.shown.line.to_string() }
    }

    fn answer(&self, _: &Context) -> Option<Readout> {
        None
    }

    fn legend(&self, context: &Context) -> String {
        let panes = self.panes();
        match context.status.inspected.map(|square| square_sentence(&panes, square)) {
            Some(sentence) if !sentence.is_empty() => sentence,
            _ if panes.iter().any(|pane| matches!(pane, Pane::Table(..))) => say!(replay.legend),
            _ if self.has_path => say!(replay.path_legend),
            _ if self.shown.tables.is_empty() => say!(replay.no_table),
            _ => String::new(),
        }
    }

    fn key(&self, context: &Context) -> Vec<(Swatch, String)> {
        if context.status.inspected.is_some() {
            return Vec::new();
        }
        key(&self.recording, &self.panes())
    }

    /// With the keyboard on a square, it starts with that square, since the legend is not spoken.
    fn narration(&self, context: &Context) -> String {
        let square = context.status.cursor.map(|square| square_sentence(&self.panes(), square));
        sentences(&[&square.unwrap_or_default(), &self.sentence()])
    }

    fn spoken(&self, _: &Context) -> Option<String> {
        let (line, code) = (self.shown.line, panel::running_line(self));
        Some(sentences(&[&say!(replay.spoken_line, line, code), &self.sentence()]))
    }

    fn panels(&self, _: &Context) -> Panels {
        Panels { beside: None, below: Some(details(self)), button: Some(jump_buttons(self)) }
    }

    fn press(&mut self, _: &Context, command: &str) -> Option<Request> {
        named::<Jump>(command)?.target(self).map(Request::Seek)
    }

    /// Ignores clicks, since the recording is of one start.
    fn choose(&mut self, _: Square) -> bool {
        true
    }

    fn own_steps(&self) -> Option<OwnSteps> {
        let last = self.recording.last_step();
        Some(OwnSteps { shown: self.step, last, last_scrubbed: last })
    }

    fn seek(&mut self, position: usize) {
        if position != self.step {
            (self.step, self.shown) = (position, self.recording.snapshot(position));
        }
    }

    fn timeline<'a>(&'a self, _: &'a Timeline) -> Option<&'a Timeline> {
        None
    }
}
