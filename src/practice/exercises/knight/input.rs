//! The knight's input, as the debugger has it and as the catalogue of mistakes does.

use crate::mistakes::call::Input;
use crate::practice::signature::Arguments;

pub(crate) fn input_from(arguments: &[f64]) -> Input {
    [0, 1, 2, 3].map(|index| arguments[index] as usize).into()
}

pub(crate) fn arguments_of(input: Input) -> Arguments {
    input.to_array().map(|number| number as f64).into()
}
