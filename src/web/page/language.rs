//! The reader's programming language, which the editor and every listing share.

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlSelectElement};

use crate::model::choice::Choice;
use crate::parse::name::named;
use crate::player::state::Player;
use crate::practice::drafts::preferences::{LANGUAGE_KEY, load_language, save};
use crate::practice::language::DraftLanguage;
use crate::settings::table::Setting;
use crate::web::common::board::Board;
use crate::web::common::elements::{by_id, select_all};
use crate::web::common::events;
use crate::web::common::storage::LocalStorage;
use crate::web::dom::document;

/// The editor's menu, which holds the choice.
#[derive(Clone)]
pub(crate) struct LanguageMenu(HtmlSelectElement);

impl LanguageMenu {
    pub(crate) fn connect() -> Result<Self, JsValue> {
        let menu = Self(by_id("try-language")?);
        if let Some(language) = load_language(&LocalStorage, "") {
            menu.0.set_value(language.name());
        }
        menu.apply_to("[data-listing]");
        menu.on_change(&menu, |menu| {
            save(&LocalStorage, "", LANGUAGE_KEY, menu.language().name());
            menu.apply_to("[data-listing], [data-has-panel]");
        });
        events::on_capture(&document(), &["settingschange"], {
            let menu = menu.clone();
            move |event: Event| {
                if let Some(board) = event.target() {
                    menu.follow(board.unchecked_ref());
                }
            }
        });
        Ok(menu)
    }

    pub(crate) fn language(&self) -> DraftLanguage {
        named(&self.0.value()).unwrap_or(DraftLanguage::Java)
    }

    pub(crate) fn on_change<Owner: Clone + 'static>(&self, owner: &Owner, handler: fn(&Owner)) {
        events::bind(owner, &self.0, &["change"], handler);
    }

    pub(crate) fn choose(&self, name: &str) {
        self.0.set_value(name);
        events::dispatch(&self.0, "change");
    }

    /// Adopts the language that the reader has just chosen in a board's listing, if they have.
    fn follow(&self, board: &Board) {
        let chosen = board.read(|player: &Player| {
            (player.editing.edited == Some(Setting::Language)).then_some(player.settings.language)
        });
        if let Some(chosen) = chosen.flatten().filter(|&chosen| chosen != self.language().listing())
        {
            self.choose(chosen.name());
        }
    }

    fn apply_to(&self, selector: &str) {
        for board in select_all::<Board>(selector) {
            board.set_language(self.language().listing().name());
        }
    }
}
