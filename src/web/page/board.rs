//! The page's boards, as its panels read and set them.

use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use super::elements::by_id;
use super::events;
use crate::model::choice::Choice;
use crate::settings::table::{Setting, Settings, Theme};
use crate::settings::written::Written;
use crate::web::dom::{REDUCED_MOTION, media_matches};
use crate::web::element::runner::Runner;
use crate::web::js::{call, get, set};

/// The element at the top of the page, which the address and the panels follow.
#[derive(Clone)]
pub(super) struct MainBoard(pub(super) HtmlElement);

impl MainBoard {
    pub(super) fn query(&self) -> String {
        get(&self.0, "query").as_string().unwrap_or_default()
    }

    pub(super) fn settings(&self) -> Option<Settings> {
        settings_of(&self.0)
    }

    pub(super) fn written(&self) -> Written {
        Runner::of(&self.0).map(|runner| runner.written()).unwrap_or_default()
    }

    pub(super) fn open(&self, written: Written) {
        open_on(&self.0, written);
    }

    pub(super) fn is_dark(&self) -> bool {
        match self.settings().unwrap_or_default().theme {
            Theme::Auto => media_matches("(prefers-color-scheme: dark)"),
            theme => theme == Theme::Dark,
        }
    }

    pub(super) fn scroll_into_view(&self) {
        if self.0.get_bounding_client_rect().top() < 0.0 {
            self.0.scroll_into_view();
        }
    }

    pub(super) fn play_unless_motion_is_reduced(&self) {
        if !media_matches(REDUCED_MOTION) {
            call(&self.0, "play", &[]).ok();
        }
    }

    /// A select or input whose id is a setting's name shows that setting and sets it.
    pub(super) fn bind(&self, key: Setting) -> Result<(), JsValue> {
        let control = by_id(key.name())?;
        let (board, read) = (self.clone(), control.clone());
        events::on(&control, &["change"], move |_| {
            set(&board.0, key.name(), &get(&read, "value"));
            if key == Setting::View {
                board.scroll_into_view();
            }
        });
        let board = self.clone();
        let show = move || set(&control, "value", &get(&board.0, key.name()));
        show();
        self.on_settings_change(show);
        Ok(())
    }

    pub(super) fn on_settings_change(&self, handler: impl Fn() + 'static) {
        events::on(&self.0, &["settingschange"], move |_| handler());
    }

    pub(super) fn on_change(&self, handler: impl Fn() + 'static) {
        events::on(&self.0, &["settingschange", "stepchange"], move |_| handler());
    }
}

/// An element's settings, unless one of them is wrong.
pub(super) fn settings_of(element: &JsValue) -> Option<Settings> {
    let (settings, error) = Runner::of(element)?.written().resolve(&Settings::default());
    error.is_none().then_some(settings)
}

/// Replaces every setting of an element.
pub(super) fn open_on(element: &JsValue, written: Written) {
    if let Some(runner) = Runner::of(element) {
        runner.open(written);
    }
}
