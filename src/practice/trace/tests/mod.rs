//! Programs that write their own traces. tests/node/slips.test.js tries real ones, in every language.

mod card_game;
mod knight_programs;
mod writer;

use self::knight_programs::{Slip, memo, two_grids};
use super::recording::{Purpose, Recording};
use super::sliced::Sliced;
use super::{Ending, Slowness};
use crate::mistakes::call::{Input, problem_of};
use crate::mistakes::mistake::Mistake;
use crate::practice::exercise::Exercise;
use crate::practice::exercises::knight::{Knight, arguments_of, input_from};
use crate::practice::recurrence::Shade;
use crate::solve::spread::spread;

const INPUT: Input = Input::new(5, 4, 1, 2);

type Program = fn(Input, Slip) -> String;

fn analysis(traces: Vec<(Input, String)>, purpose: Purpose) -> Sliced<Option<Recording>> {
    let traces = traces.into_iter().map(|(input, trace)| (arguments_of(input), trace));
    Sliced::new(Recording::new(&Knight, String::new(), traces.collect(), purpose))
}

fn analysed(traces: Vec<(Input, String)>, purpose: Purpose) -> Option<Recording> {
    analysis(traces, purpose).finish()
}

/// As Step would record it.
fn recorded(program: Program, input: Input, slip: Slip) -> Recording {
    let inputs = [input]
        .into_iter()
        .chain(Knight.sample_inputs().into_iter().map(|sample| input_from(&sample)));
    analysed(inputs.map(|input| (input, program(input, slip))).collect(), Purpose::Step).unwrap()
}

#[test]
fn right_code_is_recognised_and_never_marked() {
    let mut random = fastrand::Rng::with_seed(688);
    for _ in 0..15 {
        let n = random.usize(4..8);
        let input = Input::new(n, random.usize(1..5), random.usize(..n), random.usize(..n));
        for (program, direction) in [(two_grids as Program, "forward"), (memo, "backward")] {
            let recording = recorded(program, input, Slip::None);
            assert_eq!(
                (recording.direction().as_str(), &recording.fault),
                (direction, &None),
                "{input:?}"
            );
        }
    }
}

#[test]
fn each_slip_is_marked_on_its_line() {
    let (loops, memo) = (two_grids as Program, memo as Program);
    for (program, slip, line, mistake, said) in [
        (loops, Slip::MistypedJump, 2, Some(Mistake::WrongJumps), "lacks (1, 2)"),
        (loops, Slip::EdgeTooNear, 11, None, "The test on line 11 was false, with x = 0, y = 0"),
        (
            loops,
            Slip::WrongDivisor,
            12,
            None,
            "is 0.142857, but for (0, 0) after 1 move it should be 0.125",
        ),
        (loops, Slip::OneMoveShort, 4, None, "makes 3 moves, not 4"),
        (loops, Slip::Overwrites, 12, Some(Mistake::Overwrite), "Line 12 replaces"),
        (
            loops,
            Slip::NeverSwaps,
            12,
            None,
            "Line 12 reads 1 from cur[(1, 2)], but for (1, 2) after 1 move it needs 0",
        ),
        (loops, Slip::NeverClears, 12, Some(Mistake::StaleGrid), "still held 1 from before"),
        (loops, Slip::OneSquare, 14, None, "It got nothing from"),
        (memo, Slip::MistypedJump, 2, Some(Mistake::WrongJumps), "lacks (1, 2)"),
        (memo, Slip::EdgeTooNear, 5, None, "returns 0, but"),
        (memo, Slip::WrongDivisor, 9, None, "On line 9, t becomes"),
        (memo, Slip::OneMoveShort, 12, None, "not what the input asks for"),
        (memo, Slip::BaseCasesSwapped, 6, None, "off the board it should be 0"),
        (memo, Slip::KeyWithoutMoves, 8, None, "stored that, on line 10"),
    ] {
        let recording = recorded(program, INPUT, slip);
        let fault = recording.fault.as_ref().unwrap_or_else(|| panic!("{slip:?}"));
        let sentence = recording.sentence_of(fault);
        assert_eq!(
            (fault.line, Knight.mistakes().unwrap().cause_of(fault).map(|cause| cause.id)),
            (Some(line), mistake.map(Mistake::id)),
            "{slip:?}: {sentence}"
        );
        assert!(sentence.contains(said), "{sentence}");
    }
}

#[test]
fn each_move_starts_from_the_solvers_water() {
    let recording = recorded(two_grids, INPUT, Slip::None);
    let mut step = recording.next_move(0).unwrap();
    for expected in spread(&problem_of(INPUT)).take(INPUT.k) {
        let snapshot = recording.snapshot(recording.next_write(step).unwrap());
        let [cur, next] = &snapshot.tables[..] else { panic!() };
        let mut values = vec![0.0; 25];
        for entry in &cur.entries {
            assert_eq!(entry.shade, Some(Shade::Water(entry.value)));
            values[5 * entry.square[0] + entry.square[1]] = entry.value;
        }
        assert_eq!(
            (&*cur.name, &*next.name, values, snapshot.line),
            ("cur", "nxt", expected.mass.to_vec(), 12)
        );
        assert_eq!(cur.entries.iter().filter(|entry| entry.is_read).count(), 1);
        assert_eq!(next.entries.iter().filter(|entry| entry.is_written).count(), 1);
        step = recording.next_move(step).unwrap_or(0);
    }
}

