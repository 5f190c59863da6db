//! The events that a host page can listen for.

use crate::model::error::Error;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// The reader changed the problem.
    Change,
    /// That change was the choice of a square. It comes before the change's other events.
    Choose,
    SettingsChange,
    /// The reader has finished typing. The settings may be just as the last keystroke left them.
    Commit,
    StepChange,
    Play,
    Pause,
    ProblemError(Error),
    Answered {
        correct: bool,
        given: String,
    },
}

/// What the `play`, `pause` and `stepchange` events report. They fire when this differs from its last
/// announced value, so a change that is undone within one update fires nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PlayState {
    pub(super) step: usize,
    pub(super) trace_step: usize,
    pub(super) is_playing: bool,
}

pub(super) struct EventQueue {
    pub(super) pending: Vec<Event>,
    announced: PlayState,
}

impl EventQueue {
    pub(super) fn new(state: PlayState) -> Self {
        Self { pending: Vec::new(), announced: state }
    }

    pub(super) fn push(&mut self, event: Event) {
        self.pending.push(event);
    }

    /// Empties the queue, and adds the events for how `now` differs from the last call's state.
    pub(super) fn take(&mut self, now: PlayState) -> Vec<Event> {
        let before = std::mem::replace(&mut self.announced, now);
        let has_moved = (now.step, now.trace_step) != (before.step, before.trace_step);
        let mut events = std::mem::take(&mut self.pending);
        events.extend((now.is_playing && !before.is_playing).then_some(Event::Play));
        events.extend(has_moved.then_some(Event::StepChange));
        events.extend((before.is_playing && !now.is_playing).then_some(Event::Pause));
        events
    }
}
