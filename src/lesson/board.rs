//! What the page reads from its boards, and what it opens on them.

use crate::player::settle::Snapshot;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Part, Setting, Settings, Tool};
use crate::text::message::say;

/// A board's settings, unless one of them is invalid.
pub(crate) fn valid_settings(player: &Player) -> Option<Settings> {
    let (settings, error) = player.raw().resolve(&Settings::default());
    error.is_none().then_some(settings)
}

/// The query for the page's address, unless a setting is invalid or half typed.
pub(crate) fn committed_query(player: &Player) -> Option<String> {
    let settings = valid_settings(player).filter(|_| !player.editing.is_typing)?;
    // A link that plays by itself should start where it did before.
    let is_playing_link = settings.autoplay && !player.is_unsettled();
    Some(if is_playing_link { player.chosen_settings() } else { settings }.to_query())
}

/// The same while the play that the page opens with may be running, which no reader asked for.
pub(crate) fn opening_query(player: &Player) -> Option<String> {
    let query = committed_query(player)?;
    Some(if player.is_unsettled() { query } else { player.chosen_settings().to_query() })
}

/// What the line under the main board says that a click does, unless it sets the start.
pub(crate) fn click_hint(player: &Player) -> Option<String> {
    let settings = &player.settings;
    let click = match () {
        () if player.view.stops_each_move() => "picks",
        () if settings.lock => "locked",
        () if settings.tool == Tool::Holes => "digs",
        () if !settings.marks_start() => "nothing",
        () => return None,
    };
    Some(say!(page.click_hint, click))
}

/// Whether the board keeps its answer from the reader, as the rest of the page then must.
pub(crate) fn hides_answer(player: &Player, is_answered_elsewhere: bool) -> bool {
    let is_predicting = player.view.stops_each_move() && player.position() < player.problem().k();
    (player.is_asking() && !is_answered_elsewhere)
        || is_predicting
        || player.settings.hides(Part::Answer)
}

/// What a link in the lesson opens on the main board.
pub(crate) struct Preset {
    pub(crate) settings: RawSettings,
    pub(crate) plays: bool,
}

impl Preset {
    /// A preset keeps the reader's way of looking, and plays unless it names a step to look at.
    pub(crate) fn new(query: &str, current: &RawSettings) -> Self {
        let mut settings = RawSettings::from_query(query);
        for kept in [Setting::Theme, Setting::Camera, Setting::Scale, Setting::Language] {
            settings.set(kept, current.get(kept));
        }
        Self { plays: settings.get(Setting::Step).is_none(), settings }
    }
}

/// What makes one board match another that has just changed.
pub(crate) struct MirrorUpdate {
    /// Only one of the two boards plays. The other follows its steps.
    pub(crate) pauses: bool,
    /// `None` if the boards match, which stops them from updating each other for ever.
    pub(crate) settings: Option<Snapshot>,
}

impl MirrorUpdate {
    pub(crate) fn new(source: &Player, target: &Player) -> Self {
        // A step of playback must not undo a change that the target has yet to apply or commit.
        let is_target_newer =
            source.is_playing() && (target.is_unsettled() || target.editing.is_typing);
        let is_needed =
            source.raw() != target.raw() && !is_target_newer && !source.editing.is_typing;
        Self {
            pauses: source.is_playing() && target.is_playing(),
            settings: is_needed.then(|| source.snapshot()),
        }
    }
}
