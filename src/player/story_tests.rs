//! Cues, Reset and `ask`.

use super::action::{Action, Command};
use super::events::Event;
use super::exercise::SUBMIT;
use super::state::Player;
use crate::draw::moment::Moment;
use crate::model::board::Square;
use crate::settings::cue::Cue;
use crate::settings::raw::RawSettings;
use crate::settings::table::Setting;

fn player(query: &str) -> Player {
    let mut player = Player::new(RawSettings::from_query(query));
    player.finish_work();
    player
}

fn act(player: &mut Player, action: Action) {
    player.update(action, 0.0);
    player.finish_work();
}

fn cue(player: &mut Player, set: &str) {
    act(player, Action::Cue(set.into()));
    player.show_exact_step();
}

fn shows(player: &Player, set: &str) -> bool {
    player.shows(&Cue::read(set))
}

fn answer(player: &mut Player, text: &str) -> String {
    act(player, Action::ViewInput(text.into()));
    act(player, Action::PressInView(SUBMIT.into()));
    player.feedback().unwrap()
}

#[test]
fn a_cue_shows_the_same_whatever_came_before() {
    const CUES: [&str; 5] = [
        "step=1",
        "n=3&step=2&highlight=0,0&caption=Why?+%231",
        "board=2x9&k=1",
        "view=memo&traceStep=7",
        "piece=king&row=0&speed=3&theme=dark",
    ];
    let authored = "n=8&k=4&row=6&column=6&holes=5,4&highlight=7,7&range=2-3";
    for set in CUES {
        let mut fresh = player(authored);
        cue(&mut fresh, set);
        assert_eq!(fresh.error, None, "{set}");
        for earlier in CUES {
            let mut used = player(authored);
            cue(&mut used, earlier);
            act(&mut used, Action::Choose(Square::new(1, 1)));
            assert!(!shows(&used, set));
            act(&mut used, Action::Press(Command::Camera));
            act(&mut used, Action::Commit(Setting::K, "x".into()));
            cue(&mut used, set);
            assert_eq!((&used.settings, used.narration()), (&fresh.settings, fresh.narration()));
            assert_eq!(CUES.map(|other| shows(&used, other)), CUES.map(|other| other == set));
        }
    }
}

#[test]
fn a_cue_starts_from_a_scripts_writes_and_keeps_the_readers_speed() {
    let mut player = player("n=3&captions=One|Two");
    player.write(|raw| raw.set(Setting::K, Some("5")));
    act(&mut player, Action::Commit(Setting::Speed, "0.25".into()));
    cue(&mut player, "caption=Why?#1");
    assert_eq!(player.settings.to_query(), "n=3&k=5&row=0&column=0&speed=0.25&caption=Why%3F%231");
    assert!(!player.take_events().contains(&Event::Change));
}

#[test]
fn reset_is_offered_where_nothing_else_leads_back() {
    let changes = [
        ("hide=inputs", Action::Choose(Square::new(1, 1)), true),
        ("", Action::Cue("n=3".into()), true),
        ("", Action::Choose(Square::new(1, 1)), false),
        ("hide=inputs", Action::Cue("step=2".into()), false),
    ];
    for (more, change, is_offered) in changes {
        let mut player = player(&format!("row=6&holes=5,4&{more}"));
        let authored = player.settings.clone();
        act(&mut player, change);
        assert_eq!(player.offers_reset(), is_offered);
        act(&mut player, Action::Press(Command::Reset));
        assert!(player.settings == authored && !player.offers_reset());
    }
}

#[test]
fn a_cue_that_plays_is_current_until_the_reader_stops_it() {
    let mut player = player("k=2");
    cue(&mut player, "step=1");
    assert!(!shows(&player, "autoplay"));
    cue(&mut player, "autoplay");
    assert!(player.is_playing() && shows(&player, "autoplay") && !shows(&player, "step=0"));
    (0..20).for_each(|frame| player.tick(f64::from(frame) * 200.0));
    assert!(player.position() == 2 && shows(&player, "autoplay"));
    cue(&mut player, "autoplay");
    act(&mut player, Action::Press(Command::Finish));
    assert!(player.position() == 2 && !shows(&player, "autoplay"));
}

#[test]
fn with_reduced_motion_a_cue_that_plays_goes_to_the_last_step() {
    for (set, last) in [("autoplay", 10), ("range=2-4&autoplay", 4)] {
        let mut player = player("");
        player.reduced_motion = true;
        cue(&mut player, set);
        assert_eq!(
            (player.position(), player.is_playing(), shows(&player, set)),
            (last, false, true)
        );
    }
}

