//! What a view computes besides the forward pour, which every view has for its answer.

use super::quiz::Quiz;
use super::settings::{Settings, View};
use crate::lesson::comparison::Comparison;
use crate::lesson::tracer::{Arrival, Tracer};
use crate::solve::lattice::Direction;
use crate::solve::simulation::Simulation;
use crate::solve::timeline::Timeline;

pub(crate) enum Subject {
    Pour,
    Simulation(Simulation),
    Backward(Box<Timeline>),
    Code(Box<Tracer>),
    Mistake(Comparison),
    Quiz(Quiz),
}

impl Subject {
    pub(super) fn new(settings: &Settings) -> Self {
        let problem = &settings.problem;
        match (settings.view, settings.view.approach()) {
            (_, Some(approach)) => {
                let mut tracer = Tracer::new(problem, approach);
                tracer.seek(settings.trace_step);
                Self::Code(Box::new(tracer))
            }
            (View::Backward, _) => {
                Self::Backward(Box::new(Timeline::new(problem, Direction::Backward)))
            }
            (View::Mistake, _) => Self::Mistake(Comparison::new(problem, settings.mistake)),
            (View::Predict, _) => Self::Quiz(Quiz::default()),
            _ if settings.simulate => Self::Simulation(Simulation::new(problem, settings.seed)),
            _ => Self::Pour,
        }
    }

    /// Whether two settings have the same subject.
    pub(super) fn is_same(a: &Settings, b: &Settings) -> bool {
        let choices = |of: &Settings| (of.view, of.mistake, of.simulate, of.seed);
        choices(a) == choices(b) && a.problem == b.problem
    }

    pub(crate) fn tracer(&self) -> Option<&Tracer> {
        if let Self::Code(tracer) = self { Some(tracer) } else { None }
    }

    pub(crate) fn backward(&self) -> Option<&Timeline> {
        if let Self::Backward(timeline) = self { Some(timeline) } else { None }
    }

    pub(crate) fn simulation(&self) -> Option<&Simulation> {
        if let Self::Simulation(simulation) = self { Some(simulation) } else { None }
    }

    pub(crate) fn quiz(&self) -> Option<&Quiz> {
        if let Self::Quiz(quiz) = self { Some(quiz) } else { None }
    }

    /// The steps computed so far, for a subject that goes move by move.
    pub(super) fn steps_done(&self) -> Option<usize> {
        self.backward()
            .map(|timeline| timeline.totals().len())
            .or_else(|| self.simulation().map(Simulation::steps_done))
    }

    pub(super) fn has_work(&self) -> bool {
        match self {
            Self::Backward(timeline) => !timeline.is_complete(),
            Self::Simulation(simulation) => !simulation.is_complete(),
            Self::Code(tracer) => tracer.has_work(),
            _ => false,
        }
    }

    pub(super) fn work(&mut self) -> Option<Arrival> {
        match self {
            Self::Backward(timeline) => timeline.extend(),
            Self::Simulation(simulation) => simulation.extend(),
            Self::Code(tracer) => return tracer.work(),
            _ => {}
        }
        None
    }
}
