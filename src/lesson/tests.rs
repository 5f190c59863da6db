use super::board::{
    MirrorUpdate, Preset, click_hint, committed_query, hides_answer, opening_query,
};
use super::counts::{cost_texts, exact_text};
use super::exports::{Exports, refusal_of_moves};
use super::history::{History, Schedule, UPDATE_INTERVAL_MS, settings_in_address};
use super::share::{Share, ShareOption, shareable_settings};
use super::variants::{VariantsForm, toggle_simulation};
use crate::export::format::Format;
use crate::model::board::Square;
use crate::model::problem::Problem;
use crate::player::action::Action;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Part, Setting};
use crate::solve::costs::Costs;
use crate::solve::exact::Counter;

fn player(query: &str) -> Player {
    Player::new(RawSettings::from_query(query))
}

/// Each write's address and id, and whether it is a push.
fn jump(history: &mut History, from: Option<&str>, to: Option<&str>) -> Vec<(String, f64, bool)> {
    let from = history.depart(from.map(str::to_owned));
    // As the change's own events do.
    history.follow(to.map(str::to_owned));
    let writes = history.jump(from, to.map(str::to_owned), "#try", 0.0, 0.0);
    writes.into_iter().map(|write| (write.url, write.jump_id, write.is_push)).collect()
}

#[test]
fn a_jump_saves_the_entry_that_it_leaves_and_back_undoes_it() {
    // `None` is a jump out of an error, which leaves the last committed settings behind.
    for from in [Some("n=3"), None] {
        let mut history = History::new(7.0, "n=3".into());
        let left = ("?n=3#try".to_owned(), 7.0, false);
        assert_eq!(jump(&mut history, from, Some("n=3")), std::slice::from_ref(&left));
        assert_eq!(jump(&mut history, from, Some("n=4")), [left, ("?n=4".into(), 8.0, true)]);
        let crossings = [None, Some(8.0), Some(7.0)].map(|id| history.go_to(id, "n=3".into()));
        assert_eq!(crossings, [false, false, true]);
    }
}

#[test]
fn a_jump_into_an_error_and_its_correction_share_one_entry() {
    let mut history = History::new(7.0, "n=3".into());
    assert_eq!(jump(&mut history, Some("n=3"), None)[1], ("?n=3".into(), 8.0, true));
    assert_eq!(jump(&mut history, None, None), [("?n=3#try".into(), 8.0, false)]);
    assert_eq!(jump(&mut history, None, Some("n=4")), [("?n=4#try".into(), 8.0, false)]);
    assert_eq!(jump(&mut history, Some("n=4"), Some("n=5"))[1], ("?n=5".into(), 9.0, true));
}

#[test]
fn a_half_typed_value_reaches_neither_the_address_nor_the_other_board() {
    let (mut typed_in, other) = (player("row=6"), player("row=6"));
    for text in ["1", "1o", "12"] {
        typed_in.update(Action::Type(Setting::N, text.into()), 0.0);
        assert_eq!(committed_query(&typed_in), None);
        assert!(MirrorUpdate::new(&typed_in, &other).settings.is_none());
    }
    typed_in.update(Action::Commit(Setting::N, "12".into()), 0.0);
    assert_eq!(committed_query(&typed_in).unwrap(), "n=12&k=10&row=6&column=0");
    typed_in.update(Action::Nudge(Setting::N, 1), 0.0);
    assert_eq!(committed_query(&typed_in).unwrap(), "n=13&k=10&row=6&column=0");
}

#[test]
fn a_link_has_the_step_only_once_the_reader_has_joined_the_play() {
    let (mut playing, mut mirror) = (player("autoplay"), player("autoplay"));
    let mut shared_after = |playing: &mut Player, frames: std::ops::Range<u32>| {
        playing.finish_work();
        frames.for_each(|frame| playing.tick(f64::from(frame) * 250.0));
        mirror.copy(MirrorUpdate::new(playing, &mirror).settings.unwrap());
        mirror.settle(0.0);
        let in_address = committed_query(&mirror).unwrap().contains("step");
        (mirror.position(), shareable_settings(&mirror).unwrap().step, in_address)
    };
    assert_eq!(shared_after(&mut playing, 0..9), (2, 0, false));
    playing.update(Action::Choose(Square::new(1, 1)), 2000.0);
    assert_eq!(shared_after(&mut playing, 9..13), (3, 3, true));
}

