use super::film::film;
use super::still::{render_svg, still};
use crate::draw::moment::Moment;
use crate::model::error::ErrorCode;
use crate::model::limits::MAX_GIF_FRAMES;
use crate::player::gathering::Frame;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;

fn film_of(query: &str) -> Vec<(Frame, u16)> {
    film(&mut Player::checked(RawSettings::from_query(query)).unwrap()).unwrap()
}

fn frame_of(query: &str) -> Frame {
    still(RawSettings::from_query(query)).unwrap().1
}

#[test]
fn a_film_that_runs_to_k_ends_on_the_puddle() {
    for query in ["k=2", "k=2&gathered", "k=40&speed=10", "k=5&range=3-5"] {
        let (film, mut player) = (film_of(query), Player::new(RawSettings::from_query(query)));
        let ending = &film[film.len() - 13..];
        for (place, &(frame, _)) in ending.iter().enumerate() {
            let moment = Moment::Rest(player.problem().k());
            assert_eq!(frame, Frame { moment, gathered: place as f64 / 12.0 }, "{query}");
            player.hold(frame);
            assert_eq!(player.frame(), frame, "{query}");
        }
        assert!(ending[12].1 >= 200, "{query}");
    }
    for query in ["k=3&range=0-2", "k=0", "view=backward", "goals=1,2", "simulate"] {
        assert!(film_of(query).iter().all(|(frame, _)| frame.gathered == 0.0), "{query}");
    }
}

#[test]
fn the_gathering_keeps_a_film_within_its_limit() {
    for k in [MAX_GIF_FRAMES - 5, MAX_GIF_FRAMES - 1] {
        let film = film_of(&format!("k={k}"));
        assert_eq!((film.len(), film.last().unwrap().0.gathered), (MAX_GIF_FRAMES, 1.0));
    }
}

#[test]
fn a_still_may_be_in_mid_move_or_gathered() {
    assert_eq!(frame_of("step=2.25"), Moment::Pour { step: 3, phase: 0.25 }.into());
    assert_eq!(frame_of("step=0.5&speed=60"), Moment::Pour { step: 1, phase: 0.5 }.into());
    assert_eq!(frame_of("step=2.0"), Moment::Rest(2).into());
    assert_eq!(frame_of("k=3&step=3.5"), Moment::Rest(3).into());
    assert_eq!(frame_of("k=3&step=2.5&ask"), Moment::Rest(2).into());
    assert_eq!(frame_of("n=3&k=1001&step=1,001"), Moment::Rest(1001).into());
    assert_eq!(frame_of("k=3&step=3&gathered").gathered, 1.0);
    assert_eq!(frame_of("k=3&step=2.5&gathered").gathered, 0.0);
    for view in ["forward", "backward", "both", "tree", "mistake", "predict"] {
        let svg = |step| render_svg(&[("n", "5"), ("k", "3"), ("view", view), ("step", step)]);
        let between = svg("1.4").unwrap();
        assert!(
            view != "forward" || (between != svg("1").unwrap() && between != svg("2").unwrap())
        );
    }
}

#[test]
fn a_fraction_that_cannot_be_drawn_is_refused_by_name() {
    for (view, step) in [("forward", "-0.5"), ("forward", "1.2.3"), ("memo", "1.5")] {
        let error = render_svg(&[("view", view), ("step", step)]).unwrap_err();
        assert!(error.field() == "step" && error.to_string().contains(step), "{error}");
    }
    let element = Player::new(RawSettings::from_query("step=2.4"));
    assert_eq!(element.error.unwrap().code(), ErrorCode::NotWhole);
}
