//! The language and `strings` of an element, as js/voice.ts keeps them.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::text::catalogue::{OwnTexts, Speaking, Voice};
use crate::web::js::get;

pub(super) fn speak_in(voice: &JsValue) -> Speaking {
    let texts = Some(get(voice, "texts")).filter(JsValue::is_object);
    let own = texts.map(|texts| Rc::new(move |id: &str| get(&texts, id).as_string()) as OwnTexts);
    Voice { tag: get(voice, "tag").as_string().unwrap_or_default(), own }.speak()
}
