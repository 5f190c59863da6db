//! The lifetime view: on every square, how many moves the piece lasts from there on average.

use super::context::{Context, Readout};
use super::view::{OwnSteps, Request, View};
use crate::draw::board_layout::{BoardLayout, Surround};
use crate::draw::labels::Labels;
use crate::draw::scene::{Scene, Viewport};
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::settings::table::Settings;
use crate::solve::lifetime::Lifetimes;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::text::numbers::fixed;

/// In pixels. A narrower square has no room for a text such as 1.95.
const NARROWEST_FOR_HUNDREDTHS: f64 = 23.0;

pub(super) struct Lifetime(Lifetimes);

/// Formats a mean lifetime to `places` decimals, with one fewer for each extra whole digit.
fn format_lifetime(moves: f64, places: usize) -> String {
    match moves {
        f64::INFINITY => "∞".to_owned(),
        _ => fixed(moves, places.saturating_sub(moves.log10() as usize)),
    }
}

impl Lifetime {
    pub(super) fn new(settings: &Settings) -> Self {
        Self(Lifetimes::new(&settings.problem))
    }

    /// The recurrence for one square, as a sentence: 1 + the mean lifetime of where its jumps land.
    fn working(&self, context: &Context, square: Square) -> Option<String> {
        let (problem, name) = (context.problem(), context.name_of(square));
        let Some(index) = problem.board().landing(square) else {
            return Some(match problem.board().goal(square) {
                Some(_) => say!(goal.square, square = name),
                None => say!(inspection.hole, square = name),
            });
        };
        let moves = format_lifetime(*self.0.moves.get(index)?, 2);
        let terms = problem
            .targets_from(square)
            .filter_map(|(to, weight)| {
                let moves = format_lifetime(self.0.moves[problem.board().landing(to)?], 2);
                Some(if problem.piece().is_weighted() {
                    format!("{weight} × {moves}")
                } else {
                    moves
                })
            })
            .collect::<Vec<_>>()
            .join(" + ");
        Some(match terms.is_empty() {
            true if problem.catches_from(square) > 0 => say!(goal.one_move, square = name),
            true => say!(lifetime.one_move, square = name),
            false => {
                say!(lifetime.working, square = name, terms, jumps = problem.piece().ways(), moves)
            }
        })
    }
}

impl View for Lifetime {
    fn boards(&self, settings: &Settings, viewport: Viewport) -> Vec<BoardLayout> {
        vec![viewport.one_board(&settings.problem, Surround::Margin)]
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        let (problem, moves, colour) = (scene.problem, &self.0.moves, scene.palette.survival);
        let layout = &scene.viewport.one_board(problem, Surround::Margin);
        scene.dry_board(layout);
        if moves.is_empty() {
            return;
        }
        let longest = moves.iter().fold(1.0, |longest: f64, &moves| longest.max(moves));
        let levels: Vec<_> = moves
            .iter()
            .map(|&moves| if moves == longest { 1.0 } else { moves / longest })
            .collect();
        scene.tiles(layout, &levels, colour);
        let places = if layout.cell < NARROWEST_FOR_HUNDREDTHS { 1 } else { 2 };
        let text =
            &|index: usize| (moves[index] > 0.0).then(|| format_lifetime(moves[index], places));
        scene.tile_labels(layout, Labels::new(text, 1.0), &levels, colour, None);
        if let Some(index) =
            context.status.inspected.and_then(|square| problem.board().landing(square))
        {
            let (board, square) = (problem.board(), problem.board().square_at(index));
            for landing in problem.landings_from(index).map(|landing| board.square_at(landing)) {
                scene.outline(layout, landing, true);
            }
            scene.outline(layout, square, false);
        } else {
            scene.outline(layout, problem.start(), false);
        }
    }

    fn headline(&self, context: &Context) -> Readout {
        let moves = self.0.moves.get(context.problem().start_index());
        Readout {
            label: say!(lifetime.headline, start = context.name_of(context.problem().start())),
            value: context.or_placeholder(moves.map(|&moves| format_lifetime(moves, 5))),
        }
    }

    fn answer(&self, context: &Context) -> Option<Readout> {
        let share = self.0.long_run_share().map(|share| Chance::from(share).to_string());
        Some(Readout { label: say!(lifetime.long_run), value: context.or_placeholder(share) })
    }

    fn legend(&self, context: &Context) -> String {
        match context.problem().board().has_goals() {
            true => say!(goal.lifetime),
            false => say!(lifetime.legend),
        }
    }

    fn narration(&self, context: &Context) -> String {
        let square = context.status.inspected.unwrap_or(context.problem().start());
        self.working(context, square).unwrap_or_default()
    }

    fn title(&self, context: &Context) -> String {
        let (problem, board) = (context.problem(), context.problem().board());
        problem.with_extensions(say!(
            lifetime.title,
            piece = problem.piece_name(),
            rows = board.rows(),
            columns = board.columns()
        ))
    }

    /// This view is static, so it has a single step.
    fn own_steps(&self) -> Option<OwnSteps> {
        Some(OwnSteps { shown: 0, last: 0, last_scrubbed: 0 })
    }

    fn has_work(&self) -> bool {
        self.0.progress().is_some()
    }

    fn work(&mut self, _: usize) -> Option<Request> {
        // Do several rows per call, since the player checks the clock after each call.
        (0..16).for_each(|_| self.0.advance());
        None
    }

    fn progress(&self) -> Option<f64> {
        self.0.progress()
    }

    fn timeline<'a>(&'a self, _: &'a Timeline) -> Option<&'a Timeline> {
        None
    }
}
