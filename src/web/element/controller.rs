//! Runs one element from connection to removal: takes calls and callbacks, schedules what they
//! leave to do, and tells the host.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, Map};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{
    CustomEvent, CustomEventInit, DomRect, HtmlElement, KeyboardEvent, MediaQueryListEvent,
};

use super::keys::key_use;
use super::listeners::{Listeners, Signal};
use super::locale::{HostLocale, use_locale};
use super::properties;
use super::widget::Widget;
use crate::model::board::Square;
use crate::player::action::Action;
use crate::player::events::Event;
use crate::player::settle::Snapshot;
use crate::player::state::Player;
use crate::settings::cue::Cue;
use crate::settings::raw::RawSettings;
use crate::settings::table::Settings;

use crate::views::view::View;
use crate::web::js::to_js_error;

#[cfg(feature = "full")]
use super::export::Export;

/// JupyterLab handles key presses before the element sees them, unless the element has this attribute.
const JUPYTER_SUPPRESS_SHORTCUTS: &str = "data-lm-suppress-shortcuts";

thread_local! {
    /// Every controller, so that the lesson page can reach the one behind an element.
    static RUNNING: RefCell<Vec<std::rc::Weak<Shared>>> = RefCell::default();
}

#[derive(Serialize)]
struct AnsweredDetail {
    correct: bool,
    given: String,
}

struct Shared {
    host: HtmlElement,
    locale: HostLocale,
    widget: Widget,
    /// Gone once the controller is released.
    listeners: RefCell<Option<Rc<Listeners>>>,
    /// Resolvers of `ready`.
    waiting: RefCell<Vec<Function>>,
}

impl Shared {
    fn receive(&self, signal: Signal, argument: JsValue) {
        let _locale = use_locale(&self.locale);
        let widget = &self.widget;
        match signal {
            Signal::Input => widget.handle(argument.unchecked_ref()),
            Signal::EarlyKey => return self.claim_key(argument.unchecked_ref()),
            Signal::Frame => {
                self.with_listeners(&|listeners| listeners.frame.set(None));
                widget.animate(argument.as_f64().unwrap_or(0.0));
            }
            Signal::Refresh => {
                self.with_listeners(&|listeners| {
                    listeners.has_microtask.set(false);
                    listeners.want_slice(false);
                });
                widget.refresh();
            }
            Signal::Resize => {
                self.with_listeners(&Listeners::watch_pixel_ratio);
                widget.resize();
            }
            Signal::Intersection => widget.observe(argument.unchecked_ref()),
            Signal::HostStyles => widget.read_host_styles(),
            Signal::Print => {
                let event: &MediaQueryListEvent = argument.unchecked_ref();
                widget.set_printing(match event.type_().as_str() {
                    "change" => event.matches(),
                    kind => kind == "beforeprint",
                });
            }
            Signal::Poll => {}
        }
        self.follow_up();
    }

    /// Schedules what is left to do, and tells the host what happened.
    fn follow_up(&self) {
        let widget = &self.widget;
        let is_ready = || widget.read(Player::is_ready);
        // The resolvers stay put until it is drawn, so that `release` finds them after a trap.
        if is_ready() && !self.waiting.borrow().is_empty() {
            widget.present();
        }
        let resolvers = if is_ready() { self.waiting.take() } else { Vec::new() };
        let is_wanted = widget.is_visible.get() || !self.waiting.borrow().is_empty();
        self.with_listeners(&|listeners| {
            listeners.want_frame(widget.wants_frame());
            listeners.want_slice(is_wanted && widget.read(Player::has_work));
        });
        resolve(resolvers);
        self.fire(widget.change(Player::take_events));
    }

    fn claim_key(&self, event: &KeyboardEvent) {
        let Some(focused) = self.host.shadow_root().and_then(|root| root.active_element()) else {
            return;
        };
        if self.widget.read(|player| key_use(&focused, event, player).is_kept()) {
            self.host.set_attribute(JUPYTER_SUPPRESS_SHORTCUTS, "true").ok();
        } else {
            self.host.remove_attribute(JUPYTER_SUPPRESS_SHORTCUTS).ok();
        }
    }

    fn with_listeners(&self, change: &dyn Fn(&Listeners)) {
        let listeners = self.listeners.borrow().clone();
        listeners.as_deref().map(change);
    }

