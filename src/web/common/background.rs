//! Runs a long computation in short slices, so that the page stays responsive.

use std::cell::Cell;
use std::rc::Rc;

use super::events;
use crate::practice::trace::sliced::Sliced;
use crate::web::dom::now;

const SLICE_MS: f64 = 8.0;

/// Runs one job at a time. Starting a job cancels the one before.
#[derive(Clone, Default)]
pub(crate) struct Background {
    current_job: Rc<Cell<u32>>,
}

impl Background {
    pub(crate) fn cancel(&self) {
        self.current_job.set(self.current_job.get() + 1);
    }

    /// `advance` does a little work, and returns whether any is left. `show` follows each slice.
    pub(crate) fn start<State: 'static>(
        &self,
        state: State,
        advance: fn(&mut State) -> bool,
        show: impl Fn(&State) + 'static,
    ) {
        self.cancel();
        self.clone().run_slice(self.current_job.get(), state, advance, show);
    }

    /// Calls `done` with the result, unless the job is cancelled first.
    pub(crate) fn finish<T: 'static>(&self, work: Sliced<T>, done: impl Fn(T) + 'static) {
        let advance = |(work, result): &mut (Sliced<T>, Cell<Option<T>>)| {
            result.set(work.advance());
            result.get_mut().is_none()
        };
        let (background, done) = (self.clone(), Rc::new(done));
        self.start((work, Cell::new(None)), advance, move |(_, result)| {
            let Some(result) = result.take() else { return };
            let (background, done, job) =
                (background.clone(), Rc::clone(&done), background.current_job.get());
            // Showing the result is a slice's work in itself.
            events::set_timeout(0, move || {
                if background.current_job.get() == job {
                    done(result);
                }
            });
        });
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
