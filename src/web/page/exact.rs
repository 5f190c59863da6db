//! The main board's exact count of paths, worked out only while its drawer is open.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::board::MainBoard;
use super::elements::{by_id, write_text};
use super::events;
use super::sliced::{Job, Sliced};
use crate::model::problem::Problem;
use crate::solve::exact::Counter;
use crate::text::message::say;

#[derive(Default)]
struct Drawer {
    shown: Cell<Option<Problem>>,
    work: Sliced,
}

pub(super) fn connect(board: &MainBoard) -> Result<(), JsValue> {
    let drawer = Rc::new(Drawer::default());
    events::on_control(
        &(Rc::clone(&drawer), board.clone()),
        "exact",
        "toggle",
        |(drawer, board), _| {
            drawer.follow(board);
        },
    )?;
    board.keep_showing(move |board| drawer.follow(board));
    Ok(())
}

impl Drawer {
    fn follow(&self, board: &MainBoard) {
        let is_open = by_id("exact").is_ok_and(|drawer| drawer.has_attribute("open"));
        let problem = board.settings().filter(|_| is_open).map(|settings| settings.problem);
        if self.shown.replace(problem.clone()) == problem && problem.is_some() {
            return;
        }
        self.work.stop();
        let Some(problem) = problem else {
            write_text("exact-input", "");
            return write_text(
                "exact-answer",
                &if is_open { say!(page.no_count) } else { String::new() },
            );
        };
        write_text("exact-input", &say!(page.count_of, problem = problem.described()));
        match Counter::while_waiting(&problem) {
            Ok(state) => self.work.start(Job { state, advance: Counter::advance, show }),
            Err(error) => write_text("exact-answer", &error.to_string()),
        }
    }
}

fn show(counter: &Counter) {
    let text = match counter.is_complete() {
        true => say!(cost.exact, paths = counter.counts.paths, total = counter.counts.total),
        false => say!(cost.counting, percent = (counter.progress() * 100.0) as u32),
    };
    write_text("exact-answer", &text);
}
