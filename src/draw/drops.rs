//! A move's drops: one for each jump from each puddle, with their trails and ripples.

use kurbo::BezPath;

use super::board_layout::{BoardLayout, squash};
use super::flows::{Flight, Flow, SETTLED, Wave};
use super::palette::Colour;
use super::puddles::PuddleScale;
use super::scene::Scene;
use super::shape::{Sprite, clamp, ease, lerp, oval, progress, sine};
use crate::model::board::Square;

/// The least radius of a drop in pixels, and of one that is to be followed.
const SMALLEST: f64 = 1.2;
const SMALLEST_TRAILED: f64 = 3.2;
/// How much is left of the other water while a square is pointed at.
pub(super) const DIMMED: f64 = 0.3;
/// The age at which a miss reaches the basin.
const MISS_LANDS: f64 = 1.25;
/// In pixels, between the dots of a trail.
const DOT_GAP: f64 = 6.5;

/// One move at one instant.
pub(super) struct Shower<'a> {
    pub(super) layout: &'a BoardLayout,
    pub(super) scale: PuddleScale,
    pub(super) flows: Vec<Flow>,
    pub(super) wave: Wave,
    /// The basin's level, and how full each square's cup is if there are goals, from 0 to 1.
    pub(super) level: f64,
    pub(super) cups: Vec<f64>,
    /// The square whose incoming drops stand out.
    pub(super) lit: Option<Square>,
    /// Whether drops that stay on the board leave trails, as misses do.
    pub(super) has_trails: bool,
}

/// Adds the dots of a flight between two shares of its way. They stay put as the ends move.
pub(super) fn add_trail(dots: &mut BezPath, flight: Flight, tail: f64, head: f64) {
    let count = clamp(flight.length() / DOT_GAP, 4.0, 60.0).floor();
    for dot in (tail * count).ceil() as usize..(head.min(1.0) * count).ceil() as usize {
        let at = flight.at(dot as f64 / count);
        dots.move_to(at);
        dots.line_to(at + (0.01, 0.0));
    }
}

fn drop_radius(layout: &BoardLayout, scale: PuddleScale, flow: &Flow, least: f64) -> f64 {
    (scale.drop_radius(flow.amount) * layout.cell).max(least)
}

