//! Listeners and timers that last as long as the page.

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use super::elements::by_id;
use crate::web::dom::window;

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
