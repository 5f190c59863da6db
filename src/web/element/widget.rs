//! One connected element: a player, the DOM and canvas that show it, and what each still needs.

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

use super::input::Gestures;
use super::markup;
use super::stage::Stage;
use super::theme::Probes;
use crate::draw::moment::Moment;
use crate::draw::palette::Palette;
use crate::player::action::Action;
use crate::player::state::Player;
use crate::practice::language::Language;
use crate::web::dom::{REDUCED_MOTION, document, find, media_matches, now};
use crate::web::mount::Mount;

/// Leaves most of a frame to the page. Hidden tabs run timers rarely, and have no frames to miss.
const SLICE_MS: f64 = 10.0;
const HIDDEN_SLICE_MS: f64 = 200.0;

/// When a slice of work that starts now should stop.
pub(super) fn slice_deadline() -> f64 {
    now() + if document().hidden() { HIDDEN_SLICE_MS } else { SLICE_MS }
}

pub(super) struct Widget {
    pub(super) player: Player,
    pub(super) stage: Stage,
    frame: Mount,
    probes: Probes,
    pub(super) palette: Palette,
    reader: Gestures,
    pub(super) is_visible: bool,
    pub(super) needs_paint: bool,
    /// Narration is spoken only once the reader has used this element.
    is_engaged: bool,
    spoken: String,
    /// What the listing was last scrolled for, so that the reader can scroll it in between.
    followed: Option<(usize, Language, Moment)>,
}

impl Widget {
    pub(super) fn new(root: &HtmlElement, mut player: Player) -> Result<Self, JsValue> {
        player.reduced_motion = media_matches(REDUCED_MOTION);
        let mut frame = Mount::new(root.first_element_child().unwrap_throw());
        frame.render(markup::frame(&player, ""));
        let probes = Probes::new(root);
        Ok(Self {
            stage: Stage::new(find(root, "canvas").unwrap_throw().unchecked_into()),
            palette: probes.palette(player.settings.theme),
            player,
            frame,
            probes,
            reader: Gestures::default(),
            is_visible: false,
            needs_paint: true,
            is_engaged: false,
            spoken: String::new(),
            followed: None,
        })
    }

    /// Applies what was written, does a slice of the work that asks for, and shows the result.
    pub(super) fn refresh(&mut self) {
        let theme = self.player.settings.theme;
        let deadline = slice_deadline();
        self.player.settle(now());
        if self.player.settings.theme != theme {
            self.read_surroundings();
        }
        while self.player.has_work() && now() < deadline {
            self.player.work();
        }
        self.needs_paint = true;
        self.render();
    }

    fn render(&mut self) {
        let player = &self.player;
        // Only at rest, or playing and scrubbing would queue a sentence for every move.
        let is_hovering = player.inspected != player.cursor;
        if self.is_engaged
            && !is_hovering
            && !player.is_animating()
            && !player.has_work()
            && player.error.is_none()
        {
            self.spoken = player.spoken();
        }
        self.frame.render(markup::frame(player, &self.spoken));
        let place = player
            .view
            .own_steps()
            .map(|steps| (steps.shown, player.settings.language, player.moment()));
        if std::mem::replace(&mut self.followed, place) != place {
            self.follow_running_line();
        }
    }

    /// Scrolls the listing alone. `scrollIntoView` would move the host's page too.
    fn follow_running_line(&self) -> Option<()> {
        let line = find(self.frame.element(), "[aria-current]")?;
        let listing = line.parent_element()?;
        let spare = listing.client_height() - 2 * line.offset_height();
        if !(0..spare).contains(&(line.offset_top() - listing.scroll_top())) {
            listing.set_scroll_top(line.offset_top() - spare / 2);
        }
        Some(())
    }

    pub(super) fn read_surroundings(&mut self) {
        let palette = self.probes.palette(self.player.settings.theme);
        self.needs_paint |= std::mem::replace(&mut self.palette, palette) != palette;
        self.player.reduced_motion = media_matches(REDUCED_MOTION);
    }

    pub(super) fn handle(&mut self, event: &Event) {
        if let Some(action) = self.reader.action(event, &self.player, &self.stage) {
            self.is_engaged |= !matches!(action, Action::Point(_));
            self.player.update(action, now());
            self.refresh();
        }
    }

    pub(super) fn wants_frame(&self) -> bool {
        self.is_visible
            && (self.needs_paint || (self.player.is_animating() && !self.player.has_work()))
    }

    pub(super) fn animate(&mut self, time: f64) {
        if self.player.is_animating() {
            self.player.tick(time);
            self.render();
        }
        self.paint();
    }

    /// Shows the current step exactly and at once, for a script that is waiting to see it.
    pub(super) fn present(&mut self) {
        let moment = self.player.moment();
        self.player.show_exact_step();
        if self.player.moment() != moment {
            self.needs_paint = true;
            self.render();
        }
        if self.needs_paint && self.stage.is_in_view() {
            self.paint();
        }
    }

    pub(super) fn paint(&mut self) {
        self.needs_paint = false;
        if self.player.is_replaying() {
            return;
        }
        if let Err(cause) = self.stage.draw(&self.player, &self.palette) {
            wasm_bindgen::throw_val(cause);
        }
    }
}
