//! The box for a test case of the learner's own, and the Step button that records their code on it.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, HtmlTextAreaElement, KeyboardEvent, MouseEvent};

use super::notebook::NotebookPanel;
use super::scripts::{Sandbox, Scripts};
use super::stepper::{RecordedCode, StepperPanel};
use crate::markup::html::{Html, el};
use crate::practice::exercises::other_exercise;
use crate::practice::judge::run::SandboxReply;
use crate::practice::judge::stepping::{Next, Refusal, Stepping, waiting};
use crate::practice::ladder::misplaced;
use crate::practice::views::replay::panel::INPUT_ATTRIBUTE;
use crate::text::message::say;
use crate::web::common::background::Background;
use crate::web::common::elements::{by_id, scroll_nearest};
use crate::web::common::events;
use crate::web::dom::{closest_with, document};
use crate::web::mount::Mount;

struct OwnCasePanel {
    notebook: Rc<NotebookPanel>,
    stepper: Rc<StepperPanel>,
    scripts: Scripts,
    case: HtmlTextAreaElement,
    step_button: HtmlElement,
    /// It serves Run too, so only one of the two is ever under way.
    stop_button: HtmlElement,
    status: Mount,
    active: Cell<Option<(Stepping, Sandbox)>>,
    analysis: Background,
}

/// Call this before Run is connected, so that its listener on Stop comes first.
pub(super) fn connect(
    notebook: &Rc<NotebookPanel>,
    stepper: &Rc<StepperPanel>,
    scripts: Scripts,
) -> Result<(), JsValue> {
    let panel = Rc::new(OwnCasePanel {
        notebook: Rc::clone(notebook),
        stepper: Rc::clone(stepper),
        scripts,
        case: by_id("try-case")?,
        step_button: by_id("try-step")?,
        stop_button: by_id("try-stop")?,
        status: Mount::new(by_id("try-step-status")?),
        active: Cell::default(),
        analysis: Background::default(),
    });
    notebook.on_run(&panel, |panel| _ = panel.stop());
    notebook.on_switch(&panel, |panel| _ = panel.stop());
    events::on(&panel.step_button, &["click"], {
        let panel = Rc::clone(&panel);
        move |click: MouseEvent| {
            if !events::is_repeat(&click) {
                panel.start();
            }
        }
    });
    events::on(&panel.case, &["keydown"], {
        let panel = Rc::clone(&panel);
        move |key: KeyboardEvent| {
            if key.key() == "Enter" && !key.shift_key() && !key.is_composing() {
                key.prevent_default();
                panel.start();
            }
        }
    });
    events::on(&panel.stop_button, &["click"], {
        let panel = Rc::clone(&panel);
        move |click: Event| {
            if panel.stop() {
                // The verdict of the last Run still stands.
                click.stop_immediate_propagation();
                panel.status.render(waiting(&say!(run.stopped), None));
                panel.step_button.focus().ok();
            }
        }
    });
    events::on(&stepper.board, &["click"], move |click: Event| {
        let target = click.composed_path().get(0);
        if let Some((_, case)) = closest_with(target.unchecked_ref(), INPUT_ATTRIBUTE) {
            events::ignore_rest_of_double_click();
            panel.case.set_value(&case);
            panel.start();
        }
    });
    Ok(())
}

impl OwnCasePanel {
    fn start(self: &Rc<Self>) {
        self.stop();
        let typed = self.case.value();
        let case = if typed.trim().is_empty() { self.case.placeholder() } else { typed };
        let (language, code) = (self.notebook.language(), self.notebook.code());
        let exercise = self.notebook.exercise();
        if let Some(other) = other_exercise(exercise, &code) {
            return self.refuse(el("div").child(misplaced(
                exercise,
                other,
                !self.notebook.is_embedded(),
            )));
        }
        let stepping = match Stepping::new(exercise, language, &code, &case) {
            Ok(stepping) => stepping,
            Err(refusal) => return self.refuse(refusal.html),
        };
        if !self.stop_button.hidden() {
            self.stop_button.click();
        }
        self.stepper.hide();
        self.notebook.editor.mark_error(0, "");
        self.notebook.editor.mark_fault(0, "");
        self.step_button.focus().ok();
        let panel = Rc::clone(self);
        let code = self.notebook.code_to_run();
        if let Ok(sandbox) = self
            .scripts
            .open_sandbox((exercise, language, &code), move |reply| panel.receive(&reply))
        {
            self.status.render(waiting(&say!(run.recording), None));
            self.stop_button.set_hidden(false);
            self.active.set(Some((stepping, sandbox)));
        }
    }

    /// Clears the status. Returns whether a recording was under way.
    fn stop(&self) -> bool {
        self.analysis.cancel();
        self.status.render(el("div"));
        let Some((_, sandbox)) = self.active.take() else { return false };
        sandbox.stop();
        self.stop_button.set_hidden(true);
        true
    }

    fn receive(self: &Rc<Self>, reply: &SandboxReply) {
        let Some((mut stepping, sandbox)) = self.active.take() else { return };
        self.notebook.note_assumptions(reply);
        let next = stepping.receive(reply);
        if let Next::Record(input) = &next {
            sandbox.record(input);
        }
        let source = stepping.source().to_owned();
        self.active.set(Some((stepping, sandbox)));
        match next {
            Next::Loading(share) => {
                let language = self.notebook.language().title();
                self.status.render(waiting(&say!(run.loading, language), Some(share)));
            }
            Next::Record(_) => self.status.render(waiting(&say!(run.recording), None)),
            Next::Analyse(analysis) => {
                self.status.render(waiting(&say!(replay.analysing), None));
                let panel = Rc::clone(self);
                self.analysis.finish(analysis, move |recording| match recording {
                    Some(recording) => panel.open(RecordedCode::new(recording, source.clone())),
                    None => panel.refuse(Refusal::unreadable_trace().html),
                });
            }
            Next::Refuse(refusal) => {
                // After an edit, the same number would mark another line.
                if source == self.notebook.code() {
                    self.notebook.editor.mark_error(refusal.error_line, &refusal.error_message);
                }
                self.refuse(refusal.html);
            }
        }
    }

    fn open(&self, recorded: RecordedCode) {
        let is_awaited = is_awaited();
        self.stop();
        self.stepper.show(recorded);
        if is_awaited {
            self.stepper.focus();
        }
    }

    fn refuse(&self, reason: Html) {
        self.stop();
        self.status.render(reason);
        if is_awaited() {
            scroll_nearest(self.status.element());
        }
    }
}

/// A learner who has gone on to something else, while a runtime loaded, is not pulled back.
fn is_awaited() -> bool {
    let focused = document().active_element();
    focused.is_some_and(|focused| focused.matches("#try-step, #try-case, #try-stop") == Ok(true))
}
