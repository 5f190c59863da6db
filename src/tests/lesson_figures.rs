//! The lesson's exercises mark fairly, and its figures show what its prose says.

use kurbo::Rect;

use crate::draw::palette::Palette;
use crate::draw::scene::Viewport;
use crate::draw::shape::Shape;
use crate::model::board::Square;
use crate::model::chance::Chance;
use crate::parse::answer::TypedAnswer;
use crate::player::action::Action;
use crate::player::events::Event;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;

fn opened(query: &str) -> Player {
    let mut player = Player::checked(RawSettings::from_query(query)).unwrap();
    player.finish_work();
    player
}

fn shapes(query: &str, width: f64, height: f64) -> Vec<Shape> {
    let (player, area) = (opened(query), Rect::new(0.0, 0.0, width, height));
    let palette = Palette::new(Palette::defaults(false));
    player.draw(player.moment(), Viewport::flat(area, 1.0), &palette).shapes
}

/// Presses the quiz's button. Returns what is then said, and whether that was a try.
fn check(player: &mut Player) -> (String, bool) {
    player.update(Action::PressInView("submit".into()), 0.0);
    let is_try = player.take_events().iter().any(|event| matches!(event, Event::Answered { .. }));
    (player.spoken(), is_try)
}

#[test]
fn a_chance_is_right_as_the_picture_rounds_it_and_too_few_digits_are_no_try() {
    let close = "Close. Give at least two significant digits, or a fraction.";
    for (typed, truth, mark) in [
        ("0.01", 0.01024, Ok(true)),
        ("1%", 0.01024, Ok(true)),
        ("1/100", 0.01024, Ok(false)),
        ("0.02", 0.01024, Ok(false)),
        ("0", 0.01024, Ok(false)),
        ("0.06", 0.0625, Err(close)),
        ("0.063", 0.0625, Ok(true)),
        ("0.1", 0.096431, Err(close)),
        ("1", 0.97, Ok(false)),
        ("60", 0.6, Err("You typed \"60\", but a chance is from 0 to 1. For a percentage, add %.")),
        ("half", 0.5, Err("Type a decimal, a fraction or a percentage, not \"half\".")),
        (" ", 0.5, Err("Type a decimal, a fraction or a percentage.")),
    ] {
        let marked = TypedAnswer::mark_chance(typed, Chance::from(truth));
        assert_eq!(marked, mark.map_err(str::to_owned), "{typed} for {truth}");
    }
    assert_eq!(TypedAnswer::mark_chance("1e-700", Chance::new(1.0, -2000)), Ok(false));
}

#[test]
fn check_with_no_pick_is_no_try_unless_no_square_gets_water() {
    let mut quiz = opened("view=predict&n=4&k=2&row=1&column=1");
    for _ in 0..3 {
        assert_eq!(
            check(&mut quiz),
            ("First pick one or more squares on the board.".into(), false)
        );
    }
    quiz.update(Action::Choose(Square::new(0, 0)), 0.0);
    assert!(quiz.spoken().starts_with("Which squares"));
    assert_eq!(check(&mut quiz), ("Not quite. You have one more try.".into(), true));

    let mut dry = opened("view=predict&n=3&k=1&row=1&column=1");
    assert_eq!(check(&mut dry), ("Right. Every jump leaves the board.".into(), true));
}

#[test]
fn the_six_purple_calls_are_boards() {
    let purple = Palette::new(Palette::defaults(false)).survival.0;
    let is_purple_board = |shape: &&Shape| matches!(shape, Shape::Bitmap { pixels, .. } if pixels.chunks(4).any(|pixel| pixel == purple));
    for (width, height) in [(248.0, 300.0), (343.0, 390.0), (800.0, 300.0), (800.0, 354.0)] {
        let shapes = shapes("view=tree&n=4&k=4", width, height);
        assert_eq!(shapes.iter().filter(is_purple_board).count(), 6, "{width}×{height}");
    }
}

#[test]
fn a_corner_s_lifetime_reads_as_in_the_prose() {
    let is_corner = |shape: &&Shape| matches!(shape, Shape::Text(text, ..) if text == "1.95");
    for (width, height) in [(384.0, 262.0), (288.0, 320.0)] {
        let shapes = shapes("view=lifetime&n=8", width, height);
        assert_eq!(shapes.iter().filter(is_corner).count(), 4, "{width}×{height}");
    }
}
