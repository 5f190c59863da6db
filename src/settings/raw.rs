//! Settings as they were written, and the one parser for attributes, properties and links.

use super::read::{read_sides, read_weights};
use super::table::{Setting, Settings};
use super::value::Value;
use crate::model::board::{Board, Square};
use crate::model::bounds::Bounds;
use crate::model::choice::Choice;
use crate::model::error::{Error, Result};
use crate::model::limits;
use crate::model::piece::Piece;
use crate::model::problem::Problem;
use crate::parse::number::{Decimal, read_whole};
use crate::parse::pairs::{pairs_text, read_piece, read_squares};
use crate::parse::typing::plain;

/// The last text written to each setting, unchecked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RawSettings(Vec<Option<String>>);

/// What [`RawSettings::fit_to_board`] did.
pub(crate) struct Fitted {
    /// The start before, and after.
    pub(crate) wanted: Square,
    pub(crate) nearest: Square,
    pub(crate) lost_holes: usize,
    pub(crate) lost_goals: usize,
}

impl Default for RawSettings {
    fn default() -> Self {
        Self(vec![None; Setting::ALL.len()])
    }
}

impl RawSettings {
    /// The settings as a link or a script would have to write them. The problem is always spelled
    /// out, and the rest only where it is not the default.
    pub(crate) fn of(settings: &Settings) -> Self {
        let defaults = Settings { step: settings.span().0, ..Settings::default() };
        let mut raw = Self::default();
        for &setting in Setting::ALL {
            let is_always_spelled =
                matches!(setting, Setting::N | Setting::K | Setting::Row | Setting::Column);
            if is_always_spelled || settings.value(setting) != defaults.value(setting) {
                raw.copy_from(settings, &[setting]);
            }
        }
        raw
    }

