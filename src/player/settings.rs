//! Everything that an attribute, a property or a link can set.

use crate::lesson::listing::Language;
use crate::lesson::mistake::Mistake;
use crate::model::choice::choice;
use crate::model::problem::Problem;
use crate::solve::approach::Approach;

choice! {
    /// The name of a setting.
    pub(crate) enum Key {
        N = "n",
        Board = "board",
        K = "k",
        Row = "row",
        Column = "column",
        Piece = "piece",
        Holes = "holes",
        Step = "step",
        TraceStep = "trace-step",
        Autoplay = "autoplay",
        Loop = "loop",
        Range = "range",
        Speed = "speed",
        Scale = "scale",
        Theme = "theme",
        View = "view",
        Mistake = "mistake",
        Language = "language",
        Simulate = "simulate",
        Seed = "seed",
        Tool = "tool",
        Hide = "hide",
    }
}

impl Key {
    /// The keys that together make the problem.
    pub(crate) const PROBLEM: &[Self] = Self::ALL.split_at(Self::Holes as usize + 1).0;

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::read("", name).ok()
    }
}

choice! {
    /// What a full square stands for.
    pub(crate) enum Scale { Fit = "fit", Absolute = "absolute", Log = "log" }
}

choice! {
    pub(crate) enum Theme { Auto = "auto", Light = "light", Dark = "dark" }
}

choice! {
    pub(crate) enum View {
        Forward = "forward",
        Backward = "backward",
        BruteForce = "brute-force",
        Memo = "memo",
        TwoGrids = "two-grids",
        Mistake = "mistake",
        Predict = "predict",
    }
}

impl View {
    /// The approach whose code this view steps through.
    pub(crate) fn approach(self) -> Option<Approach> {
        match self {
            Self::BruteForce => Some(Approach::BruteForce),
            Self::Memo => Some(Approach::Memo),
            Self::TwoGrids => Some(Approach::TwoGrids),
            _ => None,
        }
    }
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
    }
}

/// Settings that have been checked together.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) problem: Problem,
    /// At most k.
    pub(crate) step: usize,
    pub(crate) trace_step: usize,
    pub(crate) autoplay: bool,
    pub(crate) looping: bool,
    /// The first and last step to play, both at most k.
    pub(crate) range: Option<(usize, usize)>,
    /// Moves a second.
    pub(crate) speed: f64,
    pub(crate) scale: Scale,
    pub(crate) theme: Theme,
    pub(crate) view: View,
    pub(crate) mistake: Mistake,
    pub(crate) language: Language,
    pub(crate) simulate: bool,
    pub(crate) seed: usize,
    pub(crate) tool: Tool,
    pub(crate) hidden: Vec<Part>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            problem: Problem::example(),
            step: 0,
            trace_step: 0,
            autoplay: false,
            looping: false,
            range: None,
            speed: 1.0,
            scale: Scale::Fit,
            theme: Theme::Auto,
            view: View::Forward,
            mistake: Mistake::ValidMoves,
            language: Language::Java,
            simulate: false,
            seed: 0,
            tool: Tool::Start,
            hidden: Vec::new(),
        }
    }
}

impl Settings {
    pub(crate) fn hides(&self, part: Part) -> bool {
        self.hidden.contains(&part)
    }

    /// What the scrubber moves in this view: the step, or the place in the trace.
    pub(crate) fn position(&self) -> usize {
        if self.view.approach().is_some() { self.trace_step } else { self.step }
    }

    /// The first and last step to play.
    pub(crate) fn span(&self) -> (usize, usize) {
        self.range.unwrap_or((0, self.problem.k()))
    }
}