#[test]
fn a_recursion_shows_the_knights_path_and_what_each_call_returned() {
    let recording = recorded(memo, Input::new(3, 1, 0, 1), Slip::None);
    let last = recording.snapshot(recording.last_step() - 1);
    let path: Vec<_> = last.stack.iter().map(|call| (call.label.as_str(), call.place)).collect();
    assert_eq!(path, [("solve(3, 1, 0, 1)", None), ("p(0, 1, 1)", Some([0, 1]))]);
    assert_eq!(last.sentence, "p(0, 1, 1) returns 0.25.");
    let alive: Vec<_> =
        last.returned.iter().filter(|(_, value)| *value == 1.0).map(|(place, _)| *place).collect();
    assert_eq!((last.returned.len(), alive), (8, vec![[2, 2], [2, 0]]));
    let (table, entry) = (&last.tables[0], &last.tables[0].entries[0]);
    assert_eq!((&*table.name, entry.square, entry.value), ("memo[·][·][1]", [0, 1], 0.25));
}

#[test]
fn slowness_is_blamed_on_what_the_trace_shows() {
    let slowness = |trace| analysed(vec![(INPUT, trace)], Purpose::Slow).unwrap().slowness;
    assert!(matches!(slowness(memo(INPUT, Slip::NoMemo)), Some(Slowness::NoMemo(_))));
    assert_eq!(
        (slowness(memo(INPUT, Slip::None)), slowness(two_grids(INPUT, Slip::None))),
        (None, None)
    );
    let endless =
        format!("call\tsolve\nstep\t2\tk\nloop\t2\n{}cut\n", "step\t2\tk\nnext\n".repeat(40_000));
    assert!(
        matches!(slowness(endless), Some(Slowness::EndlessLoop(fault)) if fault.line == Some(2))
    );
}

#[test]
fn an_exception_is_marked_on_its_line_and_a_cut_trace_only_if_the_code_is_known_to_be_wrong() {
    let whole = two_grids(INPUT, Slip::None);
    let threw = format!("{}throw\tKeyError\n", &whole[..whole.find("get\t3").unwrap()]);
    let threw = analysed(vec![(INPUT, threw)], Purpose::Step).unwrap();
    assert_eq!(threw.ending(), &Ending::Threw("KeyError".to_owned()));
    assert_eq!(
        (threw.fault.as_ref().unwrap().line, threw.line_at(threw.last_step())),
        (Some(12), 12)
    );
    let wrong = two_grids(INPUT, Slip::WrongDivisor);
    let cut = format!("{}cut\n", &wrong[..wrong.find("step\t14").unwrap()]);
    let line = |purpose| {
        analysed(vec![(INPUT, cut.clone())], purpose).unwrap().fault.and_then(|fault| fault.line)
    };
    assert_eq!([Purpose::Step, Purpose::Wrong].map(line), [None, Some(12)]);
}

#[test]
fn a_long_trace_is_read_in_many_slices() {
    let input = Input::new(12, 8, 5, 6);
    let trace = two_grids(input, Slip::WrongDivisor);
    let (events, mut work) = (trace.lines().count(), analysis(vec![(input, trace)], Purpose::Step));
    let slices = std::iter::repeat_with(|| work.advance()).take_while(Option::is_none).count();
    assert!(slices > events / 2000, "{slices} for {events}");
}

/// The learner's code runs beside the recorder, so it can write any trace that it likes.
#[test]
fn a_damaged_trace_never_panics() {
    let (mut random, input) = (fastrand::Rng::with_seed(7), Input::new(4, 2, 0, 1));
    let junk = [
        "",
        "-1",
        "0",
        "2",
        "#2",
        "#99",
        "NaN",
        "1e300",
        "(9,9,9)",
        "99999999999999999999",
        "\"é",
        "~",
    ];
    let mut read = 0;
    for round in 0..300 {
        let slips = [
            Slip::WrongDivisor,
            Slip::EdgeTooNear,
            Slip::MistypedJump,
            Slip::NeverSwaps,
            Slip::KeyWithoutMoves,
        ];
        let whole = [two_grids, memo][round % 2](input, slips[round % 5]);
        let mut events: Vec<Vec<&str>> =
            whole.lines().map(|line| line.split('\t').collect()).collect();
        for _ in 0..3 {
            let (one, other) = (random.usize(..events.len()), random.usize(..events.len()));
            match (random.u8(..3), events[one].len()) {
                (0, fields @ 2..) => {
                    events[one][random.usize(1..fields)] = junk[random.usize(..junk.len())]
                }
                (1, _) => events.insert(other, events[one].clone()),
                _ => drop(events.remove(one)),
            }
        }
        let text =
            events.iter().map(|fields| fields.join("\t") + "\n").collect::<String>() + "cut\n";
        let Some(recording) = analysed(
            vec![(input, text)],
            [Purpose::Wrong, Purpose::Slow, Purpose::KeptState][round % 3],
        ) else {
            continue;
        };
        recording.fault.iter().for_each(|fault| drop(recording.sentence_of(fault)));
        let steps = (0..=recording.last_step()).step_by(17);
        read += steps.filter(|&step| recording.snapshot(step).line > 0).count().min(1);
    }
    assert!(read > 150, "{read}");
}
