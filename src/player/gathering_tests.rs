use super::action::{Action, Command};
use super::events::Event;
use super::gathering::Frame;
use super::state::Player;
use crate::draw::moment::Moment;
use crate::model::board::Square;
use crate::settings::raw::RawSettings;
use crate::settings::table::Setting;
use crate::views::ViewSet;

const FRAME_MS: f64 = 20.0;

/// A player with two moves to make, and its clock.
struct Watched(Player, f64);

impl Watched {
    fn open(query: &str) -> Self {
        let mut player = Player::new(RawSettings::from_query(&format!("n=5&k=2&{query}")));
        player.finish_work();
        assert_eq!(player.error, None, "{query}");
        Self(player, 0.0)
    }

    fn played(query: &str) -> Self {
        let mut watched = Self::open(query);
        watched.act(Action::Press(Command::Toggle));
        watched.watch(6000.0);
        watched
    }

    fn act(&mut self, action: Action) {
        self.0.update(action, self.1);
        self.0.finish_work();
    }

    fn write(&mut self, setting: Setting, text: &str) {
        self.0.write(|raw| raw.set(setting, Some(text)));
        self.0.settle(self.1);
        self.0.finish_work();
    }

    /// The frames that views are given.
    fn watch(&mut self, milliseconds: f64) -> Vec<Frame> {
        let frame = |_| {
            self.1 += FRAME_MS;
            self.0.tick(self.1);
            self.0.finish_work();
            let status = self.0.context().status;
            assert!(status.gathered == 0.0 || status.moment == Moment::Rest(self.0.problem().k()));
            Frame { moment: status.moment, gathered: status.gathered }
        };
        (0..(milliseconds / FRAME_MS) as usize).map(frame).collect()
    }
}

fn point() -> Action {
    Action::Point(Some(Square::new(1, 1).into()))
}

fn time_spent(frames: &[Frame], is_counted: impl Fn(f64) -> bool) -> f64 {
    frames.iter().filter(|frame| is_counted(frame.gathered)).count() as f64 * FRAME_MS
}

#[test]
fn a_play_ends_by_gathering_steadily_and_then_needs_no_frames() {
    for query in ["autoplay", "autoplay&speed=3", "autoplay&speed=60", "autoplay&range=1-2"] {
        let mut watched = Watched::open(query);
        let frames = watched.watch(6000.0);
        let time = time_spent(&frames, |share| 0.0 < share && share < 1.0);
        assert!((time - 1400.0).abs() <= FRAME_MS, "{query}: {time}");
        let mut rises = frames.windows(2).map(|pair| pair[1].gathered - pair[0].gathered);
        assert!(rises.all(|rise| (0.0..0.015).contains(&rise)), "{query}");
        assert!(watched.0.gathered() == 1.0 && !watched.0.is_animating(), "{query}");
    }
}

#[test]
fn pause_is_announced_as_the_last_move_lands() {
    let mut watched = Watched::open("autoplay");
    watched.watch(2100.0);
    assert_eq!(watched.0.take_events(), [Event::StepChange]);
    assert!(!watched.0.is_playing() && watched.0.is_animating());
    watched.0.show_exact_step();
    assert!(watched.0.gathered() == 1.0 && !watched.0.is_animating());
    assert_eq!(watched.0.take_events(), []);
}

#[test]
fn only_plain_water_at_the_last_step_gathers() {
    let others = "k=0 range=0-1 view=backward view=both view=tree view=two-grids view=predict ask \
        simulate quantity=paths goals=1,2 highlight=1,2";
    for query in others.split(' ') {
        for setting in ["", "gathered"] {
            let watched = Watched::played(&format!("{query}&{setting}"));
            assert_eq!(watched.0.gathered(), 0.0, "{query} {setting}");
        }
    }
    let mut hosted = Watched::open("gathered&step=2");
    let settings = hosted.0.settings.clone();
    hosted.0.host(&settings, ViewSet::ALL.open(&settings, false));
    assert!(hosted.watch(2000.0).iter().all(|frame| frame.gathered == 0.0));

    let mut stepped = Watched::open("step=1");
    stepped.act(Action::Press(Command::Next));
    assert!(stepped.watch(4000.0).iter().all(|frame| frame.gathered == 0.0));
}

#[test]
fn using_the_board_puts_the_water_back_for_good() {
    for action in [
        point(),
        Action::Grab,
        Action::Seek(2),
        Action::Press(Command::Next),
        Action::Press(Command::Previous),
        Action::Choose(Square::new(0, 0)),
        Action::Nudge(Setting::N, 1),
        Action::Cue("step=2".into()),
    ] {
        let mut watched = Watched::played("");
        watched.act(Action::Point(None));
        assert_eq!(watched.0.gathered(), 1.0);
        watched.act(action.clone());
        assert_eq!(watched.0.gathered(), 0.0, "{action:?}");
        watched.act(Action::Point(None));
        watched.act(Action::Release);
        assert!(watched.watch(2000.0).iter().all(|frame| frame.gathered == 0.0), "{action:?}");
    }
}

