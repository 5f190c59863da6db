//! The state of the export menu. Exports run side by side.

use crate::export::film::{film, player_for};
use crate::export::format::Format;
use crate::model::choice::Choice;
use crate::settings::raw::RawSettings;
use crate::settings::table::Setting;
use crate::text::message::say;
use crate::text::phrases::{quoted, sentences};

/// Why a GIF cannot have these `moves`, naming their box by its `label`. Blank is the board's range.
pub(crate) fn refusal_of_moves(mut raw: RawSettings, moves: &str, label: &str) -> Option<String> {
    let is_typed = !moves.trim().is_empty();
    if is_typed {
        raw.set(Setting::Range, Some(moves));
    }
    let error = match player_for(Format::Gif, raw) {
        // A trace's film is cut short, and never refused.
        Ok(player) if player.view.own_steps().is_some() => None,
        Ok(mut player) => film(&mut player).err(),
        Err(error) => is_typed.then_some(error),
    };
    error
        .filter(|error| error.field() == Setting::Range.name())
        .map(|error| error.labelled(&quoted(label)))
}

struct Running<Handle> {
    format: Format,
    handle: Handle,
    progress: f64,
}

/// A `Handle` is what tells one export from another, and cancels it.
pub(crate) struct Exports<Handle> {
    running: Vec<Running<Handle>>,
    /// How the last export ended.
    outcome: String,
}

impl<Handle: PartialEq> Exports<Handle> {
    pub(crate) fn new() -> Self {
        Self { running: Vec::new(), outcome: String::new() }
    }

    pub(crate) fn start(&mut self, format: Format, handle: Handle) {
        self.running.push(Running { format, handle, progress: 0.0 });
        self.clear_outcome();
    }

    pub(crate) fn set_progress(&mut self, handle: &Handle, progress: f64) {
        if let Some(export) = self.running.iter_mut().find(|export| export.handle == *handle) {
            export.progress = progress;
        }
    }

    pub(crate) fn finish(&mut self, handle: &Handle, outcome: String) {
        self.running.retain(|export| export.handle != *handle);
        self.outcome = outcome;
    }

    /// Forgets every running export, and returns their handles.
    pub(crate) fn cancel(&mut self) -> Vec<Handle> {
        self.outcome = say!(page.export_cancelled);
        self.running.drain(..).map(|export| export.handle).collect()
    }

    pub(crate) fn clear_outcome(&mut self) {
        self.outcome.clear();
    }

    /// The progress of the slowest export, if any is running.
    pub(crate) fn progress(&self) -> Option<f64> {
        self.running.iter().map(|export| export.progress).reduce(f64::min)
    }

    pub(crate) fn status(&self) -> String {
        self.running.iter().fold(self.outcome.clone(), |status, export| {
            let format = export.format.name().to_uppercase();
            sentences(&[&status, &say!(page.exporting, format)])
        })
    }
}
