//! Cues and Reset. Both start from the author's settings, so what they show never depends on what
//! came before.

use super::pointer::Pointer;
use super::state::Player;
use crate::model::limits::MAX_SEED;
use crate::settings::cue::Cue;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Part, Setting, Settings};

impl Player {
    pub(crate) fn authored(&self) -> &RawSettings {
        &self.writes.authored
    }

    /// For a player that carries on from an earlier one, whose settings the reader may have changed.
    pub(crate) fn restore_authored(&mut self, authored: RawSettings) {
        self.writes.authored = authored;
    }

    pub(super) fn follow_cue(&mut self, cue: &Cue, now: f64) {
        *self.raw_mut() = cue.over(&self.writes.authored);
        self.writes.refusal = None;
        if cue.reseeds {
            self.raw_mut().set_number(Setting::Seed, (now * 1000.0 % MAX_SEED as f64) as usize);
        }
        (self.writes.is_cued, self.pointer) = (true, Pointer::default());
        self.settle(now);
        self.set_playing(cue.plays && !self.reduced_motion);
        if self.view.stops_each_move() {
            // It holds the squares that the reader has picked.
            self.view = self.views.open(&self.settings, self.is_asking());
        }
        let first = self.position().min(self.last_position());
        let skips_to_end = cue.plays && self.reduced_motion;
        self.playback.seek(if skips_to_end { self.span().1 } else { first }, now);
        self.gathering.follows_play = skips_to_end;
        self.record_position();
        self.autoplay.chosen.position = first;
        self.editing.notice.clone_from(&cue.complaint);
    }

    /// Whether the cue's settings are on show. For one that plays, the play must be about to start,
    /// be under way, or have run to its end.
    pub(crate) fn shows(&self, cue: &Cue) -> bool {
        let (mut wanted, error) = self.resolve(cue);
        let (position, shown) = (self.position(), &self.settings);
        let is_in_place = if cue.plays {
            let has_played = position == self.span().1 && position != self.autoplay.chosen.position;
            self.is_playing() || self.autoplay.is_armed || has_played
        } else {
            let asked = self.view.own_steps().map_or(wanted.step, |_| wanted.trace_step);
            let last = if self.is_asking() { self.reach().1 } else { self.last_position() };
            !self.is_playing() && position == asked.min(last)
        };
        (wanted.step, wanted.trace_step) = (shown.step, shown.trace_step);
        if cue.reseeds {
            wanted.seed = shown.seed;
        }
        is_in_place && wanted == *shown && error.is_none() && self.error.is_none()
    }

    /// What is wrong with a cue, for its author.
    pub(crate) fn fault_in(&self, cue: &Cue) -> Option<String> {
        self.resolve(cue).1
    }

    fn resolve(&self, cue: &Cue) -> (Settings, Option<String>) {
        let (settings, error) = self.views.resolve(&cue.over(self.authored()), &self.settings);
        (settings, cue.complaint.clone().or(error.map(|error| error.to_string())))
    }

    /// A cue's highlight speaks of one step of one problem, so it goes when the board moves on.
    pub(crate) fn end_cue_highlight(&mut self) {
        let authored = self.authored().get(Setting::Highlight).map(str::to_owned);
        if self.writes.is_cued && self.raw().get(Setting::Highlight) != authored.as_deref() {
            self.raw_mut().set(Setting::Highlight, authored.as_deref());
            if self.raw().at_fault() == Some(Setting::Highlight) {
                self.raw_mut().set(Setting::Highlight, None);
            }
        }
    }

    /// `captions` tell the story of the author's problem, so they show only while that does.
    pub(super) fn fit_captions(&mut self) {
        let is_uncued = self.raw().get(Setting::Caption) == self.authored().get(Setting::Caption);
        let captions = (self.authored().get(Setting::Captions).map(str::to_owned))
            .filter(|_| is_uncued && self.resolve(&Cue::default()).0.problem == *self.problem());
        if self.raw().get(Setting::Captions) != captions.as_deref() {
            self.raw_mut().set(Setting::Captions, captions.as_deref());
        }
    }

    /// Whether the problem is no longer the author's, and there may be no other way back to it.
    pub(crate) fn offers_reset(&self) -> bool {
        let is_rewritten = |&part: &Setting| self.raw().get(part) != self.authored().get(part);
        (self.writes.is_cued || self.settings.hides(Part::Inputs))
            && Setting::PROBLEM.iter().any(is_rewritten)
            && {
                let (authored, error) = self.resolve(&Cue::default());
                error.is_none() && authored.problem != *self.problem()
            }
    }

    pub(super) fn reset(&mut self, now: f64) {
        self.follow_cue(&Cue::default(), now);
        self.writes.is_cued = false;
    }
}
