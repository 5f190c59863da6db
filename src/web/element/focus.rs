//! Moves the keyboard's focus when a render removes the focused control, or asks a new question.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ShadowRoot};

use crate::web::dom::find;

/// Where the focus was before a render.
pub(super) struct Focus {
    control: Element,
    exercise: Option<Element>,
    question: Option<String>,
}

impl Focus {
    pub(super) fn in_tree_of(frame: &Element) -> Option<Self> {
        let control = frame.get_root_node().unchecked_into::<ShadowRoot>().active_element()?;
        let exercise = control.closest(".exercise").ok()?;
        Some(Self { question: exercise.as_ref().and_then(question_of), exercise, control })
    }

    /// Focuses the box for a new question's answer, or if the control has gone, another of the same
    /// exercise. Where there is none, it focuses the board.
    pub(super) fn keep_in(self, frame: &Element) -> Option<()> {
        let is_gone = |element: &Element| {
            !element.is_connected()
                || element.closest("[hidden]").is_ok_and(|found| found.is_some())
        };
        let exercise = self.exercise.filter(|exercise| !is_gone(exercise));
        let wanted = match exercise.as_ref().and_then(question_of) {
            Some(question) if Some(&question) != self.question.as_ref() => "input:not([hidden])",
            _ if is_gone(&self.control) => ":is(input,button):not([hidden])",
            _ => return None,
        };
        let near = exercise.and_then(|exercise| find(&exercise, wanted));
        focus(near.or_else(|| find(frame, "[data-board]"))?.as_ref())
    }
}

fn question_of(exercise: &Element) -> Option<String> {
    exercise.get_attribute("data-question")
}

/// Leaves the host's page where it is.
pub(super) fn focus(element: &Element) -> Option<()> {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok()
}
