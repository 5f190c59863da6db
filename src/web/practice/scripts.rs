//! The box's TypeScript, as Rust sees it.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::model::choice::Choice;
use crate::practice::exercise::Exercise;
use crate::practice::judge::run::SandboxReply;
use crate::practice::language::DraftLanguage;
use crate::web::common::events;

#[wasm_bindgen]
extern "C" {
    /// The object that js/practice/box.ts passes to `PracticeBox`.
    #[derive(Clone)]
    pub type Scripts;

    /// `None` if the editor's script did not load.
    #[wasm_bindgen(method, js_name = createEditor)]
    pub(super) fn create_editor(
        this: &Scripts,
        area: &web_sys::HtmlTextAreaElement,
    ) -> Option<Editor>;

    #[wasm_bindgen(method, getter, js_name = pageAddress)]
    pub(super) fn page_address(this: &Scripts) -> String;

    /// Gives the host an `Outcome`.
    #[wasm_bindgen(method)]
    pub(super) fn announce(this: &Scripts, outcome: &JsValue);

    #[wasm_bindgen(method, catch, js_name = startSandbox)]
    fn start_sandbox(
        this: &Scripts,
        signature: &JsValue,
        language: &str,
        code: &str,
        on_reply: &JsValue,
    ) -> Result<Sandbox, JsValue>;

    /// Reports how many bytes of the C++ compiler are still to be downloaded, as that changes.
    #[wasm_bindgen(method, js_name = watchCompiler)]
    pub(super) fn watch_compiler(this: &Scripts, on_change: &JsValue);

    /// `Editor` in js/practice/editor.ts.
    pub(super) type Editor;

    #[wasm_bindgen(method, catch)]
    pub(super) fn show(
        this: &Editor,
        draft: &str,
        language: &str,
        text: &str,
        is_fixed: bool,
    ) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub(super) fn focus(this: &Editor) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = onLineClick)]
    pub(super) fn on_line_click(this: &Editor, handler: &JsValue);

    #[wasm_bindgen(method, catch)]
    pub(super) fn mark(this: &Editor, line: u32, message: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = markFault)]
    pub(super) fn mark_fault(this: &Editor, line: u32, message: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = markRunning)]
    pub(super) fn mark_running(this: &Editor, line: u32) -> Result<(), JsValue>;

    /// `Sandbox` in js/practice/sandbox.ts.
    pub(super) type Sandbox;

    #[wasm_bindgen(method, js_name = call)]
    pub(super) fn call_solution(this: &Sandbox, input: &[f64], is_fresh: bool);

    #[wasm_bindgen(method)]
    pub(super) fn record(this: &Sandbox, input: &[f64]);

    #[wasm_bindgen(method)]
    pub(super) fn stop(this: &Sandbox);
}

impl Scripts {
    pub(super) fn open_sandbox(
        &self,
        (exercise, language, code): (&dyn Exercise, DraftLanguage, &str),
        on_reply: impl Fn(SandboxReply) + 'static,
    ) -> Result<Sandbox, JsValue> {
        let on_reply = events::callback(move |reply: JsValue| {
            on_reply(
                serde_wasm_bindgen::from_value(reply).unwrap_or_else(|_| SandboxReply::malformed()),
            );
        });
        self.start_sandbox(
            &serde_wasm_bindgen::to_value(exercise.signature())?,
            language.name(),
            code,
            &on_reply,
        )
    }
}

/// `Outcome` in js/practice/box.ts.
pub(super) fn outcome(verdict: &str, line: Option<u32>) -> JsValue {
    #[derive(Serialize)]
    struct Outcome<'a> {
        verdict: &'a str,
        line: Option<u32>,
    }
    Outcome { verdict, line }
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .unwrap_or_default()
}
