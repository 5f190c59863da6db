//! Draws the call tree, with the memo below it.

use kurbo::{Point, Rect};

use super::state::{Merging, State};
use crate::draw::board_layout::BoardLayout;
use crate::draw::moment::Moment;
use crate::draw::scene::{Scene, Viewport};
use crate::draw::shape::{Anchor, TextStyle, clamp, ease};
use crate::draw::tree::{Columns, Look};
use crate::model::problem::Problem;
use crate::solve::call_tree::CallTree;
use crate::text::message::say;
use crate::views::context::Context;
use crate::views::view::Spot;

/// Splits the viewport into the tree's columns and a strip below them for the memo.
pub(super) fn columns(problem: &Problem, Viewport { area, .. }: Viewport) -> (Columns, Rect) {
    let levels = problem.k() + 1;
    let split = area.y1 - clamp(area.width() / levels as f64 * 0.6, 30.0, 52.0) - 12.0;
    (Columns { area: Rect { y1: split, ..area }, levels }, Rect { y0: split + 10.0, ..area })
}

/// The progress of the merge animation, from 0 to 1.
pub(super) fn merge_progress(moment: Moment) -> f64 {
    ease(moment.phase(), 0.05, 0.9)
}

pub(super) fn draw_tree(scene: &mut Scene, context: &Context, merging: &Merging) {
    let (step, merge_progress) =
        (context.status.moment.step(), merge_progress(context.status.moment));
    let (columns, strip) = columns(scene.problem, scene.viewport);
    let (shown, lit) = (if merge_progress < 1.0 { step - 1 } else { step }, merging.lit(context));
    let (tree, next) = (&merging.trees[shown], &merging.trees[step]);
    let (mut placed, targets) = (columns.place(tree, shown), columns.place(next, step));
    for ((level, targets), twins) in placed.iter_mut().zip(&targets).zip(tree.places_in(next)) {
        for (node, twin) in level.iter_mut().zip(twins) {
            *node = node.towards(targets[twin], merge_progress);
        }
    }
    let is_lit = |level: usize, place: usize| {
        lit == Some(State { level, square: tree.levels[level][place].square })
    };
    scene.call_tree(columns, tree, &placed, &|level, place| {
        if is_lit(level, place) { Look::Lit } else { Look::Plain }
    });

    for (level, placed) in tree.levels.iter().zip(&placed).take(shown + 1) {
        for (node, placed) in
            level.iter().zip(placed).filter(|(node, placed)| node.paths > 1 && placed.side >= 16.0)
        {
            let size = clamp(placed.side * 0.3, 9.0, 12.0);
            scene.tag(
                &format!("×{}", node.paths),
                placed.at + (-placed.side / 2.0 - size, -placed.side * 0.3),
                size,
                1.0,
            );
        }
    }
    if step > 0 {
        draw_memo(scene, merging, columns, strip, step as f64 - 1.0 + merge_progress, lit);
    }
}

/// Draws the memo: a small board for each merged level, with its stored squares marked.
fn draw_memo(
    scene: &mut Scene,
    merging: &Merging,
    columns: Columns,
    strip: Rect,
    merged: f64,
    lit: Option<State>,
) {
    let palette = scene.palette;
    let style = TextStyle::new(12.0, palette.muted.faded(merged)).anchored(Anchor::Middle).bold();
    scene.picture.text(&say!(tree.memo), Point::new(columns.middle(0), strip.center().y), style);
    for level in 1..=merged.ceil() as usize {
        let grown = ease(merged, level as f64 - 0.6, level as f64);
        let middle = Point::new(columns.middle(level), strip.center().y);
        let layout = BoardLayout::bare(
            scene.problem,
            middle,
            (strip.height() - 2.0).min(columns.width() * 0.8) * grown,
        );
        let mark = |square| match (State { level, square }) {
            state if lit == Some(state) => Some(palette.survival),
            state => (merging.paths_to(state) > 0.0).then_some(palette.text),
        };
        if grown > 0.0 {
            scene.little_board(&layout, &mark);
        }
    }
}

/// The tree node at or near `point`, if any.
pub(super) fn node_at(
    context: &Context,
    tree: &CallTree,
    point: Point,
    viewport: Viewport,
) -> Option<Spot> {
    let columns = columns(context.problem(), viewport).0;
    let level = ((point.x - columns.area.x0) / columns.width()) as usize;
    let placed = columns.place(tree, context.settings.step);
    let distances =
        placed.get(level)?.iter().map(|placed| placed.at.distance(point) - placed.side / 2.0);
    let (node, distance) = tree.levels[level]
        .iter()
        .zip(distances)
        .reduce(|best, other| if other.1 < best.1 { other } else { best })?;
    (distance < 14.0).then(|| Spot {
        square: context.problem().board().square_at(node.square),
        level: Some(level),
    })
}
