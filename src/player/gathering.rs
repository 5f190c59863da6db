//! The end of a play: the water on the squares runs together into one puddle, which is the answer.

use super::playback::LONGEST_FRAME_MS;
use super::state::Player;
use crate::draw::moment::Moment;
use crate::settings::table::ViewName;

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

    pub(super) fn suspend(&mut self) {
        self.ticked_at = None;
    }
}

impl Player {
    /// Whether the picture is plain water, whose sum at the last step is the answer.
    pub(crate) fn can_gather(&self) -> bool {
        let (settings, problem) = (&self.settings, self.problem());
        let is_forward =
            settings.view == ViewName::Forward && !self.is_asking() && !self.is_hosting;
        let has_goals = problem.seeks_goal() || problem.board().goals().next().is_some();
        let shows_a_sum = settings.highlight.is_some() || self.pointer.inspected.is_some();
        is_forward
            && !(has_goals || shows_a_sum || settings.simulate || settings.quantity.is_count())
            && problem.k() > 0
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
            true => self.gathering.share,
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
            (self.gathering.share, self.gathering.ticked_at) = (0.0, None);
        }
    }

    pub(super) fn tick_gathering(&mut self, now: f64) {
        if self.is_gathering() {
            let then = self.gathering.ticked_at.replace(now).unwrap_or(now);
            let elapsed = (now - then).clamp(0.0, LONGEST_FRAME_MS);
            self.gathering.share = (self.gathering.share + elapsed / GATHER_MS).min(1.0);
        }
    }

    pub(super) fn finish_gathering(&mut self) {
        if self.is_gathering_due() {
            self.gathering.share = 1.0;
        }
    }
}
