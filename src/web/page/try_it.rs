//! "Try it yourself": runs the learner's JavaScript in the sandbox, and says how it did.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use super::elements::by_id;
use super::events;
use super::language::language;
use super::notebook::Notebook;
use super::results::{ResultBoard, hint, paragraph, result, showing};
use crate::markup::html::{Html, el};
use crate::model::problem::Problem;
use crate::parse::test_case::printed;
use crate::practice::checker::{Checker, Report, Trial};
use crate::practice::language::Language;
use crate::practice::stubs::TELLING_INPUTS;
use crate::settings::table::Settings;
use crate::text::message::say;
use crate::text::phrases::sentences;
use crate::web::js::{call, get, to_text};
use crate::web::mount::Mount;

/// Fixed, so that a solution gets the same verdict every time.
const SEED: u64 = 688;

struct Session {
    output: Mount,
    board: ResultBoard,
    /// The check under way, and the sandbox of js/practice/sandbox.ts that its code runs in.
    run: Cell<Option<(Checker, JsValue)>>,
}

pub(super) fn connect(notebook: Notebook, start_sandbox: Function) -> Result<(), JsValue> {
    let panel = by_id("try-result")?;
    let session = Rc::new(Session {
        board: ResultBoard::connect("try-board", &panel)?,
        output: Mount::new(panel.into()),
        run: None.into(),
    });
    let listening = Rc::clone(&session);
    let on_reply = events::function(move |reply| listening.receive(&reply));
    let running = Rc::clone(&session);
    events::on(by_id("try-run")?.as_ref(), &["click"], move |_| {
        running.finish(result("plain", &say!(run.running)));
        let sandbox = start_sandbox.call2(&JsValue::NULL, &notebook.draft().into(), &on_reply);
        running.run.set(sandbox.ok().map(|sandbox| (Checker::new(SEED), sandbox)));
    });

    let cases = TELLING_INPUTS
        .iter()
        .filter_map(|&[n, k, row, column]| Problem::new(n, k, row, column).ok())
        .map(|problem| {
            let case = printed(&problem);
            let ask = el("button")
                .attr("type", "button")
                .attr("data-case", &case)
                .text(&say!(run.check_printed));
            el("li").child(el("code").text(&case)).child(ask)
        });
    Mount::new(by_id("try-inputs")?.into()).render(el("ul").children(cases));
    events::on(by_id("try-language")?.as_ref(), &["change"], move |_| {
        session.finish(el("div"));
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
    fn finish(&self, html: Html) {
        if let Some((_, sandbox)) = self.run.take() {
            call(&sandbox, "stop", &[]).ok();
        }
        self.board.element.set_hidden(true);
        self.output.render(html);
    }

    fn receive(&self, reply: &JsValue) {
        let Some((mut checker, sandbox)) = self.run.take() else { return };
        let text = |name| get(reply, name).as_string().unwrap_or_default();
        let kind = text("kind");
        if kind == "number" {
            checker.record(get(reply, "value").as_f64().unwrap_or(f64::NAN), text("log"));
        }
        let is_going_well = kind == "number" || kind == "ready";
        if let Some(input) = checker.input().filter(|_| is_going_well) {
            let input: Array = input.iter().map(|&number| JsValue::from(number as u32)).collect();
            call(&sandbox, "call", &[&input]).ok();
            return self.run.set(Some((checker, sandbox)));
        }
        call(&sandbox, "stop", &[]).ok();
        // A wrong answer on a small input says more than a later stumble on a large one.
        let (html, shown) = if is_going_well || checker.has_failures() {
            report(checker.report(), &self.board)
        } else {
            let problem = checker.problem().filter(|_| get(reply, "loaded").is_truthy());
            (stumble(reply, problem.as_ref(), checker.tried).children(log(&text("log"))), None)
        };
        self.finish(html);
        if let Some(settings) = shown {
            self.board.open(&settings);
        }
    }
}

fn log(text: &str) -> Option<Html> {
    (!text.is_empty()).then(|| el("pre").text(&say!(run.log, log = text)))
}

/// The input, the learner's answer and the true one, in full as their own console would print them.
fn printed_trial(trial: &Trial) -> [String; 3] {
    let number = |number: f64| to_text(&number.into()).unwrap_or_default();
    [printed(&trial.problem), number(trial.answer), number(trial.expected)]
}

/// The result, and the settings of a board that shows it.
fn report(report: Report, board: &ResultBoard) -> (Html, Option<Settings>) {
    match report {
        Report::Passed { count, lucky: None } => {
            (result("good", &say!(run.passed, count)).child(paragraph(&say!(run.coverage))), None)
        }
        Report::Passed { count, lucky: Some(trial) } => {
            let [input, answer, expected] = printed_trial(&trial);
            let warning = paragraph(&say!(run.lucky_input, input, answer, expected));
            (result("plain", &say!(run.lucky, count)).child(warning), None)
        }
        Report::Failed { failures, smallest, mistakes } => {
            let (problem, [input, answer, expected]) =
                (&smallest.problem, printed_trial(&smallest));
            let finding = match mistakes.is_empty() {
                true => sentences(&[&say!(run.unknown_mistake), &hint(problem)]),
                false => say!(run.known_mistake),
            };
            let html = result("bad", &say!(run.failed, count = failures))
                .child(paragraph(&say!(run.smallest_input, input, answer, expected)))
                .child(paragraph(&finding))
                .children(
                    mistakes
                        .iter()
                        .map(|&mistake| board.mistake(problem, mistake, mistakes.len() > 1)),
                )
                .children(log(&smallest.log));
            (html, Some(showing(problem, mistakes.first().copied())))
        }
    }
}

/// The code did not give a number. `problem` is the input that it was on, if it got that far.
fn stumble(reply: &JsValue, problem: Option<&Problem>, passed: usize) -> Html {
    let text = |name| to_text(&get(reply, name)).unwrap_or_default();
    let input = problem.map_or_else(|| "none".to_owned(), printed);
    let detail = get(reply, "detail").as_string().unwrap_or_else(|| say!(run.no_worker));
    let error = match text("line").as_str() {
        "" | "0" => detail.clone(),
        line => say!(run.at_line, line, error = detail),
    };
    let (headline, advice) = match text("kind").as_str() {
        "timeout" => (
            say!(run.timeout, seconds = text("value"), input),
            if passed > 0 { say!(run.too_slow, count = passed) } else { say!(run.endless) },
        ),
        "syntax" => (say!(run.syntax), error),
        "missing" => (say!(run.missing), say!(run.declare_it)),
        returned @ ("nothing" | "promise" | "type") => {
            (say!(run.not_a_number, returned, value = detail, input), say!(run.return_a_number))
        }
        "unavailable" => (say!(run.unavailable), say!(run.no_sandbox)),
        _ => (say!(run.threw, input), error),
    };
    result("bad", &headline).child(paragraph(&advice))
}
