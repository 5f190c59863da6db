//! The editor and the notes, with their save status and their download.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, HtmlDocument, HtmlElement, HtmlTextAreaElement, IntersectionObserver,
    IntersectionObserverEntry, MouseEvent, StorageEvent,
};

use super::assumptions::AssumptionsLine;
use super::scripts::{Editor, PageScripts};
use crate::model::choice::Choice;
use crate::practice::drafts::notebook::Notebook;
use crate::practice::drafts::storage::StorageChange;
use crate::practice::judge::assumptions::MEND_ATTRIBUTE;
use crate::practice::judge::run::SandboxReply;
use crate::practice::language::DraftLanguage;
use crate::practice::stubs::stub;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::language::LanguageMenu;
use crate::web::common::storage::LocalStorage;
use crate::web::common::{download, events};
use crate::web::dom::{document, target_with, window};

const DRAFT_CHANGE: &str = "draftchange";

pub(super) struct NotebookPanel {
    notebook: RefCell<Notebook<LocalStorage>>,
    pub(super) language_menu: LanguageMenu,
    section: Element,
    editor: OnceCell<Editor>,
    /// Stands in for the editor until that has loaded.
    plain_editor: HtmlTextAreaElement,
    draft_status: Element,
    restore_button: HtmlElement,
    assumptions: AssumptionsLine,
    notes: HtmlTextAreaElement,
    notes_status: Element,
}

impl NotebookPanel {
    pub(super) fn connect(menu: &LanguageMenu, scripts: PageScripts) -> Result<Rc<Self>, JsValue> {
        let panel = Rc::new(Self {
            notebook: Notebook::open(&LocalStorage).into(),
            language_menu: menu.clone(),
            section: by_id("try")?,
            editor: OnceCell::new(),
            plain_editor: by_id("try-plain")?,
            draft_status: by_id("try-saved")?,
            restore_button: by_id("try-restore")?,
            assumptions: AssumptionsLine::new()?,
            notes: by_id("notes")?,
            notes_status: by_id("notes-saved")?,
        });
        panel.show();
        menu.on_change(&panel, |panel| panel.show());
        events::bind(&panel, &panel.plain_editor, &["input"], |panel| {
            panel.save_draft(panel.plain_editor.value());
        });
        events::bind(&panel, &panel.notes, &["input"], |panel| {
            panel.notebook.borrow_mut().notes.write(panel.notes.value());
            panel.show_status();
        });
        let (reset, save): (Element, Element) = (by_id("try-reset")?, by_id("try-download")?);
        events::bind(&panel, &reset, &["click"], |panel| {
            panel.replace_draft(stub(panel.language()))
        });
        events::on(&panel.restore_button, &["click"], {
            let panel = Rc::clone(&panel);
            // The second click of a double click would swap the two drafts back.
            move |click: MouseEvent| {
                if !events::is_repeat(&click) {
                    panel.restore_draft();
                }
            }
        });
        events::on(panel.assumptions.mount.element(), &["click"], {
            let panel = Rc::clone(&panel);
            move |click: Event| {
                if target_with(&click, MEND_ATTRIBUTE).is_some() {
                    events::ignore_rest_of_double_click();
                    panel.accept_offer();
                }
            }
        });
        events::bind(&panel, &save, &["click"], |panel| {
            let markdown = panel.notebook.borrow().to_markdown();
            download::text("knight-probability-notes.md", &markdown).ok();
        });
        panel.follow_other_tabs();
        panel.load_editor_when_seen(scripts)?;
        Ok(panel)
    }

    pub(super) fn language(&self) -> DraftLanguage {
        self.language_menu.language()
    }

    /// The code in the editor.
    pub(super) fn code(&self) -> String {
        self.notebook.borrow().code(self.language()).to_owned()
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

    fn accept_offer(&self) {
        let offer = self.assumptions.about(self.language(), &self.code()).and_then(|it| it.offer());
        if let Some(offer) = offer {
            self.replace_draft(&offer);
        }
    }

    fn show_assumptions(&self) {
        self.assumptions.show(self.language(), &self.code());
    }

    /// Calls `handler` whenever the code may have changed.
    pub(super) fn on_change<Owner: Clone + 'static>(&self, owner: &Owner, handler: fn(&Owner)) {
        events::bind(owner, &self.section, &[DRAFT_CHANGE], handler);
    }

