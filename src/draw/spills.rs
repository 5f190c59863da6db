//! Water that missed: where it lands, and its run down the margin to the drained tank.

use kurbo::Point;

use super::drops::drop_radius;
use super::layout::Gauges;
use super::moment::{LANDED, Moment};
use super::scene::Scene;
use super::shape::{ease, polyline, within};
use super::tray::{DRAIN_CELL, Tray};
use crate::model::board::Square;
use crate::solve::square_values::SquareValues;

const MOST_STREAMS: usize = 20;
pub(crate) const PIPE_WIDTH: f64 = 10.0;

impl Scene<'_> {
    /// Each place off the board that this move wets, and its share of the fullest square.
    fn puddles(&self, before: &SquareValues) -> Vec<(Square, f64)> {
        let (board, jumps) = (self.problem.board(), self.problem.jumps());
        let reach = self.problem.piece().reach() as i32;
        let (rows, columns) = (board.rows() as i32, board.columns() as i32);
        let mut places: Vec<Square> = board.holes().collect();
        for row in -reach..rows + reach {
            let inside = if (0..rows).contains(&row) { columns } else { 0 };
            places.extend(
                (-reach..0).chain(inside..columns + reach).map(|column| Square { row, column }),
            );
        }
        let arriving = |place: Square| {
            let sources = jumps.iter().filter_map(|&jump| board.index(place.before(jump)));
            (place, sources.map(|index| before.relative(index)).sum::<f64>() / jumps.len() as f64)
        };
        places.into_iter().map(arriving).filter(|&(_, share)| share > 1e-4).collect()
    }

    pub(crate) fn spills(
        &mut self,
        tray: &Tray,
        gauges: &Gauges,
        before: &SquareValues,
        moment: Moment,
    ) {
        let phase = match moment {
            Moment::Pour { phase, .. } if phase > LANDED - 0.05 => phase,
            Moment::Rest(1..) => 1.0,
            _ => return,
        };
        let puddles = self.puddles(before);
        let radius = |share: f64| drop_radius(tray, share).min(tray.ring * 0.5 + 3.0).max(1.0);
        if phase < 1.0 {
            for &(place, share) in
                puddles.iter().step_by(puddles.len().div_ceil(MOST_STREAMS).max(1))
            {
                let (head, tail) = (ease(phase, LANDED, 0.93), ease(phase, LANDED + 0.07, 1.0));
                let trickle = stretch(&route(tray, gauges, place), tail, head);
                let bead = (radius(share) * 0.8).min(PIPE_WIDTH * 0.6);
                self.picture.stroke(polyline(&trickle), self.palette.spill.faded(0.3), bead * 1.3);
                if let Some(&front) = trickle.last().filter(|_| head < 1.0) {
                    self.picture.circle(front, bead, self.palette.spill);
                }
            }
        }
        // What stays at rest is a stain, to show where this move's misses fell.
        let colour = self.palette.spill.faded(1.0 - 0.45 * ease(phase, 0.7, 0.95));
        for (place, share) in puddles {
            if tray.cell < DRAIN_CELL && self.problem.board().index(place).is_some() {
                continue;
            }
            self.picture.circle(
                tray.centre(place),
                radius(share) * ease(phase, LANDED - 0.05, LANDED + 0.02),
                colour,
            );
        }
    }

    pub(crate) fn pipe(&mut self, tray: &Tray, gauges: &Gauges) {
        let [inlet, outlet] = gauges.pipe;
        let edge = if gauges.below {
            Point::new(inlet.x, tray.outer().y1)
        } else {
            Point::new(tray.outer().x1 - 6.0, inlet.y)
        };
        self.picture.stroke(polyline(&[edge, outlet]), self.palette.line(), PIPE_WIDTH + 2.0);
        self.picture.stroke(polyline(&[inlet, outlet]), self.palette.tray, PIPE_WIDTH);
    }
}

/// Downhill all the way: to the nearer side, down it, along the floor and through the pipe.
fn route(tray: &Tray, gauges: &Gauges, place: Square) -> Vec<Point> {
    let (from, [inlet, outlet]) = (tray.centre(place), gauges.pipe);
    let gutter = tray.outer().inset(-tray.margin / 2.0);
    let side = if from.x < gutter.center().x { gutter.x0 } else { gutter.x1 };
    let mut route = if tray.squares.contains(from) {
        // A hole drains under the board, and its water comes out at the floor.
        vec![Point::new(from.x, tray.squares.y1 + tray.rim + 2.0), Point::new(from.x, inlet.y)]
    } else if from.y > tray.squares.y1 {
        vec![from, Point::new(from.x, inlet.y)]
    } else {
        vec![from, Point::new(side, from.y + 4.0), Point::new(side, inlet.y)]
    };
    route.extend([inlet, outlet]);
    if gauges.below {
        route.push(Point::new(outlet.x, gauges.drained.y1 - 4.0));
    }
    route
}

/// The part of a route between two shares of its length.
fn stretch(route: &[Point], from: f64, to: f64) -> Vec<Point> {
    let length: f64 = route.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let (mut start, mut points) = (0.0, Vec::new());
    for leg in route.windows(2) {
        let span = leg[0].distance(leg[1]) / length;
        if span > 0.0 && from < start + span && to > start {
            points.extend(
                [from, to].map(|at| leg[0].lerp(leg[1], within((at - start) / span, 0.0, 1.0))),
            );
        }
        start += span;
    }
    points
}
