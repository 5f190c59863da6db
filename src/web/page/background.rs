//! Runs a long computation in short slices, so that the page stays responsive.

use std::cell::Cell;
use std::rc::Rc;

use crate::web::common::events;
use crate::web::dom::now;

const SLICE_MS: f64 = 8.0;

/// Runs one job at a time. Starting a job cancels the one before.
#[derive(Clone, Default)]
pub(super) struct Background {
    current_job: Rc<Cell<u32>>,
}

impl Background {
    pub(super) fn cancel(&self) {
        self.current_job.set(self.current_job.get() + 1);
    }

    /// `advance` does a little work, and returns whether any is left. `show` follows each slice.
    pub(super) fn start<State: 'static>(
        &self,
        state: State,
        advance: fn(&mut State) -> bool,
        show: impl Fn(&State) + 'static,
    ) {
        self.cancel();
        self.clone().run_slice(self.current_job.get(), state, advance, show);
    }

    fn run_slice<State: 'static>(
        self,
        job: u32,
        mut state: State,
        advance: fn(&mut State) -> bool,
        show: impl Fn(&State) + 'static,
    ) {
        if self.current_job.get() != job {
            return;
        }
        let (deadline, mut has_work) = (now() + SLICE_MS, true);
        while has_work && now() < deadline {
            has_work = advance(&mut state);
        }
        show(&state);
        if has_work {
            events::set_timeout(0, move || self.run_slice(job, state, advance, show));
        }
    }
}
