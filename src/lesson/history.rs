//! Decides how the page's address and session history follow the main board.
//!
//! A small change replaces the current history entry. A jump, such as a preset or a click, pushes
//! a new one, so that Back undoes it. Each entry's state is the id of the jump that it follows. An
//! entry made by a link to a section has the same id as the one before it, so going back over such
//! a link leaves the board alone.
//!
//! An entry only ever holds settings that were valid and committed. `None` for a query stands for
//! any others.

use crate::settings::raw::RawSettings;

/// Safari throws after 100 updates in 30 seconds, so updates are rate-limited by a token bucket.
/// It gains a token this often.
pub(crate) const UPDATE_INTERVAL_MS: f64 = 500.0;
/// The bucket's size. Spare tokens let a click be recorded at once.
const MAX_BURST: f64 = 30.0;

/// A call of `pushState` or `replaceState`.
#[derive(Debug, PartialEq)]
pub(crate) struct HistoryWrite {
    pub(crate) url: String,
    pub(crate) jump_id: f64,
    pub(crate) is_push: bool,
}

/// The entry that a jump is about to leave.
pub(crate) struct Departure {
    query: String,
    is_spare: bool,
}

/// When to write a small change.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Schedule {
    Now,
    /// After [`UPDATE_INTERVAL_MS`]. Call [`History::timer_fired`] then.
    StartTimer,
    TimerIsRunning,
}

/// Each `now` is in milliseconds on a monotonic clock.
pub(crate) struct History {
    jump_id: f64,
    /// The last committed query, which the current entry holds or soon will.
    query: String,
    /// Whether the current entry only repeats the one before it, because its jump ended in an error.
    is_spare: bool,
    /// The time at which the token bucket was, or will be, empty.
    empty_at: f64,
    is_timer_running: bool,
}

impl History {
    pub(crate) fn new(jump_id: f64, query: String) -> Self {
        Self {
            jump_id,
            query,
            is_spare: false,
            empty_at: f64::NEG_INFINITY,
            is_timer_running: false,
        }
    }

    /// Takes the board's query, for the next write.
    pub(crate) fn follow(&mut self, query: Option<String>) {
        if let Some(query) = query.filter(|query| *query != self.query) {
            (self.query, self.is_spare) = (query, false);
        }
    }

    /// Changes that playback makes always wait, which leaves the spare tokens for the reader's.
    pub(crate) fn schedule(&mut self, is_playback: bool, now: f64) -> Schedule {
        if !is_playback && now - self.empty_at >= UPDATE_INTERVAL_MS {
            Schedule::Now
        } else if std::mem::replace(&mut self.is_timer_running, true) {
            Schedule::TimerIsRunning
        } else {
            Schedule::StartTimer
        }
    }

    /// Whether there are tokens for the two writes of a jump.
    pub(crate) fn can_afford_jump(&self, now: f64) -> bool {
        now - self.empty_at >= 2.0 * UPDATE_INTERVAL_MS
    }

    pub(crate) fn timer_fired(&mut self) {
        self.is_timer_running = false;
    }

    pub(crate) fn replace(&mut self, hash: &str, now: f64) -> HistoryWrite {
        let when_full = now - MAX_BURST * UPDATE_INTERVAL_MS;
        self.empty_at = self.empty_at.max(when_full) + UPDATE_INTERVAL_MS;
        HistoryWrite {
            url: format!("?{}{hash}", self.query),
            jump_id: self.jump_id,
            is_push: false,
        }
    }

    /// Call this before a jump, whose own events may write to the entry that it leaves.
    pub(crate) fn depart(&mut self, query: Option<String>) -> Departure {
        self.follow(query);
        Departure { query: self.query.clone(), is_spare: self.is_spare }
    }

    /// Records a jump. One that ends in an error gets an entry too, so that Back undoes it, and the
    /// correction then takes that entry. Ids come from `unix_time`, to stay unique across reloads.
    pub(crate) fn jump(
        &mut self,
        from: Departure,
        to: Option<String>,
        hash: &str,
        now: f64,
        unix_time: f64,
    ) -> Vec<HistoryWrite> {
        if from.is_spare || to.as_ref() == Some(&from.query) {
            self.follow(to);
            return vec![self.replace(hash, now)];
        }
        (self.query, self.is_spare) = (from.query, true);
        let left = self.replace(hash, now);
        self.follow(to);
        self.jump_id = unix_time.max(self.jump_id + 1.0);
        vec![left, HistoryWrite { is_push: true, ..self.replace("", now) }]
    }

    /// Follows Back or Forward to an entry with this query. Returns whether that crossed a jump.
    pub(crate) fn go_to(&mut self, jump_id: Option<f64>, query: String) -> bool {
        let crosses = jump_id.is_some_and(|id| std::mem::replace(&mut self.jump_id, id) != id);
        if crosses {
            (self.query, self.is_spare) = (query, false);
        }
        crosses
    }
}

/// The settings in an address, if it has any. The hash is read too, since a stray `#` in a link
/// moves the rest of the query there.
pub(crate) fn settings_in_address(search: &str, hash: &str) -> Option<RawSettings> {
    let has_settings = RawSettings::from_query(search) != RawSettings::default();
    has_settings.then(|| RawSettings::from_query(&format!("{search}{hash}")))
}
