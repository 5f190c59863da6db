//! The code on show and the notes, with their save status and their download.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlTextAreaElement, MouseEvent, StorageEvent};

use super::assumptions::AssumptionsLine;
use super::editor::EditorPane;
use super::scripts::Scripts;
use crate::model::choice::Choice;
use crate::practice::drafts::notebook::{Notebook, Source};
use crate::practice::drafts::saved_text::SavedText;
use crate::practice::drafts::storage::StorageChange;
use crate::practice::exercise::Exercise;
use crate::practice::judge::assumptions::MEND_ATTRIBUTE;
use crate::practice::judge::run::SandboxReply;
use crate::practice::language::DraftLanguage;
use crate::web::common::elements::{by_id, select_all, set_text};
use crate::web::common::storage::LocalStorage;
use crate::web::common::{download, events};
use crate::web::dom::{target_with, window};

const DRAFT_CHANGE: &str = "draftchange";
const SWITCH: &str = "draftswitch";
const RUN: &str = "runstart";

pub(super) struct NotebookPanel {
    notebook: RefCell<Notebook<LocalStorage>>,
    language: Cell<DraftLanguage>,
    pub(super) scope: String,
    pub(super) section: Element,
    pub(super) editor: EditorPane,
    draft_status: Element,
    restore_button: HtmlElement,
    assumptions: AssumptionsLine,
    /// The box for them and its status, which only the lesson has.
    notes: Option<(HtmlTextAreaElement, Element)>,
}

impl NotebookPanel {
    pub(super) fn connect(scope: String, scripts: &Scripts) -> Result<Rc<Self>, JsValue> {
        let panel = Rc::new(Self {
            notebook: Notebook::open(&LocalStorage, &scope).into(),
            language: DraftLanguage::Java.into(),
            scope,
            section: by_id("try")?,
            editor: EditorPane::new(scripts)?,
            draft_status: by_id("try-saved")?,
            restore_button: by_id("try-restore")?,
            assumptions: AssumptionsLine::new()?,
            notes: by_id("notes").ok().zip(by_id("notes-saved").ok()),
        });
        panel.editor.on_type({
            let panel = Rc::clone(&panel);
            move |text| {
                panel.notebook.borrow_mut().shown_mut().write(panel.language(), text);
                panel.show_status();
            }
        });
        if let Some((notes, _)) = &panel.notes {
            events::bind(
                &(Rc::clone(&panel), notes.clone()),
                notes,
                &["input"],
                |(panel, notes)| {
                    panel.notebook.borrow_mut().notes.write(notes.value());
                    panel.show_status();
                },
            );
        }
        panel.connect_buttons()?;
        panel.follow_other_tabs();
        Ok(panel)
    }

    fn connect_buttons(self: &Rc<Self>) -> Result<(), JsValue> {
        let reset: Element = by_id("try-reset")?;
        events::bind(self, &reset, &["click"], |panel| {
            let starter = panel.notebook().shown().starter(panel.language()).to_owned();
            panel.offer_to_edit(Some(starter));
        });
        let panel = Rc::clone(self);
        // The second click of a double click would swap the two drafts back.
        events::on(&self.restore_button, &["click"], move |click: MouseEvent| {
            let earlier =
                panel.notebook().shown().earlier_draft(panel.language()).map(str::to_owned);
            panel.offer_to_edit(earlier.filter(|_| !events::is_repeat(&click)));
        });
        let panel = Rc::clone(self);
        events::on(self.assumptions.mount.element(), &["click"], move |click: Event| {
            if target_with(&click, MEND_ATTRIBUTE).is_some() {
                events::ignore_rest_of_double_click();
                let offer = panel
                    .assumptions
                    .about(panel.language(), &panel.code())
                    .and_then(|it| it.offer());
                panel.offer_to_edit(offer);
            }
        });
        for button in select_all::<Element>("#try-download, #try-save") {
            events::bind(self, &button, &["click"], |panel| {
                download::text("knight-probability-notes.md", &panel.notebook().to_markdown()).ok();
            });
        }
        Ok(())
    }

