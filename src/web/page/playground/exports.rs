//! The Export drawer.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{
    AbortController, Element, HtmlElement, HtmlInputElement, HtmlProgressElement, MouseEvent,
};

use crate::export::format::Format;
use crate::lesson::exports::{Exports, refusal_of_moves};
use crate::model::choice::Choice;
use crate::parse::name::named;
use crate::settings::table::Theme;
use crate::text::message::say;
use crate::web::common::board::{Board, Boards, ExportOptions};
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::{download, events};
use crate::web::dom::{create, media_matches, target_with};

struct ExportPanel {
    boards: Boards,
    range: HtmlInputElement,
    status: Element,
    /// Holds the progress bar and the Cancel button.
    busy: HtmlElement,
    progress: HtmlProgressElement,
    exports: RefCell<Exports<AbortController>>,
}

pub(super) fn connect(boards: &Boards) -> Result<(), JsValue> {
    let panel = Rc::new(ExportPanel {
        boards: boards.clone(),
        range: by_id("export-range")?,
        status: by_id("export-status")?,
        busy: by_id("export-busy")?,
        progress: by_id("export-progress")?,
        exports: Exports::new().into(),
    });
    // An error such as "too long to export" may no longer be true.
    events::bind(&panel, &boards.main, &["settingschange"], |panel| {
        panel.update(Exports::clear_outcome);
    });
    let drawer: Element = by_id("export")?;
    events::on(&drawer, &["click"], move |event: MouseEvent| {
        let Some((_, name)) = target_with(&event, "data-export") else { return };
        if name == "cancel" {
            panel.update(Exports::cancel).iter().for_each(AbortController::abort);
        } else if let Some(format) = named(&name).filter(|_| !events::is_repeat(&event)) {
            panel.start(format).ok();
        }
    });
    Ok(())
}

impl ExportPanel {
    /// Changes the state, and shows it.
    fn update<T>(&self, change: impl FnOnce(&mut Exports<AbortController>) -> T) -> T {
        let result = change(&mut self.exports.borrow_mut());
        let exports = self.exports.borrow();
        set_text(&self.status, &exports.status());
        self.busy.set_hidden(exports.progress().is_none());
        self.progress.set_value(exports.progress().unwrap_or(0.0));
        result
    }

    fn start(self: &Rc<Self>, format: Format) -> Result<(), JsValue> {
        let controller = AbortController::new()?;
        if let Some(refusal) = (format == Format::Gif).then(|| self.refusal_of_moves()).flatten() {
            self.update(|exports| exports.finish(&controller, refusal));
            return Ok(());
        }
        let options = ExportOptions::new(&controller.signal(), {
            let (panel, controller) = (Rc::clone(self), controller.clone());
            move |progress| panel.update(|exports| exports.set_progress(&controller, progress))
        });
        let on_file = {
            let (panel, controller) = (Rc::clone(self), controller.clone());
            move |blob: JsValue| {
                let file = format!("knight-probability.{}", format.name());
                download::blob(&file, blob.unchecked_ref()).ok();
                panel.update(|exports| exports.finish(&controller, say!(page.exported, file)));
            }
        };
        let on_error = {
            let (panel, controller) = (Rc::clone(self), controller.clone());
            move |error: JsValue| {
                if !controller.signal().aborted() {
                    let message =
                        error.dyn_ref().map(|error: &js_sys::Error| error.message().into());
                    panel
                        .update(|exports| exports.finish(&controller, message.unwrap_or_default()));
                }
            }
        };
        let file = self.source(format)?.export(format.name(), &options);
        self.update(|exports| exports.start(format, controller));
        events::when_settled(&file, on_file, on_error);
        Ok(())
    }

    fn refusal_of_moves(&self) -> Option<String> {
        let label = self.range.parent_element()?.text_content()?;
        refusal_of_moves(self.boards.main.raw_settings(), &self.range.value(), &label)
    }

    /// The board to export from.
    fn source(&self, format: Format) -> Result<Board, JsValue> {
        if matches!(format, Format::Png | Format::Svg) {
            // A still picture should show a whole step, and not the middle of a move.
            self.boards.pause();
        }
        let (board, range) = (&self.boards.main, self.range.value());
        if format != Format::Gif || range.trim().is_empty() {
            return Ok(board.clone());
        }
        // A copy, so that the range typed here does not change the visible board.
        let copy: Board = create("knight-probability").unchecked_into();
        for (setting, text) in board.raw_settings().entries() {
            copy.set_attribute(setting.name(), text)?;
        }
        copy.set_range(&range);
        copy.set_theme(visible_theme(board).name());
        Ok(copy)
    }
}

fn visible_theme(board: &Board) -> Theme {
    match board.read(|player| player.settings.theme).unwrap_or(Theme::Auto) {
        Theme::Auto if media_matches("(prefers-color-scheme: dark)") => Theme::Dark,
        Theme::Dark => Theme::Dark,
        _ => Theme::Light,
    }
}
