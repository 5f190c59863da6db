//! Playback: which step is current, and which moment of the animation shows it.

use super::drag::Drag;
use crate::draw::moment::{FLASH_LIMIT, FLIGHT_LIMIT, LANDED, Moment};
use crate::draw::shape::clamp;

/// The least time between two changes of direction, since each can flash a square twice.
const SWEEP_MS: f64 = 700.0;
const SETTLE_MS: f64 = 1000.0 / FLASH_LIMIT;
/// A loop rests at both ends, so that a short one cannot flash either.
const LOOP_REST_MS: f64 = 800.0;
/// A longer gap between frames is a stall, not time to catch up on.
pub(super) const LONGEST_FRAME_MS: f64 = 250.0;

/// The settings that playback depends on.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub(crate) speed: f64,
    pub(crate) span: (usize, usize),
    pub(crate) looping: bool,
    /// Whether moves are animated at all. They are not with reduced motion, or in a code trace.
    pub(crate) flight: bool,
    /// How long a loop waits at its end, if there is more to see there than the last step.
    pub(crate) ending_ms: Option<f64>,
}

impl Pace {
    fn pours(self) -> bool {
        self.flight && self.speed <= FLIGHT_LIMIT
    }
}

#[derive(Default)]
pub(crate) struct Playback {
    step: usize,
    /// Where the picture is, in moves. It lags behind `step` while Next animates a single move.
    position: f64,
    playing: bool,
    /// Whether the next tick is the first since Play, which rewinds if it is already at the end.
    starting: bool,
    rest_left: f64,
    ticked_at: Option<f64>,
    sought_at: Option<f64>,
    /// Whether steps are changing so fast that showing each one would flash. They are blended instead.
    hurried: bool,
    /// The step that a blend shows. It follows `step`, but reverses at most once in [`SWEEP_MS`].
    blended: usize,
    going_back: bool,
    may_turn_at: f64,
    /// While the scrubber is held, the picture stays wherever it is put.
    drag: Option<Drag>,
}

