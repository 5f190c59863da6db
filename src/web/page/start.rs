//! Connects the page's panels.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::board::MainBoard;
use super::elements::by_id;
use super::notebook::Notebook;
use super::{address, costs, exports, presets, share, try_it, variants, why_wrong};
use crate::markup::html::{el, option};
use crate::model::choice::Choice;
use crate::settings::table::{Setting, ViewName};
use crate::web::mount::Mount;

/// The two functions are what js/page.ts does for Rust.
#[wasm_bindgen(js_name = startPage)]
pub fn start_page(load_editor: Function, start_sandbox: Function) -> Result<(), JsValue> {
    let board = MainBoard(by_id("board")?);
    address::follow(&board);
    costs::connect(&board);
    presets::connect(&board);
    board.bind(Setting::Theme)?;
    let views = ViewName::NAMES.iter().map(|name| option(name, &name.replace('-', " ")));
    Mount::new(by_id(Setting::View.name())?.into()).render(el("div").children(views));
    board.bind(Setting::View)?;
    share::connect(&board)?;
    exports::connect(&board)?;
    variants::connect(&board)?;

    why_wrong::connect()?;
    try_it::connect(Notebook::connect(load_editor)?, start_sandbox)
}
