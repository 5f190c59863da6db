//! The water in the picture, checked against the solver's own steps.

use kurbo::{Point, Shape as _};

use super::picture_tests::{CAMERAS, STAGES, opened, shapes, viewport};
use super::state::Player;
use crate::draw::moment::Moment;
use crate::draw::palette::{Colour, Palette};
use crate::draw::shape::{Shape, Sprite};
use crate::solve::spread::spread;

const STAGE: (f64, f64) = STAGES[1];

fn light() -> Palette {
    Palette::new(Palette::defaults(false))
}

fn assert_near(one: f64, other: f64, tolerance: f64, what: &str) {
    assert!((one - other).abs() <= tolerance * other.abs(), "{what}: {one} is not {other}");
}

fn texts(shapes: &[Shape]) -> Vec<&str> {
    shapes
        .iter()
        .filter_map(
            |shape| if let Shape::Text(text, ..) = shape { Some(text.as_str()) } else { None },
        )
        .collect()
}

/// Each puddle's middle and its two radii.
fn puddles(shapes: &[Shape]) -> Vec<(Point, kurbo::Vec2)> {
    let puddle = |shape: &Shape| match *shape {
        Shape::Stamp { sprite: Sprite::Puddle { .. } | Sprite::Dome(_), centre, radii, .. } => {
            Some((centre, radii))
        }
        _ => None,
    };
    shapes.iter().filter_map(puddle).collect()
}

/// The area inside the largest solid outline in the water's colour: a lake's shore, or the gathered puddle's.
fn shore_area(shapes: &[Shape]) -> f64 {
    let area = |shape: &Shape| match shape {
        Shape::Stroke { path, colour, dashed: false, .. }
            if colour.opaque() == light().water && colour.0[3] > 128 =>
        {
            path.area().abs()
        }
        _ => 0.0,
    };
    shapes.iter().map(area).fold(0.0, f64::max)
}

#[test]
fn areas_are_in_proportion_to_chances_for_the_whole_walk() {
    for problem in [
        "n=3&k=6",
        "n=8&k=20&row=3&column=4",
        "n=12&k=20&row=5&column=5&piece=king&holes=2,5+3,3",
        "board=4x7&k=8&row=2&column=1&piece=0,0+0,1+3,-2+-1,4&holes=2,3",
        "board=1x11&k=20&row=0&column=5&piece=0,1+0,-1",
    ] {
        for camera in CAMERAS {
            let player = opened(&format!("{problem}&camera={camera}"));
            let (board, layout) = (player.problem().board(), player.boards(viewport(STAGE))[0]);
            let mut ratios = Vec::new();
            for step in spread(player.problem()) {
                let drawn = puddles(&shapes(&player, Moment::Rest(step.index), STAGE));
                // Puddles on a grid with no room to spread are all as wide as the widest.
                for (centre, radii) in drawn.into_iter().filter(|(_, radii)| radii.x > 1.61) {
                    let square = layout.square_at(centre).unwrap();
                    let [across, down] =
                        [radii.x, radii.y].map(|radius| radius / layout.cell_of(square));
                    if board.is_line() || across < 0.469 {
                        ratios.push(across * down / step.mass[board.index(square).unwrap()]);
                    }
                }
            }
            assert!(ratios.len() > 8, "{problem}");
            ratios.iter().for_each(|&ratio| assert_near(ratio, ratios[0], 1e-9, problem));
        }
    }
}

#[test]
fn water_too_small_to_see_is_a_faint_mark_and_never_magnified() {
    let drawn = shapes(&opened("n=3&k=900"), Moment::Rest(900), STAGE);
    assert_eq!(puddles(&drawn).iter().map(|(_, radii)| radii.x).collect::<Vec<_>>(), [1.6; 4]);
    let logarithmic = shapes(&opened("n=3&k=900&scale=log"), Moment::Rest(900), STAGE);
    assert!(puddles(&logarithmic).iter().all(|(_, radii)| radii.x > 20.0));
}

