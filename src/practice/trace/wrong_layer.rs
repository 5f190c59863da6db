//! Finds the first wrong layer and its streams, and checks what the grids held when its move began.

use super::event::number_text;
use super::fault::{Evidence, Fault};
use super::history::{At, Read, Write};
use super::jump_table::wrong_jumps;
use super::layers::{Layer, Layers, sources_of};
use super::layout::Grid;
use super::machine::Machine;
use super::stream_faults::{Stream, WrongLayer};
use super::truth::Quantity;
use crate::mistakes::call::is_close;
use crate::mistakes::mistake::Mistake;
use crate::solve::lattice::Direction;
use crate::text::message::say;

pub(super) fn first_wrong_layer(evidence: Evidence, layers: &Layers) -> Option<Fault> {
    let Evidence { history, truth, source, .. } = evidence;
    let first = |index| Some((index, layers.wrong_squares(truth, index).next()?));
    let (index, square) = (0..layers.layers.len()).find_map(first)?;
    let layer = &layers.layers[index];
    let (mut writes, mut streams): (Vec<_>, Vec<Stream>) = (Vec::new(), Vec::new());
    for write in history.writes_in(&(layer.steps.start..layer.filled_at + 1)) {
        let located =
            layers.layout.locate(&write.place).filter(|(grid, _)| Some(*grid) == layer.grid);
        let Some((_, to)) = located else { continue };
        writes.push((write, to));
        for (read, grid, from) in sources_of(history, layers.layout, write) {
            let read = &history.reads[read];
            // A running sum that is stored again brings its earlier reads with it, and a copy may bring one twice.
            let is_repeat = |own: &Stream| {
                let is_same_write = std::ptr::eq(own.write, write);
                std::ptr::eq(own.read, read)
                    && own.to == to
                    && (is_same_write || history.own_read(write).is_none())
            };
            if !streams.iter().rev().take(24).any(is_repeat) {
                streams.push(Stream { read, grid, from, write, to });
            }
        }
    }
    let wrong = WrongLayer {
        evidence,
        layers,
        index,
        layer,
        moves: layers.moves_of(index),
        writes,
        streams,
    };
    let jumps = wrong_jumps(&history.jump_tables, source).map(|(lines, sentence)| {
        // The wrong square may be the work of a second slip, so it is not mentioned.
        Fault::new(layer.filled_at, lines, sentence).proving(Some(Mistake::WrongJumps))
    });
    let fault = jumps.or_else(|| wrong_source(&wrong)).or_else(|| wrong.extra_stream());
    Some(fault.or_else(|| stale(&wrong)).unwrap_or_else(|| wrong.wrong_square(square)))
}

/// The last line before `step` that gave one of these grids another name, as a swap does.
fn renaming(wrong: &WrongLayer, step: usize, grids: &[Option<Grid>]) -> Option<u32> {
    let is_it =
        |(at, id): &&(At, _)| at.step < step && grids.iter().flatten().any(|grid| grid.0 == *id);
    wrong.evidence.history.renamings.iter().rfind(is_it).map(|(at, _)| at.line)
}

/// A stream that starts from something other than what the move before left on its square.
fn wrong_source(wrong: &WrongLayer) -> Option<Fault> {
    let WrongLayer { evidence, layers, layer, moves, .. } = *wrong;
    let history = evidence.history;
    let is_wrong = |stream: &&Stream| {
        evidence.truth.index(stream.from).is_some()
            && !is_close(stream.read.value, wrong.expected(moves - 1, stream.from))
    };
    let Stream { read, grid, from, write, .. } =
        *wrong.streams.iter().filter(|_| moves > 0).find(is_wrong)?;
    let (line, origin) = (read.at.line, history.origin_of(read));
    let writer = read.writer.ok().map(|write| &history.writes[write]);
    let is_shared = |writer: &Write| {
        writer.place.root == read.place.root && writer.place.path != read.place.path
    };
    let previous = wrong.index.checked_sub(1).map(|index| &layers.layers[index]);
    let is_older =
        |previous: &Layer| writer.is_none_or(|writer| writer.at.step < previous.steps.start);
    let (cause, lines, mistake) = match previous {
        _ if writer.is_some_and(is_shared) => {
            let machine = Machine::after(evidence.trace, read.at.step);
            (
                "shared",
                [machine.heap.get(&grid.0).map_or(0, |table| table.line), origin],
                Some(Mistake::SharedRows),
            )
        }
        _ if Some(grid) == layer.grid => {
            let renamed = renaming(wrong, read.at.step, &[Some(grid)]);
            // A mistyped index may pick this grid now and then by chance.
            let mut later = wrong.streams.iter().filter(|own| own.read.at.step >= read.at.step);
            let mistake = later.all(|own| own.grid == grid).then_some(Mistake::InPlace);
            ("same", [line, renamed.unwrap_or(write.at.line)], mistake)
        }
        None => ("start", start_lines(wrong, read), None),
        Some(previous) if is_older(previous) && previous.grid != Some(grid) => {
            let swap = renaming(wrong, read.at.step, &[Some(grid), previous.grid]);
            ("older", [line, swap.unwrap_or(layers.line)], None)
        }
        Some(_) => ("other", [origin, line], None),
    };
    let (value, expected) = (number_text(read.value), number_text(wrong.expected(moves - 1, from)));
    let sentence = say!(
        trace.wrong_source,
        moves = moves as usize,
        line,
        square = from,
        value,
        expected,
        cause
    );
    Some(Fault::new(read.at.step, lines, sentence).on(from).proving(mistake))
}

