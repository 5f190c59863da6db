//! LeetCode 688, Knight Probability in Chessboard.

mod input;
mod mistakes;
mod recurrence;

#[cfg(test)]
pub(crate) use self::input::{arguments_of, input_from};
use self::mistakes::KnightMistakes;
use self::recurrence::recurrences;
use crate::mistakes::call::{Input, input_of, problem_of, truth};
use crate::mistakes::examination::driver_inputs;
use crate::mistakes::mistake::check_classic;
use crate::model::language::Language;
use crate::model::limits::{CLASSIC_MOVES, CLASSIC_SIDE};
use crate::model::problem::Problem;
use crate::parse::test_case::parse;
use crate::practice::exercise::{Exercise, Inputs, Mistakes, Words, wholes};
use crate::practice::recurrence::Recurrence;
use crate::practice::signature::{Aliases, Arguments, Depth, Parameter, Signature};
use crate::text::message::say;
use crate::views::rolling_source;

/// The largest input that is offered as a smaller one. Even brute force fits in a trace there.
const SMALL_SIDE: usize = 5;
const SMALL_MOVES: usize = 3;

const SIGNATURE: Signature = Signature {
    name: "knightProbability",
    parameters: &[
        Parameter::whole("n", 1, CLASSIC_SIDE as u32),
        Parameter::whole("k", 0, CLASSIC_MOVES as u32),
        Parameter::whole("row", 0, CLASSIC_SIDE as u32).below(0),
        Parameter::whole("column", 0, CLASSIC_SIDE as u32).below(0),
    ],
    is_count: false,
    depth: Depth { parameter: 1, per_call: 1 },
    aliases: Some(Aliases {
        name: "prob|knight|chance",
        parameters: &[
            "n|size|boardsize|dim|dimension",
            "k|(n|num|max|total)?(steps?|moves?)",
            "(start|source|src|init|s)?(row|r|x|i)|(row|x)(start|0)",
            "(start|source|src|init|s)?(column|col|c|y|j)|(col|y)(start|0)",
        ],
        symmetric: &[2, 3],
    }),
};

pub(crate) struct Knight;

impl Exercise for Knight {
    fn number(&self) -> &'static str {
        "688"
    }

    fn slug(&self) -> &'static str {
        "knight-probability-in-chessboard"
    }

    fn signature(&self) -> &'static Signature {
        &SIGNATURE
    }

    fn words(&self) -> Words {
        Words {
            title: say!(knight.title),
            statement: say!(knight.statement),
            examples: vec![(vec![3.0, 2.0, 0.0, 0.0], say!(knight.example))],
            hints: [
                say!(knight.state),
                say!(knight.moves),
                say!(knight.endings),
                say!(knight.answer),
            ],
        }
    }

    fn solution(&self, language: Language) -> &'static str {
        rolling_source(language)
    }

    fn answer(&self, input: &[f64]) -> f64 {
        truth(input::input_from(input))
    }

    /// Only drivers use these. Run has an examiner that chooses its own.
    fn inputs(&self) -> Inputs {
        let small = driver_inputs().into_iter().map(input::arguments_of).collect();
        Inputs { small, ..Inputs::default() }
    }

    /// Paths meet on the second. The third starts in column 0, and reaches squares with all eight jumps.
    fn sample_inputs(&self) -> Vec<Arguments> {
        wholes([[4, 2, 0, 1], [5, 3, 1, 2], [6, 2, 3, 0]])
    }

    fn smaller(&self, input: &[f64]) -> Option<Arguments> {
        let input @ Input { n, k, row, column } = input::input_from(input);
        let side = n.min(SMALL_SIDE);
        // The start keeps its place in proportion, so that a corner stays a corner.
        let scaled = |at: usize| at * (side - 1) / (n - 1).max(1);
        let small = Input::new(side, k.min(SMALL_MOVES), scaled(row), scaled(column));
        let fewer_moves = (k > 1).then(|| Input { k: k - 1, ..input });
        if small == input { fewer_moves } else { Some(small) }.map(input::arguments_of)
    }

    fn picture(&self, input: &[f64]) -> Problem {
        problem_of(input::input_from(input))
    }

    fn recurrences(&self, input: &[f64]) -> Vec<Box<dyn Recurrence>> {
        recurrences(input::input_from(input))
    }

    /// The picture's own reader knows more forms, such as a chess square or a link to the lesson.
    fn read_case(&self, text: &str) -> Result<Arguments, String> {
        let problem = parse(text).map_err(|error| error.to_string())?;
        check_classic(&problem).map_err(|error| {
            let (field, n, k) = (error.field(), problem.board().rows(), problem.k());
            say!(knight.limits, field, n, k, max_n = CLASSIC_SIDE, max_k = CLASSIC_MOVES)
        })?;
        Ok(input::arguments_of(input_of(&problem)))
    }

    fn mistakes(&self) -> Option<&dyn Mistakes> {
        Some(&KnightMistakes)
    }
}
