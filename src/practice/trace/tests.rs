use super::test_programs::{Slip, memo, two_grids};
use super::{Ending, Recording, Slowness, TableKind};
use crate::mistakes::call::{Input, problem_of};
use crate::mistakes::mistake::Mistake;
use crate::model::board::Square;
use crate::solve::lattice::Direction;
use crate::solve::spread::spread;

const INPUT: Input = Input::new(5, 4, 1, 2);

type Program = fn(Input, Slip) -> String;

fn recorded(program: Program, input: Input, slip: Slip) -> Recording {
    Recording::new(&program(input, slip), "", input).unwrap()
}

#[test]
fn right_code_is_recognised_and_never_marked() {
    let mut random = fastrand::Rng::with_seed(688);
    for _ in 0..40 {
        let n = random.usize(4..8);
        let input = Input::new(n, random.usize(1..5), random.usize(..n), random.usize(..n));
        for (program, direction) in
            [(two_grids as Program, Direction::Forward), (memo, Direction::Backward)]
        {
            let recording = recorded(program, input, Slip::None);
            assert_eq!(
                (recording.meaning(), recording.fault()),
                (Some(direction), None),
                "{input:?}"
            );
            assert_eq!(recording.slowness(), None);
        }
    }
}

#[test]
fn each_slip_in_the_loops_is_marked_on_its_line() {
    for (slip, line, mistake, said) in [
        (Slip::MistypedJump, 2, Some(Mistake::WrongJumps), "lacks (1, 2)"),
        (Slip::EdgeTooNear, 11, None, "The test on line 11 was false, with x = 0, y = 0"),
        (Slip::WrongDivisor, 12, None, "holds 0.142857, but should hold 0.125"),
        (Slip::OneMoveShort, 4, None, "makes 3 moves, and k is 4"),
        (Slip::Overwrites, 12, Some(Mistake::Overwrite), "Line 12 replaced"),
        (Slip::NeverSwaps, 12, None, "not reading the grid that the last move wrote"),
        (Slip::NeverClears, 12, Some(Mistake::StaleGrid), "already held 1 before"),
        (Slip::OneSquare, 14, Some(Mistake::OneSquare), "Every state that was recorded is right"),
    ] {
        let recording = recorded(two_grids, INPUT, slip);
        let fault = recording.fault().unwrap();
        assert_eq!((fault.lines[0], fault.mistake), (line, mistake), "{slip:?}: {fault:?}");
        assert!(fault.sentence.contains(said), "{}", fault.sentence);
    }
}

#[test]
fn each_slip_in_the_recursion_is_marked_on_its_line() {
    for (slip, line, mistake, said) in [
        (Slip::MistypedJump, 2, Some(Mistake::WrongJumps), "lacks (1, 2)"),
        (Slip::EdgeTooNear, 5, None, "but line 5 returned 0"),
        (Slip::WrongDivisor, 9, None, "The calls that it made were right"),
        (Slip::OneMoveShort, 12, None, "makes 3 moves"),
        (
            Slip::BaseCasesSwapped,
            6,
            None,
            "is off the board, so it should give 0, but line 6 returned 1",
        ),
        (Slip::KeyWithoutMoves, 8, Some(Mistake::MemoWithoutMoves), "stored on line 10"),
    ] {
        let recording = recorded(memo, INPUT, slip);
        let fault = recording.fault().unwrap();
        assert!(fault.lines.contains(&line) && fault.mistake == mistake, "{slip:?}: {fault:?}");
        assert!(fault.sentence.contains(said), "{}", fault.sentence);
    }
}

