//! The mistake view: a wrong solution running beside the right one.

mod panel;
mod picture;
mod sentences;
mod state;

use self::panel::{GO_TO_DIFFERENCE, GO_TO_EXAMPLE, advice_panel};
use self::picture::draw_comparison;
use self::sentences::{comparison_legend, comparison_narration};
use self::state::Comparison;

use super::context::{Context, Readout};
use super::shared::sentences::on_board_headline;
use super::view::{Panels, Request, View};

use crate::draw::board_layout::BoardLayout;
use crate::draw::scene::{Scene, Viewport};
use crate::mistakes::mistake::Mistake;
use crate::model::problem::Problem;
use crate::settings::table::{Settings, ViewName};
use crate::text::message::say;

pub(super) struct MistakeView(Comparison);

impl MistakeView {
    pub(super) fn new(settings: &Settings) -> Self {
        Self(Comparison::new(&settings.problem, settings.mistake))
    }
}

/// Settings that show the move at which `mistake` first goes wrong on `problem`.
pub(crate) fn settings_that_show(problem: &Problem, mistake: Mistake) -> Settings {
    let step = Comparison::new(problem, mistake).first_difference().unwrap_or(problem.k());
    Settings {
        problem: problem.clone(),
        view: ViewName::Mistake,
        mistake,
        step,
        ..Settings::default()
    }
}

impl View for MistakeView {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<BoardLayout> {
        viewport.two_boards(&settings.problem, self.0.surround(settings)).to_vec()
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        draw_comparison(scene, context, &self.0);
    }

    fn headline(&self, context: &Context) -> Readout {
        on_board_headline(context)
    }

    fn legend(&self, context: &Context) -> String {
        comparison_legend(&self.0, context.settings.step)
    }

    fn narration(&self, context: &Context) -> String {
        comparison_narration(context, &self.0)
    }

    fn title(&self, context: &Context) -> String {
        let (mistake, board) =
            (context.settings.mistake.advice_in_view().title, context.problem().board());
        say!(mistake.title, mistake, rows = board.rows(), columns = board.columns())
    }

    fn panels(&self, context: &Context) -> Panels {
        Panels { below: Some(advice_panel(context.settings.mistake, &self.0)), ..Panels::default() }
    }

    fn press(&mut self, context: &Context, command: &str) -> Option<Request> {
        let mistake = context.settings.mistake;
        match command {
            GO_TO_DIFFERENCE => self.0.first_difference().map(Request::Seek),
            GO_TO_EXAMPLE => {
                let Settings { problem, step, .. } =
                    settings_that_show(&mistake.example().ok()?, mistake);
                Some(Request::Open(problem, step))
            }
            _ => None,
        }
    }

    fn is_outdated(&self, before: &Settings, now: &Settings) -> bool {
        before.mistake != now.mistake
    }
}
