//! The export menu.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::AbortController;

use super::board::MainBoard;
use super::elements::{announce, by_id};
use super::{download, events};
use crate::model::choice::Choice;
use crate::text::message::say;
use crate::web::dom::{create, target_with, value_of};
use crate::web::js::{call, get, set};

type Running = Rc<RefCell<Option<AbortController>>>;

pub(super) fn connect(board: &MainBoard) -> Result<(), JsValue> {
    let (board, running) = (board.clone(), Running::default());
    events::on(by_id("export")?.as_ref(), &["click"], move |event| {
        let Some((_, format)) = target_with(&event, "data-export") else { return };
        if let Some(earlier) = running.take() {
            earlier.abort();
        }
        match format.as_str() {
            "cancel" => show_status(&say!(page.export_cancelled), None),
            _ => drop(start(&board, format, &running)),
        }
    });
    Ok(())
}

fn show_status(message: &str, progress: Option<f64>) {
    if let (Ok(line), Ok(busy), Ok(bar)) =
        (by_id("export-status"), by_id("export-busy"), by_id("export-progress"))
    {
        announce(&line, message);
        busy.set_hidden(progress.is_none());
        set(&bar, "value", &progress.unwrap_or(0.0).into());
    }
}

fn start(board: &MainBoard, format: String, running: &Running) -> Result<(), JsValue> {
    let controller = AbortController::new()?;
    let options = Object::new();
    set(&options, "signal", &controller.signal());
    let making = say!(page.exporting, format = format.to_uppercase());
    show_status(&making, Some(0.0));
    set(
        &options,
        "onProgress",
        &events::function(move |share| show_status(&making, share.as_f64())),
    );
    running.replace(Some(controller));

    // A copy of the board, so that the range typed here does not change the one on show.
    let range = value_of(by_id("export-range")?.as_ref());
    let mut source = JsValue::from(&board.0);
    if format == "gif" && !range.trim().is_empty() {
        source = create("knight-probability").into();
        for (setting, text) in board.written().entries() {
            call(&source, "setAttribute", &[&setting.name().into(), &text.into()])?;
        }
        set(&source, "range", &range.into());
        let is_dark = board.is_dark();
        set(&source, "theme", &if is_dark { "dark" } else { "light" }.into());
    }
    if format == "png" || format == "svg" {
        // A reader who exports a frame wants one with its water landed.
        call(&board.0, "pause", &[])?;
    }
    let name = format!("knight-probability.{format}");
    let saved = events::function(move |blob| {
        download::blob(&name, blob.unchecked_ref()).ok();
        show_status(&say!(page.exported, file = name), None);
    });
    let failed = events::function(|error| {
        if get(&error, "name") != "AbortError" {
            show_status(&get(&error, "message").as_string().unwrap_or_default(), None);
        }
    });
    call(&call(&source, "export", &[&format.into(), &options])?, "then", &[&saved, &failed])
        .map(drop)
}
