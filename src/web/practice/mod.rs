//! Where the learner writes a solution, runs it and finds out why it is wrong.

mod assumptions;
mod compiler;
mod driver;
mod hints;
mod notebook;
mod own_case;
mod run;
pub(super) mod scripts;
mod stepper;
mod text_size;
mod verdict;
mod why_wrong;

use wasm_bindgen::JsValue;
use web_sys::Element;

use self::compiler::CompilerDownload;
use self::notebook::NotebookPanel;
use self::scripts::PageScripts;
use self::stepper::StepperPanel;
use self::verdict::VerdictPanel;
use crate::web::common::elements::{by_id, scroll_nearest};
use crate::web::common::language::LanguageMenu;
use crate::web::dom::document;

pub(super) fn connect(language: &LanguageMenu, scripts: PageScripts) -> Result<(), JsValue> {
    why_wrong::connect()?;
    hints::connect()?;
    text_size::connect()?;
    let notebook = NotebookPanel::connect(language, scripts.clone())?;
    let stepper = StepperPanel::connect(&notebook)?;
    own_case::connect(&notebook, &stepper, scripts.clone())?;
    let verdict = VerdictPanel::connect(&notebook, &stepper)?;
    verdict.on_change(&by_id("try-result")?, keep_in_view);
    driver::connect(&notebook, &verdict, CompilerDownload::connect(&notebook, &scripts)?)?;
    run::connect(&notebook, &verdict, scripts)
}

/// On a phone the verdict is under the editor, and may be off the screen. A learner who has gone on
/// to something else is not pulled back to it.
fn keep_in_view(result: &Element) {
    let awaited = "#try-stale[hidden] ~ [data-verdict]";
    let is_waiting = document().active_element().is_none_or(|focused| {
        focused.matches("body, #try-run, #try-stop, .cm-content, #try-plain") == Ok(true)
    });
    if is_waiting && result.matches(awaited) == Ok(true) {
        scroll_nearest(result);
    }
}
