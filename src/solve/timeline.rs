//! Random access to the grid after any move, for scrubbing.
//!
//! It keeps a checkpoint every √k moves and replays from the nearest one, so memory and seek time
//! are both O(√k·n²).

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::exits::{moves_to_leave, moves_to_reach};
use super::lattice::Direction;
use super::square_values::SquareValues;
use super::two_grids::{PaddedGrid, Totals, TwoGrids};
use crate::model::chance::Chance;
use crate::model::problem::Problem;

/// How many grids are cached. A frame needs two, and the next frame usually reuses one.
const RECENT_STEPS: usize = 3;

/// A replay that costs more than this (squares × jumps × moves) would delay a frame, so it is
/// spread over several.
const INSTANT_WORK: usize = 30_000_000;

pub(crate) struct Timeline {
    k: usize,
    direction: Direction,
    /// The most moves that a seek may replay within one frame.
    instant_moves: usize,
    interval: usize,
    /// The furthest move computed so far.
    frontier: PaddedGrid,
    totals: Vec<Totals>,
    checkpoints: Vec<PaddedGrid>,
    seeker: RefCell<Seeker>,
    exits: OnceCell<Vec<Option<usize>>>,
}

/// The working grid and the cache for seeks. They affect only speed, never results.
struct Seeker {
    two_grids: TwoGrids,
    grid: PaddedGrid,
    recent: Vec<(usize, Rc<SquareValues>)>,
}

impl Timeline {
    pub(crate) fn new(problem: &Problem, direction: Direction) -> Self {
        let two_grids = TwoGrids::new(problem, direction);
        let first = two_grids.first();
        Self {
            k: problem.k(),
            direction,
            instant_moves: INSTANT_WORK / (two_grids.slots() * problem.jumps().len()),
            interval: (problem.k() as f64).sqrt() as usize + 1,
            totals: vec![first.totals],
            checkpoints: vec![first.clone()],
            frontier: first.clone(),
            exits: OnceCell::new(),
            seeker: RefCell::new(Seeker { two_grids, grid: first, recent: Vec::new() }),
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.frontier.index == self.k
    }

    pub(crate) fn direction(&self) -> Direction {
        self.direction
    }

    /// The fraction of the moves computed, or `None` when it is finished.
    pub(crate) fn progress(&self) -> Option<f64> {
        (!self.is_complete()).then(|| self.totals.len() as f64 / (self.k + 1) as f64)
    }

    /// Computes one more move. Callers repeat it for as long as they have time.
    pub(crate) fn extend(&mut self) {
        if self.is_complete() {
            return;
        }
        self.seeker.get_mut().two_grids.advance(&mut self.frontier);
        self.totals.push(self.frontier.totals.for_show());
        if self.frontier.index.is_multiple_of(self.interval) {
            self.checkpoints.push(self.frontier.clone());
        }
    }

    /// The totals after each move computed so far, starting with move 0.
    pub(crate) fn totals(&self) -> &[Totals] {
        &self.totals
    }

    /// Corrects rounding in `chance`, the problem's answer for `moves` moves from square `index`.
    /// The result is exactly 1 if every path stays, or reaches a goal, as asked. Otherwise it is below 1.
    pub(crate) fn survival_to_print(&self, chance: Chance, index: usize, moves: usize) -> Chance {
        if chance.to_f64() < 0.999_999 {
            return chance;
        }
        let seeker = self.seeker.borrow();
        let problem = seeker.two_grids.problem();
        let exits = self.exits.get_or_init(|| match problem.seeks_goal() {
            true => moves_to_reach(problem),
            false => moves_to_leave(problem),
        });
        let is_in_time = exits[index].is_some_and(|needed| needed <= moves);
        if is_in_time == problem.seeks_goal() {
            Chance::ONE
        } else {
            chance.min(Chance::ALMOST_ONE)
        }
    }

    /// A square's value after `moves`, corrected by [`Self::survival_to_print`] where that applies.
    pub(crate) fn value_to_print(
        &self,
        values: &SquareValues,
        index: usize,
        moves: usize,
    ) -> Chance {
        match self.direction {
            Direction::Forward => values.at(index),
            Direction::Backward => self.survival_to_print(values.at(index), index, moves),
        }
    }

    /// The move that a seek to `index` replays from: its checkpoint, or the working grid if closer.
    fn replay_start(&self, index: usize) -> usize {
        let (checkpoint, at) = (index - index % self.interval, self.seeker.borrow().grid.index);
        if (checkpoint..=index).contains(&at) { at } else { checkpoint }
    }

    /// The progress of a long replay to move `index`, or `None` once [`Self::before_and_after`]
    /// would be quick.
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

    /// Advances a long replay to move `index` by one move.
    pub(crate) fn replay_towards(&mut self, index: usize) {
        if self.replay_progress(index).is_some() {
            let before = index.saturating_sub(1);
            self.replay_to((self.replay_start(before) + 1).min(before));
        }
    }

    fn replay_to(&self, index: usize) {
        let from = self.replay_start(index);
        let Seeker { two_grids, grid, .. } = &mut *self.seeker.borrow_mut();
        if grid.index != from {
            grid.clone_from(&self.checkpoints[from / self.interval]);
        }
        while grid.index < index {
            two_grids.advance(grid);
        }
    }

    /// The grids before and after move `index`. The earlier is fetched first, so one replay does
    /// both.
    pub(crate) fn before_and_after(
        &self,
        index: usize,
    ) -> Option<(Rc<SquareValues>, Rc<SquareValues>)> {
        Some((self.values(index.saturating_sub(1))?, self.values(index)?))
    }

    /// The grid after `index` moves, or `None` if that move has not been computed yet.
    pub(crate) fn values(&self, index: usize) -> Option<Rc<SquareValues>> {
        self.totals.get(index)?;
        if let Some((_, values)) =
            self.seeker.borrow().recent.iter().find(|(recent, _)| *recent == index)
        {
            return Some(Rc::clone(values));
        }
        self.replay_to(index);
        let Seeker { two_grids, grid, recent } = &mut *self.seeker.borrow_mut();
        let values = Rc::new(two_grids.values(grid));
        recent.truncate(RECENT_STEPS - 1);
        recent.insert(0, (index, Rc::clone(&values)));
        Some(values)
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
        assert!(timeline.values(1).is_none());
        while !timeline.is_complete() {
            timeline.extend();
        }
        for index in (0..200).map(|turn| turn * turn * 7 % 51) {
            let values = (*timeline.values(index).unwrap()).clone();
            assert_eq!(values.into_f64s(), steps[index].mass);
        }
        assert!(timeline.checkpoints.len() <= 8);

        timeline.instant_moves = 2;
        for index in [47, 7, 8, 9, 31] {
            while timeline.replay_progress(index).is_some() {
                timeline.replay_towards(index);
            }
            assert_eq!(
                (*timeline.before_and_after(index).unwrap().1).clone().into_f64s(),
                steps[index].mass
            );
        }
        assert!(timeline.replay_progress(22).is_some());
    }
}
