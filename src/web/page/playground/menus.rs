//! The View and Theme menus.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::HtmlSelectElement;

use crate::markup::html::{el, option};
use crate::model::choice::Choice;
use crate::settings::table::{Setting, ViewName};
use crate::text::message::say;
use crate::web::common::board::Boards;
use crate::web::common::elements::by_id;
use crate::web::common::events;
use crate::web::dom::document;
use crate::web::mount::Mount;
use crate::web::page::address::Address;
use crate::web::page::language::LanguageMenu;

struct Menus {
    view: HtmlSelectElement,
    theme: HtmlSelectElement,
    boards: Boards,
    address: Rc<Address>,
    language: LanguageMenu,
}

pub(super) fn connect(
    boards: &Boards,
    address: &Rc<Address>,
    language: &LanguageMenu,
) -> Result<(), JsValue> {
    let menus = Rc::new(Menus {
        view: by_id("view")?,
        theme: by_id("theme")?,
        boards: boards.clone(),
        address: Rc::clone(address),
        language: language.clone(),
    });
    let views = ViewName::NAMES.iter().map(|name| option(name, &say!(page.view_name, view = name)));
    Mount::new(menus.view.clone().into()).render(el("div").children(views));
    events::bind(&menus, &menus.theme, &["change"], |menus| {
        menus.boards.main.set_theme(&menus.theme.value());
    });
    events::bind(&menus, &menus.view, &["change"], |menus| {
        menus.address.jump(|| menus.open_view())
    });
    boards.main.watch(move || menus.show());
    Ok(())
}

impl Menus {
    fn show(&self) {
        let board = &self.boards.main;
        let theme = board.theme().as_string().unwrap_or_default();
        self.theme.set_value(&theme);
        self.view.set_value(&board.view().as_string().unwrap_or_default());
        // The whole page takes the main board's theme.
        if let Some(page) = document().document_element() {
            page.set_attribute("data-theme", &theme).ok();
        }
    }

    fn open_view(&self) {
        let board = &self.boards.main;
        board.set_view(&self.view.value());
        if board.raw_settings().get(Setting::Language).is_none() {
            board.set_language(self.language.language().listing().name());
        }
        self.boards.playground.reveal();
    }
}
