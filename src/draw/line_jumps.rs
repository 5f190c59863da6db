//! Jumps along a number line, as arcs over it.

use kurbo::{CubicBez, ParamCurve, Point};

use super::board_layout::{BoardLayout, Line};
use super::flows::Flow;
use super::scene::Scene;
use super::shape::{clamp, polyline};
use crate::model::board::Square;
use crate::text::message::say;

/// Past this many jumps, their chances are not written one by one.
const MAX_LABELLED: usize = 4;

impl Scene<'_> {
    /// A jump's arc, which starts `base` above the plank. It ends as high, or at the mouth of a cup.
    pub(super) fn line_arc(
        &self,
        layout: &BoardLayout,
        line: Line,
        flow: &Flow,
        base: f64,
    ) -> CubicBez {
        let (board, Flow { from, to, .. }) = (self.problem.board(), *flow);
        let end_height = if board.goal(to).is_some() { line.tall } else { base };
        let (start, end) = (layout.foot(from) - (0.0, base), layout.foot(to) - (0.0, end_height));
        let mut passed = from.column.min(to.column)..=from.column.max(to.column);
        let meets_cup = passed.any(|column| board.goal(Square { row: 0, column }).is_some());
        // Longer jumps go higher, so that those from one square nest.
        let length = f64::from((to.column - from.column).abs()).max(0.5);
        let reach = self.problem.piece().reach().max(1) as f64;
        let top = line.tall + (0.8 * line.sky).min(line.sky - 20.0).max(0.3 * line.sky);
        let floor = line.tall + if meets_cup || base > 0.0 { 0.15 * line.sky } else { 0.0 };
        let wanted = (0.55 * reach * layout.cell).min(top - floor) * length / reach;
        let peak = floor + wanted;
        // The middle of a cubic is an eighth of each end and three quarters of its handles.
        let handles = layout.foot(from).y - (peak - (base + end_height) / 8.0) / 0.75;
        let (early, late) = match end.x - start.x {
            0.0 => (-0.7 * layout.cell.max(20.0), 0.7 * layout.cell.max(20.0)),
            span if board.landing(to).is_none() => (if meets_cup { 0.0 } else { 0.15 * span }, 0.0),
            span => (0.15 * span, -0.15 * span),
        };
        CubicBez::new(
            start,
            Point::new(start.x + early, handles),
            Point::new(end.x + late, handles),
            end,
        )
    }

    /// Every jump from one square as an arrow, with its chance. They start `base` above the plank.
    pub(super) fn jump_arcs(
        &mut self,
        layout: &BoardLayout,
        line: Line,
        from: Square,
        base: f64,
        opacity: f64,
    ) {
        let (problem, palette) = (self.problem, self.palette);
        if opacity <= 0.0 || problem.board().landing(from).is_none() {
            return;
        }
        let (mut tags, width) = (Vec::new(), clamp(layout.cell * 0.04, 1.25, 2.0));
        for (to, weight) in problem.targets_from(from) {
            let curve = self.line_arc(layout, line, &Flow { from, to, amount: 0.0 }, base);
            let colour = if problem.board().drains(to) { palette.spill } else { palette.muted };
            let tip = curve.p3 - (0.0, 2.0);
            let back = (curve.p2 - curve.p3).normalize() * (3.0 * width + 2.0);
            let side = back.turn_90() * 0.5;
            let mut path = polyline(&[tip + back + side, tip, tip + back - side]);
            path.move_to(curve.p0);
            path.curve_to(curve.p1, curve.p2, tip);
            self.picture.stroke(path, colour.faded(opacity), width);
            tags.push((curve.eval(0.5), problem.chance_of(weight)));
        }
        let size = clamp(line.tall * 0.17, 11.0, 15.0);
        if tags.len() <= MAX_LABELLED {
            for (top, text) in &tags {
                // Above its arc, and leaning away from its neighbour on the other side.
                let lean = clamp(top.x - layout.foot(from).x, -0.4 * size, 0.4 * size);
                self.tag_in_view(text, *top + (lean, -0.85 * size), size, opacity);
            }
        } else if tags.iter().all(|(_, text)| *text == tags[0].1) {
            let highest =
                tags.iter().fold(tags[0].0, |top, (at, _)| if at.y < top.y { *at } else { top });
            let text = say!(weight.each, chance = tags[0].1);
            self.tag_in_view(&text, highest - (0.0, size), size, opacity);
        }
    }
}