    /// The DOM must not change while this is held.
    pub(super) fn notebook(&self) -> Ref<'_, Notebook<LocalStorage>> {
        self.notebook.borrow()
    }

    /// An author's box has one problem, and tells its own story.
    pub(super) fn is_embedded(&self) -> bool {
        !self.scope.is_empty()
    }

    pub(super) fn language(&self) -> DraftLanguage {
        self.language.get()
    }

    pub(super) fn exercise(&self) -> &'static dyn Exercise {
        self.notebook().shown().exercise
    }

    /// The code in the editor.
    pub(super) fn code(&self) -> String {
        self.notebook().shown().code(self.language()).to_owned()
    }

    /// The code for a sandbox, cleaned of what pasting added. This says what was cleaned.
    pub(super) fn code_to_run(&self) -> String {
        let code = self.assumptions.start(self.language(), self.code());
        self.show_assumptions();
        code
    }

    /// Says what the sandbox assumed about the last [`Self::code_to_run`].
    pub(super) fn note_assumptions(&self, reply: &SandboxReply) {
        if self.assumptions.receive(reply) {
            self.show_assumptions();
        }
    }

    /// The code in the editor, with whatever its last run found to mend.
    pub(super) fn mended_code(&self) -> String {
        let code = self.code();
        self.assumptions.about(self.language(), &code).map_or(code, |it| it.mended().to_owned())
    }

    /// Whether the last run found the code in the editor to be in some other language.
    pub(super) fn is_in_other_language(&self) -> bool {
        self.assumptions
            .about(self.language(), &self.code())
            .is_some_and(|it| it.is_in_other_language())
    }

    /// Calls `handler` whenever the code may have changed.
    pub(super) fn on_change<Owner: Clone + 'static>(&self, owner: &Owner, handler: fn(&Owner)) {
        events::bind(owner, &self.section, &[DRAFT_CHANGE], handler);
    }

    /// Calls `handler` when the editor turns to another language, another problem or someone else's code.
    pub(super) fn on_switch<Owner: Clone + 'static>(&self, owner: &Owner, handler: fn(&Owner)) {
        events::bind(owner, &self.section, &[SWITCH], handler);
    }

    /// Calls `handler` as a run starts, whether the button or a script asked for it.
    pub(super) fn on_run<Owner: Clone + 'static>(&self, owner: &Owner, handler: fn(&Owner)) {
        events::bind(owner, &self.section, &[RUN], handler);
    }

    pub(super) fn announce_run(&self) {
        events::dispatch(&self.section, RUN);
    }

    /// Shows other code: that in `language`, once `change` has been made.
    pub(super) fn switch(
        &self,
        language: DraftLanguage,
        change: impl FnOnce(&mut Notebook<LocalStorage>),
    ) {
        change(&mut self.notebook.borrow_mut());
        self.language.set(language);
        self.show();
        events::dispatch(&self.section, SWITCH);
    }

    pub(super) fn note_pass(&self) {
        if self.notebook().source() == Source::Own {
            self.notebook.borrow_mut().shown_mut().note_pass();
            self.show_status();
        }
    }

    /// Keeps the draft that it replaces. The author's listing is replaced, and not kept.
    pub(super) fn replace_draft(&self, text: String) {
        let language = self.language();
        match self.notebook.borrow_mut().shown_mut() {
            drafts if drafts.is_fixed => drafts.set_starters(&[(language, text)]),
            drafts => drafts.replace(language, text),
        }
        self.show();
    }

    fn offer_to_edit(&self, text: Option<String>) {
        if let Some(text) = text {
            self.replace_draft(text);
            self.editor.focus();
        }
    }

    fn show_assumptions(&self) {
        self.assumptions.show(self.language(), &self.code(), !self.is_embedded());
    }

    fn follow_other_tabs(self: &Rc<Self>) {
        let panel = Rc::clone(self);
        events::on(&window(), &["storage"], move |event: StorageEvent| {
            panel.notebook.borrow_mut().merge(&StorageChange {
                key: event.key(),
                old_value: event.old_value(),
                new_value: event.new_value(),
            });
            panel.show();
        });
        // A page in the back-forward cache gets no storage events.
        events::bind(self, &window(), &["pageshow"], |panel| {
            panel.notebook.borrow_mut().reload();
            panel.show();
        });
    }

    fn show(&self) {
        let (language, source) = (self.language(), self.notebook().source());
        let draft = format!("{} {} {}", self.exercise().number(), source as usize, language.name());
        let is_fixed = self.notebook().shown().is_fixed;
        self.section.toggle_attribute_with_force("data-fixed", is_fixed).ok();
        self.editor.show(&draft, language, &self.code(), is_fixed);
        let text = self.notebook().notes.text().unwrap_or_default().to_owned();
        // Setting a value moves the caret, even if the value is the same.
        if let Some((notes, _)) = self.notes.as_ref().filter(|notes| notes.0.value() != text) {
            notes.set_value(&text);
        }
        self.show_status();
    }

    fn show_status(&self) {
        events::dispatch(&self.section, DRAFT_CHANGE);
        self.show_assumptions();
        let show = |status: &Element, saved: &SavedText<LocalStorage>| {
            set_text(status, &saved.status());
            status.toggle_attribute_with_force("data-trouble", saved.error().is_some()).ok();
        };
        let (notebook, language) = (self.notebook(), self.language());
        self.restore_button.set_hidden(notebook.shown().earlier_draft(language).is_none());
        show(&self.draft_status, notebook.shown().draft(language));
        self.notes.iter().for_each(|(_, status)| show(status, &notebook.notes));
    }
}
