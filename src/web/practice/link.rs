//! "Copy link", which holds the code on show, its test case and the stepper's step.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlAnchorElement, HtmlTextAreaElement, MouseEvent};

use super::notebook::NotebookPanel;
use super::scripts::Scripts;
use super::stepper::StepperPanel;
use super::verdict::VerdictPanel;
use crate::practice::link::SentRun;
use crate::web::clipboard::copy;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::events;

struct LinkPanel {
    notebook: Rc<NotebookPanel>,
    stepper: Rc<StepperPanel>,
    verdict: Rc<VerdictPanel>,
    /// The address of practice.html.
    page: String,
    anchor: HtmlAnchorElement,
    refusal: Element,
    case: HtmlTextAreaElement,
}

pub(super) fn connect(
    notebook: &Rc<NotebookPanel>,
    stepper: &Rc<StepperPanel>,
    verdict: &Rc<VerdictPanel>,
    scripts: &Scripts,
) -> Result<(), JsValue> {
    let panel = Rc::new(LinkPanel {
        notebook: Rc::clone(notebook),
        stepper: Rc::clone(stepper),
        verdict: Rc::clone(verdict),
        page: scripts.page_address(),
        anchor: by_id("try-link")?,
        refusal: by_id("try-link-refusal")?,
        case: by_id("try-case")?,
    });
    notebook.on_change(&panel, |panel| panel.show());
    verdict.on_change(&panel, |panel| panel.show());
    stepper.on_change(&panel, |panel| panel.show());
    events::bind(&panel, &panel.case, &["input"], |panel| panel.show());
    let anchor = panel.anchor.clone();
    events::on(&panel.anchor, &["click"], move |click: MouseEvent| {
        if !click.ctrl_key() && !click.meta_key() {
            click.prevent_default();
            copy(&anchor, &anchor.href());
        }
    });
    Ok(())
}

impl LinkPanel {
    fn show(&self) {
        let (exercise, position) = (self.notebook.exercise(), self.stepper.position());
        if position.is_none() && !self.verdict.has_judged() {
            self.anchor.set_hidden(true);
            return set_text(&self.refusal, "");
        }
        let (case, step) = position.unwrap_or_else(|| (self.case.value(), 0));
        let run = SentRun {
            exercise,
            language: self.notebook.language(),
            code: self.notebook.code(),
            case,
            step,
        };
        let fragment = run.to_fragment();
        self.anchor.set_hidden(fragment.is_err());
        set_text(&self.refusal, fragment.as_ref().err().map_or("", String::as_str));
        fragment
            .iter()
            .for_each(|fragment| self.anchor.set_href(&format!("{}#{fragment}", self.page)));
    }
}