#[test]
fn the_page_says_what_a_click_does_and_why_a_form_is_locked() {
    assert_eq!(click_hint(&player("")), None);
    for (query, words) in [
        ("tool=holes", "dig"),
        ("lock", "fixed"),
        ("view=predict", "answer"),
        ("starts=all", "Every"),
    ] {
        assert!(click_hint(&player(query)).unwrap().contains(words), "{query}");
    }
    let form = VariantsForm::of(&player("lock"));
    assert!(form.is_locked && form.message.contains("locks"));
}

#[test]
fn an_answer_that_the_board_hides_is_hidden_on_the_page() {
    let queries = ["", "ask", "hide=answer", "view=predict"];
    assert_eq!(queries.map(|query| hides_answer(&player(query), false)), [false, true, true, true]);
    assert_eq!(queries.map(|query| hides_answer(&player(query), true)), [false, false, true, true]);
}

#[test]
fn a_gifs_moves_are_refused_under_their_own_label() {
    let refusal = |moves| refusal_of_moves(RawSettings::from_query("k=2000"), moves, " of moves ");
    assert!(refusal("range").unwrap().starts_with(r#""of moves" is "range", but"#));
    assert!(refusal("").unwrap().contains(r#"Set "of moves" to fewer"#));
    assert_eq!(refusal("2-5"), None);
}

#[test]
fn a_flood_of_changes_stays_under_safaris_limit() {
    let (mut history, mut timer, mut writes) = (History::new(0.0, "n=3".into()), None, 0);
    for now in (0..30_000).step_by(10).map(f64::from) {
        let is_due = timer.take_if(|due| *due <= now).is_some();
        if is_due {
            history.timer_fired();
        }
        let schedule = if is_due { Schedule::Now } else { history.schedule(false, now) };
        if schedule == Schedule::Now {
            history.replace("", now);
            writes += 1;
        } else if schedule == Schedule::StartTimer {
            timer = Some(now + UPDATE_INTERVAL_MS);
        }
    }
    assert!((60..100).contains(&writes), "{writes}");
    assert_eq!(History::new(0.0, String::new()).schedule(true, 0.0), Schedule::StartTimer);
}

#[test]
fn an_address_without_settings_asks_for_nothing() {
    assert!(settings_in_address("?utm_source=x", "#try").is_none());
    assert_eq!(settings_in_address("?n=5", "#try").unwrap().get(Setting::N), Some("5"));
}

#[test]
fn a_preset_keeps_the_theme_and_camera_and_plays_unless_it_names_a_step() {
    let current = RawSettings::from_query("k=9&theme=dark&camera=flat");
    let preset = Preset::new("?n=3", &current);
    assert!(
        preset.plays && preset.settings == RawSettings::from_query("n=3&theme=dark&camera=flat")
    );
    assert!(!Preset::new("?n=3&step=1", &current).plays);
}

#[test]
fn mirroring_stops_once_the_boards_match() {
    assert!(MirrorUpdate::new(&player("n=3"), &player("n=4")).settings.is_some());
    assert!(MirrorUpdate::new(&player("n=3"), &player("n=3")).settings.is_none());
}

#[test]
fn the_variants_form_keeps_an_invalid_value_and_says_why() {
    let form = VariantsForm::of(&player("piece=king&board=3x4"));
    assert_eq!([&form.values[0], &form.values[3], &form.message], ["king", "3x4", ""]);
    let form = VariantsForm::of(&player("piece=dragon"));
    assert_eq!(form.values[..2], ["", "dragon"]);
    assert!(form.message.contains("dragon"));
}

#[test]
fn each_simulation_has_a_new_seed() {
    let (raw, starts) = toggle_simulation(&player("seed=4&view=tree"));
    assert_eq!((starts, raw.get(Setting::Seed), raw.get(Setting::View)), (true, Some("5"), None));
    let (raw, starts) = toggle_simulation(&Player::new(raw));
    assert_eq!((starts, raw.get(Setting::Simulate)), (false, None));
}

#[test]
fn a_shared_link_has_the_authors_choices_and_never_an_error() {
    assert!(shareable_settings(&player("n=0")).is_none());
    let settings = shareable_settings(&player("n=5&tool=holes")).unwrap();
    let checked = [ShareOption::Hide(Part::Chart), ShareOption::Lite];
    let share = Share::new(settings, "https://example.com/", |option, _| checked.contains(&option));
    let link = share.snippets.link;
    assert!(link.contains("hide=chart") && !link.contains("tool"), "{link}");
    assert_eq!(share.script_name, "knight-probability.lite.js");
}

#[test]
fn exports_report_the_slowest_and_cancel_together() {
    let mut exports = Exports::new();
    exports.start(Format::Gif, 1);
    exports.start(Format::Csv, 2);
    exports.set_progress(&1, 0.25);
    exports.set_progress(&2, 0.75);
    assert_eq!(exports.progress(), Some(0.25));
    exports.finish(&2, "Saved.".into());
    assert_eq!(exports.status(), "Saved. Making the GIF…");
    assert_eq!((exports.cancel(), exports.progress()), (vec![1], None));
}

#[test]
fn a_second_gif_outlasts_the_first() {
    let mut exports = Exports::new();
    exports.start(Format::Gif, 1);
    exports.start(Format::Gif, 2);
    exports.finish(&1, "Saved.".into());
    assert_eq!((exports.status().as_str(), exports.cancel()), ("Saved. Making the GIF…", vec![2]));
}

#[test]
fn the_opening_play_puts_no_step_in_the_address_until_the_reader_stops_it() {
    let mut opened = player("");
    opened.finish_work();
    opened.set_playing(true);
    (0..9).for_each(|frame| opened.tick(f64::from(frame) * 250.0));
    assert_eq!((opened.position(), opening_query(&opened)), (2, committed_query(&player(""))));
    opened.update(Action::Seek(2), 2000.0);
    assert!(opening_query(&opened).unwrap().ends_with("step=2"));
}

#[test]
fn a_number_lines_squares_go_by_their_numbers() {
    let mut line = player("board=1x9&column=3&highlight=2");
    for (text, goals) in
        [("8", "8"), ("0 8", "0 8"), ("6, 7, 8", "6 7 8"), ("0,7 0,8", "7 8"), ("4 5", "4 5")]
    {
        line.update(Action::Commit(Setting::Goals, text.into()), 0.0);
        assert_eq!((VariantsForm::of(&line).values[5].as_str(), &line.error), (goals, &None));
    }
    line.update(Action::Commit(Setting::Board, "8x8".into()), 0.0);
    assert_eq!(VariantsForm::of(&line).values[5], "0,4 0,5");
    assert_eq!(line.settings.highlight, Some(Square::new(0, 2)));
    assert_eq!(player("goals=8").error.unwrap().field(), "goals");
}

#[test]
fn counts_show_their_progress_and_then_their_result() {
    let problem = Problem::new(8, 10, 3, 3).unwrap();
    let mut costs = Costs::new(&problem);
    assert_eq!(cost_texts(&costs), ["counting, 0%"; 3]);
    while costs.advance() {}
    assert_eq!(cost_texts(&costs), ["146,941,497 calls", "2,081 calls", "5,120 jumps"]);
    let mut counter = Counter::new(&Problem::new(3, 2, 0, 0).unwrap()).unwrap();
    while counter.advance() {}
    assert_eq!(exact_text(&counter), "4 of 64 paths stay on the board.");
}
