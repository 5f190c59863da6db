//! The Run and Stop buttons, and the messages between a run and its sandbox.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{HtmlElement, HtmlProgressElement};

use super::notebook::NotebookPanel;
use super::scripts::{PageScripts, Sandbox};
use super::verdict::{VerdictPanel, format_number};
use crate::model::choice::Choice;
use crate::practice::judge::run::{Next, Run, SandboxReply};
use crate::practice::verdict::VerdictView;
use crate::text::message::say;
use crate::web::common::background::Background;
use crate::web::common::elements::by_id;
use crate::web::common::events;

/// A run makes over a thousand calls, so the bar moves in this many steps to save repaints.
const PROGRESS_STEPS: f64 = 20.0;

struct RunPanel {
    notebook: Rc<NotebookPanel>,
    verdict: Rc<VerdictPanel>,
    scripts: PageScripts,
    run_button: HtmlElement,
    stop_button: HtmlElement,
    progress: HtmlProgressElement,
    active: Cell<Option<(Run, Sandbox)>>,
    analysis: Background,
}

pub(super) fn connect(
    notebook: &Rc<NotebookPanel>,
    verdict: &Rc<VerdictPanel>,
    scripts: PageScripts,
) -> Result<(), JsValue> {
    let panel = Rc::new(RunPanel {
        notebook: Rc::clone(notebook),
        verdict: Rc::clone(verdict),
        scripts,
        run_button: by_id("try-run")?,
        stop_button: by_id("try-stop")?,
        progress: by_id("try-progress")?,
        active: Cell::default(),
        analysis: Background::default(),
    });
    events::bind(&panel, &panel.run_button, &["click"], RunPanel::start);
    events::bind(&panel, &panel.stop_button, &["click"], |panel| {
        panel.stop();
        panel.verdict.show_for_current_code(VerdictView::message(&say!(run.stopped)));
        panel.run_button.focus().ok();
    });
    notebook.language_menu.on_change(&panel, |panel| panel.stop());
    Ok(())
}

impl RunPanel {
    fn start(self: &Rc<Self>) {
        self.stop();
        self.verdict.show_for_current_code(VerdictView::message(&say!(run.running)));
        let panel = Rc::clone(self);
        let on_reply = events::callback(move |reply: JsValue| {
            let reply = serde_wasm_bindgen::from_value(reply);
            panel.receive(reply.unwrap_or_else(|_| SandboxReply::malformed()));
        });
        let (language, code) = (self.notebook.language(), self.notebook.code_to_run());
        if let Ok(sandbox) = self.scripts.start_sandbox(language.name(), &code, &on_reply) {
            self.show_progress(Some(0.0));
            self.active.set(Some((Run::new(code), sandbox)));
        }
    }

    fn stop(&self) {
        self.analysis.cancel();
        if let Some((_, sandbox)) = self.active.take() {
            sandbox.stop();
        }
        self.show_progress(None);
    }

    fn receive(self: &Rc<Self>, reply: SandboxReply) {
        let Some((mut run, sandbox)) = self.active.take() else { return };
        self.notebook.note_assumptions(&reply);
        let verdict = match run.receive(reply) {
            Next::Loading(progress) => {
                let language = self.notebook.language().title();
                self.verdict.show_progress(&say!(run.loading, language));
                self.show_progress(Some(progress));
                None
            }
            Next::Call { probe, is_first } => {
                if is_first {
                    self.verdict.show_progress(&say!(run.running));
                }
                sandbox.call_solution(
                    &probe.input.to_array().map(|number| number as u32),
                    probe.is_fresh,
                );
                self.show_progress(Some(run.progress()));
                None
            }
            Next::Record(input) => {
                self.verdict.show_progress(&say!(run.recording));
                sandbox.record(&input);
                None
            }
            Next::Failed(failure) => Some(VerdictView::of_failure(&failure, run.source())),
            Next::Finished(judgement) => {
                sandbox.stop();
                let panel = Rc::clone(self);
                return self.analysis.finish(judgement, move |judgement| {
                    panel.stop();
                    panel.verdict.show(VerdictView::of_judgement(
                        &judgement,
                        run.source(),
                        format_number,
                    ));
                });
            }
        };
        self.active.set(Some((run, sandbox)));
        if let Some(verdict) = verdict {
            self.stop();
            self.verdict.show(verdict);
        }
    }

    /// `None` when nothing is running.
    fn show_progress(&self, progress: Option<f64>) {
        let value = (progress.unwrap_or(0.0) * PROGRESS_STEPS).floor() / PROGRESS_STEPS;
        // A progress element throws on a value that is not finite.
        let value = if value.is_finite() { value } else { 0.0 };
        let is_idle = progress.is_none();
        if self.progress.value() != value || self.progress.hidden() != is_idle {
            self.progress.set_value(value);
            self.progress.set_hidden(is_idle);
            self.stop_button.set_hidden(is_idle);
        }
    }
}
