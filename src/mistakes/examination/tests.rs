//! Tests of the report fields that only the page uses. Whole solutions are tested in
//! tests/node/examine.test.js.

use std::collections::HashMap;

use super::*;
use crate::mistakes::call::{all_paths, input_of, landing, problem_of, truth};
use crate::mistakes::mistake::Mistake;
use crate::model::piece::KNIGHT;
use crate::parse::answer::TypedAnswer;
use crate::solve::lattice::Direction;

fn quick(answer: f64) -> ProbeResult {
    ProbeResult { outcome: Outcome::Number(answer), log: String::new(), milliseconds: 0.01 }
}

fn examined(mut function: impl FnMut(Probe) -> ProbeResult) -> Report {
    let (mut examiner, mut progress) = (Examiner::new(), 0.0);
    while let Some(probe) = examiner.probe() {
        examiner.record(function(probe));
        assert!((progress..=1.0).contains(&examiner.progress()));
        progress = examiner.progress();
    }
    assert_eq!(progress, 1.0);
    examiner.report()
}

fn driven(mut function: impl FnMut(Input) -> f64) -> Vec<(Input, Outcome)> {
    driver_inputs().into_iter().map(|input| (input, Outcome::Number(function(input)))).collect()
}

fn ids(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.id).collect()
}

fn typed(text: &str) -> TypedAnswer {
    TypedAnswer::read(text).unwrap()
}

/// A memoised solution. The caller supplies the memo and the jumps, so that tests can break them.
fn recursion(memo: &mut HashMap<[usize; 3], f64>, jumps: &[(i32, i32)], input: Input) -> f64 {
    let Input { n, k: left, row, column } = input;
    if left == 0 {
        return 1.0;
    }
    if let Some(&known) = memo.get(&[left, row, column]) {
        return known;
    }
    let landings = jumps.iter().filter_map(|&jump| landing(n, row, column, jump));
    let chance =
        landings.map(|(r, c)| recursion(memo, jumps, Input::new(n, left - 1, r, c)) / 8.0).sum();
    memo.insert([left, row, column], chance);
    chance
}

fn without_last_jump(input: Input) -> f64 {
    recursion(&mut HashMap::new(), &KNIGHT[..7], input)
}

#[test]
fn a_right_solution_gets_few_calls_and_fewer_large_ones() {
    let mut inputs = Vec::new();
    let report = examined(|probe| {
        inputs.push(probe.input);
        quick(truth(probe.input))
    });
    assert_eq!((report.verdict, report.tried), (Verdict::Accepted, inputs.len()));
    assert_eq!(report.findings, []);
    assert!(inputs.len() < 600 && inputs.contains(&Input::new(25, 100, 12, 12)));
    assert!(inputs.iter().filter(|Input { n, k, .. }| n * n * k > 20_000).count() <= 3);
}

#[test]
fn an_unknown_bug_is_shrunk_and_drawn_and_not_guessed_at() {
    let report = examined(|Probe { input: input @ Input { n, k, row, .. }, .. }| {
        quick(truth(input) + if n >= 11 && k >= 9 && row >= 2 { 0.1 } else { 0.0 })
    });
    assert_eq!(
        (input_of(&report.smallest.unwrap().problem), report.matches),
        (Input::new(11, 9, 2, 0), vec![])
    );
    let Boards { n, by_moves } = report.boards.unwrap();
    assert_eq!((n, by_moves.len()), (11, 12));
    assert!(by_moves.iter().flatten().all(Option::is_some));
}

#[test]
fn passing_only_by_the_tolerance_is_noticed() {
    let report = examined(|probe| {
        quick(Some(truth(probe.input)).filter(|&right| right > 1e-5).unwrap_or(0.0))
    });
    assert_eq!((report.verdict, ids(&report.findings)), (Verdict::Accepted, vec!["lucky"]));
}

#[test]
fn the_rounding_of_one_minus_what_was_lost_is_not_luck() {
    let report = examined(|probe| quick(1.0 - (1.0 - truth(probe.input)) + 3e-15));
    assert_eq!((report.verdict, report.findings), (Verdict::Accepted, vec![]));
}

