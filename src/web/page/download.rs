//! Hands the reader a file.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Url};

use super::events;
use crate::web::dom::create;

/// Long enough for any browser to have started saving.
const KEEP_MS: i32 = 60_000;

pub(super) fn text(name: &str, text: &str) -> Result<(), JsValue> {
    blob(name, &Blob::new_with_str_sequence(&Array::of1(&text.into()))?)
}

pub(super) fn blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let (link, address) = (create("a"), Url::create_object_url_with_blob(blob)?);
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    events::after(KEEP_MS, move || drop(Url::revoke_object_url(&address)));
    Ok(())
}
