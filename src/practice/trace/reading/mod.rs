//! What a solution's numbers are taken to mean, and where a run first leaves the truth if they do.

mod amount;
mod base;
mod calls;
mod cells;
mod choice;
mod coordinate;
mod derivation;
mod fault;
mod guards;
pub(super) mod layout;
mod missing;
mod moves;
mod running;
mod search;
mod stray;
pub(super) mod study;
mod way;
mod worked;

use self::choice::best_candidates;
use self::layout::{Grid, Layout};
use self::search::Search;
use self::study::{Run, Structure, Study};
use super::claim::Fault;
use super::replay::history::{At, CallId, Holder};
use crate::practice::recurrence::{Recurrence, State};
use crate::text::message::say;

/// A run of more events than this is read as the smaller ones say, since every reading is tried on those.
const MOST_EVENTS: usize = 40_000;
/// How many sample inputs an exercise has.
const SAMPLES: usize = 3;
/// A reading under which more of a solution's parts are wrong is a misreading.
const MOST_BROKEN: usize = 2;

/// One way to read a solution, applied to each of its runs.
pub(super) struct Reading {
    structure: Structure,
    meaning: usize,
    /// `None` for a run that does not fit.
    studies: Vec<Option<Study>>,
}

/// The readings that stand, the commonest first. `failing` are the runs that went wrong. Code that is right on
/// every sample must bear its reading out there, since otherwise its numbers mean something else.
pub(super) async fn readings(runs: &[Run], failing: &[usize]) -> Vec<Reading> {
    let is_right = failing.is_empty() || (failing.len() == 1 && runs.len() > SAMPLES);
    let is_evidence = |(index, run): &(usize, &Run)| {
        run.history.last_event() <= MOST_EVENTS && !(is_right && failing.contains(index))
    };
    let small: Vec<_> = runs.iter().enumerate().filter(is_evidence).map(|(_, run)| run).collect();
    let evidence = if small.is_empty() { runs.iter().take(1).collect() } else { small };
    let mut readings = Vec::new();
    for candidate in best_candidates(&evidence).await {
        if candidate.broken <= if is_right { 0 } else { MOST_BROKEN } {
            let mut studies = Vec::new();
            for run in runs {
                studies.push(candidate.structure.study(run, candidate.meaning).await);
            }
            readings.push(Reading {
                structure: candidate.structure,
                meaning: candidate.meaning,
                studies,
            });
        }
    }
    readings
}

/// The fault in one run under the first reading, unless a rival explains the run as far and blames another line.
pub(super) async fn fault(readings: &[Reading], runs: &[Run], index: usize) -> Option<Fault> {
    let fault = readings.first()?.fault(runs, index).await?;
    for rival in &readings[1..] {
        let other = rival.fault(runs, index).await;
        if other.is_some_and(|other| {
            other.at >= fault.at && other.line.is_some() && other.line != fault.line
        }) {
            return None;
        }
    }
    Some(fault)
}

impl Reading {
    async fn fault(&self, runs: &[Run], index: usize) -> Option<Fault> {
        let all: Vec<_> = runs
            .iter()
            .zip(&self.studies)
            .filter_map(|(run, study)| Some((run, study.as_ref()?)))
            .collect();
        let study = self.studies[index].as_ref()?;
        Search {
            structure: &self.structure,
            meaning: self.meaning,
            run: &runs[index],
            study,
            all: &all,
        }
        .fault()
        .await
    }

    pub(super) fn recurrence<'a>(&self, run: &'a Run) -> &'a dyn Recurrence {
        &*run.recurrences[self.meaning]
    }

    /// Such as "Taking p(r, c, left) as the chance of staying on the board from that square."
    pub(super) fn sentence(&self, run: &Run) -> Option<String> {
        let (history, meaning) = (&run.history, self.recurrence(run).meaning());
        match &self.structure {
            Structure::Calls(roles) => {
                let parameters =
                    &history.writes[history.calls[roles.calls(history).next()?].parameters.clone()];
                let names = parameters.iter().filter(|write| write.value.container().is_none());
                let names: Vec<_> = names
                    .filter_map(|write| {
                        if let Holder::Variable(name) = &write.holder {
                            Some(&**name)
                        } else {
                            None
                        }
                    })
                    .collect();
                Some(say!(
                    claim.taking_call,
                    call = format!("{}({})", roles.function, names.join(", ")),
                    meaning
                ))
            }
            Structure::Cells(_) => run.flows.as_ref().map(|_| {
                say!(
                    claim.taking_cells,
                    meaning,
                    has_moves = self.recurrence(run).moves().is_some()
                )
            }),
        }
    }

    pub(super) fn layout(&self) -> Option<Layout> {
        if let Structure::Cells(layout) = self.structure { Some(layout) } else { None }
    }

    /// Whether a table of three axes has the place in its first two.
    pub(super) fn is_layer_last(&self, run: &Run) -> bool {
        /// Enough stores into a memo to rule out a coincidence.
        const STORES: usize = 20;
        let history = &run.history;
        let starts_with_place = |write: usize| {
            let Holder::Cell(cell) = &history.writes[write].holder else { return None };
            let state =
                self.state_of(run, history.scopes[history.statement_of(write).scope].call)?;
            let homes: Vec<_> = history.homes(cell).collect();
            let numbers = homes.iter().rev().flat_map(|home| home.key.numbers.iter().copied());
            (history.number(write).is_some() && !history.is_initial(write))
                .then(|| numbers.take(2).eq(state.place))
        };
        self.layout().map_or_else(
            || {
                (0..history.writes.len())
                    .filter_map(starts_with_place)
                    .take(STORES)
                    .all(|starts| starts)
            },
            Layout::is_layer_last,
        )
    }

    /// The state that a call of the recursion is for.
    pub(super) fn state_of(&self, run: &Run, call: CallId) -> Option<State> {
        let Structure::Calls(roles) = &self.structure else { return None };
        (run.history.calls[call].name == roles.function)
            .then(|| roles.state_of(&run.history, call, self.recurrence(run)))?
    }

    pub(super) fn expected(&self, run: &Run, call: CallId) -> Option<f64> {
        self.recurrence(run).value(self.state_of(run, call)?)
    }

    /// For each count of moves that loops reach: the grid that they fill, and when they begin to.
    pub(super) fn layers(&self, runs: &[Run], index: usize) -> Vec<(Option<Grid>, At)> {
        let layers = self.studies[index].iter().flat_map(|study| &study.layers);
        layers
            .map(|layer| (layer.grid, runs[index].history.scopes[layer.scope].span.start))
            .collect()
    }
}
