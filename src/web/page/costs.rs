//! The at-a-glance table and the exact answer, for whichever board the reader changed last.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::board::{MainBoard, settings_of};
use super::elements::by_id;
use super::events;
use crate::solve::costs::Costs;
use crate::text::message::say;
use crate::web::dom::{document, now};

const SLICE_MS: f64 = 8.0;

#[derive(Clone, Default)]
struct CostTable(Rc<RefCell<Option<Costs>>>);

pub(super) fn connect(board: &MainBoard) {
    let table = CostTable::default();
    table.follow(&board.0);
    let (following, main) = (table.clone(), board.clone());
    board.on_settings_change(move || following.follow(&main.0));
    events::on(&document(), &["change"], move |event| {
        if let Some(target) = event.target() {
            table.follow(&target);
        }
    });
}

impl CostTable {
    fn follow(&self, element: &JsValue) {
        let Some(settings) = settings_of(element) else { return };
        let mut costs = self.0.borrow_mut();
        if costs.as_ref().is_some_and(|costs| costs.problem == settings.problem) {
            return;
        }
        // A run under way just carries on with the new problem.
        let is_running =
            costs.replace(Costs::new(&settings.problem)).is_some_and(|old| !old.is_complete());
        if !is_running {
            self.work_soon();
        }
    }

    fn work_soon(&self) {
        let table = self.clone();
        events::after(0, move || {
            let Some(costs) = &mut *table.0.borrow_mut() else { return };
            let started = now();
            while !costs.is_complete() && now() - started < SLICE_MS {
                costs.advance();
            }
            show(costs);
            if !costs.is_complete() {
                table.work_soon();
            }
        });
    }
}

fn show(costs: &Costs) {
    let when_done = |text: &dyn Fn() -> String| {
        if costs.is_complete() {
            text()
        } else {
            say!(cost.counting, percent = (costs.progress() * 100.0) as u32)
        }
    };
    let exact = || match costs.exact() {
        Ok(counts) => say!(cost.exact, paths = counts.paths, total = counts.total),
        Err(error) => error.to_string(),
    };
    for (id, text) in [
        ("glance-input", costs.problem.described()),
        ("glance-brute-force", when_done(&|| costs.brute_force_calls())),
        ("glance-memo", when_done(&|| say!(cost.calls, count = costs.memo_calls()))),
        ("glance-two-grids", say!(cost.visits, count = costs.square_visits())),
        ("exact-input", costs.problem.described()),
        ("exact-answer", when_done(&exact)),
    ] {
        if let Ok(element) = by_id(id) {
            element.set_text_content(Some(&text));
        }
    }
}
