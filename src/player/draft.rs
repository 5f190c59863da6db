//! Settings as they were written, and the one parser for attributes, properties and links.

use super::settings::{Key, Part, Scale, Settings, Theme, Tool, View};
use super::value::Value;
use crate::lesson::listing::Language;
use crate::lesson::mistake::{Mistake, check_classic};
use crate::model::board::Board;
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits;
use crate::model::number::{Bounds, Decimal, plain, read_pairs};
use crate::model::piece::Piece;
use crate::model::problem::Problem;
use crate::model::words::shortened;

const STEP: Bounds = Bounds::new("step", 0, usize::MAX);
const SEED: Bounds = Bounds::new("seed", 0, limits::MAX_SEED);
const TRACE_STEP: Bounds = Bounds::new("trace-step", 0, limits::MAX_TRACE_STEP);

/// The last text written to each setting. It may not make sense yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Draft([Option<String>; Key::ALL.len()]);

impl Draft {
    pub(crate) fn get(&self, key: Key) -> Option<&str> {
        self.0[key as usize].as_deref()
    }

    /// `None` goes back to the default.
    pub(crate) fn set(&mut self, key: Key, text: Option<&str>) {
        self.0[key as usize] = text.map(str::to_owned);
    }

    pub(crate) fn set_number(&mut self, key: Key, number: usize) {
        self.set(key, Some(&number.to_string()));
    }

    pub(crate) fn copy_from(&mut self, settings: &Settings, keys: &[Key]) {
        for &key in keys {
            self.set(key, settings.value(key).to_text().as_deref());
        }
    }

    /// The settings and the first thing wrong with them. Whatever is wrong keeps its value from
    /// `fallback`, so there is always something to draw behind the message.
    pub(crate) fn resolve(&self, fallback: &Settings) -> (Settings, Option<Error>) {
        let mut settings = Settings::default();
        let mut first_error = None;
        settings.problem = self.problem().unwrap_or_else(|error| {
            let nearest =
                Key::named(error.field()).and_then(|key| self.problem_without(key, fallback));
            first_error = Some(error);
            nearest.unwrap_or_else(|| fallback.problem.clone())
        });
        for &key in &Key::ALL[Key::PROBLEM.len()..] {
            let Some(text) = self.get(key) else { continue };
            if let Err(error) = apply(&mut settings, key, text) {
                first_error.get_or_insert(error);
                if let Some(text) = fallback.value(key).to_text() {
                    // The old value may not fit the new problem; then the default stands.
                    apply(&mut settings, key, &text).ok();
                }
            }
        }
        if self.get(Key::Step).is_none() {
            settings.step = settings.span().0;
        }
        (settings, first_error)
    }

    /// One setting's value, whatever state the others are in. Text that makes no sense comes back
    /// as it was written.
    pub(crate) fn value(&self, key: Key) -> Value {
        let (settings, error) = self.resolve(&Settings::default());
        let Some(text) = self.get(key) else { return settings.value(key) };
        let as_written = || match Decimal::read(&plain(text)) {
            Some(number) => Value::Number(number.to_f64()),
            None => Value::Text(text.to_owned()),
        };
        let mut alone = Self::default();
        alone.set(key, Some(text));
        match (key, error) {
            (Key::Board, _) => read_sides(text)
                .map_or_else(|_| as_written(), |(rows, columns)| Value::Pair(rows, 'x', columns)),
            (_, None) => settings.value(key),
            (Key::Row | Key::Column | Key::Step, _) => as_written(),
            _ => match alone.resolve(&settings) {
                (settings, None) => settings.value(key),
                _ => as_written(),
            },
        }
    }

    /// The board before its holes.
    pub(crate) fn outline(&self) -> Result<Board> {
        match (self.get(Key::N), self.get(Key::Board)) {
            (Some(_), Some(_)) => Err(Board::given_twice()),
            (Some(n), None) => Board::square(limits::N.read(n)?),
            (None, Some(sides)) => {
                read_sides(sides).and_then(|(rows, columns)| Board::new(rows, columns))
            }
            (None, None) => Ok(Problem::example().board().clone()),
        }
    }

    /// The problem with one bad setting put back to its earlier value, or else to its default.
    fn problem_without(&self, key: Key, earlier: &Settings) -> Option<Problem> {
        let mut draft = self.clone();
        draft.copy_from(earlier, &[key]);
        draft.problem().ok().or_else(|| {
            draft.set(key, None);
            draft.problem().ok()
        })
    }

