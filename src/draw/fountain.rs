//! Draws a move's flows as streams, with the ripples where they land.

use kurbo::{Affine, CubicBez, ParamCurve, Point, Vec2};

use super::basin::landing;
use super::board_layout::{BoardLayout, squash};
use super::flows::{Flow, Flows};
use super::palette::Colour;
use super::scene::Scene;
use super::schedule::Schedule;
use super::shape::{Shape, Sprite, clamp, ease, lerp, oval, progress};
use super::stream::Stream;
use crate::model::board::Square;

/// The streams into a square that is pointed at are enlarged together, until one is this thick.
const LIT_RADIUS: f64 = 2.3;
/// How much is left of everything else meanwhile.
const DIMMED: f64 = 0.22;

/// One move's streams at one instant.
pub(crate) struct Fountain<'a> {
    pub(super) layout: &'a BoardLayout,
    pub(super) flows: Flows,
    pub(super) schedule: Schedule,
    /// Every square that loses water, sampled or not, and how much.
    pub(super) losses: Vec<(Square, f64)>,
    pub(super) phase: f64,
    /// The basin's level, from 0 to 1.
    pub(super) level: f64,
    /// How full each square's cup is, if there are goals.
    pub(super) cups: Vec<f64>,
    /// The square whose streams are lit.
    pub(super) lit: Option<Square>,
}

/// The factor that makes the thickest of `flows` easy to see.
fn enlargement<'a>(layout: &BoardLayout, flows: impl Iterator<Item = &'a Flow>) -> f64 {
    let thickest =
        flows.map(|flow| layout.form().stream_radius(layout, flow.amount)).fold(1e-150, f64::max);
    (LIT_RADIUS.min(0.14 * layout.cell) / thickest).max(1.0)
}

