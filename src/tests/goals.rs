//! Checks weights and goals against exact fractions, closed forms and published answers.

use std::collections::HashMap;

use proptest::prelude::*;

use crate::export::csv::Csv;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::solve::lattice::Direction;
use crate::solve::timeline::Timeline;
use crate::strategies::seeded;
use crate::{Approach, Board, Piece, Problem, exact, expected_moves, solve, spread, survival};

type Place = (i32, i32);

/// A problem as plain lists, so that the oracle shares no code with the solver.
#[derive(Clone, Debug)]
struct Game {
    sides: Place,
    jumps: Vec<(Place, usize)>,
    holes: Vec<Place>,
    goals: Vec<Place>,
    start: Place,
    k: usize,
}

/// The numerators of the chances of being on the board, drained and in a goal.
type Endings = [u128; 3];

impl Game {
    fn problem(&self) -> Problem {
        let (jumps, weights): (Vec<_>, Vec<_>) = self.jumps.iter().copied().unzip();
        let piece = Piece::from_jumps(&jumps).unwrap().with_weights(&weights).unwrap();
        let board = Board::new(self.sides.0 as usize, self.sides.1 as usize).unwrap();
        let board = board.with_holes(&self.holes).unwrap().with_goals(&self.goals).unwrap();
        Problem::from_parts(board, piece, self.k, self.start.0 as usize, self.start.1 as usize)
            .unwrap()
    }

    fn denominator(&self, moves: usize) -> u128 {
        self.jumps.iter().map(|&(_, weight)| weight as u128).sum::<u128>().pow(moves as u32)
    }

    fn endings(
        &self,
        at: Place,
        left: usize,
        memo: &mut HashMap<(Place, usize), Endings>,
    ) -> Endings {
        let is_inside = (0..self.sides.0).contains(&at.0) && (0..self.sides.1).contains(&at.1);
        if !is_inside || self.holes.contains(&at) {
            return [0, self.denominator(left), 0];
        } else if self.goals.contains(&at) {
            return [0, 0, self.denominator(left)];
        } else if left == 0 {
            return [1, 0, 0];
        } else if let Some(&known) = memo.get(&(at, left)) {
            return known;
        }
        let mut sums = [0; 3];
        for &((down, right), weight) in &self.jumps {
            let next = self.endings((at.0 + down, at.1 + right), left - 1, memo);
            sums = [0, 1, 2].map(|ending| sums[ending] + weight as u128 * next[ending]);
        }
        memo.insert((at, left), sums);
        sums
    }

    fn chances(&self, at: Place, moves: usize) -> [f64; 3] {
        let endings = self.endings(at, moves, &mut HashMap::new());
        endings.map(|paths| paths as f64 / self.denominator(moves) as f64)
    }
}

/// With up to 12 moves, every denominator fits in 128 bits.
fn games(max_k: usize) -> impl Strategy<Value = Game> {
    let sides = prop_oneof![3 => (1..=6, 1..=6), 1 => (1..=2, 17..=22)];
    let jump = prop_oneof![4 => (-2..=2, -2..=2), 4 => (0..=0, -2..=2), 1 => (-1..=1, -16..=16)];
    let jumps = proptest::collection::btree_map(jump, 1..=100_usize, 1..=9);
    let places = |most| proptest::collection::vec((0..99, 0..99), 0..=most);
    // The kernel has other paths for a piece that changes colour, and for one with no weights.
    let kinds = (any::<bool>(), proptest::bool::weighted(0.25));
    (sides, jumps, places(3), places(5), (0..99, 0..99), 0..=max_k, kinds).prop_map(
        |(sides, jumps, holes, goals, start, k, (changes_colour, is_even))| {
            let on_board = |(row, column): Place| (row % sides.0, column % sides.1);
            let start = on_board(start);
            let holes: Vec<_> = holes.into_iter().map(on_board).filter(|&at| at != start).collect();
            let is_free = |at: &Place| *at != start && !holes.contains(at);
            let goals = goals.into_iter().map(on_board).filter(is_free).collect();
            let weighted = |(jump, weight)| (jump, if is_even { 1 } else { weight });
            let mut jumps: Vec<(Place, usize)> = jumps.into_iter().map(weighted).collect();
            let lands_on_other_colour =
                |((down, right), _): &(Place, usize)| (down + right) % 2 != 0;
            if changes_colour && jumps.iter().any(lands_on_other_colour) {
                jumps.retain(lands_on_other_colour);
            }
            Game { sides, jumps, holes, goals, start, k }
        },
    )
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 1e-12 * expected, "{actual:e} is not {expected:e}");
}

