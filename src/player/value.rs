//! A setting's typed value, as a property returns it and as a link spells it.

use super::settings::{Key, Settings};
use crate::model::piece::pairs_text;
use crate::model::words::{joined, trimmed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Absent,
    Flag(bool),
    Number(f64),
    Text(String),
    /// Two numbers, and what stands between them in text.
    Pair(usize, char, usize),
    Pairs(Vec<(i32, i32)>),
    Words(Vec<&'static str>),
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
            Self::Words(words) => joined(&mut words.iter().map(|&word| word.to_owned()), " "),
        })
    }
}

impl Settings {
    pub(crate) fn value(&self, key: Key) -> Value {
        let (problem, board) = (&self.problem, self.problem.board());
        let whole = |number: usize| Value::Number(number as f64);
        let name = |name: &str| Value::Text(name.to_owned());
        let is_square = board.rows() == board.columns();
        match key {
            Key::N if is_square => whole(board.rows()),
            Key::Board if !is_square => Value::Pair(board.rows(), 'x', board.columns()),
            Key::N | Key::Board => Value::Absent,
            Key::K => whole(problem.k()),
            Key::Row => whole(problem.row()),
            Key::Column => whole(problem.column()),
            Key::Piece => {
                problem.piece().name().map_or_else(|| Value::Pairs(problem.jumps().to_vec()), name)
            }
            Key::Holes => Value::Pairs(board.holes().map(|hole| (hole.row, hole.column)).collect()),
            Key::Step => whole(self.step),
            Key::TraceStep => whole(self.trace_step),
            Key::View => name(self.view.name()),
            Key::Mistake => name(self.mistake.name()),
            Key::Language => name(self.language.name()),
            Key::Autoplay => Value::Flag(self.autoplay),
            Key::Loop => Value::Flag(self.looping),
            Key::Range => {
                self.range.map_or(Value::Absent, |(first, last)| Value::Pair(first, '-', last))
            }
            Key::Speed => Value::Number(self.speed),
            Key::Scale => name(self.scale.name()),
            Key::Theme => name(self.theme.name()),
            Key::Simulate => Value::Flag(self.simulate),
            Key::Seed => whole(self.seed),
            Key::Tool => name(self.tool.name()),
            Key::Hide => Value::Words(self.hidden.iter().map(|part| part.name()).collect()),
        }
    }
}
