//! Takes writes to the settings, and brings the rest of the player into line with them.

use super::autoplay::Chosen;
use super::editing::{Editing, Refusal};
use super::events::Event;
use super::state::{Exercise, Player, Writes};
use crate::model::error::Error;
use crate::settings::raw::RawSettings;
use crate::settings::table::Settings;
use crate::solve::lattice::Direction;
use crate::solve::path_counts::PathCounts;
use crate::solve::timeline::Timeline;

/// What one player needs in order to mirror another.
pub(crate) struct Snapshot {
    raw: RawSettings,
    authored: RawSettings,
    refusal: Option<Refusal>,
    chosen: Chosen,
}

impl Player {
    /// For a script's writes, which take effect together at the next [`Self::settle`].
    pub(crate) fn raw_for_script(&mut self) -> &mut RawSettings {
        self.writes.is_scripted = true;
        self.raw_mut()
    }

    /// Makes a script's write, which cues and Reset then start from too.
    pub(crate) fn write(&mut self, write: impl Fn(&mut RawSettings)) {
        write(&mut self.writes.authored);
        write(self.raw_for_script());
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let Writes { raw, authored, refusal, .. } = &self.writes;
        let (raw, authored, refusal) = (raw.clone(), authored.clone(), refusal.clone());
        Snapshot { raw, authored, refusal, chosen: self.autoplay.chosen }
    }

    /// Takes on another player's settings, as a script's write.
    pub(crate) fn copy(&mut self, Snapshot { raw, authored, refusal, chosen }: Snapshot) {
        *self.raw_for_script() = raw;
        self.writes.refusal = refusal;
        (self.writes.authored, self.writes.chosen) = (authored, Some(chosen));
    }

    pub(super) fn raw_mut(&mut self) -> &mut RawSettings {
        self.writes.is_pending = true;
        &mut self.writes.raw
    }

    pub(crate) fn is_unsettled(&self) -> bool {
        self.writes.is_pending
    }

    /// The settings to show, and what is wrong with those that were written.
    fn resolve_writes(&mut self) -> (Settings, Option<Error>) {
        let raw = &self.writes.raw;
        let (settings, error) = self.views.resolve(raw, &self.settings);
        self.writes.refusal.take_if(|_| error.is_none());
        let Some(refusal) = &self.writes.refusal else { return (settings, error) };
        // What a script has written since still applies.
        let mut shown = refusal.shown.clone();
        shown.apply_changes(&refusal.written, raw);
        let cause = refusal.error.clone().filter(|_| *raw == refusal.written);
        (self.views.resolve(&shown, &self.settings).0, cause.or(error))
    }

    /// Applies the pending writes.
    pub(crate) fn settle(&mut self, now: f64) {
        if !std::mem::take(&mut self.writes.is_pending) {
            return;
        }
        let (settings, error) = self.resolve_writes();
        let before = std::mem::replace(&mut self.settings, settings);
        if self.settings.problem != before.problem {
            self.forward = Timeline::new(self.problem(), Direction::Forward);
            self.pointer.cursor =
                self.pointer.cursor.map(|square| self.problem().board().clamp(square));
            self.pointer.inspect_cursor();
        }
        if self.settings.problem != before.problem || self.settings.quantity != before.quantity {
            self.counts = PathCounts::new(self.problem(), self.settings.quantity);
        }
        let was_asking = before.ask && self.exercise.is_right.is_none();
        let question = |settings: &Settings| (settings.ask, settings.quantity);
        if self.settings.problem != before.problem || question(&self.settings) != question(&before)
        {
            self.exercise = Exercise::default();
        }
        let is_asking = self.is_asking();
        let is_new_view = self.settings.view != before.view || is_asking != was_asking;
        if is_new_view
            || self.settings.problem != before.problem
            || self.view.is_outdated(&before, &self.settings)
        {
            self.view = self.views.open(&self.settings, is_asking);
            (self.is_hosting, self.gathering.follows_play) = (false, false);
        }
        let is_past_the_end = self.moment().step() > self.last_position();
        if self.position() != self.playback.step() || is_past_the_end || is_new_view {
            self.playback.seek(self.position().min(self.last_position()), now);
            self.record_position();
        }
        if let Some(chosen) = self.writes.chosen.take() {
            self.autoplay.chosen = chosen;
        }
        self.camera.aim(self.is_tilted());
        if is_new_view || self.reduced_motion || !self.autoplay.is_seen || error.is_some() {
            self.camera.finish();
        }
        if self.settings.autoplay != before.autoplay {
            self.autoplay.is_armed = self.settings.autoplay;
        }
        let is_changed = self.settings != before || error != self.error;
        if is_changed {
            self.events.push(Event::SettingsChange);
        }
        if std::mem::take(&mut self.writes.is_scripted) && is_changed {
            self.editing = Editing::default();
        }
        if error != self.error {
            self.events.pending.extend(error.clone().map(Event::ProblemError));
            self.error = error;
        }
        self.gathering.follows_play &= self.settings.gathered || !before.gathered;
        self.review_gathering();
    }
}
