//! Shared by the native tests.
#![allow(dead_code, reason = "each test file uses its own part")]

pub(crate) mod strategies;

use std::io::Write;
use std::path::Path;

use knight_probability::Problem;
use serde_json::Value;

/// The rows of a file in `tests/cases`.
pub(crate) fn cases(name: &str) -> Vec<Value> {
    rows_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name))
}

/// The rows of a file of published answers in `KNIGHT_CASES`. If it is missing, the test is
/// reported as skipped, or fails if `KNIGHT_SKIP_NOTHING` is set.
pub(crate) fn published(name: &str) -> Vec<Value> {
    let folder = std::env::var("KNIGHT_CASES").unwrap_or_else(|_| "../shared/cases".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name);
    if path.exists() {
        return rows_of(&path);
    }
    let may_skip = std::env::var_os("KNIGHT_SKIP_NOTHING").unwrap_or_default().is_empty();
    assert!(may_skip, "KNIGHT_SKIP_NOTHING is set, but {} is absent", path.display());
    #[allow(clippy::explicit_write, reason = "the harness hides a passing test's `eprintln!`")]
    writeln!(std::io::stderr(), "SKIPPED: {} is absent", path.display()).unwrap();
    Vec::new()
}

fn rows_of(path: &Path) -> Vec<Value> {
    let text = std::fs::read_to_string(path).unwrap();
    let rows: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!rows.is_empty(), "{} is empty", path.display());
    rows
}

pub(crate) fn whole(row: &Value, field: &str) -> usize {
    row[field].as_u64().unwrap() as usize
}

#[track_caller]
pub(crate) fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 1e-12 * expected.abs(), "{actual:e} is not {expected:e}");
}

/// A reference solution by plain recursion, which shares no code with the solver.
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
