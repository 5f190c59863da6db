//! The at-a-glance table, for the main board.

use std::cell::Cell;

use super::board::MainBoard;
use super::elements::write_text;

use super::sliced::{Job, Sliced};
use crate::model::problem::Problem;
use crate::solve::costs::Costs;
use crate::text::message::say;

#[derive(Default)]
struct CostTable {
    shown: Cell<Option<Problem>>,
    work: Sliced,
}

pub(super) fn connect(board: &MainBoard) {
    let table = CostTable::default();
    board.keep_showing(move |board| table.follow(board));
}

impl CostTable {
    fn follow(&self, board: &MainBoard) {
        let Some(problem) = board.settings().map(|settings| settings.problem.with_one_start())
        else {
            return;
        };
        if self.shown.replace(Some(problem.clone())).as_ref() != Some(&problem) {
            self.work.start(Job { state: Costs::new(&problem), advance: Costs::advance, show });
        }
    }
}

fn show(costs: &Costs) {
    let when_done = |text: &dyn Fn() -> String| match costs.is_complete() {
        true => text(),
        false => say!(cost.counting, percent = (costs.progress() * 100.0) as u32),
    };
    write_text("glance-input", &costs.problem.described());
    write_text("glance-brute-force", &when_done(&|| costs.brute_force_calls()));
    write_text("glance-memo", &when_done(&|| say!(cost.calls, count = costs.memo_calls())));
    write_text("glance-two-grids", &when_done(&|| say!(cost.pours, count = costs.pours())));
}
