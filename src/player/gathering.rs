//! The end of a play: the water on the squares runs together into one puddle, which is the answer.

use super::playback::LONGEST_FRAME_MS;
use crate::draw::moment::Moment;

pub(crate) const GATHER_MS: f64 = 1400.0;
/// How long a loop stays on the puddle, for the answer to be read.
pub(crate) const READING_MS: f64 = 2400.0;

/// All that changes from one frame of a play to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) moment: Moment,
    /// From 0, with the water on its squares, to 1, with it in one puddle.
    pub(crate) gathered: f64,
}

impl From<Moment> for Frame {
    fn from(moment: Moment) -> Self {
        Self { moment, gathered: 0.0 }
    }
}

#[derive(Default)]
pub(super) struct Gathering {
    /// Whether a play has run to the last step, and nothing has disturbed the water since.
    pub(super) follows_play: bool,
    share: f64,
    ticked_at: Option<f64>,
}

impl Gathering {
    pub(super) fn held_at(share: f64) -> Self {
        Self { follows_play: share > 0.0, share, ticked_at: None }
    }

    pub(super) fn share(&self) -> f64 {
        self.share
    }

    pub(super) fn tick(&mut self, now: f64) {
        let then = self.ticked_at.replace(now).unwrap_or(now);
        let elapsed = (now - then).clamp(0.0, LONGEST_FRAME_MS);
        self.share = (self.share + elapsed / GATHER_MS).min(1.0);
    }

    pub(super) fn finish(&mut self) {
        self.share = 1.0;
    }

    pub(super) fn rewind(&mut self) {
        (self.share, self.ticked_at) = (0.0, None);
    }

    pub(super) fn suspend(&mut self) {
        self.ticked_at = None;
    }
}
