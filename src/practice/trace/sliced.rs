//! Long work that stops now and then, so that the page can draw and take input in between.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// An `async` computation that waits for nothing but its own calls of [`pause_every`].
pub(crate) struct Sliced<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Sliced<T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works for a few milliseconds. It must not be called again once it has given the result.
    pub(crate) fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    #[cfg(any(test, feature = "harness"))]
    pub(crate) fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}

/// Ends the slice on every `count`th pass of a loop, starting with the first.
pub(super) async fn pause_every(count: usize, pass: usize) {
    let mut is_due = pass.is_multiple_of(count);
    std::future::poll_fn(
        |_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) },
    )
    .await;
}
