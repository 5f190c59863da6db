use serde_json::{Value, json};

use crate::markup::html::el;
use crate::mistakes::call::{Input, truth};
use crate::mistakes::examination::{Outcome, driver_inputs};
use crate::practice::exercise::Exercise;
use crate::practice::exercises::knight::{Knight, arguments_of, input_from};
use crate::practice::judge::run::{Judgement, Next, Run};
use crate::practice::report::Probe;
use crate::practice::trace::claim::{Claim, Event, Fault};
use crate::practice::verdict::causes::causes;
use crate::practice::verdict::{STEP_ATTRIBUTE, VerdictView};

const SOURCE: &str = "first\n  second\nthird\nfourth\nfifth\n";

const SAMPLES: [[usize; 4]; 3] = [[4, 2, 0, 1], [5, 3, 1, 2], [6, 2, 3, 0]];

fn verdict(view: &VerdictView) -> Option<&str> {
    view.html.attribute("data-verdict")
}

fn number(value: f64) -> Value {
    json!({ "kind": "number", "value": value })
}

/// Runs against a sandbox that starts with `first`, and then answers with `reply`, which is told
/// whether the call is recorded. Also returns the inputs that were recorded.
fn run(first: Value, reply: impl Fn(Input, bool) -> Value) -> (VerdictView, Vec<[usize; 4]>) {
    let (mut run, mut message, mut recorded) =
        (Run::new(&Knight, SOURCE.to_owned()), first, Vec::new());
    loop {
        message = match run.receive(serde_json::from_value(message).unwrap()) {
            Next::Loading(_) => json!({ "kind": "ready" }),
            Next::Ask { probe: Probe::Call { input, .. }, .. } => reply(input_from(&input), false),
            Next::Ask { probe: Probe::Record(input), .. } => {
                let input = input_from(&input);
                recorded.push(input.to_array());
                reply(input, true)
            }
            Next::Failed(failure) => {
                return (VerdictView::of_failure(Knight.signature(), &failure, SOURCE), recorded);
            }
            Next::Finished(judgement) => {
                return (
                    VerdictView::of_judgement(judgement.finish(), SOURCE, |x| x.to_string()),
                    recorded,
                );
            }
        }
    }
}

fn run_loaded(reply: impl Fn(Input, bool) -> Value) -> (VerdictView, Vec<[usize; 4]>) {
    run(json!({ "kind": "loading", "value": 0.5 }), reply)
}

/// Runs a solution whose traces show nothing but the call.
fn run_opaque(reply: impl Fn(Input) -> Value) -> (VerdictView, Vec<[usize; 4]>) {
    run_loaded(|input @ Input { n, k, row, column }, is_recorded| {
        let mut reply = reply(input);
        if is_recorded {
            let call = format!("call\tf\tn\t{n}\tk\t{k}\trow\t{row}\tcolumn\t{column}\nstep\t2\t");
            reply["trace"] = match reply["kind"].as_str() {
                Some("number") => format!("{call}\nreturn\t{}\n", reply["value"]),
                Some("timeout") => format!("{call}\ncut\n"),
                _ => format!("{call}\nthrow\toops\n"),
            }
            .into();
        }
        reply
    })
}

/// Runs a solution that cannot be recorded. It is right up to k = 1, and then replies with `reply`.
fn run_until_two_moves(reply: Option<Value>) -> VerdictView {
    let answer = |input: Input, _| match &reply {
        Some(reply) if input.k >= 2 => reply.clone(),
        _ => number(truth(input)),
    };
    run_loaded(answer).0
}

#[test]
fn a_right_solution_is_accepted() {
    let view = run_until_two_moves(None);
    assert_eq!(verdict(&view), Some("accepted"));
    assert!(view.answers.is_none() && view.error_line == 0);
}

#[test]
fn a_wrong_solution_gets_its_smallest_input_its_log_and_a_board() {
    let view = run_until_two_moves(Some(json!({ "kind": "number", "value": 2, "log": "hi" })));
    assert_eq!((verdict(&view), view.log.as_str()), (Some("wrong"), "hi"));
    assert!(view.html.texts()[1].contains("yours returns 2,"));
    assert!(view.answers.is_some() && view.printed_grids.is_none());
}

