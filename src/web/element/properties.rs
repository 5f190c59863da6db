//! The element's properties, by name.

use js_sys::{Array, Map};
use wasm_bindgen::prelude::*;

use super::voice::speak_in;
use crate::model::chance::Chance;
use crate::player::state::Player;
use crate::settings::table::{Setting, Settings};
use crate::settings::value::Value;
use crate::settings::written::Written;
use crate::web::js::to_text;

/// A written value as text. Counting below the first step stops there, as past the last one does.
pub(super) fn text_for(name: &str, value: &JsValue) -> Option<String> {
    let is_step = matches!(Setting::named(name), Some(Setting::Step | Setting::TraceStep));
    match value.as_f64() {
        Some(step) if is_step && step < 0.0 && step.trunc() == step => Some("0".to_owned()),
        _ => to_text(value),
    }
}

/// Writes a setting, or all of them if the name is `query`.
pub(super) fn write(written: &mut Written, name: &str, text: Option<String>) {
    match Setting::named(name) {
        Some(setting) => written.overwrite(setting, text.as_deref()),
        None if name == "query" => *written = Written::from_query(&text.unwrap_or_default()),
        None => {}
    }
}

/// What is written after a map of writes, in their order.
pub(super) fn replay(writes: &Map) -> Written {
    let mut written = Written::default();
    writes.for_each(&mut |value, name| {
        let name = name.as_string().unwrap_or_default();
        write(&mut written, &name, text_for(&name, &value))
    });
    written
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

/// Reads a property. Nothing here settles the writes, so reading between two writes is harmless.
pub(super) fn read(written: &Written, player: Option<&Player>, name: &str) -> JsValue {
    if let Some(setting) = Setting::named(name) {
        return to_js(written.value(setting));
    }
    let (settings, error) = written.resolve(&Settings::default());
    let is_current = |player: &&Player| error.is_none() && *player.problem() == settings.problem;
    let context = player.filter(is_current).map(Player::context);
    let number = |number: Option<f64>| number.map_or(JsValue::NULL, JsValue::from);
    let chance_after =
        |moves| number(context.and_then(|context| context.chance_after(moves)).map(Chance::to_f64));
    match name {
        "probability" => chance_after(settings.step),
        "answer" => chance_after(settings.problem.k()),
        "value" => {
            let context = context.filter(|context| context.settings.quantity == settings.quantity);
            number(context.and_then(|context| context.value()))
        }
        "error" => error.as_ref().map_or(JsValue::NULL, |error| error.to_string().into()),
        "playing" => player.is_some_and(Player::is_playing).into(),
        "query" if error.is_some() => written.to_query().into(),
        "query" => settings.to_query().into(),
        _ => JsValue::NULL,
    }
}

/// A property of an element that is not connected, given what has been written to it.
#[wasm_bindgen(js_name = readDetached)]
pub fn read_detached(writes: &Map, name: &str, voice: &JsValue) -> JsValue {
    let _speaking = speak_in(voice);
    read(&replay(writes), None, name)
}