impl Scene<'_> {
    pub(super) fn grid_arc(
        &self,
        layout: &BoardLayout,
        flow: &Flow,
        level: f64,
        crowd: f64,
    ) -> CubicBez {
        let is_over_edge = self.problem.board().index(flow.to).is_none();
        let from = layout.centre(flow.from);
        let (over, fall) = match is_over_edge {
            true => landing(layout, flow.to, level),
            false => (layout.centre(flow.to), 0.0),
        };
        let wanted = match is_over_edge {
            true => 0.2 * from.distance(over) + lerp(1.1, 0.6, crowd) * layout.margin,
            false => {
                ((0.36 * from.distance(over)).min(80.0) + 0.3 * layout.cell.min(80.0))
                    * lerp(1.15, 0.7, crowd)
            }
        };
        // A cubic rises at most three quarters of the way to its handles.
        let room = from.y.min(over.y)
            - self.viewport.area.y0
            - layout.form().stream_radius(layout, flow.amount);
        let lift = Vec2::new(0.0, -clamp(wanted * lerp(0.3, 1.0, layout.tilt), 0.0, room / 0.7));
        // A miss gets past the edge early, and then drops straight down.
        let (early, late) = if fall > 0.0 { (0.7, 1.0) } else { (0.3, 0.76) };
        let handle = |share: f64| from.lerp(over, share) + lift;
        CubicBez::new(from, handle(early), handle(late), over + (0.0, fall))
    }

    pub(super) fn stream(&mut self, stream: Stream, phase: f64) {
        if !stream.is_in_the_air() {
            return;
        }
        self.picture.push(Shape::Stream(stream));
        if !stream.is_thick() || stream.opacity <= DIMMED {
            return;
        }
        let gleam = Stream {
            curve: Affine::translate(Vec2::new(-0.15, -0.35) * stream.radius) * stream.curve,
            radius: (0.3 * stream.radius).min(2.3),
            ..stream
        };
        self.picture.fill(gleam.outline(), stream.colour.foam().faded(0.8));
        // The head is a drop, and the tail breaks up into smaller ones.
        let lag = 0.06 + 0.04 * phase;
        let (head, tail) = (stream.head, stream.tail);
        for (along, size) in [(head, 1.1), (tail - 0.4 * lag, 0.4), (tail - 1.2 * lag, 0.28)] {
            if (0.0..1.0).contains(&along) {
                let (at, radius) = (stream.curve.eval(along), stream.radius * size);
                self.picture.stamp(Sprite::Drop(stream.colour), at, radius, 1.0);
            }
        }
    }

    pub(super) fn streams(&mut self, fountain: &Fountain) {
        let Fountain { layout, ref flows, ref schedule, phase, level, lit, .. } = *fountain;
        let is_lit = |flow: &&Flow| Some(flow.to) == lit;
        let enlarged = enlargement(layout, flows.kept.iter().filter(is_lit));
        let (water, spill) = (self.palette.water, self.palette.spill);
        let dimmed = |opacity: f64| if lit.is_some() { DIMMED * opacity } else { opacity };
        let mut draw = |flow: &Flow, colour: Colour, opacity, is_stressed, scale: f64| {
            let (tail, head) = schedule.flight(flow.from, is_stressed).tail_and_head(phase);
            let curve = layout.form().arc(self, layout, flow, level, schedule.crowd);
            let radius = scale * layout.form().stream_radius(layout, flow.amount);
            let stream = Stream { curve, tail, head, radius, colour, opacity };
            layout.form().draw_stream(self, fountain, flow.to, stream);
        };
        for flow in flows.kept.iter().filter(|flow| !is_lit(flow)) {
            draw(flow, water.bright(), dimmed(lerp(0.8, 0.72, schedule.crowd)), false, 1.0);
        }
        for flow in &flows.lost {
            draw(flow, spill, dimmed(lerp(0.82, 0.74, schedule.crowd)), true, 1.0);
        }
        for flow in flows.kept.iter().filter(is_lit) {
            draw(flow, water.bright(), 0.95, true, enlarged);
        }
    }

    /// Whole streams into one square, standing still. Each source comes with its share of the water.
    pub(crate) fn streams_into(
        &mut self,
        layout: &BoardLayout,
        to: Square,
        sources: impl Iterator<Item = (Square, f64)>,
    ) {
        let flows: Vec<_> = sources.map(|(from, amount)| Flow { from, to, amount }).collect();
        let (enlarged, colour) = (enlargement(layout, flows.iter()), self.palette.water.bright());
        for flow in &flows {
            let (curve, radius) = (
                layout.form().arc(self, layout, flow, 0.0, 0.5),
                enlarged * layout.form().stream_radius(layout, flow.amount),
            );
            let stream = Stream { curve, tail: -0.01, head: 1.0, radius, colour, opacity: 0.9 };
            self.stream(stream, 1.0);
        }
    }

    /// Writes on a stream, far enough from where it lands to keep clear of the others that land there.
    pub(crate) fn label_stream(
        &mut self,
        layout: &BoardLayout,
        from: Square,
        to: Square,
        text: &str,
    ) {
        let length = layout.place_of(from).distance(layout.place_of(to));
        let curve = layout.form().arc(self, layout, &Flow { from, to, amount: 0.0 }, 0.0, 0.5);
        // The sum is written in front of the square, and needs its room too.
        let furthest = if from.row > to.row { 0.08 } else { 0.3 };
        self.term(layout, text, curve.eval(clamp(1.0 - 1.7 / length, 0.0, furthest)));
    }

    /// Rings where the misses fall into the basin.
    pub(super) fn splashes(&mut self, fountain: &Fountain) {
        let (layout, board) = (fountain.layout, self.problem.board());
        let spills = fountain.flows.lost.iter().filter(|flow| board.index(flow.to).is_none());
        for flow in one_for_each_target(spills) {
            let (over, fall) = landing(layout, flow.to, fountain.level);
            let reach = clamp(
                4.0 + 2.5 * layout.form().stream_radius(layout, flow.amount),
                3.0,
                0.4 * layout.margin,
            );
            self.ripples(fountain, flow, over + (0.0, fall), (1.0, reach), self.palette.spill);
        }
    }

    /// Rings around the beads that are being filled. `radii` has each bead's, in squares.
    pub(super) fn bead_ripples(&mut self, fountain: &Fountain, radii: &[f64]) {
        let (layout, board) = (fountain.layout, self.problem.board());
        let is_wanted = |flow: &&Flow| fountain.lit.is_none_or(|lit| lit == flow.to);
        let fills = fountain.flows.kept.iter().filter(|flow| is_wanted(flow));
        let fills = one_for_each_target(fills);
        // Many of them on small squares would only be noise.
        for &flow in fills.iter().filter(|_| layout.cell > 30.0 || fills.len() <= 24) {
            let Some(index) = board.index(flow.to) else { continue };
            let inner = radii[index] * layout.cell_of(flow.to) + 1.0;
            let radii = (inner, inner + (0.18 * layout.cell).max(9.0));
            self.ripples(fountain, flow, layout.centre(flow.to), radii, self.palette.water);
        }
    }

    fn ripples(
        &mut self,
        Fountain { layout, schedule, phase, .. }: &Fountain,
        flow: &Flow,
        centre: Point,
        (inner, outer): (f64, f64),
        colour: Colour,
    ) {
        let landed_at = schedule.flight(flow.from, true).lands_at();
        for &lag in if schedule.crowd < 0.5 { &[0.0, 0.17][..] } else { &[0.0] } {
            let age = progress(*phase, landed_at + lag, (landed_at + lag + 0.42).min(0.99));
            if age > 0.0 && age < 1.0 {
                let ring = oval(centre, lerp(inner, outer, age * (2.0 - age)), squash(layout.tilt));
                self.picture.stroke(ring, colour.faded(0.85 * (1.0 - age)), 1.0);
            }
        }
    }

    /// A stain under each square that is losing water, stronger the more it loses.
    pub(super) fn stains(&mut self, fountain: &Fountain) {
        let Fountain { layout, ref losses, ref schedule, phase, lit, .. } = *fountain;
        let most = losses.iter().fold(0.0, |most: f64, (_, loss)| most.max(*loss));
        for &(square, loss) in losses.iter().filter(|_| lit.is_none()) {
            let (tail, head) = schedule.flight(square, true).tail_and_head(phase);
            let activity = ease(head, 0.0, 0.5) * (1.0 - ease(tail, 0.3, 1.0));
            let colour = self.palette.spill.faded(activity * lerp(0.1, 0.34, loss / most));
            let (centre, cell) = (layout.centre(square), layout.cell_of(square));
            if activity > 0.0 && cell >= 30.0 {
                self.picture.fill(oval(centre, 0.34 * cell, squash(layout.tilt)), colour);
            } else if activity > 0.0 {
                // On a small square it must be stronger to be seen, and a circle is quicker to draw.
                self.picture.circle(
                    centre,
                    0.36 * cell,
                    colour.mix(colour.opaque(), 0.25 * activity),
                );
            }
        }
    }
}

fn one_for_each_target<'a>(flows: impl Iterator<Item = &'a Flow>) -> Vec<&'a Flow> {
    let mut chosen: Vec<&Flow> = Vec::new();
    for flow in flows {
        if chosen.iter().all(|other| other.to != flow.to) {
            chosen.push(flow);
        }
    }
    chosen
}
