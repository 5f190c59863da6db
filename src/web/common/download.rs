//! Saves a file to the reader's computer.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlAnchorElement, Url};

use super::events;
use crate::web::dom::create;

/// Long enough for any browser to have started saving.
const URL_LIFETIME_MS: i32 = 60_000;

pub(crate) fn text(name: &str, text: &str) -> Result<(), JsValue> {
    blob(name, &Blob::new_with_str_sequence(&Array::of1(&text.into()))?)
}

pub(crate) fn blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = create("a").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    events::set_timeout(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&url)));
    Ok(())
}
