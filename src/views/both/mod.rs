//! The `both` view: the forward and backward grids side by side, reaching the same answer.

mod path;

use self::path::Path;
use super::context::{Context, Readout};
use super::shared::inspection::Inspection;
use super::shared::pour::draw_inspected_pour;
use super::shared::sentences::on_board_headline;
use super::shared::survival::draw_survival;
use super::view::{Request, Swatch, View};
use crate::draw::board_layout::{BoardLayout, Surround};
use crate::draw::moment::Moment;
use crate::draw::scene::{Scene, Viewport};
use crate::settings::table::Settings;
use crate::solve::lattice::Direction;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::text::phrases::sentences;

pub(super) struct Both {
    backward: Timeline,
    path: Path,
}

impl Both {
    pub(super) fn new(settings: &Settings) -> Self {
        let problem = &settings.problem;
        Self { backward: Timeline::new(problem, Direction::Backward), path: Path::new(problem) }
    }

    fn inspections(&self, context: &Context) -> Option<[Inspection; 2]> {
        Some([Inspection::of(context, context.forward)?, Inspection::of(context, &self.backward)?])
    }

    /// The answer according to the backward grid: its value on the start square.
    fn on_start(&self, context: &Context) -> String {
        let (moves, start) = (context.settings.step, context.problem().start_index());
        let totals = self.backward.totals().get(moves);
        context.or_placeholder(totals.map(|totals| {
            self.backward.survival_to_print(totals.on_board, start, moves).to_string()
        }))
    }
}

impl View for Both {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<BoardLayout> {
        viewport.two_boards(&settings.problem, Surround::Margin).to_vec()
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        let layouts = scene.viewport.two_boards(scene.problem, Surround::Margin);
        let ([forward, backward], inspections) = (&layouts, self.inspections(context));
        draw_inspected_pour(scene, context, forward, inspections.as_ref().map(|both| &both[0]));
        draw_survival(scene, context, backward, &self.backward, inspections.is_none());
        let chance = context.chance_text(context.settings.step);
        let seeks_goal = scene.problem.seeks_goal();
        let sum = if seeks_goal { say!(goal.sum, chance) } else { say!(both.sum, chance) };
        scene.title(forward, &say!(both.forward), &sum);
        scene.title(
            backward,
            &say!(both.backward),
            &say!(both.start, chance = self.on_start(context)),
        );
        if let Some([_, inspection]) = inspections {
            backward.form().draw_sum_of_tiles(scene, backward, &inspection.sum);
        } else if let Moment::Rest(moves) = context.status.moment {
            self.path.draw(scene, forward, moves, Direction::Forward);
            self.path.draw(scene, backward, moves, Direction::Backward);
        }
    }

    fn headline(&self, context: &Context) -> Readout {
        on_board_headline(context)
    }

    fn legend(&self, _: &Context) -> String {
        String::new()
    }

    fn key(&self, context: &Context) -> Vec<(Swatch, String)> {
        let seeks_goal = context.problem().seeks_goal();
        let backward = if seeks_goal { say!(goal.key) } else { say!(both.survival) };
        vec![(Swatch::Water, say!(both.water)), (Swatch::Survival, backward)]
    }

    fn narration(&self, context: &Context) -> String {
        match (self.inspections(context), context.settings.step) {
            (Some([forward, backward]), _) => sentences(&[&forward.working, &backward.working]),
            (None, moves) if context.problem().seeks_goal() => {
                say!(goal.both, moves, chance = self.on_start(context))
            }
            (None, 0) if context.problem().board().has_goals() => say!(goal.both_surviving),
            (None, 0) => say!(both.before),
            (None, moves) => {
                let (chance, is_still) =
                    (self.on_start(context), matches!(context.status.moment, Moment::Rest(_)));
                match self.path.share(context.problem(), moves).filter(|_| is_still) {
                    Some(share) => say!(both.path, share, chance),
                    None => say!(both.agree, moves, chance),
                }
            }
        }
    }

    fn has_work(&self) -> bool {
        !self.backward.is_complete()
    }

    fn work(&mut self, _: usize) -> Option<Request> {
        self.backward.extend();
        None
    }

    fn progress(&self) -> Option<f64> {
        self.backward.progress()
    }
}
