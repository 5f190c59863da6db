//! Explains a wrong square by its streams: one is extra, missing, overwritten or the wrong size.

use super::event::number_text;
use super::fault::{Evidence, Fault};
use super::history::{At, Loop, Read, Test, Write};
use super::jump_table::is_knight_jump;
use super::layers::{Layer, Layers};
use super::layout::Grid;
use super::machine::Machine;
use super::truth::Quantity;
use crate::mistakes::call::is_close;
use crate::mistakes::mistake::Mistake;
use crate::model::board::Square;
use crate::model::piece::KNIGHT;
use crate::text::message::say;
use crate::text::phrases::sentences;

/// A value that went from one square into a write to another.
#[derive(Clone, Copy)]
pub(super) struct Stream<'a> {
    pub(super) read: &'a Read,
    pub(super) grid: Grid,
    pub(super) from: Square,
    pub(super) write: &'a Write,
    pub(super) to: Square,
}

impl Stream<'_> {
    /// Where its jump was made: at the read if a sum gathers several, and otherwise at the write.
    fn jump(&self) -> At {
        if self.write.sources.len() > 2 { self.read.at } else { self.write.at }
    }
}

pub(super) struct WrongLayer<'a> {
    pub(super) evidence: Evidence<'a>,
    pub(super) layers: &'a Layers,
    pub(super) index: usize,
    pub(super) layer: &'a Layer,
    pub(super) moves: i64,
    pub(super) writes: Vec<(&'a Write, Square)>,
    pub(super) streams: Vec<Stream<'a>>,
}

impl<'a> WrongLayer<'a> {
    pub(super) fn expected(&self, moves: i64, square: Square) -> f64 {
        self.evidence.truth.value(self.layers.meaning, moves, square).unwrap_or(0.0)
    }

    pub(super) fn seen(&self, square: Square) -> String {
        let value = self.evidence.truth.index(square).map_or(0.0, |index| self.layer.values[index]);
        let (value, expected) =
            (number_text(value), number_text(self.expected(self.moves, square)));
        say!(trace.wrong_square, moves = self.moves as usize, square, value, expected)
    }

    /// Whether a jump off the board would come to `to`, by a negative index or in a flat table.
    fn wraps(&self, from: Square, to: Square) -> bool {
        let n = self.evidence.truth.input.n as i32;
        let is_same = |off: Square, on: Square| {
            (off.row.rem_euclid(n), off.column.rem_euclid(n)) == (on.row, on.column)
                || off.row * n + off.column == on.row * n + on.column
        };
        let mut ends =
            KNIGHT.iter().flat_map(|&jump| [(from.after(jump), to), (to.after(jump), from)]);
        ends.any(|(off, on)| off != on && is_same(off, on))
    }

    /// A stream that no knight's jump makes, or that is made twice.
    pub(super) fn extra_stream(&self) -> Option<Fault> {
        let (evidence, truth) = (self.evidence, self.evidence.truth);
        let wrong: Vec<_> = self.layers.wrong_squares(truth, self.index).collect();
        let is_suspect =
            |own: &&Stream| own.read.value != 0.0 && own.from != own.to && wrong.contains(&own.to);
        let wet: Vec<_> = self.streams.iter().filter(is_suspect).take(2000).collect();
        wet.iter().enumerate().find_map(|(place, stream)| {
            let Stream { from, to, write, .. } = **stream;
            let flaw = match () {
                () if !is_knight_jump((to.row - from.row, to.column - from.column)) => "jump",
                () if truth.index(from).is_none()
                    && self.layers.meaning.quantity != Quantity::Falling =>
                {
                    "off"
                }
                () if wet[..place].iter().any(|other| (other.from, other.to) == (from, to)) => {
                    "twice"
                }
                () => return None,
            };
            let (guards, indexes) =
                (evidence.guard_lines(stream.jump().step), evidence.index_lines(stream.jump()));
            let lines = match flaw {
                "off" => [guards, indexes].concat(),
                "jump" if self.wraps(from, to) => {
                    guards.into_iter().take(1).chain(indexes).collect()
                }
                _ => indexes,
            };
            let (moves, line) = (self.moves as usize, write.at.line);
            Some(
                Fault::new(
                    write.at.step,
                    lines,
                    say!(trace.extra_stream, moves, line, from, to, flaw),
                )
                .on(to),
            )
        })
    }

