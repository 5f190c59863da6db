//! Where the scrubber is, and where it may go.

use super::gathering::{Frame, Gathering};
use super::playback::Playback;
use super::state::Player;
use crate::draw::moment::Moment;
use crate::settings::table::{Setting, Settings};

impl Player {
    /// Goes straight to a position, with no animation.
    pub(crate) fn jump_to(&mut self, position: usize) {
        self.playback.seek(position, f64::NEG_INFINITY);
        self.playback.settle();
        self.record_position();
    }

    /// Stops at any frame, even mid-move, for an export.
    pub(crate) fn hold(&mut self, frame: impl Into<Frame>) {
        let Frame { moment, gathered } = frame.into();
        self.playback = Playback::default();
        self.jump_to(moment.step());
        if matches!(moment, Moment::Blend(_)) {
            self.playback.blur();
        }
        if let Moment::Pour { step, phase } = moment {
            self.playback.drag_to(step as f64 - 1.0 + phase, f64::NEG_INFINITY);
            self.record_position();
        }
        self.gathering = Gathering::held_at(gathered);
    }

    /// The frame on show, if the settings alone would give another: a move being played, or a gathering.
    pub(crate) fn frame_to_export(&self) -> Option<Frame> {
        let frame = self.frame();
        let is_pouring = self.is_playing() && matches!(frame.moment, Moment::Pour { .. });
        let is_gathering = frame.gathered > 0.0 && !self.settings.gathered && !self.is_unsettled();
        (is_pouring || is_gathering).then_some(frame)
    }

    /// Where the scrubber is being held, if a drag can show the pour between two moves.
    pub(crate) fn held_at(&self) -> Option<f64> {
        self.playback.held_at()
    }

    /// Where the scrubber is: the move, or the place among the view's own steps.
    pub(crate) fn position(&self) -> usize {
        match self.view.own_steps() {
            Some(_) => self.settings.trace_step,
            None if self.is_asking() => {
                self.settings.step.min(self.problem().k().saturating_sub(1))
            }
            None => self.settings.step,
        }
    }

    pub(crate) fn last_position(&self) -> usize {
        self.view.own_steps().map_or(self.problem().k(), |steps| steps.last)
    }

    /// The first and last position that the reader can go to.
    pub(crate) fn reach(&self) -> (usize, usize) {
        let is_fenced = self.settings.lock && self.view.own_steps().is_none();
        let (first, mut last) =
            if is_fenced { self.settings.span() } else { (0, self.last_position()) };
        if self.is_asking() {
            last = last.min(self.problem().k().saturating_sub(1));
        }
        (first.min(last), last)
    }

    pub(super) fn clamp_to_reach(&self, position: usize) -> usize {
        position.max(self.reach().0).min(self.reach().1)
    }

    /// The first and last position to play.
    pub(crate) fn span(&self) -> (usize, usize) {
        self.pace().span
    }

    /// The settings to share: those on show, but at the position that someone last chose.
    pub(crate) fn chosen_settings(&self) -> Settings {
        let (mut settings, position) = (self.settings.clone(), self.autoplay.chosen.position);
        match self.view.own_steps() {
            Some(_) => settings.trace_step = position,
            None => settings.step = position.min(self.problem().k()),
        }
        settings
    }

    /// Copies the playback's position into the settings, where properties and links read it.
    pub(super) fn record_position(&mut self) {
        let position = self.playback.step();
        self.view.seek(position);
        self.autoplay.chosen.position = position;
        let (setting, recorded) = match self.view.own_steps() {
            Some(_) => (Setting::TraceStep, &mut self.settings.trace_step),
            None => (Setting::Step, &mut self.settings.step),
        };
        if std::mem::replace(recorded, position) != position {
            self.writes.raw.set_number(setting, position);
        }
        self.review_gathering();
    }
}