#[test]
fn the_tables_hold_the_solvers_steps_under_their_own_names() {
    let recording = recorded(two_grids, INPUT, Slip::None);
    let mut step = recording.next_move(0).unwrap();
    for expected in spread(&problem_of(INPUT)).take(INPUT.k) {
        let write = recording.next_write(step).unwrap();
        let snapshot = recording.snapshot(write);
        let names: Vec<_> =
            snapshot.tables.iter().map(|table| (table.name.as_str(), table.kind)).collect();
        assert_eq!(names, [("cur", TableKind::Water), ("nxt", TableKind::Water)]);
        let values: Vec<_> =
            snapshot.tables[0].values.iter().map(|value| value.unwrap_or(0.0)).collect();
        assert_eq!((values, snapshot.line), (expected.mass.to_vec(), 12));
        assert_eq!((snapshot.tables[0].read.len(), snapshot.tables[1].written.len()), (1, 1));
        step = recording.next_move(step).unwrap_or(0);
    }
}

#[test]
fn a_recursion_shows_the_knights_path_and_what_each_call_returned() {
    let recording = recorded(memo, Input::new(3, 1, 0, 1), Slip::None);
    let last = recording.snapshot(recording.last_step() - 1);
    let path: Vec<_> = last.stack.iter().map(|call| (call.label.as_str(), call.square)).collect();
    assert_eq!(path, [("solve(3, 1, 0, 1)", None), ("p(0, 1, 1)", Some(Square::new(0, 1)))]);
    assert_eq!(last.sentence, "p(0, 1, 1) returns 0.25.");
    let alive: Vec<_> =
        last.returned.iter().filter(|(_, value)| *value == 1.0).map(|own| own.0).collect();
    assert_eq!((last.returned.len(), alive), (8, vec![Square::new(2, 2), Square::new(2, 0)]));
    assert_eq!(
        (last.tables[0].name.as_str(), last.tables[0].values[1]),
        ("memo[·][·][1]", Some(0.25))
    );
}

#[test]
fn stepping_back_shows_what_stepping_forward_did() {
    let recording = recorded(memo, Input::new(4, 2, 0, 1), Slip::None);
    let seen = |step| {
        let snapshot = recording.snapshot(step);
        let values: Vec<_> =
            snapshot.variables.into_iter().map(|own| (own.name, own.value)).collect();
        (snapshot.line, snapshot.sentence, values)
    };
    let forward: Vec<_> = (0..=recording.last_step()).map(seen).collect();
    assert!((0..=recording.last_step()).rev().all(|step| seen(step) == forward[step]));
}

#[test]
fn slowness_is_blamed_on_what_the_trace_shows() {
    assert_eq!(recorded(memo, INPUT, Slip::NoMemo).slowness(), Some(Slowness::NoMemo));
    let endless =
        format!("call\tsolve\nstep\t2\tk\nloop\t2\n{}cut\n", "step\t2\tk\nnext\n".repeat(40_000));
    let recording = Recording::new(&endless, "", INPUT).unwrap();
    assert_eq!((recording.slowness(), recording.fault()), (Some(Slowness::EndlessLoop(2)), None));
}

#[test]
fn an_exception_is_marked_on_its_line_and_a_cut_trace_is_not_marked() {
    let whole = two_grids(INPUT, Slip::None);
    let start = &whole[..whole.find("get\t3").unwrap()];
    let threw = Recording::new(&format!("{start}throw\tKeyError\n"), "", INPUT).unwrap();
    assert_eq!(threw.ending(), &Ending::Threw("KeyError".to_owned()));
    assert_eq!((threw.fault().unwrap().lines[0], threw.snapshot(threw.last_step()).line), (12, 12));
    let wrong = two_grids(INPUT, Slip::WrongDivisor);
    let cut = format!("{}cut\n", &wrong[..wrong.find("step\t14").unwrap()]);
    let cut = Recording::new(&cut, "", INPUT).unwrap();
    assert_eq!(cut.fault(), None);
    assert_eq!(cut.with_wrong_answer(0.5).fault().unwrap().lines[0], 12);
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
        let whole = [two_grids, memo][round % 2](input, Slip::WrongDivisor);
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
        let Some(recording) = Recording::new(&text, "", input) else { continue };
        let recording = recording.with_wrong_answer(0.5);
        let steps = (0..=recording.last_step()).step_by(17);
        read += steps.filter(|&step| recording.snapshot(step).line > 0).count().min(1);
        recording.slowness();
    }
    assert!(read > 150, "{read}");
}
