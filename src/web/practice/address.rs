//! On practice.html, the address names the problem and the language, or holds a run that was sent.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::Url;

use super::notebook::NotebookPanel;
use super::stepper::StepperPanel;
use super::subject::SubjectPanel;
use crate::model::choice::Choice;
use crate::practice::drafts::notebook::Source;
use crate::practice::link::SentRun;
use crate::practice::setup::{Attributes, Setup};
use crate::web::common::events;
use crate::web::dom::window;

struct Address {
    notebook: Rc<NotebookPanel>,
    subject: Rc<SubjectPanel>,
    stepper: Rc<StepperPanel>,
    is_reading: std::cell::Cell<bool>,
}

pub(super) fn connect(
    notebook: &Rc<NotebookPanel>,
    subject: &Rc<SubjectPanel>,
    stepper: &Rc<StepperPanel>,
) {
    let (notebook, subject, stepper) =
        (Rc::clone(notebook), Rc::clone(subject), Rc::clone(stepper));
    let address = Rc::new(Address { notebook, subject, stepper, is_reading: false.into() });
    address.read().ok();
    // It fires for a new fragment too.
    events::bind(&address, &window(), &["popstate"], |address| drop(address.read()));
    address.notebook.on_switch(&address, |address| drop(address.write()));
}

impl Address {
    fn read(&self) -> Result<(), JsValue> {
        let url = Url::new(&window().location().href()?)?;
        let [problem, language] = ["problem", "language"].map(|name| url.search_params().get(name));
        self.is_reading.set(true);
        self.subject.configure(Setup::new(Attributes {
            problem,
            language,
            ..Attributes::default()
        }));
        match SentRun::from_fragment(&url.hash()) {
            Some(Ok(run)) => {
                self.notebook.switch(run.language, |notebook| notebook.open_link(&run));
                self.subject.case.set_value(&run.case);
                self.stepper.expect(run);
            }
            Some(Err(error)) => self.subject.report(error),
            None => {}
        }
        self.is_reading.set(false);
        Ok(())
    }

    /// Leaving a link's code is a step of its own, so that Back returns to it.
    fn write(&self) -> Result<(), JsValue> {
        if self.is_reading.get() || self.notebook.notebook().source() == Source::Link {
            return Ok(());
        }
        let (url, history) = (Url::new(&window().location().href()?)?, window().history()?);
        let had_link = !url.hash().is_empty();
        url.search_params().set("problem", self.notebook.exercise().number());
        url.search_params().set("language", self.notebook.language().name());
        url.set_hash("");
        match had_link {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(&url.href())),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href())),
        }
    }
}
