//! Hints, one at a time.

use wasm_bindgen::JsValue;

use super::elements::{all, by_id};
use super::events;
use crate::text::message::say;
use crate::web::js::get;

pub(super) fn connect() -> Result<(), JsValue> {
    let button = by_id("try-hint")?;
    events::on(&button.clone(), &["click"], move |event| {
        // A double click would give away a second hint.
        let hidden = all("#try-hints [hidden]");
        if let Some(next) = hidden.first().filter(|_| get(&event, "detail").as_f64() <= Some(1.0)) {
            next.remove_attribute("hidden").ok();
            button.set_text_content(Some(&say!(run.next_hint, left = hidden.len() - 1)));
            button.set_attribute("aria-disabled", &(hidden.len() == 1).to_string()).ok();
        }
    });
    Ok(())
}
