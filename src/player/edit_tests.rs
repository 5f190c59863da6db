//! An edit applies whole or not at all.

use fastrand::Rng;

use super::action::{Action, Command};
use super::state::Player;
use crate::model::board::Square;
use crate::settings::raw::RawSettings;
use crate::settings::table::Setting;

const HOLED: &str = "n=8&k=10&row=3&column=3&holes=1,2+2,1+5,3";
const DISMISS: Action = Action::Press(Command::Dismiss);

fn player(query: &str) -> Player {
    Player::checked(RawSettings::from_query(query)).unwrap()
}

fn commit(player: &mut Player, setting: Setting, text: &str) {
    player.update(Action::Commit(setting, text.into()), 0.0);
}

#[test]
fn a_start_on_a_hole_or_a_goal_costs_none_of_them() {
    for query in [HOLED, "n=8&k=10&row=3&column=3&goals=1,2+5,3&quantity=reached"] {
        for way_on in [DISMISS, Action::Press(Command::Toggle), Action::Choose(Square::new(3, 3))] {
            let (mut typed, mut scripted) = (player(query), player(query));
            commit(&mut typed, Setting::Row, "5");
            scripted.write(|raw| raw.set(Setting::Row, Some("5")));
            scripted.settle(0.0);
            for mut refused in [typed, scripted] {
                assert!(refused.error.is_some());
                refused.update(way_on.clone(), 0.0);
                assert_eq!((refused.settings.to_query().as_str(), refused.error), (query, None));
            }
        }
    }
}

#[test]
fn a_refused_goal_leaves_the_quantity_alone() {
    let mut edited = player(HOLED);
    commit(&mut edited, Setting::Goals, "9,9");
    commit(&mut edited, Setting::Goals, "");
    assert_eq!((edited.settings.to_query().as_str(), edited.error), (HOLED, None));
}

#[test]
fn a_later_edit_can_make_a_refused_one_valid() {
    let mut edited = player("");
    commit(&mut edited, Setting::Goals, "9,9");
    commit(&mut edited, Setting::N, "12");
    assert_eq!(edited.settings, player("n=12&goals=9,9&quantity=reached").settings);
}

#[test]
fn a_refused_size_is_blamed_for_its_own_fault() {
    let mut edited = player("view=mistake&row=6");
    commit(&mut edited, Setting::Board, "3x4");
    assert_eq!(edited.error.unwrap().field(), "board");
}

fn random_action(random: &mut Rng) -> Action {
    let squares = ["", "0,0", "1,1", "1,2 2,1", "2,2 5,3", "3,3 0,1", "9,9", "1,"];
    let texts: [(Setting, &[&str]); 9] = [
        (Setting::N, &["1", "3", "4", "8", "12", "30", "300", "1o"]),
        (Setting::Board, &["1x9", "3x4", "6x6", "4x"]),
        (Setting::K, &["0", "2", "10", "200", "-1"]),
        (Setting::Row, &["0", "1", "2", "5", "9", "x"]),
        (Setting::Column, &["0", "1", "2", "3", "9"]),
        (Setting::Piece, &["knight", "king", "0,1 0,-1", "dragon"]),
        (Setting::Weights, &["", "3 2", "1 2 3 4 5 6 7 8", "0"]),
        (Setting::Holes, &squares),
        (Setting::Goals, &squares),
    ];
    let (setting, texts) = random.choice(texts).unwrap();
    let text = (*random.choice(texts).unwrap()).to_owned();
    match random.u8(..12) {
        0 | 1 => DISMISS,
        2 => Action::Choose(Square::new(0, 0)),
        3 => Action::Paste(random.choice(["3 2 0 0", "40 200 1 1"]).unwrap().into()),
        _ => Action::Commit(setting, text),
    }
}

/// The model is a second player that is never left in an error: it is rebuilt after each refusal.
#[test]
fn in_any_sequence_the_board_shows_just_the_edits_that_were_accepted() {
    let starts = [
        HOLED,
        "row=2&goals=1,1+5,3&quantity=reached",
        "view=mistake&row=5&column=3",
        "view=tree&k=2&column=1&tool=holes",
        "n=3&range=4-8&step=6&highlight=2,2&labels=1+2+3+4+5+6+7+8+9",
    ];
    let (mut refusals, mut edits_in_error) = (0, 0);
    for seed in 0..80 {
        let random = &mut Rng::with_seed(seed);
        let start = random.choice(starts).unwrap();
        let (mut edited, mut mirror, mut history) = (player(start), player(start), Vec::new());
        for _ in 0..20 {
            let (action, before) = (random_action(random), edited.settings.clone());
            let was_in_error = edited.error.is_some();
            history.push(action.clone());
            if let Action::Commit(setting, text) = &action
                && random.bool()
            {
                for typed in 1..=text.len() {
                    edited.update(Action::Type(*setting, text[..typed].into()), 0.0);
                }
            }
            edited.update(action.clone(), 0.0);
            let mut model = Player::checked(RawSettings::of(&before)).unwrap();
            model.update(action.clone(), 0.0);
            let mut expected = if model.error.is_some() { before } else { model.settings };
            refusals += usize::from(model.error.is_some());

            let is_edit = matches!(action, Action::Commit(..) | Action::Paste(_));
            if was_in_error && is_edit && edited.error.is_none() {
                // It mended the error, so all that was written applies.
                expected = Player::checked(edited.raw().clone()).unwrap().settings;
            }
            edits_in_error += usize::from(was_in_error && model.error.is_none() && is_edit);
            // The written step outlasts a smaller k, which the model has forgotten.
            expected.step = edited.settings.step;
            assert_eq!(edited.settings.to_query(), expected.to_query(), "{start} {history:?}");
            let problem = edited.problem();
            assert!(problem.board().has_goals() || !problem.seeks_goal(), "{start} {history:?}");

            mirror.copy(edited.snapshot());
            mirror.settle(0.0);
            assert_eq!((&mirror.settings, &mirror.error), (&edited.settings, &edited.error));
        }
    }
    assert!(refusals > 200 && edits_in_error > 200, "{refusals}, {edits_in_error}");
}

#[test]
fn a_refused_edit_is_known_for_one_on_the_mirror_too() {
    let (mut edited, mut mirror) = (player(HOLED), player(HOLED));
    commit(&mut edited, Setting::Holes, "3,3");
    mirror.copy(edited.snapshot());
    mirror.settle(0.0);
    assert!(mirror.has_refused_edit());
    mirror.update(DISMISS, 0.0);
    assert!(!mirror.has_refused_edit());
}

#[test]
fn a_notice_gives_way_to_a_sum_and_never_hides_a_move() {
    let shrunk = || {
        let mut edited = player("row=6&step=1");
        commit(&mut edited, Setting::N, "5");
        edited.finish_work();
        assert!(edited.narration().contains("nearest square"));
        edited
    };
    let (mut pointed, mut plain) = (shrunk(), player("n=5&row=4&step=1"));
    plain.finish_work();
    for player in [&mut pointed, &mut plain] {
        player.update(Action::Point(Some(Square::new(2, 1).into())), 0.0);
    }
    assert_eq!(pointed.narration(), plain.narration());

    let mut playing = shrunk();
    playing.set_playing(true);
    for frame in 0..24 {
        playing.tick(f64::from(frame) * 250.0);
        let narration = playing.narration();
        assert!(narration.contains(&format!("Move {}:", playing.moment().step())), "{narration}");
        assert_eq!(narration.contains("nearest square"), frame < 16);
    }
}
