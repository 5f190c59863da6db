//! Any step on demand. A checkpoint every √k moves keeps both memory and seeking at O(√k·n²).

use std::cell::RefCell;
use std::rc::Rc;

use super::flow::{Flow, Grid, Totals};
use super::lattice::Direction;
use super::layer::Layer;
use crate::model::problem::Problem;

/// A frame needs two steps, and the next frame usually shares one of them.
const RECENT_LAYERS: usize = 3;

/// A replay of more squares × jumps than this would hold up a frame, so it is done as work.
const INSTANT_WORK: usize = 30_000_000;

pub(crate) struct Timeline {
    k: usize,
    /// The most moves that a seek replays on the spot.
    instant_moves: usize,
    interval: usize,
    /// The furthest move computed so far.
    frontier: Grid,
    totals: Vec<Totals>,
    checkpoints: Vec<Grid>,
    seeker: RefCell<Seeker>,
}

/// Scratch space. Nothing in it changes what a step is.
struct Seeker {
    flow: Flow,
    grid: Grid,
    recent: Vec<(usize, Rc<Layer>)>,
}

impl Timeline {
    pub(crate) fn new(problem: &Problem, direction: Direction) -> Self {
        let flow = Flow::new(problem, direction);
        let first = flow.first();
        Self {
            k: problem.k(),
            instant_moves: INSTANT_WORK / (flow.slots() * problem.jumps().len()),
            interval: (problem.k() as f64).sqrt() as usize + 1,
            totals: vec![first.totals],
            checkpoints: vec![first.clone()],
            frontier: first.clone(),
            seeker: RefCell::new(Seeker { flow, grid: first, recent: Vec::new() }),
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.frontier.index == self.k
    }

    /// Computes one more move, so that callers can slice the work as they like.
    pub(crate) fn extend(&mut self) {
        if self.is_complete() {
            return;
        }
        self.seeker.get_mut().flow.advance(&mut self.frontier);
        self.totals.push(self.frontier.totals);
        if self.frontier.index.is_multiple_of(self.interval) {
            self.checkpoints.push(self.frontier.clone());
        }
    }

    /// The books after each move computed so far, from move 0.
    pub(crate) fn totals(&self) -> &[Totals] {
        &self.totals
    }

    /// The move from which a seek to `index` would replay.
    fn replay_start(&self, index: usize) -> usize {
        let (checkpoint, at) = (index - index % self.interval, self.seeker.borrow().grid.index);
        if (checkpoint..=index).contains(&at) { at } else { checkpoint }
    }

    /// How far a long replay to move `index` has got, while [`Self::around`] would still be slow.
    pub(crate) fn replay_progress(&self, index: usize) -> Option<f64> {
        let is_far = |index: usize| {
            let is_recent = self.seeker.borrow().recent.iter().any(|(recent, _)| *recent == index);
            !is_recent && index - self.replay_start(index) > self.instant_moves
        };
        let before = index.saturating_sub(1);
        let done = (self.replay_start(before) % self.interval) as f64
            / (before % self.interval + 1) as f64;
        (index < self.totals.len() && (is_far(before) || is_far(index))).then_some(done)
    }

    /// Replays one move of the way to move `index`.
    pub(crate) fn replay_towards(&mut self, index: usize) {
        if self.replay_progress(index).is_some() {
            let before = index.saturating_sub(1);
            self.replay_to((self.replay_start(before) + 1).min(before));
        }
    }

    fn replay_to(&self, index: usize) {
        let from = self.replay_start(index);
        let Seeker { flow, grid, .. } = &mut *self.seeker.borrow_mut();
        if grid.index != from {
            grid.clone_from(&self.checkpoints[from / self.interval]);
        }
        while grid.index < index {
            flow.advance(grid);
        }
    }

    /// The boards before and after move `index`, fetched in the order that replays least.
    pub(crate) fn around(&self, index: usize) -> Option<(Rc<Layer>, Rc<Layer>)> {
        Some((self.layer(index.saturating_sub(1))?, self.layer(index)?))
    }

    /// The board after `index` moves, once that move has been computed.
    pub(crate) fn layer(&self, index: usize) -> Option<Rc<Layer>> {
        self.totals.get(index)?;
        if let Some((_, layer)) =
            self.seeker.borrow().recent.iter().find(|(recent, _)| *recent == index)
        {
            return Some(Rc::clone(layer));
        }
        self.replay_to(index);
        let Seeker { flow, grid, recent } = &mut *self.seeker.borrow_mut();
        let layer = Rc::new(flow.layer(grid));
        recent.truncate(RECENT_LAYERS - 1);
        recent.insert(0, (index, Rc::clone(&layer)));
        Some(layer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeking_in_any_order_gives_the_steps_of_the_iterator() {
        let problem = Problem::new(7, 50, 1, 2).unwrap();
        let steps: Vec<_> = crate::spread(&problem).collect();
        let mut timeline = Timeline::new(&problem, Direction::Forward);
        assert!(timeline.layer(1).is_none());
        while !timeline.is_complete() {
            timeline.extend();
        }
        for index in (0..200).map(|turn| turn * turn * 7 % 51) {
            let layer = (*timeline.layer(index).unwrap()).clone();
            assert_eq!(layer.into_f64s(), steps[index].mass);
        }
        assert!(timeline.checkpoints.len() <= 8);

        timeline.instant_moves = 2;
        for index in [47, 7, 8, 9, 31] {
            while timeline.replay_progress(index).is_some() {
                timeline.replay_towards(index);
            }
            assert_eq!((*timeline.around(index).unwrap().1).clone().into_f64s(), steps[index].mass);
        }
        assert!(timeline.replay_progress(22).is_some());
    }
}