#[test]
fn the_gathered_puddle_is_the_sum_of_the_puddles_and_carries_the_answer() {
    for problem in ["n=8&k=10&row=3&column=3", "n=3&k=3", "board=5x9&k=7&row=2&column=4"] {
        let at_end = |more: &str| {
            let player = opened(
                &format!("{problem}&camera=flat&hide=chart&step=99{more}")
                    .replace("step=99", &format!("step={}", opened(problem).problem().k())),
            );
            (shapes(&player, player.moment(), STAGE), player.readouts()[0].take().unwrap().value)
        };
        let ((apart, _), (gathered, answer)) = (at_end(""), at_end("&gathered"));
        let sum: f64 =
            puddles(&apart).iter().map(|(_, radii)| std::f64::consts::PI * radii.x * radii.y).sum();
        assert_near(shore_area(&gathered), sum, 0.015, problem);
        assert!(puddles(&gathered).is_empty() && texts(&gathered).contains(&answer.as_str()));
        assert!(!texts(&at_end("&gathered&hide=answer+chart").0).contains(&answer.as_str()));
    }
}

#[test]
fn a_lake_shrinks_with_its_chance() {
    for (problem, steps) in [
        ("n=25&k=100&row=12&column=12", [30, 60, 100]),
        ("n=100&k=1500&row=30&column=60", [500, 900, 1500]),
    ] {
        let player = opened(&format!("{problem}&camera=flat&hide=chart"));
        let ratios = steps.map(|step| {
            let chance = player.forward.totals()[step].on_board.to_f64();
            shore_area(&shapes(&player, Moment::Rest(step), STAGE)) / chance
        });
        // The smallest lake is five squares across, so rounding its shore takes off a little.
        ratios.iter().for_each(|&ratio| assert_near(ratio, ratios[0], 0.1, problem));
    }
}

/// One drop, followed from frame to frame.
struct Track {
    colour: Colour,
    from: Point,
    at: Point,
    radius: f64,
    largest: f64,
}

fn tracks(player: &Player, step: usize) -> Vec<Track> {
    let (mut flying, mut landed): (Vec<Track>, _) = (Vec::new(), Vec::new());
    for frame in 1..400 {
        let mut earlier = std::mem::take(&mut flying);
        for shape in shapes(player, Moment::Pour { step, phase: f64::from(frame) / 400.0 }, STAGE) {
            let Shape::Stamp { sprite: Sprite::Drop(colour), centre: at, radii, .. } = shape else {
                continue;
            };
            // Drops are drawn in one order in every frame, which tells apart two that leave together.
            let is_same = |track: &Track| {
                track.colour == colour
                    && track.at.distance(at) < 7.0
                    && (track.radius - radii.x).abs() < 0.12 * track.largest.max(9.0)
            };
            let same = earlier.iter().position(is_same).map(|index| earlier.remove(index));
            let (from, largest) = same.map_or((at, 0.0), |track| (track.from, track.largest));
            flying.push(Track { colour, from, at, radius: radii.x, largest: largest.max(radii.x) });
        }
        landed.extend(earlier);
    }
    assert!(flying.is_empty(), "a drop is still in the air as the move ends");
    landed
}

#[test]
fn each_drop_is_one_of_the_solvers_flows() {
    for (problem, step) in [
        ("n=8&k=4&row=3&column=3", 2),
        ("n=8&k=4&row=0&column=1&holes=3,4+1,1", 2),
        ("n=5&k=4&row=1&column=1", 2),
    ] {
        let player = opened(&format!("{problem}&camera=flat"));
        let (board, layout) = (player.problem().board(), player.boards(viewport(STAGE))[0]);
        let before = spread(player.problem()).nth(step - 1).unwrap().mass;
        let (mut tracks, mut ratios) = (tracks(&player, step), Vec::new());
        for (from, &chance) in board.squares().zip(&before).filter(|wet| *wet.1 > 0.0) {
            for to in player.problem().jumps().iter().map(|&jump| from.after(jump)) {
                let colour = if board.drains(to) { light().spill } else { light().water };
                let is_this = |track: &Track| {
                    (track.colour, layout.square_at(track.from), layout.square_at(track.at))
                        == (colour, Some(from), board.index(to).and(Some(to)))
                };
                let track = tracks.remove(tracks.iter().position(is_this).expect(problem));
                ratios.push(track.largest.powi(2) / chance);
            }
        }
        assert!(tracks.is_empty(), "{problem}");
        ratios.iter().for_each(|&ratio| assert_near(ratio, ratios[0], 1e-9, problem));
    }
}

