//! Checks problems whose squares grow too far apart for one exponent, against big integers.

use num_bigint::BigUint;

use crate::model::chance::Chance;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::solve::lattice::Direction;
use crate::solve::timeline::Timeline;
use crate::{Approach, solve};

/// A walk on a line of 256 squares.
struct Walk {
    /// Each jump, and its weight.
    jumps: &'static [(i32, u32)],
    start: usize,
    goal: Option<usize>,
    k: u32,
}

fn log10(number: &BigUint) -> f64 {
    let dropped = number.bits().saturating_sub(60);
    (u64::try_from(number >> dropped).unwrap() as f64).log10() + dropped as f64 * 2_f64.log10()
}

impl Walk {
    fn player(&self) -> Player {
        let piece: String = self.jumps.iter().map(|(jump, _)| format!("0,{jump}+")).collect();
        let weights: String = self.jumps.iter().map(|(_, weight)| format!("{weight}+")).collect();
        let goal = self.goal.map(|goal| format!("&goals=0,{goal}&quantity=reached"));
        let (k, start, goal) = (self.k, self.start, goal.unwrap_or_default());
        let query =
            format!("board=1x256&k={k}&column={start}&piece={piece}&weights={weights}{goal}");
        let mut player = Player::checked(RawSettings::from_query(&query)).unwrap();
        player.finish_work();
        player
    }

    /// The weighted paths that end on each square. The goal keeps those that land on it.
    fn paths(&self) -> Vec<BigUint> {
        let mut paths = vec![BigUint::ZERO; 256];
        paths[self.start] = 1_u32.into();
        for _ in 0..self.k {
            let mut next = vec![BigUint::ZERO; 256];
            for (from, count) in paths.iter().enumerate() {
                for &(jump, weight) in self.jumps {
                    let to = from as i32 + if self.goal == Some(from) { 0 } else { jump };
                    if let Some(sum) = next.get_mut(to as usize) {
                        *sum += count * weight;
                    }
                }
            }
            paths = next;
        }
        paths
    }

    #[track_caller]
    fn assert_is(&self, actual: Chance, paths: &BigUint) {
        let ways: u32 = self.jumps.iter().map(|(_, weight)| weight).sum();
        let expected = log10(paths) - f64::from(self.k) * f64::from(ways).log10();
        let actual = actual.log10();
        assert!(actual == expected || (actual - expected).abs() < 1e-9, "{actual}, {expected}");
    }
}

#[test]
fn every_square_is_right_however_far_below_the_fullest() {
    for walk in [
        Walk { jumps: &[(0, 1), (1, 100)], start: 0, goal: None, k: 700 },
        Walk { jumps: &[(-1, 1), (1, 100)], start: 0, goal: None, k: 700 },
        Walk { jumps: &[(0, 1), (1, 1), (2, 1), (16, 1)], start: 3, goal: None, k: 3000 },
        Walk { jumps: &[(-1, 1), (0, 100), (1, 100)], start: 255, goal: Some(0), k: 400 },
    ] {
        let (player, paths) = (walk.player(), walk.paths());
        let (problem, k) = (player.problem(), walk.k as usize);
        let squares = player.forward.values(k).unwrap();
        paths.iter().enumerate().for_each(|(at, paths)| walk.assert_is(squares.held(at), paths));

        let answer = walk.goal.map_or_else(|| paths.iter().sum(), |goal| paths[goal].clone());
        walk.assert_is(player.context().chance_after(k).unwrap(), &answer);
        let mut backward = Timeline::new(problem, Direction::Backward);
        (0..k).for_each(|_| backward.extend());
        walk.assert_is(backward.values(k).unwrap().at(walk.start), &answer);
    }
}

/// The piece stays if it moves on 255 times at most, so the answer is the tail of a binomial.
#[test]
fn a_piece_that_drifts_off_the_end_leaves_a_binomial_tail() {
    for (jumps, printed) in [(&[(0, 1), (1, 100)], Some("6.96e-19020")), (&[(0, 1), (1, 1)], None)]
    {
        let walk = Walk { jumps, start: 0, goal: None, k: 10_000 };
        let (mut term, mut tail) = (BigUint::from(1_u32), BigUint::ZERO);
        for moved in 0..256 {
            tail += &term;
            term = term * (walk.k - moved) * jumps[1].1 / (moved + 1);
        }
        let player = walk.player();
        let answer = player.context().chance_after(10_000).unwrap();
        walk.assert_is(answer, &tail);
        assert!(printed.is_none_or(|printed| answer.to_string() == printed), "{answer}");
        let solved = solve(player.problem(), Approach::TwoGrids).unwrap().log10_probability;
        assert!((solved - answer.log10()).abs() < 1e-9, "{solved}");
    }
}
