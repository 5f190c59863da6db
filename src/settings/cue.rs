//! A cue's `set` attribute, and the settings that it makes of the author's.

use super::query::decoded;
use super::raw::RawSettings;
use super::table::{Setting, Settings};
use crate::parse::typing::plain;
use crate::text::message::say;
use crate::text::phrases::quoted;

/// The default cue names nothing, and so gives the author's own settings.
#[derive(Default)]
pub(crate) struct Cue {
    named: Vec<(Setting, String)>,
    pub(crate) plays: bool,
    /// `seed=random`: each use of the cue gives other walks.
    pub(crate) reseeds: bool,
    /// What to say of the first name that is not a setting.
    pub(crate) complaint: Option<String>,
}

impl Cue {
    /// Unlike in a link, `?` and `#` are ordinary characters, as a caption needs.
    pub(crate) fn read(text: &str) -> Self {
        let mut cue = Self::default();
        for pair in text.trim_start_matches('?').split('&').filter(|pair| !pair.trim().is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let (name, value) = (decoded(name), decoded(value));
            let mut alone = Settings::default();
            match Setting::named(&name) {
                Some(Setting::Autoplay) if alone.read(Setting::Autoplay, &value).is_ok() => {
                    cue.plays = alone.autoplay
                }
                Some(Setting::Seed) if plain(&value) == "random" => cue.reseeds = true,
                Some(setting) => cue.named.push((setting, value)),
                None => drop(cue.complaint.get_or_insert(say!(error.cue, name = quoted(&name)))),
            }
        }
        cue
    }

    /// The author's settings with the cue's over them. One that the cue does not name gives way if it
    /// no longer fits, as a start does on a smaller board.
    pub(crate) fn over(&self, authored: &RawSettings) -> RawSettings {
        let names = |setting| self.named.iter().any(|(named, _)| *named == setting);
        let write = |raw: &mut RawSettings| {
            self.named.iter().for_each(|(setting, text)| raw.overwrite(*setting, Some(text)));
        };
        let mut raw = authored.clone();
        if names(Setting::N) || names(Setting::Board) {
            raw.spell_out_squares();
        }
        if names(Setting::Caption) {
            // They would be shown in its place.
            raw.set(Setting::Captions, None);
        }
        write(&mut raw);
        if names(Setting::N) || names(Setting::Board) {
            raw.fit_to_board();
            // What the cue itself names is never corrected, so that its author sees the error.
            write(&mut raw);
        }
        let gives_way = |misfit| match misfit {
            Setting::Weights => names(Setting::Piece),
            _ => Setting::BOUND_TO_PROBLEM.contains(&misfit),
        };
        while let Some(misfit) =
            raw.at_fault().filter(|&misfit| gives_way(misfit) && !names(misfit))
        {
            raw.set(misfit, None);
        }
        let problem = |raw: &RawSettings| raw.resolve(&Settings::default()).0.problem;
        let inherits_captions = raw.get(Setting::Captions).is_some() && !names(Setting::Captions);
        if inherits_captions && problem(&raw) != problem(authored) {
            raw.set(Setting::Captions, None);
        }
        raw
    }
}
