//! The table of the work that each approach does on the main board's problem.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::Element;

use crate::lesson::counts::cost_texts;
use crate::model::problem::Problem;
use crate::solve::costs::Costs;
use crate::web::common::background::Background;
use crate::web::common::board::Board;
use crate::web::common::elements::{by_id, set_text};

struct CostTable {
    board: Board,
    caption: Element,
    cells: [Element; 3],
    problem: Cell<Option<Problem>>,
    background: Background,
}

pub(super) fn connect(board: &Board) -> Result<(), JsValue> {
    let table = Rc::new(CostTable {
        board: board.clone(),
        caption: by_id("glance-input")?,
        cells: [by_id("glance-brute-force")?, by_id("glance-memo")?, by_id("glance-two-grids")?],
        problem: Cell::default(),
        background: Background::default(),
    });
    board.watch(move || table.update());
    Ok(())
}

impl CostTable {
    fn update(self: &Rc<Self>) {
        let Some(settings) = self.board.settings() else { return };
        let problem = settings.problem.with_one_start();
        if self.problem.replace(Some(problem.clone())).as_ref() == Some(&problem) {
            return;
        }
        set_text(&self.caption, &problem.described());
        let table = Rc::clone(self);
        self.background.start(Costs::new(&problem), Costs::advance, move |costs| {
            for (cell, text) in table.cells.iter().zip(cost_texts(costs)) {
                set_text(cell, &text);
            }
        });
    }
}
