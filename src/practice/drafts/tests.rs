use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::notebook::Notebook;
use super::preferences::{LANGUAGE_KEY, load_language, save};
use super::saved_text::SavedText;
use super::storage::{Storage, StorageChange, StorageError};
use crate::practice::exercise::Exercise;
use crate::practice::exercises::exercise_numbered;
use crate::practice::exercises::knight::Knight;
use crate::practice::language::DraftLanguage::{Java, JavaScript, Python, Rust};
use crate::practice::stubs::stub;

const NOTES: &str = "knight-probability:notes";
const FORMAT_1: &str = include_str!("../../../tests/fixtures/storage-format-1.json");

/// Its clones share their items, as tabs do.
#[derive(Clone, Default)]
struct Memory {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    error: Rc<Cell<Option<StorageError>>>,
}

impl Storage for Memory {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        match self.error.get() {
            Some(StorageError::Blocked) => Err(StorageError::Blocked),
            _ => Ok(self.items.borrow().get(key).cloned()),
        }
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.error.get().map_or(Ok(()), Err)?;
        self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn parse_json<T: DeserializeOwned>(json: &str) -> Option<T> {
        serde_json::from_str(json).ok()
    }

    fn to_json(value: &impl Serialize) -> Option<String> {
        serde_json::to_string(value).ok()
    }
}

fn format_1() -> Memory {
    let storage = Memory::default();
    storage.items.replace(serde_json::from_str(FORMAT_1).unwrap());
    storage
}

fn notes(storage: &Memory) -> SavedText<Memory> {
    SavedText::open(storage, "notes")
}

/// Writes in one tab, and returns the event that other tabs get.
fn type_in(tab: &mut SavedText<Memory>, storage: &Memory, text: &str) -> StorageChange {
    let old_value = storage.read(NOTES).unwrap();
    tab.write(text.to_owned());
    StorageChange { key: Some(NOTES.into()), old_value, new_value: storage.read(NOTES).unwrap() }
}

#[test]
fn format_1_opens_whole_and_is_written_back_byte_for_byte() {
    let storage = format_1();
    let mut notebook = Notebook::open(&storage, "");
    let javascript =
        "function knightProbability(n, k, row, column) {\n    return 0.5; // ½, for now\n}\n";
    let python = "class Solution:\n    pass  # <b>later</b>\n";
    let notes = "State = (square, moves left).\n♞ \"Divide by 8\"";
    assert_eq!(
        [JavaScript, Python, Java].map(|l| notebook.shown().code(l)),
        [javascript, python, stub(Knight.signature(), Java).as_str()]
    );
    assert_eq!(notebook.notes.text(), Some(notes));
    assert_eq!(notebook.notes.kept(), ["An older thought."]);

    storage.items.take();
    notebook.shown_mut().write(JavaScript, javascript.into());
    notebook.shown_mut().write(Python, python.into());
    notebook.notes.write(notes.into());
    assert_eq!(storage.items, format_1().items);
}