    pub(super) fn wrong_square(&self, square: Square) -> Fault {
        let history = self.evidence.history;
        let writes: Vec<_> =
            self.writes.iter().filter(|own| own.1 == square).map(|own| own.0).collect();
        let streams: Vec<_> = self.streams.iter().filter(|stream| stream.to == square).collect();
        let fault = |step, lines: Vec<u32>, detail: &str| {
            Fault::new(step, lines, sentences(&[&self.seen(square), detail])).on(square)
        };
        let overwrites = |pair: &&[&Stream]| {
            let [Stream { write: before, read, .. }, Stream { write, .. }] = [pair[0], pair[1]];
            let is_kept = history.own_read(write).is_some()
                || before.sources.iter().all(|read| write.sources.contains(read));
            read.value != 0.0 && before.at.line == write.at.line && !is_kept
        };
        if let Some(&[before, Stream { write, .. }]) = streams.windows(2).find(overwrites) {
            let detail = say!(
                trace.overwritten,
                line = write.at.line,
                value = number_text(before.write.value)
            );
            return fault(write.at.step, vec![write.at.line], &detail)
                .proving(Some(Mistake::Overwrite));
        }
        let is_missing = |from: &Square| {
            self.expected(self.moves - 1, *from) != 0.0
                && streams.iter().all(|stream| stream.from != *from)
        };
        let missing = KNIGHT.iter().map(|&jump| square.before(jump)).find(is_missing);
        let last =
            writes.last().map_or(At { step: self.layer.filled_at, line: 0 }, |write| write.at);
        // Where no write could be traced to its reads, nothing is known of single streams.
        if let Some(from) = missing.filter(|_| !self.streams.is_empty() || self.writes.is_empty()) {
            let (step, lines, detail) = self.missing_stream(from, square, last);
            let amount =
                number_text(self.expected(self.moves - 1, from) * self.layers.meaning.per_jump());
            return fault(
                step,
                lines,
                &sentences(&[&say!(trace.missing_stream, amount, from), &detail]),
            );
        }
        // Where each stream has a write of its own, the one that added the wrong amount can be told.
        let adds_wrongly = |stream: &&&Stream| {
            let added =
                stream.write.value - history.own_read(stream.write).map_or(0.0, |read| read.value);
            !is_close(added, stream.read.value * self.layers.meaning.per_jump())
        };
        let odd = streams
            .iter()
            .find(adds_wrongly)
            .map(|stream| [stream.write.at.line, stream.read.at.line]);
        let lines = odd
            .into_iter()
            .flatten()
            .chain([last.line])
            .chain(self.evidence.guard_lines(last.step));
        let detail = (!streams.is_empty()).then(|| say!(trace.wrong_size));
        fault(last.step, lines.chain([self.layers.line]).collect(), &detail.unwrap_or_default())
    }

    fn tests(&self) -> impl DoubleEndedIterator<Item = &'a Test> + use<'a> {
        let steps = self.layer.steps.clone();
        self.evidence.history.tests.iter().filter(move |test| steps.contains(&test.at.step))
    }

    /// The step, the lines and the words for what kept a stream from being made.
    fn missing_stream(&self, from: Square, to: Square, last: At) -> (usize, Vec<u32>, String) {
        let (evidence, history) = (self.evidence, self.evidence.history);
        let made = self.streams.first().map(Stream::jump);
        // With no stream to go by, the test that is deepest in the loops.
        let guards: Vec<_> = match made {
            Some(at) => history.guards_of(at.step).iter().collect(),
            None => self.tests().max_by_key(|test| test.at.line).into_iter().collect(),
        };
        let guard_lines = || guards.iter().flat_map(|test| test.lines());
        let is_inner = |own: &Loop| own.depth > 0 && self.layer.steps.contains(&own.steps.start);
        if let Some(short) = evidence.miscounted_loop(is_inner) {
            let detail = say!(trace.loop_count, line = short.line, count = short.passes.len());
            return (
                short.steps.end - 1,
                [short.line].into_iter().chain(guard_lines()).collect(),
                detail,
            );
        }
        // The time that a guard stopped this very stream: its variables then held both squares.
        let is_stop = |test: &&Test| {
            guards.iter().any(|guard| {
                guard.at.line == test.at.line && (guard.outcome != test.outcome || made.is_none())
            })
        };
        // Any two variables may hold a square by chance, so they must be those that held one for a
        // stream that was made.
        let usual = self.streams.first().map(|stream| {
            let mut machine = Machine::new();
            machine.run_through(evidence.trace, stream.jump().step);
            [stream.from, stream.to].map(|square| holders(&machine, square))
        });
        let mut machine = Machine::new();
        for test in self.tests().filter(is_stop) {
            machine.run_through(evidence.trace, test.at.step);
            let holds = |square: Square, end: usize| {
                let is_usual = |pair| usual.as_ref().is_none_or(|usual| usual[end].contains(pair));
                holders(&machine, square).iter().any(is_usual)
            };
            if holds(from, 0) && holds(to, 1) {
                let shown =
                    machine.used().filter(|own| own.line > 0 && own.value.number().is_some());
                let shown: Vec<_> = shown
                    .map(|own| format!("{} = {}", own.name, machine.text_of(&own.value)))
                    .collect();
                let (line, outcome, variables) = (test.at.line, test.outcome, shown.join(", "));
                let detail = say!(
                    trace.test_failed,
                    line,
                    outcome,
                    has_variables = !shown.is_empty(),
                    variables
                );
                return (test.at.step, test.lines().collect(), detail);
            }
        }
        let earlier = self.tests().find(|test| guard_lines().all(|line| line != test.at.line));
        let indexes = made.map(|at| evidence.index_lines(at)).unwrap_or_default();
        let read = history.reads_in(&self.layer.steps).first().map(|read| read.at.line);
        let lines = guard_lines().take(1).chain(earlier.map(|test| test.at.line)).chain(indexes);
        (last.step, lines.chain([last.line]).chain(read).collect(), String::new())
    }
}

/// The names of each two neighbouring variables that hold this square's row and column.
fn holders(machine: &Machine, square: Square) -> Vec<[String; 2]> {
    let bindings = machine.frame().bindings.iter();
    let numbers: Vec<_> =
        bindings.filter_map(|own| Some((&own.name, own.value.number()?))).collect();
    let pairs = numbers.windows(2).map(|pair| [pair[0], pair[1]]);
    pairs
        .filter(|pair| pair.map(|own| own.1) == [square.row, square.column].map(f64::from))
        .map(|pair| pair.map(|own| own.0.to_string()))
        .collect()
}
