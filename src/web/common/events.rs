//! Listeners, callbacks and timers. JavaScript owns each closure, and frees it when it is unused.

use std::cell::Cell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, MouseEvent};

use crate::web::dom::window;

/// A function of one argument, which JavaScript must call with a `T`.
pub(crate) fn callback<T: JsCast>(body: impl Fn(T) + 'static) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(move |argument: JsValue| body(argument.unchecked_into()))
        .into_js_value()
}

/// Listens to each of the named events, which must be of type `E`.
pub(crate) fn on<E: JsCast>(target: &EventTarget, names: &[&str], handler: impl Fn(E) + 'static) {
    listen(target, names, &callback(handler), false);
}

/// As [`on`], but before any listener inside `target`.
pub(crate) fn on_capture<E: JsCast>(
    target: &EventTarget,
    names: &[&str],
    handler: impl Fn(E) + 'static,
) {
    listen(target, names, &callback(handler), true);
}

/// Calls `handler` with a clone of `owner` on each of the named events.
pub(crate) fn bind<Owner: Clone + 'static>(
    owner: &Owner,
    target: &EventTarget,
    names: &[&str],
    handler: fn(&Owner),
) {
    let owner = owner.clone();
    on(target, names, move |_: Event| handler(&owner));
}

fn listen(target: &EventTarget, names: &[&str], listener: &JsValue, captures: bool) {
    for name in names {
        target
            .add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), captures)
            .ok();
    }
}

pub(crate) fn dispatch(target: &EventTarget, name: &str) {
    if let Ok(event) = Event::new(name) {
        target.dispatch_event(&event).ok();
    }
}

pub(crate) fn set_timeout(milliseconds: i32, task: impl FnOnce() + 'static) {
    let task = Closure::once_into_js(task);
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), milliseconds)
        .ok();
}

pub(crate) fn when_settled(
    promise: &Promise,
    on_resolve: impl FnMut(JsValue) + 'static,
    on_reject: impl FnMut(JsValue) + 'static,
) {
    let (on_resolve, on_reject) = (Closure::new(on_resolve), Closure::new(on_reject));
    drop(promise.then2(&on_resolve, &on_reject));
    on_resolve.forget();
    on_reject.forget();
}

/// Whether this is the second or a later click of a double click.
pub(crate) fn is_repeat(click: &MouseEvent) -> bool {
    click.detail() > 1
}

thread_local! {
    static HAS_CLICK_SCROLLED: Cell<bool> = const { Cell::new(false) };
}

/// Call this when a click scrolls the page. A second click would land on something else.
pub(crate) fn ignore_rest_of_double_click() {
    HAS_CLICK_SCROLLED.set(true);
}

/// Installs the listener that [`ignore_rest_of_double_click`] needs.
pub(crate) fn guard_double_clicks() {
    on_capture(&window(), &["mousedown", "click"], |event: MouseEvent| {
        HAS_CLICK_SCROLLED.set(HAS_CLICK_SCROLLED.get() && is_repeat(&event));
        if HAS_CLICK_SCROLLED.get() {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}
