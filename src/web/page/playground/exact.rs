//! The exact count of the main board's paths, which is worked out only while its drawer is open.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlDetailsElement};

use crate::lesson::board::hides_answer;
use crate::lesson::counts::exact_text;
use crate::model::problem::Problem;
use crate::solve::exact::Counter;
use crate::text::message::say;
use crate::web::common::background::Background;
use crate::web::common::board::Boards;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::events;

struct ExactPanel {
    boards: Boards,
    drawer: HtmlDetailsElement,
    caption: Element,
    answer: Element,
    problem: Cell<Option<Problem>>,
    background: Background,
}

pub(super) fn connect(boards: &Boards) -> Result<(), JsValue> {
    let panel = Rc::new(ExactPanel {
        boards: boards.clone(),
        drawer: by_id("exact")?,
        caption: by_id("exact-input")?,
        answer: by_id("exact-answer")?,
        problem: Cell::default(),
        background: Background::default(),
    });
    events::bind(&panel, &panel.drawer, &["toggle"], |panel| panel.update());
    for board in [&boards.main, &boards.playground] {
        events::bind(&panel, board, &["answered", "stepchange"], |panel| panel.update());
    }
    boards.main.watch(move || panel.update());
    Ok(())
}

impl ExactPanel {
    fn update(&self) {
        let is_open = self.drawer.open();
        let Boards { main, playground } = &self.boards;
        // The reader may have answered on either board.
        let is_answered = playground.read(|player| player.given_answer().is_some()) == Some(true);
        let is_hidden = main.read(|player| hides_answer(player, is_answered)) != Some(false);
        let settings = main.settings().filter(|_| is_open && !is_hidden);
        let problem = settings.map(|settings| settings.problem);
        if self.problem.replace(problem.clone()) == problem && problem.is_some() {
            return;
        }
        self.background.cancel();
        match problem {
            Some(problem) => self.count(&problem),
            None => {
                set_text(&self.caption, "");
                let why = if is_hidden { say!(page.count_hidden) } else { say!(page.no_count) };
                set_text(&self.answer, if is_open { &why } else { "" });
            }
        }
    }

    fn count(&self, problem: &Problem) {
        set_text(&self.caption, &say!(page.count_of, problem = problem.described()));
        let answer = self.answer.clone();
        match Counter::while_waiting(problem) {
            Ok(counter) => self.background.start(counter, Counter::advance, move |counter| {
                set_text(&answer, &exact_text(counter));
            }),
            Err(error) => set_text(&answer, &error.to_string()),
        }
    }
}
