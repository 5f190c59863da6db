//! Shorthand for the few DOM calls that are made everywhere.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, Window};

use super::js::get;

pub(super) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(super) fn document() -> Document {
    get(&window(), "document").unchecked_into()
}

/// Milliseconds, on the same clock as animation frames.
pub(super) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(super) fn create(tag: &str) -> HtmlElement {
    let document = document();
    let element = match tag {
        "svg" | "path" => document.create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
        _ => document.create_element(tag),
    };
    element.unwrap_throw().unchecked_into()
}

pub(super) fn find(within: &Element, selector: &str) -> Option<HtmlElement> {
    within.query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// The nearest element around an event's target that has `attribute`, and that attribute's value.
pub(super) fn target_with(event: &Event, attribute: &str) -> Option<(Element, String)> {
    around(&event.target()?.unchecked_into(), attribute)
}

/// `target` or its nearest ancestor that has `attribute`, and that attribute's value.
pub(super) fn around(target: &Element, attribute: &str) -> Option<(Element, String)> {
    let element = target.closest(&format!("[{attribute}]")).ok()??;
    let value = element.get_attribute(attribute)?;
    Some((element, value))
}

/// What an input, select or text area holds.
pub(super) fn value_of(control: &JsValue) -> String {
    get(control, "value").as_string().unwrap_or_default()
}

pub(super) const PRINT: &str = "print";
pub(super) const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub(super) fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}
