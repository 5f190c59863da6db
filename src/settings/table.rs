//! Every setting, one row each. The attributes, properties, query parameters, TypeScript types and
//! the custom-elements manifest all come from here. A row's comment is its public description.

use super::declare::declare_settings;
use super::read::Entry;
use super::value::{Captions, SettingType, Value};
use crate::draw::levels::Scale;
use crate::mistakes::mistake::Mistake;
use crate::model::board::Square;
use crate::model::choice::{Choice, choice};
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::language::Language;
use crate::model::limits::{MAX_SEED, MAX_TRACE_STEP, MAX_WALKERS};
use crate::model::problem::Problem;
use crate::parse::name::named;
use crate::solve::path_counts::{PathCounts, Quantity};
use crate::text::message::message;

declare_settings! {
    problem {
        /// The side of a square board, 1 to 256. Null when the board is not square.
        N("n"): "number | null" = |problem| size(problem).0;
        /// Rows and columns, in place of `n`. As text, "4x3".
        Board("board"): "[rows: number, columns: number] | null" = |problem| size(problem).1;
        /// Moves, 0 to 10,000.
        K("k"): "number" = |problem| problem.k().to_value();
        /// The start's row, from 0 at the top.
        Row("row"): "number" = |problem| problem.row().to_value();
        /// The start's column, from 0 at the left.
        Column("column"): "number" = |problem| problem.column().to_value();
        /// A name, or up to 32 jumps within ±16. As text, "0,1 0,-1".
        Piece("piece"): r#""knight" | "king" | "orthogonal" | [rows: number, columns: number][]"#
            = |problem| piece(problem);
        /// For each jump, its share of the chance: 1 to 100. Null when they are equal. As text, "3 2".
        Weights("weights"): "number[] | null" = |problem| weights(problem);
        /// Squares that drain like the edge. As text, "3,0 3,2".
        Holes("holes"): "[row: number, column: number][]" = |problem| pairs(&mut problem.board().holes());
        /// Squares that catch water and keep it. As text, "0,7 0,8".
        Goals("goals"): "[row: number, column: number][]" = |problem| pairs(&mut problem.board().goals());
    }

    /// The move shown, 0 to k. In the backward view, the moves left.
    Step("step") => step: usize = 0, |entry| entry.step();
    /// The place in a code view's trace, from 0.
    TraceStep("trace-step") => trace_step: usize = 0, |entry| entry.whole(0, MAX_TRACE_STEP);
    /// Whether to play once the element is visible.
    Autoplay("autoplay") => autoplay: bool = false, |entry| entry.flag();
    /// Whether to start again after the last move.
    Loop("loop") => looping: bool = false, |entry| entry.flag();
    /// The first and last step to play. As text, "2-5".
    Range("range") => range: Option<(usize, usize)> = None, |entry| entry.range();
    /// Moves a second, 0.1 to 60.
    Speed("speed") => speed: f64 = 1.0, |entry| entry.speed();
    /// How a chance is drawn. "log" shows tiny ones. "fit" and "absolute" differ only for tiles.
    Scale("scale") => scale: Scale = Scale::Fit, |entry| entry.one_of();
    /// "auto" is tilted in the forward view, and flat in the others.
    Camera("camera") => camera: Camera = Camera::Auto, |entry| entry.one_of();
    /// A square that is shown as if pointed at. As text, "1,2".
    Highlight("highlight") => highlight: Option<Square> = None, |entry| entry.square();
    /// Whether the last step of the forward view shows the water as one puddle.
    Gathered("gathered") => gathered: bool = false, |entry| entry.flag();
    /// "auto" follows the text colour around the element.
    Theme("theme") => theme: Theme = Theme::Auto, |entry| entry.one_of();
    /// What to show.
    View("view") => view: ViewName = ViewName::Forward, read_view;
    /// What the headline measures: the chance of staying, a count of paths modulo 10⁹+7, or the chance of reaching a goal.
    Quantity("quantity") => quantity: Quantity = Quantity::Chance, read_quantity;
    /// With "all", every square of the forward view starts with one path.
    Starts("starts") => starts: Starts = Starts::One, |entry| entry.one_of();
    /// One word a square, row by row. As text, "1 2 3 4".
    Labels("labels") => labels: Option<Vec<String>> = None, |entry| entry.labels();
    /// Which mistake the mistake view shows.
    Mistake("mistake") => mistake: Mistake = Mistake::ValidMoves, |entry| entry.one_of();
    /// The language of a code view's listing.
    Language("language") => language: Language = Language::Java, |entry| entry.one_of();
    /// Whether the forward view also drops pieces that jump at random.
    Simulate("simulate") => simulate: bool = false, |entry| entry.flag();
    /// How many pieces `simulate` drops, 1 to 10,000.
    Walkers("walkers") => walkers: usize = 1000, |entry| entry.whole(1, MAX_WALKERS);
    /// The same seed drops them the same way.
    Seed("seed") => seed: usize = 0, |entry| entry.whole(0, MAX_SEED);
    /// What choosing a square does: set the start, or dig and fill holes.
    Tool("tool") => tool: Tool = Tool::Start, |entry| entry.one_of();
    /// Your own text, in place of the narration.
    Caption("caption") => caption: Option<String> = None, |entry| entry.sentence();
    /// One caption for each step from 0. As text, parted by "|". An empty one keeps the narration.
    Captions("captions") => captions: Captions = Captions::default(), |entry| entry.captions();
    /// Whether the reader is kept from changing the problem or leaving `range`.
    Lock("lock") => lock: bool = false, |entry| entry.flag();
    /// Whether the answer stays hidden until the reader has typed theirs.
    Ask("ask") => ask: bool = false, |entry| entry.flag();
    /// Parts to leave out. As text, "answer chart".
    Hide("hide") => hidden: Vec<Part> = Vec::new(), |entry| entry.any_of();
}