#[test]
fn a_failed_call_is_described_with_its_input_and_line() {
    for (kind, expected, headline) in [
        ("throw", "error", "It threw an error on n"),
        ("never heard of", "error", "It threw an error on n"),
        ("nothing", "error", "It returned nothing on n"),
        ("promise", "error", "It returned a promise on n"),
        ("type", "error", "It returned oops on n"),
        ("recursion", "error", "The recursion went too deep on n"),
        ("memory", "error", "It ran out of memory on n"),
        ("timeout", "timeout", "Stopped after 3 seconds on n"),
        ("unsupported", "unsupported", "This cannot run in the page"),
    ] {
        let reply = json!({ "kind": kind, "detail": "oops", "line": 4, "value": 3 });
        let view = run_until_two_moves(Some(reply));
        // Only an exception, or a limit of the page, belongs to the line on which it happens.
        let line = if headline.contains("threw") || kind == "unsupported" { 4 } else { 0 };
        assert_eq!((verdict(&view), view.error_line), (Some(expected), line), "{kind}");
        assert!(view.html.texts()[0].starts_with(headline), "{:?}", view.html.texts());
        assert_eq!(view.needs_driver, kind == "unsupported");
    }
}

#[test]
fn code_that_does_not_compile_is_never_called() {
    let view =
        run(json!({ "kind": "syntax", "detail": "';' expected", "line": 2 }), |_, _| panic!()).0;
    assert_eq!(view.html.texts(), ["It does not compile.", "Line 2: ';' expected", "2", "second"]);
}

#[test]
fn a_drivers_output_is_judged_if_it_has_records() {
    let judge = |text| VerdictView::of_driver_output(&Knight, text, |x| x.to_string());
    assert!(judge(" \n").is_none());
    assert_eq!(verdict(&judge("error: no such file").unwrap()), None);
    assert_eq!(verdict(&judge("kp 1 0 0 0 0.5;").unwrap()), Some("wrong"));
    assert_eq!(verdict(&judge("kp 1 0 0 0 1;").unwrap()), Some("timeout"));
}

#[test]
fn the_samples_are_recorded_and_the_smallest_wrong_input_too_if_they_pass() {
    let shown = |is_wrong: fn(Input) -> bool| {
        let (view, recorded) =
            run_opaque(|input| number(if is_wrong(input) { 2.0 } else { truth(input) }));
        assert!(recorded.is_empty() || recorded.starts_with(&SAMPLES));
        assert_eq!(view.html.values(STEP_ATTRIBUTE).len(), recorded.len().min(1));
        view.recording.map(|run| input_from(run.input()).to_array())
    };
    assert_eq!(shown(|_| false), None);
    assert_eq!(shown(|_| true), Some([4, 2, 0, 1]));
    assert_eq!(shown(|input| input.k >= 3), Some([5, 3, 1, 2]));
    assert_eq!(shown(|input| input.n >= 6), Some([6, 2, 3, 0]));
    assert_eq!(shown(|input| input.n == 1), Some([1, 0, 0, 0]));
}

#[test]
fn an_exception_is_recorded_and_its_line_is_quoted() {
    let (view, recorded) = run_opaque(|_| json!({ "kind": "throw", "detail": "oops", "line": 2 }));
    assert_eq!((verdict(&view), &recorded[..3]), (Some("error"), &SAMPLES[..]));
    assert_eq!(view.html.values("data-line"), ["2"]);
    assert!(view.html.texts().contains(&"second") && view.recording.is_some());
}

#[test]
fn code_that_cannot_be_recorded_is_asked_once_and_gets_a_board() {
    let (view, recorded) = run_loaded(|_, _| number(2.0));
    assert_eq!(recorded.len(), 1);
    assert!(view.recording.is_none() && view.answers.is_some());
    assert!(view.html.values("data-line").is_empty());
    assert_eq!(view.html.values("data-finding"), ["above-one"]);
}

#[test]
fn answers_that_never_vary_get_suspects_and_no_facts() {
    for (after_a_move, suspect) in [(0.0, "integer-division"), (1.0, "valid-moves")] {
        let (view, _) =
            run_loaded(|input, _| number(if input.k == 0 { 1.0 } else { after_a_move }));
        assert!(view.html.values("data-mistake").is_empty());
        assert_eq!(view.html.values("data-suspect"), [suspect]);
    }
}

