//! A Monte Carlo simulation: pieces ("walkers") that move at random, to compare with the exact
//! probabilities.

use std::cell::Cell;
use std::rc::Rc;

use fastrand::Rng;

use crate::model::board::Square;
use crate::model::problem::Problem;

const CHECKPOINT_EVERY: usize = 64;

/// Each walker's square index, or `None` once it has left the board. It stays on a goal.
type Places = Vec<Option<u16>>;

pub(crate) struct Simulation {
    problem: Problem,
    seed: u64,
    frontier: Places,
    checkpoints: Vec<Places>,
    /// How many are on the board after each move so far, and how many have reached a goal.
    survivors: Vec<usize>,
    caught: Vec<usize>,
    /// A cache of the latest [`Self::hops`] result, since every frame of a move asks for it.
    recent: Cell<Option<(usize, Rc<Vec<Hop>>)>>,
}

/// One walker's jump. It may end off the board. From a goal, it goes nowhere.
pub(crate) struct Hop {
    pub(crate) walker: usize,
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl Simulation {
    pub(crate) fn new(problem: &Problem, seed: usize, walkers: usize) -> Self {
        let starts: Vec<_> = problem.starts().collect();
        // Spread the walkers evenly over the start squares.
        let frontier: Places = (0..walkers)
            .map(|walker| Some(starts[walker * starts.len() / walkers] as u16))
            .collect();
        Self {
            problem: problem.clone(),
            seed: seed as u64,
            checkpoints: vec![frontier.clone()],
            frontier,
            survivors: vec![walkers],
            caught: vec![0],
            recent: None.into(),
        }
    }

    pub(crate) fn walkers(&self) -> usize {
        self.survivors[0]
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.survivors.len() > self.problem.k()
    }

    /// The fraction of the moves simulated, or `None` when it is finished.
    pub(crate) fn progress(&self) -> Option<f64> {
        (!self.is_complete()).then(|| self.survivors.len() as f64 / (self.problem.k() + 1) as f64)
    }

    pub(crate) fn extend(&mut self) {
        if self.is_complete() {
            return;
        }
        let (step, mut places) = (self.survivors.len(), std::mem::take(&mut self.frontier));
        self.make_move(step, &mut places, |_| {});
        let (board, standing) = (self.problem.board(), places.iter().flatten());
        let caught = standing.clone().filter(|&&index| board.is_goal(index.into())).count();
        self.caught.push(caught);
        self.survivors.push(standing.count() - caught);
        if step.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(places.clone());
        }
        self.frontier = places;
    }

    fn make_move(&self, step: usize, places: &mut Places, mut report: impl FnMut(Hop)) {
        // Seed each move separately, so that a replay from a checkpoint makes the same jumps.
        let mut random = Rng::with_seed(self.seed << 16 | step as u64).fork();
        let (board, piece) = (self.problem.board(), self.problem.piece());
        let ways = piece.ways() as u64;
        for (walker, place) in places.iter_mut().enumerate() {
            let Some(index) = *place else { continue };
            let from = board.square_at(index.into());
            if board.is_goal(index.into()) {
                report(Hop { walker, from, to: from });
                continue;
            }
            let (mut way, mut jump) = (random.u64(..ways) as usize, 0);
            while way >= piece.weight(jump) {
                (way, jump) = (way - piece.weight(jump), jump + 1);
            }
            let to = from.after(piece.jumps()[jump]);
            *place = board.landing(to).or(board.goal(to)).map(|index| index as u16);
            report(Hop { walker, from, to });
        }
    }

    /// Each remaining walker's jump on move `step`. At step 0, each hop starts and ends on its
    /// start.
    pub(crate) fn hops(&self, step: usize) -> Rc<Vec<Hop>> {
        let recent =
            self.recent.take().filter(|(recent, hops)| *recent == step && !hops.is_empty());
        let hops = recent.map_or_else(|| Rc::new(self.replay(step)), |(_, hops)| hops);
        self.recent.set(Some((step, Rc::clone(&hops))));
        hops
    }

    fn replay(&self, step: usize) -> Vec<Hop> {
        let Some(before) = step.checked_sub(1).filter(|_| step < self.survivors.len()) else {
            let standing = self.checkpoints[0].iter().flatten().filter(|_| step == 0);
            let squares = standing.map(|&index| self.problem.board().square_at(index.into()));
            return squares
                .enumerate()
                .map(|(walker, from)| Hop { walker, from, to: from })
                .collect();
        };
        let mut places = self.checkpoints[before / CHECKPOINT_EVERY].clone();
        for replayed in before / CHECKPOINT_EVERY * CHECKPOINT_EVERY..before {
            self.make_move(replayed + 1, &mut places, |_| {});
        }
        let mut hops = Vec::new();
        self.make_move(step, &mut places, |hop| hops.push(hop));
        hops
    }

    pub(crate) fn estimate(&self, step: usize) -> Option<Estimate> {
        let (survivors, caught) = (*self.survivors.get(step)?, self.caught[step]);
        let counted = if self.problem.seeks_goal() { caught } else { survivors };
        Some(Estimate { survivors, caught, share: counted as f64 / self.walkers() as f64 })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub(crate) survivors: usize,
    pub(crate) caught: usize,
    /// The share of the walkers that did as the problem asks.
    pub(crate) share: f64,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::two_grids::TwoGrids;

    fn finished(problem: &Problem, seed: usize) -> Simulation {
        let mut simulation = Simulation::new(problem, seed, 1000);
        while !simulation.is_complete() {
            simulation.extend();
        }
        simulation
    }

    #[test]
    fn about_95_in_100_runs_come_within_two_standard_errors_of_the_exact_answer() {
        let problem = Problem::new(8, 6, 3, 3).unwrap();
        let exact = TwoGrids::answer(&problem).to_f64();
        let error = (exact * (1.0 - exact) / 1000.0).sqrt();
        let shares = (0..600).map(|seed| finished(&problem, seed).estimate(6).unwrap().share);
        let holding = shares.filter(|share| (share - exact).abs() <= 1.96 * error).count();
        assert!((555..=585).contains(&holding), "{holding} of 600");
    }

    #[test]
    fn every_caught_walker_stays_in_its_cup() {
        let board = crate::Board::square(5).unwrap().with_goals(&[(1, 2), (3, 3)]).unwrap();
        let problem = Problem::from_parts(board, crate::Piece::knight(), 70, 0, 0).unwrap();
        let simulation = finished(&problem, 7);
        for step in [1, 2, 5, 70] {
            let hops = simulation.hops(step);
            let in_cups = hops.iter().filter(|hop| problem.board().goal(hop.to).is_some()).count();
            assert!(in_cups > 100);
            assert_eq!(in_cups, simulation.estimate(step).unwrap().caught);
        }
    }

    #[test]
    fn a_replay_from_a_checkpoint_continues_the_same_walks() {
        let problem = Problem::new(40, 140, 20, 20).unwrap();
        let simulation = finished(&problem, 7);
        for step in [1, 63, 64, 65, 128, 139] {
            let hops = simulation.hops(step);
            let landed = hops.iter().filter(|hop| problem.board().landing(hop.to).is_some());
            let landed: Vec<_> = landed.map(|hop| (hop.walker, hop.to)).collect();
            let leaving: Vec<_> =
                simulation.hops(step + 1).iter().map(|hop| (hop.walker, hop.from)).collect();
            assert_eq!(landed.len(), simulation.estimate(step).unwrap().survivors);
            assert_eq!(landed, leaving);
        }
    }
}
