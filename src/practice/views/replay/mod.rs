//! Steps through a recorded run of a learner's code. The `view` setting cannot select it: the lesson
//! page builds it and passes it to an element. Its styles are the page's, in styles/page/stepper.css.

pub(crate) mod panel;
mod picture;
mod sentences;
pub(crate) mod state;

use self::panel::{Jump, details, jump_buttons};
use self::picture::{draw_panes, layouts, tables};
use self::sentences::{key, legend, square_sentence};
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
        layouts(viewport, &settings.problem, &panes, panes.len().max(self.board_count()))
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
            _ => legend(&self.shown, self.has_path, &panes),
        }
    }

    fn key(&self, context: &Context) -> Vec<(Swatch, String)> {
        if context.status.inspected.is_some() {
            return Vec::new();
        }
        key(&self.panes())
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

    fn last_square(&self, settings: &Settings) -> Square {
        let (panes, board) = (self.panes(), settings.problem.board());
        let own = (self.has_path || panes.is_empty()).then(|| (board.rows(), board.columns()));
        let grids = tables(&panes).filter_map(|table| table.grid);
        let sizes = grids.map(|grid| (grid.rows, grid.columns)).chain(own);
        let (rows, columns) =
            sizes.fold((1, 1), |most, size| (size.0.max(most.0), size.1.max(most.1)));
        Square::new(rows - 1, columns - 1)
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
