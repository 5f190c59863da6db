//! Exact counts against published sequences and the answers to related problems.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_probability::{BigUint, Board, Piece, Problem, exact};
use serde_json::Value;
use support::{published, whole};

#[track_caller]
fn assert_judged(count: &BigUint, case: &Value) {
    assert_eq!(case["expected"], (count % 1_000_000_007_u32).to_string(), "{case}");
}

#[test]
fn out_of_boundary_paths_are_the_fallen() {
    for case in published("out-of-boundary-paths.jsonl") {
        let [rows, columns, k, row, column] =
            ["m", "n", "maxMove", "startRow", "startColumn"].map(|field| whole(&case, field));
        let problem = Problem::from_parts(
            Board::new(rows, columns).unwrap(),
            Piece::orthogonal(),
            k,
            row,
            column,
        );
        assert_judged(&exact(&problem.unwrap()).unwrap().fallen, &case);
    }
}

#[test]
fn the_knight_dialer_sums_over_every_key() {
    let pad = Board::new(4, 3).unwrap().with_holes(&[(3, 0), (3, 2)]).unwrap();
    for case in published("knight-dialer.jsonl") {
        let from = |key: usize| {
            Problem::from_parts(
                pad.clone(),
                Piece::knight(),
                whole(&case, "n") - 1,
                key / 3,
                key % 3,
            )
        };
        let numbers = (0..9).chain([10]).map(|key| exact(&from(key).unwrap()).unwrap().paths).sum();
        assert_judged(&numbers, &case);
    }
}

#[test]
fn staying_in_place_reads_the_first_square() {
    let piece = Piece::from_jumps(&[(0, -1), (0, 0), (0, 1)]).unwrap();
    for case in published("stay-in-place.jsonl") {
        let steps = whole(&case, "steps");
        // A walk that goes past `steps / 2` cannot get back, so the rest of the array is
        // irrelevant.
        let line = Board::new(1, whole(&case, "arrLen").min(steps / 2 + 1)).unwrap();
        assert_judged(
            &exact(&Problem::from_parts(line, piece.clone(), steps, 0, 0).unwrap()).unwrap().cells
                [0],
            &case,
        );
    }
}

#[test]
fn oeis_sequences_digit_for_digit() {
    for sequence in published("oeis.jsonl") {
        let piece = if sequence["piece"] == "king" { Piece::king() } else { Piece::knight() };
        for (k, term) in sequence["terms"].as_array().unwrap().iter().enumerate() {
            let problem =
                Problem::from_parts(Board::square(8).unwrap(), piece.clone(), k, 0, 0).unwrap();
            assert_eq!(
                *term,
                exact(&problem).unwrap().paths.to_string(),
                "{} term {k}",
                sequence["id"]
            );
        }
    }
}
