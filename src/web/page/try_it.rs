//! "Try it yourself": runs the learner's JavaScript in the sandbox, and says how it did.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use super::notebook::{Notebook, language};
use super::verdict::{self, paragraph, result};
use super::{by_id, events};
use crate::lesson::checker::{Checker, Report, Trial};
use crate::lesson::listing::Language;
use crate::lesson::stubs::TELLING_INPUTS;
use crate::model::problem::Problem;
use crate::model::test_case::printed;
use crate::model::words::counted;
use crate::web::html::{Html, Mount, el};
use crate::web::js::{call, get, to_text};

const BOARD: &str = "try-board";
/// Fixed, so that a solution gets the same verdict every time.
const SEED: u64 = 688;

struct Session {
    output: Mount,
    /// The check under way, and the sandbox of js/sandbox.ts that its code runs in.
    run: Option<(Checker, JsValue)>,
}

pub(super) fn connect(notebook: Notebook, start_sandbox: Function) -> Result<(), JsValue> {
    let session = Rc::new(RefCell::new(Session {
        output: Mount::new(by_id("try-result")?.into()),
        run: None,
    }));
    let listening = Rc::clone(&session);
    let on_reply = events::function(move |reply| listening.borrow_mut().receive(&reply));
    let running = Rc::clone(&session);
    events::on(by_id("try-run")?.as_ref(), &["click"], move |_| {
        let mut session = running.borrow_mut();
        session.finish(result("plain", "Running…"));
        let sandbox = start_sandbox.call2(&JsValue::NULL, &notebook.draft().into(), &on_reply);
        session.run = sandbox.ok().map(|sandbox| (Checker::new(SEED), sandbox));
    });

    let cases = TELLING_INPUTS
        .iter()
        .filter_map(|&[n, k, row, column]| Problem::new(n, k, row, column).ok())
        .map(|problem| {
            let case = printed(&problem);
            let ask = el("button")
                .attr("type", "button")
                .attr("data-case", &case)
                .text("Check what it printed");
            el("li").child(el("code").text(&case)).child(ask)
        });
    Mount::new(by_id("try-inputs")?.into()).render(el("ul").children(cases));
    events::on(by_id("try-language")?.as_ref(), &["change"], move |_| {
        session.borrow_mut().finish(el("div"));
        show_language().ok();
    });
    show_language()
}

fn show_language() -> Result<(), JsValue> {
    let runs_here = language() == Language::JavaScript;
    by_id("try-run")?.set_hidden(!runs_here);
    by_id("try-elsewhere")?.set_hidden(runs_here);
    Ok(())
}

impl Session {
    fn finish(&mut self, html: Html) {
        if let Some((_, sandbox)) = self.run.take() {
            call(&sandbox, "stop", &[]).ok();
        }
        if let Ok(board) = by_id(BOARD) {
            board.set_hidden(true);
        }
        self.output.render(html);
    }

    fn receive(&mut self, reply: &JsValue) {
        let Some((checker, sandbox)) = &mut self.run else { return };
        let text = |name| get(reply, name).as_string().unwrap_or_default();
        let kind = text("kind");
        if kind == "number" {
            checker.record(get(reply, "value").as_f64().unwrap_or(f64::NAN), text("log"));
        }
        let is_going_well = kind == "number" || kind == "ready";
        if let Some(input) = checker.input().filter(|_| is_going_well) {
            call(
                sandbox,
                "call",
                &[&input.iter().map(|&number| JsValue::from(number as u32)).collect::<Array>()],
            )
            .ok();
            return;
        }
        // A wrong answer on a small input says more than a later stumble on a large one.
        let (html, shown) = if is_going_well || checker.has_failures() {
            report(checker.report())
        } else {
            let problem = checker.problem().filter(|_| get(reply, "loaded").is_truthy());
            (
                stumble(&kind, &text("detail"), problem.as_ref(), checker.tried)
                    .children(log(&text("log"))),
                None,
            )
        };
        self.finish(html);
        if let Some(query) = shown {
            verdict::open(BOARD, &query).ok();
        }
    }
}

fn log(text: &str) -> Option<Html> {
    (!text.is_empty()).then(|| el("pre").text(&format!("It logged:\n{text}")))
}

fn comparison(trial: &Trial) -> String {
    // In full, as the learner's own console would print them.
    let [answer, expected] =
        [trial.answer, trial.expected].map(|number| to_text(&number.into()).unwrap_or_default());
    format!("{}: yours returns {answer}, and the answer is {expected}.", printed(&trial.problem))
}

/// The result, and the query of a board that shows it.
fn report(report: Report) -> (Html, Option<String>) {
    match report {
        Report::Passed { count, lucky: None } => (
            result("good", &format!("All {count} inputs pass."))
                .child(paragraph("They include the examples, the edges and n = 25 with k = 100.")),
            None,
        ),
        Report::Passed { count, lucky: Some(trial) } => {
            let warning = format!(
                "Some pass only because the true answer is below 1e-5, the judge's tolerance. For {}",
                comparison(&trial)
            );
            (
                result("plain", &format!("All {count} inputs pass, but some by luck."))
                    .child(paragraph(&warning)),
                None,
            )
        }
        Report::Failed { failures, smallest, mistakes } => {
            let problem = &smallest.problem;
            let named = mistakes
                .iter()
                .map(|&mistake| verdict::mistake(problem, mistake, BOARD, mistakes.len() > 1));
            let unknown =
                format!("No known mistake gives these answers. {}", verdict::hint(problem));
            let html = result("bad", &format!("Wrong on {}.", counted(failures, "input")))
                .child(paragraph(&format!("The smallest found is {}", comparison(&smallest))))
                .children(
                    (!mistakes.is_empty())
                        .then(|| paragraph("A known mistake gives the same wrong answers:")),
                )
                .children(named)
                .children(mistakes.is_empty().then(|| paragraph(&unknown)))
                .children(log(&smallest.log));
            (html, Some(verdict::query(problem, mistakes.first().copied())))
        }
    }
}

/// The code did not give a number. `problem` is the input that it was on, if it got that far.
fn stumble(kind: &str, detail: &str, problem: Option<&Problem>, passed: usize) -> Html {
    let place = problem.map_or_else(
        || "before the first call".to_owned(),
        |problem| format!("on {}", printed(problem)),
    );
    let (headline, advice) = match kind {
        "timeout" if passed > 0 => (
            format!("Stopped after {detail} {place}."),
            format!("It passed {} first, so it is probably right but too slow. Trying every path takes 8ᵏ steps: add memoisation by row, column and moves left.", counted(passed, "smaller input")),
        ),
        "timeout" => (
            format!("Stopped after {detail} {place}."),
            "Look for a loop that never ends. If it is recursion that takes too long, add memoisation.".to_owned(),
        ),
        "syntax" => ("There is a syntax error.".to_owned(), detail.to_owned()),
        "missing" => ("There is no function named knightProbability.".to_owned(), "Declare it at the top level, as the stub does.".to_owned()),
        "type" => (format!("It returned {detail} {place}."), "knightProbability must return a number.".to_owned()),
        "unavailable" => ("Code cannot be run here.".to_owned(), detail.to_owned()),
        _ => (format!("It threw an error {place}."), detail.to_owned()),
    };
    result("bad", &headline).child(paragraph(&advice))
}