#[test]
fn a_mistake_is_a_fact_only_if_the_trace_shows_it_and_a_suspect_only_if_no_line_is_marked() {
    let answer = |input: Input| {
        (arguments_of(input), Outcome::Number(truth(Input { k: input.k + 1, ..input })))
    };
    let answers: Vec<_> = driver_inputs().into_iter().map(answer).collect();
    let judgement = Judgement::new(&Knight, Knight.mistakes().unwrap().report_of(&answers));
    let event = Event { at: 0, line: 1 };
    let fault = |claim| Some(Fault { at: 0, line: Some(1), claims: vec![claim] });
    for (fault, facts, suspects) in [
        (None, &[][..], &["one-move-extra"][..]),
        (fault(Claim::Looped { event, passes: 3, exit: None }), &[], &[]),
        (fault(Claim::Floored { event, exact: 0.125, result: 0.0 }), &["integer-division"], &[]),
    ] {
        let html = el("div").children(causes(
            &judgement,
            fault.as_ref(),
            fault.is_some(),
            &judgement.report.findings,
        ));
        assert_eq!(html.values("data-mistake"), facts);
        assert_eq!(html.values("data-suspect"), suspects);
    }
}

#[test]
fn a_timeout_is_recorded_on_a_small_input_and_blames_printing_only_on_evidence() {
    let flood = "0.125\n".repeat(1400);
    for (from_k, log, input, id) in [
        (1, "", [1, 1, 0, 0], "endless-loop"),
        (50, "", SAMPLES[0], "too-slow"),
        (50, &flood, SAMPLES[0], "printing"),
    ] {
        let (view, recorded) = run_loaded(|input, _| match input.k >= from_k {
            true => json!({ "kind": "timeout", "value": 3, "log": log }),
            false => number(truth(input)),
        });
        assert_eq!((verdict(&view), recorded), (Some("timeout"), vec![input]));
        assert_eq!(view.html.values("data-finding"), [id]);
        assert_eq!(view.html.texts()[1].contains("The usual causes"), id == "endless-loop");
        assert!(view.html.values("data-line").is_empty());
    }
}

#[test]
fn brute_force_that_is_stopped_does_not_hide_a_cheap_wrong_answer() {
    let (view, recorded) = run_opaque(|input @ Input { n, k, .. }| match (n, k) {
        (13, 8..) => json!({ "kind": "timeout", "value": 3 }),
        _ => number(
            truth(input) * 8_f64.powi(k as i32) / f64::from(1_i32.wrapping_shl(3 * k as u32)),
        ),
    });
    assert_eq!((verdict(&view), recorded.last()), (Some("wrong"), Some(&[3, 11, 0, 0])));
    assert!(
        view.html
            .texts()
            .concat()
            .contains("n = 3, k = 11, row = 0, column = 0: yours returns 1024")
    );
}

#[test]
fn a_drivers_output_that_lacks_its_start_is_not_said_to_stop() {
    let line = |input @ Input { n, k, row, column }| {
        format!("kp {n} {k} {row} {column} {};\n", truth(input))
    };
    let lines: Vec<_> = driver_inputs().into_iter().map(line).collect();
    let repeated = lines.iter().position(|line| line.starts_with("kp 3 2 0 0")).unwrap();
    for (kept, said, id) in [
        (0..200, "stops early", "cut-short"),
        (repeated..lines.len(), "earlier part of the output is missing", "part-missing"),
    ] {
        let count = kept.len() - usize::from(kept.start > 0);
        let view = VerdictView::of_driver_output(&Knight, &lines[kept].concat(), |x| x.to_string())
            .unwrap();
        let headline = view.html.texts()[0];
        assert!(headline.contains(said) && headline.contains(&count.to_string()), "{headline}");
        assert_eq!(view.html.values("data-finding"), [id]);
    }
}

#[test]
fn only_code_that_tests_itself_is_told_that_this_was_skipped() {
    let judgement = || Judgement::new(&Knight, Knight.mistakes().unwrap().report_of(&[]));
    for (source, mentions_skipping) in [
        ("print(Solution().knightProbability(3, 2, 0, 0))", true),
        ("s.knightProbability(n = 3, k = 2, row = 0, column = 0)", true),
        ("public static void main(String[] args) {}", true),
        ("function knightProbability(n, k, r, c) { knightProbability(n, k - 1, r, c) }", false),
    ] {
        let view = VerdictView::of_judgement(judgement(), source, |x| x.to_string());
        assert_eq!(
            view.html.texts().concat().contains("are skipped"),
            mentions_skipping,
            "{source}"
        );
    }
}

#[test]
fn a_verdict_stands_without_a_trace_and_says_that_there_is_none() {
    let says_so = |view: &VerdictView| view.html.texts().concat().contains("there is no trace");
    let unrecorded = run_until_two_moves(Some(number(2.0)));
    assert_eq!(verdict(&unrecorded), Some("wrong"));
    assert!(says_so(&unrecorded));
    assert!(!says_so(&run_until_two_moves(None)) && !says_so(&run_opaque(|_| number(2.0)).0));
}
