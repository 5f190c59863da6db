//! Weak patterns in wrong answers, which hint at where to look. Only the libraries' `examine` gives
//! them: the page shows the line instead, or a board on which they can be seen.

use super::facts::{Answers, are_apart, citing};
use super::finding::{Finding, format_input};
use crate::mistakes::call::{AnsweredCall, Input, every_start};
use crate::solve::format::format_number;
use crate::text::message::say;
use crate::text::phrases::sentences;

pub(super) fn symptoms(answers: &Answers) -> Vec<Finding> {
    [
        answers.rising(),
        answers.one_edge(),
        answers.asymmetry(),
        answers.board_size(),
        answers.bias(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Adds a sentence about a second call.
fn also_citing(mut finding: Finding, other: &AnsweredCall, sentence: &str) -> Finding {
    finding.message = sentences(&[&finding.message, sentence]);
    finding.cites.push(other.input);
    finding
}

impl Answers<'_> {
    fn rising(&self) -> Option<Finding> {
        self.wrong.iter().find_map(|call| {
            let before = self.with_moves(call, call.k().checked_sub(1)?)?;
            (call.answer > before.answer && are_apart(call.answer, before.answer)).then(|| {
                let finding = citing(call, "rises-with-k", &say!(finding.rises_with_k));
                let sentence = say!(finding.one_move_fewer, before = format_number(before.answer));
                also_citing(finding, &before, &sentence)
            })
        })
    }

    fn asymmetry(&self) -> Option<Finding> {
        self.wrong.iter().find_map(|call| {
            let Input { n, k, row, column } = call.input;
            let (far_row, far_column) = (n - 1 - row, n - 1 - column);
            let images =
                [[far_row, column], [row, far_column], [column, row], [far_row, far_column]];
            let image = images
                .iter()
                .filter_map(|&[row, column]| self.outcomes.call(Input { n, k, row, column }))
                .find(|image| are_apart(image.answer, call.answer))?;
            let (mirror, other) = (format_input(image.input), format_number(image.answer));
            let finding = citing(call, "asymmetric", &say!(finding.asymmetric));
            Some(also_citing(finding, &image, &say!(finding.mirror, mirror, other)))
        })
    }

    /// A finding if the wrong starts are all near one edge. It looks at the smallest wrong k, on
    /// the largest board where every start was tried.
    fn one_edge(&self) -> Option<Finding> {
        let k = self.wrong[0].k();
        let board: Vec<_> = (5..=7).rev().find_map(|n| {
            every_start(n, k).map(|input| self.outcomes.call(input)).collect::<Option<Vec<_>>>()
        })?;
        let wrong: Vec<_> = board.iter().filter(|call| call.is_wrong()).collect();
        let distances =
            |&&AnsweredCall { input: Input { n, row, column, .. }, .. }: &&AnsweredCall| {
                [row, n - 1 - row, column, n - 1 - column]
            };
        let depth = |edge: usize| wrong.iter().map(|call| distances(call)[edge] + 1).max();
        let edges = ["top", "bottom", "left", "right"].into_iter().enumerate();
        let near: Vec<_> = edges
            .filter_map(|(place, edge)| Some((edge, depth(place)?)))
            .filter(|&(_, depth)| 2 * depth < board[0].n())
            .collect();
        let [(edge, depth)] = near[..] else { return None };
        Some(citing(wrong[0], "one-edge", &say!(finding.one_edge, edge, depth)))
    }

    fn board_size(&self) -> Option<Finding> {
        let call = self.wrong.iter().min_by_key(|call| call.n())?;
        // Ignore small boards whose answer is near 0: a wrong answer would pass there too.
        let is_fair = |other: &AnsweredCall| {
            other.n() < call.n() && other.k() >= call.k() && other.expected > 0.01
        };
        (call.n() > 5 && self.all.iter().any(is_fair))
            .then(|| citing(call, "large-boards", &say!(finding.large_boards, n = call.n())))
    }

    fn bias(&self) -> Option<Finding> {
        /// With fewer wrong answers, they could all be high or all be low by chance.
        const MIN_WRONG_ANSWERS: usize = 10;
        let call = self.wrong.first().filter(|_| self.wrong.len() >= MIN_WRONG_ANSWERS)?;
        if self.wrong.iter().all(|call| call.answer > call.expected) {
            Some(citing(call, "too-high", &say!(finding.too_high)))
        } else {
            let is_low = self.wrong.iter().all(|call| call.answer < call.expected);
            is_low.then(|| citing(call, "too-low", &say!(finding.too_low)))
        }
    }
}