#[test]
fn the_readout_and_the_basin_add_up_in_every_frame() {
    for problem in ["n=3&k=4", "n=8&k=6&row=3&column=3", "n=25&k=6&row=1&column=2"] {
        let mut player = opened(problem);
        for frame in 0..=160 {
            let moment = Moment::at(f64::from(frame) / 40.0);
            player.hold(moment);
            let drawn = shapes(&player, moment, STAGE);
            let drained = texts(&drawn)
                .iter()
                .find_map(|text| text.strip_suffix("% drained"))
                .map_or(0.0, |share| share.parse().unwrap());
            let left: f64 = player.readouts()[0].take().unwrap().value.parse().unwrap();
            assert_near(left + drained / 100.0, 1.0, 0.000_51, &format!("{problem} {moment:?}"));
        }
    }
}

#[test]
fn pointing_shows_a_drop_from_each_source_and_writes_their_sum() {
    let player = opened("n=8&k=4&row=3&column=3&step=2&highlight=3,3");
    let drawn = shapes(&player, player.moment(), STAGE);
    let is_drop = |shape: &&Shape| matches!(shape, Shape::Stamp { sprite: Sprite::Drop(_), .. });
    assert_eq!(drawn.iter().filter(is_drop).count(), 8);
    assert_eq!(texts(&drawn).iter().filter(|text| **text == "+1/64").count(), 8);
    assert!(texts(&drawn).contains(&"= 8/64"));
}

#[test]
fn numbers_and_the_basin_suit_an_authors_colours() {
    let mut colours = Palette::defaults(true);
    (colours[4], colours[5], colours[7]) =
        (Colour::hex(0xeeeed2), Colour::hex(0x769656), Colour::hex(0x3070ff));
    let (palette, player) = (Palette::new(colours), opened("n=8&k=4&row=3&column=3&camera=flat"));
    for shape in player.draw(Moment::Rest(2), viewport(STAGE), &palette).flattened() {
        if let Shape::Text(text, _, style) = shape
            && text.ends_with("/64")
        {
            assert!(!style.colour.is_light(), "{text} is pale on a pale square");
        }
    }
    let [red, green, blue, _] = palette.basin(1.0).0;
    assert!(blue > green && blue > red);
}

#[test]
fn the_basin_says_its_share_unless_that_would_answer_a_question() {
    let said = |query: &str| {
        shapes(&opened(query), Moment::Rest(1), STAGE).into_iter().find_map(|shape| match shape {
            Shape::Text(text, ..) if text.ends_with("drained") => Some(text),
            _ => None,
        })
    };
    assert_eq!(said("n=3&k=2").unwrap(), "75% drained");
    for hidden in ["ask", "hide=numbers", "hide=figures"] {
        assert_eq!(said(&format!("n=3&k=2&{hidden}")).unwrap(), "drained");
    }
}

#[test]
fn flat_views_round_their_numbers_rather_than_drop_them() {
    for (query, step, count) in [("view=backward", 3, 64), ("camera=flat&row=3&column=3", 10, 32)] {
        let player = opened(&format!("n=8&k=10&{query}"));
        let is_value = |shape: &Shape| matches!(shape, Shape::Text(text, _, style) if style.bold && text.contains(['.', '/']) && !text.contains(' '));
        let drawn = shapes(&player, Moment::Rest(step), (676.0, 392.0));
        assert!(drawn.into_iter().filter(is_value).count() >= count, "{query}");
    }
}
