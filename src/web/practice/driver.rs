//! For code that cannot run in the page: a driver to run it with, and a field for the output.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};

use super::compiler::CompilerDownload;
use super::notebook::NotebookPanel;
use super::verdict::{VerdictPanel, format_number};
use crate::practice::driver::driver;
use crate::practice::verdict::VerdictView;
use crate::web::common::elements::{by_id, connect_copy_button, set_text};
use crate::web::common::events;

struct DriverPanel {
    notebook: Rc<NotebookPanel>,
    verdict: Rc<VerdictPanel>,
    download: Rc<CompilerDownload>,
    root: HtmlElement,
    run_button: HtmlElement,
    file: Element,
    command: Element,
    program: HtmlTextAreaElement,
    output: HtmlTextAreaElement,
    is_judging_scheduled: Cell<bool>,
}

pub(super) fn connect(
    notebook: &Rc<NotebookPanel>,
    verdict: &Rc<VerdictPanel>,
    download: Rc<CompilerDownload>,
) -> Result<(), JsValue> {
    let panel = Rc::new(DriverPanel {
        notebook: Rc::clone(notebook),
        verdict: Rc::clone(verdict),
        download,
        root: by_id("try-elsewhere")?,
        run_button: by_id("try-run")?,
        file: by_id("try-file")?,
        command: by_id("try-command")?,
        program: by_id("try-driver")?,
        output: by_id("try-output")?,
        is_judging_scheduled: Cell::default(),
    });
    connect_copy_button(&panel.program);
    notebook.on_change(&panel, |panel| panel.show());
    verdict.on_change(&panel, |panel| panel.show());
    panel.download.on_change(&panel, |panel| panel.show());
    // The pasted output came from other code.
    notebook.on_switch(&panel, |panel| panel.clear_output());
    notebook.on_run(&panel, |panel| panel.clear_output());
    events::bind(&panel, &panel.output, &["input"], DriverPanel::judge_soon);
    panel.show();
    Ok(())
}

impl DriverPanel {
    fn show(&self) {
        let language = self.notebook.language();
        let is_in_use =
            !self.output.value().is_empty() || self.root.matches(":focus-within") == Ok(true);
        // A learner with a compiler of their own may prefer it to a download.
        let is_ready = language.runs_in_page() && !self.download.is_needed();
        let is_fixed = self.notebook.notebook().shown().is_fixed;
        let is_refused = self.verdict.needs_driver() && !self.notebook.is_in_other_language();
        let is_needed = !is_fixed && (!is_ready || is_refused || is_in_use);
        let driver = is_needed
            .then(|| driver(self.notebook.exercise(), language, &self.notebook.mended_code()))
            .flatten();
        self.run_button.set_hidden(!language.runs_in_page());
        self.root.set_hidden(driver.is_none());
        if let Some(driver) = driver {
            set_text(&self.file, driver.file);
            set_text(&self.command, driver.command);
            self.program.set_value(&driver.program);
        }
    }

    fn clear_output(&self) {
        self.output.set_value("");
        self.show();
    }

    /// Dropped or dictated text fires an event for each line, so this waits for the last.
    fn judge_soon(self: &Rc<Self>) {
        if self.is_judging_scheduled.replace(true) {
            return;
        }
        let panel = Rc::clone(self);
        events::set_timeout(0, move || {
            panel.is_judging_scheduled.set(false);
            match VerdictView::of_driver_output(
                panel.notebook.exercise(),
                &panel.output.value(),
                format_number,
            ) {
                Some(view) => {
                    // The driver held the cleaned code, so the verdict rests on the same assumptions.
                    panel.notebook.code_to_run();
                    panel.verdict.show_for_current_code(view);
                }
                None => panel.verdict.clear(),
            }
        });
    }
}
