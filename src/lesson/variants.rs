//! The playground's form for other pieces and boards, and its simulation button.

use crate::model::choice::Choice;
use crate::model::limits::MAX_SEED;
use crate::parse::pairs::pairs_text;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Setting, Settings, Tool};
use crate::text::message::say;

/// The setting that each field edits. The first two are the piece's name and its jumps.
pub(crate) const FIELDS: [Setting; 6] = [
    Setting::Piece,
    Setting::Piece,
    Setting::Weights,
    Setting::Board,
    Setting::Holes,
    Setting::Goals,
];

pub(crate) struct VariantsForm {
    /// For each of [`FIELDS`], the board's value, or what was typed if that is invalid.
    pub(crate) values: [String; 6],
    /// The board's error or notice, if it is about one of the fields, or why they are locked.
    pub(crate) message: String,
    pub(crate) is_digging: bool,
    pub(crate) is_locked: bool,
    pub(crate) simulate_label: String,
}

impl VariantsForm {
    pub(crate) fn of(player: &Player) -> Self {
        let settings = &player.settings;
        let piece = settings.problem.piece_name();
        Self {
            values: values(player),
            message: message(player).unwrap_or_default(),
            is_digging: settings.tool == Tool::Holes,
            is_locked: settings.lock,
            simulate_label: if shows_simulation(settings) {
                say!(page.remove_walkers, piece)
            } else {
                say!(page.add_walkers, piece, walkers = settings.walkers)
            },
        }
    }
}

fn values(player: &Player) -> [String; 6] {
    let (piece, board) = (player.problem().piece(), player.problem().board());
    let invalid = |setting: Setting| {
        let is_invalid = player.error.as_ref()?.field() == setting.name();
        player.raw().get(setting).filter(|_| is_invalid).map(str::to_owned)
    };
    let squares = |setting| {
        let text = |squares: Vec<(i32, i32)>| {
            if !player.raw().is_line() || squares.iter().any(|&(row, _)| row != 0) {
                return pairs_text(&squares);
            }
            squares.iter().map(|(_, column)| column.to_string()).collect::<Vec<_>>().join(" ")
        };
        let written = || player.raw().squares(setting).ok().map(text);
        invalid(setting).or_else(written).unwrap_or_default()
    };
    let weights = || player.settings.value(Setting::Weights).to_text();
    [
        piece.name().filter(|_| invalid(Setting::Piece).is_none()).unwrap_or_default().to_owned(),
        invalid(Setting::Piece).unwrap_or_else(|| pairs_text(piece.jumps())),
        invalid(Setting::Weights).or_else(weights).unwrap_or_default(),
        invalid(Setting::Board).unwrap_or_else(|| format!("{}x{}", board.rows(), board.columns())),
        squares(Setting::Holes),
        squares(Setting::Goals),
    ]
}

fn message(player: &Player) -> Option<String> {
    match &player.error {
        Some(error) => {
            FIELDS.iter().any(|field| field.name() == error.field()).then(|| error.to_string())
        }
        None if player.settings.lock => Some(say!(page.locked)),
        None if FIELDS.contains(&player.editing.edited?) => player.editing.notice.clone(),
        None => None,
    }
}

/// Only the default view draws the simulation.
fn shows_simulation(settings: &Settings) -> bool {
    settings.simulate && settings.view == Settings::default().view
}

/// The settings after a press of the simulation button, and whether it starts a simulation.
pub(crate) fn toggle_simulation(player: &Player) -> (RawSettings, bool) {
    let mut raw = player.raw().clone();
    let starts = !shows_simulation(&player.settings);
    raw.set(Setting::Simulate, starts.then_some("true"));
    if starts {
        // A new seed each time. It is a setting, so a link replays the same simulation.
        raw.set_number(Setting::Seed, player.settings.seed % MAX_SEED + 1);
        raw.set(Setting::View, None);
        raw.set_number(Setting::Step, 0);
    }
    (raw, starts)
}
