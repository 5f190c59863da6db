//! Every listener, observer and pending callback of one element. Dropping it releases them all.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{
    AbortController, AddEventListenerOptions, Element, EventTarget, IntersectionObserver,
    MediaQueryList, ResizeObserver,
};

use super::input::EVENTS;
use crate::web::dom::{REDUCED_MOTION, window};
use crate::web::js::to_text;

/// Why the browser is calling back.
#[derive(Clone, Copy)]
pub(super) enum Signal {
    Input,
    Frame,
    Refresh,
    Resize,
    Intersection,
    Surroundings,
    Print,
    /// Nothing has changed, but someone is waiting to hear.
    Poll,
}

const SIGNALS: [Signal; 8] = [
    Signal::Input,
    Signal::Frame,
    Signal::Refresh,
    Signal::Resize,
    Signal::Intersection,
    Signal::Surroundings,
    Signal::Print,
    Signal::Poll,
];

type Callback = Closure<dyn Fn(JsValue)>;

pub(super) struct Wiring {
    /// Indexed by signal. The closures are only kept alive; the guarded functions are what is used.
    callbacks: Vec<(Callback, Function)>,
    listeners: AbortController,
    resize: ResizeObserver,
    intersection: IntersectionObserver,
    pixel_ratio: Option<(f64, MediaQueryList)>,
    pub(super) frame: Option<i32>,
    pub(super) timer: Option<i32>,
    pub(super) has_microtask: bool,
}

impl Wiring {
    /// `guard` wraps a function so that a trap in it fails this element alone.
    pub(super) fn new(
        root: &Element,
        canvas: &Element,
        guard: &Function,
        handle: impl Fn(Signal, JsValue) + Clone + 'static,
    ) -> Result<Self, JsValue> {
        let mut callbacks = Vec::new();
        for signal in SIGNALS {
            let handle = handle.clone();
            let closure = Callback::new(move |argument| handle(signal, argument));
            let guarded: Function = guard.call1(&JsValue::NULL, closure.as_ref())?.unchecked_into();
            callbacks.push((closure, guarded));
        }
        let mut wiring = Self {
            listeners: AbortController::new()?,
            resize: ResizeObserver::new(&callbacks[Signal::Resize as usize].1)?,
            intersection: IntersectionObserver::new(&callbacks[Signal::Intersection as usize].1)?,
            callbacks,
            pixel_ratio: None,
            frame: None,
            timer: None,
            has_microtask: false,
        };
        wiring.resize.observe(canvas);
        wiring.intersection.observe(root);
        for name in EVENTS {
            wiring.listen(root, name, Signal::Input)?;
        }
        wiring.listen(root, "transitionend", Signal::Surroundings)?;
        wiring.listen(canvas, "contextrestored", Signal::Resize)?;
        wiring.listen(&window(), "beforeprint", Signal::Print)?;
        if let Some(motion) = window().match_media(REDUCED_MOTION)? {
            wiring.listen(&motion, "change", Signal::Surroundings)?;
        }
        wiring.watch_pixel_ratio();
        Ok(wiring)
    }

    fn callback(&self, signal: Signal) -> &Function {
        &self.callbacks[signal as usize].1
    }

    fn listen(&self, target: &EventTarget, name: &str, signal: Signal) -> Result<(), JsValue> {
        let options = AddEventListenerOptions::new();
        options.set_signal(&self.listeners.signal());
        target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            self.callback(signal),
            &options,
        )
    }

    /// A media query can only say that the ratio is no longer a given one, so each needs its own.
    pub(super) fn watch_pixel_ratio(&mut self) {
        let ratio = window().device_pixel_ratio();
        if self.pixel_ratio.as_ref().is_some_and(|(watched, _)| *watched == ratio) {
            return;
        }
        self.unwatch_pixel_ratio();
        let query = format!("(resolution:{}dppx)", to_text(&ratio.into()).unwrap_or_default());
        if let Ok(Some(list)) = window().match_media(&query) {
            list.set_onchange(Some(self.callback(Signal::Resize)));
            self.pixel_ratio = Some((ratio, list));
        }
    }

    fn unwatch_pixel_ratio(&mut self) {
        if let Some((_, list)) = self.pixel_ratio.take() {
            list.set_onchange(None);
        }
    }

    /// Keeps one frame pending, or none.
    pub(super) fn want_frame(&mut self, wanted: bool) {
        match self.frame {
            None if wanted => {
                self.frame = window().request_animation_frame(self.callback(Signal::Frame)).ok()
            }
            Some(frame) if !wanted => {
                self.frame = window().cancel_animation_frame(frame).ok().and(None)
            }
            _ => {}
        }
    }

    pub(super) fn want_slice(&mut self, wanted: bool) {
        if let Some(timer) = self.timer.take_if(|_| !wanted) {
            window().clear_timeout_with_handle(timer);
        } else if wanted && self.timer.is_none() {
            self.timer = window().set_timeout_with_callback(self.callback(Signal::Refresh)).ok();
        }
    }

    pub(super) fn poll_soon(&mut self) {
        window().queue_microtask(self.callback(Signal::Poll));
    }

    /// Refreshes as soon as the running script has finished its writes.
    pub(super) fn refresh_soon(&mut self) {
        if !std::mem::replace(&mut self.has_microtask, true) {
            window().queue_microtask(self.callback(Signal::Refresh));
        }
    }
}

impl Drop for Wiring {
    fn drop(&mut self) {
        self.want_frame(false);
        self.want_slice(false);
        self.unwatch_pixel_ratio();
        self.listeners.abort();
        self.resize.disconnect();
        self.intersection.disconnect();
    }
}
