//! The box, where the learner writes a solution, runs it and finds out why it is wrong. It has its document to
//! itself: one of our own pages, or a frame inside `<knight-practice>`.

mod address;
mod assumptions;
mod compiler;
mod driver;
mod editor;
mod hints;
mod link;
mod notebook;
mod own_case;
mod run;
mod scripts;
mod stepper;
mod subject;
mod text_size;
mod verdict;
mod why_wrong;

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use self::compiler::CompilerDownload;
use self::notebook::NotebookPanel;
use self::run::RunPanel;
use self::scripts::Scripts;
use self::stepper::StepperPanel;
use self::subject::SubjectPanel;
use self::verdict::VerdictPanel;
use crate::model::choice::Choice;
use crate::practice::setup::Setup;
use crate::web::common::elements::{by_id, follow_page_language, scroll_nearest};
use crate::web::common::events;
use crate::web::dom::document;

/// What js/practice/element.ts drives.
#[wasm_bindgen]
pub struct PracticeBox {
    notebook: Rc<NotebookPanel>,
    subject: Rc<SubjectPanel>,
    run: Rc<RunPanel>,
}

#[wasm_bindgen]
impl PracticeBox {
    /// `scope` starts the keys of its drafts, and is empty on our own pages.
    #[wasm_bindgen(constructor)]
    pub fn new(
        scripts: Scripts,
        scope: String,
        attributes: JsValue,
    ) -> Result<PracticeBox, JsValue> {
        follow_page_language();
        events::guard_double_clicks();
        text_size::connect()?;
        let notebook = NotebookPanel::connect(scope, &scripts)?;
        let subject = SubjectPanel::connect(
            &notebook,
            Setup::new(serde_wasm_bindgen::from_value(attributes)?),
        )?;
        let stepper = StepperPanel::connect(&notebook)?;
        own_case::connect(&notebook, &stepper, scripts.clone())?;
        let verdict = VerdictPanel::connect(&notebook, &stepper, scripts.clone())?;
        verdict.on_change(&by_id("try-result")?, keep_in_view);
        hints::connect(&notebook, &verdict)?;
        link::connect(&notebook, &stepper, &verdict, &scripts)?;
        driver::connect(&notebook, &verdict, CompilerDownload::connect(&notebook, &scripts)?)?;
        let run = RunPanel::connect(&notebook, &verdict, scripts)?;
        if by_id::<Element>("why").is_ok() {
            why_wrong::connect()?;
        }
        if document().query_selector("[data-follows-address]")?.is_some() {
            address::connect(&notebook, &subject, &stepper);
        }
        Ok(Self { notebook, subject, run })
    }

    pub fn configure(&self, attributes: JsValue) -> Result<(), JsValue> {
        self.subject.configure(Setup::new(serde_wasm_bindgen::from_value(attributes)?));
        Ok(())
    }

    #[wasm_bindgen(getter)]
    pub fn code(&self) -> String {
        self.notebook.code()
    }

    #[wasm_bindgen(setter)]
    pub fn set_code(&self, code: String) {
        self.notebook.replace_draft(code);
    }

    #[wasm_bindgen(js_name = isEdited)]
    pub fn is_edited(&self) -> bool {
        self.code() != self.notebook.notebook().shown().starter(self.notebook.language())
    }

    pub fn chosen(&self, attribute: &str) -> Option<String> {
        match attribute {
            "problem" => Some(self.notebook.exercise().number().into()),
            "language" => Some(self.notebook.language().name().into()),
            _ => None,
        }
    }

    /// Calls `resolve` once, with the verdict and its line.
    pub fn run(&self, resolve: Function) {
        self.run.start(Some(resolve));
    }
}

/// On a phone the verdict is under the editor, and may be off the screen. A learner who has gone on
/// to something else is not pulled back to it.
fn keep_in_view(result: &Element) {
    let awaited = "#try-stale[hidden] ~ [data-verdict]";
    let is_waiting = document().active_element().is_none_or(|focused| {
        focused.matches("body, #try-run, #try-stop, .cm-content, #try-plain") == Ok(true)
    });
    if is_waiting && document().has_focus() == Ok(true) && result.matches(awaited) == Ok(true) {
        scroll_nearest(result);
    }
}
