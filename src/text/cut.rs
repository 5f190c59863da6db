//! Cuts text without a way to panic. In the wasm, the wording of a bad slice would bring Unicode
//! tables with it, and the standard search for a string is built for texts far longer than ours.

/// The text before byte `at`, and the text from there on. Nothing is cut inside a character.
pub(crate) fn cut_at(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or((text, ""))
}

pub(crate) fn before(text: &str, at: usize) -> &str {
    cut_at(text, at).0
}

pub(crate) fn past(text: &str, at: usize) -> &str {
    cut_at(text, at).1
}

/// As `text.split_once(mark)`.
pub(crate) fn around<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    (0..=text.len()).find_map(|at| {
        let (first, rest) = text.split_at_checked(at)?;
        Some((first, rest.strip_prefix(mark)?))
    })
}

/// As `text.contains(wanted)`.
pub(crate) fn has_char(text: &str, wanted: char) -> bool {
    text.chars().any(|c| c == wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_cuts_and_finds_as_the_standard_library_does() {
        for text in ["", "a", "a→b→c", "→", "1...2", "输入=>2"] {
            for mark in ["", "a", "→", "..", "=>", "a→b→cd"] {
                assert_eq!(around(text, mark), text.split_once(mark), "{text} {mark}");
            }
            for wanted in ['a', '→', '入', '2'] {
                assert_eq!(has_char(text, wanted), text.contains(wanted), "{text} {wanted}");
            }
        }
    }

    #[test]
    fn a_place_inside_a_character_or_past_the_end_loses_nothing() {
        assert_eq!([1, 3, 9].map(|at| cut_at("→b", at)), [("→b", ""), ("→", "b"), ("→b", "")]);
    }
}
