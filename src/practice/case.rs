//! Reads a test case for any signature: by name or in order, as a call, as JSON or as the judge prints it.

use super::signature::{Arguments, Signature};
use crate::text::message::say;
use crate::text::phrases::{listed, quoted};

/// What a judge prints after the input, in lower case.
const ENDS: [&str; 7] = ["output", "expected", "stdout", "explanation", "输出", "预期", "=="];

#[derive(Default)]
struct Value<'a> {
    name: Option<&'a str>,
    numbers: Vec<f64>,
    is_list: bool,
}

/// Words, numbers and single marks.
fn tokens(text: &str) -> Vec<&str> {
    let is_part = |next: char| next.is_ascii_alphanumeric() || "_.-+".contains(next);
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|next| !is_part(next)).unwrap_or(rest.len()).max(first.len_utf8());
        tokens.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    tokens
}

fn values<'a>(text: &'a str, has_list: bool) -> Result<Vec<Value<'a>>, String> {
    let (mut values, mut word, mut name) = (Vec::<Value>::new(), None, None);
    let (tokens, mut is_in_list) = (tokens(text), false);
    for (index, &token) in tokens.iter().enumerate() {
        let is_number = |token: &str| {
            token.trim_start_matches(['-', '+', '.']).starts_with(|it: char| it.is_ascii_digit())
        };
        match token {
            "=" | ":" | "＝" | "：" => name = word.filter(|&word| word != "input"),
            "[" | "{" | "［"
                if has_list && tokens.get(index + 1).is_some_and(|it| is_number(it)) =>
            {
                values.push(Value { name: name.take(), is_list: true, ..Value::default() });
                is_in_list = true;
            }
            "]" | "}" | "］" => is_in_list = false,
            _ if is_number(token) => {
                let number = token.trim_end_matches('.').parse();
                let number = number.map_err(|_| say!(case.no_number, text = quoted(token)))?;
                match values.last_mut().filter(|_| is_in_list) {
                    Some(list) => list.numbers.push(number),
                    None => values.push(Value {
                        name: name.take(),
                        numbers: vec![number],
                        is_list: false,
                    }),
                }
                word = None;
            }
            _ if token.starts_with(|it: char| it.is_ascii_alphabetic()) => word = Some(token),
            _ => {}
        }
    }
    Ok(values)
}

/// The error is a sentence for the learner.
pub(crate) fn read_case(signature: &Signature, text: &str) -> Result<Arguments, String> {
    let (parameters, text) = (signature.parameters, text.to_lowercase().replace('−', "-"));
    let end = ENDS.iter().filter_map(|end| text.find(end)).min().unwrap_or(text.len());
    let start = ["input", "输入"].iter().filter_map(|start| text[..end].rfind(start)).max();
    let mut values = values(&text[start.unwrap_or(0)..end], signature.has_list())?;
    let names = listed(parameters.iter().map(|parameter| parameter.name.to_owned()));
    if values.len() != parameters.len() {
        return Err(say!(case.count, names, count = values.len()));
    }
    let position = |value: &Value| {
        let name = value.name?.replace('_', "");
        parameters.iter().position(|parameter| parameter.name.eq_ignore_ascii_case(&name))
    };
    // Older statements have other names, in the same order.
    if values.iter().all(|value| position(value).is_some()) {
        values.sort_by_key(position);
    }
    for (index, (value, parameter)) in values.iter().zip(parameters).enumerate() {
        if value.is_list != parameter.is_list || position(value).is_some_and(|at| at != index) {
            return Err(say!(
                case.misplaced,
                names,
                name = parameter.name,
                is_list = parameter.is_list
            ));
        }
    }
    let input: Arguments = values.into_iter().flat_map(|value| value.numbers).collect();
    signature.check(&input).map(|()| input)
}
