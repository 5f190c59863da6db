//! Shared by the native tests.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::Write;
use std::path::Path;

use knight_probability::{Board, Piece, Problem};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

/// The rows of an outside data file. CI requires it; elsewhere its absence is reported.
pub(crate) fn cases(name: &str) -> Vec<Value> {
    let folder = std::env::var("KNIGHT_CASES").unwrap_or_else(|_| "../shared/cases".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name);
    let Ok(text) = std::fs::read_to_string(&path) else {
        assert!(std::env::var_os("CI").is_none(), "CI requires {}", path.display());
        // Written directly, since the harness hides what a passing test prints.
        writeln!(std::io::stderr(), "SKIPPED: {} is absent", path.display()).unwrap();
        return Vec::new();
    };
    let rows: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!rows.is_empty(), "{name} is empty");
    rows
}

pub(crate) fn whole(row: &Value, field: &str) -> usize {
    row[field].as_u64().unwrap() as usize
}

#[track_caller]
pub(crate) fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 1e-12 * expected.abs(), "{actual:e} is not {expected:e}");
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(688),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn knights(max_n: usize, max_k: usize) -> impl Strategy<Value = Problem> {
    (1..=max_n, 0..=max_k).prop_flat_map(|(n, k)| {
        (0..n, 0..n).prop_map(move |(row, column)| Problem::new(n, k, row, column).unwrap())
    })
}

/// Lopsided pieces on oblong boards with holes, where a reversed jump or a swapped axis shows.
/// The holes come too, for oracles that should not ask the board.
pub(crate) fn oddities(max_k: usize) -> impl Strategy<Value = (Problem, Vec<(i32, i32)>)> {
    let jump = prop_oneof![9 => (-2..=2, -2..=2), 1 => (-8..=8, -8..=8)];
    let jumps = proptest::collection::btree_set(jump, 1..=9);
    let holes = proptest::collection::vec((0..9, 0..9), 0..8);
    (1..=9, 1..=9, jumps, any::<bool>(), holes, 0..=max_k, 0..9, 0..9).prop_map(
        |(rows, columns, jumps, one_colour, mut holes, k, row, column): (
            i32,
            i32,
            _,
            _,
            _,
            _,
            i32,
            i32,
        )| {
            let start = (row % rows, column % columns);
            holes.retain(|&hole| hole != start && hole.0 < rows && hole.1 < columns);
            let mut jumps: Vec<(i32, i32)> = jumps.into_iter().collect();
            if one_colour && jumps.iter().any(|jump| (jump.0 + jump.1) % 2 != 0) {
                jumps.retain(|jump| (jump.0 + jump.1) % 2 != 0);
            }
            let board =
                Board::new(rows as usize, columns as usize).unwrap().with_holes(&holes).unwrap();
            let piece = Piece::from_jumps(&jumps).unwrap();
            (
                Problem::from_parts(board, piece, k, start.0 as usize, start.1 as usize).unwrap(),
                holes,
            )
        },
    )
}

/// The definition, with nothing shared with the solver.
pub(crate) fn recursion(
    problem: &Problem,
    holes: &[(i32, i32)],
    at: (i32, i32),
    left: usize,
) -> f64 {
    let (rows, columns) = (problem.board().rows() as i32, problem.board().columns() as i32);
    if !(0..rows).contains(&at.0) || !(0..columns).contains(&at.1) || holes.contains(&at) {
        return 0.0;
    }
    if left == 0 {
        return 1.0;
    }
    let jumps = problem.piece().jumps();
    let sum: f64 = jumps
        .iter()
        .map(|jump| recursion(problem, holes, (at.0 + jump.0, at.1 + jump.1), left - 1))
        .sum();
    sum / jumps.len() as f64
}
