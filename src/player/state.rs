//! The player's state, and what views see of it.

use super::autoplay::{Autoplay, Chosen};
use super::camera::CameraTilt;
use super::editing::{Editing, Refusal};
use super::events::{Event, EventQueue, PlayState};
use super::gathering::Gathering;
use super::playback::Playback;
use super::pointer::Pointer;
use crate::model::error::Error;
use crate::model::problem::Problem;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Camera, Setting, Settings};
use crate::solve::lattice::Direction;
use crate::solve::path_counts::PathCounts;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::views::ViewSet;
use crate::views::context::{Context, Status};
use crate::views::view::{Request, View};

/// Where the reader is with the question of `ask`.
#[derive(Default)]
pub(super) struct Exercise {
    pub(super) typed: String,
    /// Whether the reader was right, once they have answered.
    pub(super) is_right: Option<bool>,
    /// A first answer that was wrong.
    pub(super) missed: Option<String>,
    /// Why what they typed could not be read as an answer.
    pub(super) parse_error: Option<String>,
}

/// The settings as last written, which take effect together at the next [`Player::settle`].
pub(super) struct Writes {
    pub(super) raw: RawSettings,
    /// The settings as the author wrote them, without the reader's changes or any cue's.
    pub(super) authored: RawSettings,
    pub(super) refusal: Option<Refusal>,
    /// Whether a cue has been used since the last reset.
    pub(super) is_cued: bool,
    /// The chosen position of the player that `raw` was copied from, if it was.
    pub(super) chosen: Option<Chosen>,
    /// Whether `raw` has changed since the last settle.
    pub(super) is_pending: bool,
    /// Whether a script made any of those changes.
    pub(super) is_scripted: bool,
}

pub(crate) struct Player {
    pub(super) writes: Writes,
    /// Always valid. While there is an `error`, the bad setting keeps its last good value.
    pub(crate) settings: Settings,
    pub(crate) error: Option<Error>,

    pub(crate) forward: Timeline,
    pub(super) counts: Option<PathCounts>,
    pub(super) views: ViewSet,
    pub(crate) view: Box<dyn View>,
    /// Whether `view` came from [`Self::host`], and not from the settings.
    pub(super) is_hosting: bool,

    pub(super) playback: Playback,
    pub(super) gathering: Gathering,
    pub(crate) autoplay: Autoplay,
    pub(super) camera: CameraTilt,
    pub(crate) reduced_motion: bool,

    pub(crate) editing: Editing,
    pub(crate) pointer: Pointer,
    pub(super) exercise: Exercise,
    pub(super) events: EventQueue,
}

impl Player {
    pub(crate) fn new(raw: RawSettings) -> Self {
        Self::with_views(raw, ViewSet::ALL)
    }

    pub(crate) fn with_views(raw: RawSettings, views: ViewSet) -> Self {
        let (settings, error) = views.resolve(&raw, &Settings::default());
        let Settings { step, trace_step, .. } = settings;
        let mut events = EventQueue::new(PlayState { step, trace_step, is_playing: false });
        events.pending.extend(error.clone().map(Event::ProblemError));
        let mut player = Self {
            writes: Writes {
                authored: raw.clone(),
                raw,
                refusal: None,
                is_cued: false,
                chosen: None,
                is_pending: false,
                is_scripted: false,
            },
            error,
            forward: Timeline::new(&settings.problem, Direction::Forward),
            counts: PathCounts::new(&settings.problem, settings.quantity),
            views,
            view: views.open(&settings, settings.ask),
            is_hosting: false,
            playback: Playback::default(),
            gathering: Gathering::default(),
            autoplay: Autoplay {
                is_armed: settings.autoplay,
                is_seen: true,
                ..Autoplay::default()
            },
            camera: CameraTilt::default(),
            reduced_motion: false,
            editing: Editing::default(),
            pointer: Pointer::default(),
            exercise: Exercise::default(),
            events,
            settings,
        };
        player.autoplay.chosen.position = player.position();
        player.camera.aim(player.is_tilted());
        player.camera.finish();
        player.playback.seek(player.position(), f64::NEG_INFINITY);
        player.finish_gathering();
        player
    }

