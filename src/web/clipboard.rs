//! Copy buttons.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{create, document, window};
use super::js::{call, get, set};
use crate::text::message::say;

const CONFIRM_MS: i32 = 2000;

/// Copies `text`, and says on the button how that went. Its label must be "Copy".
pub(super) fn copy(button: &Element, text: &str) {
    let (button, kept) = (button.clone(), text.to_owned());
    let finish = Closure::once_into_js(move |refusal: JsValue| {
        let is_copied = refusal.is_undefined() || copy_by_selection(&button, &kept);
        button.set_text_content(Some(&if is_copied {
            say!(control.copied)
        } else {
            say!(control.copy_refused)
        }));
        let restore = Closure::once_into_js(move |_: JsValue| {
            button.set_text_content(Some(&say!(control.copy)))
        });
        call(&window(), "setTimeout", &[&restore, &CONFIRM_MS.into()]).ok();
    });
    let clipboard = get(&get(&window(), "navigator"), "clipboard");
    match call(&clipboard, "writeText", &[&text.into()]) {
        Ok(written) => call(&written, "then", &[&finish, &finish]),
        Err(_) => call(&finish, "call", &[&JsValue::NULL, &JsValue::NULL]),
    }
    .ok();
}

/// The older way, which still works on plain HTTP and in iframes.
fn copy_by_selection(button: &Element, text: &str) -> bool {
    let holder = create("textarea");
    set(&holder, "value", &text.into());
    button.after_with_node_1(&holder).ok();
    call(&holder, "select", &[]).ok();
    let is_copied =
        call(&document(), "execCommand", &[&"copy".into()]).is_ok_and(|done| done.is_truthy());
    holder.remove();
    call(button, "focus", &[]).ok();
    is_copied
}
