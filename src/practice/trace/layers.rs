//! Recognises loops that fill one grid for each move: which loop it is, how the table is laid out, and
//! what its numbers mean.

use std::ops::Range;

use super::history::{History, Loop, Read, Write};
use super::jump_table::is_knight_jump;
use super::layout::{Grid, Layout};
use super::truth::{Meaning, Quantity, Truth};
use crate::mistakes::call::is_close;
use crate::model::board::Square;
use crate::solve::lattice::Direction;

/// The layout is judged on this many passes, the first.
const SAMPLE: usize = 4;

/// What one pass of the loop over the moves left in the grid that it filled.
pub(super) struct Layer {
    pub(super) steps: Range<usize>,
    pub(super) is_finished: bool,
    /// `None` if it wrote nothing.
    pub(super) grid: Option<Grid>,
    /// The step of its last write. Any later ones only clear the grid for another use.
    pub(super) filled_at: usize,
    /// Row by row, with 0 where it wrote nothing.
    pub(super) values: Vec<f64>,
}

pub(super) struct Layers {
    pub(super) line: u32,
    pub(super) layers: Vec<Layer>,
    pub(super) layout: Layout,
    pub(super) meaning: Meaning,
    /// The moves that the first layer stands for: 1, or 0 if the loop also fills in the start.
    pub(super) first_moves: i64,
}

impl Layers {
    pub(super) fn find(history: &History, truth: &Truth) -> Option<Self> {
        // A loop that goes round far more often than there are moves works through a queue instead.
        let is_queue = |own: &&Loop| own.is_finished && own.passes.len() > truth.input.k + 2;
        let moves = loop_over_moves(history).filter(|own| !is_queue(own))?;
        let places = history.writes_in(&moves.steps).iter().map(|write| &write.place);
        let places = places.chain(history.reads_in(&moves.steps).iter().map(|read| &read.place));
        let key_counts = places.fold(0_u8, |seen, place| seen | 1 << place.path.len().min(7));
        let layouts = [2, 3, 1].into_iter().filter(|keys| key_counts >> keys & 1 == 1);
        let mut best: Option<([usize; 3], Self)> = None;
        for layout in layouts.flat_map(|keys| Layout::all(keys, truth.input.n)) {
            let layers = layers_of(history, truth, moves, layout, SAMPLE);
            let jumps = share_of_jumps(history, &layers, layout);
            let values = || layers.iter().flat_map(|layer| &layer.values);
            let are_counts =
                values().any(|&value| value != 0.0) && values().all(|value| value.fract() == 0.0);
            let first_moves = i64::from(!fills_start(history, &layers, layout));
            let mut trial =
                Self { line: moves.line, layers, layout, meaning: Meaning::ALL[0], first_moves };
            let is_forward = trial.wet_at_start(history, truth) <= 1;
            for meaning in Meaning::ALL {
                trial.meaning = meaning;
                let right =
                    (0..trial.layers.len()).filter(|&index| trial.is_telling(truth, index)).count();
                let start = trial.share_of_right_start(history, truth);
                let fits_direction = (meaning.direction == Direction::Forward) == is_forward;
                let fit = (10.0 * (jumps + start)) as usize + 10 * usize::from(fits_direction);
                let score =
                    [right, fit, usize::from((meaning.quantity == Quantity::Paths) == are_counts)];
                // With no layer right, only a usual reading that the flows or the start bear out will do.
                let is_usual = fits_direction
                    && matches!(meaning.quantity, Quantity::Chance | Quantity::Paths);
                let is_plausible =
                    right > 0 || (is_usual && (jumps >= 0.5 || (start >= 0.9 && first_moves == 1)));
                if is_plausible && best.as_ref().is_none_or(|(best, _)| score > *best) {
                    best = Some((score, Self { layers: Vec::new(), ..trial }));
                }
            }
        }
        let (_, found) = best?;
        Some(Self { layers: layers_of(history, truth, moves, found.layout, usize::MAX), ..found })
    }

