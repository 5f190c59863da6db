use kurbo::Rect;
use serde_json::{Value, json};

use super::*;
use crate::draw::moment::Moment;
use crate::draw::palette::Palette;
use crate::draw::scene::Viewport;
use crate::draw::shape::Shape;
use crate::mistakes::call::Input;
use crate::model::limits::CLASSIC_SIDE;
use crate::player::action::Action;
use crate::player::state::Player;
use crate::practice::exercises::knight::{Knight, arguments_of};
use crate::practice::language::DraftLanguage::{Python, Rust};
use crate::practice::views::replay::state::Replay;
use crate::settings::raw::RawSettings;

const SOURCE: &str = "def knightProbability(n, k, row, column):\n  cur = [[0] * n] * n\n  cur[row][column] = x\n  return y";

/// A trace of [`SOURCE`] at (3, 1, 0, 1), where `x` is `written`.
fn trace(written: &str, ending: &str) -> String {
    let events = format!(
        "call knightProbability n 3 k 1 row 0 column 1,step 2 n,list 2 3 0,list 1 3 #2,var cur #1,\
         step 3 cur,get 1 0,put 2 1 {written},step 4 y,{ending}"
    );
    events.replace(' ', "\t").replace(',', "\n")
}

fn text(html: &Html) -> String {
    html.children.iter().fold(html.text.clone(), |all, child| all + " " + &text(child))
}

fn refused(language: DraftLanguage, case: &str) -> String {
    text(&Stepping::new(&Knight, language, SOURCE, case).err().unwrap().html)
}

/// What follows the last of these replies.
fn after(replies: &[Value]) -> Next {
    let mut stepping =
        Stepping::new(&Knight, Python, SOURCE, "knightProbability(3, 1, 0, 1)").ok().unwrap();
    let receive = |reply: &Value| stepping.receive(&serde_json::from_value(reply.clone()).unwrap());
    replies.iter().map(receive).collect::<Vec<_>>().pop().unwrap()
}

fn refusal(replies: &[Value]) -> Refusal {
    let Next::Refuse(refusal) = after(replies) else { panic!("{replies:?} was not refused") };
    refusal
}

fn replayed(trace: &str) -> Player {
    let replies = [
        json!({"kind": "ready"}),
        json!({"kind": "throw", "trace": trace}),
        json!({"kind": "number"}),
    ];
    let Next::Analyse(analysis) = after(&replies) else { panic!("not analysed") };
    let (view, mut player) = (
        Replay::new(analysis.finish().unwrap().into(), SOURCE, None),
        Player::new(RawSettings::default()),
    );
    player.host(&view.settings(), Box::new(view));
    player.finish_work();
    player
}

fn details(player: &Player) -> String {
    text(&player.view.panels(&player.context()).below.unwrap())
}

#[test]
fn an_input_that_cannot_be_recorded_says_why() {
    assert!(refused(Python, "3 2 5 0").contains("row is 5"));
    assert!(refused(Python, "26 2 0 0").contains("n is 26"));
    assert!(refused(Python, "3 101 0 0").contains("k is 101"));
    assert!(refused(Rust, "3 2 0 0").contains("Rust cannot be stepped through"));
    assert!(Stepping::new(&Knight, Python, SOURCE, "25 100 24 24").is_ok());
}

#[test]
fn the_input_is_recorded_once_the_code_has_compiled() {
    assert!(matches!(after(&[json!({"kind": "loading", "value": 0.5})]), Next::Loading(0.5)));
    let next = after(&[json!({"kind": "ready"})]);
    assert!(matches!(next, Next::Record(input) if input == [3.0, 1.0, 0.0, 1.0]));
}

#[test]
fn with_no_trace_the_error_or_the_result_is_still_given() {
    let syntax = refusal(&[json!({"kind": "syntax", "line": 2, "detail": "expected ':'"})]);
    assert_eq!((syntax.error_line, &*syntax.error_message), (2, "expected ':'"));
    let plain = refusal(&[json!({"kind": "ready"}), json!({"kind": "number", "value": 0.25})]);
    assert!(text(&plain.html).contains("column = 1 it returns 0.25"));
    let early = refusal(&[json!({"kind": "timeout", "value": 3})]);
    assert!(text(&early.html).contains("before the first call"));
}

#[test]
fn smaller_inputs_are_valid_and_come_to_an_end() {
    assert_eq!(Knight.smaller(&[25.0, 100.0, 24.0, 12.0]), Some(vec![5.0, 3.0, 4.0, 2.0]));
    for n in 1..=CLASSIC_SIDE {
        let first = arguments_of(Input::new(n, 100, n - 1, 0));
        let offers = std::iter::successors(Some(first), |input| Knight.smaller(input));
        let moves: Vec<_> = offers.take(9).map(|input| Knight.picture(&input).k()).collect();
        assert_eq!(moves, [100, 3, 2, 1]);
    }
}

#[test]
fn a_replay_says_how_its_run_ended() {
    for (ending, words) in [
        ("return 0.25", "It returns 0.25000, which is right."),
        ("return 3", "but the answer is 0.25000."),
        ("return ~None", "It returns no number."),
        ("throw NameError", "It stops on an error: NameError"),
        ("cut", "too long to record"),
    ] {
        let details = details(&replayed(&trace("1", ending)));
        assert!(details.contains(words), "{details}");
    }
}

#[test]
fn every_step_is_drawn_whatever_number_was_stored() {
    let palette = Palette::new(Palette::defaults(false));
    let viewport = Viewport::flat(Rect::new(0.0, 0.0, 351.0, 280.0), 1.0);
    for (written, label) in [
        ("1", "1"),
        ("-0.125", "-0.125"),
        ("NaN", "NaN"),
        ("-Infinity", "-∞"),
        ("1e300", "1.0e300"),
    ] {
        let mut player = replayed(&trace(written, "return 0"));
        let pictures: Vec<_> = (0..=player.last_position())
            .map(|step| {
                player.update(Action::Seek(step), 0.0);
                player.draw(Moment::Rest(step), viewport, &palette)
            })
            .collect();
        let is_label = |shape: &Shape| matches!(shape, Shape::Text(text, ..) if text == label);
        assert!(pictures.last().unwrap().shapes.iter().any(is_label), "{written}");
        assert!(details(&player).contains("4 return y"));
    }
}
