//! Writes js/settings.ts from the table. It is committed, so that editors and the build can read
//! it without running Rust, and this test keeps it up to date.

use std::fmt::Write;
use std::fs;

use serde_json::json;

use super::table::{Setting, Settings};
use super::value::Value;
use crate::model::choice::Choice;

fn property(setting: Setting) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let mut words = setting.name().split('-');
    words.next().unwrap().to_owned() + &words.map(capitalised).collect::<String>()
}

fn literal(value: Value) -> String {
    match value {
        Value::Absent => "null".to_owned(),
        Value::Text(text) => json!(text).to_string(),
        Value::Pair(first, _, second) => json!([first, second]).to_string(),
        Value::Pairs(pairs) => json!(pairs).to_string(),
        Value::Words(words) => json!(words).to_string(),
        Value::Flag(_) | Value::Number(_) => value.to_text().unwrap(),
    }
}

fn typescript() -> String {
    let (mut members, mut defaults) = (String::new(), String::new());
    for &setting in Setting::ALL {
        let ((description, kind), name) = (setting.declaration(), property(setting));
        writeln!(members, "  /**{description} */\n  {name}: {kind};").unwrap();
        writeln!(defaults, "  {name}: {},", literal(Settings::default().value(setting))).unwrap();
    }
    format!(
        "// Written by `cargo test` from src/settings/table.rs. Change that file, not this one.\n\n\
        /** Each is also an attribute and a query parameter. */\n\
        export interface Settings {{\n{members}}}\n\n\
        export type MistakeId = Settings[\"mistake\"];\n\n\
        export const defaults: Settings = {{\n{defaults}}};\n"
    )
}

#[test]
fn the_typescript_matches_the_table() {
    let (path, wanted) = (concat!(env!("CARGO_MANIFEST_DIR"), "/js/settings.ts"), typescript());
    if fs::read_to_string(path).ok().as_ref() != Some(&wanted) {
        fs::write(path, wanted).unwrap();
        panic!("js/settings.ts was out of date. It has been written again: commit it.");
    }
}
