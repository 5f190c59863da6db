//! The table of contents, which also names the section being read.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDetailsElement, KeyboardEvent};

use crate::web::common::elements::{by_id, scroll_nearest, select_all, set_text};
use crate::web::common::events;
use crate::web::dom::{document, find, target_with, window};

/// A section is being read once its top is above this share of the window's height.
const READING_LINE: f64 = 0.25;

struct Contents {
    menu: HtmlDetailsElement,
    list: Element,
    label: Element,
    /// The label above the first section.
    default_label: String,
    entries: Vec<Entry>,
}

struct Entry {
    link: Element,
    section: Element,
}

pub(super) fn connect() -> Result<(), JsValue> {
    let entry = |link: Element| {
        let section = by_id(link.get_attribute("href")?.trim_start_matches('#')).ok()?;
        Some(Entry { link, section })
    };
    let label: Element = by_id("current-part")?;
    let contents = Rc::new(Contents {
        menu: by_id("parts-menu")?,
        list: by_id("parts-list")?,
        default_label: label.text_content().unwrap_or_default(),
        label,
        entries: select_all("#parts-list a").into_iter().filter_map(entry).collect(),
    });
    contents.mark_current();
    events::bind(&contents, &window(), &["scroll", "resize"], |contents| contents.mark_current());
    events::bind(&contents, &contents.menu, &["toggle"], |contents| {
        if contents.list.get_bounding_client_rect().bottom() > window_height() {
            scroll_nearest(&contents.list);
        }
    });
    events::on(&document(), &["click", "keydown"], move |event: Event| {
        if contents.is_dismissed_by(&event) {
            contents.close(event.type_() == "keydown");
        }
    });
    Ok(())
}

impl Contents {
    fn mark_current(&self) {
        let line = READING_LINE * window_height();
        let has_begun = |entry: &&Entry| entry.section.get_bounding_client_rect().top() < line;
        let current = self.entries.iter().rfind(has_begun).map(|entry| &entry.link);
        for Entry { link, .. } in &self.entries {
            let value = if Some(link) == current { "location" } else { "false" };
            link.set_attribute("aria-current", value).ok();
        }
        let title = current.and_then(|link| link.text_content());
        set_text(&self.label, title.as_ref().unwrap_or(&self.default_label));
    }

    /// The focus cannot stay on a link that is no longer shown.
    fn close(&self, keeps_focus: bool) {
        let has_focus = self.list.contains(document().active_element().as_deref());
        self.menu.set_open(false);
        if let Some(summary) = find(&self.menu, "summary").filter(|_| keeps_focus && has_focus) {
            summary.focus().ok();
        }
    }

    /// Escape closes the menu, and so does a click on a link or outside it.
    fn is_dismissed_by(&self, event: &Event) -> bool {
        if event.type_() != "click" {
            return event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape");
        }
        let is_inside =
            event.target().is_some_and(|target| self.menu.contains(Some(target.unchecked_ref())));
        !is_inside || target_with(event, "href").is_some()
    }
}

fn window_height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0)
}
