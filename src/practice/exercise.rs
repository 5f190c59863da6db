//! All that the debugger knows of a problem. `exercises/` has one folder for each.

use super::case::read_case;
use super::recurrence::Recurrence;
use super::report::{Cause, Examiner, Report};
use super::signature::{Arguments, Signature};
use super::trace::claim::Fault;
use super::views::compared::Comparison;
use crate::mistakes::call::is_accepted;
use crate::mistakes::examination::Outcome;
use crate::model::board::Board;
use crate::model::language::Language;
use crate::model::limits::MAX_SIDE;
use crate::model::piece::Piece;
use crate::model::problem::Problem;

/// A problem in the reader's language.
pub(crate) struct Words {
    pub(crate) title: String,
    pub(crate) statement: String,
    /// Each with how its answer comes about.
    pub(crate) examples: Vec<(Arguments, String)>,
    /// The recipe's four questions: the state, the moves, the endings and the answer.
    pub(crate) hints: [String; 4],
}

/// What Run tries, each list from small to large.
#[derive(Default)]
pub(crate) struct Inputs {
    /// Even brute force is quick on these.
    pub(crate) small: Vec<Arguments>,
    pub(crate) large: Vec<Arguments>,
    pub(crate) workload: Option<Workload>,
}

/// Catches code that is too slow for the judge, and yet too quick for a clock to be sure of.
pub(crate) struct Workload {
    /// A quick solution does about as much on the second as on the first.
    pub(crate) inputs: [Arguments; 2],
    /// How many more reads and calls it may make on the second.
    pub(crate) allowance: usize,
    pub(crate) advice: String,
}

pub(crate) trait Exercise {
    /// LeetCode's number for it, such as "688".
    fn number(&self) -> &'static str;

    /// The last part of its address there.
    fn slug(&self) -> &'static str;

    fn signature(&self) -> &'static Signature;

    fn words(&self) -> Words;

    /// A solution to open after trying.
    fn solution(&self, language: Language) -> &'static str;

    fn answer(&self, input: &[f64]) -> f64;

    fn inputs(&self) -> Inputs;

    /// Three small inputs that are recorded to learn how a solution works. Within each, the numbers all differ,
    /// so that a trace cannot confuse two of them.
    fn sample_inputs(&self) -> Vec<Arguments>;

    /// An input that is quicker to record, if there is one.
    fn smaller(&self, input: &[f64]) -> Option<Arguments> {
        let sample = self.sample_inputs().swap_remove(0);
        (sample != input).then_some(sample)
    }

    /// The board on which a recursion's places are drawn.
    fn picture(&self, input: &[f64]) -> Problem;

    /// One for each usual meaning of a solution's numbers, the commonest first. Every input gives the same
    /// meanings in the same order.
    fn recurrences(&self, input: &[f64]) -> Vec<Box<dyn Recurrence>>;

    /// The judge's test of an answer.
    fn accepts(&self, given: f64, expected: f64) -> bool {
        if self.signature().is_count { given == expected } else { is_accepted(given, expected) }
    }

    /// The error is a sentence for the learner.
    fn read_case(&self, text: &str) -> Result<Arguments, String> {
        read_case(self.signature(), text)
    }

    /// The element's settings for an example as water, if it can show this problem.
    fn figure(&self) -> Option<&'static str> {
        None
    }

    /// What is worth knowing of an input on which a solution gave this wrong answer, or none.
    fn remark(&self, _input: &[f64], _answer: Option<f64>) -> Option<String> {
        None
    }

    /// Its wrong programs, if it has a catalogue of them.
    fn mistakes(&self) -> Option<&dyn Mistakes> {
        None
    }
}

/// A catalogue of wrong programs. With one, the answers alone can suggest a cause.
pub(crate) trait Mistakes {
    /// Chooses each input by the answers so far, in place of [`Exercise::inputs`].
    fn examiner(&self) -> Box<dyn Examiner>;

    /// For the answers that a driver printed, in order.
    fn report_of(&self, answers: &[(Arguments, Outcome)]) -> Report;

    /// The mistake that a fault shows being made.
    fn cause_of(&self, fault: &Fault) -> Option<Cause>;

    /// The grids that a call printed, beside the right ones.
    fn printed_grids(&self, input: &[f64], log: &str) -> Option<Comparison>;
}

impl Inputs {
    pub(crate) fn all(self) -> Vec<Arguments> {
        [self.small, self.large].concat()
    }
}

/// The files in the `listings/` beside the caller, in the order of [`Language`].
macro_rules! listings {
    () => {
        [
            include_str!("listings/Solution.java"),
            include_str!("listings/solution.py"),
            include_str!("listings/solution.cpp"),
            include_str!("listings/solution.js"),
            include_str!("listings/solution.rs"),
        ]
    };
}
pub(crate) use listings;

/// A plain board for [`Exercise::picture`], cut down to the largest that can be drawn.
pub(crate) fn plain_board(size: [i64; 2], start: [i64; 2]) -> Problem {
    let [rows, columns] = size.map(|side| (side as usize).clamp(1, MAX_SIDE));
    let (row, column) = ((start[0] as usize).min(rows - 1), (start[1] as usize).min(columns - 1));
    let board = Board::new(rows, columns)
        .and_then(|board| Problem::from_parts(board, Piece::orthogonal(), 0, row, column));
    board.expect("clamped")
}

/// Inputs that are written as whole numbers.
pub(crate) fn wholes<const COUNT: usize>(
    inputs: impl IntoIterator<Item = [u32; COUNT]>,
) -> Vec<Arguments> {
    inputs.into_iter().map(|input| input.map(f64::from).into()).collect()
}
