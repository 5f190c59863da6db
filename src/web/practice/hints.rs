//! Reveals the hints one at a time, and offers a solution once the learner has tried.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::notebook::NotebookPanel;
use super::verdict::VerdictPanel;
use crate::practice::drafts::notebook::{Notebook, Source};
use crate::practice::statement::hints;
use crate::text::message::say;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::events;
use crate::web::mount::Mount;

const HINTS: usize = 4;

struct HintsPanel {
    notebook: Rc<NotebookPanel>,
    verdict: Rc<VerdictPanel>,
    list: Mount,
    hint_button: Element,
    first_label: String,
    solution_button: HtmlElement,
    /// The number of a problem, how many of its hints are on show, and whether a run of it has been judged.
    progress: Cell<(&'static str, usize, bool)>,
}

pub(super) fn connect(
    notebook: &Rc<NotebookPanel>,
    verdict: &Rc<VerdictPanel>,
) -> Result<(), JsValue> {
    let hint_button: Element = by_id("try-hint")?;
    let panel = Rc::new(HintsPanel {
        notebook: Rc::clone(notebook),
        verdict: Rc::clone(verdict),
        list: Mount::new(by_id("try-hints")?),
        first_label: hint_button.text_content().unwrap_or_default(),
        hint_button,
        solution_button: by_id("try-solution")?,
        progress: Cell::default(),
    });
    events::on(&panel.hint_button, &["click"], {
        let panel = Rc::clone(&panel);
        // A double click must not give away a second hint.
        move |click: MouseEvent| panel.show(usize::from(!events::is_repeat(&click)))
    });
    events::bind(notebook, &panel.solution_button, &["click"], |notebook| {
        events::ignore_rest_of_double_click();
        notebook.switch(notebook.language(), Notebook::open_solution);
        notebook.editor.focus();
    });
    notebook.on_switch(&panel, |panel| panel.show(0));
    verdict.on_change(&panel, |panel| panel.show(0));
    panel.show(0);
    Ok(())
}

impl HintsPanel {
    fn show(&self, more: usize) {
        let exercise = self.notebook.exercise();
        let kept = Some(self.progress.get()).filter(|progress| progress.0 == exercise.number());
        let (_, count, has_tried) = kept.unwrap_or_default();
        let (count, has_tried) =
            ((count + more).min(HINTS), has_tried || self.verdict.has_judged());
        self.progress.set((exercise.number(), count, has_tried));
        self.list.render(hints(exercise, count));
        let left = HINTS - count;
        set_text(
            &self.hint_button,
            &if count == 0 { self.first_label.clone() } else { say!(run.next_hint, left) },
        );
        self.hint_button.set_attribute("aria-disabled", &(left == 0).to_string()).ok();
        let is_earned = has_tried || left == 0 || self.notebook.notebook().is_passed(exercise);
        let is_open = self.notebook.notebook().source() == Source::Solution;
        self.solution_button.set_hidden(!is_earned || is_open || self.notebook.is_embedded());
    }
}
