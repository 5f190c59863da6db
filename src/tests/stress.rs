//! Drives a player at random and draws it after every step, with its work often half done.
//! STRESS_SEED and STRESS_RUNS give other and longer runs.

use fastrand::Rng;
use kurbo::{Point, Rect};

use crate::draw::levels::Scale;
use crate::draw::palette::Palette;
use crate::draw::scene::Viewport;
use crate::draw::shape::{Picture, Shape};
use crate::export::poster::{Canvas, poster};
use crate::markup::html::Html;
use crate::mistakes::mistake::Mistake;
use crate::model::board::Square;
use crate::model::choice::Choice;
use crate::player::action::{Action, Command};
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Camera, Part, Setting, Tool, ViewName};
use crate::solve::path_counts::Quantity;
use crate::views::view::Panels;

const STEPS_A_RUN: usize = 120;
const VIEW_COMMANDS: [&str; 8] =
    ["answer", "over", "parting", "example", "start-again", "submit", "submit", "submit"];
const BAD_VALUES: [&str; 6] = ["-1", "2.5", "", "x", "1e99", "9,9,9"];

fn pick<Item: Copy>(random: &mut Rng, items: &[Item]) -> Item {
    items[random.usize(..items.len())]
}

/// Mostly small, since that is where boards run dry and traces end.
fn up_to(random: &mut Rng, most: usize) -> usize {
    let bound = pick(random, &[2, 4, 8, 12, most]).min(most);
    random.usize(..=bound)
}

fn pairs(random: &mut Rng, low: i32, high: i32) -> String {
    let pair = |random: &mut Rng| format!("{},{} ", random.i32(low..=high), random.i32(low..=high));
    (0..=up_to(random, 6)).map(|_| pair(random)).collect()
}

fn text_for(random: &mut Rng, setting: Setting) -> String {
    match setting {
        _ if random.u8(..20) == 0 => pick(random, &BAD_VALUES).to_owned(),
        Setting::N => (1 + up_to(random, 70)).to_string(),
        Setting::Board if random.u8(..4) == 0 => format!("1x{}", 1 + up_to(random, 255)),
        Setting::Board => format!("{}x{}", 1 + up_to(random, 255), 1 + up_to(random, 40)),
        Setting::K | Setting::Step | Setting::Seed => up_to(random, 700).to_string(),
        Setting::Row | Setting::Column => up_to(random, 4).to_string(),
        Setting::Piece if random.bool() => {
            pick(random, &["knight", "king", "orthogonal"]).to_owned()
        }
        Setting::Piece => {
            let reach = pick(random, &[1, 2, 16]);
            pairs(random, -reach, reach)
        }
        Setting::Weights => {
            let weight = |random: &mut Rng| format!("{} ", 1 + up_to(random, 99));
            (0..pick(random, &[0, 2, 4, 8, 8])).map(|_| weight(random)).collect()
        }
        Setting::Holes | Setting::Goals => pairs(random, 0, 3),
        Setting::TraceStep => up_to(random, 9000).to_string(),

        Setting::Range => format!("{}-{}", up_to(random, 3), up_to(random, 40)),
        Setting::Speed => pick(random, &["0.1", "1", "2", "3", "60"]).to_owned(),
        Setting::Scale => pick(random, Scale::NAMES).to_owned(),
        Setting::Camera => pick(random, Camera::NAMES).to_owned(),
        Setting::Highlight => format!("{},{}", up_to(random, 4), up_to(random, 4)),
        Setting::Walkers => (1 + up_to(random, 300)).to_string(),
        Setting::Theme => "dark".to_owned(),
        Setting::View => pick(random, ViewName::NAMES).to_owned(),
        Setting::Mistake => pick(random, Mistake::NAMES).to_owned(),
        Setting::Language => "rust".to_owned(),
        Setting::Tool => pick(random, Tool::NAMES).to_owned(),
        Setting::Quantity => pick(random, Quantity::NAMES).to_owned(),
        Setting::Starts => pick(random, &["one", "all"]).to_owned(),
        Setting::Labels => "<b> ".repeat(pick(random, &[1, 4, 9, 64])),
        Setting::Caption => "<b>\u{1} ".repeat(up_to(random, 130)),
        Setting::Hide => pick(random, Part::NAMES).to_owned(),
        // The flags. To any other setting this is a bad value, which is worth trying too.
        _ => random.bool().to_string(),
    }
}

