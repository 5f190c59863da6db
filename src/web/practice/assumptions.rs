//! The line that says what was assumed about the draft. It shows while the draft is the one that ran.

use std::cell::{Ref, RefCell};

use wasm_bindgen::JsValue;

use crate::markup::html::el;
use crate::practice::judge::assumptions::Assumptions;
use crate::practice::judge::run::SandboxReply;
use crate::practice::language::DraftLanguage;
use crate::web::common::elements::by_id;
use crate::web::mount::Mount;

pub(super) struct AssumptionsLine {
    pub(super) mount: Mount,
    latest: RefCell<Option<Assumptions>>,
}

impl AssumptionsLine {
    pub(super) fn new() -> Result<Self, JsValue> {
        Ok(Self { mount: Mount::new(by_id("try-assumed")?), latest: RefCell::default() })
    }

    /// Returns the code to run. What is known of the same draft is kept.
    pub(super) fn start(&self, language: DraftLanguage, draft: String) -> String {
        let mut latest = self.latest.borrow_mut();
        latest.take_if(|latest| !latest.are_about(language, &draft));
        latest.get_or_insert_with(|| Assumptions::new(language, draft)).code().to_owned()
    }

    /// Returns whether the reply added anything.
    pub(super) fn receive(&self, reply: &SandboxReply) -> bool {
        self.latest.borrow_mut().as_mut().is_some_and(|latest| latest.receive(reply))
    }

    /// `None` unless this is the draft that ran.
    pub(super) fn about(
        &self,
        language: DraftLanguage,
        draft: &str,
    ) -> Option<Ref<'_, Assumptions>> {
        Ref::filter_map(self.latest.borrow(), |latest| {
            latest.as_ref().filter(|latest| latest.are_about(language, draft))
        })
        .ok()
    }

    pub(super) fn show(&self, language: DraftLanguage, draft: &str, can_move: bool) {
        let line = self.about(language, draft).and_then(|assumptions| assumptions.html(can_move));
        self.mount.render(el("div").children(line));
    }
}
