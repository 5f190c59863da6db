//! The C++ compiler is a large download, so Run and Step say how much of it a click will fetch.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::Element;

use super::notebook::NotebookPanel;
use super::scripts::Scripts;
use crate::practice::language::DraftLanguage;
use crate::text::message::say;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::events;

const DOWNLOAD_CHANGE: &str = "downloadchange";

pub(super) struct CompilerDownload {
    notebook: Rc<NotebookPanel>,
    section: Element,
    /// Each with its plain label.
    buttons: [(Element, String); 2],
    missing_megabytes: Cell<u32>,
}

impl CompilerDownload {
    pub(super) fn connect(
        notebook: &Rc<NotebookPanel>,
        scripts: &Scripts,
    ) -> Result<Rc<Self>, JsValue> {
        let with_label = |button: Element| {
            let label = button.text_content().unwrap_or_default();
            (button, label)
        };
        let download = Rc::new(Self {
            notebook: Rc::clone(notebook),
            section: by_id("try")?,
            buttons: [by_id("try-run")?, by_id("try-step")?].map(with_label),
            missing_megabytes: Cell::default(),
        });
        notebook.on_switch(&download, |download| download.show());
        scripts.watch_compiler(&events::callback({
            let download = Rc::clone(&download);
            move |bytes: JsValue| {
                let bytes = bytes.as_f64().unwrap_or_default();
                download.missing_megabytes.set((bytes / 1e6).ceil() as u32);
                download.show();
                events::dispatch(&download.section, DOWNLOAD_CHANGE);
            }
        }));
        download.show();
        Ok(download)
    }

    pub(super) fn on_change<Owner: Clone + 'static>(&self, owner: &Owner, handler: fn(&Owner)) {
        events::bind(owner, &self.section, &[DOWNLOAD_CHANGE], handler);
    }

    /// Whether running the draft would download the compiler.
    pub(super) fn is_needed(&self) -> bool {
        self.notebook.language() == DraftLanguage::Cpp && self.missing_megabytes.get() > 0
    }

    fn show(&self) {
        let megabytes = self.missing_megabytes.get();
        for (button, label) in &self.buttons {
            let with_size = self.is_needed().then(|| say!(run.with_download, label, megabytes));
            set_text(button, with_size.as_ref().unwrap_or(label));
        }
    }
}
