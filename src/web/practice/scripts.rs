//! The page's TypeScript, as Rust sees it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The object that js/page.ts passes to `startPage`.
    #[derive(Clone)]
    pub type PageScripts;

    #[wasm_bindgen(method, js_name = loadEditor)]
    pub(super) fn load_editor(this: &PageScripts, on_type: &JsValue, on_load: &JsValue);

    #[wasm_bindgen(method, catch, js_name = startSandbox)]
    pub(super) fn start_sandbox(
        this: &PageScripts,
        language: &str,
        code: &str,
        on_reply: &JsValue,
    ) -> Result<Sandbox, JsValue>;

    /// Reports how many bytes of the C++ compiler are still to be downloaded, as that changes.
    #[wasm_bindgen(method, js_name = watchCompiler)]
    pub(super) fn watch_compiler(this: &PageScripts, on_change: &JsValue);

    /// `Editor` in js/practice/editor.ts. Its exceptions are caught, so that they cannot stop a
    /// draft from being saved.
    pub(super) type Editor;

    #[wasm_bindgen(method, catch)]
    pub(super) fn show(this: &Editor, language: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = "type")]
    pub(super) fn type_over(this: &Editor, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub(super) fn mark(this: &Editor, line: u32, message: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = markFault)]
    pub(super) fn mark_fault(this: &Editor, line: u32, message: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = markRunning)]
    pub(super) fn mark_running(this: &Editor, line: u32) -> Result<(), JsValue>;

    /// `Sandbox` in js/practice/sandbox.ts.
    pub(super) type Sandbox;

    #[wasm_bindgen(method, js_name = call)]
    pub(super) fn call_solution(this: &Sandbox, input: &[u32], is_fresh: bool);

    #[wasm_bindgen(method)]
    pub(super) fn record(this: &Sandbox, input: &[f64]);

    #[wasm_bindgen(method)]
    pub(super) fn stop(this: &Sandbox);
}
