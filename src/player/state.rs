//! The player: settings, the work they ask for, and the events that follow.

use super::draft::Draft;
use super::settings::{Key, Settings};
use super::subject::Subject;
use super::transport::{Moment, Pace, Transport};
use crate::lesson::tracer::Arrival;
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::model::error::Error;
use crate::model::limits::MAX_TRACE_STEP;
use crate::model::problem::Problem;
use crate::model::words::grouped;
use crate::solve::lattice::Direction;
use crate::solve::timeline::Timeline;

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
}

pub(crate) struct Player {
    pub(super) draft: Draft,
    /// Whether the draft has writes that `settings` does not show yet.
    unsettled: bool,
    pub(crate) settings: Settings,
    pub(crate) error: Option<Error>,
    /// A sentence that stands in for the narration until the next action.
    pub(crate) notice: Option<String>,
    pub(crate) forward: Timeline,
    pub(crate) subject: Subject,
    pub(super) transport: Transport,
    pub(crate) reduced_motion: bool,
    /// Whether autoplay is still waiting for the element to be seen.
    pub(crate) autoplay_armed: bool,
    /// The square under the pointer or the keyboard's cursor.
    pub(crate) inspected: Option<Square>,
    pub(crate) cursor: Option<Square>,
    /// The problem as it was before a size began to be typed, so that "1" on the way to "12" does
    /// not cost the start and the holes.
    pub(super) before_resize: Option<Problem>,
    pub(super) events: Vec<Event>,
    /// The step, the place in the trace and the playing state that hosts last heard of.
    announced: ([usize; 2], bool),
}

impl Player {
    pub(crate) fn new(draft: Draft) -> Self {
        let (settings, error) = draft.resolve(&Settings::default());
        let mut transport = Transport::default();
        transport.seek(settings.position(), f64::NEG_INFINITY);
        Self {
            draft,
            unsettled: false,
            events: error.iter().cloned().map(Event::ProblemError).collect(),
            error,
            notice: None,
            forward: Timeline::new(&settings.problem, Direction::Forward),
            subject: Subject::new(&settings),
            transport,
            reduced_motion: false,
            autoplay_armed: settings.autoplay,
            inspected: None,
            cursor: None,
            before_resize: None,
            announced: ([settings.step, settings.trace_step], false),
            settings,
        }
    }

    /// A player for an export, which has no use for a picture behind an error.
    pub(crate) fn checked(draft: Draft) -> Result<Self, Error> {
        let mut player = Self::new(draft);
        player.error.take().map_or(Ok(player), Err)
    }

