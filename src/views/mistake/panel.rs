//! The menu of mistakes, with the cause and fix of the selected one.

use super::state::Comparison;
use crate::markup::buttons::text_button;
use crate::markup::html::{Html, el, option};
use crate::mistakes::mistake::Mistake;
use crate::model::choice::Choice;
use crate::settings::table::Setting;
use crate::text::message::say;

pub(super) const GO_TO_DIFFERENCE: &str = "parting";
pub(super) const GO_TO_EXAMPLE: &str = "example";

pub(super) fn advice_panel(mistake: Mistake, comparison: &Comparison) -> Html {
    let choices = el("select")
        .attr("aria-label", &say!(mistake.menu))
        .attr("data-setting", Setting::Mistake.name())
        .attr("value", mistake.name())
        .children(
            Mistake::ALL
                .iter()
                .map(|mistake| option(mistake.name(), &mistake.advice_in_view().title)),
        );
    let button = match comparison.first_difference() {
        Some(step) => text_button(GO_TO_DIFFERENCE, &say!(mistake.go_to_parting, step)),
        None => text_button(GO_TO_EXAMPLE, &say!(mistake.go_to_example)),
    };
    let line = |label: &str, text| el("p").child(el("b").text(label)).child(el("span").text(text));
    let advice = mistake.advice_in_view();
    el("div.exercise")
        .attr("part", "mistake")
        .child(el("div.row").child(choices).child(button))
        .child(line(&say!(mistake.cause), &advice.cause))
        .child(line(&say!(mistake.fix), &advice.fix))
}
