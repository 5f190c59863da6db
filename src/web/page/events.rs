//! Listeners and timers that last as long as the page.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use super::elements::by_id;
use crate::web::dom::window;
use crate::web::js::get;

pub(super) fn on(target: &EventTarget, names: &[&str], handler: impl Fn(Event) + 'static) {
    listen(target, names, Box::new(handler));
}

/// Listens to the control with this id, and hands `handler` its owner and the control.
pub(super) fn on_control<Owner: Clone + 'static>(
    owner: &Owner,
    id: &str,
    name: &str,
    handler: fn(&Owner, &JsValue),
) -> Result<(), JsValue> {
    let (owner, control) = (owner.clone(), by_id(id)?);
    on(&control.clone(), &[name], move |_| handler(&owner, &control));
    Ok(())
}

fn listen(target: &EventTarget, names: &[&str], handler: Box<dyn Fn(Event)>) {
    // JavaScript owns the closure from here, and frees it with the target.
    let listener = Closure::wrap(handler).into_js_value();
    for name in names {
        target.add_event_listener_with_callback(name, listener.unchecked_ref()).ok();
    }
}

/// Listens before anything inside `target` does.
pub(super) fn on_capture(target: &EventTarget, name: &str, handler: impl Fn(Event) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    target.add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true).ok();
}

thread_local! {
    static HAS_PAGE_MOVED: Cell<bool> = const { Cell::new(false) };
}

/// For when a click moves the page: a second one would land on whatever has slid under it.
pub(super) fn ignore_rest_of_double_click() {
    HAS_PAGE_MOVED.set(true);
}

pub(super) fn watch_double_clicks() {
    for name in ["mousedown", "click"] {
        on_capture(&window(), name, move |event| {
            let is_repeat = get(&event, "detail").as_f64().is_some_and(|count| count > 1.0);
            HAS_PAGE_MOVED.set(HAS_PAGE_MOVED.get() && is_repeat);
            if HAS_PAGE_MOVED.get() {
                event.prevent_default();
                event.stop_propagation();
            }
        });
    }
}

pub(super) fn after(milliseconds: i32, task: impl FnOnce() + 'static) {
    let task = Closure::once_into_js(task);
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), milliseconds)
        .ok();
}

/// A Rust function of one argument, for JavaScript to keep.
pub(super) fn function(body: impl Fn(JsValue) + 'static) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(body).into_js_value()
}

/// Tells the page's other panels of something, by an event at the element with this id.
pub(super) fn fire(id: &str, name: &str) {
    if let (Ok(element), Ok(event)) = (by_id(id), Event::new(name)) {
        element.dispatch_event(&event).ok();
    }
}
