//! The one-way rule: each folder imports only from those before it, and only `web` knows a browser.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 7] = ["model", "solve", "lesson", "player", "scene", "export", "web"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files
        .filter(|path| {
            path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs")
        })
        .collect()
}

/// What a file in `layer` may not use.
fn breaches(layer: &str, source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let allowed = &LAYERS[..=LAYERS.iter().position(|&name| name == layer).unwrap()];
    // The crate's root re-exports from every layer, so a path must name the layer that it means.
    let paths = code.split("crate::").skip(1).map(|path| path.split("::").next().unwrap());
    let upward = paths
        .filter(|first| !allowed.contains(first))
        .map(|first| first.chars().take(20).collect());
    let escapes = ["super::super", "wasm_bindgen", "web_sys", "js_sys"]
        .into_iter()
        .filter(|word| code.contains(word));
    upward.chain(escapes.map(String::from)).collect()
}

#[test]
fn imports_go_one_way() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders =
        fs::read_dir(&src).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len(), "a new folder needs a place in the order");
    for layer in &LAYERS[..LAYERS.len() - 1] {
        for path in sources(&src.join(layer)) {
            let found = breaches(layer, &fs::read_to_string(&path).unwrap());
            assert!(found.is_empty(), "{} uses {found:?}", path.display());
        }
    }
}

#[test]
fn the_check_sees_a_breach() {
    assert_eq!(
        breaches("solve", "use crate::model::a; use crate::scene::b; js_sys::c();"),
        ["scene", "js_sys"]
    );
}
