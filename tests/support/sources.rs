//! Parses the crate's source, for the tests that enforce the rules in docs/architecture.md.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

#[derive(Default)]
pub(crate) struct Source {
    /// Its module's path, such as `views::code::panel`.
    pub(crate) module: String,
    /// Every path with two or more segments. `a::{b, c}` is expanded to `a::b` and `a::c`.
    pub(crate) paths: Vec<String>,
    /// Its string literals, except those in attributes and doc comments.
    pub(crate) strings: Vec<String>,
}

impl Source {
    pub(crate) fn new(module: &str, code: &str) -> Self {
        let mut source = Self { module: module.to_owned(), ..Self::default() };
        source.read(code.split("\nmod tests {").next().unwrap().parse().unwrap(), "");
        source
    }

    pub(crate) fn folder(&self) -> &str {
        self.module.split("::").next().unwrap()
    }

    /// Works on tokens, so that it sees inside macros too.
    fn read(&mut self, tokens: TokenStream, prefix: &str) {
        let (mut path, mut is_attribute) = (String::new(), false);
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => path.push(':'),
                TokenTree::Ident(name) if path.ends_with("::") => path += &name.to_string(),
                TokenTree::Group(names) if path.ends_with("::") => {
                    self.read(names.stream(), &(prefix.to_owned() + &std::mem::take(&mut path)));
                }
                _ => {
                    self.end_path(prefix, std::mem::take(&mut path));
                    match &token {
                        TokenTree::Ident(name) => path = name.to_string(),
                        TokenTree::Group(inner) if !is_attribute => self.read(inner.stream(), ""),
                        TokenTree::Literal(text) => self.strings.extend(
                            text.to_string()
                                .strip_prefix('"')
                                .map(|text| text.trim_end_matches('"').to_owned()),
                        ),
                        _ => {}
                    }
                }
            }
            let text = token.to_string();
            is_attribute = text == "#" || (is_attribute && text == "!");
        }
        self.end_path(prefix, path);
    }

    fn end_path(&mut self, prefix: &str, path: String) {
        let whole = prefix.to_owned() + path.trim_end_matches(':');
        if !path.is_empty() && whole.contains("::") {
            self.paths.push(whole);
        }
    }
}

/// Every file in src/'s folders that is not a test or a listing.
pub(crate) fn sources() -> Vec<Source> {
    fn gather(folder: &Path, module: &str, found: &mut Vec<Source>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_name().unwrap().to_str().unwrap();
            let own = format!("{module}::{}", name.trim_end_matches(".rs"));
            let own = own.trim_start_matches("::").trim_end_matches("::mod");
            if name.trim_end_matches(".rs").ends_with("tests") {
                continue;
            } else if path.is_dir() && name != "listings" {
                gather(&path, own, found);
            } else if name.ends_with(".rs") && name != "lib.rs" {
                found.push(Source::new(own, &fs::read_to_string(&path).unwrap()));
            }
        }
    }
    let mut found = Vec::new();
    gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut found);
    found
}
