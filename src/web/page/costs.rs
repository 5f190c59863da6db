//! The at-a-glance table, for whichever board the reader changed last.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::board::{MainBoard, settings_of};
use super::elements::write_text;
use super::events;
use super::sliced::{Job, Sliced};
use crate::model::problem::Problem;
use crate::solve::costs::Costs;
use crate::text::message::say;
use crate::web::dom::document;

#[derive(Default)]
struct CostTable {
    shown: Cell<Option<Problem>>,
    work: Sliced,
}

pub(super) fn connect(board: &MainBoard) {
    let table = Rc::new(CostTable::default());
    table.follow(&board.0);
    let (following, main) = (Rc::clone(&table), board.clone());
    events::on(&board.0, &["settingschange"], move |_| following.follow(&main.0));
    events::on(&document(), &["change"], move |event| {
        if let Some(target) = event.target() {
            table.follow(&target);
        }
    });
}

impl CostTable {
    fn follow(&self, element: &JsValue) {
        let Some(problem) = settings_of(element).map(|settings| settings.problem) else { return };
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
    write_text("glance-two-grids", &say!(cost.visits, count = costs.square_visits()));
}
