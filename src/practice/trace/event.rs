//! A trace's text, read into events and parted into steps.

use std::ops::Range;
use std::rc::Rc;

use crate::text::numbers::{scientific, trimmed};

/// A recorder stops at 300,000. This only bounds what a program that forges a trace can cost.
const MAX_EVENTS: usize = 400_000;
const MAX_PLACES: usize = 100_000;

pub(super) type Text = Rc<str>;
pub(super) type Id = u32;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Number(f64),
    Container(Id),
    /// A tuple, a string or anything else, with the mark that tells which.
    Other(Text),
}

impl Value {
    fn parse(field: &str) -> Self {
        let container = field.strip_prefix('#').and_then(|id| id.parse().ok());
        let number = || field.parse().map_or_else(|_| Self::Other(field.into()), Self::Number);
        container.map_or_else(number, Self::Container)
    }

    pub(super) fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub(super) fn container(&self) -> Option<Id> {
        if let Self::Container(id) = *self { Some(id) } else { None }
    }

    /// What a function returned, as a number. Python adds up its booleans.
    pub(super) fn as_result(&self) -> Option<f64> {
        match self {
            Self::Other(text) => {
                ["~False", "~True"].iter().position(|name| **name == **text).map(|at| at as f64)
            }
            value => value.number(),
        }
    }

    /// A number alone, or those of a tuple.
    pub(super) fn numbers(&self) -> Vec<f64> {
        match self {
            Self::Other(text) if text.starts_with('(') => {
                text.split(['(', ',', ')']).filter_map(|part| part.parse().ok()).collect()
            }
            value => value.number().into_iter().collect(),
        }
    }
}

/// A number as the stepper and its sentences write it, to six significant digits.
pub(super) fn number_text(number: f64) -> String {
    let sign = if number < 0.0 { "-" } else { "" };
    match number.abs() {
        0.0 => "0".to_owned(),
        size if !size.is_finite() => number.to_string().replace("inf", "Infinity"),
        size if !(1e-5..1e15).contains(&size) => sign.to_owned() + &scientific(size.log10(), 6),
        size => sign.to_owned() + &trimmed(size, (5.0 - size.log10().floor()).max(0.0) as usize),
    }
}

/// The whole numbers in a key, be it `3`, `(1,2)` or `"1-2`. A dash after a digit is a separator.
pub(super) fn key_numbers(key: &str, numbers: &mut Vec<i64>) {
    let (mut number, mut sign) = (None, 1);
    for byte in key.bytes().take_while(|_| !key.starts_with(['#', '~'])).chain([b' ']) {
        if byte.is_ascii_digit() {
            let tens = number.unwrap_or(0_i64).saturating_mul(10);
            number = Some(tens.saturating_add(i64::from(byte - b'0')));
            continue;
        }
        let was_number = number.take().map(|number| numbers.push(sign * number)).is_some();
        sign = if byte == b'-' && !was_number { -1 } else { 1 };
    }
}

#[derive(Debug)]
pub(super) enum Event {
    Step { line: u32, uses: Text },
    Test(bool),
    Loop(u32),
    Next,
    Done,
    Call { name: Text, arguments: Vec<(Text, Value)> },
    Return(Value),
    Set { name: Text, value: Value, is_outer: bool },
    Drop(Text),
    List { id: Id, length: usize, fill: Value },
    Map(Id),
    Bag { id: Id, size: usize },
    Put { id: Id, key: Text, value: Value },
    Get { id: Id, key: Text },
    Delete { id: Id, key: Text },
    Throw(Text),
    Cut,
}

impl Event {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let kind = fields.next()?;
        let [first, second, third] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let whole = || first.parse().ok();
        Some(match kind {
            "step" => Self::Step { line: whole()?, uses: second.into() },
            "test" => Self::Test(first == "1"),
            "loop" => Self::Loop(whole()?),
            "next" => Self::Next,
            "done" => Self::Done,
            "call" => {
                let rest: Vec<_> = line.split('\t').skip(2).collect();
                let pairs =
                    rest.chunks_exact(2).map(|pair| (pair[0].into(), Value::parse(pair[1])));
                Self::Call { name: first.into(), arguments: pairs.collect() }
            }
            "return" => Self::Return(Value::parse(first)),
            "var" | "outer" => Self::Set {
                name: first.into(),
                value: Value::parse(second),
                is_outer: kind == "outer",
            },
            "drop" => Self::Drop(first.into()),
            "list" => {
                let length = second.parse().ok().filter(|&length| length <= MAX_PLACES)?;
                Self::List { id: whole()?, length, fill: Value::parse(third) }
            }
            "map" => Self::Map(whole()?),
            "bag" => Self::Bag { id: whole()?, size: second.parse().ok()? },
            "put" => Self::Put { id: whole()?, key: second.into(), value: Value::parse(third) },
            "get" => Self::Get { id: whole()?, key: second.into() },
            "del" => Self::Delete { id: whole()?, key: second.into() },
            "throw" => Self::Throw(first.into()),
            "cut" => Self::Cut,
            _ => return None,
        })
    }
}

pub(super) struct Trace {
    events: Vec<Event>,
    /// Each step's first event. A step is a statement, the entry to a call, or the rest of a statement
    /// once its call has returned.
    starts: Vec<usize>,
}

impl Trace {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let events: Vec<_> = text
            .lines()
            .filter(|line| !line.starts_with("wrap\t") && !line.starts_with("floor\t"))
            .take(MAX_EVENTS)
            .map(Event::parse)
            .collect::<Option<_>>()?;
        let (mut starts, mut has_returned) = (vec![0], false);
        for (index, event) in events.iter().enumerate() {
            let starts_step = match event {
                Event::Step { .. } | Event::Call { .. } => true,
                Event::Drop(_) | Event::Done | Event::Cut => false,
                _ => has_returned,
            };
            starts.extend((starts_step && index > 0).then_some(index));
            has_returned = matches!(event, Event::Return(_)) || (has_returned && !starts_step);
        }
        let has_begun = events.iter().any(|event| matches!(event, Event::Step { .. }));
        has_begun.then_some(Self { events, starts })
    }

    pub(super) fn steps(&self) -> Range<usize> {
        0..self.starts.len()
    }

    pub(super) fn events_of(&self, step: usize) -> &[Event] {
        &self.events
            [self.starts[step]..self.starts.get(step + 1).copied().unwrap_or(self.events.len())]
    }
}
