//! Drives a player at random and draws it after every step, with its work often half done.
//! STRESS_SEED and STRESS_RUNS give other and longer runs.

use fastrand::Rng;
use kurbo::{Point, Rect};

use super::layout::Layout;
use super::palette::Palette;
use super::poster::poster;
use super::shape::{Picture, Shape};
use super::{captions, debugger, draw, predict, walkers};
use crate::lesson::mistake::Mistake;
use crate::model::board::Square;
use crate::player::action::{Action, Command};
use crate::player::draft::Draft;
use crate::player::settings::{Key, Part, Scale, Tool, View};
use crate::player::state::Player;
use crate::player::subject::Subject;

const STEPS_A_RUN: usize = 120;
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

fn text_for(random: &mut Rng, key: Key) -> String {
    match key {
        _ if random.u8(..20) == 0 => pick(random, &BAD_VALUES).to_owned(),
        Key::N => (1 + up_to(random, 70)).to_string(),
        Key::Board => format!("{}x{}", 1 + up_to(random, 255), 1 + up_to(random, 40)),
        Key::K | Key::Step | Key::Seed => up_to(random, 700).to_string(),
        Key::Row | Key::Column => up_to(random, 4).to_string(),
        Key::Piece if random.bool() => pick(random, &["knight", "king", "orthogonal"]).to_owned(),
        Key::Piece => {
            let reach = pick(random, &[1, 2, 8]);
            pairs(random, -reach, reach)
        }
        Key::Holes => pairs(random, 0, 3),
        Key::TraceStep => up_to(random, 9000).to_string(),
        Key::Autoplay | Key::Loop | Key::Simulate => random.bool().to_string(),
        Key::Range => format!("{}-{}", up_to(random, 3), up_to(random, 40)),
        Key::Speed => pick(random, &["0.1", "1", "2", "3", "60"]).to_owned(),
        Key::Scale => pick(random, Scale::NAMES).to_owned(),
        Key::Theme => "dark".to_owned(),
        Key::View => pick(random, View::NAMES).to_owned(),
        Key::Mistake => pick(random, Mistake::NAMES).to_owned(),
        Key::Language => "rust".to_owned(),
        Key::Tool => pick(random, Tool::NAMES).to_owned(),
        Key::Hide => pick(random, Part::NAMES).to_owned(),
    }
}

fn write(random: &mut Rng, draft: &mut Draft) {
    let key = if random.u8(..5) == 0 { Key::View } else { pick(random, Key::ALL) };
    if matches!(key, Key::N | Key::Board) && random.u8(..10) > 0 {
        draft.set(Key::N, None);
        draft.set(Key::Board, None);
    }
    let text = text_for(random, key);
    draft.set(key, (random.u8(..6) > 0).then_some(&text));
}

fn action(random: &mut Rng, player: &Player) -> Action {
    let board = player.problem().board();
    let square = Square::new(random.usize(..board.rows()), random.usize(..board.columns()));
    let key = pick(random, &[Key::N, Key::Board, Key::K, Key::Row, Key::Column, Key::Mistake]);
    match random.u8(..20) {
        0 | 1 => Action::Seek(up_to(random, 9000)),
        2 => Action::Type(key, text_for(random, key)),
        3 => Action::Commit(key, text_for(random, key)),
        4 => Action::Nudge(key, pick(random, &[-1, 1])),
        5 => Action::Paste(format!("{} {} 1 0", up_to(random, 25), up_to(random, 100))),
        6 => Action::Guess(pick(random, &["0", "1/8", "25%", "nan", "x"]).to_owned()),
        7 => Action::Choose(square),
        8 | 9 => Action::Point(random.bool().then_some(square)),
        10 => Action::MoveCursor((random.i32(-1..=1), random.i32(-1..=1))),
        11 => Action::ChooseCursor,
        12 => Action::DropCursor,
        13 if player.subject.quiz().is_some() => Action::Press(Command::Submit),
        _ => Action::Press(pick(random, Command::ALL)),
    }
}

