//! What a reader can do.

use super::draft::Draft;
use super::settings::{Key, Settings};
use super::state::{Event, Player};
use super::subject::Subject;
use crate::model::board::Square;
use crate::model::choice::choice;
use crate::model::piece::Jump;
use crate::model::problem::Problem;
use crate::model::test_case::parse;

choice! {
    /// What a button does.
    pub(crate) enum Command {
        Toggle = "toggle",
        Next = "next",
        Previous = "previous",
        Over = "over",
        Restart = "restart",
        Finish = "finish",
        Dismiss = "dismiss",
        /// Goes to the move where a mistake first shows.
        Parting = "parting",
        /// Opens an input that shows the mistake.
        Example = "example",
        Submit = "submit",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Press(Command),
    Seek(usize),
    /// Text in an input, which may be half typed.
    Type(Key, String),
    /// Text that the reader has finished with.
    Commit(Key, String),
    Nudge(Key, i32),
    /// A whole test case, pasted into an input.
    Paste(String),
    Guess(String),
    Choose(Square),
    Point(Option<Square>),
    MoveCursor(Jump),
    ChooseCursor,
    DropCursor,
}

impl Player {
    pub(crate) fn update(&mut self, action: Action, now: f64) {
        self.settle(now);
        let problem_before = self.problem().clone();
        if !matches!(action, Action::Type(..) | Action::Commit(..) | Action::Point(_)) {
            self.before_resize = None;
        }
        match action {
            Action::Press(command) => self.press(command, now),
            Action::Seek(step) => {
                self.take_over(now);
                self.transport.seek(step.min(self.last_position()), now);
                self.record_position();
            }
            Action::Type(_, text) if text.trim().is_empty() => {}
            Action::Type(key, text) => self.edit(key, &text, now),
            Action::Commit(key, text) => {
                self.edit(key, &text, now);
                self.before_resize = None;
            }
            Action::Nudge(key, by) => self.nudge(key, by, now),
            Action::Paste(text) => match parse(&text) {
                Ok(problem) => self.open(problem, now),
                Err(error) => self.notice = Some(format!("That paste was not used: {error}")),
            },
            Action::Guess(text) => {
                if let Subject::Quiz(quiz) = &mut self.subject {
                    quiz.typed = text;
                }
            }
            Action::Choose(square) => self.choose(square, now),
            Action::Point(square) => self.inspected = square.or(self.cursor),
            Action::MoveCursor(by) => {
                let from = self.cursor.unwrap_or(self.problem().start());
                self.cursor = Some(self.problem().board().clamp(from.after(by)));
                self.inspected = self.cursor;
                self.notice = None;
            }
            Action::ChooseCursor => self.choose(self.cursor.unwrap_or(self.problem().start()), now),
            Action::DropCursor => (self.cursor, self.inspected) = (None, None),
        }
        if *self.problem() != problem_before {
            self.events.push(Event::Change);
        }
    }

    fn press(&mut self, command: Command, now: f64) {
        let will_play = match command {
            Command::Toggle => !self.is_playing() || self.error.is_some(),
            Command::Restart | Command::Dismiss => self.is_playing(),
            _ => false,
        };
        self.take_over(now);
        let (step, (first, last)) = (self.transport.step(), self.pace().span);
        match command {
            Command::Next => self.transport.pour_to((step + 1).min(self.last_position()), now),
            Command::Previous => self.transport.seek(step.saturating_sub(1), now),
            Command::Restart => self.transport.seek(first, now),
            Command::Finish => self.transport.seek(last, now),
            Command::Submit if self.submit() => self.transport.pour_to(step + 1, now),
            Command::Parting | Command::Example => {
                self.reveal_mistake(command == Command::Example, now)
            }
            Command::Toggle | Command::Dismiss | Command::Over | Command::Submit => {}
        }
        self.record_position();
        if let (Command::Over, Subject::Code(tracer)) = (command, &mut self.subject) {
            tracer.step_over();
        }
        if will_play {
            self.set_playing(true);
        }
    }

    fn reveal_mistake(&mut self, with_example: bool, now: f64) {
        let [n, k, row, column] = self.settings.mistake.advice().example;
        if let Some(example) = Problem::new(n, k, row, column).ok().filter(|_| with_example) {
            self.open(example, now);
        }
        if let Subject::Mistake(comparison) = &self.subject {
            self.transport.seek(comparison.parting().unwrap_or(0), now);
        }
    }

    fn open(&mut self, problem: Problem, now: f64) {
        let settings = Settings { problem, ..Settings::default() };
        let example = Draft::of(&settings);
        for &key in Key::PROBLEM.iter().chain(&[Key::Range]) {
            self.draft_mut().set(key, example.get(key));
        }
        self.settle(now);
    }

    fn take_over(&mut self, now: f64) {
        self.dismiss_error(now);
        self.set_playing(false);
        self.notice = None;
    }

    /// Accepts the settings on show in place of the bad ones, so a bad link is never a dead end.
    pub(super) fn dismiss_error(&mut self, now: f64) {
        if self.error.is_some() {
            *self.draft_mut() = Draft::of(&self.settings);
            self.settle(now);
        }
    }
}