    pub(super) fn moves_of(&self, index: usize) -> i64 {
        self.first_moves + index as i64
    }

    /// The squares on which a finished layer is wrong. A last pass that writes nothing is not a move.
    pub(super) fn wrong_squares<'a>(
        &'a self,
        truth: &'a Truth,
        index: usize,
    ) -> impl Iterator<Item = Square> {
        let (layer, moves) = (&self.layers[index], self.moves_of(index));
        let is_judged =
            layer.is_finished && (layer.grid.is_some() || moves <= truth.input.k as i64);
        let is_wrong = move |(square, value): &(Square, &f64)| {
            truth
                .value(self.meaning, moves, *square)
                .is_some_and(|expected| !is_close(**value, expected))
        };
        truth
            .squares()
            .zip(&layer.values)
            .filter(move |_| is_judged)
            .filter(is_wrong)
            .map(|(square, _)| square)
    }

    /// Whether a layer is right, and not merely because it is all 0 or the start.
    pub(super) fn is_telling(&self, truth: &Truth, index: usize) -> bool {
        let layer = &self.layers[index];
        layer.is_finished
            && (1..=truth.input.k as i64 + 1).contains(&self.moves_of(index))
            && layer.values.iter().any(|&value| value != 0.0)
            && self.wrong_squares(truth, index).next().is_none()
    }

    /// The pass that makes the first move.
    fn first_move(&self) -> Option<&Layer> {
        self.layers.get(1 - self.first_moves as usize)
    }

    /// How many squares are given water before the first move, or are found to have it then.
    fn wet_at_start(&self, history: &History, truth: &Truth) -> usize {
        let Some(layer) = self.first_move() else { return 0 };
        let writes = history
            .writes_in(&(0..layer.steps.start))
            .iter()
            .map(|write| (&write.place, write.value));
        let is_old = |read: &&Read| {
            !read.writer.is_ok_and(|write| history.writes[write].at.step >= layer.steps.start)
        };
        let reads = history
            .reads_in(&layer.steps)
            .iter()
            .filter(is_old)
            .map(|read| (&read.place, read.value));
        let roots: Vec<_> = reads.clone().take(50).map(|(place, _)| place.root).collect();
        let mut is_wet = vec![false; truth.input.n.pow(2)];
        for (place, _) in
            writes.chain(reads).filter(|(place, value)| *value > 0.0 && roots.contains(&place.root))
        {
            let index = self.layout.locate(place).and_then(|(_, square)| truth.index(square));
            index.into_iter().for_each(|index| is_wet[index] = true);
        }
        is_wet.into_iter().filter(|&is_wet| is_wet).count()
    }

    /// How many of the first move's reads find what the board holds before any move, or 0 if none finds water.
    fn share_of_right_start(&self, history: &History, truth: &Truth) -> f64 {
        let Some(layer) = self.first_move() else { return 0.0 };
        let (mut right, mut all, mut has_water) = (0.0, 0.0, false);
        for read in history.reads_in(&layer.steps).iter().take(400) {
            let located = self.layout.locate(&read.place);
            let Some((_, square)) = located.filter(|(grid, _)| Some(*grid) != layer.grid) else {
                continue;
            };
            let is_right = truth.value(self.meaning, 0, square) == Some(read.value);
            has_water |= is_right && read.value != 0.0;
            (right, all) = (right + f64::from(u8::from(is_right)), all + 1.0);
        }
        if has_water { right / all } else { 0.0 }
    }
}

/// The outermost loop that does the most, among those that work tables out from tables if any do.
fn loop_over_moves(history: &History) -> Option<&Loop> {
    // One that writes nothing and is not deep enough to hold the jumps only adds up the answer.
    let holds_jumps = |own: &Loop| {
        history.loops.iter().any(|inner| inner.depth >= 2 && own.steps.contains(&inner.steps.start))
    };
    let outermost = history.loops.iter().filter(|own| {
        own.depth == 0
            && !own.passes.is_empty()
            && (!history.writes_in(&own.steps).is_empty() || holds_jumps(own))
    });
    outermost.max_by_key(|own| {
        let is_flow = |write: &Write| write.value != 0.0 && !write.sources.is_empty();
        (history.writes_in(&own.steps).iter().any(is_flow), own.steps.len())
    })
}

