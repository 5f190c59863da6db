//! The backward view: on every square, the chance of surviving from there, or of reaching a goal.

use super::context::{Context, Readout};
use super::shared::inspection::Inspection;
use super::shared::pour::{draw_chart, pour_layout};
use super::shared::sentences::tile_key;
use super::shared::survival::draw_survival;
use super::view::{Request, Swatch, View};

use crate::draw::board_layout::{BoardLayout, Surround};
use crate::draw::scene::{Scene, Viewport};
use crate::settings::table::Settings;
use crate::solve::lattice::Direction;
use crate::solve::timeline::Timeline;
use crate::text::message::say;

pub(super) struct Backward(Timeline);

impl Backward {
    pub(super) fn new(settings: &Settings) -> Self {
        Self(Timeline::new(&settings.problem, Direction::Backward))
    }
}

impl View for Backward {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<BoardLayout> {
        vec![pour_layout(settings, viewport, Surround::Margin).0]
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        let (layout, chart) = pour_layout(context.settings, scene.viewport, Surround::Margin);
        let inspection = Inspection::of(context, &self.0);
        draw_survival(scene, context, &layout, &self.0, inspection.is_none());
        draw_chart(scene, context, chart, false);
        if let Some(inspection) = inspection {
            layout.form().draw_sum_of_tiles(scene, &layout, &inspection.sum);
        }
    }

    fn headline(&self, context: &Context) -> Readout {
        let moves = context.settings.step;
        let label = match context.problem().seeks_goal() {
            true => say!(goal.from_start, moves),
            false => say!(backward.headline, moves),
        };
        Readout { label, value: context.chance_text(moves) }
    }

    fn legend(&self, context: &Context) -> String {
        if self.key(context).is_empty() && self.0.is_complete() {
            say!(legend.all_zero)
        } else {
            String::new()
        }
    }

    fn key(&self, context: &Context) -> Vec<(Swatch, String)> {
        tile_key(context, &self.0)
    }

    fn invites_pointing(&self) -> bool {
        true
    }

    fn narration(&self, context: &Context) -> String {
        match (Inspection::of(context, &self.0), context.status.moment.step()) {
            (Some(inspection), _) => inspection.sentence(context.problem()),
            (None, moves) if context.problem().extension().is_some() => {
                let (problem, seeks_goal) = (context.problem(), context.problem().seeks_goal());
                say!(goal.backward, seeks_goal, moves, has_goals = problem.board().has_goals())
            }
            (None, 0) => say!(backward.start),
            (None, moves) => say!(backward.meaning, moves),
        }
    }

    fn has_work(&self) -> bool {
        !self.0.is_complete()
    }

    fn work(&mut self, step: usize) -> Option<Request> {
        self.0.replay_towards(step);
        self.0.extend();
        None
    }

    fn progress(&self) -> Option<f64> {
        self.0.progress()
    }

    fn timeline<'a>(&'a self, _: &'a Timeline) -> Option<&'a Timeline> {
        Some(&self.0)
    }
}
