use super::action::{Action, Command};
use super::events::Event;
use super::state::Player;
use crate::draw::levels::Scale;
use crate::draw::moment::Moment;
use crate::model::board::Square;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Part, Setting, Settings};
use crate::settings::value::Value;

fn resolved(query: &str) -> Settings {
    let (settings, error) = RawSettings::from_query(query).resolve(&Settings::default());
    assert_eq!(error, None, "{query}");
    settings
}

fn player(query: &str) -> Player {
    let mut player = Player::new(RawSettings::from_query(query));
    player.finish_work();
    player
}

#[test]
fn links_are_read_as_they_arrive() {
    let expected =
        resolved("n=5&k=3&row=1&column=2&scale=log&hide=answer+chart&loop=true&range=1-3");
    assert_eq!(
        (expected.scale, &expected.hidden[..]),
        (Scale::Log, &[Part::Answer, Part::Chart][..])
    );
    for query in [
        "?N=5&amp;K=3&amp;amp;row=%201&col=2&scale=LOG&hide=chart,answer&loop&range=1..3&utm_source=x",
        "page.html?fbclid=1&n=9&n=5&k=3&row=1&column=2&scale=log&hide=answer%20chart&loop=1&range=1%E2%80%9399#n=2&k=1",
    ] {
        assert_eq!(resolved(query), expected, "{query}");
    }
    assert!(!resolved("autoplay=False").autoplay);
}

#[test]
fn a_range_is_read_in_every_usual_notation() {
    for range in ["2-5", "2+-+5", "2..5", "2...5", "2:5", "2+to+5", "2,5", "[2,+5]", "2++5"] {
        assert_eq!(resolved(&format!("range={range}")).range, Some((2, 5)), "{range}");
    }
    assert_eq!(resolved("k=2000&range=0-1,500").range, Some((0, 1500)));
}

#[test]
fn a_link_reopens_the_settings_that_made_it() {
    let settings = resolved(
        "board=4x3&k=7&row=1&piece=0,1+-1,0&holes=3,0+3,2&step=0&range=2-5&speed=0.25&theme=dark&hide=code",
    );
    assert_eq!(resolved(&RawSettings::of(&settings).to_query()), settings);
    assert_eq!(RawSettings::of(&Settings::default()).to_query(), "n=8&k=10&row=0&column=0");
}

#[test]
fn one_side_is_a_square_board() {
    assert_eq!(resolved("board=5"), resolved("n=5"));
}

#[test]
fn a_refused_problem_is_ready_before_its_stand_in_is_solved() {
    let refused = Player::new(RawSettings::from_query("n=256&k=1908&quantity=paths"));
    assert!(refused.error.is_some() && refused.has_work() && refused.is_ready());
    assert!(!Player::new(RawSettings::from_query("n=256&k=1908")).is_ready());
}

#[test]
fn an_overflow_of_the_total_alone_is_called_that() {
    let narration = |step| {
        player(&format!("view=mistake&mistake=int32-overflow&k=30&row=6&column=4&step={step}"))
            .narration()
    };
    assert!(narration(12).contains("only their total"));
    assert!(
        !narration(3).contains("only their total") && !narration(14).contains("only their total")
    );
}

#[test]
fn anything_unclear_names_its_field() {
    for query in [
        "n=",
        "n=%ff",
        "k=-1",
        "row=8",
        "step=1.5",
        "autoplay=maybe",
        "range=5-2",
        "range=2.5",
        "range=-2-5",
        "range=2--5",
        "range=2..-5",
        "range=[2,-5]",
        "range=(-2,5)",
        "range=[2.5]",
        "range=1.5-",
        "range=.2-5",
        "range=2,5,0",
        "range=11-12",
        "speed=61",
        "speed=fast",
        "scale=big",
        "hide=board",
        "board=4x",
    ] {
        let error = RawSettings::from_query(query).resolve(&Settings::default()).1.expect(query);
        assert_eq!(error.field(), query.split('=').next().unwrap());
    }
}

#[test]
fn a_getter_is_typed_even_while_another_setting_is_wrong() {
    let raw = RawSettings::from_query("n=3&row=7&k=%2020&scale=LOG&speed=fast");
    assert_eq!(raw.value(Setting::N), Value::Number(3.0));
    assert_eq!(raw.value(Setting::Row), Value::Number(7.0));
    assert_eq!(raw.value(Setting::K), Value::Number(20.0));
    assert_eq!(raw.value(Setting::Scale), Value::Text("log".into()));
    assert_eq!(raw.value(Setting::Speed), Value::Text("fast".into()));
}

#[test]
fn choosing_a_square_keeps_the_step() {
    let mut player = player("step=4");
    player.update(Action::Choose(Square::new(3, 2)), 0.0);
    assert_eq!((player.problem().start(), player.settings.step), (Square::new(3, 2), 4));
    assert!(player.take_events().contains(&Event::Change));
}

#[test]
fn shrinking_moves_the_start_but_a_half_typed_size_does_not_lose_it() {
    let mut player = player("row=6&column=2");
    player.update(Action::Type(Setting::N, "1".into()), 0.0);
    player.update(Action::Type(Setting::N, "12".into()), 0.0);
    assert_eq!((player.problem().start(), &player.editing.notice), (Square::new(6, 2), &None));
    player.update(Action::Commit(Setting::N, "4".into()), 0.0);
    assert_eq!(player.problem().start(), Square::new(3, 2));
    assert!(player.editing.notice.unwrap().contains("nearest square"));
}