#[test]
fn only_answers_that_no_other_cause_gives_are_certain() {
    let certainty = |function: fn(Input) -> f64| {
        let report = examined(|probe| quick(function(probe.input)));
        (report.matches, report.certain)
    };
    assert_eq!(certainty(truth), (vec![], false));
    assert_eq!(
        certainty(|input| truth(Input { k: 1, ..input }).powi(input.k as i32)),
        (vec![Mistake::MultipliedRatios], false)
    );
    assert_eq!(certainty(|_| 1.0), (vec![Mistake::ValidMoves], false));
    assert_eq!(certainty(|input| f64::from(input.k == 0)), (vec![Mistake::IntegerDivision], false));
    assert_eq!(certainty(|input| 2.0 * truth(input)), (vec![Mistake::WrongDivisor], false));
    assert_eq!(
        certainty(|input| if input.k < 2 { truth(input) } else { 0.0 }),
        (vec![Mistake::InPlace], false)
    );
    assert_eq!(
        certainty(|input| recursion(&mut HashMap::new(), &KNIGHT.map(|(a, _)| (a, a)), input)),
        (vec![Mistake::WrongJumps], false)
    );
    assert_eq!(
        certainty(|input| truth(Input { k: input.k + 1, ..input })),
        (vec![Mistake::OneMoveExtra], true)
    );
}

#[test]
fn the_first_wrong_k_is_not_introduced_as_a_right_one() {
    let report = examined(|probe| quick(truth(probe.input) + f64::from(probe.input.k > 0) / 9.0));
    let message = &report.findings.last().unwrap().message;
    assert!(message.contains("first goes wrong at k = 1. For n = 1, k = 1,"), "{message}");
}

#[test]
fn code_that_is_slow_even_on_the_smallest_board_is_not_given_more_moves_there() {
    examined(|Probe { input, .. }| {
        assert!(input.k <= 7);
        ProbeResult { milliseconds: 1e-4 * 8_f64.powi(input.k as i32), ..quick(truth(input)) }
    });
}

#[test]
fn a_missing_jump_is_read_from_a_run_and_from_a_driver() {
    let run = examined(|probe| quick(without_last_jump(probe.input)));
    for report in [run, report_of(&driven(without_last_jump))] {
        assert_eq!(report.matches, [Mistake::WrongJumps]);
        let lacks = format!("lacks {:?},", KNIGHT[7]);
        assert!(report.certain && report.findings[0].message.contains(&lacks));
        assert_eq!(report.boards.unwrap().by_moves.len(), 4);
    }
}

#[test]
fn kept_state_is_shown_by_two_calls_that_can_be_repeated() {
    let mut memo = HashMap::new();
    let run = examined(|probe| {
        if probe.is_fresh {
            memo.clear();
        }
        quick(recursion(&mut memo, &KNIGHT, probe.input))
    });
    memo.clear();
    for report in [run, report_of(&driven(|input| recursion(&mut memo, &KNIGHT, input)))] {
        assert_eq!((report.verdict, report.matches), (Verdict::Wrong, vec![Mistake::KeptState]));
        let (trial, mut memo) = (report.after_others.unwrap(), HashMap::new());
        let message = &report.findings[0].message;
        let first = &message[message.find("n = ").unwrap()..message.find(", and then").unwrap()];
        recursion(&mut memo, &KNIGHT, input_of(&crate::parse(first).unwrap()));
        assert_eq!(recursion(&mut memo, &KNIGHT, input_of(&trial.problem)), trial.answer);
        assert!(trial.answer != trial.expected);
        assert_eq!((report.smallest, report.boards), (None, None), "these would pass alone");
    }
}

#[test]
fn kept_state_is_found_though_a_later_call_times_out() {
    let report = examined(|Probe { input, is_fresh }| match (input.n, input.k) {
        (13, 9..) => ProbeResult { outcome: Outcome::TimedOut, ..quick(0.0) },
        (13, 5) if !is_fresh => quick(0.5),
        _ => quick(truth(input)),
    });
    assert_eq!((report.verdict, report.matches), (Verdict::Wrong, vec![Mistake::KeptState]));
    assert_eq!((report.smallest, report.stopped_on), (None, None));
}

#[test]
fn a_driver_shows_a_total_that_is_kept_and_answers_that_change() {
    let mut total = 0.0;
    let counted = driven(|input| {
        total += truth(input) * all_paths(input.k);
        total / all_paths(input.k)
    });
    assert_eq!(report_of(&counted).matches, [Mistake::KeptState]);

    let mut random = fastrand::Rng::with_seed(1);
    let report = report_of(&driven(|input| truth(input) * (0.9 + 0.1 * random.f64())));
    assert_eq!((report.matches, ids(&report.findings)), (vec![], vec!["unrepeatable"]));
}

