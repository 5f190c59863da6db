//! Copy buttons.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDocument, HtmlElement, HtmlTextAreaElement};

use super::dom::{create, document, window};
use crate::text::message::say;

const CONFIRM_MS: i32 = 2000;
const LABEL: &str = "data-label";

/// Copies `text`, and says on the button for a moment whether that worked.
pub(super) fn copy(button: &Element, text: &str) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return confirm(button, copy_by_selection(button, text));
    }
    let written = clipboard.write_text(text);
    let (button, text) = (button.clone(), text.to_owned());
    js_sys::futures::spawn_local(async move {
        confirm(&button, written.await.is_ok() || copy_by_selection(&button, &text));
    });
}

fn confirm(button: &Element, is_copied: bool) {
    let outcome = if is_copied { say!(control.copied) } else { say!(control.copy_refused) };
    // A second click finds the first one's outcome on the button.
    let label = button.get_attribute(LABEL).or(button.text_content()).unwrap_or_default();
    button.set_attribute(LABEL, &label).ok();
    button.set_text_content(Some(&outcome));
    let button = button.clone();
    let restore = Closure::once_into_js(move || {
        button.set_text_content(Some(&label));
        button.remove_attribute(LABEL).ok();
    });
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(restore.unchecked_ref(), CONFIRM_MS)
        .ok();
}

/// For plain HTTP, which has no Clipboard API, and for iframes, which are refused it.
fn copy_by_selection(button: &Element, text: &str) -> bool {
    let holder: HtmlTextAreaElement = create("textarea").unchecked_into();
    holder.set_value(text);
    button.after_with_node_1(&holder).ok();
    holder.select();
    let is_copied = document().unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true);
    holder.remove();
    button.unchecked_ref::<HtmlElement>().focus().ok();
    is_copied
}
