//! The page's `<knight-probability>` elements.

use js_sys::{Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Element, Event, EventTarget, HtmlElement, Node};

use super::elements::by_id;
use super::events;
use crate::lesson::board::{committed_query, valid_settings};
use crate::player::action::Action;
use crate::player::settle::Snapshot;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::settings::table::Settings;
use crate::views::view::View;
use crate::web::dom::{REDUCED_MOTION, media_matches};
use crate::web::element::controller::Controller;

#[wasm_bindgen]
extern "C" {
    /// `KnightProbabilityElement` in js/element.ts.
    #[wasm_bindgen(extends = HtmlElement, extends = Element, extends = Node, extends = EventTarget)]
    #[derive(Clone)]
    pub(crate) type Board;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn ready(this: &Board) -> Promise;

    #[wasm_bindgen(method)]
    fn play(this: &Board);

    #[wasm_bindgen(method)]
    pub(crate) fn pause(this: &Board);

    #[wasm_bindgen(method)]
    pub(crate) fn export(this: &Board, format: &str, options: &ExportOptions) -> Promise;

    /// Not always a string: an invalid value such as `?theme=5` reads back as a number.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn theme(this: &Board) -> JsValue;

    /// Not always a string, as for [`Board::theme`].
    #[wasm_bindgen(method, getter)]
    pub(crate) fn view(this: &Board) -> JsValue;

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_theme(this: &Board, theme: &str);

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_view(this: &Board, view: &str);

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_language(this: &Board, language: &str);

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_tool(this: &Board, tool: &str);

    #[wasm_bindgen(method, setter)]
    pub(crate) fn set_range(this: &Board, range: &str);

    /// `ExportOptions` in js/element.ts.
    pub(crate) type ExportOptions;

    #[wasm_bindgen(method, setter)]
    fn set_signal(this: &ExportOptions, signal: &AbortSignal);

    #[wasm_bindgen(method, setter = onProgress)]
    fn set_on_progress(this: &ExportOptions, on_progress: &JsValue);
}

impl ExportOptions {
    pub(crate) fn new(signal: &AbortSignal, on_progress: impl Fn(f64) + 'static) -> Self {
        let options: Self = Object::new().unchecked_into();
        options.set_signal(signal);
        options.set_on_progress(&Closure::<dyn Fn(f64)>::new(on_progress).into_js_value());
        options
    }
}

/// These reach the element's player directly, since it lives in the same wasm instance.
impl Board {
    /// `None` if the element has failed. `read` must not change the DOM.
    pub(crate) fn read<T>(&self, read: impl FnOnce(&Player) -> T) -> Option<T> {
        Controller::of(self).map(|controller| controller.look(read))
    }

    /// `None` if any setting is invalid.
    pub(crate) fn settings(&self) -> Option<Settings> {
        self.read(valid_settings)?
    }

    /// `None` if any setting is invalid or half typed.
    pub(crate) fn query(&self) -> Option<String> {
        self.read(committed_query)?
    }

    pub(crate) fn raw_settings(&self) -> RawSettings {
        self.read(|player| player.raw().clone()).unwrap_or_default()
    }

    /// Replaces every setting.
    pub(crate) fn open(&self, settings: RawSettings) {
        if let Some(controller) = Controller::of(self) {
            controller.open(settings);
        }
    }

    pub(crate) fn copy(&self, snapshot: Snapshot) {
        if let Some(controller) = Controller::of(self) {
            controller.copy(snapshot);
        }
    }

    /// Shows a view that no setting can name. Returns `false` if the element has failed.
    pub(crate) fn open_view(&self, settings: &Settings, view: Box<dyn View>) -> bool {
        Controller::of(self).map(|controller| controller.host(settings, view)).is_some()
    }

    /// Updates the element's DOM at once, so that it can be measured.
    pub(crate) fn show_now(&self) {
        self.act(Action::Point(None));
    }

    pub(crate) fn act(&self, action: Action) {
        if let Some(controller) = Controller::of(self) {
            controller.act(action);
        }
    }
}

impl Board {
    pub(crate) fn play_unless_motion_is_reduced(&self) {
        if !media_matches(REDUCED_MOTION) {
            self.play();
        }
    }

    /// Scrolls back to the board, if its top is above the window.
    pub(crate) fn reveal(&self) {
        if self.get_bounding_client_rect().top() < 0.0 {
            events::ignore_rest_of_double_click();
            self.scroll_into_view();
        }
    }

    /// Calls `show` now, and after every change to the board.
    pub(crate) fn watch(&self, show: impl Fn() + 'static) {
        show();
        events::on(
            self,
            &["settingschange", "commit", "stepchange", "play", "pause"],
            move |_: Event| show(),
        );
    }
}

/// The two boards that always show the same settings.
#[derive(Clone)]
pub(crate) struct Boards {
    /// At the top of the page. The address and the panels follow this one.
    pub(crate) main: Board,
    /// Above the playground's controls, so that the reader sees what they do.
    pub(crate) playground: Board,
}

impl Boards {
    pub(crate) fn find() -> Result<Self, JsValue> {
        Ok(Self { main: by_id("board")?, playground: by_id("playground-board")? })
    }

    pub(crate) fn pause(&self) {
        self.main.pause();
        self.playground.pause();
    }
}
