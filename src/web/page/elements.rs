//! The page's own elements.

use js_sys::{Array, Object};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

use crate::web::dom::document;
use crate::web::js::{call, set};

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
    document().get_element_by_id(id).map(JsCast::unchecked_into).ok_or_else(|| id.into())
}

pub(super) fn all(selector: &str) -> Vec<Element> {
    let found = call(&document(), "querySelectorAll", &[&selector.into()]);
    found.iter().flat_map(Array::from).map(JsCast::unchecked_into).collect()
}

/// Scrolls no further than it takes to show the element.
pub(super) fn scroll_nearest(element: &Element) {
    let options = Object::new();
    set(&options, "block", &"nearest".into());
    call(element, "scrollIntoView", &[&options]).ok();
}