    fn problem(&self) -> Result<Problem> {
        let whole = |key, bounds: Bounds, default| {
            self.get(key).map_or(Ok(default), |text| bounds.read(text))
        };
        let board = self.outline()?;
        let k = whole(Key::K, limits::K, Problem::example().k())?;
        let row = whole(Key::Row, board.row_bounds(), 0)?;
        let column = whole(Key::Column, board.column_bounds(), 0)?;
        let piece = self.get(Key::Piece).map_or(Ok(Piece::knight()), Piece::read)?;
        let holes = self.get(Key::Holes).filter(|text| plain(text) != "none");
        let holes = read_pairs("holes", holes.unwrap_or(""))?;
        Problem::from_parts(board.with_holes(&holes)?, piece, k, row, column)
    }
}

fn apply(settings: &mut Settings, key: Key, text: &str) -> Result<()> {
    let (field, k) = (key.name(), settings.problem.k());
    match key {
        Key::Step => settings.step = STEP.read(text)?.min(k),
        Key::TraceStep => settings.trace_step = TRACE_STEP.read(text)?,
        Key::View => match View::read(field, text)? {
            View::Mistake => {
                settings.view = check_classic(&settings.problem).map(|()| View::Mistake)?
            }
            view => settings.view = view,
        },
        Key::Mistake => settings.mistake = Mistake::read(field, text)?,
        Key::Language => settings.language = Language::read(field, text)?,
        Key::Autoplay => settings.autoplay = read_flag(field, text)?,
        Key::Loop => settings.looping = read_flag(field, text)?,
        Key::Range => settings.range = read_range(text, k)?,
        Key::Speed => settings.speed = read_speed(text)?,
        Key::Scale => settings.scale = Scale::read(field, text)?,
        Key::Theme => settings.theme = Theme::read(field, text)?,
        Key::Simulate => settings.simulate = read_flag(field, text)?,
        Key::Seed => settings.seed = SEED.read(text)?,
        Key::Tool => settings.tool = Tool::read(field, text)?,
        Key::Hide => settings.hidden = read_parts(text)?,
        Key::N | Key::Board | Key::K | Key::Row | Key::Column | Key::Piece | Key::Holes => {}
    }
    Ok(())
}

fn words(text: &str, separators: &str) -> Vec<String> {
    let is_separator =
        |c: char| c.is_whitespace() || ",[]()\"".contains(c) || separators.contains(c);
    plain(text).split(is_separator).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn read_flag(field: &str, text: &str) -> Result<bool> {
    match plain(text).as_str() {
        "" | "true" | "1" | "yes" | "on" => Ok(true),
        "false" | "0" | "no" | "off" => Ok(false),
        own_name if own_name == field => Ok(true),
        _ => Err(Error::invalid(field, text, "true or false")),
    }
}

fn read_sides(text: &str) -> Result<(usize, usize)> {
    match words(text, "x*").as_slice() {
        [rows, columns] => Ok((Board::SIDE.read(rows)?, Board::SIDE.read(columns)?)),
        _ => Err(Error::invalid("board", text, "rows and columns, such as 4x3")),
    }
}

fn read_range(text: &str, k: usize) -> Result<Option<(usize, usize)>> {
    let refuse = || {
        Error::invalid(
            "range",
            text,
            &format!("all, or two moves from 0 to {k} in order, such as 0-{k}"),
        )
    };
    let folded = plain(text);
    let inner = folded.trim_matches(['[', ']', '(', ')', ' ']);
    if matches!(inner, "" | "all") {
        return Ok(None);
    }
    // At one separator only, so that a stray sign or decimal mark stays with its number.
    let ends = ["...", "..", "to", ":", "-", ",", " "].into_iter().find_map(|separator| {
        let (first, last) = inner.split_once(separator)?;
        let is_clean = !first.trim_end().ends_with(',') && !last.trim().contains(separator);
        Some((STEP.read(first).ok().filter(|_| is_clean)?, STEP.read(last).ok()?))
    });
    match ends {
        Some((first, last)) if first <= last.min(k) => Ok(Some((first, last.min(k)))),
        _ => Err(refuse()),
    }
}

fn read_speed(text: &str) -> Result<f64> {
    const ALLOWED: &str = "from 0.1 to 60 moves a second";
    match Decimal::read(plain(text).trim_end_matches(['x', ' '])).map(Decimal::to_f64) {
        Some(speed) if (0.1..=60.0).contains(&speed) => Ok(speed),
        Some(_) => Err(Error::must_be(ErrorCode::OutOfRange, "speed", &shortened(text), ALLOWED)),
        None => Err(Error::invalid("speed", text, ALLOWED)),
    }
}

fn read_parts(text: &str) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for word in words(text, ";|+").iter().filter(|&word| word != "none") {
        parts.push(Part::read("hide", word)?);
    }
    Ok(Part::ALL.iter().copied().filter(|part| parts.contains(part)).collect())
}
