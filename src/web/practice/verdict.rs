//! Shows the verdict on the learner's code, with its boards and its log.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, Event, HtmlElement};

use super::notebook::NotebookPanel;
use super::scripts::{Scripts, outcome};
use super::stepper::StepperPanel;
use crate::practice::exercise::Exercise;
use crate::practice::ladder::next_rung;
use crate::practice::verdict::{STEP_ATTRIBUTE, VerdictView};
use crate::practice::views::compared::Comparison;
use crate::web::common::board::Board;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::events;
use crate::web::dom::target_with;
use crate::web::js::to_text;
use crate::web::mount::Mount;

const VERDICT_CHANGE: &str = "verdictchange";

pub(super) struct VerdictPanel {
    notebook: Rc<NotebookPanel>,
    stepper: Rc<StepperPanel>,
    scripts: Scripts,
    result: Mount,
    stale_note: HtmlElement,
    answers: Board,
    printed_grids: Board,
    log: HtmlElement,
    log_text: Element,
    /// The code that the verdict is about.
    judged_code: RefCell<Option<String>>,
    needs_driver: Cell<bool>,
}

/// A number as JavaScript prints it.
pub(super) fn format_number(number: f64) -> String {
    to_text(&number.into()).unwrap_or_default()
}

impl VerdictPanel {
    pub(super) fn connect(
        notebook: &Rc<NotebookPanel>,
        stepper: &Rc<StepperPanel>,
        scripts: Scripts,
    ) -> Result<Rc<Self>, JsValue> {
        let panel = Rc::new(Self {
            notebook: Rc::clone(notebook),
            stepper: Rc::clone(stepper),
            scripts,
            result: Mount::new(by_id("try-result")?),
            stale_note: by_id("try-stale")?,
            answers: by_id("try-board")?,
            printed_grids: by_id("try-printed")?,
            log: by_id("try-log")?,
            log_text: by_id("try-log-text")?,
            judged_code: RefCell::default(),
            needs_driver: Cell::default(),
        });
        notebook.on_switch(&panel, |panel| panel.clear());
        notebook.on_change(&panel, |panel| panel.show_staleness());
        let stepper = Rc::clone(stepper);
        events::on(panel.result.element(), &["click"], move |event: Event| {
            if target_with(&event, STEP_ATTRIBUTE).is_some() {
                stepper.reveal();
            }
        });
        Ok(panel)
    }

    pub(super) fn on_change<Owner: Clone + 'static>(&self, owner: &Owner, handler: fn(&Owner)) {
        events::bind(owner, self.result.element(), &[VERDICT_CHANGE], handler);
    }

    pub(super) fn needs_driver(&self) -> bool {
        self.needs_driver.get()
    }

    pub(super) fn has_judged(&self) -> bool {
        self.result.element().has_attribute("data-verdict")
    }

    pub(super) fn clear(&self) {
        self.judged_code.take();
        self.show(VerdictView::empty());
        self.show_staleness();
    }

    /// Shows something about the code as it is now. Later edits mark it as stale.
    pub(super) fn show_for_current_code(&self, view: VerdictView) {
        self.judged_code.replace(Some(self.notebook.code()));
        self.show_staleness();
        self.show(view);
    }

    /// Changes only the text, while a run is under way.
    pub(super) fn show_progress(&self, text: &str) {
        self.result.render(VerdictView::message(text).html);
    }

    /// Shows something about the code as it was at the last [`Self::show_for_current_code`].
    pub(super) fn show(&self, mut view: VerdictView) {
        let outcome = view.verdict().map(|verdict| outcome(verdict, view.marked_line()));
        if view.verdict() == Some("accepted") && !self.notebook.is_embedded() {
            self.notebook.note_pass();
            let is_passed = |exercise: &dyn Exercise| self.notebook.notebook().is_passed(exercise);
            view.html =
                view.html.children(next_rung(self.notebook.exercise(), view.approach, is_passed));
        }
        match view.recording {
            Some(recording) => {
                self.stepper.open(recording, (view.fault_line, view.fault_message.clone()))
            }
            None => self.stepper.close(),
        }
        // After an edit, the same numbers would mark other lines.
        if self.is_current() {
            self.notebook.editor.mark_error(view.error_line, &view.error_message);
            self.notebook.editor.mark_fault(view.fault_line, &view.fault_message);
        }
        set_text(&self.log_text, &view.log);
        self.log.set_hidden(view.log.is_empty());
        show_comparison(&self.answers, view.answers);
        show_comparison(&self.printed_grids, view.printed_grids);
        self.needs_driver.set(view.needs_driver);
        // Last, since `data-verdict` promises that the rest is there.
        self.result.render(view.html);
        events::dispatch(self.result.element(), VERDICT_CHANGE);
        outcome.iter().for_each(|outcome| self.scripts.announce(outcome));
    }

    fn is_current(&self) -> bool {
        self.judged_code.borrow().as_ref().is_none_or(|code| *code == self.notebook.code())
    }

    fn show_staleness(&self) {
        self.stale_note.set_hidden(self.is_current());
    }
}

fn show_comparison(board: &Board, comparison: Option<Comparison>) {
    let is_shown = comparison
        .is_some_and(|Comparison { settings, view }| board.open_view(&settings, Box::new(view)));
    board.set_hidden(!is_shown);
}