#[test]
fn a_record_that_cannot_be_read_is_never_overwritten_and_is_in_the_download() {
    for (json, error) in [
        ("{broken", StorageError::Unreadable),
        ("null", StorageError::Unreadable),
        (r#"{"version":0,"text":"a","kept":[]}"#, StorageError::Unreadable),
        (r#"{"version":1,"text":"a"}"#, StorageError::Unreadable),
        (r#"{"version":1,"text":"a","kept":[1]}"#, StorageError::Unreadable),
        (r#"{"version":2,"pages":["mine"]}"#, StorageError::NewerVersion),
    ] {
        let storage = Memory::default();
        storage.write(NOTES, json).unwrap();
        let mut notebook = Notebook::open(&storage, "");
        notebook.notes.write("new".into());
        assert_eq!(notebook.notes.error(), Some(error), "{json}");
        assert_eq!(storage.read(NOTES).unwrap().unwrap(), json);
        let markdown = notebook.to_markdown();
        assert!(markdown.contains("\nnew\n") && markdown.contains(json), "{markdown}");
    }
}

#[test]
fn unsaved_work_survives_a_reload_and_is_saved_once_storage_works() {
    for error in [StorageError::Blocked, StorageError::Full] {
        let storage = format_1();
        let mut tab = notes(&storage);
        storage.error.set(Some(error));
        tab.write("a".into());
        tab.reload();
        assert_eq!((tab.text(), tab.error()), (Some("a"), Some(error)));
        storage.error.set(None);
        tab.write("ab".into());
        assert_eq!((notes(&storage).text(), tab.error()), (Some("ab"), None));
    }
}

#[test]
fn cleared_storage_is_reported_and_the_text_stays() {
    let storage = Memory::default();
    let mut tab = notes(&storage);
    assert_eq!(tab.status(), "");
    tab.write("mine".into());
    storage.items.take();
    tab.merge(&StorageChange { key: None, old_value: None, new_value: None });
    assert_eq!((tab.text(), tab.error()), (Some("mine"), Some(StorageError::Cleared)));
    tab.write("mine!".into());
    assert_eq!(tab.status(), "Saved in this browser.");
}

#[test]
fn tabs_that_take_turns_follow_each_other_without_conflict() {
    let storage = Memory::default();
    let (mut first, mut second) = (notes(&storage), notes(&storage));
    second.merge(&type_in(&mut first, &storage, "one"));
    assert_eq!(second.text(), Some("one"));
    first.merge(&type_in(&mut second, &storage, "one two"));
    assert_eq!((first.text(), first.kept()), (Some("one two"), &[][..]));
}

#[test]
fn a_tab_that_missed_a_write_keeps_both_versions() {
    let storage = Memory::default();
    let (mut first, mut second) = (notes(&storage), notes(&storage));
    first.write("first".into());
    second.write("second".into());
    assert_eq!(notes(&storage).text(), Some("second"));
    assert_eq!(notes(&storage).kept(), ["first"]);
}

#[test]
fn a_busy_tab_recovers_the_last_of_the_keystrokes_that_it_overwrote() {
    // A busy tab's copy of the storage is not updated, and its events wait.
    let (storage, outdated) = (Memory::default(), Memory::default());
    let (mut other, mut busy) = (notes(&storage), notes(&outdated));
    let events = ["a", "ab", "abc"].map(|text| type_in(&mut other, &storage, text));
    busy.write("mine".into());
    events.iter().for_each(|event| busy.merge(event));
    assert_eq!(notes(&outdated).text(), Some("mine"));
    assert_eq!(notes(&outdated).kept(), ["abc"]);
}

#[test]
fn a_text_cannot_end_its_own_block_in_the_download() {
    let mut notebook = Notebook::open(&Memory::default(), "");
    notebook.shown_mut().write(Rust, "```".into());
    assert_eq!(
        notebook.to_markdown(),
        "# Knight Probability: my work\n\n## Rust\n\n````rust\n```\n````\n"
    );
}

#[test]
fn the_language_is_the_one_chosen_or_else_one_with_a_draft() {
    assert_eq!(load_language(&Memory::default(), "").unwrap_or(Java), Java);
    let storage = format_1();
    assert_eq!(load_language(&storage, "").unwrap_or(Java), JavaScript);
    save(&storage, "", LANGUAGE_KEY, "rust");
    assert_eq!(load_language(&storage, "").unwrap_or(Java), Rust);
}

/// What Start over, and bringing a draft back, do.
fn replace(notebook: &mut Notebook<Memory>, text: &str) {
    notebook.shown_mut().replace(Java, text.to_owned());
}

#[test]
fn a_replaced_draft_outlasts_a_reload_and_a_second_start_over() {
    let storage = Memory::default();
    let mut notebook = Notebook::open(&storage, "");
    notebook.shown_mut().write(Java, "mine".into());
    replace(&mut notebook, stub(Knight.signature(), Java).as_str());
    replace(&mut notebook, stub(Knight.signature(), Java).as_str());

    let mut notebook = Notebook::open(&storage, "");
    assert_eq!(
        (notebook.shown().code(Java), notebook.shown().earlier_draft(Java)),
        (stub(Knight.signature(), Java).as_str(), Some("mine"))
    );
    assert_eq!(notebook.shown().earlier_draft(Python), None);
    replace(&mut notebook, "mine");
    assert_eq!((notebook.shown().code(Java), notebook.shown().earlier_draft(Java)), ("mine", None));
}

#[test]
fn bringing_a_draft_back_keeps_the_one_in_its_place_and_the_download_has_them_all() {
    let storage = Memory::default();
    let mut notebook = Notebook::open(&storage, "");
    for draft in ["first", "second"] {
        notebook.shown_mut().write(Java, draft.into());
        replace(&mut notebook, stub(Knight.signature(), Java).as_str());
    }
    notebook.shown_mut().write(Java, "third".into());
    replace(&mut notebook, "second");

    let notebook = Notebook::open(&storage, "");
    assert_eq!(notebook.shown().earlier_draft(Java), Some("third"));
    let markdown = notebook.to_markdown();
    for draft in ["first", "second", "third"] {
        assert_eq!(markdown.matches(draft).count(), 1, "{markdown}");
    }
}

#[test]
fn a_replaced_draft_can_be_had_back_while_storage_is_blocked() {
    let storage = Memory::default();
    storage.error.set(Some(StorageError::Blocked));
    let mut notebook = Notebook::open(&storage, "");
    notebook.shown_mut().write(Java, "mine".into());
    replace(&mut notebook, stub(Knight.signature(), Java).as_str());
    notebook.reload();
    assert_eq!(notebook.shown().earlier_draft(Java), Some("mine"));
}

#[test]
fn each_problem_and_each_box_has_its_own_drafts_and_passes() {
    let (storage, soup) = (Memory::default(), exercise_numbered("808").unwrap());
    for scope in ["", "box:/a#b:"] {
        let mut notebook = Notebook::open(&storage, scope);
        notebook.shown_mut().write(Java, format!("knight {scope}"));
        notebook.choose(soup);
        notebook.shown_mut().write(Java, format!("soup {scope}"));
    }
    let mut notebook = Notebook::open(&storage, "");
    notebook.shown_mut().note_pass();
    assert!(
        notebook
            .to_markdown()
            .contains("## Java\n\n```java\nknight \n```\n\n## 808: Java\n\n```java\nsoup \n```")
    );
    let notebook = Notebook::open(&storage, "");
    assert_eq!([notebook.is_passed(&Knight), notebook.is_passed(soup)], [true, false]);
    assert!(storage.read("knight-probability:box:/a#b:808:draft:java").unwrap().is_some());
}

#[test]
fn code_that_is_moved_to_its_problem_costs_neither_draft() {
    let (mut notebook, soup) =
        (Notebook::open(&Memory::default(), ""), exercise_numbered("808").unwrap());
    notebook.choose(soup);
    notebook.shown_mut().write(Java, "old soup".into());
    notebook.choose(&Knight);
    for text in ["knightProbability", "soupServings", "soupServings(n)"] {
        notebook.shown_mut().write(Java, text.into());
    }
    notebook.move_draft(Java, soup);
    assert_eq!(
        (notebook.shown().code(Java), notebook.shown().earlier_draft(Java)),
        ("soupServings(n)", Some("old soup"))
    );
    notebook.choose(&Knight);
    assert_eq!(notebook.shown().code(Java), "knightProbability");
}