#[test]
fn a_time_limit_is_brute_force_only_where_that_is_slow() {
    let blamed = |input| time_limit_finding(&problem_of(input)).id;
    assert_eq!(
        [Input::new(3, 2, 0, 0), Input::new(3, 16, 0, 0), Input::new(8, 30, 6, 4)].map(blamed),
        ["endless-loop", "endless-loop", "brute-force"]
    );

    for (k, input, id) in [
        (1, Input::new(1, 1, 0, 0), "endless-loop"),
        (7, Input::new(13, 7, 6, 6), "brute-force"),
        (99, Input::new(24, 99, 23, 5), "too-slow"),
    ] {
        let report = examined(|probe| match probe.input.k >= k && (k < 7 || probe.input.n > 12) {
            true => ProbeResult { outcome: Outcome::TimedOut, ..quick(0.0) },
            false => quick(truth(probe.input)),
        });
        assert_eq!((report.verdict, ids(&report.findings)), (Verdict::Timeout, vec![id]));
        assert_eq!(report.stopped_on, Some(problem_of(input)));
    }
}

#[test]
fn dense_matrix_products_are_told_only_of_their_times() {
    // Each product of two n² × n² matrices takes n⁶ steps.
    for steps_per_millisecond in [1e4, 1e6] {
        let report = examined(|Probe { input, .. }| {
            let milliseconds = (input.n as f64).powi(6) * input.k as f64 / steps_per_millisecond;
            match milliseconds > 3000.0 {
                true => ProbeResult { outcome: Outcome::TimedOut, ..quick(0.0) },
                false => ProbeResult { milliseconds, ..quick(truth(input)) },
            }
        });
        assert_eq!((report.verdict, ids(&report.findings)), (Verdict::Timeout, vec!["too-slow"]));
        let message = &report.findings[0].message;
        assert!(!message.contains("loop") && !message.contains("print"), "{message}");
    }
}

#[test]
fn soaring_times_stop_it_but_hiccups_and_slowness_do_not() {
    let timed = |milliseconds: &mut dyn FnMut(Input) -> f64| {
        examined(|Probe { input, .. }| ProbeResult {
            milliseconds: milliseconds(input),
            ..quick(truth(input))
        })
    };
    let report = timed(&mut |Input { k, .. }| 1e-4 * 6_f64.powi(k as i32));
    assert_eq!(
        (report.verdict, report.stopped_on),
        (Verdict::Timeout, Some(problem_of(Input::new(13, 8, 6, 6))))
    );

    let mut hiccups = HashMap::from([
        (Input::new(13, 6, 6, 6), 5.0),
        (Input::new(13, 7, 6, 6), 40.0),
        (Input::new(13, 8, 6, 6), 400.0),
    ]);
    assert_eq!(
        timed(&mut |input| hiccups.remove(&input).unwrap_or(0.1)).verdict,
        Verdict::Accepted
    );
    assert_eq!(
        timed(&mut |Input { n, k, .. }| (n * n * k) as f64 / 10.0).verdict,
        Verdict::Accepted
    );
}

#[test]
fn a_function_that_always_fails_is_soon_left_alone() {
    let report = examined(|_| ProbeResult { outcome: Outcome::Failed, ..quick(0.0) });
    assert_eq!(
        (report.verdict, report.stopped_on),
        (Verdict::Error, Some(problem_of(Input::new(1, 0, 0, 0))))
    );
    assert!(report.tried <= 10);
}

#[test]
fn printed_grids_are_matched_to_their_steps() {
    let printed = |log: &str| {
        let grids = printed::printed_grids(&problem_of(Input::new(3, 2, 0, 0)), log);
        grids.iter().map(|grid| (grid.direction, grid.step, grid.is_counts)).collect::<Vec<_>>()
    };
    let (forward, backward) = (Direction::Forward, Direction::Backward);
    let lines =
        "move 0\n1.0 0.0 0.0\n0.0 0.0 0.0\n0.0 0.0 0.0\nmove 1\n0 0 0\n0 0 0.125\n0 1.25E-1 0\n";
    assert_eq!(printed(lines), [(forward, 0, false), (forward, 1, false)]);
    assert_eq!(printed("2 [[2, 0, 1], [0, 0, 0], [1, 0, 0]]"), [(forward, 2, true)]);
    assert_eq!(
        printed("dp = [\n  [ 0.25, 0.25, 0.25 ],\n  [ 0.25, NaN, 0.25 ],\n  [ 0.25, 0.25, 0 ]\n]"),
        [(backward, 1, false)]
    );
    assert_eq!(printed("[1,1,1,1,1,1,1,1,1]"), [(backward, 0, false)]);
    // The first move, with its values on wrong squares: even on the start, or nowhere.
    assert_eq!(printed("[[0.125, 0, 0], [0, 0.125, 0], [0, 0, 0]]"), [(forward, 1, false)]);
    assert_eq!(printed("[[0, 0.125, 0], [0, 0, 0], [0, 0, 0]]"), [(forward, 1, false)]);
    assert_eq!(printed("[[0, 0, 0], [0, 0, 0], [0, 0, 0]]"), [(forward, 1, false)]);
    assert_eq!(printed("at 1 2 3\n1 2 3\nthen\n1 2 3\n1 2\n"), []);
}