#[test]
fn a_cues_highlight_goes_when_the_board_moves_on() {
    for (action, stays) in [
        (Action::Press(Command::Toggle), false),
        (Action::Seek(1), false),
        (Action::Choose(Square::new(1, 1)), false),
        (Action::Press(Command::Camera), true),
        (Action::Point(None), true),
    ] {
        let mut player = player("highlight=4,4");
        cue(&mut player, "step=2&highlight=0,2");
        act(&mut player, action);
        let expected = if stays { Square::new(0, 2) } else { Square::new(4, 4) };
        assert_eq!(player.settings.highlight, Some(expected));
    }
}

#[test]
fn a_wrong_cue_says_why_and_is_never_current() {
    for (set, cause) in
        [("stpe=2", "\"stpe\""), ("n=3&row=5", "row is 5"), ("autoplay=maybe", "maybe")]
    {
        let mut player = player("");
        assert!(player.fault_in(&Cue::read(set)).unwrap().contains(cause));
        cue(&mut player, set);
        let said = player.error.as_ref().map_or_else(|| player.narration(), ToString::to_string);
        assert!(said.contains(cause) && !shows(&player, set), "{said}");
    }
}

#[test]
fn a_random_seed_gives_one_knight_other_fates() {
    let (mut player, set) =
        (player("n=5&k=3&row=2&column=2&simulate&walkers=1"), "seed=random&step=3");
    let mut fates = std::collections::BTreeSet::new();
    for click in 0..30 {
        player.update(Action::Cue(set.into()), f64::from(click) * 1234.5);
        player.finish_work();
        player.show_exact_step();
        assert!(shows(&player, set));
        fates.insert(player.narration());
    }
    assert!(fates.len() > 2, "{fates:?}");
}

#[test]
fn a_slip_is_not_marked_and_its_message_has_no_answer_in_it() {
    let mut player = player("n=3&k=2&ask");
    assert!(!answer(&mut player, "").contains(|c: char| c.is_ascii_digit()));
    assert!(answer(&mut player, "6.25").contains("add %"));
    assert!(player.is_asking() && player.take_events().is_empty());
    assert!(answer(&mut player, "0。0625").starts_with("Right"));
}

#[test]
fn a_wrong_answer_gets_one_more_try() {
    for (second, verdict, events) in
        [("1/16", "Right:", 2), ("1/8", "Not quite:", 2), ("1/4", "Not quite:", 1)]
    {
        let mut player = player("n=3&k=2&ask");
        assert_eq!(answer(&mut player, "1/4"), "Not quite. You have one more try.");
        assert!(player.is_asking());
        assert!(answer(&mut player, second).starts_with(verdict));
        let heard = player.take_events().into_iter();
        assert_eq!(heard.filter(|event| matches!(event, Event::Answered { .. })).count(), events);
    }
}

#[test]
fn the_last_move_waits_for_the_answer_and_is_then_poured() {
    for (step, shown) in [(0, 0), (2, 1)] {
        let mut player = player(&format!("n=4&k=2&row=1&column=1&ask&step={step}"));
        assert_eq!((player.position(), player.reach()), (shown, (0, 1)));
        answer(&mut player, "10/64");
        [1000.0, 1200.0].into_iter().for_each(|now| player.tick(now));
        assert!(matches!(player.moment(), Moment::Pour { step: 2, .. }));
        player.show_exact_step();
        assert_eq!(player.readouts()[0].as_ref().unwrap().value, "0.15625");
    }
}

#[test]
fn a_question_states_what_it_needs_and_no_more() {
    assert!(player("ask&piece=0,1+-1,0").question().contains("are (0,\u{a0}1), (-1,\u{a0}0)."));
    let mut counting = player("ask&n=4&k=2&piece=king&quantity=paths");
    assert!(counting.question().contains("a king") && !counting.question().contains("modulo"));
    assert!(answer(&mut counting, "x").eq("Type a whole number of paths, not \"x\"."));
    assert!(player("ask&k=30&quantity=paths").question().contains("modulo"));
}

#[test]
fn captions_show_only_on_the_problem_that_they_were_written_for() {
    let mut told = player("n=3&k=2&step=2&captions=||4/64+is+left.");
    let is_told = |player: &Player| player.narration() == "4/64 is left.";
    act(&mut told, Action::Choose(Square::new(1, 1)));
    assert!(!is_told(&told) && !told.settings.to_query().contains("captions"));
    act(&mut told, Action::Choose(Square::new(0, 0)));
    assert!(is_told(&told));
    for (set, stays) in
        [("n=4", false), ("n=3&scale=log", true), ("n=4&captions=||4/64+is+left.", true)]
    {
        cue(&mut told, set);
        assert_eq!(is_told(&told), stays, "{set}");
    }
    act(&mut told, Action::Commit(Setting::N, "5".into()));
    assert!(!is_told(&told));
}
