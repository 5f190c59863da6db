//! The state of the reader's edit in progress.

use crate::model::error::Error;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Setting, Settings};

#[derive(Default)]
pub(crate) struct Editing {
    pub(super) before_typing: Option<BeforeTyping>,
    /// Whether a box holds text that the reader has not finished with. The board previews it, but
    /// nothing that lasts, such as a link, may take it.
    pub(crate) is_typing: bool,
    /// The setting that was just edited. An error or a notice belongs near its control.
    pub(crate) edited: Option<Setting>,
    /// A sentence that replaces the narration until the reader acts again. During play it goes
    /// before the narration, and only for [`NOTICE_MS`].
    pub(crate) notice: Option<String>,
    /// When the board first played under the notice.
    notice_played_at: Option<f64>,
}

const NOTICE_MS: f64 = 4000.0;

impl Editing {
    pub(super) fn end_notice(&mut self) {
        (self.notice, self.notice_played_at) = (None, None);
    }

    /// Call this on each frame of play.
    pub(super) fn age_notice(&mut self, now: f64) {
        if self.notice.is_some() && now - *self.notice_played_at.get_or_insert(now) >= NOTICE_MS {
            self.end_notice();
        }
    }
}

/// The settings before a value began to be typed. Each keystroke starts again from here, so that
/// "1" on the way to "12" does not lose the start and the holes.
pub(super) struct BeforeTyping {
    pub(super) setting: Setting,
    pub(super) raw: RawSettings,
    pub(super) settings: Settings,
}

/// What the last edit left, for as long as the raw settings are invalid.
#[derive(Clone)]
pub(super) struct Refusal {
    /// The raw settings then, with every refused text.
    pub(super) written: RawSettings,
    /// The valid settings that stand in for them.
    pub(super) shown: RawSettings,
    /// Why that edit was refused, if it was. `written` may first fail on something that the edit
    /// would have mended, such as a start off the new board.
    pub(super) error: Option<Error>,
}
