//! Connects the lesson page's elements to the logic in `lesson`.

mod address;
mod playground;
mod reading;

use wasm_bindgen::prelude::*;

use self::address::Address;
use crate::text::catalogue::Locale;
use crate::web::common::board::Boards;
use crate::web::common::events;
use crate::web::common::language::LanguageMenu;
use crate::web::dom::document;
use crate::web::practice::{self, scripts::PageScripts};

#[wasm_bindgen(js_name = startPage)]
pub fn start_page(scripts: PageScripts) -> Result<(), JsValue> {
    let tag = document().document_element().and_then(|page| page.get_attribute("lang"));
    Locale { tag: tag.unwrap_or_default(), custom: None }.make_current();
    events::guard_double_clicks();
    let boards = Boards::find()?;
    let address = Address::connect(&boards);
    let language = LanguageMenu::connect()?;
    reading::connect(&boards, &address, &language)?;
    playground::connect(&boards, &address, &language)?;
    practice::connect(&language, scripts)
}
