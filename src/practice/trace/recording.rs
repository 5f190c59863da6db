//! One recorded run, and all that can be asked of it.

use std::cell::RefCell;

use super::call_faults::CallFaults;
use super::event::Trace;
use super::fault::{Evidence, Fault};
use super::history::{Ending, History};
use super::layers::Layers;
use super::layout::{Grid, Layout};
use super::machine::Machine;
use super::recursion::Recursion;
use super::slowness::{Slowness, slowness};
use super::snapshot::{ActiveCall, Snapshot, sentence, variables};
use super::tables::{Tables, likely_layout};
use super::truth::{Meaning, Truth};
use super::wrong_layer::{first_wrong_layer, wrong_answer};
use crate::mistakes::call::{Input, is_close};
use crate::solve::lattice::Direction;
use crate::text::message::say;
use crate::text::phrases::sentences;

/// How the code was found to work.
enum Method {
    Recursion(Recursion),
    Layers(Layers),
    Unknown,
}

pub(crate) struct Recording {
    trace: Trace,
    source: String,
    history: History,
    truth: Truth,
    ending: Ending,
    method: Method,
    layout: Option<Layout>,
    fault: Option<Fault>,
    /// The state at the last step that was shown, from which the next is cheap to reach.
    machine: RefCell<Machine>,
}

impl Recording {
    /// `None` if the text is not a trace. `source` is the code that was run.
    pub(crate) fn new(trace: &str, source: &str, input: Input) -> Option<Self> {
        let trace = Trace::parse(trace)?;
        let (history, truth) = (History::of(&trace, input.n), Truth::new(input));
        let ending = history.ending.clone()?;
        let expected = truth.answer(input.k)?;
        let is_right =
            matches!(ending, Ending::Returned(Some(answer)) if is_close(answer, expected));
        let method = method_of(&history, &truth, is_right);
        let layout = match &method {
            Method::Layers(layers) => Some(layers.layout),
            Method::Recursion(recursion) => {
                likely_layout(&history, &truth, &|call| Some(recursion.node_of(call?)?.square))
            }
            Method::Unknown => likely_layout(&history, &truth, &|_| None),
        };
        let (source, machine) = (source.to_owned(), Machine::new().into());
        let mut recording =
            Self { trace, source, history, truth, ending, method, layout, fault: None, machine };
        recording.fault = match &recording.ending {
            Ending::Returned(answer) if !is_right => recording.find_fault(*answer),
            Ending::Threw(error) => {
                recording.find_fault(None).or_else(|| Some(recording.exception(error)))
            }
            _ => None,
        };
        Some(recording)
    }

    /// For a trace that was cut, when a plain run is known to give this wrong answer.
    pub(crate) fn with_wrong_answer(mut self, answer: f64) -> Self {
        if self.ending == Ending::Cut {
            self.fault = self.find_fault(Some(answer));
        }
        self
    }