impl Playback {
    pub(crate) fn step(&self) -> usize {
        self.step
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether another frame will look different.
    pub(crate) fn is_moving(&self) -> bool {
        self.playing || self.hurried || (self.drag.is_none() && self.position != self.step as f64)
    }

    /// Where the scrubber is being held, in moves.
    pub(crate) fn held_at(&self) -> Option<f64> {
        self.drag.map(|_| self.position)
    }

    pub(crate) fn grab(&mut self) {
        self.drag.get_or_insert_default();
    }

    /// Holds the picture at a position that may lie between two moves.
    pub(crate) fn drag_to(&mut self, position: f64, now: f64) {
        let is_fast = self.drag.get_or_insert_default().follow(position, now);
        self.seek((position + 1.0 - LANDED) as usize, now);
        if is_fast {
            (self.hurried, self.sought_at) = (true, Some(now));
        }
        self.position = position;
    }

    /// Lets the picture settle on the nearest whole move.
    pub(crate) fn release(&mut self) {
        if self.drag.take().is_some() {
            self.step = self.position.round() as usize;
        }
    }

    pub(crate) fn play(&mut self) {
        self.release();
        self.starting |= !self.playing;
        self.playing = true;
    }

    pub(crate) fn pause(&mut self) {
        self.playing = false;
        self.rest_left = 0.0;
        if self.drag.is_none() {
            self.position = self.position.min(self.step as f64);
        }
    }

    pub(crate) fn seek(&mut self, step: usize, now: f64) {
        if step != self.step {
            self.hurried = self.sought_at.is_some_and(|then| now - then < SETTLE_MS);
            self.sought_at = Some(now);
        }
        self.step = step;
        self.position = step as f64;
        self.rest_left = 0.0;
        self.follow_step(now);
    }

    fn follow_step(&mut self, now: f64) {
        if self.step == self.blended {
            return;
        }
        let going_back = self.step < self.blended;
        if going_back && !self.going_back {
            if self.hurried && now < self.may_turn_at {
                return;
            }
            self.may_turn_at = now + SWEEP_MS;
        }
        (self.blended, self.going_back) = (self.step, going_back);
    }

    /// Seeks, and lets the picture catch up by pouring the move that leads there.
    pub(crate) fn pour_to(&mut self, step: usize, now: f64) {
        let is_next = step == self.step + 1;
        let is_too_soon = self.sought_at.is_some_and(|then| now - then < 1000.0 / FLIGHT_LIMIT);
        self.seek(step, now);
        if is_next && !is_too_soon {
            self.position -= 1.0;
        }
    }

    /// Shows the current step exactly, without waiting for a blend or a single pour to end.
    pub(crate) fn settle(&mut self) {
        self.hurried = false;
        self.blended = self.step;
        if !self.playing && self.drag.is_none() {
            self.position = self.step as f64;
        }
    }

    /// Shows the current step blended, as during fast play.
    pub(crate) fn blur(&mut self) {
        self.hurried = true;
    }

    /// Forgets the last frame's time, for when frames have stopped.
    pub(crate) fn suspend(&mut self) {
        self.ticked_at = None;
    }

    /// Returns whether a play has just reached its end.
    pub(crate) fn tick(&mut self, now: f64, pace: Pace) -> bool {
        let elapsed = (now - self.ticked_at.unwrap_or(now)).clamp(0.0, LONGEST_FRAME_MS);
        self.hurried &= self.sought_at.is_some_and(|then| now - then < SETTLE_MS);
        if self.is_too_fast(pace) {
            // Keep blending for a moment after a pause, or holding Space would flicker.
            (self.hurried, self.sought_at) = (true, Some(now));
        }
        let mut has_arrived = false;
        if self.playing {
            has_arrived = self.run(elapsed, pace);
        } else if self.drag.is_none() {
            let moves = if pace.pours() { elapsed / 1000.0 * pace.speed } else { 1.0 };
            self.position = clamp(self.step as f64, self.position - moves, self.position + moves);
        }
        self.follow_step(now);
        self.ticked_at = self.is_moving().then_some(now);
        has_arrived
    }

    fn is_too_fast(&self, pace: Pace) -> bool {
        self.playing && pace.speed > FLASH_LIMIT && self.rest_left <= 0.0
    }

    fn run(&mut self, elapsed: f64, pace: Pace) -> bool {
        let (first, last) = pace.span;
        let is_outside = !(first as f64..last as f64).contains(&self.position);
        if self.rest_left > 0.0 {
            self.rest_left -= elapsed;
            if self.rest_left <= 0.0 && is_outside {
                (self.step, self.position, self.rest_left) = (first, first as f64, LOOP_REST_MS);
            }
            return false;
        }
        if std::mem::take(&mut self.starting) && is_outside {
            (self.step, self.position) = (first, first as f64);
        }
        self.position = (self.position + elapsed / 1000.0 * pace.speed).min(last as f64);
        let landed = if pace.flight { 1.0 - LANDED } else { 0.0 };
        self.step = self.step.max((self.position + landed) as usize).min(last);
        let has_arrived = self.position == last as f64;
        if has_arrived {
            self.playing = pace.looping && first < last;
            let rest = pace.ending_ms.unwrap_or(LOOP_REST_MS);
            self.rest_left = if self.playing { rest } else { 0.0 };
        }
        has_arrived
    }

    pub(crate) fn moment(&self, pace: Pace) -> Moment {
        if self.hurried || self.is_too_fast(pace) {
            // k may have shrunk while the blend waited.
            Moment::Blend(self.blended.min(pace.span.1.max(self.step)))
        } else if pace.pours() || (pace.flight && self.drag.is_some()) {
            Moment::at(self.position)
        } else {
            Moment::Rest(self.step)
        }
    }
}
