//! The at-a-glance table and the exact answer, for whichever board the reader changed last.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{MainBoard, by_id, events, settings_of};
use crate::lesson::tally::Tally;
use crate::model::words::{grouped, grouped_digits};
use crate::web::dom::{document, now};

const SLICE_MS: f64 = 8.0;

#[derive(Clone, Default)]
struct Glance(Rc<RefCell<Option<Tally>>>);

pub(super) fn connect(board: &MainBoard) {
    let glance = Glance::default();
    glance.follow(&board.0);
    let (following, main) = (glance.clone(), board.clone());
    board.on_settings_change(move || following.follow(&main.0));
    events::on(&document(), &["change"], move |event| {
        if let Some(target) = event.target() {
            glance.follow(&target);
        }
    });
}

impl Glance {
    fn follow(&self, element: &JsValue) {
        let Some(settings) = settings_of(element) else { return };
        let mut tally = self.0.borrow_mut();
        if tally.as_ref().is_some_and(|tally| tally.problem == settings.problem) {
            return;
        }
        // A run under way just carries on with the new problem.
        let is_running =
            tally.replace(Tally::new(&settings.problem)).is_some_and(|old| !old.is_complete());
        if !is_running {
            self.work_soon();
        }
    }

    fn work_soon(&self) {
        let glance = self.clone();
        events::after(0, move || {
            let Some(tally) = &mut *glance.0.borrow_mut() else { return };
            let started = now();
            while !tally.is_complete() && now() - started < SLICE_MS {
                tally.advance();
            }
            show(tally);
            if !tally.is_complete() {
                glance.work_soon();
            }
        });
    }
}

fn show(tally: &Tally) {
    let when_done = |text: &dyn Fn() -> String| {
        if tally.is_complete() {
            text()
        } else {
            format!("counting, {}%", (tally.progress() * 100.0) as u32)
        }
    };
    let exact = || match tally.exact() {
        Ok(counts) => format!(
            "{} of {} paths stay on the board.",
            grouped_digits(&counts.paths.to_string()),
            grouped_digits(&counts.total.to_string())
        ),
        Err(error) => error.to_string(),
    };
    for (id, text) in [
        ("glance-input", format!("a {}", tally.problem.described())),
        ("glance-brute-force", when_done(&|| tally.brute_force_calls() + " calls")),
        ("glance-memo", when_done(&|| grouped_digits(&tally.memo_calls().to_string()) + " calls")),
        ("glance-two-grids", grouped(tally.square_visits()) + " square visits"),
        ("exact-input", format!("a {}", tally.problem.described())),
        ("exact-answer", when_done(&exact)),
    ] {
        if let Ok(element) = by_id(id) {
            element.set_text_content(Some(&text));
        }
    }
}
