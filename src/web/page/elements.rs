//! The page's own elements.

use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::web::dom::document;

/// Writes a status line only if it differs, or a screen reader would say it again.
pub(super) fn announce(line: &HtmlElement, text: &str) {
    if line.text_content().as_deref() != Some(text) {
        line.set_text_content(Some(text));
    }
}

pub(super) fn write_text(id: &str, text: &str) {
    if let Ok(element) = by_id(id) {
        announce(&element, text);
    }
}

/// The error is the id, if index.html lacks it.
pub(super) fn by_id(id: &str) -> Result<HtmlElement, JsValue> {
    document()
        .get_element_by_id(id)
        .map(wasm_bindgen::JsCast::unchecked_into)
        .ok_or_else(|| id.into())
}
