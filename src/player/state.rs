//! The player: settings, the work they ask for, and the events that follow.

use super::camera::Glide;
use super::playback::{Pace, Playback};
use crate::draw::moment::Moment;
use crate::model::board::Square;
use crate::model::error::Error;
use crate::model::problem::Problem;
use crate::settings::table::{Camera, Setting, Settings};
use crate::settings::written::Written;
use crate::solve::lattice::Direction;
use crate::solve::path_counts::PathCounts;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::views::context::{Context, Status};
use crate::views::open_view;
use crate::views::view::{Request, Spot, View};

/// Something that a host page may want to hear of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// The reader changed the problem.
    Change,
    SettingsChange,
    StepChange,
    Play,
    Pause,
    ProblemError(Error),
    Answered {
        correct: bool,
        given: String,
    },
}

/// How things stood before a value began to be typed. Each keystroke starts again from here, so
/// that "1" on the way to "12" does not cost the start and the holes.
pub(super) struct BeforeTyping {
    pub(super) setting: Setting,
    pub(super) written: Written,
    pub(super) settings: Settings,
    pub(super) may_fit: bool,
}

/// Where the reader is with the question of `ask`.
#[derive(Default)]
pub(super) struct Exercise {
    pub(super) typed: String,
    /// Whether the reader was right, once they have answered.
    pub(super) is_right: Option<bool>,
    /// Why what they typed was no answer.
    pub(super) trouble: Option<String>,
}

pub(crate) struct Player {
    pub(super) exercise: Exercise,
    pub(super) written: Written,
    /// Whether there are writes that `settings` does not show yet, and whether any is a script's.
    unsettled: bool,
    is_scripted: bool,
    pub(crate) settings: Settings,
    pub(crate) error: Option<Error>,
    /// A sentence that stands in for the narration until the reader acts again.
    pub(crate) notice: Option<String>,
    /// The setting that the reader has just edited. An error or a notice belongs near its control.
    pub(crate) edited: Option<Setting>,
    pub(crate) forward: Timeline,
    pub(super) counts: Option<PathCounts>,
    pub(crate) view: Box<dyn View>,
    pub(super) playback: Playback,
    pub(super) glide: Glide,
    pub(crate) reduced_motion: bool,
    /// Whether autoplay is still waiting for the element to be seen.
    pub(crate) autoplay_armed: bool,
    /// Whether enough of the picture is in view for that.
    pub(crate) is_seen: bool,
    /// Whether it was the reader who pressed Play.
    pub(super) is_attended: bool,
    /// The last position that someone chose. Playing by itself chooses none.
    chosen_position: usize,
    /// The square under the pointer or the keyboard's cursor.
    pub(crate) inspected: Option<Spot>,
    pub(crate) cursor: Option<Square>,
    pub(super) before_typing: Option<BeforeTyping>,
    pub(super) events: Vec<Event>,
    /// The step, the place in the trace and the playing state that hosts last heard of.
    announced: ([usize; 2], bool),
}

impl Player {
    pub(crate) fn new(written: Written) -> Self {
        let (settings, error) = written.resolve(&Settings::default());
        let mut player = Self {
            written,
            unsettled: false,
            is_scripted: false,
            edited: None,
            is_seen: true,
            is_attended: false,
            chosen_position: 0,
            events: error.iter().cloned().map(Event::ProblemError).collect(),
            error,
            notice: None,
            forward: Timeline::new(&settings.problem, Direction::Forward),
            counts: PathCounts::new(&settings.problem, settings.quantity),
            view: open_view(&settings, settings.ask),
            exercise: Exercise::default(),
            playback: Playback::default(),
            glide: Glide::default(),
            reduced_motion: false,
            autoplay_armed: settings.autoplay,
            inspected: None,
            cursor: None,
            before_typing: None,
            announced: ([settings.step, settings.trace_step], false),
            settings,
        };
        player.chosen_position = player.position();
        player.glide.aim(player.is_tilted());
        player.glide.finish();
        player.playback.seek(player.position(), f64::NEG_INFINITY);
        player
    }

    /// A player for an export, which has no use for a picture behind an error.
    pub(crate) fn checked(written: Written) -> Result<Self, Error> {
        let mut player = Self::new(written);
        player.error.take().map_or(Ok(player), Err)
    }

    /// Shows a view that no setting names, until the problem or the view is set to another.
    pub(crate) fn host(&mut self, settings: &Settings, view: Box<dyn View>) {
        *self.written_by_script() = Written::of(settings);
        self.set_playing(false);
        self.settle(f64::NEG_INFINITY);
        self.jump_to(settings.step);
        self.view = view;
        self.glide.finish();
    }

    /// Goes straight to a position, with no animation.
    pub(crate) fn jump_to(&mut self, position: usize) {
        self.playback.seek(position, f64::NEG_INFINITY);
        self.playback.settle();
        self.record_position();
    }