    /// Goes straight to a position, with no animation.
    pub(crate) fn jump_to(&mut self, position: usize) {
        self.transport.seek(position, f64::NEG_INFINITY);
        self.transport.settle();
        self.record_position();
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.settings.problem
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// For a script's writes, which take effect together at the next [`Self::settle`].
    pub(crate) fn script_draft(&mut self) -> &mut Draft {
        self.before_resize = None;
        self.draft_mut()
    }

    pub(super) fn draft_mut(&mut self) -> &mut Draft {
        self.unsettled = true;
        &mut self.draft
    }

    pub(crate) fn is_unsettled(&self) -> bool {
        self.unsettled
    }

    pub(crate) fn settle(&mut self, now: f64) {
        if !std::mem::take(&mut self.unsettled) {
            return;
        }
        let (settings, error) = self.draft.resolve(&self.settings);
        let before = std::mem::replace(&mut self.settings, settings);
        if self.settings.problem != before.problem {
            self.forward = Timeline::new(self.problem(), Direction::Forward);
            self.cursor = self.cursor.map(|square| self.problem().board().clamp(square));
            self.inspected = self.cursor;
            self.notice = None;
        }
        let is_new_question = self.subject.quiz().is_some() && self.settings.step != before.step;
        let is_new_subject = !Subject::is_same(&self.settings, &before) || is_new_question;
        if is_new_subject {
            self.subject = Subject::new(&self.settings);
            self.notice = None;
        }
        let is_past_the_end = self.moment().step() > self.last_position();
        let is_new_view = self.settings.view != before.view;
        if self.settings.position() != self.transport.step() || is_past_the_end || is_new_view {
            self.transport.seek(self.settings.position().min(self.last_position()), now);
            self.record_position();
        }
        if self.settings.autoplay != before.autoplay {
            self.autoplay_armed = self.settings.autoplay;
        }
        if self.settings != before || error != self.error {
            self.events.push(Event::SettingsChange);
        }
        if error != self.error {
            self.events.extend(error.clone().map(Event::ProblemError));
            self.error = error;
        }
    }

    pub(crate) fn has_work(&self) -> bool {
        !self.forward.is_complete() || self.subject.has_work() || self.is_replaying()
    }

    fn replay_progress(&self) -> Option<f64> {
        let timeline = self.subject.backward().unwrap_or(&self.forward);
        timeline.replay_progress(self.moment().step()).filter(|_| self.subject.tracer().is_none())
    }

    /// Whether a long seek is under way. The old picture stays until it ends.
    pub(crate) fn is_replaying(&self) -> bool {
        self.replay_progress().is_some()
    }

    /// Does a small piece of the outstanding work.
    pub(crate) fn work(&mut self) {
        self.forward.extend();
        let step = self.moment().step();
        match &mut self.subject {
            Subject::Backward(timeline) => timeline.replay_towards(step),
            Subject::Code(_) => {}
            _ => self.forward.replay_towards(step),
        }
        match (self.subject.work(), self.subject.tracer()) {
            (Some(Arrival::Arrived), Some(tracer)) => {
                // A step over, or a seek past the end, only now knows where it leads.
                if tracer.shown.index != self.transport.step() {
                    self.jump_to(tracer.shown.index);
                }
            }
            (Some(Arrival::TooFar), _) => {
                let limit = grouped(MAX_TRACE_STEP);
                self.notice = Some(format!(
                    "This does not finish within the {limit} steps that a trace can show. Step into it, or try a smaller k."
                ));
            }
            _ => {}
        }
    }

    /// How much of the work is done, from 0 to 1, while enough is left to be worth saying.
    pub(crate) fn progress(&self) -> Option<f64> {
        let own = self.forward.totals().len();
        let steps = self.subject.steps_done().map_or(own, |steps| steps.min(own));
        let solving =
            (steps <= self.problem().k()).then(|| steps as f64 / (self.problem().k() + 1) as f64);
        solving.or_else(|| self.replay_progress()).or_else(|| self.subject.tracer()?.progress())
    }

    pub(crate) fn last_position(&self) -> usize {
        self.subject.tracer().map_or(self.problem().k(), |tracer| tracer.last())
    }

    pub(super) fn pace(&self) -> Pace {
        let Settings { speed, looping, .. } = self.settings;
        match self.subject.tracer() {
            Some(tracer) => Pace { speed, span: (0, tracer.last()), looping, flight: false },
            None => {
                Pace { speed, span: self.settings.span(), looping, flight: !self.reduced_motion }
            }
        }
    }

    pub(crate) fn moment(&self) -> Moment {
        self.transport.moment(self.pace())
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.transport.is_playing()
    }

    pub(crate) fn set_playing(&mut self, playing: bool) {
        self.autoplay_armed = false;
        if playing { self.transport.play() } else { self.transport.pause() }
    }

    /// Whether a visible element needs another frame.
    pub(crate) fn is_animating(&self) -> bool {
        let will_autoplay = self.autoplay_armed && !self.reduced_motion;
        self.error.is_none() && (self.transport.is_moving() || will_autoplay)
    }

    /// Moves time on. Only called while the element is visible.
    pub(crate) fn tick(&mut self, now: f64) {
        if !self.is_animating() || self.has_work() || self.unsettled {
            return self.suspend();
        }
        if self.autoplay_armed && !self.reduced_motion {
            self.set_playing(true);
        }
        let step = self.transport.step();
        self.transport.tick(now, self.pace());
        if self.subject.quiz().is_some() && self.transport.step() > step {
            // Predicting stops before each move. The one in flight still lands.
            self.transport.pause();
        }
        self.record_position();
    }

    pub(crate) fn suspend(&mut self) {
        self.transport.suspend();
    }

    pub(crate) fn show_exact_step(&mut self) {
        self.transport.settle();
    }

    /// Copies the transport's position into the settings, where properties and links read it.
    pub(super) fn record_position(&mut self) {
        let position = self.transport.step();
        let (key, setting) = match &mut self.subject {
            Subject::Code(tracer) => {
                tracer.seek(position);
                (Key::TraceStep, &mut self.settings.trace_step)
            }
            _ => (Key::Step, &mut self.settings.step),
        };
        if std::mem::replace(setting, position) != position {
            self.draft.set_number(key, position);
            if self.subject.quiz().is_some() {
                self.subject = Subject::new(&self.settings);
            }
            self.notice = None;
        }
    }

    /// The chance of being on the board after `moves`, once that is known.
    pub(crate) fn chance_after(&self, moves: usize) -> Option<Chance> {
        let totals = self.forward.totals().get(moves).filter(|_| self.error.is_none())?;
        Some(totals.on_board)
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
