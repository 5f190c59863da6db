//! Reveals the hints one at a time.

use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlElement, MouseEvent};

use crate::text::message::say;
use crate::web::common::elements::{by_id, select_all, set_text};
use crate::web::common::events;

pub(super) fn connect() -> Result<(), JsValue> {
    let button: Element = by_id("try-hint")?;
    let hints: Vec<HtmlElement> = select_all("#try-hints [hidden]");
    events::on(&button.clone(), &["click"], move |event: MouseEvent| {
        let mut hidden = hints.iter().filter(|hint| hint.hidden());
        // A double click must not give away a second hint.
        let Some(next) = hidden.next().filter(|_| !events::is_repeat(&event)) else { return };
        next.set_hidden(false);
        let left = hidden.count();
        set_text(&button, &say!(run.next_hint, left));
        button.set_attribute("aria-disabled", &(left == 0).to_string()).ok();
    });
    Ok(())
}
