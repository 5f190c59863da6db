//! The lesson page around the element. It uses the element's public interface, as any host would.

mod address;
mod download;
mod events;
mod exports;
mod glance;
mod notebook;
mod presets;
mod share;
mod storage;
mod try_it;
mod variants;
mod verdict;
mod why_wrong;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::dom::{document, find};
use super::js::{call, get, set};
use crate::player::draft::Draft;
use crate::player::settings::{Key, Settings, Theme};

/// The element at the top of the page, which the address and the panels follow.
#[derive(Clone)]
struct MainBoard(HtmlElement);

impl MainBoard {
    fn query(&self) -> String {
        get(&self.0, "query").as_string().unwrap_or_default()
    }

    fn settings(&self) -> Option<Settings> {
        settings_of(&self.0)
    }

    fn open(&self, query: &str) {
        set(&self.0, "query", &query.into());
    }

    fn is_dark(&self) -> bool {
        match self.settings().unwrap_or_default().theme {
            Theme::Auto => super::dom::media_matches("(prefers-color-scheme: dark)"),
            theme => theme == Theme::Dark,
        }
    }

    fn scroll_into_view(&self) {
        if self.0.get_bounding_client_rect().top() < 0.0 {
            self.0.scroll_into_view();
        }
    }

    fn play_unless_motion_is_reduced(&self) {
        if !super::dom::media_matches(super::dom::REDUCED_MOTION) {
            call(&self.0, "play", &[]).ok();
        }
    }

    /// A select or input whose id is a setting's name shows that setting and sets it.
    fn bind(&self, key: Key) -> Result<(), JsValue> {
        let control = by_id(key.name())?;
        let (board, read) = (self.clone(), control.clone());
        events::on(&control, &["change"], move |_| {
            set(&board.0, key.name(), &get(&read, "value"));
            if key == Key::View {
                board.scroll_into_view();
            }
        });
        let board = self.clone();
        let show = move || set(&control, "value", &get(&board.0, key.name()));
        show();
        self.on_settings_change(show);
        Ok(())
    }

    fn on_settings_change(&self, handler: impl Fn() + 'static) {
        events::on(&self.0, &["settingschange"], move |_| handler());
    }

    fn on_change(&self, handler: impl Fn() + 'static) {
        events::on(&self.0, &["settingschange", "stepchange"], move |_| handler());
    }
}

/// An element's settings, unless one of them is wrong.
fn settings_of(element: &JsValue) -> Option<Settings> {
    let query = get(element, "query").as_string()?;
    let (settings, error) = Draft::from_query(&query).resolve(&Settings::default());
    error.is_none().then_some(settings)
}

/// Writes a status line only if it differs, or a screen reader would say it again.
fn announce(line: &HtmlElement, text: &str) {
    if line.text_content().as_deref() != Some(text) {
        line.set_text_content(Some(text));
    }
}

fn by_id(id: &str) -> Result<HtmlElement, JsValue> {
    let page = document().document_element().ok_or("no page")?;
    find(&page, &format!("#{id}")).ok_or_else(|| format!("the page has no #{id}").into())
}

/// The two functions are what js/page.ts does for Rust.
#[wasm_bindgen(js_name = startPage)]
pub fn start_page(load_editor: Function, start_sandbox: Function) -> Result<(), JsValue> {
    let board = MainBoard(by_id("board")?);
    address::follow(&board);
    glance::connect(&board);
    presets::connect(&board);
    board.bind(Key::Theme)?;
    board.bind(Key::View)?;
    share::connect(&board)?;
    exports::connect(&board)?;
    variants::connect(&board)?;
    verdict::connect();
    why_wrong::connect()?;
    try_it::connect(notebook::Notebook::connect(load_editor)?, start_sandbox)
}
