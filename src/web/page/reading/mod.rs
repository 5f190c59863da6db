//! The parts of the page that are read: the main board, the contents, the prose's links and tables.

mod card;
mod contents;
mod costs;
mod presets;

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::Element;

use super::address::Address;
use crate::web::common::board::Boards;
use crate::web::common::elements::by_id;
use crate::web::common::events;
use crate::web::page::language::LanguageMenu;

pub(super) fn connect(
    boards: &Boards,
    address: &Rc<Address>,
    language: &LanguageMenu,
) -> Result<(), JsValue> {
    // A still picture stands in for the main board until that has drawn itself.
    let placeholder: Element = by_id("first-picture")?;
    events::when_settled(&boards.main.ready(), move |_| placeholder.remove(), drop);
    contents::connect()?;
    card::connect(language)?;
    presets::connect(boards, address)?;
    costs::connect(&boards.main)
}