    /// Holds any moment, for an export.
    pub(crate) fn hold(&mut self, moment: Moment) {
        self.playback = Playback::default();
        self.jump_to(moment.step());
        if matches!(moment, Moment::Blend(_)) {
            self.playback.blur();
        }
        if let Moment::Pour { step, phase } = moment {
            self.playback.drag_to(step as f64 - 1.0 + phase, f64::NEG_INFINITY);
            self.record_position();
        }
    }

    /// Whether the camera is tilted, or is gliding there.
    pub(crate) fn is_tilted(&self) -> bool {
        match self.settings.camera {
            Camera::Auto => self.view.is_tilted(),
            camera => camera == Camera::Tilted,
        }
    }

    /// Where the scrubber is being held, if a drag can show the pour between two moves.
    pub(crate) fn held_at(&self) -> Option<f64> {
        self.playback.held_at()
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.settings.problem
    }

    pub(crate) fn written(&self) -> &Written {
        &self.written
    }

    /// For a script's writes, which take effect together at the next [`Self::settle`].
    pub(crate) fn written_by_script(&mut self) -> &mut Written {
        self.is_scripted = true;
        self.written_mut()
    }

    pub(super) fn written_mut(&mut self) -> &mut Written {
        self.unsettled = true;
        &mut self.written
    }

    pub(crate) fn is_unsettled(&self) -> bool {
        self.unsettled
    }

    pub(crate) fn settle(&mut self, now: f64) {
        if !std::mem::take(&mut self.unsettled) {
            return;
        }
        // While a value is half typed, what stands in for a bad one is what was there before.
        let fallback =
            self.before_typing.as_ref().map_or(&self.settings, |typing| &typing.settings);
        let (settings, error) = self.written.resolve(fallback);
        let before = std::mem::replace(&mut self.settings, settings);
        if self.settings.problem != before.problem {
            self.forward = Timeline::new(self.problem(), Direction::Forward);
            self.cursor = self.cursor.map(|square| self.problem().board().clamp(square));
            self.inspect_cursor();
        }
        if self.settings.problem != before.problem || self.settings.quantity != before.quantity {
            self.counts = PathCounts::new(self.problem(), self.settings.quantity);
        }
        let was_asking = before.ask && self.exercise.is_right.is_none();
        let question = |settings: &Settings| (settings.ask, settings.quantity);
        if self.settings.problem != before.problem || question(&self.settings) != question(&before)
        {
            self.exercise = Exercise::default();
        }
        let is_asking = self.settings.ask && self.exercise.is_right.is_none();
        let is_new_view = self.settings.view != before.view || is_asking != was_asking;
        if is_new_view
            || self.settings.problem != before.problem
            || self.view.is_outdated(&before, &self.settings)
        {
            self.view = open_view(&self.settings, is_asking);
        }
        let is_past_the_end = self.moment().step() > self.last_position();
        if self.position() != self.playback.step() || is_past_the_end || is_new_view {
            self.playback.seek(self.position().min(self.last_position()), now);
            self.record_position();
        }
        self.glide.aim(self.is_tilted());
        if is_new_view || self.reduced_motion || !self.is_seen || error.is_some() {
            self.glide.finish();
        }
        if self.settings.autoplay != before.autoplay {
            self.autoplay_armed = self.settings.autoplay;
        }
        let is_changed = self.settings != before || error != self.error;
        if is_changed {
            self.events.push(Event::SettingsChange);
        }
        if std::mem::take(&mut self.is_scripted) && is_changed {
            (self.before_typing, self.notice, self.edited) = (None, None, None);
        }
        if error != self.error {
            self.events.extend(error.clone().map(Event::ProblemError));
            self.error = error;
        }
    }

    /// Where the scrubber is: the move, or the place among the view's own steps.
    pub(crate) fn position(&self) -> usize {
        self.view.own_steps().map_or(self.settings.step, |_| self.settings.trace_step)
    }

    pub(crate) fn last_position(&self) -> usize {
        self.view.own_steps().map_or(self.problem().k(), |steps| steps.last)
    }

    /// The first and last position that the reader can go to.
    pub(crate) fn reach(&self) -> (usize, usize) {
        let is_fenced = self.settings.lock && self.view.own_steps().is_none();
        let (first, mut last) =
            if is_fenced { self.settings.span() } else { (0, self.last_position()) };
        if self.settings.ask && self.exercise.is_right.is_none() {
            last = last.min(self.problem().k().saturating_sub(1));
        }
        (first.min(last), last)
    }

    pub(super) fn within_reach(&self, position: usize) -> usize {
        position.max(self.reach().0).min(self.reach().1)
    }

    /// The first and last position to play.
    pub(crate) fn span(&self) -> (usize, usize) {
        self.pace().span
    }

