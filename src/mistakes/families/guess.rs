//! Finds the mistakes that could explain a single answer, and an input that tells them apart.

use super::variant::Variant;
use super::{bounds, counting, divisor, grids, jumps, keys, searches};
use crate::mistakes::call::{Input, is_accepted, is_close, truth, work};
use crate::mistakes::memo::{MemoProgram, WITHOUT_MOVES};
use crate::mistakes::mistake::Mistake;
use crate::mistakes::orders::{Order, common_orders};
use crate::model::piece::KNIGHT;

/// Follow-up inputs to suggest. Small ones come first, as a learner can trace those by hand.
const FURTHER_INPUTS: [Input; 12] = [
    Input::new(3, 2, 0, 0),
    Input::new(4, 2, 1, 2),
    Input::new(5, 2, 0, 1),
    Input::new(5, 3, 1, 2),
    Input::new(6, 3, 2, 3),
    Input::new(6, 4, 4, 1),
    Input::new(7, 5, 2, 4),
    Input::new(13, 6, 6, 5),
    Input::new(8, 14, 3, 4),
    Input::new(8, 30, 6, 4),
    Input::new(14, 45, 6, 7),
    Input::new(25, 100, 12, 12),
];
/// The budget for one model program, in squares × moves × jump orders.
const WORK_PER_FORM: usize = 20_000;
/// A follow-up input may cost this many squares × moves, or three times the original if more.
const WORK_PER_QUESTION: usize = 2000;

/// A model program and a jump order that together give the learner's answer.
struct Suspect {
    variant: Variant,
    order: Order,
}

/// All the model programs that give the learner's answer.
pub(in crate::mistakes) struct Suspects(Vec<Suspect>);

impl Suspects {
    /// Runs the common model programs on `input`. `fits` tests a result against the learner's
    /// answer.
    pub(in crate::mistakes) fn of(input: Input, fits: impl Fn(f64) -> bool) -> Self {
        let families = [
            counting::variants(),
            if work(input) <= WORK_PER_FORM { grids::variants() } else { grids::common_variants() },
            bounds::common_variants(),
            searches::variants(),
            keys::variants(),
        ];
        let variants = (families.into_iter().flatten())
            .chain(jumps::common_variants())
            .chain(divisor::common_variants())
            .chain(keys::common_subtle_variants());
        let orders = common_orders();
        let affordable = (WORK_PER_FORM / work(input)).clamp(1, orders.len());
        let mut suspects = Self(Vec::new());
        for variant in variants {
            let tried = &orders[..if variant.depends_on_order { affordable } else { 1 }];
            if let Some(&order) =
                tried.iter().find(|order| variant.answer(input, order).is_some_and(&fits))
            {
                suspects.0.push(Suspect { variant, order });
            }
        }
        suspects
    }

    pub(in crate::mistakes) fn has(&self, mistake: Mistake) -> bool {
        self.0.iter().any(|suspect| suspect.variant.mistake == mistake)
    }

    /// Adds the memo whose key omits the moves left, for when only a rare jump order matched it.
    pub(in crate::mistakes) fn add_memo_without_moves(&mut self) {
        let program =
            |input, order: &Order| MemoProgram::keyed_by(WITHOUT_MOVES).answer(input, order);
        self.0.push(Suspect {
            variant: Variant::ordered(Mistake::MemoWithoutMoves, program),
            order: KNIGHT,
        });
    }

    pub(in crate::mistakes) fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<_> = self.0.iter().map(|suspect| suspect.variant.mistake).collect();
        mistakes.sort_by_key(|&mistake| mistake as usize);
        mistakes.dedup();
        mistakes
    }

    /// The smallest input, other than `asked`, that best tells the suspects from each other and
    /// from a right solution.
    pub(in crate::mistakes) fn best_question(&self, asked: Input) -> Option<Input> {
        let max_work = WORK_PER_QUESTION.max(3 * work(asked));
        let questions =
            FURTHER_INPUTS.into_iter().filter(|&input| input != asked && work(input) <= max_work);
        let mut best = None;
        for input in questions.filter(|_| !self.0.is_empty()) {
            let confusions = self.confusions(input);
            if best.is_none_or(|(fewest, _)| confusions < fewest) {
                best = Some((confusions, input));
            }
            if confusions == 0 {
                break;
            }
        }
        best.map(|(_, input)| input)
    }

    /// How many pairs of different mistakes give indistinguishable answers on `input`. The right
    /// answer is compared too.
    fn confusions(&self, input: Input) -> usize {
        let expected = truth(input);
        let answer = |Suspect { variant, order }: &Suspect| {
            (Some(variant.mistake), variant.answer(input, order).unwrap_or(expected))
        };
        // So is 0, because many bugs that are not modelled here also return it.
        let answers: Vec<_> =
            self.0.iter().map(answer).chain([(None, expected), (None, 0.0)]).collect();
        let pairs = answers.iter().flat_map(|one| answers.iter().map(move |other| (one, other)));
        pairs
            .filter(|(one, other)| {
                one.0 != other.0 && (is_accepted(one.1, other.1) || is_close(one.1, other.1))
            })
            .count()
    }
}
