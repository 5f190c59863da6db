//! One connected element: a player, the DOM and canvas that show it, and what each still needs.
//!
//! A change to the DOM can run a host's listener, which may call straight back in. So the player
//! is only ever lent to a closure that computes, and the DOM is changed after that has returned.

use std::cell::{Cell, RefCell};

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, IntersectionObserverEntry};

use super::focus::{self, Focus};
use super::fullscreen::Fullscreen;
use super::input::{Gesture, Gestures};
use super::markup;
use super::stage::Stage;
use super::theme::Probes;
use crate::draw::moment::Moment;
use crate::draw::palette::Palette;
use crate::model::language::Language;
use crate::player::action::Action;
use crate::player::show::TextKey;
use crate::player::state::Player;
use crate::web::clipboard::copy;
use crate::web::dom::{PRINT, REDUCED_MOTION, document, find, media_matches, now};
use crate::web::mount::Mount;

/// Leaves most of a frame to the page. Hidden tabs run timers rarely, and have no frames to miss.
const SLICE_MS: f64 = 10.0;
const HIDDEN_SLICE_MS: f64 = 200.0;
/// How long printing waits for the solver. It is enough for a knight on the largest board.
const PRINT_WAIT_MS: f64 = 3000.0;
/// Blended moves update the text at most this often: nobody could read it faster, and layout is slow.
/// The basin has no figure then, so the text has nothing to disagree with.
const BLEND_TEXT_INTERVAL_MS: f64 = 80.0;
/// Autoplay waits until this share of the picture is in view.
const SEEN_SHARE: f64 = 0.6;

/// When a slice of work that starts now should stop.
pub(super) fn slice_deadline() -> f64 {
    now() + if document().hidden() { HIDDEN_SLICE_MS } else { SLICE_MS }
}

pub(super) struct Widget {
    player: RefCell<Player>,
    pub(super) stage: Stage,
    root: HtmlElement,
    frame: Mount,
    probes: Probes,
    pub(super) palette: Cell<Palette>,
    gestures: Gestures,
    pub(super) is_visible: Cell<bool>,
    needs_paint: Cell<bool>,
    is_rendering: Cell<bool>,
    rendered: Cell<Option<TextKey>>,
    rendered_at: Cell<f64>,
    is_printing: Cell<bool>,
    /// Screen readers are sent the narration only once the reader has used this element.
    is_engaged: Cell<bool>,
    spoken: Cell<String>,
    /// The step that the listing last scrolled to. Until it changes, the reader may scroll freely.
    followed: Cell<Option<(usize, Language, Moment)>>,
}

impl Widget {
    pub(super) fn new(root: &HtmlElement, mut player: Player) -> Self {
        (player.reduced_motion, player.autoplay.is_seen) = (media_matches(REDUCED_MOTION), false);
        let frame = Mount::new(root.first_element_child().unwrap_throw());
        frame.render(markup::frame(&player, "", Fullscreen::of(root)));
        let (probes, is_printing) = (Probes::new(root), media_matches(PRINT));
        Self {
            stage: Stage::new(find(root, "canvas").unwrap_throw().unchecked_into()),
            palette: probes.palette(player.settings.theme, is_printing).into(),
            player: player.into(),
            root: root.clone(),
            frame,
            probes,
            gestures: Gestures::default(),
            is_visible: false.into(),
            needs_paint: true.into(),
            is_rendering: false.into(),
            rendered: Cell::default(),
            rendered_at: f64::NEG_INFINITY.into(),
            is_printing: is_printing.into(),
            is_engaged: false.into(),
            spoken: Cell::default(),
            followed: Cell::default(),
        }
    }

    /// `look` must not change the DOM.
    pub(super) fn read<Seen>(&self, look: impl FnOnce(&Player) -> Seen) -> Seen {
        look(&self.player.borrow())
    }

    /// `change` must not touch the DOM.
    pub(super) fn change<Outcome>(&self, change: impl FnOnce(&mut Player) -> Outcome) -> Outcome {
        change(&mut self.player.borrow_mut())
    }

    /// Whether a trap has left the player borrowed.
    pub(super) fn is_stuck(&self) -> bool {
        self.player.try_borrow().is_err()
    }

    /// Applies what was written, does a slice of the work that asks for, and shows the result.
    pub(super) fn refresh(&self) {
        self.work_until(slice_deadline());
    }

    fn work_until(&self, deadline: f64) {
        let (theme, time) = (self.read(|player| player.settings.theme), now());
        self.change(|player| player.settle(time));
        if self.read(|player| player.settings.theme) != theme {
            self.read_host_styles();
        }
        while self.read(Player::has_work) && now() < deadline {
            self.change(Player::work);
        }
        self.needs_paint.set(true);
        self.render();
    }

