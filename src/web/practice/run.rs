//! The Run and Stop buttons, and the messages between a run and its sandbox.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::{HtmlElement, HtmlProgressElement};

use super::notebook::NotebookPanel;
use super::scripts::{Sandbox, Scripts, outcome};
use super::verdict::{VerdictPanel, format_number};
use crate::practice::exercises::other_exercise;
use crate::practice::judge::run::{Next, Run, SandboxReply};
use crate::practice::ladder::misplaced;
use crate::practice::report::Probe;
use crate::practice::verdict::VerdictView;
use crate::text::message::say;
use crate::web::common::background::Background;
use crate::web::common::elements::by_id;
use crate::web::common::events;

/// A run makes over a thousand calls, so the bar moves in this many steps to save repaints.
const PROGRESS_STEPS: f64 = 20.0;

pub(super) struct RunPanel {
    notebook: Rc<NotebookPanel>,
    verdict: Rc<VerdictPanel>,
    scripts: Scripts,
    run_button: HtmlElement,
    stop_button: HtmlElement,
    progress: HtmlProgressElement,
    active: Cell<Option<(Run, Sandbox)>>,
    analysis: Background,
    /// Resolves the promise of the script that asked for this run.
    resolve: Cell<Option<Function>>,
}

impl RunPanel {
    pub(super) fn connect(
        notebook: &Rc<NotebookPanel>,
        verdict: &Rc<VerdictPanel>,
        scripts: Scripts,
    ) -> Result<Rc<Self>, JsValue> {
        let panel = Rc::new(Self {
            notebook: Rc::clone(notebook),
            verdict: Rc::clone(verdict),
            scripts,
            run_button: by_id("try-run")?,
            stop_button: by_id("try-stop")?,
            progress: by_id("try-progress")?,
            active: Cell::default(),
            analysis: Background::default(),
            resolve: Cell::default(),
        });
        events::bind(&panel, &panel.run_button, &["click"], |panel| panel.start(None));
        events::bind(&panel, &panel.stop_button, &["click"], |panel| {
            panel.stop();
            panel.verdict.show_for_current_code(VerdictView::message(&say!(run.stopped)));
            panel.run_button.focus().ok();
        });
        notebook.on_switch(&panel, |panel| panel.stop());
        Ok(panel)
    }

    pub(super) fn start(self: &Rc<Self>, resolve: Option<Function>) {
        self.stop();
        self.resolve.set(resolve);
        self.notebook.announce_run();
        self.verdict.show_for_current_code(VerdictView::message(&say!(run.running)));
        let (exercise, language) = (self.notebook.exercise(), self.notebook.language());
        let code = self.notebook.code_to_run();
        if let Some(other) = other_exercise(exercise, &code) {
            let html = misplaced(exercise, other, !self.notebook.is_embedded())
                .attr("data-verdict", "error");
            return self.finish(VerdictView { html, ..VerdictView::default() });
        } else if !language.runs_in_page() {
            let view = VerdictView::message(&say!(run.unsupported));
            return self.finish(VerdictView {
                html: view.html.attr("data-verdict", "unsupported"),
                ..view
            });
        }
        let panel = Rc::clone(self);
        if let Ok(sandbox) = self
            .scripts
            .open_sandbox((exercise, language, &code), move |reply| panel.receive(reply))
        {
            let mut run = Run::new(exercise, code);
            run.records_passes = !self.notebook.is_embedded();
            self.show_progress(Some(0.0));
            self.active.set(Some((run, sandbox)));
        }
    }

    fn stop(&self) {
        self.analysis.cancel();
        if let Some((_, sandbox)) = self.active.take() {
            sandbox.stop();
        }
        self.show_progress(None);
        self.resolve.take().map(|resolve| resolve.call1(&JsValue::NULL, &outcome("stopped", None)));
    }

    fn finish(&self, view: VerdictView) {
        let (resolve, outcome) =
            (self.resolve.take(), outcome(view.verdict().unwrap_or_default(), view.marked_line()));
        self.stop();
        self.verdict.show(view);
        resolve.map(|resolve| resolve.call1(&JsValue::NULL, &outcome));
    }

    fn receive(self: &Rc<Self>, reply: SandboxReply) {
        let Some((mut run, sandbox)) = self.active.take() else { return };
        self.notebook.note_assumptions(&reply);
        match run.receive(reply) {
            Next::Loading(progress) => {
                let language = self.notebook.language().title();
                self.verdict.show_progress(&say!(run.loading, language));
                self.show_progress(Some(progress));
            }
            Next::Ask { probe, is_examining } => {
                self.verdict.show_progress(&if is_examining {
                    say!(run.running)
                } else {
                    say!(run.recording)
                });
                self.show_progress(Some(run.progress()));
                match probe {
                    Probe::Call { input, is_fresh } => sandbox.call_solution(&input, is_fresh),
                    Probe::Record(input) => sandbox.record(&input),
                }
            }
            Next::Failed(failure) => {
                sandbox.stop();
                let signature = self.notebook.exercise().signature();
                return self.finish(VerdictView::of_failure(signature, &failure, run.source()));
            }
            Next::Finished(judgement) => {
                sandbox.stop();
                let panel = Rc::clone(self);
                return self.analysis.finish(judgement, move |judgement| {
                    panel.finish(VerdictView::of_judgement(judgement, run.source(), format_number));
                });
            }
        }
        self.active.set(Some((run, sandbox)));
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
