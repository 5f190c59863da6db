//! Turns the catalogues in locales/ into Rust, and refuses one that does not match the English.

#[path = "src/text/template.rs"]
mod template;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use template::{Segment, branches, segments};

/// Texts by group and name.
type Catalogue = BTreeMap<String, BTreeMap<String, String>>;

/// These groups are read by TypeScript, which has to work without the wasm.
const SCRIPT_GROUPS: [&str; 6] = ["script", "loader", "command", "cpp", "java", "runtime"];

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let mut locales = read_locales();
    for (tag, catalogue) in &locales {
        check(tag, catalogue, &locales[0].1);
    }
    if env::var_os("CARGO_FEATURE_FULL").is_none() {
        locales.truncate(1);
    }
    let output = Path::new(&env::var_os("OUT_DIR").unwrap()).join("catalogue.rs");
    fs::write(output, to_rust(&locales)).unwrap();
}

/// Every catalogue with its language tag, English first.
fn read_locales() -> Vec<(String, Catalogue)> {
    let mut locales = Vec::new();
    for path in fs::read_dir("locales").unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "json") {
            let catalogue = serde_json::from_str(&fs::read_to_string(&path).unwrap())
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            locales.push((path.file_stem().unwrap().to_string_lossy().into_owned(), catalogue));
        }
    }
    locales.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    locales
}

/// The names of a text's slots, in all of its forms.
fn slots_of(text: &str) -> Result<BTreeSet<&str>, &'static str> {
    if text.contains('\t') {
        return Err("a tab would split it");
    }
    let mut slots = BTreeSet::new();
    for segment in segments(text) {
        match segment {
            Segment::Text(text) if text.contains(['{', '}']) => {
                return Err("a brace has no partner");
            }
            Segment::Text(_) => {}
            Segment::Slot { name, kind, forms } => {
                slots.insert(name);
                match kind {
                    "" | "number" => {}
                    "plural" | "select" if branches(forms).any(|(key, _)| key == "other") => {}
                    _ => return Err("a slot must be plain, a number, or have an `other` form"),
                }
                for (_, form) in branches(forms) {
                    slots.extend(slots_of(form)?);
                }
            }
        }
    }
    Ok(slots)
}

fn check(tag: &str, catalogue: &Catalogue, english: &Catalogue) {
    let outline = |catalogue| {
        let mut outline = BTreeSet::new();
        for (group, texts) in catalogue as &Catalogue {
            for (name, text) in texts {
                let slots = slots_of(text)
                    .unwrap_or_else(|fault| panic!("locales/{tag}.json, {group}.{name}: {fault}"));
                outline.insert(format!("{group}.{name} with the slots {slots:?}"));
            }
        }
        outline
    };
    let (own, wanted) = (outline(catalogue), outline(english));
    let lacking: Vec<_> = wanted.difference(&own).collect();
    let extra: Vec<_> = own.difference(&wanted).collect();
    assert!(own == wanted, "locales/{tag}.json lacks {lacking:?}, and should not have {extra:?}");
}

/// A module for each group, and in it one for each message, with its texts and its slots.
fn to_rust(locales: &[(String, Catalogue)]) -> String {
    let tags: Vec<_> = locales.iter().map(|(tag, _)| tag).collect();
    let mut rust = format!("pub(crate) const LOCALES: [&str; {}] = {tags:?};\n", tags.len());
    for (group, texts) in
        locales[0].1.iter().filter(|(group, _)| !SCRIPT_GROUPS.contains(&group.as_str()))
    {
        writeln!(rust, "pub(crate) mod {group} {{").unwrap();
        for (name, english) in texts {
            let texts: Vec<_> = locales.iter().map(|(_, own)| own[group][name].as_str()).collect();
            let entry = format!("{group}.{name}\t{}", texts.join("\t"));
            let slots = Vec::from_iter(slots_of(english).unwrap());
            writeln!(
                rust,
                "pub(crate) mod {name} {{
                    pub(crate) const ENTRY: crate::text::catalogue::Entry = {entry:?};
                    pub(crate) const SLOTS: &[&str] = &{slots:?};
                }}"
            )
            .unwrap();
        }
        rust += "}\n";
    }
    rust
}