/// The lines that should have filled in the start, given a read that found it wrong.
fn start_lines(wrong: &WrongLayer, read: &Read) -> [u32; 2] {
    let (history, start) = (wrong.evidence.history, wrong.layer.steps.start);
    let origin = history.origin_of(read);
    if read.value != 0.0 {
        return [origin, read.at.line];
    }
    let filled =
        history.writes_in(&(0..start)).iter().rfind(|write| write.place.root == read.place.root);
    let short = wrong.evidence.miscounted_loop(|own| own.steps.end <= start).map(|own| own.line);
    [filled.map_or(origin, |write| write.at.line), short.unwrap_or(read.at.line)]
}

/// A wrong square whose first stream was added to something that was already there.
fn stale(wrong: &WrongLayer) -> Option<Fault> {
    let WrongLayer { evidence: Evidence { history, truth, .. }, layers, layer, index, .. } = *wrong;
    let (square, read) = layers.wrong_squares(truth, index).find_map(|square| {
        let (first, _) = wrong.writes.iter().find(|(_, to)| *to == square)?;
        Some((square, history.own_read(first).filter(|read| read.value != 0.0)?))
    })?;
    let earlier = layers.layers[..index].iter().flat_map(|layer| history.reads_in(&layer.steps));
    let is_reused = earlier
        .filter_map(|read| layers.layout.locate(&read.place))
        .any(|(grid, _)| Some(grid) == layer.grid);
    let swap = renaming(wrong, read.at.step, &[layer.grid]).filter(|_| is_reused);
    let (moves, value) = (wrong.moves as usize, number_text(read.value));
    let sentence = say!(trace.stale, square, value, moves, line = read.at.line);
    let fault =
        Fault::new(read.at.step, [read.at.line, swap.unwrap_or(history.origin_of(read))], sentence);
    Some(fault.on(square).proving(is_reused.then_some(Mistake::StaleGrid)))
}

/// For a run whose layers were all right.
pub(super) fn wrong_answer(evidence: Evidence, layers: &Layers, answer: f64) -> Option<Fault> {
    let Evidence { history, truth, .. } = evidence;
    let made = layers.layers.iter().rposition(|layer| layer.grid.is_some() && layer.is_finished)?;
    let (moves, last, entry) = (layers.moves_of(made), &layers.layers[made], history.entry()?);
    let is_their_answer =
        truth.answer(moves as usize).is_some_and(|theirs| is_close(answer, theirs));
    if moves < truth.input.k as i64 || (moves > truth.input.k as i64 && is_their_answer) {
        return Some(evidence.wrong_count(last.steps.end - 1, &[layers.line], moves));
    }
    let reads: Vec<_> = entry.sources.iter().map(|&read| &history.reads[read]).collect();
    let short =
        evidence.miscounted_loop(|own| own.steps.start >= last.steps.end).map(|own| own.line);
    let is_undivided =
        layers.meaning.quantity == Quantity::Paths && answer.fract() == 0.0 && answer >= 1.0;
    let filled = is_undivided.then(|| history.lines[last.filled_at]);
    let summed = reads.last().map(|read| read.at.line).filter(|_| entry.result_lines.is_empty());
    let first: Vec<_> = short
        .into_iter()
        .chain(filled)
        .chain(entry.result_lines.iter().copied().take(1))
        .chain(summed)
        .collect();
    let fault = evidence.wrong_total(answer, &first, &[])?;
    let is_one_square = layers.meaning.direction == Direction::Forward
        && history.reads_in(&(last.steps.end..usize::MAX)).len() == 1
        && reads.last().is_some_and(|read| read.value == answer);
    Some(fault.proving(is_one_square.then_some(Mistake::OneSquare)))
}
