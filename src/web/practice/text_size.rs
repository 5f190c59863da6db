//! The menu for the size of the editor's text.

use wasm_bindgen::JsValue;
use web_sys::{HtmlElement, HtmlSelectElement};

use crate::practice::drafts::preferences::{TEXT_SIZE_KEY, load, save};
use crate::web::common::elements::by_id;
use crate::web::common::events;
use crate::web::common::storage::LocalStorage;
use crate::web::dom::media_matches;

pub(super) fn connect() -> Result<(), JsValue> {
    let (menu, section): (HtmlSelectElement, HtmlElement) = (by_id("try-size")?, by_id("try")?);
    menu.set_value(&load(&LocalStorage, "", TEXT_SIZE_KEY).unwrap_or_default());
    if menu.value().is_empty() {
        // iOS zooms the page to any text box with smaller text.
        menu.set_value(if media_matches("(pointer: coarse)") { "16px" } else { "14px" });
    }
    apply(&menu, &section);
    events::bind(&(menu.clone(), section), &menu, &["change"], |(menu, section)| {
        save(&LocalStorage, "", TEXT_SIZE_KEY, &menu.value());
        apply(menu, section);
    });
    Ok(())
}

fn apply(menu: &HtmlSelectElement, section: &HtmlElement) {
    section.style().set_property("--code-size", &menu.value()).ok();
}