choice! {
    pub(crate) enum ViewName {
        Forward = "forward",
        Backward = "backward",
        Both = "both",
        Lifetime = "lifetime",
        Tree = "tree",
        BruteForce = "brute-force",
        Memo = "memo",
        BottomUp = "bottom-up",
        TwoGrids = "two-grids",
        Mistake = "mistake",
        Predict = "predict",
    }
}

choice! {
    pub(crate) enum Camera { Auto = "auto", Tilted = "tilted", Flat = "flat" }
}

choice! {
    pub(crate) enum Starts { One = "one", All = "all" }
}

choice! {
    pub(crate) enum Theme { Auto = "auto", Light = "light", Dark = "dark" }
}

choice! {
    /// What choosing a square does.
    pub(crate) enum Tool { Start = "start", Holes = "holes" }
}

choice! {
    /// A part that an author can hide.
    pub(crate) enum Part {
        Answer = "answer",
        Code = "code",
        Controls = "controls",
        Inputs = "inputs",
        Chart = "chart",
        Figures = "figures",
        Tanks = "tanks",
        Legend = "legend",
        Narration = "narration",
        Numbers = "numbers",
        Speed = "speed",
        Scale = "scale",
        Fullscreen = "fullscreen",
    }
}

fn read_view(entry: Entry) -> Result<ViewName> {
    let view = entry.one_of()?;
    match view {
        ViewName::Mistake => crate::mistakes::mistake::check_classic(entry.problem)?,
        ViewName::Lifetime => crate::solve::lifetime::Lifetimes::check(entry.problem, entry.name)?,
        ViewName::Tree => crate::solve::call_tree::CallCounts::check(entry.problem)?,
        _ => {}
    }
    Ok(view)
}

fn read_quantity(entry: Entry) -> Result<Quantity> {
    let quantity: Quantity = entry.one_of()?;
    if quantity.is_count() {
        PathCounts::check(entry.problem)?;
    }
    Ok(quantity)
}

/// The values of `n` and of `board`. Only one of them is there.
fn size(problem: &Problem) -> (Value, Value) {
    match (problem.board().rows(), problem.board().columns()) {
        (rows, columns) if rows == columns => (rows.to_value(), Value::Absent),
        (rows, columns) => (Value::Absent, Value::Pair(rows, 'x', columns)),
    }
}

fn piece(problem: &Problem) -> Value {
    let jumps = || Value::Pairs(problem.jumps().to_vec());
    problem.piece().name().map_or_else(jumps, |name| Value::Text(name.to_owned()))
}

fn weights(problem: &Problem) -> Value {
    problem
        .piece()
        .given_weights()
        .map_or(Value::Absent, |weights| Value::Numbers(weights.to_vec()))
}

fn pairs(squares: &mut dyn Iterator<Item = Square>) -> Value {
    Value::Pairs(squares.map(|square| (square.row, square.column)).collect())
}

impl Setting {
    /// The settings that only make sense for some problems.
    pub(crate) const BOUND_TO_PROBLEM: &[Self] =
        &[Self::Range, Self::Highlight, Self::Starts, Self::Labels];

    pub(crate) fn named(name: &str) -> Option<Self> {
        named(name)
    }
}

impl Settings {
    /// Puts `quantity` into the problem. A view that knows no goals or weights gives way to the
    /// default one, with an error.
    pub(super) fn apply_quantity(&mut self) -> Result<()> {
        use ViewName::{Backward, Both, Forward, Lifetime};
        self.problem.set_seeks_goal(self.quantity == Quantity::Reached);
        match self.problem.extension() {
            Some(field) if !matches!(self.view, Forward | Backward | Both | Lifetime) => {
                let view = std::mem::replace(&mut self.view, Forward).name();
                Err(Error::new(ErrorCode::Conflict, field, message!(error.view_lacks, view, field)))
            }
            _ => Ok(()),
        }
    }

    /// Puts `starts` into the problem, in the one view that can show it.
    pub(super) fn apply_starts(&mut self) {
        if self.starts == Starts::All && self.view == ViewName::Forward {
            self.problem.start_everywhere();
        }
    }

    /// Whether `row` and `column` mean anything.
    pub(crate) fn marks_start(&self) -> bool {
        !self.problem.starts_everywhere() || self.quantity == Quantity::Returns
    }

    /// Whether they show plain water, with moves to make and no goal to hold the answer.
    pub(crate) fn can_gather(&self) -> bool {
        let has_goals = self.problem.seeks_goal() || self.problem.board().goals().next().is_some();
        self.view == ViewName::Forward
            && self.problem.k() > 0
            && !(has_goals || self.highlight.is_some() || self.simulate || self.quantity.is_count())
    }

    pub(crate) fn hides(&self, part: Part) -> bool {
        self.hidden.contains(&part)
    }

    /// The first and last step to play.
    pub(crate) fn span(&self) -> (usize, usize) {
        self.range.unwrap_or((0, self.problem.k()))
    }
}
