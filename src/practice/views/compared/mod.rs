//! Shows a learner's numbers beside the right ones. The `view` setting cannot select it, because
//! its data comes from an examination: the lesson page builds it and passes it to an element.

mod picture;
pub(crate) mod sheet;

use self::picture::draw_sheet;
use self::sheet::Sheet;
use crate::draw::board_layout::{BoardLayout, Surround};
use crate::draw::scene::{Scene, Viewport};
use crate::model::board::Square;
use crate::model::error::Result;
use crate::model::problem::Problem;
use crate::settings::table::{Camera, Part, Settings};
use crate::solve::format::format_number;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::views::context::{Context, Readout};
use crate::views::view::View;

/// Holds one comparison for each step of the slider.
pub(crate) struct Compared(pub(crate) Vec<Sheet>);

impl Compared {
    /// The settings to show this view with: `problem`'s board and start, opened at `step`.
    pub(crate) fn settings(&self, problem: &Problem, step: usize) -> Result<Settings> {
        let last = self.0.len().saturating_sub(1);
        let problem = Problem::new(problem.board().rows(), last, problem.row(), problem.column())?;
        let hidden = vec![Part::Inputs, Part::Figures, Part::Speed];
        Ok(Settings {
            problem,
            step: step.min(last),
            hidden,
            camera: Camera::Flat,
            ..Settings::default()
        })
    }

    fn shown(&self, context: &Context) -> &Sheet {
        &self.0[context.settings.step]
    }
}

/// The square to describe: the one pointed at, else the start if it is wrong, else the first wrong
/// one.
fn in_focus(context: &Context, sheet: &Sheet) -> Option<usize> {
    let pointed =
        context.status.inspected.and_then(|square| context.problem().board().index(square));
    pointed.or_else(|| {
        [context.problem().start_index()]
            .into_iter()
            .chain(0..sheet.truth.len())
            .find(|&index| sheet.differs(index))
    })
}

impl View for Compared {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<BoardLayout> {
        viewport.two_boards(&settings.problem, Surround::Margin).to_vec()
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        let sheet = self.shown(context);
        draw_sheet(scene, context, sheet, in_focus(context, sheet));
    }

    fn headline(&self, context: &Context) -> Readout {
        let sheet = self.shown(context);
        let count = (0..sheet.truth.len()).filter(|&index| sheet.differs(index)).count();
        Readout { label: say!(compared.headline), value: count.to_string() }
    }

    fn answer(&self, _: &Context) -> Option<Readout> {
        None
    }

    fn legend(&self, _: &Context) -> String {
        say!(compared.legend)
    }

    fn narration(&self, context: &Context) -> String {
        let sheet = self.shown(context);
        let Some(index) = in_focus(context, sheet) else { return say!(compared.same) };
        let (square, truth) =
            (context.problem().board().square_at(index), format_number(sheet.truth[index]));
        match sheet.yours[index] {
            Some(yours) => say!(compared.square, square, yours = format_number(yours), truth),
            None => say!(compared.no_answer, square, truth),
        }
    }

    /// Ignores clicks, since the learner's numbers are only valid for this start.
    fn choose(&mut self, _: Square) -> bool {
        true
    }

    fn timeline<'a>(&'a self, _: &'a Timeline) -> Option<&'a Timeline> {
        None
    }
}

/// A board of the learner's numbers, ready for an element to show.
pub(crate) struct Comparison {
    pub(crate) settings: Settings,
    pub(crate) view: Compared,
}

impl Comparison {
    /// `None` if there are no sheets.
    pub(crate) fn new(problem: &Problem, sheets: Vec<Sheet>, step: usize) -> Option<Self> {
        let view = (!sheets.is_empty()).then_some(Compared(sheets))?;
        Some(Self { settings: view.settings(problem, step).ok()?, view })
    }
}
