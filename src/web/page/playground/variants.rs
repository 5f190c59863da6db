//! The drawer of other pieces and boards, and the simulation button.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, Event, HtmlInputElement};

use crate::lesson::variants::{FIELDS, VariantsForm, toggle_simulation};
use crate::model::choice::Choice;
use crate::player::action::Action;
use crate::settings::table::Tool;
use crate::web::common::board::Boards;
use crate::web::common::elements::{by_id, set_text};
use crate::web::common::events;
use crate::web::dom::{set_value, value_of};
use crate::web::page::address::Address;

struct VariantsPanel {
    boards: Boards,
    address: Rc<Address>,
    /// In the order of [`FIELDS`].
    fields: [Element; 6],
    /// The value last written to each field.
    shown: [Cell<Option<String>>; 6],
    message: Element,
    dig: HtmlInputElement,
    simulate: Element,
}

pub(super) fn connect(boards: &Boards, address: &Rc<Address>) -> Result<(), JsValue> {
    let panel = Rc::new(VariantsPanel {
        boards: boards.clone(),
        address: Rc::clone(address),
        fields: [
            by_id("piece-name")?,
            by_id("piece-jumps")?,
            by_id("piece-weights")?,
            by_id("board-sides")?,
            by_id("board-holes")?,
            by_id("board-goals")?,
        ],
        shown: Default::default(),
        message: by_id("variant-message")?,
        dig: by_id("dig")?,
        simulate: by_id("simulate")?,
    });
    for (index, field) in panel.fields.iter().enumerate() {
        let panel = Rc::clone(&panel);
        events::on(field, &["change"], move |_: Event| panel.address.jump(|| panel.commit(index)));
    }
    events::bind(&panel, &panel.dig, &["change"], |panel| {
        let tool = if panel.dig.checked() { Tool::Holes } else { Tool::Start };
        panel.boards.main.set_tool(tool.name());
        panel.boards.playground.reveal();
    });
    events::bind(&panel, &panel.simulate, &["click"], |panel| {
        panel.address.jump(|| panel.toggle_simulation());
    });
    boards.main.watch(move || panel.show());
    Ok(())
}

impl VariantsPanel {
    fn commit(&self, index: usize) {
        self.boards.main.act(Action::Commit(FIELDS[index], value_of(&self.fields[index])));
        // Rewrite the field even if its setting is unchanged, to show the standard spelling.
        self.shown[index].take();
        self.show();
    }

    fn toggle_simulation(&self) {
        let Boards { main, playground } = &self.boards;
        let Some((settings, starts)) = main.read(toggle_simulation) else { return };
        self.boards.pause();
        if starts {
            playground.play_unless_motion_is_reduced();
        }
        main.open(settings);
        playground.reveal();
    }

    fn show(&self) {
        let Some(form) = self.boards.main.read(VariantsForm::of) else { return };
        for ((field, shown), value) in self.fields.iter().zip(&self.shown).zip(form.values) {
            // Only a changed value is written, so that playback does not wipe what is being typed.
            if shown.replace(Some(value.clone())).as_ref() != Some(&value) {
                set_value(field, &value);
            }
            field.toggle_attribute_with_force("disabled", form.is_locked).ok();
        }
        set_text(&self.message, &form.message);
        self.dig.set_disabled(form.is_locked);
        self.dig.set_checked(form.is_digging);
        set_text(&self.simulate, &form.simulate_label);
    }
}
