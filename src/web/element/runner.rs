//! Runs one element from connection to removal: takes calls and callbacks, schedules what they
//! leave to do, and tells the host.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function, Map};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, DomRect, HtmlElement};

use super::properties;
use super::widget::Widget;
use super::wiring::{Signal, Wiring};
use crate::model::board::Square;
use crate::player::state::{Event, Player};
use crate::settings::written::Written;
use crate::text::catalogue::speak;
use crate::web::dom::now;
use crate::web::js::{get, to_js_error, to_text};

#[cfg(exports)]
use super::export::Export;

/// Enough for the largest knight's problem. A longer one prints with its progress.
const PRINT_WAIT_MS: f64 = 3000.0;

thread_local! {
    /// Every runner, so that the lesson page can reach the one behind an element.
    static RUNNING: RefCell<Vec<std::rc::Weak<Shared>>> = RefCell::default();
}

struct Shared {
    host: HtmlElement,
    widget: RefCell<Widget>,
    /// Apart from the widget, so that it can be released after a trap leaves that borrowed.
    wiring: RefCell<Option<Wiring>>,
    /// Resolvers of `ready`.
    waiting: RefCell<Vec<Function>>,
}

impl Shared {
    fn receive(&self, signal: Signal, argument: JsValue) {
        // Removing a focused control fires events in the middle of a render. They mean nothing.
        let Ok(mut widget) = self.widget.try_borrow_mut() else { return };
        speak_as(&self.host);
        match signal {
            Signal::Input => widget.handle(argument.unchecked_ref()),
            Signal::Frame => {
                self.wire(&|wiring| wiring.frame = None);
                widget.animate(argument.as_f64().unwrap_or(0.0));
            }
            Signal::Refresh => {
                self.wire(&|wiring| {
                    wiring.has_microtask = false;
                    wiring.want_slice(false);
                });
                widget.refresh();
            }
            Signal::Resize => {
                self.wire(&Wiring::watch_pixel_ratio);
                widget.needs_paint = true;
                // Now, or the stretched old picture would show for a frame.
                if widget.is_visible {
                    widget.paint();
                }
            }
            Signal::Intersection => {
                widget.is_visible =
                    get(&argument.unchecked_ref::<Array>().at(-1), "isIntersecting").is_truthy();
                widget.player.suspend();
            }
            Signal::Surroundings => widget.read_surroundings(),
            Signal::Print => {
                // The page is copied as soon as this returns, boards never scrolled to included.
                let deadline = now() + PRINT_WAIT_MS;
                while widget.player.has_work() && now() < deadline {
                    widget.player.work();
                }
                widget.refresh();
                widget.paint();
            }
            Signal::Poll => {}
        }
        let is_ready = !widget.player.is_unsettled() && !widget.player.has_work();
        // The resolvers stay put until it is drawn, so that `release` finds them after a trap.
        if is_ready && !self.waiting.borrow().is_empty() {
            widget.present();
        }
        let resolvers = if is_ready { self.waiting.take() } else { Vec::new() };
        let is_wanted = widget.is_visible || !self.waiting.borrow().is_empty();
        self.wire(&|wiring| {
            wiring.want_frame(widget.wants_frame());
            wiring.want_slice(is_wanted && widget.player.has_work());
        });
        let events = widget.player.take_events();
        // Handlers call back in, so the borrow ends first.
        drop(widget);
        resolve(resolvers);
        self.fire(events);
    }

    fn wire(&self, change: &dyn Fn(&mut Wiring)) {
        if let Some(wiring) = self.wiring.borrow_mut().as_mut() {
            change(wiring);
        }
    }