impl Scene<'_> {
    /// Outlines each square that is losing water.
    pub(super) fn leaks(&mut self, shower: &Shower) {
        let (layout, board) = (shower.layout, self.problem.board());
        for flows in shower.flows.chunk_by(|one, other| one.from == other.from) {
            let (from, age) = (flows[0].from, shower.wave.age(flows[0].from));
            let opacity = ease(age, 0.0, 0.15) - ease(age, 0.55, 0.9);
            if opacity <= 0.0 || shower.lit.is_some() {
                continue;
            }
            if flows.iter().any(|flow| board.drains(flow.to)) {
                let (frame, width) = (layout.form().frame(layout, from, 0.0), 0.04 * layout.cell);
                self.picture.stroke(
                    frame,
                    self.palette.spill.faded(0.65 * opacity),
                    clamp(width, 1.0, 1.6),
                );
            }
        }
    }

    pub(super) fn drops(&mut self, shower: &Shower) {
        let Shower { layout, scale, level, lit, .. } = *shower;
        let (board, palette) = (self.problem.board(), self.palette);
        let (mut trails, mut drops) = ([BezPath::new(), BezPath::new()], Vec::new());
        let mut rippled = Vec::new();
        for flow in &shower.flows {
            let (is_miss, is_lit) = (board.drains(flow.to), lit == Some(flow.to));
            let age = shower.wave.age(flow.from);
            // One ripple for each landing place, since many are slow to draw and add nothing.
            let ripples = !is_miss && (lit.is_none() || is_lit) && !rippled.contains(&flow.to);
            rippled.extend(ripples.then_some(flow.to));
            if age <= 0.0 || age >= SETTLED {
                continue;
            }
            let cup = board.goal(flow.to).map(|index| shower.cups[index]);
            let flight = layout.form().flight(self, layout, flow, cup.unwrap_or(level));
            // A miss has further to go, and is still falling once the board has cleared.
            let fallen = age / MISS_LANDS;
            let along = if is_miss { lerp(fallen, fallen.sqrt(), 0.33) } else { age };
            let is_trailed = is_lit || (lit.is_none() && (is_miss || shower.has_trails));
            if is_trailed {
                // Eight whole arcs from one puddle would look like legs.
                let tail = if is_miss || is_lit {
                    ease(age, 0.5, SETTLED)
                } else {
                    progress(age, 0.3, 1.15)
                };
                add_trail(&mut trails[usize::from(is_miss)], flight, tail, along);
            }
            let colour = if is_miss { palette.spill } else { palette.water };
            let least = if is_trailed { SMALLEST_TRAILED } else { SMALLEST };
            let radius = drop_radius(layout, scale, flow, least);
            if along < 1.0 {
                // It rises out of one puddle and sinks into another.
                let size = ease(along, 0.0, 0.2) - ease(along, 0.93, 1.0);
                let opacity = if lit.is_none() || is_lit { 1.0 } else { DIMMED };
                drops.push((colour, flight.at(along), radius * size, opacity));
            }
            if ripples && shower.has_trails {
                self.landing_place(layout, flight, age, 1.5 * radius);
            }
            if ripples {
                self.ripple(layout, flight, age, 2.4 * radius + 2.0, colour);
            }
        }
        let [kept, lost] = trails;
        self.trail(layout, kept, palette.water.faded(0.8));
        self.trail(layout, lost, palette.spill.faded(0.7));
        for (colour, at, radius, opacity) in drops {
            self.picture.stamp(Sprite::Drop(colour), at, radius, opacity);
        }
    }

    pub(super) fn trail(&mut self, layout: &BoardLayout, dots: BezPath, colour: Colour) {
        if !dots.elements().is_empty() {
            self.picture.stroke(dots, colour, clamp(0.04 * layout.cell, 1.5, 2.4));
        }
    }

    /// A damp patch where a drop is about to land, so that the shape of the first jumps can be read.
    fn landing_place(&mut self, layout: &BoardLayout, flight: Flight, age: f64, radius: f64) {
        let opacity = ease(age, 0.0, 0.3) - ease(age, 0.85, 1.05);
        let patch = oval(flight.at(1.0), radius, self.flatness(layout));
        self.picture.fill(patch, self.palette.water.sky().faded(0.3 * opacity));
    }

    fn flatness(&self, layout: &BoardLayout) -> f64 {
        if self.problem.board().is_line() { 0.2 } else { squash(layout.tilt) }
    }

    /// A ring that spreads to `reach` pixels from where a drop has landed.
    fn ripple(
        &mut self,
        layout: &BoardLayout,
        flight: Flight,
        age: f64,
        reach: f64,
        colour: Colour,
    ) {
        let spread = progress(age, 0.94, SETTLED);
        if spread > 0.0 {
            let radius = reach * lerp(0.4, 1.25, spread * (2.0 - spread));
            let ring = oval(flight.at(1.0), radius, self.flatness(layout));
            self.picture.stroke(ring, colour.faded(0.7 * sine(spread.sqrt() / 2.0)), 1.0);
        }
    }

    /// These flows held in mid-air, to show what adds up to a square.
    pub(super) fn held_drops(&mut self, layout: &BoardLayout, scale: PuddleScale, flows: &[Flow]) {
        let colour = self.palette.water;
        for flow in flows {
            let (flight, mut dots) =
                (layout.form().flight(self, layout, flow, 0.0), BezPath::new());
            add_trail(&mut dots, flight, 0.0, 1.0);
            self.trail(layout, dots, colour);
            let radius = drop_radius(layout, scale, flow, SMALLEST_TRAILED);
            self.picture.stamp(Sprite::Drop(colour), flight.at(0.45), radius, 1.0);
        }
    }
}