    fn fire(&self, events: Vec<Event>) {
        for event in events {
            let options = CustomEventInit::new();
            options.set_bubbles(event == Event::Change);
            let name = match event {
                Event::Change => "change",
                Event::SettingsChange => "settingschange",
                // Not part of the element's interface: only the lesson page listens for them.
                Event::Commit if cfg!(feature = "page") => "commit",
                Event::Choose if cfg!(feature = "page") => "choose",
                Event::Commit | Event::Choose => continue,
                Event::StepChange => "stepchange",
                Event::Play => "play",
                Event::Pause => "pause",
                Event::Answered { correct, given } => {
                    let detail = serde_wasm_bindgen::to_value(&AnsweredDetail { correct, given });
                    options.set_detail(&detail.unwrap_throw());
                    "answered"
                }
                Event::ProblemError(error) => {
                    options.set_detail(&to_js_error(&error));
                    "problemerror"
                }
            };
            if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
                self.host.dispatch_event(&event).ok();
            }
        }
    }
}

fn resolve(resolvers: Vec<Function>) {
    for resolver in resolvers {
        resolver.call0(&JsValue::NULL).ok();
    }
}

#[wasm_bindgen]
pub struct Controller(Rc<Shared>);

#[wasm_bindgen]
impl Controller {
    /// `writes` holds what was set before now, or what [`Self::save`] returned.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: HtmlElement,
        root: &HtmlElement,
        writes: &Map,
        locale: HostLocale,
        guard: &Function,
    ) -> Result<Self, JsValue> {
        let _locale = use_locale(&locale);
        let mut player = Player::with_views(properties::replay(writes), properties::VIEWS);
        player.restore_authored(properties::replay_authored(writes));
        if let Some(playing) = writes.get(&"playing".into()).as_bool() {
            player.set_playing(playing);
        }
        if let Some(given) = writes.get(&"answered".into()).as_string() {
            player.restore_answer(given);
        }
        let widget = Widget::new(root, player);
        let canvas = widget.stage.canvas().clone();
        let shared = Rc::new(Shared {
            host,
            locale,
            widget,
            listeners: None.into(),
            waiting: RefCell::default(),
        });
        let weak = Rc::downgrade(&shared);
        let listeners = Listeners::new(root, &canvas, guard, move |signal, argument| {
            if let Some(shared) = weak.upgrade() {
                shared.receive(signal, argument);
            }
        })?;
        listeners.refresh_soon();
        shared.listeners.replace(Some(Rc::new(listeners)));
        if cfg!(any(feature = "page", feature = "practice")) {
            RUNNING.with_borrow_mut(|running| {
                running.retain(|controller| controller.strong_count() > 0);
                running.push(Rc::downgrade(&shared));
            });
        }
        Ok(Self(shared))
    }

    pub fn write(&self, name: &str, value: &JsValue) {
        // Before the borrow, as a value's `toString` may call back in.
        let (text, is_on) = (properties::text_for(name, value), value.is_truthy());
        self.0.widget.change(|player| match name {
            "playing" => {
                if is_on && !player.is_playing() {
                    player.end_cue_highlight();
                }
                player.set_playing(is_on);
            }
            _ => player.write(|raw| properties::write(raw, name, text.as_deref())),
        });
        self.0.with_listeners(&Listeners::refresh_soon);
    }

    /// `set` is a cue's attribute of that name, here and below.
    #[wasm_bindgen(js_name = followCue)]
    pub fn follow_cue(&self, set: String) {
        let _locale = use_locale(&self.0.locale);
        self.0.widget.act(Action::Cue(set));
        self.0.with_listeners(&Listeners::poll_soon);
    }

    #[wasm_bindgen(js_name = showsCue)]
    pub fn shows_cue(&self, set: &str) -> bool {
        self.0.widget.read(|player| player.shows(&Cue::read(set)))
    }

    #[wasm_bindgen(js_name = faultInCue)]
    pub fn fault_in_cue(&self, set: &str) -> Option<String> {
        let _locale = use_locale(&self.0.locale);
        self.0.widget.read(|player| player.fault_in(&Cue::read(set)))
    }

    /// Renders every text again, after a change of language or of `strings`.
    pub fn reword(&self) {
        self.0.widget.stage.painter.forget_scenery();
        self.0.with_listeners(&Listeners::refresh_soon);
    }

    pub fn read(&self, name: &str) -> JsValue {
        let _locale = use_locale(&self.0.locale);
        self.0.widget.read(|player| properties::read(player.raw(), Some(player), name))
    }

    #[wasm_bindgen(js_name = whenReady)]
    pub fn when_ready(&self, resolver: Function) {
        self.0.waiting.borrow_mut().push(resolver);
        self.0.with_listeners(&Listeners::poll_soon);
    }

    #[wasm_bindgen(js_name = squareRect)]
    pub fn square_rect(&self, row: &JsValue, column: &JsValue) -> Option<DomRect> {
        let whole = |value: &JsValue| {
            value.as_f64().filter(|number| number.trunc() == *number).map(|number| number as i32)
        };
        let square = Square { row: whole(row)?, column: whole(column)? };
        let widget = &self.0.widget;
        let rect = widget.read(|player| {
            player.problem().board().index(square)?;
            widget.stage.square_rect(player, square)
        })?;
        DomRect::new_with_x_and_y_and_width_and_height(
            rect.x0,
            rect.y0,
            rect.width(),
            rect.height(),
        )
        .ok()
    }

    #[cfg(feature = "full")]
    #[wasm_bindgen(js_name = startExport)]
    pub fn start_export(&self, format: &str) -> Result<Export, JsValue> {
        let (raw, frame) = self.0.widget.read(|player| {
            let mut raw = player.raw().clone();
            if player.given_answer().is_some() {
                raw.set(crate::settings::table::Setting::Ask, None);
            }
            (raw, player.frame_to_export())
        });
        Export::start(
            format,
            raw,
            self.0.locale.clone(),
            Some((self.0.widget.palette.get(), frame)),
        )
    }

    /// The writes that bring a new controller to this one's state.
    pub fn save(&self) -> Map {
        let writes = Map::new();
        if self.0.widget.is_stuck() {
            return writes;
        }
        self.0.widget.read(|player| {
            writes.set(&"query".into(), &player.authored().to_query().into());
            writes.set(&properties::SHOWN.into(), &player.raw().to_query().into());
            if let Some(given) = player.given_answer() {
                writes.set(&"answered".into(), &given.into());
            }
            if player.is_playing() || (player.settings.autoplay && !player.autoplay.is_armed) {
                writes.set(&"playing".into(), &player.is_playing().into());
            }
        });
        writes
    }

    /// Removes every listener and pending callback. It works even after a panic.
    pub fn release(&self) {
        self.0.listeners.take();
        resolve(self.0.waiting.take());
    }
}

