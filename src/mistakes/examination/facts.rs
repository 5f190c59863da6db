//! Finds patterns in a function's wrong answers, such as "always too high", without naming a bug.

use super::finding::{Finding, format_input};
use super::outcomes::Outcomes;
use crate::mistakes::call::{AnsweredCall, Input, TOLERANCE, is_close};
use crate::solve::format::format_number;
use crate::text::message::say;
use crate::text::phrases::sentences;

/// A finding that makes a claim, and then quotes a call that shows it.
pub(super) fn citing(call: &AnsweredCall, id: &'static str, claim: &str) -> Finding {
    let [answer, expected] = [call.answer, call.expected].map(format_number);
    let example = say!(finding.wrong_answer, input = format_input(call.input), answer, expected);
    Finding::new(id, sentences(&[claim, &example]), &[call.input])
}

pub(super) struct Answers<'a> {
    pub(super) outcomes: &'a Outcomes,
    /// Both lists are sorted from the smallest input up.
    pub(super) all: Vec<AnsweredCall>,
    pub(super) wrong: Vec<AnsweredCall>,
}

/// Finds weaker patterns. It is an argument, so that a build that shows none does not contain them.
pub(super) type Symptoms = fn(&Answers) -> Vec<Finding>;
pub(super) const NO_SYMPTOMS: Symptoms = |_| Vec::new();

/// The findings, most informative first. Empty only if no answer is wrong.
pub(super) fn facts(outcomes: &Outcomes, symptoms: Symptoms) -> Vec<Finding> {
    let wrong: Vec<_> = outcomes.calls().filter(AnsweredCall::is_wrong).collect();
    if wrong.is_empty() {
        return Vec::new();
    }
    let answers = Answers { outcomes, all: outcomes.calls().collect(), wrong };
    let mut facts: Vec<Finding> = Vec::new();
    for fact in answers
        .wrong
        .iter()
        .filter(|call| !(0.0..=1.0).contains(&call.answer))
        .filter_map(impossible)
    {
        if facts.iter().all(|known| known.id != fact.id) {
            facts.push(fact);
        }
    }
    // If one formula gives every answer, report that and leave out the weaker patterns.
    match answers.rule() {
        Some(rule) => facts.push(rule),
        None => facts.extend(symptoms(&answers)),
    }
    facts.push(answers.first_wrong());
    facts
}

/// A finding if the answer cannot be a probability: not finite, above 1 or below 0.
pub(super) fn impossible(call: &AnsweredCall) -> Option<Finding> {
    match call.answer {
        answer if !answer.is_finite() => {
            Some(citing(call, "not-finite", &say!(finding.not_finite)))
        }
        answer if answer > 1.0 + TOLERANCE => {
            Some(citing(call, "above-one", &say!(finding.above_one)))
        }
        answer if answer < 0.0 => Some(citing(call, "below-zero", &say!(finding.below_zero))),
        _ => None,
    }
}

/// A finding if a wrong answer is accepted only because the right one is below the tolerance.
pub(super) fn lucky_pass(outcomes: &Outcomes) -> Option<Finding> {
    /// Right code can be this far off: `1 - lost` keeps the rounding error of numbers near 1.
    const ROUNDING: f64 = 1e-6;
    let is_lucky = |call: &AnsweredCall| {
        call.expected < TOLERANCE && (call.answer - call.expected).abs() > ROUNDING
    };
    outcomes.calls().find(is_lucky).map(|call| citing(&call, "lucky", &say!(finding.lucky)))
}

pub(super) fn are_apart(one: f64, other: f64) -> bool {
    (one - other).abs() > 2.0 * TOLERANCE * other.abs().max(1.0)
}

impl Answers<'_> {
    /// Whether `rule` predicts every answer with k ≥ 1.
    fn follows(&self, rule: impl Fn(&AnsweredCall) -> f64) -> bool {
        self.all.iter().filter(|call| call.k() > 0).all(|call| is_close(call.answer, rule(call)))
    }

    fn rule(&self) -> Option<Finding> {
        // On a few tiny boards, a formula could fit by coincidence.
        self.all.iter().find(|call| call.n() >= 4 && call.k() >= 2)?;
        let call = self.wrong.iter().find(|call| call.k() > 0 && call.expected > 0.0)?;
        let factor = call.answer / call.expected;
        Some(if self.follows(|_| 0.0) {
            citing(call, "always-zero", &say!(finding.always_zero))
        } else if self.follows(|_| call.answer) {
            citing(call, "constant", &say!(finding.constant))
        } else if self.follows(|call| 1.0 - call.expected) {
            citing(call, "complement", &say!(finding.complement))
        } else if self.follows(|call| call.expected * factor) {
            citing(
                call,
                "constant-factor",
                &say!(finding.constant_factor, factor = format_number(factor)),
            )
        } else if call.k() == 1 && self.follows(|call| call.expected * factor.powi(call.k() as i32))
        {
            citing(
                call,
                "power-factor",
                &say!(finding.power_factor, factor = format_number(factor)),
            )
        } else if let Some(places) = (0..5).find(|&places| self.is_rounded_to(places)) {
            citing(call, "rounded", &say!(finding.rounded, places))
        } else {
            return self.ignoring_moves();
        })
    }

    /// Whether every answer is the right one rounded to `places` decimals, with ties either way.
    fn is_rounded_to(&self, places: i32) -> bool {
        self.all.iter().all(|call| {
            let [answer, expected] =
                [call.answer, call.expected].map(|value| value * 10_f64.powi(places));
            is_close(answer, answer.round()) && (answer - expected).abs() <= 0.501
        })
    }

    pub(super) fn with_moves(&self, call: &AnsweredCall, k: usize) -> Option<AnsweredCall> {
        self.outcomes.call(Input { k, ..call.input })
    }

    fn ignoring_moves(&self) -> Option<Finding> {
        let call = self.wrong.iter().find(|call| {
            call.k() > 1
                && self
                    .with_moves(call, 1)
                    .is_some_and(|one| are_apart(one.expected, call.expected))
        })?;
        let after_one_move = |call: &AnsweredCall| self.with_moves(call, 1).unwrap_or(*call).answer;
        self.follows(after_one_move).then(|| citing(call, "ignores-k", &say!(finding.ignores_k)))
    }

    fn first_wrong(&self) -> Finding {
        let call = &self.wrong[0];
        match call.k() {
            0 => citing(call, "wrong-before-moving", &say!(finding.wrong_before_moving)),
            k if self.all[0].k() < k => citing(call, "right-until", &say!(finding.right_until, k)),
            _ => citing(call, "wrong-answer", ""),
        }
    }
}