/// Whether the first pass only fills in the start, with values that come from no table.
fn fills_start(history: &History, layers: &[Layer], layout: Layout) -> bool {
    let writes = layers.first().map_or(&[][..], |layer| history.writes_in(&layer.steps));
    let mut wet =
        writes.iter().filter(|write| write.value != 0.0 && layout.locate(&write.place).is_some());
    wet.clone().next().is_some() && wet.all(|write| write.value == 1.0 && write.sources.is_empty())
}

/// The squares that a write's value came from, other than its own place, with each read's index.
pub(super) fn sources_of<'a>(
    history: &'a History,
    layout: Layout,
    write: &'a Write,
) -> impl Iterator<Item = (usize, Grid, Square)> + 'a {
    let others = write.sources.iter().filter(|&&read| history.reads[read].place != write.place);
    others.filter_map(move |&read| {
        layout.locate(&history.reads[read].place).map(|(grid, square)| (read, grid, square))
    })
}

fn layers_of(
    history: &History,
    truth: &Truth,
    moves: &Loop,
    layout: Layout,
    most: usize,
) -> Vec<Layer> {
    let layer = |(index, &start): (usize, &usize)| {
        let next = moves.passes.get(index + 1);
        let steps = start..next.copied().unwrap_or(moves.steps.end);
        let writes: Vec<(&Write, (Grid, Square))> = history
            .writes_in(&steps)
            .iter()
            .filter_map(|write| Some((write, layout.locate(&write.place)?)))
            .collect();
        // The grid that is filled from other squares. Copies and clearing do not count, unless there is nothing else.
        let mut weights: Vec<(Grid, [usize; 3])> = Vec::new();
        for &(write, (grid, square)) in &writes {
            let is_flow = sources_of(history, layout, write).any(|(.., from)| from != square);
            let at = weights.iter().position(|(own, _)| *own == grid).unwrap_or(weights.len());
            weights.resize(weights.len().max(at + 1), (grid, [0; 3]));
            for (weight, counts) in
                weights[at].1.iter_mut().zip([is_flow, write.value != 0.0, true])
            {
                *weight += usize::from(counts);
            }
        }
        let grid = weights.iter().rev().max_by_key(|(_, weight)| *weight).map(|(grid, _)| *grid);
        let own = || writes.iter().filter(|(_, (own, _))| Some(*own) == grid);
        let is_filling = |write: &Write| write.value != 0.0 || !write.sources.is_empty();
        let filled_at = own()
            .rfind(|(write, _)| is_filling(write))
            .map_or(steps.end - 1, |(write, _)| write.at.step);
        let mut values = vec![0.0; truth.input.n.pow(2)];
        for (write, (_, square)) in own().filter(|(write, _)| write.at.step <= filled_at) {
            truth.index(*square).into_iter().for_each(|index| values[index] = write.value);
        }
        Layer { steps, is_finished: next.is_some() || moves.is_finished, grid, filled_at, values }
    };
    moves.passes.iter().enumerate().take(most.min(truth.input.k + 3)).map(layer).collect()
}

/// How many of the flows between two squares are a knight's jump, in this layout.
fn share_of_jumps(history: &History, layers: &[Layer], layout: Layout) -> f64 {
    let (mut jumps, mut all) = (0.0, 0.0);
    for write in layers.iter().flat_map(|layer| history.writes_in(&layer.steps)).take(2000) {
        let Some((_, to)) = layout.locate(&write.place) else { continue };
        for (.., from) in sources_of(history, layout, write).filter(|(.., from)| *from != to) {
            jumps +=
                f64::from(u8::from(is_knight_jump((to.row - from.row, to.column - from.column))));
            all += 1.0;
        }
    }
    jumps / f64::max(all, 1.0)
}
