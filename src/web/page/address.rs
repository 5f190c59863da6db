//! Keeps the page's address and the main board in step, by the rules of `lesson::history`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::lesson::board::opening_query;
use crate::lesson::history::{
    Departure, History, HistoryWrite, Schedule, UPDATE_INTERVAL_MS, settings_in_address,
};
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::web::common::board::{Board, Boards};
use crate::web::common::events;
use crate::web::dom::{now, window};

pub(super) struct Address {
    boards: Boards,
    /// What an address with no settings shows.
    default_settings: RawSettings,
    /// The query of those settings, from when the page opens on them until the first jump.
    opening: RefCell<Option<String>>,
    history: RefCell<History>,
}

impl Address {
    pub(super) fn connect(boards: &Boards) -> Rc<Self> {
        let board = &boards.main;
        let address = Rc::new(Self {
            boards: boards.clone(),
            default_settings: board.raw_settings(),
            opening: board.query().filter(|_| current_settings().is_none()).into(),
            history: History::new(current_jump_id().unwrap_or_else(Date::now), query()).into(),
        });
        match current_settings() {
            Some(settings) => board.open(settings),
            None => board.play_unless_motion_is_reduced(),
        }
        address.history.borrow_mut().follow(address.opening.borrow().clone());
        events::bind(&address, board, &["settingschange", "commit"], |address| {
            address.update_soon(false)
        });
        events::bind(&address, board, &["stepchange", "pause"], |address| {
            address.update_soon(address.boards.main.read(Player::is_playing) == Some(true));
        });
        events::bind(&address, board, &["change"], |address| address.clear_hash());
        events::bind(&address, &window(), &["popstate"], |address| address.follow_history());
        for board in [board, &boards.playground] {
            address.treat_pastes_as_jumps(board);
            let owner = (Rc::clone(&address), board.clone());
            events::bind(&owner, board, &["choose"], |(address, board)| {
                address.record_choice(board.query());
            });
        }
        address
    }

    /// Makes a large change to the main board, which Back will undo.
    pub(super) fn jump(&self, change: impl FnOnce()) {
        let from = self.depart();
        change();
        self.record_jump(from, self.boards.main.query());
    }

    fn board_query(&self) -> Option<String> {
        match self.opening.borrow().is_some() {
            true => self.boards.main.read(opening_query)?,
            false => self.boards.main.query(),
        }
    }

    fn depart(&self) -> Departure {
        self.history.borrow_mut().depart(self.board_query())
    }

    /// The history has yet to hear of the choice, so it still holds the board from before it.
    fn record_choice(&self, to: Option<String>) {
        if self.history.borrow().can_afford_jump(now()) {
            let from = self.history.borrow_mut().depart(None);
            self.record_jump(from, to);
        }
    }

    fn record_jump(&self, from: Departure, to: Option<String>) {
        self.opening.take();
        let writes = self.history.borrow_mut().jump(from, to, &hash(), now(), Date::now());
        writes.into_iter().for_each(write);
    }

    fn treat_pastes_as_jumps(self: &Rc<Self>, board: &Board) {
        let from = Rc::new(Cell::new(None));
        events::on_capture(board, &["paste"], {
            let (address, from) = (Rc::clone(self), Rc::clone(&from));
            move |_: Event| from.set(Some(address.depart()))
        });
        events::on(board, &["paste"], {
            let (board, address) = (board.clone(), Rc::clone(self));
            move |event: Event| {
                // The element prevents the default when the paste is a test case.
                if let Some(from) = from.take().filter(|_| event.default_prevented()) {
                    address.record_jump(from, board.query());
                }
            }
        });
    }

    fn follow_history(&self) {
        if self.history.borrow_mut().go_to(current_jump_id(), query()) {
            self.boards.pause();
            let settings = current_settings().unwrap_or_else(|| self.default_settings.clone());
            self.boards.main.open(settings);
        } else {
            self.update(&hash());
        }
    }

    /// A reader who changes the board has left the section that the hash names.
    fn clear_hash(&self) {
        if !hash().is_empty() {
            self.update("");
        }
    }

    fn update_soon(self: &Rc<Self>, is_playback: bool) {
        let Some(query) = self.board_query() else { return };
        // An address with no settings stays so until the reader acts, so that a reload plays again.
        let is_untouched = self.opening.borrow().as_ref() == Some(&query);
        self.history.borrow_mut().follow(Some(query));
        if is_untouched && current_settings().is_none() {
            return;
        }
        let schedule = self.history.borrow_mut().schedule(is_playback, now());
        match schedule {
            Schedule::Now => self.update(&hash()),
            Schedule::StartTimer => {
                let address = Rc::clone(self);
                events::set_timeout(UPDATE_INTERVAL_MS as i32, move || {
                    address.history.borrow_mut().timer_fired();
                    address.update(&hash());
                });
            }
            Schedule::TimerIsRunning => {}
        }
    }

    fn update(&self, hash: &str) {
        self.history.borrow_mut().follow(self.board_query());
        let entry = self.history.borrow_mut().replace(hash, now());
        write(entry);
    }
}

fn query() -> String {
    window().location().search().unwrap_or_default().trim_start_matches('?').to_owned()
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn current_settings() -> Option<RawSettings> {
    settings_in_address(&format!("?{}", query()), &hash())
}

fn current_jump_id() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}

/// Errors are ignored: a sandboxed page may not touch its history, and works without it.
fn write(HistoryWrite { url, jump_id, is_push }: HistoryWrite) {
    let Ok(history) = window().history() else { return };
    let state = JsValue::from(jump_id);
    if is_push {
        history.push_state_with_url(&state, "", Some(&url)).ok();
    } else {
        history.replace_state_with_url(&state, "", Some(&url)).ok();
    }
}