    /// Marks a line of the code, counted from 1, with a message. Line 0 removes the mark.
    pub(super) fn mark_line(&self, line: u32, message: &str) {
        if let Some(editor) = self.editor.get() {
            editor.mark(line, message).ok();
        }
    }

    /// Marks the line where a run goes wrong, counted from 1. Line 0 removes the mark, and so does an edit.
    pub(super) fn mark_fault(&self, line: u32, message: &str) {
        if let Some(editor) = self.editor.get() {
            editor.mark_fault(line, message).ok();
        }
    }

    /// Marks the line that the stepper is on, counted from 1. Line 0 removes the mark.
    pub(super) fn mark_running(&self, line: u32) {
        if let Some(editor) = self.editor.get() {
            editor.mark_running(line).ok();
        }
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

    fn load_editor_when_seen(self: &Rc<Self>, scripts: PageScripts) -> Result<(), JsValue> {
        let panel = Rc::clone(self);
        let on_type = events::callback(move |text: JsString| panel.save_draft(text.into()));
        let panel = Rc::clone(self);
        let on_load = events::callback(move |editor: Editor| {
            panel.editor.set(editor).ok();
            panel.show();
        });
        let on_intersection = Closure::<dyn Fn(Array, IntersectionObserver)>::new(
            move |entries: Array, observer: IntersectionObserver| {
                let mut entries = entries.iter().map(IntersectionObserverEntry::from);
                if entries.any(|entry| entry.is_intersecting()) {
                    observer.disconnect();
                    scripts.load_editor(&on_type, &on_load);
                }
            },
        );
        IntersectionObserver::new(on_intersection.into_js_value().unchecked_ref())?
            .observe(&self.section);
        Ok(())
    }

    fn save_draft(&self, text: String) {
        self.notebook.borrow_mut().write_draft(self.language(), text);
        self.show_status();
    }

    fn restore_draft(&self) {
        let earlier = self.notebook.borrow().earlier_draft(self.language()).map(str::to_owned);
        if let Some(earlier) = earlier {
            self.replace_draft(&earlier);
        }
    }

    /// The draft is set aside second, since full storage may have room for it only then.
    fn replace_draft(&self, text: &str) {
        let replaced = self.code();
        self.type_over(text).ok();
        self.notebook.borrow_mut().set_aside(self.language(), replaced);
        self.show_status();
    }

    /// Enters a text as if it were typed, so that it can be undone.
    fn type_over(&self, text: &str) -> Result<(), JsValue> {
        if let Some(editor) = self.editor.get() {
            return editor.type_over(text);
        }
        self.plain_editor.focus()?;
        self.plain_editor.select();
        let document: HtmlDocument = document().unchecked_into();
        document.exec_command_with_show_ui_and_value("insertText", false, text).map(drop)
    }

    fn show(&self) {
        let code = self.code();
        let notes = self.notebook.borrow().notes.text().unwrap_or_default().to_owned();
        for (area, text) in [(&self.plain_editor, &code), (&self.notes, &notes)] {
            // Setting a value moves the caret, even if the value is the same.
            if area.value() != *text {
                area.set_value(text);
            }
        }
        if let Some(editor) = self.editor.get() {
            editor.show(self.language().name(), &code).ok();
        }
        self.show_status();
    }

    fn show_status(&self) {
        events::dispatch(&self.section, DRAFT_CHANGE);
        self.show_assumptions();
        let notebook = self.notebook.borrow();
        self.restore_button.set_hidden(notebook.earlier_draft(self.language()).is_none());
        let draft = notebook.draft(self.language());
        for (status, saved) in [(&self.draft_status, draft), (&self.notes_status, &notebook.notes)]
        {
            set_text(status, &saved.status());
            status.toggle_attribute_with_force("data-trouble", saved.error().is_some()).ok();
        }
    }
}
