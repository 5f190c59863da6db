//! The element's properties, by name.

use js_sys::{Array, Map};
use wasm_bindgen::prelude::*;

use crate::model::chance::Chance;
use crate::player::draft::Draft;
use crate::player::settings::{Key, Settings};
use crate::player::state::Player;
use crate::player::value::Value;
use crate::web::js::to_text;

/// Writes a setting, or all of them if the name is `query`.
pub(super) fn write(draft: &mut Draft, name: &str, text: Option<String>) {
    match Key::named(name) {
        Some(key) => draft.set(key, text.as_deref()),
        None if name == "query" => *draft = Draft::from_query(&text.unwrap_or_default()),
        None => {}
    }
}

/// The draft after a map of writes, in their order.
pub(super) fn replay(writes: &Map) -> Draft {
    let mut draft = Draft::default();
    writes.for_each(&mut |value, name| {
        write(&mut draft, &name.as_string().unwrap_or_default(), to_text(&value))
    });
    draft
}

fn to_js(value: Value) -> JsValue {
    let pair = |first: f64, second: f64| JsValue::from(Array::of2(&first.into(), &second.into()));
    match value {
        Value::Absent => JsValue::NULL,
        Value::Flag(on) => on.into(),
        Value::Number(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::Pair(first, _, second) => pair(first as f64, second as f64),
        Value::Pairs(pairs) => pairs
            .into_iter()
            .map(|(row, column)| pair(row.into(), column.into()))
            .collect::<Array>()
            .into(),
        Value::Words(words) => words.into_iter().map(JsValue::from).collect::<Array>().into(),
    }
}

/// Reads a property. Nothing here settles the draft, so reading between two writes is harmless.
pub(super) fn read(draft: &Draft, player: Option<&Player>, name: &str) -> JsValue {
    if let Some(key) = Key::named(name) {
        return to_js(draft.value(key));
    }
    let (settings, error) = draft.resolve(&Settings::default());
    let chance_after = |moves| {
        let player =
            player.filter(|player| error.is_none() && *player.problem() == settings.problem);
        player
            .and_then(|player| player.chance_after(moves))
            .map(Chance::to_f64)
            .map_or(JsValue::NULL, JsValue::from)
    };
    match name {
        "probability" => chance_after(settings.step),
        "answer" => chance_after(settings.problem.k()),
        "error" => error.as_ref().map_or(JsValue::NULL, |error| error.message().into()),
        "playing" => player.is_some_and(Player::is_playing).into(),
        "query" if error.is_some() => draft.to_query().into(),
        "query" => settings.to_query().into(),
        _ => JsValue::NULL,
    }
}

/// A property of an element that is not connected, given what has been written to it.
#[wasm_bindgen(js_name = readDetached)]
pub fn read_detached(writes: &Map, name: &str) -> JsValue {
    read(&replay(writes), None, name)
}
