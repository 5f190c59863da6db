//! Model programs that follow the right paths, but count or weight them wrongly.

use std::num::Wrapping;
use std::ops::AddAssign;

use super::variant::Variant;
use crate::mistakes::call::{Input, all_paths, landing, problem_of, truth};
use crate::mistakes::mistake::Mistake;
use crate::mistakes::wrong_programs::{correct_states, run};
use crate::model::piece::KNIGHT;
use crate::solve::lattice::Direction;

/// The answer of the variant that the mistake view shows.
fn displayed_answer(mistake: Mistake, input: Input) -> f64 {
    run(&problem_of(input), mistake).swap_remove(input.k).result
}

/// The number of paths that end on each square, counted in the numeric type `Count`.
fn counts<Count>(Input { n, k, row, column }: Input, one: Count) -> Vec<Count>
where
    Count: Copy + Default + PartialEq + AddAssign,
{
    let mut now = vec![Count::default(); n * n];
    now[row * n + column] = one;
    for _ in 0..k {
        let mut next = vec![Count::default(); n * n];
        for (index, &paths) in
            now.iter().enumerate().filter(|(_, paths)| **paths != Count::default())
        {
            for &jump in &KNIGHT {
                if let Some((row, column)) = landing(n, index / n, index % n, jump) {
                    next[row * n + column] += paths;
                }
            }
        }
        now = next;
    }
    now
}

/// Variants whose counts overflow. `narrowed` reads a count as the learner's integer type.
fn overflowing(mistake: Mistake, narrowed: fn(Wrapping<i64>) -> f64) -> [Variant; 2] {
    let squares = |input| counts(input, Wrapping(1)).into_iter();
    [
        Variant::new(mistake, move |input| narrowed(squares(input).sum()) / all_paths(input.k)),
        // The counts overflow, but their final sum is taken in doubles.
        Variant::new(mistake, move |input| {
            squares(input).map(narrowed).sum::<f64>() / all_paths(input.k)
        }),
    ]
}

fn float_total(input: Input) -> f32 {
    counts(input, 1.0_f32).iter().sum()
}

fn is_stuck(Input { n, k, row, column }: Input) -> bool {
    k > 0 && KNIGHT.iter().all(|&jump| landing(n, row, column, jump).is_none())
}

fn truth_after(input: Input, k: usize) -> f64 {
    truth(Input { k, ..input })
}

pub(super) fn variants() -> Vec<Variant> {
    use Mistake::{
        ComesBack, EqualPaths, FloatOverflow, Int32Overflow, Int64Overflow, IntegerDivision,
        MultipliedRatios, OneMoveExtra, OneMoveShort, ValidMoves,
    };
    let mut variants = Vec::new();
    variants.extend(overflowing(Int32Overflow, |count| (count.0 as i32).into()));
    variants.extend(overflowing(Int32Overflow, |count| (count.0 as u32).into()));
    variants.extend(overflowing(Int64Overflow, |count| count.0 as f64));
    variants.extend(overflowing(Int64Overflow, |count| count.0 as u64 as f64));
    // The loop runs the wrong number of times. A factor of 8 models one that still divides by 8ᵏ.
    for factor in [1.0, 8.0] {
        variants.extend([
            Variant::new(OneMoveExtra, move |input| truth_after(input, input.k + 1) * factor),
            Variant::partial(OneMoveShort, move |input| {
                Some(truth_after(input, input.k.checked_sub(1)?) / factor)
            }),
        ]);
    }
    variants.extend([
        // Unknown with no legal jump: some programs divide 0 by 0, and others guard against it.
        Variant::partial(ValidMoves, |input| (!is_stuck(input)).then_some(1.0)),
        Variant::new(ComesBack, |input| displayed_answer(ComesBack, input)),
        Variant::new(EqualPaths, |input| displayed_answer(EqualPaths, input)),
        Variant::new(FloatOverflow, |input| {
            (float_total(input) / all_paths(input.k) as f32).into()
        }),
        Variant::new(FloatOverflow, |input| f64::from(float_total(input)) / all_paths(input.k)),
        Variant::new(IntegerDivision, |input| truth(input).floor()),
        Variant::new(IntegerDivision, |input| if input.k == 0 { 1.0 } else { 0.0 }),
        // Multiplies the cumulative chances after each move, as if they were conditional chances.
        Variant::new(MultipliedRatios, |input| {
            let states = correct_states(&problem_of(input), Direction::Forward, 0, input.k);
            states.iter().map(|state| state.result).product()
        }),
        Variant::new(MultipliedRatios, |input| truth_after(input, 1).powi(input.k as i32)),
    ]);
    variants
}
