//! The revision card's Print button, and the code that the lesson prints in the reader's language.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlSelectElement};

use crate::lesson::rolling::rolling_change;
use crate::markup::html::{el, option};
use crate::model::choice::Choice;
use crate::model::language::Language;
use crate::views::rolling_source;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::events;
use crate::web::dom::{document, window};
use crate::web::mount::Mount;
use crate::web::page::language::LanguageMenu;

/// On the root element, it leaves all but the card off the paper.
const PRINT_ATTRIBUTE: &str = "data-print";

struct Card {
    language: LanguageMenu,
    menu: HtmlSelectElement,
    code: Element,
    change: Mount,
}

pub(super) fn connect(language: &LanguageMenu) -> Result<(), JsValue> {
    let card = Rc::new(Card {
        language: language.clone(),
        menu: by_id("card-language")?,
        code: by_id("card-code")?,
        change: Mount::new(by_id("rolling-change")?),
    });
    let options = Language::ALL.iter().map(|language| option(language.name(), language.title()));
    Mount::new(card.menu.clone().into()).render(el("select").children(options));
    card.show_code();
    language.on_change(&card, |card| card.show_code());
    events::bind(&card, &card.menu, &["change"], |card| card.language.choose(&card.menu.value()));

    let root = document().document_element().ok_or("html")?;
    let print: Element = by_id("card-print")?;
    events::bind(&root, &print, &["click"], |root| {
        root.set_attribute(PRINT_ATTRIBUTE, "card").and_then(|()| window().print()).ok();
    });
    // Not on `afterprint`, which a phone may fire before it has laid out the paper.
    events::bind(&root, &window(), &["pointerdown", "keydown", "wheel"], |root| {
        root.remove_attribute(PRINT_ATTRIBUTE).ok();
    });
    Ok(())
}

impl Card {
    fn show_code(&self) {
        let language = self.language.language().listing();
        self.menu.set_value(language.name());
        set_text(&self.code, rolling_source(language));
        self.change.render(rolling_change(language));
    }
}
