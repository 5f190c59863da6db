//! Explains the square being pointed at: which squares its value comes from, the sum, and which of
//! its jumps leave the board.

use crate::draw::moment::Moment;
use crate::draw::sum::{Feeder, Sum};
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::model::problem::Problem;
use crate::solve::format::format_chance;
use crate::solve::lattice::Direction;
use crate::solve::square_values::SquareValues;
use crate::solve::timeline::Timeline;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::views::context::Context;

pub(crate) struct Inspection {
    pub(crate) sum: Sum,
    /// The calculation, as a sentence.
    pub(crate) working: String,
}

impl Inspection {
    /// Inspects the square under the pointer or cursor. `None` during an animation.
    pub(crate) fn of(context: &Context, timeline: &Timeline) -> Option<Self> {
        let is_still =
            !context.status.is_animating && matches!(context.status.moment, Moment::Rest(_));
        let square = context.status.inspected.filter(|_| is_still)?;
        Self::at(context, timeline, square, context.settings.step)
    }

    /// Like [`Self::of`] for the water, but also during a move that pours into the square.
    pub(crate) fn of_water(context: &Context) -> Option<Self> {
        let Moment::Pour { step, .. } = context.status.moment else {
            return Self::of(context, context.forward);
        };
        let inspection = Self::at(context, context.forward, context.status.inspected?, step)?;
        (!inspection.sum.feeders.is_empty() && !context.settings.simulate).then_some(inspection)
    }

    pub(crate) fn at(
        context: &Context,
        timeline: &Timeline,
        square: Square,
        step: usize,
    ) -> Option<Self> {
        let problem = context.problem();
        let (board, jumps) = (problem.board(), problem.jumps());
        let is_backward = timeline.direction() == Direction::Backward;
        let (before, after) = timeline.before_and_after(step)?;
        let is_cup = !is_backward && board.goal(square).is_some();
        let are_counts = !is_backward && !is_cup && context.paths_in(Chance::ONE, step).is_some();
        let label = |values: &SquareValues, index, moves| match timeline
            .value_to_print(values, index, moves)
        {
            _ if !is_backward && board.is_goal(index) => {
                format_chance(values.caught(index), problem, moves, 3)
            }
            water if are_counts => context.square_label(water, moves, 3),
            chance => format_chance(chance, problem, moves, 3),
        };
        let name = context.name_of(square);
        let value = label(&after, board.index(square)?, step);
        let (mut feeders, mut misses, mut landings) = (Vec::new(), Vec::new(), Vec::new());
        if board.landing(square).is_none() && !is_cup {
            let working = match board.goal(square) {
                Some(_) => say!(goal.square, square = name),
                None => say!(inspection.hole, square = name),
            };
            return Some(Self { sum: Sum { square, value, feeders, misses, landings }, working });
        }
        for (place, (&jump, chance)) in jumps.iter().zip(problem.piece().chances()).enumerate() {
            let from = if is_backward { square.after(jump) } else { square.before(jump) };
            if let Some(index) = board.index(from).filter(|&index| step > 0 && before.is_wet(index))
            {
                let sent = before.at(index).times(chance);
                let text = match is_cup {
                    true => format_chance(sent, problem, step, 2),
                    false => context.square_label(sent, step, 2),
                };
                feeders.push(Feeder {
                    weight: problem.piece().weight(place),
                    square: from,
                    value: label(&before, index, step - 1),
                    sent: (text, sent.to_f64()),
                });
            }
            let to = square.after(jump);
            if !is_cup {
                if board.drains(to) { misses.push(to) } else { landings.push(to) }
            }
        }

        let index = board.index(square)?;
        let held = (is_cup && step > 0 && !before.caught(index).is_zero())
            .then(|| format!("{} + ", label(&before, index, step - 1)));
        let sum = match terms(problem, &feeders, are_counts) {
            terms if terms.is_empty() || terms == value => value.clone(),
            terms => format!("{}{terms} = {value}", held.unwrap_or_default()),
        };
        let working = match is_backward {
            false if is_cup => say!(goal.holds, square = name, moves = step, sum),
            true if problem.seeks_goal() => say!(goal.chance, square = name, moves = step, sum),
            true => say!(inspection.survival, square = name, moves = step, sum),
            false if are_counts => say!(count.square, square = name, moves = step, sum),
            false if step > 0 && feeders.is_empty() => {
                say!(inspection.dry, square = name, moves = step)
            }
            false => say!(inspection.water, square = name, moves = step, sum),
        };
        Some(Self { sum: Sum { square, value, feeders, misses, landings }, working })
    }

    pub(crate) fn sentence(&self, problem: &Problem) -> String {
        let (misses, jumps) = (self.sum.misses.len(), problem.jumps().len());
        match problem.board().landing(self.sum.square) {
            // A count of jumps would not say how likely they are, nor where they end.
            Some(_) if problem.extension().is_some() => {
                let endings =
                    [problem.catches_from(self.sum.square), problem.misses_from(self.sum.square)];
                let [caught, lost] = endings.map(|weight| problem.chance_of(weight));
                match endings {
                    [0, 0] => self.working.clone(),
                    _ => sentences(&[&self.working, &say!(weight.endings, caught, lost)]),
                }
            }
            Some(_) => sentences(&[&self.working, &say!(inspection.misses, misses, jumps)]),
            None => self.working.clone(),
        }
    }
}

/// The left side of a square's sum. It is empty if nothing feeds the square.
fn terms(problem: &Problem, feeders: &[Feeder], are_counts: bool) -> String {
    let is_weighted = problem.piece().is_weighted();
    let term = |Feeder { value, weight, .. }: &Feeder| match is_weighted {
        true if are_counts => format!("{weight} × {value}"),
        true => format!("{} × {value}", problem.chance_of(*weight)),
        false => value.clone(),
    };
    let terms = feeders.iter().map(term).collect::<Vec<_>>().join(" + ");
    match feeders.len() {
        count if count == 0 || are_counts || is_weighted => terms,
        1 => format!("{terms} ÷ {}", problem.jumps().len()),
        _ => format!("({terms}) ÷ {}", problem.jumps().len()),
    }
}
