//! Exact counts against published sequences and the answers to related problems.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_probability::{Board, Piece, Problem, exact};
use support::cases;

#[test]
fn oeis_sequences_digit_for_digit() {
    for sequence in cases("oeis.jsonl") {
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
