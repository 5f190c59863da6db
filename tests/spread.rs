//! Checks the forward solver against published answers, plain recursion and invariants.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_probability::{Approach, ErrorCode, Problem, knight_probability, solve, spread};
use proptest::prelude::*;
use support::strategies::{knights, oddities, seeded};
use support::{assert_close, published, recursion, whole};

#[test]
fn the_classic_examples() {
    assert_eq!(knight_probability(3, 2, 0, 0), Ok(0.0625));
    assert_eq!(knight_probability(1, 0, 0, 0), Ok(1.0));
    assert_eq!(knight_probability(3, 1, 1, 1), Ok(0.0));
}

#[test]
fn published_answers() {
    for case in published("knight-probability.jsonl") {
        let [n, k, row, column] = ["n", "k", "row", "column"].map(|field| whole(&case, field));
        let expected = case["expected"].as_str().unwrap().parse().unwrap();
        assert_close(knight_probability(n, k, row, column).unwrap(), expected);
    }
}

#[test]
fn answers_below_the_smallest_double_survive_as_logarithms() {
    // Every outer square of 3×3 has two jumps that stay, so the answer is (1/4)^k.
    for k in [500, 1000, 10_000] {
        let solution = solve(&Problem::new(3, k, 0, 0).unwrap(), Approach::TwoGrids).unwrap();
        assert_close(solution.log10_probability, k as f64 * 0.25_f64.log10());
        assert_eq!(solution.probability, 0.25_f64.powi(k as i32));
    }
}

#[test]
fn nothing_drains_before_the_edge_is_in_reach() {
    let steps: Vec<_> = spread(&Problem::new(201, 51, 100, 100).unwrap()).collect();
    assert_eq!((steps[50].on_board, steps[50].drained), (1.0, 0.0));
    // To cross one of the 4 edges, all 51 jumps must head for it, and at most one may cover only
    // one square. Each such step has a chance of 1/4.
    assert_close(steps[51].spilled, 4.0 * 52.0 * 0.25_f64.powi(51));
}

#[test]
fn the_iterator_is_exact_fused_and_can_skip() {
    let problem = Problem::new(8, 10, 0, 0).unwrap();
    let all: Vec<_> = spread(&problem).collect();
    let mut steps = spread(&problem);
    assert_eq!(steps.len(), 11);
    assert_eq!(steps.nth(4).as_ref(), Some(&all[4]));
    assert_eq!(steps.len(), 6);
    assert_eq!((steps.nth(usize::MAX), steps.next()), (None, None));
    assert_eq!(spread(&problem).last().as_ref(), all.last());
}

#[test]
fn bad_input_names_the_field_the_value_and_what_is_allowed() {
    for (problem, field, message) in [
        (Problem::new(0, 1, 0, 0), "n", "n is 0, but it must be a whole number from 1 to 256."),
        (Problem::new(usize::MAX, 1, 0, 0), "n", "from 1 to 256"),
        (
            Problem::new(8, 10_001, 0, 0),
            "k",
            "k is 10001, but it must be a whole number from 0 to 10,000.",
        ),
        (Problem::new(8, 1, 8, 0), "row", "rows count from 0"),
        (Problem::new(8, 1, 0, 8), "column", "from 0 to 7"),
    ] {
        let error = problem.unwrap_err();
        assert_eq!((error.code(), error.field()), (ErrorCode::OutOfRange, field));
        assert!(error.to_string().contains(message), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_books_balance_and_the_answer_never_rises(
        problem in prop_oneof![knights(40, 150), oddities(150).prop_map(|(problem, _)| problem)]
    ) {
        let (mut before, mut spills) = (1.0, 0.0);
        for step in spread(&problem) {
            spills += step.spilled;
            prop_assert!((step.on_board + step.drained - 1.0).abs() < 1e-15);
            prop_assert!((step.mass.iter().sum::<f64>() + spills - 1.0).abs() < 1e-13);
            assert_close(step.mass.iter().sum(), step.on_board);
            prop_assert!(step.on_board <= before);
            before = step.on_board;
        }
    }

    #[test]
    fn the_eight_symmetries_agree(problem in knights(30, 60)) {
        let (n, row, column) = (problem.board().rows(), problem.row(), problem.column());
        let answer = knight_probability(n, problem.k(), row, column).unwrap();
        for (a, b) in [(row, column), (column, row)] {
            for (row, column) in [(a, b), (n - 1 - a, b), (a, n - 1 - b), (n - 1 - a, n - 1 - b)] {
                assert_close(knight_probability(n, problem.k(), row, column).unwrap(), answer);
            }
        }
    }

    #[test]
    fn the_kernel_equals_plain_recursion(
        (problem, holes) in prop_oneof![knights(9, 5).prop_map(|problem| (problem, vec![])), oddities(5)]
    ) {
        let start = (problem.row() as i32, problem.column() as i32);
        for step in spread(&problem) {
            assert_close(step.on_board, recursion(&problem, &holes, start, step.index));
        }
    }
}
