//! Connects the lesson page's elements to the logic in `lesson`.

mod address;
mod language;
mod playground;
mod reading;

use wasm_bindgen::prelude::*;

use self::address::Address;
use self::language::LanguageMenu;
use crate::web::common::board::Boards;
use crate::web::common::elements::follow_page_language;
use crate::web::common::events;

#[wasm_bindgen(js_name = startPage)]
pub fn start_page() -> Result<(), JsValue> {
    follow_page_language();
    events::guard_double_clicks();
    let boards = Boards::find()?;
    let address = Address::connect(&boards);
    let language = LanguageMenu::connect()?;
    reading::connect(&boards, &address, &language)?;
    playground::connect(&boards, &address, &language)
}
