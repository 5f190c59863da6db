//! LeetCode 1230, Toss Strange Coins.

mod recurrence;

use self::recurrence::{layers, recurrences};
use crate::model::language::Language;
use crate::model::problem::Problem;
use crate::practice::exercise::{Exercise, Inputs, Words, listings, plain_board};
use crate::practice::recurrence::Recurrence;
use crate::practice::signature::{Arguments, Depth, Parameter, Signature};
use crate::text::message::say;

const SIGNATURE: Signature = Signature {
    name: "probabilityOfHeads",
    parameters: &[
        Parameter::chances("prob", 1, 1000),
        Parameter::whole("target", 0, 1000).at_most(0),
    ],
    is_count: false,
    depth: Depth { parameter: 0, per_call: 1 },
    aliases: None,
};

fn split(input: &[f64]) -> (&[f64], usize) {
    input.split_last().map_or((&[], 0), |(&target, coins)| (coins, target as usize))
}

/// Chances from `least` to `most` thousandths, and the likeliest number of heads. Any other would have a chance
/// so small that 0 would pass.
fn scattered(count: usize, least: usize, most: usize) -> Arguments {
    let coins: Vec<_> = (0..count)
        .map(|index| (least + index * 619 % (most - least + 1)) as f64 / 1000.0)
        .collect();
    let likeliest = coins.iter().sum::<f64>().round();
    [coins, vec![likeliest]].concat()
}

pub(crate) struct Coins;

impl Exercise for Coins {
    fn number(&self) -> &'static str {
        "1230"
    }

    fn slug(&self) -> &'static str {
        "toss-strange-coins"
    }

    fn signature(&self) -> &'static Signature {
        &SIGNATURE
    }

    fn words(&self) -> Words {
        Words {
            title: say!(coins.title),
            statement: say!(coins.statement),
            examples: vec![
                (vec![0.4, 0.7, 1.0], say!(coins.example)),
                (vec![0.5, 0.5, 0.5, 0.5, 0.5, 2.0], say!(coins.second_example)),
            ],
            hints: [say!(coins.state), say!(coins.moves), say!(coins.endings), say!(coins.answer)],
        }
    }

    fn solution(&self, language: Language) -> &'static str {
        listings!()[language as usize]
    }

    fn answer(&self, input: &[f64]) -> f64 {
        let (coins, target) = split(input);
        layers(coins.iter().copied(), target + 1)[coins.len()][target]
    }

    fn inputs(&self) -> Inputs {
        let sets: [&[f64]; 9] = [
            &[0.4],
            &[0.0],
            &[1.0],
            &[0.4, 0.7],
            &[1.0, 0.2],
            &[0.3, 0.0, 0.9],
            &[0.5; 5],
            &[0.2, 0.8, 0.0, 0.3, 0.5],
            &[0.9, 0.1, 1.0, 0.6, 0.25, 0.7, 0.45],
        ];
        let every_target = |coins: &'static [f64]| {
            (0..=coins.len()).map(move |target| [coins, &[target as f64]].concat())
        };
        let small = sets
            .into_iter()
            .flat_map(every_target)
            .chain(self.sample_inputs())
            .chain([scattered(13, 50, 950)]);
        let sizes = [(40, 0, 1000), (120, 0, 1000), (300, 900, 1000), (1000, 0, 1), (1000, 0, 80)];
        Inputs {
            small: small.collect(),
            large: sizes.map(|(count, least, most)| scattered(count, least, most)).into(),
            workload: None,
        }
    }

    fn sample_inputs(&self) -> Vec<Arguments> {
        vec![
            vec![0.3, 0.6, 0.8, 0.1, 2.0],
            vec![0.9, 0.2, 0.4, 0.7, 0.35, 3.0],
            vec![0.25, 0.7, 0.45, 1.0],
        ]
    }

    fn picture(&self, input: &[f64]) -> Problem {
        plain_board([1, split(input).1 as i64 + 1], [0, 0])
    }

    fn recurrences(&self, input: &[f64]) -> Vec<Box<dyn Recurrence>> {
        let (coins, target) = split(input);
        recurrences(coins, target)
    }

    /// The element's chances are the same on every move, so it shows the fair coins.
    fn figure(&self) -> Option<&'static str> {
        Some("board=1x6&piece=0,0+0,1&k=5&step=5")
    }
}
