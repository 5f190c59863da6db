//! Long work for a panel, done a slice at a time, and dropped when the panel wants something else.

use std::cell::Cell;
use std::rc::Rc;

use super::events;
use crate::web::dom::now;

const SLICE_MS: f64 = 8.0;

#[derive(Clone, Default)]
pub(super) struct Sliced {
    /// Counts the jobs begun. Only the last one goes on.
    latest: Rc<Cell<u32>>,
}

/// `advance` does a small piece, and returns whether more is left. `show` follows each slice.
pub(super) struct Job<State> {
    pub(super) state: State,
    pub(super) advance: fn(&mut State) -> bool,
    pub(super) show: fn(&State),
}

impl Sliced {
    pub(super) fn stop(&self) {
        self.latest.set(self.latest.get() + 1);
    }

    pub(super) fn start<State: 'static>(&self, job: Job<State>) {
        self.stop();
        self.clone().slice(self.latest.get(), job);
    }

    fn slice<State: 'static>(self, number: u32, mut job: Job<State>) {
        if self.latest.get() != number {
            return;
        }
        let (deadline, mut is_unfinished) = (now() + SLICE_MS, true);
        while is_unfinished && now() < deadline {
            is_unfinished = (job.advance)(&mut job.state);
        }
        (job.show)(&job.state);
        if is_unfinished {
            events::after(0, move || self.slice(number, job));
        }
    }
}
