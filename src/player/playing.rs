//! Playing, pausing and autoplay: what the player does as time passes.

use super::gathering::{GATHER_MS, READING_MS};
use super::playback::Pace;
use super::state::Player;
use crate::draw::moment::Moment;
use crate::settings::table::Settings;

impl Player {
    pub(super) fn pace(&self) -> Pace {
        let Settings { speed, looping, .. } = self.settings;
        match self.view.own_steps() {
            Some(steps) => {
                Pace { speed, span: (0, steps.last), looping, flight: false, ending_ms: None }
            }
            None => {
                let ((first, last), reach) = (self.settings.span(), self.reach().1);
                Pace {
                    speed,
                    span: (first.min(reach), last.min(reach)),
                    looping,
                    flight: !self.reduced_motion,
                    ending_ms: (last == self.problem().k() && self.can_gather())
                        .then_some(GATHER_MS + READING_MS),
                }
            }
        }
    }

    pub(crate) fn moment(&self) -> Moment {
        self.playback.moment(self.pace())
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playback.is_playing()
    }

    pub(crate) fn set_playing(&mut self, playing: bool) {
        self.autoplay.cancel();
        if playing { self.playback.play() } else { self.playback.pause() }
    }

    pub(super) fn will_autoplay(&self) -> bool {
        self.autoplay.is_due() && !self.reduced_motion
    }

    /// Whether a visible element needs another frame.
    pub(crate) fn is_animating(&self) -> bool {
        self.error.is_none()
            && (self.playback.is_moving()
                || self.camera.is_moving()
                || self.is_gathering()
                || self.will_autoplay())
    }

    /// Moves time on. Only called while the element is visible.
    pub(crate) fn tick(&mut self, now: f64) {
        if !self.is_animating() || self.has_work() || self.writes.is_pending {
            return self.suspend();
        }
        if self.will_autoplay() {
            self.set_playing(true);
        }
        if self.is_playing() {
            self.editing.age_notice(now);
        }
        self.camera.tick(now);
        let step = self.playback.step();
        self.gathering.follows_play |= self.playback.tick(now, self.pace());
        if self.view.stops_each_move() && self.playback.step() > step {
            // The move in flight still lands.
            self.playback.pause();
        }
        let chosen = self.autoplay.chosen.position;
        self.record_position();
        if !self.autoplay.chosen.follows_play {
            self.autoplay.chosen.position = chosen;
        }
        self.tick_gathering(now);
    }

    pub(crate) fn suspend(&mut self) {
        self.playback.suspend();
        self.gathering.suspend();
    }

    pub(crate) fn show_exact_step(&mut self) {
        self.camera.finish();
        self.playback.settle();
        self.finish_gathering();
    }
}