    fn render(&self) {
        let fullscreen = Fullscreen::of(&self.root);
        let (html, place) = self.read(|player| {
            let earlier = self.spoken.take();
            let is_due = self.is_engaged.get() && player.has_something_to_say();
            let spoken = if is_due { player.spoken() } else { earlier };
            let html = markup::frame(player, &spoken, fullscreen);
            self.spoken.set(spoken);
            self.rendered.set(Some(player.text_key()));
            let steps = player.view.own_steps();
            (html, steps.map(|steps| (steps.shown, player.settings.language, player.moment())))
        });
        let focus = Focus::in_tree_of(self.frame.element());
        let had_tabindex = self.frame.element().has_attribute("tabindex");
        let was_rendering = self.is_rendering.replace(true);
        self.frame.render(html);
        self.is_rendering.set(was_rendering);
        if fullscreen == Fullscreen::On && !had_tabindex {
            // Left on the full-screen button, Space would leave again.
            focus::focus(self.frame.element());
        } else if let Some(focus) = focus {
            focus.keep_in(self.frame.element());
        }
        if self.followed.replace(place) != place {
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

    pub(super) fn read_host_styles(&self) {
        // Paper's colours were set when printing began, and setting them again would loop.
        if !self.is_printing.get() {
            self.read_colours();
        }
        let is_reduced = media_matches(REDUCED_MOTION);
        self.change(|player| player.reduced_motion = is_reduced);
    }

    fn read_colours(&self) {
        let theme = self.read(|player| player.settings.theme);
        let palette = self.probes.palette(theme, self.is_printing.get());
        if self.palette.replace(palette) != palette {
            self.needs_paint.set(true);
        }
    }

    /// Paints at once, even off screen, because the browser takes its copy as soon as this returns.
    pub(super) fn set_printing(&self, is_printing: bool) {
        self.is_printing.set(is_printing);
        self.read_colours();
        self.needs_paint.set(true);
        if is_printing {
            self.work_until(now() + PRINT_WAIT_MS);
            self.change(Player::show_exact_step);
            self.render();
            self.paint();
        }
    }

    /// The canvas has a new size or sharpness, or has lost its contents.
    pub(super) fn resize(&self) {
        self.stage.painter.sprites.forget();
        self.stage.painter.forget_scenery();
        self.needs_paint.set(true);
        self.follow_running_line();
        // Now, or the stretched old picture would show for a frame.
        if self.is_visible.get() {
            self.paint();
        }
    }

    /// Takes the intersection observer's entries, for the whole element and for its canvas.
    pub(super) fn observe(&self, entries: &Array) {
        for entry in entries.iter() {
            let entry: IntersectionObserverEntry = entry.unchecked_into();
            if entry.target() == ***self.stage.canvas() {
                let most =
                    entry.bounding_client_rect().height().min(self.stage.window_size().height);
                let is_seen =
                    entry.intersection_rect().height() > SEEN_SHARE * most - 1.0 && most > 0.0;
                self.change(|player| player.autoplay.is_seen = is_seen);
                continue;
            }
            let is_visible = entry.is_intersecting();
            if self.is_visible.replace(is_visible) != is_visible {
                self.change(Player::suspend);
                self.read_host_styles();
            }
        }
    }

    pub(super) fn handle(&self, event: &Event) {
        // Removing a focused control fires events in the middle of a render. They mean nothing.
        if self.is_rendering.get() {
            return;
        }
        match self.read(|player| self.gestures.read(event, player, &self.stage)) {
            Some(Gesture::Act(action)) => self.act(action),
            Some(Gesture::Copy(button, text)) => copy(&button, &text),
            Some(Gesture::ToggleFullscreen) => Fullscreen::toggle(&self.root),
            None => {}
        }
    }

    pub(super) fn act(&self, action: Action) {
        if !matches!(action, Action::Point(_)) {
            self.is_engaged.set(true);
        }
        let (theme, time) = (self.read(|player| player.settings.theme), now());
        self.change(|player| player.update(action, time));
        if self.read(|player| player.settings.theme) != theme {
            self.read_host_styles();
        }
        self.refresh();
    }

    pub(super) fn wants_frame(&self) -> bool {
        let is_moving = self.read(|player| player.is_animating() && !player.has_work());
        self.is_visible.get() && (self.needs_paint.get() || is_moving)
    }

    pub(super) fn animate(&self, time: f64) {
        if self.read(Player::is_animating) {
            self.change(|player| player.tick(time));
            let (key, is_racing) = self.read(|player| {
                (
                    player.text_key(),
                    player.is_playing() && matches!(player.moment(), Moment::Blend(_)),
                )
            });
            let can_wait = is_racing && time - self.rendered_at.get() < BLEND_TEXT_INTERVAL_MS;
            if self.rendered.get() != Some(key) && !can_wait {
                self.rendered_at.set(time);
                self.render();
            }
        }
        self.paint();
    }

    /// Shows the current step exactly and at once, for a script that is waiting to see it.
    pub(super) fn present(&self) {
        let look = |player: &Player| (player.frame(), player.is_animating());
        let before = self.read(look);
        self.change(Player::show_exact_step);
        if self.read(look) != before {
            self.needs_paint.set(true);
            self.render();
        }
        if self.needs_paint.get() && self.stage.is_in_view() {
            self.paint();
        }
    }

    fn paint(&self) {
        self.needs_paint.set(false);
        let Some(viewport) = self.stage.viewport(self.is_printing.get()) else { return };
        if !self.read(Player::is_animating) {
            self.stage.painter.forget_scenery();
        }
        let picture = self.read(|player| {
            let draw = || player.draw(player.moment(), viewport, &self.palette.get());
            (!player.is_replaying()).then(draw)
        });
        if let Some(Err(cause)) = picture.map(|picture| self.stage.paint(picture, viewport)) {
            wasm_bindgen::throw_val(cause);
        }
    }
}