    /// The settings to share: those on show, but at the position that someone last chose.
    pub(crate) fn chosen_settings(&self) -> Settings {
        let (mut settings, position) = (self.settings.clone(), self.chosen_position);
        match self.view.own_steps() {
            Some(_) => settings.trace_step = position,
            None => settings.step = position.min(self.problem().k()),
        }
        settings
    }

    pub(super) fn pace(&self) -> Pace {
        let Settings { speed, looping, .. } = self.settings;
        match self.view.own_steps() {
            Some(steps) => Pace { speed, span: (0, steps.last), looping, flight: false },
            None => {
                let ((first, last), reach) = (self.settings.span(), self.reach().1);
                Pace {
                    speed,
                    span: (first.min(reach), last.min(reach)),
                    looping,
                    flight: !self.reduced_motion,
                }
            }
        }
    }

    pub(crate) fn moment(&self) -> Moment {
        self.playback.moment(self.pace())
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playback.is_playing()
    }

    pub(crate) fn set_playing(&mut self, playing: bool) {
        (self.autoplay_armed, self.is_attended) = (false, false);
        if playing { self.playback.play() } else { self.playback.pause() }
    }

    fn will_autoplay(&self) -> bool {
        self.autoplay_armed && self.is_seen && !self.reduced_motion
    }

    /// Whether a visible element needs another frame.
    pub(crate) fn is_animating(&self) -> bool {
        self.error.is_none()
            && (self.playback.is_moving() || self.glide.is_moving() || self.will_autoplay())
    }

    /// Moves time on. Only called while the element is visible.
    pub(crate) fn tick(&mut self, now: f64) {
        if !self.is_animating() || self.has_work() || self.unsettled {
            return self.suspend();
        }
        if self.will_autoplay() {
            self.set_playing(true);
        }
        self.glide.tick(now);
        let step = self.playback.step();
        self.playback.tick(now, self.pace());
        if self.view.stops_each_move() && self.playback.step() > step {
            // The move in flight still lands.
            self.playback.pause();
        }
        let chosen = self.chosen_position;
        self.record_position();
        if !self.is_attended {
            self.chosen_position = chosen;
        }
    }

    pub(crate) fn suspend(&mut self) {
        self.playback.suspend();
    }

    pub(crate) fn show_exact_step(&mut self) {
        self.glide.finish();
        self.playback.settle();
    }

    /// Copies the playback's position into the settings, where properties and links read it.
    pub(super) fn record_position(&mut self) {
        let position = self.playback.step();
        self.view.seek(position);
        self.chosen_position = position;
        let (setting, recorded) = match self.view.own_steps() {
            Some(_) => (Setting::TraceStep, &mut self.settings.trace_step),
            None => (Setting::Step, &mut self.settings.step),
        };
        if std::mem::replace(recorded, position) != position {
            self.written.set_number(setting, position);
        }
    }

    pub(super) fn inspect_cursor(&mut self) {
        self.inspected = self.cursor.map(Spot::from);
    }

    pub(super) fn status(&self) -> Status {
        Status {
            moment: self.moment(),
            inspected: self.inspected.map(|spot| spot.square).or(self.settings.highlight),
            level: self.inspected.and_then(|spot| spot.level),
            cursor: self.cursor,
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
        let opened = Written::of(&Settings { problem, ..Settings::default() });
        for &setting in Setting::PROBLEM.iter().chain(Setting::BOUND_TO_PROBLEM) {
            self.written_mut().set(setting, opened.get(setting));
        }
        self.settle(now);
    }

    pub(super) fn grant(&mut self, request: Request, now: f64) {
        match request {
            Request::Notice(notice) => return self.notice = Some(notice),
            Request::JumpTo(position) if position == self.playback.step() => return,
            Request::JumpTo(position) => self.jump_to(position),
            Request::Answered { correct, given } => {
                return self.events.push(Event::Answered { correct, given });
            }
            Request::Open(..) if self.settings.lock => {
                return self.notice = Some(say!(edit.locked));
            }
            Request::Seek(step) => self.playback.seek(self.within_reach(step), now),
            Request::PourTo(step) => self.playback.pour_to(self.within_reach(step), now),
            Request::Open(problem, step) => {
                self.open(problem, now);
                self.playback.seek(step, now);
            }
        }
        self.record_position();
    }

    /// What happened since the last call.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        let (step, playing) = ([self.settings.step, self.settings.trace_step], self.is_playing());
        let (old_step, was_playing) = std::mem::replace(&mut self.announced, (step, playing));
        let mut events = std::mem::take(&mut self.events);
        events.extend((playing && !was_playing).then_some(Event::Play));
        events.extend((step != old_step).then_some(Event::StepChange));
        events.extend((was_playing && !playing).then_some(Event::Pause));
        events
    }
}
