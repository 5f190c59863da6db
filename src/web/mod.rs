//! The only part of the crate that knows a browser exists.
#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

#[cfg(feature = "js-api")]
mod api;
#[cfg(feature = "element")]
mod clipboard;
#[cfg(any(feature = "page", feature = "practice"))]
mod common;
#[cfg(feature = "element")]
mod dom;
#[cfg(feature = "element")]
mod element;
#[cfg(feature = "harness")]
mod harness;
mod js;
#[cfg(feature = "element")]
mod mount;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "practice")]
mod practice;
#[cfg(feature = "render")]
mod render;
#[cfg(any(feature = "js-api", feature = "render"))]
mod thrown;

/// Makes a panic print its message and place to the console, where a trap alone says neither.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
