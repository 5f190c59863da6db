//! The playground: a second board, and the controls and drawers under it.

mod exact;
mod exports;
mod menus;
mod mirror;
mod share;
mod variants;

use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::address::Address;
use crate::web::common::board::Boards;
use crate::web::page::language::LanguageMenu;

pub(super) fn connect(
    boards: &Boards,
    address: &Rc<Address>,
    language: &LanguageMenu,
) -> Result<(), JsValue> {
    mirror::connect(boards);
    exact::connect(boards)?;
    menus::connect(boards, address, language)?;
    share::connect(&boards.main)?;
    exports::connect(boards)?;
    variants::connect(boards, address)
}
