//! Recognises the error messages that judges show for a crash, in any of their languages.

/// Words of each kind of message, parted by `|`. The first kind to match wins, since "overflow"
/// is also in messages about the stack and about indices.
const CRASHES: [(&str, &str); 7] = [
    ("compile", "compile error|compilation error|编译出错"),
    ("output", "output limit|超出输出限制"),
    ("none", "none is not valid value"),
    ("recursion", "stackoverflow|stack-overflow|stack overflow|recursionerror|call stack size"),
    (
        "index",
        "indexerror|outofbounds|out of bounds|out of range|out_of_range|buffer-overflow|buffer-underflow|unsigned offset|subtract with overflow|properties of undefined",
    ),
    ("overflow", "overflow|shift exponent|representable values"),
    ("zero", "by zero"),
];

/// The kind of crash that the text reports, by its name in [`CRASHES`].
pub(crate) fn crash_in(text: &str) -> Option<&'static str> {
    let text = text.to_ascii_lowercase();
    let is_named = |words: &str| words.split('|').any(|word| text.contains(word));
    CRASHES.iter().find(|(_, words)| is_named(words)).map(|&(kind, _)| kind)
}
