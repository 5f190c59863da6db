//! The "Why is my answer wrong?" form, and the board under it.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, Event, HtmlInputElement, HtmlTextAreaElement};

use crate::practice::verdict::why_wrong::{CASE_ATTRIBUTE, OPEN_ATTRIBUTE, WhyWrongForm};
use crate::settings::raw::RawSettings;
use crate::settings::table::Settings;
use crate::web::common::board::Board;
use crate::web::common::elements::{by_id, scroll_nearest};
use crate::web::common::events;
use crate::web::dom::target_with;
use crate::web::mount::Mount;

struct WhyWrongPanel {
    case: HtmlTextAreaElement,
    output: HtmlInputElement,
    result: Mount,
    board: Board,
    form: RefCell<WhyWrongForm>,
    /// What the buttons in the result open.
    mistake_boards: RefCell<Vec<Settings>>,
}

pub(super) fn connect() -> Result<(), JsValue> {
    let panel = Rc::new(WhyWrongPanel {
        case: by_id("why-case")?,
        output: by_id("why-answer")?,
        result: Mount::new(by_id("why-result")?),
        board: by_id("mistake-board")?,
        form: RefCell::default(),
        mistake_boards: RefCell::default(),
    });
    events::bind(&panel, &panel.case, &["input"], |panel| {
        if let Some(output) = panel.form.borrow_mut().edit_case(&panel.case.value()) {
            panel.output.set_value(&output);
        }
    });
    events::bind(&panel, &panel.output, &["input"], |panel| panel.form.borrow_mut().edit_output());
    events::on(panel.result.element(), &["click"], {
        let panel = Rc::clone(&panel);
        move |event: Event| panel.handle_click(&event)
    });
    let form: Element = by_id("why")?;
    events::on(&form, &["submit"], move |event: Event| {
        event.prevent_default();
        panel.submit();
    });
    Ok(())
}

impl WhyWrongPanel {
    fn submit(&self) {
        let explanation = self.form.borrow_mut().submit(&self.case.value(), &self.output.value());
        match &explanation.board {
            Some(settings) => self.open(settings),
            None => self.board.set_hidden(true),
        }
        self.mistake_boards.replace(explanation.mistake_boards);
        self.result.render(explanation.html);
    }

    fn handle_click(&self, event: &Event) {
        if let Some((_, case)) = target_with(event, CASE_ATTRIBUTE) {
            self.case.set_value(&case);
            self.output.set_value("");
            self.output.focus().ok();
        } else if let Some(settings) = self.clicked_board(event) {
            self.open(&settings);
            scroll_nearest(&self.board);
        }
    }

    fn clicked_board(&self, event: &Event) -> Option<Settings> {
        let index: usize = target_with(event, OPEN_ATTRIBUTE)?.1.parse().ok()?;
        self.mistake_boards.borrow().get(index).cloned()
    }

    fn open(&self, settings: &Settings) {
        self.board.pause();
        self.board.open(RawSettings::of(settings));
        self.board.set_hidden(false);
    }
}
