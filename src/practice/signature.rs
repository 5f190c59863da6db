//! A problem's function, as data. The stubs, the drivers, the runtimes and the reader of test cases all work from it.

use serde::Serialize;

use crate::text::message::say;

/// The arguments of the learner's function, in order. A list is spread out, and there is at most one.
pub(crate) type Arguments = Vec<f64>;

/// `Signature` in js/practice/signature.ts.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Signature {
    pub(crate) name: &'static str,
    pub(crate) parameters: &'static [Parameter],
    /// Whether it returns a count, which must be exact. Otherwise it returns a chance.
    pub(crate) is_count: bool,
    pub(crate) depth: Depth,
    pub(crate) aliases: Option<Aliases>,
}

/// A whole number, or a list of chances. The limits of a list are on its length.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Parameter {
    pub(crate) name: &'static str,
    pub(crate) is_list: bool,
    least: u32,
    most: u32,
    /// An earlier parameter that it may not pass, and whether it must stay below that.
    #[serde(skip)]
    bound: Option<(usize, bool)>,
}

/// How deep a right recursion goes: one call for each `per_call` of a parameter.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Depth {
    pub(crate) parameter: usize,
    pub(crate) per_call: u32,
}

/// Regular expressions for what other judges call the function and each parameter, in lower case and without
/// underscores. With them, a solution in another order is run as it was meant.
#[derive(Serialize)]
pub(crate) struct Aliases {
    pub(crate) name: &'static str,
    pub(crate) parameters: &'static [&'static str],
    /// The parameters that may change places without changing the answer.
    pub(crate) symmetric: &'static [usize],
}

impl Parameter {
    pub(crate) const fn whole(name: &'static str, least: u32, most: u32) -> Self {
        Self { name, is_list: false, least, most, bound: None }
    }

    pub(crate) const fn chances(name: &'static str, least: u32, most: u32) -> Self {
        Self { is_list: true, ..Self::whole(name, least, most) }
    }

    pub(crate) const fn at_most(self, parameter: usize) -> Self {
        Self { bound: Some((parameter, false)), ..self }
    }

    pub(crate) const fn below(self, parameter: usize) -> Self {
        Self { bound: Some((parameter, true)), ..self }
    }

    /// The name of what its limits are on.
    fn measure(&self) -> String {
        format!("{}{}", self.name, if self.is_list { ".length" } else { "" })
    }
}

/// `max_move` for `maxMove`, as Rust names things.
pub(crate) fn snake_case(name: &str) -> String {
    name.split_inclusive(char::is_uppercase)
        .map(|word| match word.strip_suffix(char::is_uppercase) {
            Some(start) => format!("{start}_{}", word[start.len()..].to_lowercase()),
            None => word.to_owned(),
        })
        .collect()
}

impl Signature {
    /// Each parameter with its numbers.
    fn split<'a>(&self, mut input: &'a [f64]) -> Vec<(&Parameter, &'a [f64])> {
        let length = (input.len() + 1).saturating_sub(self.parameters.len());
        let mut take = |count| input.split_off(..count).unwrap_or_default();
        self.parameters.iter().map(|it| (it, take(if it.is_list { length } else { 1 }))).collect()
    }

    pub(crate) fn has_list(&self) -> bool {
        self.parameters.iter().any(|parameter| parameter.is_list)
    }

    /// Such as "prob = [0.4, 0.5], target = 1".
    pub(crate) fn describe(&self, input: &[f64]) -> String {
        self.describe_within(input, usize::MAX)
    }

    /// The same for a sentence, where a long list is cut short.
    pub(crate) fn brief(&self, input: &[f64]) -> String {
        self.describe_within(input, 12)
    }

    fn describe_within(&self, input: &[f64], longest: usize) -> String {
        let text = |(parameter, numbers): (&Parameter, &[f64])| {
            let shown = numbers.iter().take(longest).map(f64::to_string);
            let more = (numbers.len() > longest).then(|| say!(case.more, count = numbers.len()));
            let list = shown.chain(more).collect::<Vec<_>>().join(", ");
            let (open, close) = if parameter.is_list { ("[", "]") } else { ("", "") };
            format!("{} = {open}{list}{close}", parameter.name)
        };
        self.split(input).into_iter().map(text).collect::<Vec<_>>().join(", ")
    }

    /// Such as "0 ≤ k ≤ n".
    fn limit_of(&self, parameter: &Parameter) -> String {
        let most = match parameter.bound {
            Some((other, true)) => format!("< {}", self.parameters[other].measure()),
            Some((other, false)) => format!("≤ {}", self.parameters[other].measure()),
            None => format!("≤ {}", crate::text::numbers::grouped(parameter.most as usize)),
        };
        format!("{} ≤ {} {most}", parameter.least, parameter.measure())
    }

    pub(crate) fn limits(&self) -> Vec<String> {
        self.parameters.iter().map(|parameter| self.limit_of(parameter)).collect()
    }

    /// The error says which limit the input breaks.
    pub(crate) fn check(&self, input: &[f64]) -> Result<(), String> {
        let mut sizes: Vec<f64> = Vec::new();
        for (parameter, numbers) in self.split(input) {
            let name = parameter.name;
            if let Some(value) =
                numbers.iter().find(|it| parameter.is_list && !(0.0..=1.0).contains(*it))
            {
                return Err(say!(case.no_chance, name, value));
            }
            let size = if parameter.is_list { numbers.len() as f64 } else { numbers[0] };
            let most = parameter.bound.map_or(f64::from(parameter.most), |(other, is_below)| {
                sizes[other] - f64::from(is_below)
            });
            if size.fract() != 0.0 || !(f64::from(parameter.least)..=most).contains(&size) {
                let (name, limit) = (parameter.measure(), self.limit_of(parameter));
                return Err(say!(case.outside, name, value = size, limit));
            }
            sizes.push(size);
        }
        Ok(())
    }

    /// Whether the code has this function's name, in either spelling.
    pub(crate) fn is_named_in(&self, code: &str) -> bool {
        let snake = snake_case(self.name);
        let mut words = code.split(|next: char| !next.is_alphanumeric() && next != '_');
        words.any(|word| word == self.name || word == snake)
    }
}