    /// A player for an export, where a bad setting is refused outright.
    pub(crate) fn checked(raw: RawSettings) -> Result<Self, Error> {
        let mut player = Self::new(raw);
        player.error.take().map_or(Ok(player), Err)
    }

    /// Shows a view that the `view` setting has no name for, such as a verdict's comparison. It lasts
    /// until the problem or the view changes.
    pub(crate) fn host(&mut self, settings: &Settings, view: Box<dyn View>) {
        self.write(|raw| *raw = RawSettings::of(settings));
        self.set_playing(false);
        self.settle(f64::NEG_INFINITY);
        (self.view, self.is_hosting) = (view, true);
        self.jump_to(self.view.own_steps().map_or(settings.step, |steps| steps.shown));
        self.camera.finish();
    }

    /// Whether the camera is tilted, or is gliding there.
    pub(crate) fn is_tilted(&self) -> bool {
        match self.settings.camera {
            _ if self.problem().board().is_line() => false,
            Camera::Auto => self.view.is_tilted(),
            camera => camera == Camera::Tilted,
        }
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.settings.problem
    }

    pub(crate) fn raw(&self) -> &RawSettings {
        &self.writes.raw
    }

    pub(super) fn status(&self) -> Status {
        Status {
            moment: self.moment(),
            gathered: self.gathered(),
            inspected: self.pointer.inspected.map(|spot| spot.square).or(self.settings.highlight),
            level: self.pointer.inspected.and_then(|spot| spot.level),
            cursor: self.pointer.cursor,
            is_playing: self.is_playing(),
            is_animating: self.error.is_none()
                && (self.playback.is_moving() || self.will_autoplay()),
            has_error: self.error.is_some(),
        }
    }

    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            settings: &self.settings,
            forward: &self.forward,
            counts: self.counts.as_ref(),
            status: self.status(),
        }
    }

    /// Shows another problem, and keeps the other settings.
    pub(super) fn open(&mut self, problem: Problem, now: f64) {
        let opened = RawSettings::of(&Settings { problem, ..Settings::default() });
        for &setting in Setting::PROBLEM.iter().chain(Setting::BOUND_TO_PROBLEM) {
            self.raw_mut().set(setting, opened.get(setting));
        }
        if self.problem().seeks_goal() {
            self.raw_mut().set(Setting::Quantity, None);
        }
        self.settle_edit(now);
    }

    /// Does what a view asked for in answer to a button, or on finishing its work.
    pub(super) fn grant(&mut self, request: Request, now: f64) {
        match request {
            Request::Notice(notice) => return self.editing.notice = Some(notice),
            Request::JumpTo(position) if position == self.playback.step() => return,
            // The end of a trace that a cue skipped to. The reader has not chosen it.
            Request::JumpTo(position) if self.autoplay.chosen.position != self.playback.step() => {
                let chosen = self.autoplay.chosen.position.min(position);
                self.jump_to(position);
                return self.autoplay.chosen.position = chosen;
            }
            Request::JumpTo(position) => self.jump_to(position),
            Request::Answered { correct, given } => {
                return self.events.push(Event::Answered { correct, given });
            }
            Request::Open(..) if self.settings.lock => {
                return self.editing.notice = Some(say!(edit.locked));
            }
            Request::Seek(step) => self.playback.seek(self.clamp_to_reach(step), now),
            Request::PourTo(step) => self.playback.pour_to(self.clamp_to_reach(step), now),
            Request::Open(problem, step) => {
                self.open(problem, now);
                self.playback.seek(step, now);
            }
        }
        self.record_position();
    }

    /// The events since the last call.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        let Settings { step, trace_step, .. } = self.settings;
        self.events.take(PlayState { step, trace_step, is_playing: self.is_playing() })
    }
}
