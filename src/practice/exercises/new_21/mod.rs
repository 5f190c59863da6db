//! LeetCode 837, New 21 Game.

mod recurrence;

use self::recurrence::Game;
use crate::model::language::Language;
use crate::model::problem::Problem;
use crate::practice::exercise::{Exercise, Inputs, Words, Workload, listings, plain_board, wholes};
use crate::practice::recurrence::Recurrence;
use crate::practice::signature::{Arguments, Depth, Parameter, Signature};
use crate::text::message::say;

const SIGNATURE: Signature = Signature {
    name: "new21Game",
    parameters: &[
        Parameter::whole("n", 0, 10_000),
        Parameter::whole("k", 0, 10_000).at_most(0),
        Parameter::whole("maxPts", 1, 10_000),
    ],
    is_count: false,
    depth: Depth { parameter: 1, per_call: 1 },
    aliases: None,
};

pub(crate) struct New21;

impl Exercise for New21 {
    fn number(&self) -> &'static str {
        "837"
    }

    fn slug(&self) -> &'static str {
        "new-21-game"
    }

    fn signature(&self) -> &'static Signature {
        &SIGNATURE
    }

    fn words(&self) -> Words {
        Words {
            title: say!(new_21.title),
            statement: say!(new_21.statement),
            examples: vec![
                (vec![21.0, 17.0, 10.0], say!(new_21.example)),
                (vec![6.0, 1.0, 10.0], say!(new_21.second_example)),
            ],
            hints: [
                say!(new_21.state),
                say!(new_21.moves),
                say!(new_21.endings),
                say!(new_21.answer),
            ],
        }
    }

    fn solution(&self, language: Language) -> &'static str {
        listings!()[language as usize]
    }

    fn answer(&self, input: &[f64]) -> f64 {
        Game::new(input).wins()[0]
    }

    /// In most, n lies between k and the highest score, since beyond that the answer is plainly 1. A window
    /// runs out only there, so a few go past it.
    fn inputs(&self) -> Inputs {
        // With k = 0 nothing is drawn, so those make poor examples and come last.
        let games = [1, 2, 3, 4, 0].into_iter().flat_map(|k| {
            (1..=4).flat_map(move |most| (k..=k + most + 2).map(move |n| [n, k, most]))
        });
        let examples = [[6, 1, 10], [10, 1, 10], [21, 17, 10], [60, 5, 3]];
        let large = [
            [10_000, 0, 10_000],
            [9999, 1, 10_000],
            [185, 183, 4],
            [421, 400, 47],
            [900, 500, 800],
            [5710, 5070, 8516],
            [9811, 8776, 1096],
            [10_000, 10_000, 2],
            [10_000, 10_000, 10_000],
        ];
        // Adding up every draw takes some 3,000 more reads on the second, and a window about 100.
        let workload = Workload {
            inputs: [vec![101.0, 100.0, 3.0], vec![120.0, 100.0, 40.0]],
            allowance: 1500,
            advice: say!(new_21.window),
        };
        let small = [wholes(games), self.sample_inputs(), wholes(examples)].concat();
        Inputs { small, large: wholes(large), workload: Some(workload) }
    }

    /// In the last, the first draw may end the game.
    fn sample_inputs(&self) -> Vec<Arguments> {
        wholes([[8, 7, 3], [8, 6, 4], [7, 4, 5]])
    }

    fn picture(&self, input: &[f64]) -> Problem {
        let Game { k, most, .. } = Game::new(input);
        plain_board([1, k + most], [0, 0])
    }

    fn recurrences(&self, input: &[f64]) -> Vec<Box<dyn Recurrence>> {
        Game::new(input).recurrences()
    }

    fn remark(&self, input: &[f64], _: Option<f64>) -> Option<String> {
        (Game::new(input).k == 0).then(|| say!(new_21.no_draw))
    }

    fn figure(&self) -> Option<&'static str> {
        Some(
            "board=1x22&piece=0,1+0,2+0,3+0,4+0,5+0,6+0,7+0,8+0,9+0,10&goals=0,17+0,18+0,19+0,20+0,21&quantity=reached&k=17",
        )
    }
}