#[test]
fn a_script_puts_the_water_back_by_changing_what_it_shows() {
    for (setting, text, gathered) in
        [(Setting::Theme, "dark", 1.0), (Setting::N, "6", 0.0), (Setting::Step, "1", 0.0)]
    {
        let mut watched = Watched::played("");
        watched.write(setting, text);
        watched.write(Setting::Step, "2");
        watched.0.show_exact_step();
        assert_eq!(watched.0.gathered(), gathered, "{setting:?}");
    }
}

#[test]
fn a_pointer_resting_on_the_board_prevents_it() {
    let mut watched = Watched::open("autoplay");
    watched.act(point());
    watched.watch(2200.0);
    watched.act(Action::Point(None));
    assert!(watched.0.frame() == Moment::Rest(2).into() && !watched.0.is_animating());
}

#[test]
fn with_reduced_motion_it_is_instant() {
    for action in [Action::Press(Command::Toggle), Action::Cue("autoplay".into())] {
        let mut watched = Watched::open("");
        watched.0.reduced_motion = true;
        watched.act(action);
        assert!(watched.watch(2100.0).iter().all(|frame| frame.gathered.fract() == 0.0));
        assert!(watched.0.gathered() == 1.0 && !watched.0.is_animating());
    }
}

#[test]
fn a_loop_stays_on_the_puddle_and_starts_again() {
    for query in ["autoplay&loop", "autoplay&loop&speed=60"] {
        let mut watched = Watched::open(query);
        let frames = watched.watch(14000.0);
        let mut parts = frames.chunk_by(|a, b| (a.gathered == 1.0) == (b.gathered == 1.0)).skip(1);
        assert!(time_spent(parts.next().unwrap(), |_| true) >= 2000.0, "{query}");
        assert_eq!(parts.next().unwrap()[0], Moment::Rest(0).into(), "{query}");
        assert!(parts.next().is_some() && watched.0.is_playing(), "{query}");
    }
    let mut paused = Watched::open("autoplay&loop");
    paused.watch(4000.0);
    paused.act(Action::Press(Command::Toggle));
    assert!(paused.0.gathered() == 1.0 && !paused.0.is_animating());
}

#[test]
fn the_setting_gathers_at_the_last_step_except_while_pointing() {
    assert_eq!(Watched::open("gathered&step=1").0.gathered(), 0.0);
    let mut watched = Watched::open("gathered&step=2");
    assert!(watched.0.gathered() == 1.0 && !watched.0.is_animating());
    watched.act(point());
    assert!(watched.0.gathered() == 0.0 && !watched.0.is_animating());
    watched.act(Action::Point(None));
    assert_eq!(watched.watch(1500.0).last().unwrap().gathered, 1.0);
    watched.write(Setting::Gathered, "false");
    assert_eq!(watched.0.gathered(), 0.0);
}

#[test]
fn a_cue_animates_it_and_the_next_such_cue_keeps_it() {
    let mut watched = Watched::open("");
    watched.act(Action::Cue("step=2&gathered".into()));
    assert!(time_spent(&watched.watch(2000.0), |share| share < 1.0) >= 1400.0);
    watched.act(Action::Cue("step=2&gathered&caption=The sum".into()));
    assert_eq!(watched.0.gathered(), 1.0);
}

#[test]
fn an_export_holds_the_frame_on_show() {
    let mut watched = Watched::open("autoplay");
    for milliseconds in [500.0, 2000.0, 2000.0] {
        watched.watch(milliseconds);
        let mut copy = Player::new(watched.0.raw().clone());
        copy.hold(watched.0.frame_to_export().unwrap());
        assert_eq!(copy.frame(), watched.0.frame());
    }
}

#[test]
fn the_text_is_due_whenever_the_counted_moment_changes_and_seldom_otherwise() {
    let mut watched = Watched::open("autoplay");
    let look = |player: &Player| {
        (player.text_key(), (player.moment().step(), player.moment().counted_phase()))
    };
    let mut renders = 0;
    for _ in 0..200 {
        let before = look(&watched.0);
        watched.watch(FRAME_MS);
        let after = look(&watched.0);
        assert!(after.0 != before.0 || after.1 == before.1);
        renders += usize::from(after.0 != before.0);
    }
    assert!((24..=32).contains(&renders), "{renders}");
}
