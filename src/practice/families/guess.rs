//! From one answer to the mistakes that may be behind it.

use super::form::Form;
use super::{bounds, counting, divisor, grids, jumps, keys, searches};
use crate::model::piece::KNIGHT;
use crate::practice::call::{Input, is_accepted, is_close, truth, work};
use crate::practice::memo::{Recursion, WITHOUT_MOVES};
use crate::practice::mistake::Mistake;
use crate::practice::orders::{Order, usual_orders};

/// Smallest first, so that a learner can follow the one that is chosen by hand.
#[rustfmt::skip]
const FURTHER_INPUTS: [Input; 12] = [
    [3, 2, 0, 0], [4, 2, 1, 2], [5, 2, 0, 1], [5, 3, 1, 2], [6, 3, 2, 3], [6, 4, 4, 1], [7, 5, 2, 4],
    [13, 6, 6, 5], [8, 14, 3, 4], [8, 30, 6, 4], [14, 45, 6, 7], [25, 100, 12, 12],
];
/// Squares × moves × orders that one form may take.
const WORK_PER_FORM: usize = 20_000;
/// Squares × moves that a further input may always have. It may also be thrice the first input's.
const WORK_PER_QUESTION: usize = 2000;

/// A program that gives the learner's answer.
struct Suspect {
    form: Form,
    order: Order,
}

/// The programs that give an answer.
pub(in crate::practice) struct Suspects(Vec<Suspect>);

impl Suspects {
    /// `fits` says whether a value would print as the learner's answer.
    pub(in crate::practice) fn of(input: Input, fits: impl Fn(f64) -> bool) -> Self {
        let families = [
            counting::forms(),
            if work(input) <= WORK_PER_FORM { grids::forms() } else { grids::usual_forms() },
            bounds::usual_forms(),
            searches::forms(),
            keys::forms(),
        ];
        let forms = (families.into_iter().flatten())
            .chain(jumps::usual_forms())
            .chain(divisor::usual_forms())
            .chain(keys::usual_subtle_forms());
        let orders = usual_orders();
        let affordable = (WORK_PER_FORM / work(input)).clamp(1, orders.len());
        let mut suspects = Self(Vec::new());
        for form in forms {
            let tried = &orders[..if form.depends_on_order { affordable } else { 1 }];
            if let Some(&order) =
                tried.iter().find(|order| form.answer(input, order).is_some_and(&fits))
            {
                suspects.0.push(Suspect { form, order });
            }
        }
        suspects
    }

    pub(in crate::practice) fn has(&self, mistake: Mistake) -> bool {
        self.0.iter().any(|suspect| suspect.form.mistake == mistake)
    }

    /// For an answer that such a memo gives in some rarer order.
    pub(in crate::practice) fn add_forgetful_memo(&mut self) {
        let program =
            |input, order: &Order| Recursion::keyed_by(WITHOUT_MOVES).answer(input, order);
        self.0.push(Suspect {
            form: Form::ordered(Mistake::MemoWithoutMoves, program),
            order: KNIGHT,
        });
    }

    pub(in crate::practice) fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<_> = self.0.iter().map(|suspect| suspect.form.mistake).collect();
        mistakes.sort_by_key(|&mistake| mistake as usize);
        mistakes.dedup();
        mistakes
    }

    /// The smallest input, other than `asked`, that best tells them from each other and the truth.
    pub(in crate::practice) fn best_question(&self, asked: Input) -> Option<Input> {
        let most_work = WORK_PER_QUESTION.max(3 * work(asked));
        let questions =
            FURTHER_INPUTS.into_iter().filter(|&input| input != asked && work(input) <= most_work);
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

    /// How many pairs of programs with different mistakes, or none, five decimals would confuse.
    fn confusions(&self, input: Input) -> usize {
        let expected = truth(input);
        let answer = |Suspect { form, order }: &Suspect| {
            (Some(form.mistake), form.answer(input, order).unwrap_or(expected))
        };
        // An answer of 0 is as likely to come from a bug that no form here has.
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