    fn evidence(&self) -> Evidence<'_> {
        Evidence {
            trace: &self.trace,
            history: &self.history,
            truth: &self.truth,
            source: &self.source,
        }
    }

    fn exception(&self, error: &str) -> Fault {
        let evidence = self.evidence();
        let cause =
            self.recursion().and_then(|recursion| CallFaults { evidence, recursion }.missed_edge());
        evidence.exception(error, cause)
    }

    fn find_fault(&self, answer: Option<f64>) -> Option<Fault> {
        let evidence = self.evidence();
        let fault = match &self.method {
            Method::Recursion(recursion) => {
                let faults = CallFaults { evidence, recursion };
                faults.first_wrong_call().or_else(|| faults.wrong_answer(answer?))
            }
            Method::Layers(layers) => first_wrong_layer(evidence, layers).or_else(|| {
                wrong_answer(evidence, layers, answer.filter(|_| self.ending != Ending::Cut)?)
            }),
            Method::Unknown => None,
        };
        fault.filter(|fault| !fault.lines.is_empty())
    }

    pub(crate) fn input(&self) -> Input {
        self.truth.input
    }

    pub(crate) fn ending(&self) -> &Ending {
        &self.ending
    }

    fn full_meaning(&self) -> Option<Meaning> {
        match &self.method {
            Method::Recursion(recursion) => Some(recursion.meaning),
            Method::Layers(layers) => Some(layers.meaning),
            Method::Unknown => None,
        }
    }

    fn recursion(&self) -> Option<&Recursion> {
        if let Method::Recursion(recursion) = &self.method { Some(recursion) } else { None }
    }

    /// What the learner's numbers mean, if that was recognised.
    pub(crate) fn meaning(&self) -> Option<Direction> {
        self.full_meaning().map(|meaning| meaning.direction)
    }

    /// Never there if the run returned the right answer.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub(crate) fn slowness(&self) -> Option<Slowness> {
        slowness(&self.history, self.recursion(), self.input())
    }

    pub(crate) fn last_step(&self) -> usize {
        self.trace.steps().end - 1
    }

    /// The first step after `step` that writes a table. Writes of 0 are passed over while others follow.
    pub(crate) fn next_write(&self, step: usize) -> Option<usize> {
        let later = self.history.writes_in(&(step + 1..usize::MAX));
        let shown = || {
            later
                .iter()
                .filter(|write| self.layout.is_some_and(|own| own.locate(&write.place).is_some()))
        };
        shown()
            .find(|write| write.value != 0.0)
            .or_else(|| shown().next())
            .map(|write| write.at.step)
    }

    /// The first step after `step` that starts a move: a pass of the outer loop, or a recursive call.
    pub(crate) fn next_move(&self, step: usize) -> Option<usize> {
        let is_later = |start: &usize| *start > step;
        match &self.method {
            Method::Recursion(recursion) => recursion
                .nodes
                .iter()
                .map(|node| self.history.calls[node.call].entered.step)
                .find(is_later),
            Method::Layers(layers) => {
                layers.layers.iter().map(|layer| layer.steps.start).find(is_later)
            }
            Method::Unknown => None,
        }
    }

    pub(crate) fn snapshot(&self, step: usize) -> Snapshot {
        let (step, history, mut machine) =
            (step.min(self.last_step()), &self.history, self.machine.borrow_mut());
        if machine.steps > step + 1 {
            *machine = Machine::new();
        }
        machine.run_through(&self.trace, step);
        let latest = history.calls.partition_point(|call| call.entered.step <= step).checked_sub(1);
        let mut stack: Vec<_> = std::iter::successors(latest, |&call| history.calls[call].parent)
            .filter(|&call| history.calls[call].returned.is_none_or(|at| at.step >= step))
            .collect();
        stack.reverse();
        let node_of = |call: usize| self.recursion()?.node_of(call);
        let children = stack
            .iter()
            .rev()
            .find_map(|&call| node_of(call))
            .map_or(&[][..], |node| &node.children);
        let returned = |&child: &usize| {
            let node = &self.recursion()?.nodes[child];
            let call = &history.calls[node.call];
            Some((
                node.square,
                call.value.filter(|_| call.returned.is_some_and(|at| at.step < step))?,
            ))
        };
        let layers = if let Method::Layers(layers) = &self.method { Some(layers) } else { None };
        let pass = layers.and_then(|own| {
            Some((own, own.layers.iter().position(|layer| layer.steps.contains(&step))?))
        });
        let being_filled = pass.and_then(|(own, index)| own.layers[index].grid);
        let begun = pass
            .filter(|(own, index)| own.layers[*index].steps.start == step)
            .map(|(own, index)| own.moves_of(index));
        let begun = begun
            .filter(|&moves| moves > 0)
            .map(|moves| say!(trace.move_begins, moves = moves as usize));
        let tables = self.layout.map(|layout| {
            let tables = Tables {
                history,
                truth: &self.truth,
                layout,
                meaning: self.full_meaning(),
                being_filled,
            };
            tables.at(&machine, &|grid| self.moves_in(grid, step))
        });
        let (ids, tables): (Vec<_>, Vec<_>) = tables.into_iter().flatten().unzip();
        let events = self.trace.events_of(step);
        let active = |&call: &usize| ActiveCall {
            label: history.calls[call].label.clone(),
            square: node_of(call).map(|node| node.square),
        };
        Snapshot {
            line: history.lines[step],
            sentence: sentences(&[
                &begun.unwrap_or_default(),
                &sentence(&machine, events, stack.last().map(|&call| &history.calls[call])),
            ]),
            variables: variables(&machine, events, &ids),
            stack: stack.iter().map(active).collect(),
            returned: children.iter().filter_map(returned).collect(),
            tables,
        }
    }

    /// The moves that a grid stands for: those of the pass that is filling it, or else of the one before.
    fn moves_in(&self, grid: Grid, step: usize) -> Option<i64> {
        let Method::Layers(layers) = &self.method else { return None };
        let index = layers.layers.iter().rposition(|layer| layer.steps.start <= step)?;
        let filled = layers.layers[..=index].iter().rposition(|layer| layer.grid == Some(grid));
        let is_over = step > layers.layers[index].filled_at;
        Some(
            filled.map_or(layers.moves_of(index) - i64::from(!is_over), |index| {
                layers.moves_of(index)
            }),
        )
    }
}

/// Code that `is_right` must bear its reading out, or the reading is what is wrong.
fn method_of(history: &History, truth: &Truth, is_right: bool) -> Method {
    let recursion = Recursion::find(history, truth).filter(|Recursion { nodes, meaning }| {
        !is_right || nodes.iter().all(|node| node.is_right(history, truth, *meaning) != Some(false))
    });
    // A function that is called once and never by itself may hold the loops.
    if recursion.as_ref().is_none_or(|recursion| recursion.nodes.len() == 1) {
        let is_borne_out = |layers: &Layers| {
            !is_right
                || (0..layers.layers.len())
                    .all(|index| layers.wrong_squares(truth, index).next().is_none())
        };
        if let Some(layers) = Layers::find(history, truth).filter(is_borne_out) {
            return Method::Layers(layers);
        }
    }
    recursion.map_or(Method::Unknown, Method::Recursion)
}
