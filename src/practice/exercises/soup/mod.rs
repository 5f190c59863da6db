//! LeetCode 808, Soup Servings.

mod recurrence;

use self::recurrence::{Table, UNIT, recurrences, units};
use crate::model::language::Language;
use crate::model::problem::Problem;
use crate::practice::exercise::{Exercise, Inputs, Words, listings, plain_board, wholes};
use crate::practice::recurrence::Recurrence;
use crate::practice::signature::{Arguments, Depth, Parameter, Signature};
use crate::text::message::say;

const SIGNATURE: Signature = Signature {
    name: "soupServings",
    parameters: &[Parameter::whole("n", 0, 1_000_000_000)],
    is_count: false,
    depth: Depth { parameter: 0, per_call: UNIT as u32 },
    aliases: None,
};

/// The least n from which 1 is within the judge's 1e-5.
const CUT_OFF: usize = 4451;

pub(crate) struct Soup;

impl Exercise for Soup {
    fn number(&self) -> &'static str {
        "808"
    }

    fn slug(&self) -> &'static str {
        "soup-servings"
    }

    fn signature(&self) -> &'static Signature {
        &SIGNATURE
    }

    fn words(&self) -> Words {
        Words {
            title: say!(soup.title),
            statement: say!(soup.statement),
            examples: vec![
                (vec![50.0], say!(soup.example)),
                (vec![25.0], say!(soup.second_example)),
            ],
            hints: [say!(soup.state), say!(soup.moves), say!(soup.endings), say!(soup.answer)],
        }
    }

    fn solution(&self, language: Language) -> &'static str {
        listings!()[language as usize]
    }

    fn answer(&self, input: &[f64]) -> f64 {
        let side = units(input[0] as i64);
        Table::new(side).value([side, side]).unwrap_or(1.0)
    }

    /// The large ones close in on the cut-off from below.
    fn inputs(&self) -> Inputs {
        let small = [0, 1, 24, 25, 26, 50, 51, 75, 99, 100, 101, 125, 150, 176, 200, 260];
        let large = [
            500,
            850,
            1001,
            2000,
            3000,
            3505,
            4000,
            4200,
            4400,
            4800,
            5001,
            660_295_675,
            1_000_000_000,
        ];
        let small = [wholes(small.map(|n| [n])), self.sample_inputs()].concat();
        Inputs { small, large: wholes(large.map(|n| [n])), workload: None }
    }

    /// Only the second is a whole number of units.
    fn sample_inputs(&self) -> Vec<Arguments> {
        wholes([[110], [175], [140]])
    }

    fn picture(&self, input: &[f64]) -> Problem {
        let side = units(input[0] as i64);
        plain_board([side + 1; 2], [side; 2])
    }

    fn recurrences(&self, input: &[f64]) -> Vec<Box<dyn Recurrence>> {
        recurrences(input[0] as i64)
    }

    fn remark(&self, input: &[f64], answer: Option<f64>) -> Option<String> {
        match answer {
            Some(1.0) if input[0] >= 500.0 => Some(say!(soup.too_early, least = CUT_OFF)),
            _ => (input[0] > 1e5).then(|| say!(soup.no_cut_off, least = CUT_OFF)),
        }
    }
}