    /// The settings that have been written, in their fixed order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Setting, &str)> {
        Setting::ALL.iter().filter_map(|&setting| Some((setting, self.get(setting)?)))
    }

    pub(crate) fn get(&self, setting: Setting) -> Option<&str> {
        self.0[setting as usize].as_deref()
    }

    /// `None` goes back to the default.
    pub(crate) fn set(&mut self, setting: Setting, text: Option<&str>) {
        self.0[setting as usize] = text.map(str::to_owned);
    }

    /// Like [`Self::set`], but writing `n` clears `board`, and the other way round.
    pub(crate) fn overwrite(&mut self, setting: Setting, text: Option<&str>) {
        if text.is_some() && matches!(setting, Setting::N | Setting::Board) {
            self.set(Setting::N, None);
            self.set(Setting::Board, None);
        }
        self.set(setting, text);
    }

    /// Makes here the changes that turn `from` into `to`.
    pub(crate) fn apply_changes(&mut self, from: &Self, to: &Self) {
        for &setting in Setting::ALL.iter().filter(|&&at| from.get(at) != to.get(at)) {
            self.overwrite(setting, to.get(setting));
        }
    }

    pub(crate) fn set_number(&mut self, setting: Setting, number: usize) {
        self.set(setting, Some(&number.to_string()));
    }

    pub(crate) fn set_start(&mut self, square: Square) {
        self.set_number(Setting::Row, square.row as usize);
        self.set_number(Setting::Column, square.column as usize);
    }

    /// Writes the holes or the goals.
    pub(crate) fn set_squares(&mut self, setting: Setting, squares: Vec<Square>) {
        let pairs: Vec<_> = squares.iter().map(|square| (square.row, square.column)).collect();
        self.set(setting, Some(&pairs_text(&pairs)));
    }

    /// Moves the start onto a resized board, and drops the holes and goals that it has no room for.
    pub(crate) fn fit_to_board(&mut self) -> Option<Fitted> {
        let (board, wanted) = (self.outline().ok()?, self.start()?);
        let nearest = board.clamp(wanted);
        let fits = |square: &Square| board.index(*square).is_some() && *square != nearest;
        let mut drop_misfits = |setting| {
            let all = self.squares(setting).ok()?;
            let kept: Vec<_> =
                all.iter().map(|&(row, column)| Square { row, column }).filter(fits).collect();
            let lost = all.len() - kept.len();
            if lost > 0 {
                self.set_squares(setting, kept);
            }
            Some(lost)
        };
        let lost_holes = drop_misfits(Setting::Holes)?;
        let lost_goals = drop_misfits(Setting::Goals).unwrap_or(0);
        if nearest != wanted {
            self.set_start(nearest);
        }
        Some(Fitted { wanted, nearest, lost_holes, lost_goals })
    }

    /// The first setting that is invalid.
    pub(crate) fn at_fault(&self) -> Option<Setting> {
        Setting::named(self.resolve(&Settings::default()).1?.field())
    }

    pub(crate) fn copy_from(&mut self, settings: &Settings, copied: &[Setting]) {
        for &setting in copied {
            self.set(setting, settings.value(setting).to_text().as_deref());
        }
    }

    /// The settings and the first thing wrong with them. Whatever is wrong keeps its value from
    /// `fallback`, so there is always something to draw behind the message.
    pub(crate) fn resolve(&self, fallback: &Settings) -> (Settings, Option<Error>) {
        let mut settings = Settings::default();
        let mut first_error = None;
        settings.problem = self.problem().unwrap_or_else(|error| {
            let nearest = Setting::named(error.field())
                .and_then(|setting| self.problem_without(setting, fallback));
            first_error = Some(error);
            nearest.unwrap_or_else(|| fallback.problem.with_one_start())
        });
        for &setting in &Setting::ALL[Setting::PROBLEM.len()..] {
            let Some(text) = self.get(setting) else { continue };
            if let Err(error) = settings.read(setting, text) {
                first_error.get_or_insert(error);
                if let Some(text) = fallback.value(setting).to_text() {
                    // The old value may not fit the new problem; then the default stands.
                    settings.read(setting, &text).ok();
                }
            }
        }
        if self.get(Setting::Step).is_none() {
            settings.step = settings.span().0;
        }
        if let Err(error) = settings.apply_quantity() {
            first_error.get_or_insert(error);
        }
        settings.apply_starts();
        (settings, first_error)
    }

    /// One setting's value, whatever state the others are in. Text that makes no sense comes back
    /// as it was written.
    pub(crate) fn value(&self, setting: Setting) -> Value {
        let (settings, error) = self.resolve(&Settings::default());
        let Some(text) = self.get(setting) else { return settings.value(setting) };
        let as_written = || match Decimal::read(&plain(text)) {
            Some(number) => Value::Number(number.approximate()),
            None => Value::Text(text.to_owned()),
        };
        let mut alone = Self::default();
        alone.set(setting, Some(text));
        match (setting, error) {
            (Setting::Board, _) => read_sides(text)
                .map_or_else(|_| as_written(), |(rows, columns)| Value::Pair(rows, 'x', columns)),
            (_, None) => settings.value(setting),
            (Setting::Row | Setting::Column | Setting::Step, _) => as_written(),
            _ => match alone.resolve(&settings) {
                (settings, None) => settings.value(setting),
                _ => as_written(),
            },
        }
    }

    /// The board without its holes and goals.
    fn outline(&self) -> Result<Board> {
        match (self.get(Setting::N), self.get(Setting::Board)) {
            (Some(_), Some(_)) => Err(Board::given_twice()),
            (Some(n), None) => Board::square(read_whole(limits::N, n)?),
            (None, Some(sides)) => {
                read_sides(sides).and_then(|(rows, columns)| Board::new(rows, columns))
            }
            (None, None) => Ok(Problem::example().board().clone()),
        }
    }

    /// The problem with one bad setting put back to its earlier value. Failing that the start goes
    /// back, since it may have moved onto a hole or a goal. Failing that the setting is cleared.
    fn problem_without(&self, setting: Setting, earlier: &Settings) -> Option<Problem> {
        let mut raw = self.clone();
        raw.copy_from(earlier, &[setting]);
        let (mut moved_back, mut cleared) = (raw.clone(), raw.clone());
        moved_back.copy_from(earlier, &[Setting::Row, Setting::Column]);
        cleared.set(setting, None);
        [raw, moved_back, cleared].iter().find_map(|raw| raw.problem().ok())
    }

    fn problem(&self) -> Result<Problem> {
        let whole = |setting, bounds: Bounds, default| {
            self.get(setting).map_or(Ok(default), |text| read_whole(bounds, text))
        };
        let board = self.outline()?;
        let k = whole(Setting::K, limits::K, Problem::example().k())?;
        let row = whole(Setting::Row, board.row_bounds(), 0)?;
        let column = whole(Setting::Column, board.column_bounds(), 0)?;
        let mut piece = self.get(Setting::Piece).map_or(Ok(Piece::knight()), read_piece)?;
        let board = board.with_holes(&self.squares(Setting::Holes)?)?;
        let weights = read_weights(self.get(Setting::Weights).unwrap_or(""))?;
        if !weights.is_empty() {
            piece = piece.with_weights(&weights)?;
        }
        let board = board.with_goals(&self.squares(Setting::Goals)?)?;
        Problem::from_parts(board, piece, k, row, column)
    }

    /// The holes or the goals as written, whether or not they are on the board.
    pub(crate) fn squares(&self, setting: Setting) -> Result<Vec<(i32, i32)>> {
        let text = self.get(setting).filter(|text| plain(text) != "none");
        read_squares(setting.name(), text.unwrap_or(""), self.is_line())
    }

    pub(crate) fn is_line(&self) -> bool {
        self.outline().is_ok_and(|board| board.is_line())
    }

    /// Rewrites squares as pairs, which mean the same on any board. A line's numbers do not.
    pub(crate) fn spell_out_squares(&mut self) {
        for setting in [Setting::Holes, Setting::Goals, Setting::Highlight] {
            if let Ok(pairs @ [_, ..]) = self.squares(setting).as_deref() {
                self.set(setting, Some(&pairs_text(pairs)));
            }
        }
    }

    /// The start as written, whether or not it is on the board.
    fn start(&self) -> Option<Square> {
        let anywhere = Bounds::new("row", 0, limits::MAX_SIDE);
        let whole = |setting| read_whole(anywhere, self.get(setting).unwrap_or("0")).ok();
        Some(Square::new(whole(Setting::Row)?, whole(Setting::Column)?))
    }
}
