//! The code editor, or the plain text area that stands in for it if its script did not load.

use wasm_bindgen::JsValue;
use web_sys::{Event, HtmlTextAreaElement};

use super::scripts::{Editor, Scripts};
use crate::model::choice::Choice;
use crate::practice::language::DraftLanguage;
use crate::web::common::elements::by_id;
use crate::web::common::events;

/// Lines count from 1, and line 0 removes a mark.
pub(super) struct EditorPane {
    pub(super) plain: HtmlTextAreaElement,
    rich: Option<Editor>,
}

impl EditorPane {
    pub(super) fn new(scripts: &Scripts) -> Result<Self, JsValue> {
        let plain = by_id("try-plain")?;
        Ok(Self { rich: scripts.create_editor(&plain), plain })
    }

    /// The rich editor writes what is typed to the text area, and fires its `input`.
    pub(super) fn on_type(&self, handler: impl Fn(String) + 'static) {
        let plain = self.plain.clone();
        events::on(&self.plain, &["input"], move |_: Event| handler(plain.value()));
    }

    pub(super) fn on_line_click(&self, handler: impl Fn(u32) + 'static) {
        let handler = move |line: JsValue| handler(line.as_f64().unwrap_or(0.0) as u32);
        self.rich.iter().for_each({
            let callback = events::callback(handler);
            move |editor| editor.on_line_click(&callback)
        });
    }

    /// Each `draft` has its own undo history.
    pub(super) fn show(&self, draft: &str, language: DraftLanguage, code: &str, is_fixed: bool) {
        // Setting a value moves the caret, even if the value is the same.
        if self.plain.value() != code {
            self.plain.set_value(code);
        }
        self.plain.set_read_only(is_fixed);
        self.with(|editor| editor.show(draft, language.name(), code, is_fixed));
    }

    pub(super) fn focus(&self) {
        self.plain.focus().ok();
        self.with(Editor::focus);
    }

    /// Underlines a line that has an error.
    pub(super) fn mark_error(&self, line: u32, message: &str) {
        self.with(|editor| editor.mark(line, message));
    }

    /// Marks the line where a run goes wrong. An edit removes the mark.
    pub(super) fn mark_fault(&self, line: u32, message: &str) {
        self.with(|editor| editor.mark_fault(line, message));
    }

    /// Marks the line that the stepper is on.
    pub(super) fn mark_running(&self, line: u32) {
        self.with(|editor| editor.mark_running(line));
    }

    /// An exception in the editor must not stop a draft from being saved.
    fn with(&self, action: impl FnOnce(&Editor) -> Result<(), JsValue>) {
        self.rich.as_ref().map(action);
    }
}
