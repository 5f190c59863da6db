//! What a reader can do.

use super::autoplay::Chosen;
use super::editing::Editing;
use super::events::Event;
use super::exercise::SUBMIT;
use super::pointer::Pointer;
use super::state::Player;
use crate::model::board::Square;
use crate::model::choice::{Choice, choice};
use crate::model::piece::Jump;
use crate::parse::name::named;
use crate::parse::test_case::parse;
use crate::settings::cue::Cue;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Camera, Setting};
use crate::text::message::say;
use crate::views::context::Context;
use crate::views::view::Spot;

choice! {
    /// What a button does.
    pub(crate) enum Command {
        Toggle = "toggle",
        Next = "next",
        Previous = "previous",
        Restart = "restart",
        Finish = "finish",
        Dismiss = "dismiss",
        Camera = "camera",
        Reset = "reset",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Press(Command),
    /// A button of the view's own.
    PressInView(String),
    Seek(usize),
    /// The three parts of a drag of the scrubber. The position is in moves, and may be a fraction.
    Grab,
    Drag(f64),
    Release,
    /// Text in an input, which may be half typed.
    Type(Setting, String),
    /// Text that the reader has finished with.
    Commit(Setting, String),
    Nudge(Setting, i32),
    /// A whole test case, pasted into an input.
    Paste(String),
    /// Text in the view's own input.
    ViewInput(String),
    Choose(Square),
    Point(Option<Spot>),
    MoveCursor(Jump),
    ChooseCursor,
    DropCursor,
    /// A cue's `set` attribute.
    Cue(String),
}

impl Action {
    /// What a button does, given its `data-command`.
    pub(crate) fn of_button(command: String) -> Self {
        named(&command).map_or(Self::PressInView(command), Self::Press)
    }

    /// Whether the puddle that a play ended on stays. A loop may be paused to read it.
    fn leaves_water_alone(&self) -> bool {
        use Command::{Camera, Toggle};
        matches!(
            self,
            Self::Point(None) | Self::DropCursor | Self::Release | Self::Press(Toggle | Camera)
        )
    }
}

impl Player {
    pub(crate) fn update(&mut self, action: Action, now: f64) {
        self.settle(now);
        let (problem_before, was_typing) = (self.problem().clone(), self.editing.is_typing);
        let (position_before, was_playing) = (self.position(), self.is_playing());
        let is_cue = matches!(action, Action::Cue(_));
        let is_choice = matches!(action, Action::Choose(_) | Action::ChooseCursor);
        match action {
            // The sum of another square needs the notice's place.
            Action::Point(Some(spot)) if self.pointer.inspected != Some(spot) => {
                self.editing.end_notice()
            }
            Action::Point(_) | Action::DropCursor | Action::Release => {}
            Action::Type(..) | Action::Commit(..) | Action::Nudge(..) | Action::Paste(_) => {
                self.editing.end_notice()
            }
            _ => self.editing = Editing::default(),
        }
        self.gathering.follows_play &= action.leaves_water_alone();
        if !matches!(action, Action::Drag(_) | Action::Point(_) | Action::DropCursor)
            && self.held_at().is_some()
        {
            self.playback.release();
            self.record_position();
        }
        match action {
            Action::Type(setting, _) | Action::Commit(setting, _) | Action::Nudge(setting, _)
                if self.settings.lock && Setting::PROBLEM.contains(&setting) => {}
            Action::Paste(_) if self.settings.lock => {}
            Action::ViewInput(text) if self.is_asking() => self.exercise.typed = text,
            Action::PressInView(command) if command == SUBMIT => self.submit_answer(now),
            Action::Press(Command::Camera) => self.turn_camera(now),
            Action::Press(Command::Reset) => self.reset(now),
            Action::Cue(text) => self.follow_cue(&Cue::read(&text), now),
            Action::Press(command) => self.press(command, now),
            Action::Grab if self.pace().flight => {
                self.take_over(now);
                self.playback.grab();
            }
            Action::Drag(position) if self.pace().flight => {
                self.take_over(now);
                let (first, last) = self.reach();
                self.playback.drag_to(position.max(first as f64).min(last as f64), now);
                self.record_position();
            }
            Action::Grab | Action::Drag(_) | Action::Release => {}
            Action::PressInView(command) => self.press_in_view(&command, now),
            Action::Seek(step) => {
                self.take_over(now);
                self.playback.seek(self.clamp_to_reach(step), now);
                self.record_position();
            }
            Action::Type(_, text) if text.trim().is_empty() => {}
            Action::Type(setting, text) => {
                self.edit(setting, &text, now);
                self.editing.is_typing = true;
            }
            Action::Commit(setting, text) => {
                self.edit(setting, &text, now);
                (self.editing.before_typing, self.editing.is_typing) = (None, false);
            }
            Action::Nudge(setting, by) => self.nudge(setting, by, now),
            Action::Paste(text) => {
                match parse(&text) {
                    Ok(problem) => {
                        self.editing = Editing::default();
                        self.open(problem, now);
                    }
                    Err(error) => self.editing.notice = Some(say!(paste.not_used, error)),
                }
                self.editing.edited = Some(Setting::N);
            }
            Action::ViewInput(text) => self.view.set_input(text),
            Action::Choose(square) => self.choose(square, now),
            Action::Point(spot) => {
                self.pointer.inspected = spot.or(self.pointer.cursor.map(Spot::from))
            }
            Action::MoveCursor(by) => {
                let from = self.pointer.cursor.unwrap_or(self.problem().start());
                let (to, last) = (from.after(by), self.view.last_square(&self.settings));
                let [row, column] = [to.row.clamp(0, last.row), to.column.clamp(0, last.column)];
                self.pointer.cursor = Some(Square { row, column });
                self.pointer.inspect_cursor();
            }
            Action::ChooseCursor => {
                self.choose(self.pointer.cursor.unwrap_or(self.problem().start()), now)
            }
            Action::DropCursor => self.pointer = Pointer::default(),
        }
        self.review_gathering();
        if was_typing && !self.editing.is_typing {
            self.events.push(Event::Commit);
        }
        if is_cue {
            return;
        }
        let is_new_problem = *self.problem() != problem_before;
        if is_new_problem {
            self.events.push(Event::Change);
            if is_choice {
                self.events.pending.insert(0, Event::Choose);
            }
            self.fit_captions();
            // A play that the reader has joined in is theirs, whoever started it.
            self.autoplay.chosen = Chosen { position: self.position(), follows_play: true };
        }
        if is_new_problem
            || self.position() != position_before
            || (self.is_playing() && !was_playing)
        {
            self.end_cue_highlight();
            self.settle(now);
        }
    }

    fn press(&mut self, command: Command, now: f64) {
        let will_play = match command {
            Command::Toggle => !self.is_playing() || self.error.is_some(),
            Command::Restart | Command::Dismiss => self.is_playing(),
            _ => false,
        };
        self.take_over(now);
        let (step, (first, last)) = (self.playback.step(), self.pace().span);
        match command {
            Command::Next => self.playback.pour_to(self.clamp_to_reach(step + 1), now),
            Command::Previous => {
                self.playback.seek(self.clamp_to_reach(step.saturating_sub(1)), now)
            }
            Command::Restart => self.playback.seek(first, now),
            Command::Finish => self.playback.seek(last, now),
            Command::Toggle | Command::Dismiss | Command::Camera | Command::Reset => {}
        }
        self.record_position();
        if will_play {
            self.set_playing(true);
            self.autoplay.chosen.follows_play = true;
        }
    }

    fn turn_camera(&mut self, now: f64) {
        let other = if self.is_tilted() { Camera::Flat } else { Camera::Tilted };
        let is_usual = self.is_tilted() != self.view.is_tilted();
        self.raw_mut().set(Setting::Camera, (!is_usual).then_some(other.name()));
        self.settle(now);
    }

    fn press_in_view(&mut self, command: &str, now: f64) {
        self.take_over(now);
        self.record_position();
        let context = Context {
            settings: &self.settings,
            forward: &self.forward,
            counts: self.counts.as_ref(),
            status: self.status(),
        };
        if let Some(request) = self.view.press(&context, command) {
            self.grant(request, now);
        }
    }

    /// The reader has used a control: clears any error and stops playing.
    fn take_over(&mut self, now: f64) {
        self.dismiss_error(now);
        self.set_playing(false);
    }

    /// Accepts the settings on show in place of the bad ones, so a bad link is never a dead end.
    pub(super) fn dismiss_error(&mut self, now: f64) {
        if self.error.is_some() {
            *self.raw_mut() = RawSettings::of(&self.settings);
            self.settle(now);
        }
    }
}