/// For the lesson page. It shares the wasm instance, so it can pass Rust values instead of attributes.
impl Controller {
    /// `None` for anything but a connected element that has not failed.
    pub(in crate::web) fn of(element: &JsValue) -> Option<Self> {
        let is_its_own = |shared: &Rc<Shared>| {
            JsValue::eq(&shared.host, element) && shared.listeners.borrow().is_some()
        };
        RUNNING
            .with_borrow(|running| {
                running.iter().filter_map(std::rc::Weak::upgrade).find(is_its_own)
            })
            .map(Self)
    }

    /// `look` must not change the DOM.
    pub(in crate::web) fn look<Seen>(&self, look: impl FnOnce(&Player) -> Seen) -> Seen {
        self.0.widget.read(look)
    }

    /// Replaces every setting.
    pub(in crate::web) fn open(&self, raw: RawSettings) {
        self.0.widget.change(|player| player.write(|settings| settings.clone_from(&raw)));
        self.0.with_listeners(&Listeners::refresh_soon);
    }

    pub(in crate::web) fn copy(&self, snapshot: Snapshot) {
        self.0.widget.change(|player| player.copy(snapshot));
        self.0.with_listeners(&Listeners::refresh_soon);
    }

    pub(in crate::web) fn host(&self, settings: &Settings, view: Box<dyn View>) {
        self.0.widget.change(|player| player.host(settings, view));
        self.0.with_listeners(&Listeners::refresh_soon);
    }

    /// Does what the reader asked of a control outside the element.
    pub(in crate::web) fn act(&self, action: Action) {
        self.0.widget.act(action);
        self.0.follow_up();
    }
}
