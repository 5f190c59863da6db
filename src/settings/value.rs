//! A setting's typed value, as a property returns it and as a link spells it.

use crate::model::board::Square;
use crate::model::choice::Choice;
use crate::parse::pairs::pairs_text;
use crate::text::numbers::trimmed;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Absent,
    Flag(bool),
    Number(f64),
    Text(String),
    /// Two numbers, and what stands between them in text.
    Pair(usize, char, usize),
    Pairs(Vec<(i32, i32)>),
    Numbers(Vec<usize>),
    Words(Vec<String>),
    Captions(Vec<String>),
}

impl Value {
    pub(crate) fn to_text(&self) -> Option<String> {
        Some(match self {
            Self::Absent => return None,
            Self::Flag(on) => on.to_string(),
            Self::Number(number) => trimmed(*number, 6),
            Self::Text(text) => text.clone(),
            Self::Pair(first, between, second) => format!("{first}{between}{second}"),
            Self::Pairs(pairs) => pairs_text(pairs),
            Self::Numbers(numbers) => {
                numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
            }
            Self::Words(words) => words.join(" "),
            Self::Captions(captions) => captions_text(captions),
        })
    }
}

/// One caption for each step. An empty one stands for none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Captions(pub(crate) Vec<String>);

/// Bars part the captions, so one inside a caption is escaped.
pub(crate) fn captions_text(captions: &[String]) -> String {
    captions.iter().map(|caption| caption.replace('|', r"\|")).collect::<Vec<_>>().join(" | ")
}

/// A type that a setting may have.
pub(super) trait SettingType {
    fn to_value(&self) -> Value;

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn typescript() -> String;
}

macro_rules! setting_type {
    ($(<$named:ident>)? for $type:ty, $typescript:expr, |$this:ident| $value:expr) => {
        impl$(<$named: Choice>)? SettingType for $type {
            fn to_value(&self) -> Value {
                let $this = self;
                $value
            }

            #[cfg(all(test, not(target_arch = "wasm32")))]
            fn typescript() -> String {
                $typescript.into()
            }
        }
    };
}

setting_type!(for bool, "boolean", |on| Value::Flag(*on));
setting_type!(for usize, "number", |whole| Value::Number(*whole as f64));
setting_type!(for f64, "number", |number| Value::Number(*number));
setting_type!(for Option<(usize, usize)>, "[first: number, last: number] | null", |range| {
    range.map_or(Value::Absent, |(first, last)| Value::Pair(first, '-', last))
});
setting_type!(for Option<Square>, "[row: number, column: number] | null", |square| {
    square.map_or(Value::Absent, |Square { row, column }| Value::Pair(row as usize, ',', column as usize))
});
setting_type!(for Option<String>, "string | null", |text| text.clone().map_or(Value::Absent, Value::Text));
setting_type!(for Option<Vec<String>>, "string[] | null", |words| {
    words.clone().map_or(Value::Absent, Value::Words)
});
setting_type!(for Captions, "string[] | null", |captions| {
    if captions.0.is_empty() { Value::Absent } else { Value::Captions(captions.0.clone()) }
});
setting_type!(<Named> for Named, format!("\"{}\"", Named::NAMES.join("\" | \"")), |choice| {
    Value::Text(choice.name().to_owned())
});
setting_type!(<Named> for Vec<Named>, format!("({})[]", Named::typescript()), |choices| {
    Value::Words(choices.iter().map(|choice| choice.name().to_owned()).collect())
});