    fn fire(&self, events: Vec<Event>) {
        for event in events {
            let options = CustomEventInit::new();
            options.set_bubbles(event == Event::Change);
            let name = match event {
                Event::Change => "change",
                Event::SettingsChange => "settingschange",
                Event::StepChange => "stepchange",
                Event::Play => "play",
                Event::Pause => "pause",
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

/// Elements in different languages share one wasm instance, so each says which is its own.
fn speak_as(host: &HtmlElement) {
    let marked = host.closest("[lang]").ok().flatten();
    speak(&marked.and_then(|marked| marked.get_attribute("lang")).unwrap_or_default());
}

fn resolve(resolvers: Vec<Function>) {
    for resolver in resolvers {
        resolver.call0(&JsValue::NULL).ok();
    }
}

#[wasm_bindgen]
pub struct Runner(Rc<Shared>);

#[wasm_bindgen]
impl Runner {
    /// `writes` holds what was set before now, or what [`Self::save`] returned.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: HtmlElement,
        root: &HtmlElement,
        writes: &Map,
        guard: &Function,
    ) -> Result<Self, JsValue> {
        speak_as(&host);
        let mut player = Player::new(properties::replay(writes));
        if let Some(playing) = writes.get(&"playing".into()).as_bool() {
            player.set_playing(playing);
        }
        let widget = Widget::new(root, player)?;
        let canvas = widget.stage.canvas().clone();
        let shared = Rc::new(Shared {
            host,
            widget: widget.into(),
            wiring: None.into(),
            waiting: RefCell::default(),
        });
        let weak = Rc::downgrade(&shared);
        let mut wiring = Wiring::new(root, &canvas, guard, move |signal, argument| {
            if let Some(shared) = weak.upgrade() {
                shared.receive(signal, argument);
            }
        })?;
        wiring.refresh_soon();
        shared.wiring.replace(Some(wiring));
        RUNNING.with_borrow_mut(|running| {
            running.retain(|runner| runner.strong_count() > 0);
            running.push(Rc::downgrade(&shared));
        });
        Ok(Self(shared))
    }

    pub fn write(&self, name: &str, value: &JsValue) {
        // Before the borrow, as a value's `toString` may call back in.
        let text = to_text(value);
        let player = &mut self.0.widget.borrow_mut().player;
        match name {
            "playing" => player.set_playing(value.is_truthy()),
            _ => properties::write(player.written_by_script(), name, text),
        }
        self.0.wire(&Wiring::refresh_soon);
    }

    pub fn read(&self, name: &str) -> JsValue {
        let player = &self.0.widget.borrow().player;
        properties::read(player.written(), Some(player), name)
    }

    #[wasm_bindgen(js_name = whenReady)]
    pub fn when_ready(&self, resolver: Function) {
        self.0.waiting.borrow_mut().push(resolver);
        self.0.wire(&Wiring::poll_soon);
    }

    #[wasm_bindgen(js_name = squareRect)]
    pub fn square_rect(&self, row: &JsValue, column: &JsValue) -> Option<DomRect> {
        let whole = |value: &JsValue| {
            value.as_f64().filter(|number| number.trunc() == *number).map(|number| number as i32)
        };
        let square = Square { row: whole(row)?, column: whole(column)? };
        let widget = self.0.widget.borrow();
        widget.player.problem().board().index(square)?;
        let rect = widget.stage.square_rect(&widget.player, square)?;
        DomRect::new_with_x_and_y_and_width_and_height(
            rect.x0,
            rect.y0,
            rect.width(),
            rect.height(),
        )
        .ok()
    }

    #[cfg(exports)]
    #[wasm_bindgen(js_name = startExport)]
    pub fn start_export(&self, format: &str) -> Result<Export, JsValue> {
        let widget = self.0.widget.borrow();
        let look =
            (widget.palette, Some(widget.player.moment()).filter(|_| widget.player.is_playing()));
        Export::start(format, widget.player.written().clone(), Some(look))
            .map_err(|error| to_js_error(&error))
    }

    /// The writes that bring a new runner to this one's state.
    pub fn save(&self) -> Map {
        let writes = Map::new();
        if let Ok(widget) = self.0.widget.try_borrow() {
            writes.set(&"query".into(), &widget.player.written().to_query().into());
            if widget.player.is_playing()
                || (widget.player.settings.autoplay && !widget.player.autoplay_armed)
            {
                writes.set(&"playing".into(), &widget.player.is_playing().into());
            }
        }
        writes
    }

    /// Lets go of the page. It works even after a trap.
    pub fn release(&self) {
        self.0.wiring.take();
        resolve(self.0.waiting.take());
    }
}

/// For the lesson page, which is in the same wasm instance and so needs no text in between.
impl Runner {
    /// `None` for anything but a connected element that has not failed.
    pub(in crate::web) fn of(element: &JsValue) -> Option<Self> {
        let is_its_own = |shared: &Rc<Shared>| {
            JsValue::eq(&shared.host, element) && shared.wiring.borrow().is_some()
        };
        RUNNING
            .with_borrow(|running| {
                running.iter().filter_map(std::rc::Weak::upgrade).find(is_its_own)
            })
            .map(Self)
    }

    pub(in crate::web) fn written(&self) -> Written {
        self.0.widget.borrow().player.written().clone()
    }

    /// Replaces every setting.
    pub(in crate::web) fn open(&self, written: Written) {
        *self.0.widget.borrow_mut().player.written_by_script() = written;
        self.0.wire(&Wiring::refresh_soon);
    }
}
