//! The learner's drafts and notes: the editor, the notes box, and their saving and download.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::IntersectionObserver;

use super::elements::{announce, by_id};
use super::language::language;
use super::storage::{Saved, Trouble};
use super::{download, events};
use crate::model::choice::Choice;
use crate::practice::language::DraftLanguage;
use crate::practice::stubs::stub;
use crate::text::message::say;
use crate::web::dom::{document, value_of, window};
use crate::web::js::{call, get, set};

/// Fired at `#try` whenever the draft on show may have changed.
pub(super) const DRAFT_CHANGE: &str = "draftchange";

/// The notes come after one draft for each language.
const NOTES: usize = DraftLanguage::ALL.len();

struct Pages {
    saved: Vec<Saved>,
    /// The editor of js/practice/editor.ts, once that has loaded. Until then a text area stands in.
    editor: Option<JsValue>,
}

#[derive(Clone)]
pub(super) struct Notebook {
    pages: Rc<RefCell<Pages>>,
}

impl Notebook {
    /// `load_editor` is js/page.ts's loader for the editor's script.
    pub(super) fn connect(load_editor: js_sys::Function) -> Result<Self, JsValue> {
        let drafts = DraftLanguage::NAMES.iter().map(|name| format!("draft:{name}"));
        let saved = drafts.chain(["notes".to_owned()]).map(|name| Saved::open(&name)).collect();
        let notebook = Self { pages: Rc::new(RefCell::new(Pages { saved, editor: None })) };
        notebook.show();

        let on = |id, name, handler| events::on_control(&notebook, id, name, handler);
        on("notes", "input", |notebook, area| notebook.write(NOTES, value_of(area)))?;
        on("try-plain", "input", |notebook, area| {
            notebook.write(language() as usize, value_of(area))
        })?;
        on("try-language", "change", |notebook, _| notebook.show())?;
        on("try-reset", "click", |notebook, _| notebook.start_over())?;
        on("try-download", "click", |notebook, _| {
            drop(download::text("knight-probability-notes.md", &notebook.to_markdown()))
        })?;
        let reloaded = notebook.clone();
        events::on(&window(), &["storage", "pageshow"], move |event| {
            reloaded.pages.borrow_mut().saved.iter_mut().for_each(|saved| saved.hear(&event));
            reloaded.show();
        });
        notebook.upgrade_when_seen(load_editor)?;
        Ok(notebook)
    }

    fn upgrade_when_seen(&self, load_editor: js_sys::Function) -> Result<(), JsValue> {
        let typed = self.clone();
        let on_type = events::function(move |text| {
            typed.write(language() as usize, text.as_string().unwrap_or_default())
        });
        let upgraded = self.clone();
        let on_load = events::function(move |editor| {
            upgraded.pages.borrow_mut().editor = Some(editor);
            upgraded.show();
        });
        let on_sight = Closure::<dyn Fn(JsValue, IntersectionObserver)>::new(
            move |entries: JsValue, observer: IntersectionObserver| {
                if js_sys::Array::from(&entries)
                    .iter()
                    .any(|entry| get(&entry, "isIntersecting").is_truthy())
                {
                    observer.disconnect();
                    load_editor.call2(&JsValue::NULL, &on_type, &on_load).ok();
                }
            },
        );
        IntersectionObserver::new(on_sight.into_js_value().unchecked_ref())?
            .observe(by_id("try")?.as_ref());
        Ok(())
    }

    pub(super) fn draft(&self) -> String {
        let saved = &self.pages.borrow().saved[language() as usize];
        saved.text.clone().unwrap_or_else(|| stub(language()).to_owned())
    }

    /// Goes through the editor's own history, so that undo brings the draft back.
    fn start_over(&self) {
        let editor = self.pages.borrow().editor.clone();
        match editor {
            Some(editor) => drop(call(&editor, "type", &[&stub(language()).into()])),
            None => {
                let Ok(area) = by_id("try-plain") else { return };
                area.focus().and_then(|()| call(&area, "select", &[])).ok();
                let arguments = [&"insertText".into(), &JsValue::FALSE, &stub(language()).into()];
                call(&document(), "execCommand", &arguments).ok();
            }
        }
    }

    fn write(&self, page: usize, text: String) {
        self.pages.borrow_mut().saved[page].write(text);
        self.show_status();
    }

    fn show(&self) {
        let (notes, editor) = {
            let pages = self.pages.borrow();
            (pages.saved[NOTES].text.clone().unwrap_or_default(), pages.editor.clone())
        };
        let draft = self.draft();
        for (id, text) in [("try-plain", draft.as_str()), ("notes", notes.as_str())] {
            // Setting a value moves the caret, even if it is the same.
            if let Some(area) = by_id(id).ok().filter(|area| value_of(area) != text) {
                set(&area, "value", &text.into());
            }
        }
        if let Some(editor) = &editor {
            call(editor, "show", &[&language().name().into(), &draft.into()]).ok();
        }
        self.show_status();
    }

    /// Marks a line of the draft, from 1, with a message. Line 0 takes the mark away.
    pub(super) fn mark(&self, line: u32, message: &str) {
        let editor = self.pages.borrow().editor.clone();
        if let Some(editor) = editor {
            call(&editor, "mark", &[&line.into(), &message.into()]).ok();
        }
    }

    fn show_status(&self) {
        events::fire("try", DRAFT_CHANGE);
        let pages = self.pages.borrow();
        for (id, saved) in
            [("try-saved", &pages.saved[language() as usize]), ("notes-saved", &pages.saved[NOTES])]
        {
            let status = match saved.trouble {
                Some(trouble) => trouble.message(),
                None if !saved.kept.is_empty() => say!(storage.saved_with_other),
                None if saved.text.is_some() => say!(storage.saved),
                None => String::new(),
            };
            if let Ok(line) = by_id(id) {
                announce(&line, &status);
                line.toggle_attribute_with_force("data-trouble", saved.trouble.is_some()).ok();
            }
        }
    }

    fn to_markdown(&self) -> String {
        let mut markdown = format!("# {}\n", say!(storage.download_title));
        for (index, saved) in self.pages.borrow().saved.iter().enumerate() {
            let (title, tag) =
                DraftLanguage::ALL.get(index).map_or((say!(storage.notes), "text"), |language| {
                    (language.title().to_owned(), language.name())
                });
            let unread =
                saved.raw().ok().flatten().filter(|_| {
                    matches!(saved.trouble, Some(Trouble::Unreadable | Trouble::Newer))
                });
            let versions = (saved.text.iter().map(|text| (title.clone(), text)))
                .chain(saved.kept.iter().map(|text| (say!(storage.from_other_tab, title), text)))
                .chain(unread.iter().map(|text| (say!(storage.as_stored, title), text)));
            for (heading, text) in versions {
                // Longer than any run of backticks inside, so the text cannot end its own block.
                let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
                let fence = "`".repeat(longest.max(2) + 1);
                markdown += &format!("\n## {heading}\n\n{fence}{tag}\n{text}\n{fence}\n");
            }
        }
        markdown
    }
}
