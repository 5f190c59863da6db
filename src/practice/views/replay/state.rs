//! A replay's recording, and the step of it that is on show.

use std::rc::Rc;

use super::picture::{Pane, panes};
use super::sentences::ending;
use crate::draw::moment::FLASH_LIMIT;
use crate::practice::trace::recording::Recording;
use crate::practice::trace::snapshot::Snapshot;
use crate::settings::table::{Camera, Part, Settings};

/// How many other steps are looked at to choose the layout. Each may take a few milliseconds.
const LAYOUT_SAMPLES: usize = 3;

pub(crate) struct Replay {
    pub(super) recording: Rc<Recording>,
    pub(super) source: String,
    pub(super) ending: String,
    pub(super) reading: Option<String>,
    /// These two hold for the whole run, so that the boards stay put from step to step.
    pub(super) has_path: bool,
    board_count: usize,
    pub(super) step: usize,
    pub(super) shown: Snapshot,
}

impl Replay {
    /// Opens at `step`, or else at the fault or the start.
    pub(crate) fn new(recording: Rc<Recording>, source: &str, step: Option<usize>) -> Self {
        let last = recording.last_step();
        let step = step.or(recording.fault_step()).unwrap_or(0).min(last);
        let samples: Vec<_> = (1..=LAYOUT_SAMPLES)
            .map(|sample| recording.snapshot(last * sample / (LAYOUT_SAMPLES + 1)))
            .collect();
        let shown = recording.snapshot(step);
        let all = || samples.iter().chain([&shown]);
        let has_path = all().flat_map(|at| &at.stack).any(|call| call.place.is_some());
        Self {
            source: source.to_owned(),
            ending: ending(&recording),
            reading: recording.reading_sentence(),
            has_path,
            board_count: all().map(|at| panes(at, has_path).len()).max().unwrap_or(0),
            step,
            shown,
            recording,
        }
    }

    /// The settings to show this view with.
    pub(crate) fn settings(&self) -> Settings {
        Settings {
            problem: self.recording.exercise.picture(self.recording.input()),
            trace_step: self.step,
            hidden: vec![Part::Inputs, Part::Figures, Part::Speed, Part::Fullscreen],
            camera: Camera::Flat,
            speed: FLASH_LIMIT,
            ..Settings::default()
        }
    }

    pub(crate) fn board_count(&self) -> usize {
        self.board_count
    }

    pub(super) fn panes(&self) -> Vec<Pane<'_>> {
        panes(&self.shown, self.has_path)
    }

    pub(super) fn sentence(&self) -> String {
        let fault = self
            .recording
            .fault
            .as_ref()
            .filter(|_| self.recording.fault_step() == Some(self.step));
        fault.map_or_else(|| self.shown.sentence.clone(), |fault| self.recording.sentence_of(fault))
    }
}