#[test]
fn playing_pours_each_move_and_stops_at_the_end() {
    let mut player = player("k=2");
    player.update(Action::Press(Command::Toggle), 0.0);
    let mut events = player.take_events();
    for frame in 0..=20 {
        player.tick(f64::from(frame) * 125.0);
        events.extend(player.take_events());
        if frame == 2 {
            assert_eq!(player.moment(), Moment::Pour { step: 1, phase: 0.25 });
        }
    }
    assert_eq!(events, [Event::Play, Event::StepChange, Event::StepChange, Event::Pause]);
    (21..=30).for_each(|frame| player.tick(f64::from(frame) * 125.0));
    assert!(player.moment() == Moment::Rest(2) && !player.is_animating());
}

#[test]
fn quick_seeks_blend_and_then_settle_on_the_exact_step() {
    let mut player = player("");
    player.update(Action::Seek(3), 1000.0);
    assert_eq!(player.moment(), Moment::Rest(3));
    player.update(Action::Seek(4), 1100.0);
    player.tick(1200.0);
    assert_eq!(player.moment(), Moment::Blend(4));
    player.tick(1500.0);
    assert!(player.moment() == Moment::Rest(4) && !player.is_animating());
}

#[test]
fn a_bad_link_has_no_answer_until_the_reader_carries_on() {
    let mut player = player("n=5&speed=fast");
    assert_eq!(player.context().chance_after(0), None);
    player.update(Action::Press(Command::Next), 0.0);
    assert_eq!((player.problem().board().rows(), player.settings.step, player.error), (5, 1, None));
}

#[test]
fn a_bad_link_keeps_the_parts_of_its_problem_that_are_good() {
    let mut player = player("n=5&k=3&row=5&column=2");
    player.update(Action::Press(Command::Dismiss), 0.0);
    assert_eq!(RawSettings::of(&player.settings).to_query(), "n=5&k=3&row=0&column=2");
}

#[test]
fn captions_narrate_their_own_steps() {
    let query = r"n=3&k=3&captions=Pour+1.||P(A\|B)+%3Cb%3E|";
    let mut player = Player::checked(RawSettings::from_query(query)).unwrap();
    player.finish_work();
    let said = [0, 1, 2, 3].map(|step| {
        player.jump_to(step);
        player.narration()
    });
    assert_eq!([&said[0], &said[2]], ["Pour 1.", "P(A|B) <b>"]);
    assert!(said[1].starts_with("Move 1:") && said[3].starts_with("Move 3:"));
    let reopened = Player::checked(RawSettings::from_query(&player.settings.to_query())).unwrap();
    assert_eq!(reopened.settings, player.settings);
}

#[test]
fn a_trace_step_past_the_end_means_the_end() {
    for view in ["brute-force", "memo", "bottom-up", "two-grids"] {
        let problem = format!("view={view}&n=3&k=2");
        let last = player(&problem).last_position();
        for past in [1, 100, 100_000] {
            let opened = player(&format!("{problem}&trace-step={}", last + past));
            let mut set = player(&problem);
            set.write(|raw| raw.set_number(Setting::TraceStep, last + past));
            set.settle(0.0);
            set.finish_work();
            assert_eq!([opened.position(), set.position()], [last; 2], "{view}, {past} past");
        }
    }
}

#[test]
fn no_share_is_whole_while_water_is_elsewhere() {
    let shares = |query| {
        let totals = *player(query).forward.totals().last().unwrap();
        [totals.drained.into(), totals.reached].map(crate::model::chance::Chance::percent)
    };
    assert_eq!(shares("n=3&k=27"), [">99.9%", "0%"]);
    assert_eq!(shares("n=2&k=1"), ["100%", "0%"]);
    assert_eq!(shares("board=1x2&k=99&piece=0,0+0,1&goals=1"), ["0%", ">99.9%"]);
    assert_eq!(shares("board=1x2&k=1&piece=0,1&goals=1"), ["0%", "100%"]);
}

#[test]
fn a_number_lines_labels_stay_apart_on_a_phone() {
    use crate::draw::shape::{Shape, text_width};
    // Each has as many moves as leave it labels that are short enough to be written.
    for (squares, k) in [(9, 8), (11, 8), (14, 8), (18, 6), (22, 4)] {
        let line = player(&format!("board=1x{squares}&column=6&piece=0,-1+0,1+0,0&k={k}&step={k}"));
        let shapes = super::picture_tests::shapes(&line, Moment::Rest(k), (351.0, 300.0));
        let label = |shape: &Shape| match shape {
            Shape::Text(text, at, style) if text.contains('.') && !text.contains('%') => {
                Some((*at, text_width(text) * style.size / 2.0))
            }
            _ => None,
        };
        let labels: Vec<_> = shapes.iter().filter_map(label).collect();
        assert!(labels.len() >= 9, "{squares}");
        for (place, (at, half)) in labels.iter().enumerate() {
            for (other, other_half) in labels[..place].iter().filter(|(other, _)| other.y == at.y) {
                assert!((at.x - other.x).abs() - half - other_half >= 6.0, "{squares}");
            }
        }
    }
}
