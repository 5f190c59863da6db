//! What the picture claims, checked on its shapes.

use kurbo::{Point, Rect};

use super::action::{Action, Command};
use super::state::Player;
use crate::draw::moment::Moment;
use crate::draw::palette::Palette;
use crate::draw::scene::Viewport;
use crate::draw::shape::{Shape, Sprite};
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

/// Each bead's square, and its radius in squares. Specks, which have a least size, are `None`.
fn beads(player: &Player, shapes: &[Shape], stage: (f64, f64)) -> Vec<(Square, Option<f64>)> {
    let layout = player.boards(viewport(stage))[0];
    let bead = |shape: &Shape| match *shape {
        Shape::Stamp { sprite: Sprite::Bead { .. }, centre, radii, .. } => {
            let square = layout.square_at(centre).unwrap();
            Some((square, (radii.x > 0.71).then(|| radii.x / layout.rect(square).width())))
        }
        _ => None,
    };
    shapes.iter().filter_map(bead).collect()
}

fn stated<'a>(shapes: &'a [Shape], opening: &str) -> Option<&'a str> {
    shapes.iter().find_map(|shape| match shape {
        Shape::Text(text, ..) => text.strip_prefix(opening),
        _ => None,
    })
}

#[test]
fn the_beads_hold_the_chance_at_one_scale_or_the_picture_says_otherwise() {
    let (mut plain, mut magnified, mut capped) = (0, 0, 0);
    for problem in [
        "n=3&k=30",
        "n=8&k=60&row=3&column=4",
        "n=25&k=100&row=12&column=12",
        "board=4x3&holes=3,0+3,2&k=20",
        "n=6&k=40&piece=king&scale=absolute",
    ] {
        for (camera, stage) in
            CAMERAS.into_iter().flat_map(|camera| STAGES.map(|stage| (camera, stage)))
        {
            let player = opened(&format!("{problem}&camera={camera}"));
            let (board, mut scale) = (player.problem().board(), None);
            for step in crate::spread(player.problem()) {
                let shapes = shapes(&player, Moment::Rest(step.index), stage);
                let beads = beads(&player, &shapes, stage);
                assert_eq!(beads.len(), step.mass.iter().filter(|&&mass| mass > 0.0).count());
                if stated(&shapes, "Drawn smaller").is_some() {
                    capped += 1;
                    continue;
                }
                let times = stated(&shapes, "Water magnified ×");
                assert!(times.is_none() || !problem.contains("absolute"));
                *if times.is_some() { &mut magnified } else { &mut plain } += 1;
                let times: f64 = times.map_or(1.0, |times| times.replace(',', "").parse().unwrap());
                // Every bead is in proportion, and so their total is.
                for (square, radius) in beads {
                    let (Some(radius), mass) = (radius, step.mass[board.index(square).unwrap()])
                    else {
                        continue;
                    };
                    let own = radius.powi(3) / (mass * times);
                    let error = own / *scale.get_or_insert(own) - 1.0;
                    assert!(
                        error.abs() < 1e-9,
                        "{problem}, {camera}, step {}: {error}",
                        step.index
                    );
                }
            }
        }
    }
    assert!(plain > 500 && magnified > 100 && capped > 0, "{plain} {magnified} {capped}");
}

#[test]
fn fit_magnifies_only_what_would_be_too_small_to_see() {
    let player = opened("n=8&k=200&row=3&column=4");
    for step in 0..=200 {
        let shapes = shapes(&player, Moment::Rest(step), STAGES[0]);
        let largest = beads(&player, &shapes, STAGES[0])
            .into_iter()
            .filter_map(|bead| bead.1)
            .fold(0.0, f64::max);
        let pixels = largest * player.boards(viewport(STAGES[0]))[0].cell;
        let is_magnified = stated(&shapes, "Water magnified").is_some();
        assert!(
            pixels > 1.99 && (!is_magnified || pixels < 2.0 * 10_f64.cbrt()),
            "step {step}: {pixels}"
        );
        assert!(step > 12 || !is_magnified);
    }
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