fn write(random: &mut Rng, raw: &mut RawSettings) {
    let setting = if random.u8(..5) == 0 { Setting::View } else { pick(random, Setting::ALL) };
    if matches!(setting, Setting::N | Setting::Board) && random.u8(..10) > 0 {
        raw.set(Setting::N, None);
        raw.set(Setting::Board, None);
    }
    let text = text_for(random, setting);
    raw.set(setting, (random.u8(..6) > 0).then_some(&text));
}

fn action(random: &mut Rng, player: &Player) -> Action {
    let board = player.problem().board();
    let square = Square::new(random.usize(..board.rows()), random.usize(..board.columns()));
    let setting = pick(
        random,
        &[Setting::N, Setting::Board, Setting::K, Setting::Row, Setting::Column, Setting::Mistake],
    );
    match random.u8(..24) {
        20 => Action::Grab,
        21 | 22 => Action::Drag(up_to(random, 40) as f64 + random.f64()),
        23 => Action::Release,
        0 | 1 => Action::Seek(up_to(random, 9000)),
        2 => Action::Type(setting, text_for(random, setting)),
        3 => Action::Commit(setting, text_for(random, setting)),
        4 => Action::Nudge(setting, pick(random, &[-1, 1])),
        5 => Action::Paste(format!("{} {} 1 0", up_to(random, 25), up_to(random, 100))),
        6 => Action::ViewInput(pick(random, &["0", "1/8", "25%", "nan", "x"]).to_owned()),
        7 => Action::Choose(square),
        8 | 9 => Action::Point(random.bool().then_some(square.into())),
        10 => Action::MoveCursor((random.i32(-1..=1), random.i32(-1..=1))),
        11 => Action::ChooseCursor,
        12 => Action::DropCursor,
        13..=15 => Action::PressInView(pick(random, &VIEW_COMMANDS).to_owned()),
        _ => Action::Press(pick(random, Command::ALL)),
    }
}

/// A canvas throws on some of these, and silently draws nothing for the rest.
fn is_drawable(shape: &Shape) -> bool {
    let is_size = |size: f64| size.is_finite() && size >= 0.0;
    match shape {
        Shape::Scenery(shapes) => shapes.iter().all(is_drawable),
        Shape::Rect(rect, _) => rect.is_finite(),
        Shape::Circle(centre, radius, _) => centre.is_finite() && is_size(*radius),
        Shape::Fill(path, _) => path.is_finite(),
        Shape::LinearGradient(path, stops) => {
            path.is_finite() && stops.iter().all(|(y, _)| y.is_finite())
        }
        Shape::Stroke { path, width, .. } => path.is_finite() && is_size(*width),
        Shape::Text(_, at, style) => at.is_finite() && is_size(style.size),
        Shape::Stamp { centre, radii, opacity, .. } => {
            centre.is_finite() && [radii.x, radii.y, *opacity].into_iter().all(is_size)
        }
        Shape::Bitmap { rect, columns, pixels, .. } => {
            rect.is_finite() && !pixels.is_empty() && pixels.len().is_multiple_of(4 * columns)
        }
    }
}

fn check_picture(picture: &Picture) {
    assert_eq!(picture.shapes.iter().find(|shape| !is_drawable(shape)), None);
}

fn check_frame(random: &mut Rng, player: &Player, palette: &Palette) {
    let mut side = || f64::from(pick(random, &[4, 150, 500, 1200, 20_000])) * random.f64() + 1.0;
    let area = Rect::new(0.0, 0.0, side().floor(), side().floor());
    let viewport = Viewport::flat(area, pick(random, &[0.15, 1.0, 1.25, 3.0]));
    assert!(player.boards(viewport)[0].cell > 0.0);
    check_picture(&player.draw(player.moment(), viewport, palette));
    let point = Point::new(area.x1 * random.f64(), area.y1 * random.f64());
    let board = player.problem().board();
    assert!(player.spot_at(point, viewport).is_none_or(|spot| board.index(spot.square).is_some()));
}

