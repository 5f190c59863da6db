//! The stepper, which replays a recorded run of the learner's code, and keeps the editor on its line.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::notebook::NotebookPanel;
use crate::player::action::Action;
use crate::player::state::Player;
use crate::practice::link::SentRun;
use crate::practice::trace::Ending;
use crate::practice::trace::recording::Recording;
use crate::practice::verdict::reading_behind;
use crate::practice::views::replay::state::Replay;
use crate::web::common::board::Board;
use crate::web::common::elements::{by_id, scroll_nearest};
use crate::web::common::events;
use crate::web::dom::find;

const STEPPER_CHANGE: &str = "stepperchange";
const VERDICT_GAVE_ENDING: &str = "data-verdict-gave-ending";

/// A recording, with the code as it was then. The learner may since have edited it.
#[derive(Clone)]
pub(super) struct RecordedCode {
    pub(super) recording: Rc<Recording>,
    pub(super) source: String,
    /// The line that the editor marks with it, or 0, and what was seen there.
    mark: (u32, String),
}

impl RecordedCode {
    pub(super) fn new(recording: Recording, source: String) -> Self {
        let fault = recording.fault.as_ref();
        let mark = fault.and_then(|fault| Some((fault.line?, recording.sentence_of(fault))));
        Self { recording: recording.into(), source, mark: mark.unwrap_or_default() }
    }
}

pub(super) struct StepperPanel {
    notebook: Rc<NotebookPanel>,
    pub(super) board: Board,
    stale_note: HtmlElement,
    case: Element,
    /// The code at the last press of Run.
    judged_code: RefCell<String>,
    /// The verdict's recording, which is kept while one of the learner's own input is shown.
    of_verdict: RefCell<Option<RecordedCode>>,
    shown: RefCell<Option<RecordedCode>>,
    /// A run that came in a link, and has yet to be recorded here.
    sent: RefCell<Option<SentRun>>,
}

impl StepperPanel {
    pub(super) fn connect(notebook: &Rc<NotebookPanel>) -> Result<Rc<Self>, JsValue> {
        let panel = Rc::new(Self {
            notebook: Rc::clone(notebook),
            board: by_id("try-trace")?,
            stale_note: by_id("try-trace-stale")?,
            case: by_id("try-case")?,
            judged_code: RefCell::default(),
            of_verdict: RefCell::default(),
            shown: RefCell::default(),
            sent: RefCell::default(),
        });
        events::bind(&panel, &panel.board, &["stepchange"], |panel| panel.follow_step());
        notebook.on_change(&panel, |panel| panel.follow_step());
        notebook.editor.on_line_click({
            let panel = Rc::clone(&panel);
            move |line| panel.go_to_line(line)
        });
        notebook.on_run(&panel, |panel| {
            panel.judged_code.replace(panel.notebook.code());
        });
        Ok(panel)
    }