#[test]
fn a_drivers_output_is_short_and_a_cut_proves_nothing_of_the_rest() {
    let answers = driven(truth);
    let line = |&(input, _): &(Input, Outcome)| {
        format!(
            "{} {}\n",
            input.to_array().map(|number| number.to_string()).join(" "),
            truth(input)
        )
        .len()
    };
    assert!(answers.iter().map(line).sum::<usize>() < 15_000);
    assert_eq!(report_of(&answers).verdict, Verdict::Accepted);

    for length in [0, 100, answers.len() - 3] {
        let report = report_of(&answers[..length]);
        assert_eq!(
            (report.verdict, ids(&report.findings)),
            (Verdict::Unfinished, vec!["cut-short"])
        );
    }
    let ending = |answer| report_of(&[(Input::new(3, 2, 0, 0), Outcome::Number(answer))]).verdict;
    assert_eq!([0.06, 0.07].map(ending), [Verdict::Unfinished, Verdict::Wrong]);
    assert_eq!(report_of(&[(Input::new(0, 1, 2, 3), Outcome::Number(1.0))]).tried, 0);
}

#[test]
fn a_driver_names_the_nine_mistakes() {
    for (mistake, _) in crate::mistakes(&problem_of(Input::new(1, 0, 0, 0))).unwrap() {
        let shown = |input: Input| {
            crate::mistakes::wrong_programs::run(&problem_of(input), mistake)[input.k].result
        };
        assert_eq!(report_of(&driven(shown)).matches, [mistake]);
    }
}

#[test]
fn one_number_is_blamed_only_on_what_gives_it() {
    let small = problem_of(Input::new(3, 2, 0, 0));
    for zero in ["0", "0.0", "0.00000"] {
        let Suspicion { may_be, .. } = suspect(&small, typed(zero));
        assert!(may_be.contains(&Mistake::IntegerDivision), "{may_be:?}");
        assert!(!may_be.iter().any(|mistake| mistake.has_view()), "{may_be:?}");
    }
    assert_eq!(ids(&suspect(&small, typed("32")).findings), ["above-one"]);
    assert_eq!(suspect(&small, typed("0.0625")), Suspicion::default());
    assert_eq!(suspect(&small, typed("0.77777")), Suspicion::default());
    assert_eq!(
        suspect(&problem_of(Input::new(8, 30, 6, 4)), typed("0.53161")).may_be,
        [Mistake::MemoWithoutMoves]
    );
    assert_eq!(
        suspect(&problem_of(Input::new(25, 100, 12, 12)), typed("nan")).may_be,
        [Mistake::FloatOverflow]
    );
}

#[test]
fn a_further_input_settles_an_ambiguous_number() {
    let Suspicion { may_be, settles_it, .. } =
        suspect(&problem_of(Input::new(8, 1, 4, 4)), typed("0.875"));
    assert!(may_be.contains(&Mistake::OneMoveExtra) && may_be.contains(&Mistake::WrongJumps));
    let further = settles_it.unwrap();
    let answer = TypedAnswer::exactly(without_last_jump(input_of(&further)));
    let second = suspect(&further, answer).may_be;
    assert!(second.contains(&Mistake::WrongJumps) && !second.contains(&Mistake::OneMoveExtra));
}

#[test]
fn another_judges_order_is_recognised() {
    let said =
        |numbers, answer| in_other_order(numbers, typed(answer)).map(|finding| finding.message);
    assert!(said([8, 0, 0, 3], "0.125000").unwrap().contains("GeeksforGeeks"));
    assert!(said([8, 1, 1, 3], "0.125").unwrap().contains("n = 8, k = 3, row = 0, column = 0"));
    assert!(said([3, 0, 0, 7], "0.00006").is_some());
    assert_eq!(
        [said([8, 0, 0, 3], "1"), said([8, 0, 0, 3], "0.3"), said([0, 0, 0, 0], "1")],
        [None, None, None]
    );
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_crate_catches_a_panic() {
    let examination = crate::examine(|| |n: i32, k: i32, _, _| f64::from(n / k));
    assert!(!examination.accepted && ids(&examination.findings).contains(&"fails"));
}