fn seeking_timeline(problem: &Problem, direction: Direction) -> Timeline {
    let mut problem = problem.clone();
    problem.set_seeks_goal(true);
    let mut timeline = Timeline::new(&problem, direction);
    (0..problem.k()).for_each(|_| timeline.extend());
    timeline
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_equals_the_exact_fractions(game in games(12)) {
        for step in spread(&game.problem()) {
            let [on_board, drained, reached] = game.chances(game.start, step.index);
            assert_close(step.on_board, on_board);
            assert_close(step.mass.iter().sum(), on_board);
            assert_close(step.drained, drained);
            assert_close(step.reached, reached);
        }
    }

    #[test]
    fn every_approach_equals_the_exact_fractions(game in games(5)) {
        let (problem, [on_board, _, reached]) = (game.problem(), game.chances(game.start, game.k));
        for approach in [Approach::BruteForce, Approach::Memo, Approach::TwoGrids] {
            let solution = solve(&problem, approach).unwrap();
            assert_close(solution.probability, on_board);
            assert_close(solution.reached, reached);
        }
    }

    #[test]
    fn exact_counts_are_the_fractions_themselves(game in games(12)) {
        let [paths, _, reached] = game.endings(game.start, game.k, &mut HashMap::new());
        let counts = exact(&game.problem()).unwrap();
        let expected = [paths, reached, game.denominator(game.k)].map(Into::into);
        prop_assert_eq!([counts.paths, counts.reached, counts.total], expected);
    }

    #[test]
    fn the_backward_grids_are_right_from_every_square(game in games(7)) {
        let (problem, k) = (game.problem(), game.k);
        let staying = survival(problem.board(), problem.piece(), k).unwrap();
        let backward = seeking_timeline(&problem, Direction::Backward);
        let reaching = backward.values(k).unwrap();
        for (index, square) in problem.board().squares().enumerate() {
            let [on_board, drained, reached] = game.chances((square.row, square.column), k);
            assert_close(staying[index], on_board);
            assert_close(reaching.at(index).to_f64(), reached);
            let printed = backward.value_to_print(&reaching, index, k).to_f64();
            prop_assert_eq!(printed == 1.0, on_board + drained == 0.0);
        }
    }

    #[test]
    fn forward_equals_backward_and_no_water_is_lost(game in games(150)) {
        let problem = game.problem();
        let [forward, backward] =
            [Direction::Forward, Direction::Backward].map(|way| seeking_timeline(&problem, way));
        let mut before = (1.0, 0.0, 0.0);
        for step in spread(&problem) {
            prop_assert!((step.on_board + step.drained + step.reached - 1.0).abs() < 1e-14);
            prop_assert!(step.on_board <= before.0 && step.drained >= before.1);
            prop_assert!(step.reached >= before.2 && step.reached <= 1.0);
            before = (step.on_board, step.drained, step.reached);
            let [water, values] = [&forward, &backward].map(|way| way.values(step.index).unwrap());
            assert_close(values.at(problem.start_index()).to_f64(), step.reached);
            assert_close((0..water.len()).map(|at| water.caught(at).to_f64()).sum(), step.reached);
        }
    }
}

#[test]
fn gamblers_ruin_tends_to_its_closed_forms() {
    for (lose, win, target) in [(3, 2, 8), (1, 1, 10), (49, 51, 12), (100, 1, 5)] {
        let (ratio, n) = (lose as f64 / win as f64, f64::from(target));
        for coins in 1..target {
            let (jumps, start) = (vec![((0, -1), lose), ((0, 1), win)], (0, coins));
            let (holes, goals) = (vec![(0, 0)], vec![(0, target)]);
            let problem =
                Game { sides: (1, target + 1), jumps, holes, goals, start, k: 2000 }.problem();
            let (chance, tosses) = if lose == win {
                (f64::from(coins) / n, f64::from(coins * (target - coins)))
            } else {
                let chance = (ratio.powi(coins) - 1.0) / (ratio.powi(target) - 1.0);
                (chance, (f64::from(coins) - n * chance) * (ratio + 1.0) / (ratio - 1.0))
            };
            assert_close(solve(&problem, Approach::TwoGrids).unwrap().reached, chance);
            let moves = expected_moves(problem.board(), problem.piece()).unwrap();
            assert_close(moves[coins as usize], tosses);
        }
    }
}

#[test]
fn new_21_game_gives_its_published_answers() {
    for (n, stop, most, answer) in
        [(10, 1, 10, "1.00000"), (6, 1, 10, "0.60000"), (21, 17, 10, "0.73278")]
    {
        let jumps = (1..=most).map(|points| ((0, points), 1)).collect();
        let goals = (stop..=n).map(|score| (0, score)).collect();
        let game = Game {
            sides: (1, n + 1),
            jumps,
            holes: vec![],
            goals,
            start: (0, 0),
            k: stop as usize,
        };
        let last = spread(&game.problem()).last().unwrap();
        assert_eq!((format!("{:.5}", last.reached).as_str(), last.on_board), (answer, 0.0));
    }
}

const COIN: &str = "board=1x3&k=2&row=0&column=1&piece=0,-1+0,1&weights=3+1&goals=0,2";

fn player(query: &str) -> Player {
    Player::checked(RawSettings::from_query(query)).unwrap()
}

#[test]
fn a_link_keeps_them() {
    let query = format!("{COIN}&quantity=reached");
    assert_eq!(player(&query).settings.to_query(), query);
}

#[test]
fn the_csv_has_what_each_goal_holds() {
    let mut csv = Csv::new(&player(COIN)).unwrap();
    assert_eq!(csv.header(), "step,row,column,probability,reached\n");
    assert!(csv.next_rows().ends_with("2,0,0,0,0\n2,0,1,0.1875,0\n2,0,2,0,0.25\n"));
}
