//! Finding and updating the elements of a page.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::events;
use crate::text::catalogue::Locale;
use crate::web::clipboard::copy;
use crate::web::dom::document;

pub(crate) fn follow_page_language() {
    let tag = document().document_element().and_then(|page| page.get_attribute("lang"));
    Locale { tag: tag.unwrap_or_default(), custom: None }.make_current();
}

/// The element with this id, which the markup must give the type `T`. The error is a missing id.
pub(crate) fn by_id<T: JsCast>(id: &str) -> Result<T, JsValue> {
    document().get_element_by_id(id).map(JsCast::unchecked_into).ok_or_else(|| id.into())
}

pub(crate) fn select_all<T: JsCast>(selector: &str) -> Vec<T> {
    let Ok(nodes) = document().query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)).map(JsCast::unchecked_into).collect()
}

/// Leaves an unchanged text alone, since a screen reader would announce it again.
pub(crate) fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Scrolls no further than it takes to show the element.
pub(crate) fn scroll_nearest(element: &Element) {
    // A box's frame in an author's page must first grow to hold it.
    web_sys::Event::new("beforescroll").and_then(|event| element.dispatch_event(&event)).ok();
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Makes the button whose `data-copy` is this text area's id copy its text.
pub(crate) fn connect_copy_button(source: &HtmlTextAreaElement) {
    for button in select_all::<Element>(&format!("[data-copy={}]", source.id())) {
        events::bind(&(button.clone(), source.clone()), &button, &["click"], |(button, source)| {
            copy(button, &source.value());
        });
    }
}
