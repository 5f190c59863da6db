//! Programs that follow the right paths, but count or weigh them wrongly.

use super::form::Form;
use crate::model::chance::scaled;
use crate::model::piece::KNIGHT;
use crate::practice::call::{Input, all_paths, landing, problem_of, truth};
use crate::practice::mistake::Mistake;
use crate::practice::wrong_programs::{ProgramState, pours, run};
use crate::solve::lattice::Direction;

/// The last state of the program that the mistake view shows.
fn shown(mistake: Mistake, input: Input) -> ProgramState {
    run(&problem_of(input), mistake).swap_remove(input[1])
}

fn is_stuck([n, k, row, column]: Input) -> bool {
    k > 0 && KNIGHT.iter().all(|&jump| landing(n, row, column, jump).is_none())
}

fn truth_after([n, _, row, column]: Input, moves: usize) -> f64 {
    truth([n, moves, row, column])
}

pub(super) fn forms() -> Vec<Form> {
    use Mistake::{
        ComesBack, EqualPaths, FloatOverflow, Int32Overflow, Int64Overflow, IntegerDivision,
        MultipliedRatios, OneMoveExtra, OneMoveShort, ValidMoves,
    };
    let mut forms = Vec::new();
    for mistake in [ComesBack, EqualPaths, FloatOverflow] {
        forms.push(Form::new(mistake, move |input| shown(mistake, input).result));
    }
    for (mistake, bits) in [(Int32Overflow, 32), (Int64Overflow, 64)] {
        let signed = move |input| shown(mistake, input).result;
        forms.extend([
            Form::new(mistake, signed),
            // The squares wrap, but are summed as doubles.
            Form::new(mistake, move |input| shown(mistake, input).squares.iter().sum()),
            Form::new(mistake, move |input| match signed(input) {
                wrapped if wrapped < 0.0 => wrapped + scaled(1.0, bits) / all_paths(input[1]),
                unsigned => unsigned,
            }),
        ]);
    }
    // The loop runs the wrong number of times, but a count may still be divided by the right 8ᵏ.
    for factor in [1.0, 8.0] {
        forms.extend([
            Form::new(OneMoveExtra, move |input| truth_after(input, input[1] + 1) * factor),
            Form::partial(OneMoveShort, move |input| {
                Some(truth_after(input, input[1].checked_sub(1)?) / factor)
            }),
        ]);
    }
    forms.extend([
        // With no legal jump, it divides 0 by 0 or guards against that.
        Form::partial(ValidMoves, |input| (!is_stuck(input)).then_some(1.0)),
        // The count is a float, but 8ᵏ is a double.
        Form::new(FloatOverflow, |input| {
            f64::from((truth(input) * all_paths(input[1])) as f32) / all_paths(input[1])
        }),
        Form::new(IntegerDivision, |input| truth(input).floor()),
        Form::new(IntegerDivision, |input| if input[1] == 0 { 1.0 } else { 0.0 }),
        // The chance of surviving so far is taken for that of surviving one more move.
        Form::new(MultipliedRatios, |input| {
            let states = pours(&problem_of(input), Direction::Forward, 0, input[1]);
            states.iter().map(|state| state.result).product()
        }),
        Form::new(MultipliedRatios, |input| truth_after(input, 1).powi(input[1] as i32)),
    ]);
    forms
}
