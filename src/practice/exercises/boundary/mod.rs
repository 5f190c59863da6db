//! LeetCode 576, Out of Boundary Paths.

mod recurrence;

use self::recurrence::{Field, MODULUS};
use crate::model::language::Language;
use crate::model::problem::Problem;
use crate::practice::exercise::{Exercise, Inputs, Words, listings, plain_board, wholes};
use crate::practice::recurrence::Recurrence;
use crate::practice::signature::{Arguments, Depth, Parameter, Signature};
use crate::text::message::say;

const SIGNATURE: Signature = Signature {
    name: "findPaths",
    parameters: &[
        Parameter::whole("m", 1, 50),
        Parameter::whole("n", 1, 50),
        Parameter::whole("maxMove", 0, 50),
        Parameter::whole("startRow", 0, 49).below(0),
        Parameter::whole("startColumn", 0, 49).below(1),
    ],
    is_count: true,
    depth: Depth { parameter: 2, per_call: 1 },
    aliases: None,
};

pub(crate) struct Boundary;

impl Exercise for Boundary {
    fn number(&self) -> &'static str {
        "576"
    }

    fn slug(&self) -> &'static str {
        "out-of-boundary-paths"
    }

    fn signature(&self) -> &'static Signature {
        &SIGNATURE
    }

    fn words(&self) -> Words {
        Words {
            title: say!(boundary.title),
            statement: say!(boundary.statement),
            examples: vec![
                (vec![2.0, 2.0, 2.0, 0.0, 0.0], say!(boundary.example)),
                (vec![1.0, 3.0, 3.0, 0.0, 1.0], say!(boundary.second_example)),
            ],
            hints: [
                say!(boundary.state),
                say!(boundary.moves),
                say!(boundary.endings),
                say!(boundary.answer),
            ],
        }
    }

    fn solution(&self, language: Language) -> &'static str {
        listings!()[language as usize]
    }

    fn answer(&self, input: &[f64]) -> f64 {
        Field::new(input).answer() as f64
    }

    fn inputs(&self) -> Inputs {
        let sizes = (0..=3).flat_map(|moves| {
            [[1, 1], [1, 3], [2, 2], [3, 1], [2, 3], [4, 3]].map(|size| (moves, size))
        });
        let small = sizes
            .flat_map(|(moves, [m, n])| (0..m * n).map(move |at| [m, n, moves, at / n, at % n]));
        // Counts on 4×4 pass the modulus from 18 moves, and a trace of that still fits. Whether a sum overflows
        // before it is reduced is then a matter of luck, so there are many.
        let overflowing = (16..=32).map(|moves| [4, 4, moves, 1, 2]);
        let widest = [
            [8, 7, 16, 1, 5],
            [8, 50, 23, 5, 26],
            [36, 5, 50, 15, 3],
            [1, 50, 50, 0, 49],
            [50, 1, 50, 24, 0],
            [12, 13, 50, 11, 0],
            [50, 50, 50, 49, 49],
            [50, 50, 50, 24, 25],
        ];
        let small = [
            wholes(small),
            self.sample_inputs(),
            wholes([[50, 50, 0, 49, 49], [50, 49, 2, 48, 48], [12, 13, 6, 10, 1]]),
        ]
        .concat();
        Inputs { small, large: wholes(overflowing.chain(widest)), workload: None }
    }

    /// Between them, paths leave by every edge.
    fn sample_inputs(&self) -> Vec<Arguments> {
        wholes([[3, 4, 2, 0, 1], [4, 6, 3, 2, 5], [5, 3, 4, 2, 0]])
    }

    fn picture(&self, input: &[f64]) -> Problem {
        let Field { size, start, .. } = Field::new(input);
        plain_board(size, start)
    }

    fn recurrences(&self, input: &[f64]) -> Vec<Box<dyn Recurrence>> {
        Field::new(input).recurrences()
    }

    fn figure(&self) -> Option<&'static str> {
        Some("piece=orthogonal&n=2&k=2&quantity=fallen&camera=flat")
    }

    fn remark(&self, input: &[f64], answer: Option<f64>) -> Option<String> {
        let (field, answer) = (Field::new(input), answer?);
        let is_unreduced = answer.rem_euclid(MODULUS as f64) == field.answer() as f64;
        field.needs_modulus().then(|| say!(boundary.modulus, is_unreduced))
    }
}