    pub(super) fn on_change<Owner: Clone + 'static>(&self, owner: &Owner, handler: fn(&Owner)) {
        events::bind(owner, &self.stale_note, &[STEPPER_CHANGE], handler);
    }

    /// The first recording of this run's code and case will open at its step.
    pub(super) fn expect(&self, run: SentRun) {
        self.sent.replace(Some(run));
    }

    /// The test case on show, and the step unless the code has been edited since.
    pub(super) fn position(&self) -> Option<(String, usize)> {
        let RecordedCode { recording, source, .. } = self.shown.borrow().clone()?;
        let step = self.board.read(Player::position).filter(|_| source == self.notebook.code());
        Some((recording.exercise.signature().describe(recording.input()), step.unwrap_or(0)))
    }

    fn go_to_line(&self, line: u32) {
        let shown =
            self.shown.borrow().clone().filter(|shown| shown.source == self.notebook.code());
        let step = self.board.read(Player::position).unwrap_or(0);
        if let Some(step) = shown.and_then(|shown| shown.recording.next_step_on(line, step)) {
            self.board.pause();
            self.board.act(Action::Seek(step));
        }
    }

    /// Shows the recording that goes with a verdict. The focus stays where it is.
    pub(super) fn open(&self, recording: Rc<Recording>, mark: (u32, String)) {
        let recorded = RecordedCode { recording, source: self.judged_code.borrow().clone(), mark };
        // The verdict has just said how the run ended, unless its recording stops before that.
        let verdict_gave_ending = *recorded.recording.ending() != Ending::Cut;
        self.of_verdict.replace(Some(recorded.clone()));
        self.show(recorded);
        self.board.toggle_attribute_with_force(VERDICT_GAVE_ENDING, verdict_gave_ending).ok();
    }

    /// Goes to the verdict's recording, at its fault.
    pub(super) fn reveal(&self) {
        let recorded = self.of_verdict.borrow().clone();
        if let Some(recorded) = recorded {
            self.show(recorded);
            self.focus();
        }
    }

    pub(super) fn close(&self) {
        self.of_verdict.take();
        self.hide();
    }

    pub(super) fn show(&self, recorded: RecordedCode) {
        let RecordedCode { recording, source, mark } = &recorded;
        // An empty box means this input, so that Step tries a mended line on it again.
        let case = recording.exercise.signature().describe(recording.input());
        let sent = self.sent.borrow_mut().take_if(|run| run.code == *source && run.case == case);
        let view = Replay::new(Rc::clone(recording), source, sent.map(|run| run.step));
        self.board.set_attribute("data-boards", &view.board_count().to_string()).ok();
        if !self.board.open_view(&view.settings(), Box::new(view)) {
            return;
        }
        let meaning = recording.direction();
        self.case.set_attribute("placeholder", &case).ok();
        let is_current = *source == self.notebook.code();
        self.notebook.editor.mark_fault(if is_current { mark.0 } else { 0 }, &mark.1);
        let is_said = self.of_verdict.borrow().as_ref().is_some_and(|judged| {
            judged.source == *source
                && reading_behind(&judged.recording) == recording.reading_sentence()
        });
        self.board.toggle_attribute_with_force("data-verdict-gave-reading", is_said).ok();
        self.shown.replace(Some(recorded));
        self.board.remove_attribute(VERDICT_GAVE_ENDING).ok();
        self.board.set_hidden(false);
        self.notebook.section.set_attribute("data-stepping", "").ok();
        self.board.show_now();
        self.follow_step();
        self.board.set_attribute("data-meaning", &meaning).ok();
    }

    /// Scrolls to the stepper, and focuses its scrubber, where the arrow keys step.
    pub(super) fn focus(&self) {
        events::ignore_rest_of_double_click();
        scroll_nearest(&self.board);
        let root = self.board.shadow_root().and_then(|root| root.last_element_child());
        if let Some(scrubber) = root.and_then(|root| find(&root, "[data-scrubber]")) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            scrubber.focus_with_options(&options).ok();
        }
    }

    pub(super) fn hide(&self) {
        if self.shown.take().is_some() {
            self.board.pause();
            self.board.set_hidden(true);
            self.notebook.section.remove_attribute("data-stepping").ok();
            self.board.remove_attribute("data-meaning").ok();
            self.stale_note.set_hidden(true);
            self.notebook.editor.mark_running(0);
            events::dispatch(&self.stale_note, STEPPER_CHANGE);
        }
    }

    fn follow_step(&self) {
        let Some(RecordedCode { recording, source, .. }) = self.shown.borrow().clone() else {
            return;
        };
        let step = self.board.read(Player::position).unwrap_or(0);
        let is_stale = source != self.notebook.code();
        let is_at_fault = recording.fault_step() == Some(step);
        self.board.toggle_attribute_with_force("data-at-fault", is_at_fault).ok();
        self.stale_note.set_hidden(!is_stale);
        self.notebook.editor.mark_running(if is_stale { 0 } else { recording.line_at(step) });
        events::dispatch(&self.stale_note, STEPPER_CHANGE);
    }
}
