//! What the picture claims, checked on its shapes.

use kurbo::{Point, Rect};

use super::action::{Action, Command};
use super::state::Player;
use crate::draw::moment::Moment;
use crate::draw::palette::Palette;
use crate::draw::scene::Viewport;
use crate::draw::shape::Shape;
use crate::model::board::Square;
use crate::settings::raw::RawSettings;

pub(super) const CAMERAS: [&str; 2] = ["flat", "tilted"];
pub(super) const STAGES: [(f64, f64); 2] = [(296.0, 374.0), (1256.0, 538.0)];

pub(super) fn opened(query: &str) -> Player {
    let mut player = Player::checked(RawSettings::from_query(query)).unwrap();
    player.finish_work();
    player
}

pub(super) fn viewport((width, height): (f64, f64)) -> Viewport {
    Viewport::flat(Rect::new(0.0, 0.0, width, height), 1.0)
}

pub(super) fn shapes(player: &Player, moment: Moment, stage: (f64, f64)) -> Vec<Shape> {
    player.draw(moment, viewport(stage), &Palette::new(Palette::defaults(false))).shapes
}

#[test]
fn every_centre_and_corner_hits_its_own_square_in_both_cameras() {
    for size in
        ["n=1", "n=3", "n=8", "n=25", "n=120", "n=256", "board=4x3", "board=1x256", "board=200x2"]
    {
        for view in ["forward", "backward", "two-grids"] {
            for (camera, stage) in
                CAMERAS.into_iter().flat_map(|camera| STAGES.map(|stage| (camera, stage)))
            {
                let player = opened(&format!("{size}&k=1&view={view}&camera={camera}"));
                let layout = player.boards(viewport(stage))[0];
                assert!(
                    viewport(stage).area.contains_rect(layout.outer()),
                    "{size} {view} {camera}"
                );
                for square in player.problem().board().squares() {
                    let points = [layout.rect(square).center()]
                        .into_iter()
                        .chain(layout.corners_of(square, 0.01));
                    points.for_each(|point| assert_eq!(layout.square_at(point), Some(square)));
                }
                // The space above a number line belongs to its squares.
                let (row, column) =
                    if player.problem().board().is_line() { (0, -1) } else { (-1, 0) };
                let outside = layout.centre(Square { row, column });
                assert_eq!(player.spot_at(outside, viewport(stage)), None);
                assert_eq!(player.spot_at(Point::new(0.0, -1e5), viewport(stage)), None);
            }
        }
    }
}

#[test]
fn a_slow_drag_shows_the_pour_and_settles_on_the_nearest_move() {
    let mut player = opened("n=3&k=2");
    player.update(Action::Grab, 0.0);
    let mut readouts = Vec::new();
    for tenth in 1..=13 {
        player.update(Action::Drag(f64::from(tenth) / 10.0), f64::from(tenth) * 200.0);
        assert!(!player.is_animating() && !matches!(player.moment(), Moment::Blend(_)));
        readouts.push(player.readouts()[0].as_ref().unwrap().value.parse::<f64>().unwrap());
    }
    assert!(readouts.is_sorted_by(|earlier, later| earlier >= later));
    assert!(readouts[5] < 1.0 && readouts[5] > 0.25 && readouts[9] == 0.25);
    player.update(Action::Release, 3000.0);
    (0..10).for_each(|frame| player.tick(3000.0 + 100.0 * f64::from(frame)));
    assert_eq!(
        (player.moment(), player.settings.step, player.is_animating()),
        (Moment::Rest(1), 1, false)
    );
}

#[test]
fn the_camera_glides_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut player = opened("");
        player.reduced_motion = reduced_motion;
        player.update(Action::Press(Command::Camera), 0.0);
        let tilts: Vec<_> = (0..8)
            .map(|frame| {
                player.tick(100.0 * f64::from(frame));
                player.boards(viewport(STAGES[1]))[0].tilt
            })
            .collect();
        assert_eq!(tilts.iter().any(|&tilt| tilt > 0.0 && tilt < 1.0), !reduced_motion);
        assert!(tilts[7] == 0.0 && !player.is_animating());
    }
}
