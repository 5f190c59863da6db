//! Small pieces of English shared by messages and narration.

use std::f64::consts::LN_10;

/// The user's text in quotes, cut short so that a stray paste cannot flood a message.
pub(crate) fn quoted(text: &str) -> String {
    if text.trim().is_empty() { "empty".to_owned() } else { format!("\"{}\"", shortened(text)) }
}

pub(crate) fn shortened(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A count with commas between thousands.
pub(crate) fn grouped(count: usize) -> String {
    grouped_digits(&count.to_string())
}

pub(crate) fn grouped_digits(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 move", "2 moves".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub(crate) fn joined(items: &mut dyn Iterator<Item = String>, separator: &str) -> String {
    let mut text = items.next().unwrap_or_default();
    for item in items {
        text.push_str(separator);
        text.push_str(&item);
    }
    text
}

/// "a, b or c".
pub(crate) fn one_of(names: &[&str]) -> String {
    match names {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} or {last}", joined(&mut rest.iter().map(|&name| name.to_owned()), ", "))
        }
        _ => names.first().map_or_else(String::new, |&name| name.to_owned()),
    }
}

/// `value` rounded to `places` decimals. Done in integers, since the standard float formatter
/// is large.
pub(crate) fn fixed(value: f64, places: usize) -> String {
    let unit = 10_u64.pow(places as u32);
    let scaled = (value.abs() * unit as f64).round() as u64;
    let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
    match places {
        0 => format!("{sign}{scaled}"),
        _ => format!("{sign}{}.{:0places$}", scaled / unit, scaled % unit),
    }
}

/// Like [`fixed`], without trailing zeros.
pub(crate) fn trimmed(value: f64, places: usize) -> String {
    let mut text = fixed(value, places);
    while places > 0 && text.ends_with('0') {
        text.pop();
    }
    if text.ends_with('.') {
        text.pop();
    }
    text
}

/// The number whose logarithm is `log10`, as `8.71e-603`.
pub(crate) fn scientific(log10: f64, digits: usize) -> String {
    let mut power = log10.floor();
    let mut lead = fixed(((log10 - power) * LN_10).exp(), digits - 1);
    if lead.starts_with("10") {
        power += 1.0;
        lead = fixed(1.0, digits - 1);
    }
    format!("{lead}e{}", power as i32)
}

/// The count whose logarithm is `log10`: in full while a double can be trusted to have every digit.
pub(crate) fn magnitude(log10: f64) -> String {
    if log10 < 9.0 { grouped((log10 * LN_10).exp().round() as usize) } else { scientific(log10, 3) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_print_as_the_standard_formatter_prints_them() {
        for value in [0.0, 1.0, 0.0625, 0.999996, 123.456789, -2.5] {
            assert_eq!(fixed(value, 5), format!("{value:.5}"));
        }
        // Ties go up, as at school.
        assert_eq!(fixed(0.015625, 5), "0.01563");
        assert_eq!(trimmed(10.0, 2), "10");
        assert_eq!(trimmed(0.50, 2), "0.5");
        assert_eq!(grouped(29_772_505), "29,772,505");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}…\"", "é".repeat(40)));
    }
}
