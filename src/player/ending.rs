//! When the water gathers, and when it goes back to its squares.

use super::gathering::Frame;
use super::state::Player;
use crate::draw::moment::Moment;

impl Player {
    /// Whether the picture is plain water, whose sum at the last step is the answer.
    pub(crate) fn can_gather(&self) -> bool {
        self.settings.can_gather()
            && !self.is_asking()
            && !self.is_hosting
            && self.pointer.inspected.is_none()
            && self.error.is_none()
    }

    /// Whether the water should be in one puddle, or on its way there.
    fn is_gathering_due(&self) -> bool {
        (self.gathering.follows_play || self.settings.gathered)
            && self.can_gather()
            && self.held_at().is_none()
            && self.moment() == Moment::Rest(self.problem().k())
    }

    pub(crate) fn gathered(&self) -> f64 {
        match self.is_gathering_due() {
            false => 0.0,
            true if self.reduced_motion => 1.0,
            true => self.gathering.share(),
        }
    }

    pub(crate) fn frame(&self) -> Frame {
        Frame { moment: self.moment(), gathered: self.gathered() }
    }

    pub(super) fn is_gathering(&self) -> bool {
        self.is_gathering_due() && self.gathered() < 1.0
    }

    /// Forgets a gathering that no longer applies, so that the next one starts from the squares.
    pub(super) fn review_gathering(&mut self) {
        self.gathering.follows_play &=
            self.can_gather() && self.playback.step() == self.problem().k();
        if !self.is_gathering_due() {
            self.gathering.rewind();
        }
    }

    pub(super) fn tick_gathering(&mut self, now: f64) {
        if self.is_gathering() {
            self.gathering.tick(now);
        }
    }

    pub(super) fn finish_gathering(&mut self) {
        if self.is_gathering_due() {
            self.gathering.finish();
        }
    }
}
