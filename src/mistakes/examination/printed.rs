//! Finds grids of numbers in a function's debug output, and matches each to the closest step of the
//! right solution.

use super::report::PrintedGrid;
use crate::mistakes::call::all_paths;
use crate::mistakes::wrong_programs::correct_states;
use crate::model::problem::Problem;
use crate::parse::number::Decimal;
use crate::solve::lattice::Direction;

const MAX_GRIDS: usize = 24;

pub(crate) fn printed_grids(problem: &Problem, log: &str) -> Vec<PrintedGrid> {
    let grids = grids_in(log, problem.board().rows());
    if grids.is_empty() {
        return Vec::new();
    }
    let mut truths = Vec::new();
    for direction in [Direction::Forward, Direction::Backward] {
        // Include step k + 1, in case the learner's loop runs once too often.
        for (step, state) in
            correct_states(problem, direction, 0, problem.k() + 1).into_iter().enumerate()
        {
            let counts = state.squares.iter().map(|chance| chance * all_paths(step)).collect();
            truths.push(PrintedGrid { values: state.squares, direction, step, is_counts: false });
            truths.push(PrintedGrid { values: counts, direction, step, is_counts: true });
        }
    }
    let mut due: usize = 0;
    let matched = grids.into_iter().filter_map(|values| {
        // Before any move there are only ones and zeros, so other grids come later, however wrong.
        let may_be_first = problem.k() == 0
            || (values.contains(&1.0) && values.iter().all(|value| [0.0, 1.0].contains(value)));
        // A wrong index puts the right numbers on other squares, so compare them in order of size
        // too. Break ties in favour of the step that follows the previous grid's.
        let sizes = by_size(&values);
        let rank = |truth: &&PrintedGrid| {
            let apart =
                distance(&values, &truth.values) + distance(&sizes, &by_size(&truth.values));
            (apart, truth.step.abs_diff(due))
        };
        let nearest =
            truths.iter().filter(|truth| may_be_first || truth.step > 0).min_by_key(rank)?;
        due = nearest.step + 1;
        Some(PrintedGrid { values, ..*nearest })
    });
    matched.collect()
}

fn by_size(values: &[f64]) -> Vec<f64> {
    let mut sorted: Vec<f64> = Vec::new();
    // `sort` would add kilobytes to the page, for at most a few hundred numbers.
    for &value in values {
        sorted.insert(sorted.partition_point(|&other| other < value), value);
    }
    sorted
}

/// How different two grids are: from 0 if they are equal to 1,000 if they do not overlap.
fn distance(one: &[f64], other: &[f64]) -> u32 {
    let pairs = || one.iter().zip(other).filter(|(value, _)| value.is_finite());
    let apart: f64 = pairs().map(|(a, b)| (a - b).abs()).sum();
    let together: f64 = pairs().map(|(a, b)| a.abs() + b.abs()).sum();
    if apart == 0.0 { 0 } else { (1000.0 * apart / together).round() as u32 }
}

/// The n×n grids in a log. A grid is n consecutive rows of n numbers, or one row of n². A row is a
/// line or a bracketed list.
fn grids_in(log: &str, n: usize) -> Vec<Vec<f64>> {
    let (mut grids, mut rows) = (Vec::new(), Vec::new());
    for piece in log.split(['\n', '[', ']', '{', '}']) {
        // Ignore a leading label such as "row 2:".
        match numbers_in(piece.rsplit([':', '=']).next().unwrap_or(piece)) {
            Some(numbers) if numbers.is_empty() => continue,
            Some(numbers) if numbers.len() == n => rows.extend(numbers),
            Some(numbers) if numbers.len() == n * n => rows = numbers,
            _ => rows.clear(),
        }
        if rows.len() == n * n && grids.len() < MAX_GRIDS {
            grids.push(std::mem::take(&mut rows));
        }
    }
    grids
}

/// The numbers in `text`, or `None` if it contains anything else.
fn numbers_in(text: &str) -> Option<Vec<f64>> {
    let number = |word: &str| match word.to_ascii_lowercase().as_str() {
        "nan" => Some(f64::NAN),
        "inf" | "infinity" => Some(f64::INFINITY),
        word => Decimal::read(word).map(Decimal::to_f64),
    };
    text.split([' ', '\t', '\r', ',', ';', '|'])
        .filter(|word| !word.is_empty())
        .map(number)
        .collect()
}
