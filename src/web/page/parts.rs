//! The bar that leads to each part of the lesson, and names the one being read.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::elements::{all, announce, by_id, scroll_nearest};
use super::events;
use crate::web::dom::{document, target_with, window};
use crate::web::js::get;

/// A part is being read once its heading is above this share of the window.
const READING_LINE: f64 = 0.25;

pub(super) fn connect() -> Result<(), JsValue> {
    let (menu, label) = (by_id("parts-menu")?, by_id("current-part")?);
    let (links, before_any) = (all("#parts-list a"), label.text_content().unwrap_or_default());
    let follow = move || {
        let line = READING_LINE * window_height();
        let has_begun = |link: &&Element| {
            let part =
                by_id(link.get_attribute("href").unwrap_or_default().trim_start_matches('#'));
            part.is_ok_and(|part| part.get_bounding_client_rect().top() < line)
        };
        let current = links.iter().rfind(has_begun);
        for link in &links {
            link.set_attribute(
                "aria-current",
                if Some(link) == current { "location" } else { "false" },
            )
            .ok();
        }
        announce(
            &label,
            &current.and_then(|link| link.text_content()).unwrap_or_else(|| before_any.clone()),
        );
    };
    follow();
    events::on(&window(), &["scroll", "resize"], move |_| follow());

    let list = by_id("parts-list")?;
    events::on(&menu, &["toggle"], move |_| {
        if list.get_bounding_client_rect().bottom() > window_height() {
            scroll_nearest(&list)
        }
    });
    events::on(&document(), &["click", "keydown"], move |event| {
        let is_in_menu =
            event.target().is_some_and(|target| menu.contains(Some(target.unchecked_ref())));
        let is_done = match event.type_().as_str() {
            "click" => !is_in_menu || target_with(&event, "href").is_some(),
            _ => get(&event, "key") == "Escape",
        };
        if is_done {
            menu.remove_attribute("open").ok();
        }
    });
    Ok(())
}

fn window_height() -> f64 {
    get(&window(), "innerHeight").as_f64().unwrap_or(0.0)
}