/// All the text that the element shows.
fn words(player: &Player) -> Vec<String> {
    fn text_of(node: &Html) -> String {
        node.text.clone() + &node.children.iter().map(text_of).collect::<String>()
    }
    let mut words = vec![player.narration(), player.spoken(), player.legend()];
    words.extend(
        player.readouts().into_iter().flatten().flat_map(|readout| [readout.label, readout.value]),
    );
    let Panels { beside, below, .. } = player.view.panels(&player.context());
    words.extend(beside.iter().chain(&below).map(text_of));
    words
}

/// Prints what led to a failure.
struct History(Vec<String>);

impl Drop for History {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0.join("\n"));
        }
    }
}

fn run(seed: u64) {
    let random = &mut Rng::with_seed(seed);
    let palette = Palette::new(Palette::defaults(random.bool()));
    let mut raw = RawSettings::default();
    (0..random.u8(..8)).for_each(|_| write(random, &mut raw));
    let mut history = History(vec![format!("STRESS_SEED={seed} {}", raw.to_query())]);
    let (mut player, mut now) = (Player::new(raw), 0.0);
    player.reduced_motion = random.u8(..5) == 0;
    for _ in 0..STEPS_A_RUN {
        now += pick(random, &[0.0, 16.0, 90.0, 240.0, 2000.0]);
        match random.u8(..10) {
            0 | 1 => {
                (0..random.u8(1..4)).for_each(|_| write(random, player.raw_for_script()));
                history.0.push(format!("{now}: write {}", player.raw().to_query()));
                // A resize can ask for a frame before the writes have settled.
                check_frame(random, &player, &palette);
                player.settle(now);
            }
            2..=5 => {
                let action = action(random, &player);
                history.0.push(format!("{now}: {action:?}"));
                player.update(action, now);
            }
            _ => player.tick(now),
        }
        for _ in 0..pick(random, &[0, 0, 1, 3, 40, 800]) {
            if player.has_work() {
                player.work();
            }
        }
        player.take_events();
        check_frame(random, &player, &palette);
        // Only a wrong program may arrive at a value that is not a number.
        let is_mistake = player.settings.view == ViewName::Mistake;
        for text in words(&player) {
            assert!(is_mistake || !(text.contains("NaN") || text.contains("Infinity")), "{text}");
        }
    }
    check_against_fresh(player, now, &palette);
}

fn check_against_fresh(mut player: Player, now: f64, palette: &Palette) {
    player.update(Action::Release, now);
    player.update(Action::DropCursor, now);
    player.finish_work();
    player.update(Action::Seek(player.position()), now);
    player.finish_work();
    player.show_exact_step();
    player.autoplay.is_armed = false;
    let mut fresh = Player::checked(player.raw().clone()).unwrap();
    fresh.finish_work();
    fresh.autoplay.is_armed = false;
    assert_eq!(player.settings, fresh.settings);
    let k = player.problem().k();
    assert_eq!(player.context().chance_after(k).unwrap(), fresh.context().chance_after(k).unwrap());
    // A fresh player has not answered the questions that this one has.
    if !player.view.stops_each_move() && player.given_answer().is_none() && !player.settings.ask {
        assert_eq!(words(&player), words(&fresh));
    }
    let moment = player.moment();
    check_picture(&poster(&mut player, moment, palette, Canvas::USUAL).picture);
}

#[test]
fn thousands_of_tiny_holes_are_not_drawn_one_by_one() {
    let holes: String = (0..5000).map(|at| format!("{},{}+", at / 80 * 4, at % 80 * 3)).collect();
    let query = format!("n=256&k=40&step=40&row=128&column=128&camera=flat&holes={holes}");
    let mut player = Player::checked(RawSettings::from_query(&query)).unwrap();
    player.finish_work();
    let (moment, palette) = (player.moment(), Palette::new(Palette::defaults(false)));
    let shapes = poster(&mut player, moment, &palette, Canvas::USUAL).picture.shapes;
    assert!(shapes.len() < 100, "{} shapes", shapes.len());
    let Some(Shape::Bitmap { pixels, .. }) =
        shapes.iter().find(|shape| matches!(shape, Shape::Bitmap { .. }))
    else {
        panic!("no bitmap");
    };
    assert_eq!(pixels.chunks(4).filter(|pixel| *pixel == palette.spill.0).count(), 5000);
}

#[test]
fn any_sequence_can_be_drawn_and_ends_as_a_fresh_player_does() {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let first = number("STRESS_SEED", 688);
    (first..first + number("STRESS_RUNS", 60)).for_each(run);
}
