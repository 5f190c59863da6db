//! Holds the source to the rules in docs/architecture.md.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/sources.rs"]
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use sources::{Source, sources};

const LAYERS: [&str; 14] = [
    "text", "model", "parse", "solve", "mistakes", "draw", "markup", "settings", "views", "player",
    "export", "practice", "lesson", "web",
];
/// The debugger, and the page that holds it. All other modules are the picture.
const USERS_OF_THE_PICTURE: [&str; 6] =
    ["practice", "lesson", "web::common", "web::harness", "web::page", "web::practice"];

/// Each module, and the modules that it imports from.
fn imports(sources: &[Source]) -> BTreeMap<&str, BTreeSet<&str>> {
    let module_of = |from: &Source, path: &str| {
        let parent = from.module.rsplit_once("::").map_or("", |(parent, _)| parent);
        let whole = match path.split_once("::")? {
            ("crate", rest) => format!("{rest}::"),
            ("super", rest) => format!("{parent}::{rest}::"),
            ("self", rest) => format!("{}::{rest}::", from.module),
            _ => format!("{}::{path}::", from.module),
        };
        let prefixes = sources.iter().filter(|to| whole.starts_with(&format!("{}::", to.module)));
        let module = prefixes.map(|to| to.module.as_str()).max_by_key(|module| module.len());
        module.filter(|module| *module != from.module)
    };
    let of = |from: &Source| from.paths.iter().filter_map(|path| module_of(from, path)).collect();
    sources.iter().map(|source| (source.module.as_str(), of(source))).collect()
}

/// The paths that a file may not use.
fn breaches(source: &Source) -> Vec<&str> {
    let place = LAYERS.iter().position(|&layer| layer == source.folder());
    let allowed = &LAYERS[..=place.expect("a new folder needs a place in the order")];
    let is_breach = |path: &&str| match path.split("::").collect::<Vec<_>>()[..] {
        // The crate's root re-exports from every layer, so a path must name the layer that it means.
        ["crate", layer, ..] => !allowed.contains(&layer),
        ["super", "super", ..] | ["wasm_bindgen" | "web_sys" | "js_sys", ..] => true,
        _ => false,
    };
    source.paths.iter().map(String::as_str).filter(is_breach).collect()
}

/// The modules that are left when those that import nothing are taken away, again and again.
fn modules_in_circles(sources: &[Source]) -> Vec<&str> {
    let mut left = imports(sources);
    while let Some((&module, _)) =
        left.iter().find(|(_, used)| used.iter().all(|used| !left.contains_key(used)))
    {
        left.remove(module);
    }
    left.into_keys().collect()
}

#[test]
fn imports_go_one_way_and_only_web_knows_a_browser() {
    for source in sources().iter().filter(|source| source.folder() != "web") {
        assert_eq!(breaches(source), [""; 0], "in {}", source.module);
    }
}

/// Each import of the debugger or the page by the picture.
fn imports_of_the_debugger(sources: &[Source]) -> Vec<(&str, &str)> {
    let is_picture = |module: &str| {
        !USERS_OF_THE_PICTURE
            .iter()
            .any(|user| format!("{module}::").starts_with(&format!("{user}::")))
    };
    let pairs = imports(sources)
        .into_iter()
        .flat_map(|(from, used)| used.into_iter().map(move |to| (from, to)));
    pairs.filter(|&(from, to)| is_picture(from) && !is_picture(to)).collect()
}

#[test]
fn the_picture_never_imports_the_debugger() {
    assert_eq!(imports_of_the_debugger(&sources()), []);
    let files = [
        ("practice::run", "use crate::web::element::A;"),
        ("web::element", "use crate::practice::run::B;"),
    ];
    assert_eq!(
        imports_of_the_debugger(&files.map(|(module, code)| Source::new(module, code))),
        [("web::element", "practice::run")]
    );
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(
        modules_in_circles(&sources()),
        [""; 0],
        "these are in a circle, or import from one"
    );
}

#[test]
fn only_its_folder_the_list_and_the_table_name_a_view() {
    let sources = sources();
    let view_of = |module: &str| {
        let name = module.strip_prefix("views::")?.split("::").next()?.to_owned();
        (!["context", "shared", "view"].contains(&name.as_str())).then_some(name)
    };
    let imports = imports(&sources);
    for Source { module, paths, .. } in &sources {
        if module == "views" || module == "settings::table" {
            continue;
        }
        let own = view_of(module);
        for used in &imports[module.as_str()] {
            assert!(view_of(used).is_none() || view_of(used) == own, "{module} uses {used}");
        }
        for name in paths.iter().filter_map(|path| path.strip_prefix("ViewName::")) {
            assert!(own.is_some() || name == name.to_uppercase(), "{module} names {name}");
        }
    }
}

#[test]
fn sentences_are_in_the_catalogue() {
    // Words that are read, not shown: what a paste may say, and code.
    const WORD_LISTS: [&str; 7] = [
        "practice::driver",
        "practice::pasted::guess",
        "parse::blocks",
        "parse::crash",
        "parse::test_case",
        "views::code::panel",
        "practice::stubs",
    ];
    let is_no_prose = |text: &str| text.contains("locales/") || text.ends_with(", monospace");
    for source in sources().iter().filter(|source| !WORD_LISTS.contains(&source.module.as_str())) {
        for text in source.strings.iter().filter(|text| !is_no_prose(text)) {
            let is_word = |word: &&str| {
                word.len() > 1
                    && word
                        .trim_end_matches(['.', ','])
                        .bytes()
                        .all(|byte| byte.is_ascii_alphabetic())
            };
            let words: Vec<_> = text.split(' ').collect();
            assert!(
                !words.windows(3).any(|run| run.iter().all(is_word)),
                "{}: {text}",
                source.module
            );
        }
    }
}

#[test]
fn the_checks_see_a_breach_and_a_circle() {
    let code = "use crate::{model::a, draw::b}; fn f() { m!(js_sys::c()) } // crate::web::d";
    assert_eq!(breaches(&Source::new("solve::x", code)), ["crate::draw::b", "js_sys::c"]);
    let files = [
        ("a", "mod b; use b::B;"),
        ("a::b", "use super::{c::C};"),
        ("a::c", "fn f() { crate::a::g() }"),
        ("d", ""),
    ];
    assert_eq!(
        modules_in_circles(&files.map(|(module, code)| Source::new(module, code))),
        ["a", "a::b", "a::c"]
    );
}