/// A canvas throws on some of these, and silently draws nothing for the rest.
fn is_drawable(shape: &Shape) -> bool {
    let is_size = |size: f64| size.is_finite() && size >= 0.0;
    match shape {
        Shape::Rect(rect, _) => rect.is_finite(),
        Shape::Circle(centre, radius, _) => centre.is_finite() && is_size(*radius),
        Shape::Fill(path, _) => path.is_finite(),
        Shape::Shade(path, stops) => path.is_finite() && stops.iter().all(|(y, _)| y.is_finite()),
        Shape::Stroke { path, width, .. } => path.is_finite() && is_size(*width),
        Shape::Text(_, at, style) => at.is_finite() && is_size(style.size),
        Shape::Bitmap { rect, columns, pixels } => {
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
    let layout = Layout::new(&player.settings, area, pick(random, &[0.15, 1.0, 1.25, 3.0]));
    assert!(layout.tray.cell > 0.0);
    check_picture(&draw(player, player.moment(), &layout, palette));
    let point = Point::new(area.x1 * random.f64(), area.y1 * random.f64());
    let board = player.problem().board();
    assert!(layout.square_at(point).is_none_or(|square| board.index(square).is_some()));
}

/// All the text that the element shows.
fn words(player: &Player) -> Vec<String> {
    let mut words =
        vec![captions::narration(player), captions::spoken(player), captions::legend(player)];
    let figures =
        [Some(captions::current(player)), captions::answer(player), walkers::estimate(player)];
    words.extend(figures.into_iter().flatten().flat_map(|figure| [figure.label, figure.value]));
    if let Some(tracer) = player.subject.tracer() {
        let variables = debugger::variables(&tracer.shown, player.problem());
        words.extend(variables.into_iter().map(|(_, value)| value));
        words.extend(debugger::stack(&tracer.shown));
    }
    if let Some((quiz, question)) = player.question() {
        words.push(predict::prompt(player, &question));
        words.push(predict::feedback(player, quiz, &question));
    }
    words
}

fn finish(player: &mut Player) {
    while player.has_work() {
        player.work();
    }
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
    let mut draft = Draft::default();
    (0..random.u8(..8)).for_each(|_| write(random, &mut draft));
    let mut history = History(vec![format!("STRESS_SEED={seed} {}", draft.to_query())]);
    let (mut player, mut now) = (Player::new(draft), 0.0);
    player.reduced_motion = random.u8(..5) == 0;
    for _ in 0..STEPS_A_RUN {
        now += pick(random, &[0.0, 16.0, 90.0, 240.0, 2000.0]);
        match random.u8(..10) {
            0 | 1 => {
                (0..random.u8(1..4)).for_each(|_| write(random, player.script_draft()));
                history.0.push(format!("{now}: write {}", player.draft().to_query()));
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
        let is_mistake = matches!(player.subject, Subject::Mistake(_));
        for text in words(&player) {
            assert!(is_mistake || !(text.contains("NaN") || text.contains("Infinity")), "{text}");
        }
    }
    check_against_fresh(player, now, &palette);
}

fn check_against_fresh(mut player: Player, now: f64, palette: &Palette) {
    player.update(Action::DropCursor, now);
    finish(&mut player);
    player.update(Action::Seek(player.settings.position()), now);
    finish(&mut player);
    player.show_exact_step();
    let mut fresh = Player::checked(player.draft().clone()).unwrap();
    finish(&mut fresh);
    assert_eq!(player.settings, fresh.settings);
    let k = player.problem().k();
    assert_eq!(player.chance_after(k).unwrap(), fresh.chance_after(k).unwrap());
    // A fresh player has not answered the questions that this one has.
    if player.subject.quiz().is_none() {
        assert_eq!(words(&player), words(&fresh));
    }
    let moment = player.moment();
    check_picture(&poster(&mut player, moment, palette).picture);
}

#[test]
fn thousands_of_tiny_holes_are_not_drawn_one_by_one() {
    let holes: String = (0..5000).map(|at| format!("{},{}+", at / 80 * 4, at % 80 * 3)).collect();
    let query = format!("n=256&k=40&step=40&row=128&column=128&holes={holes}");
    let mut player = Player::checked(Draft::from_query(&query)).unwrap();
    finish(&mut player);
    let (moment, palette) = (player.moment(), Palette::new(Palette::defaults(false)));
    let shapes = poster(&mut player, moment, &palette).picture.shapes;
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
