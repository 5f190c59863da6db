//! Number formatting.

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

/// Formats `value` to `places` decimals. Ties round up, as a learner would round by hand; `format!`
/// would round them to even.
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

/// `powf` would add 1 kB to every script.
fn ten_to(power: f64) -> f64 {
    (power * std::f64::consts::LN_10).exp()
}

/// Formats 10^`log10` in scientific notation, such as `8.71e-603`.
pub(crate) fn scientific(log10: f64, digits: usize) -> String {
    let mut power = log10.floor();
    let mut lead = fixed(ten_to(log10 - power), digits - 1);
    if lead.starts_with("10") {
        power += 1.0;
        lead = fixed(1.0, digits - 1);
    }
    format!("{lead}e{}", power as i32)
}

/// Formats the count 10^`log10`: in full below 10⁹, where every digit is reliable, and in
/// scientific notation above.
pub(crate) fn magnitude(log10: f64) -> String {
    if log10 < 9.0 { grouped(ten_to(log10).round() as usize) } else { scientific(log10, 3) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_print_as_the_standard_formatter_prints_them() {
        for value in [0.0, 1.0, 0.0625, 0.999996, 123.456789, -2.5] {
            assert_eq!(fixed(value, 5), format!("{value:.5}"));
        }
        // Ties round up.
        assert_eq!(fixed(0.015625, 5), "0.01563");
        assert_eq!(trimmed(10.0, 2), "10");
        assert_eq!(trimmed(0.50, 2), "0.5");
        assert_eq!(grouped(29_772_505), "29,772,505");
    }
}
