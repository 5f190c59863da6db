//! The interface between the player and a view. A view must provide its boards, drawing, headline,
//! legend and narration. Everything else has a default.

use kurbo::Point;

use super::context::{Context, Readout};
use crate::draw::board_layout::BoardLayout;
use crate::draw::palette::{Colour, Palette};
use crate::draw::scene::{Scene, Viewport};
use crate::markup::html::Html;
use crate::model::board::Square;
use crate::model::choice::choice;
use crate::model::problem::Problem;
use crate::settings::table::Settings;
use crate::solve::timeline::Timeline;

/// What the reader is pointing at: a square and, in the tree view, its level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub(crate) square: Square,
    pub(crate) level: Option<usize>,
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self { square, level: None }
    }
}

/// The position of a view whose steps are not moves, such as a code trace. The `trace-step` setting
/// selects one.
#[derive(Clone, Copy)]
pub(crate) struct OwnSteps {
    /// The step on screen, which lags behind `trace-step` during a long seek.
    pub(crate) shown: usize,
    pub(crate) last: usize,
    /// The last that the scrubber can reach.
    pub(crate) last_scrubbed: usize,
}

/// What a view may ask of the player.
pub(crate) enum Request {
    Seek(usize),
    /// Animates the move that leads to this step.
    PourTo(usize),
    /// Sets the position without animation, once a long seek has found where it ends.
    JumpTo(usize),
    /// Shows another problem, at this step.
    Open(Problem, usize),
    Notice(String),
    /// Tells the host that the reader has answered a question.
    Answered {
        correct: bool,
        given: String,
    },
}

choice! {
    /// A colour that a legend can show.
    pub(crate) enum Swatch { Water = "water", Spill = "spill", Survival = "survival", Faint = "faint" }
}

impl Swatch {
    pub(crate) fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::Water => palette.water,
            Self::Spill => palette.spill,
            Self::Survival => palette.survival,
            Self::Faint => palette.tile(palette.survival, 0.0),
        }
    }
}

/// What a view adds to the element's DOM.
#[derive(Default)]
pub(crate) struct Panels {
    pub(crate) beside: Option<Html>,
    pub(crate) below: Option<Html>,
    /// Goes after the playback buttons.
    pub(crate) button: Option<Html>,
}

pub(crate) trait View {
    // Drawing.

    /// Where its boards are. Any of them can be clicked, and the first that has its square shows the keyboard cursor.
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<BoardLayout>;

    fn draw(&self, context: &Context, scene: &mut Scene);

    /// Hit-tests things outside the boards, such as tree nodes. They respond to hover, not to
    /// clicks.
    fn spot_at(&self, _: &Context, _: Point, _: Viewport) -> Option<Spot> {
        None
    }

    /// Whether `camera="auto"` tilts the board in this view.
    fn is_tilted(&self) -> bool {
        false
    }

    // Text.

    /// The main number above the picture.
    fn headline(&self, context: &Context) -> Readout;

    /// The line that says how to read the picture.
    fn legend(&self, context: &Context) -> String;

    /// What each colour means. It follows the legend as swatches, since an author may restyle them.
    fn key(&self, _: &Context) -> Vec<(Swatch, String)> {
        Vec::new()
    }

    /// Whether the legend should say that pointing at a square shows its sum.
    fn invites_pointing(&self) -> bool {
        false
    }

    /// The sentence under the picture.
    fn narration(&self, context: &Context) -> String;

    /// What a screen reader should hear in place of the narration and the headline.
    fn spoken(&self, _: &Context) -> Option<String> {
        None
    }

    /// An estimate to show beside the answer.
    fn estimate(&self, _: &Context) -> Option<Readout> {
        None
    }

    /// The smaller figure beside the headline.
    fn answer(&self, context: &Context) -> Option<Readout> {
        Some(context.answer())
    }

    /// The title of an exported image.
    fn title(&self, context: &Context) -> String {
        context.problem().title()
    }

    // Panels and input.

    fn panels(&self, _: &Context) -> Panels {
        Panels::default()
    }

    /// Handles a click on one of the view's buttons. `command` is the button's `data-command`.
    fn press(&mut self, _: &Context, _command: &str) -> Option<Request> {
        None
    }

    /// Receives the text of the view's input box, the one marked `data-reply`.
    fn set_input(&mut self, _text: String) {}

    /// The code to include in an exported image: each line, and whether it is highlighted.
    fn listing(&self, _: &Context) -> Option<Vec<(&'static str, bool)>> {
        None
    }

    /// The text that the view's `data-copy` button puts on the clipboard.
    fn text_to_copy(&self, _: &Settings) -> Option<String> {
        None
    }

    /// The furthest row and column that the keyboard cursor can reach.
    fn last_square(&self, settings: &Settings) -> Square {
        let board = settings.problem.board();
        Square::new(board.rows() - 1, board.columns() - 1)
    }

    /// Handles a click on a square. Returning `false` lets the player apply it to the problem.
    fn choose(&mut self, _: Square) -> bool {
        false
    }

    // State. The player rebuilds a view when the problem or the `view` setting changes.

    /// Whether a change to any other setting also needs a rebuild.
    fn is_outdated(&self, _before: &Settings, _now: &Settings) -> bool {
        false
    }

    fn own_steps(&self) -> Option<OwnSteps> {
        None
    }

    /// Called when the position changes. It is a move number, or a step of [`OwnSteps`].
    fn seek(&mut self, _position: usize) {}

    /// Whether playing stops after each move.
    fn stops_each_move(&self) -> bool {
        false
    }

    // Long computations, which the player spreads over frames.

    fn has_work(&self) -> bool {
        false
    }

    /// Does a small piece of the work. `step` is the move that the player wants to show.
    fn work(&mut self, _step: usize) -> Option<Request> {
        None
    }

    /// The fraction of the work done, or `None` if no progress needs to be shown.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// The timeline that this view draws from, if any. The player waits for its long replays.
    fn timeline<'a>(&'a self, forward: &'a Timeline) -> Option<&'a Timeline> {
        Some(forward)
    }
}
