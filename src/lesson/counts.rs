//! Words for two slow counts: how much work each approach does, and the exact number of paths.

use crate::solve::costs::Costs;
use crate::solve::exact::{Counter, Exact};
use crate::text::message::say;
use crate::text::phrases::sentences;

/// The work that brute force, the memo and the card's loops each do, or the progress of counting it.
pub(crate) fn cost_texts(costs: &Costs) -> [String; 3] {
    if !costs.is_complete() {
        return std::array::from_fn(|_| counting(costs.progress()));
    }
    [
        costs.brute_force_calls(),
        say!(cost.calls, count = costs.memo_calls()),
        say!(cost.jumps, count = costs.loop_jumps()),
    ]
}

/// The exact number of paths that stay on the board, or the progress of counting them.
pub(crate) fn exact_text(counter: &Counter) -> String {
    if !counter.is_complete() {
        return counting(counter.progress());
    }
    let Exact { paths, reached, total, .. } = &counter.counts;
    let staying = say!(cost.exact, paths, total);
    match counter.problem.board().has_goals() {
        true => sentences(&[&say!(goal.exact, reached, total), &staying]),
        false => staying,
    }
}

fn counting(progress: f64) -> String {
    say!(cost.counting, percent = (progress * 100.0) as u32)
}
