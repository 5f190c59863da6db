//! Run and Step with no page around them, for tests/support/judge.js. No shipped script has this.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::js::to_text;
use crate::markup::html::Html;
use crate::parse::name::read_name;
use crate::practice::driver::driver;
use crate::practice::exercise::Exercise;
use crate::practice::exercises::exercise_numbered;
use crate::practice::judge::assumptions::Assumptions;
use crate::practice::judge::run::{self, Run, SandboxReply};
use crate::practice::judge::stepping::{self, Refusal, Stepping};
use crate::practice::report::Probe;
use crate::practice::trace::claim::Claim;
use crate::practice::trace::recording::Recording;
use crate::practice::trace::tables::Table;
use crate::practice::verdict::VerdictView;

/// What the caller does next.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Next<'a> {
    Wait,
    Call { input: Vec<f64>, is_fresh: bool },
    Record { input: Vec<f64> },
    Show { shown: Box<Shown<'a>> },
}

/// What the page would show.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Shown<'a> {
    html: Option<Node<'a>>,
    log: &'a str,
    error_line: u32,
    fault_lines: Vec<u32>,
    has_answers_board: bool,
    needs_driver: bool,
    recording: Option<Replayed<'a>>,
    assumed: Option<Node<'a>>,
    mended: Option<String>,
}

#[derive(Serialize)]
struct Node<'a> {
    tag: &'a str,
    attributes: &'a [(&'a str, String)],
    text: &'a str,
    children: Vec<Node<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Replayed<'a> {
    input: &'a [f64],
    meaning: String,
    /// The id of the recurrence that the numbers are read by.
    reading: Option<String>,
    last_step: usize,
    fault: Option<Fault<'a>>,
    /// The tables of some steps, the fault's among them.
    drawn: Vec<Drawn>,
}

#[derive(Serialize)]
struct Fault<'a> {
    step: Option<usize>,
    lines: Vec<u32>,
    sentence: String,
    claims: &'a [Claim],
}

#[derive(Serialize)]
struct Drawn {
    /// The last event that has happened.
    at: usize,
    tables: Vec<Table>,
}

fn node(html: &Html) -> Node<'_> {
    let Html { tag, attributes, text, children } = html;
    Node { tag, attributes, text, children: children.iter().map(node).collect() }
}

fn replayed(recording: &Recording) -> Replayed<'_> {
    const SAMPLES: usize = 5;
    let steps = (1..=SAMPLES)
        .map(|sample| recording.last_step() * sample / SAMPLES)
        .chain(recording.fault_step());
    Replayed {
        input: recording.input(),
        meaning: recording.direction(),
        reading: recording.recurrence().map(|recurrence| recurrence.id()),
        last_step: recording.last_step(),
        fault: recording.fault.as_ref().map(|fault| Fault {
            step: recording.fault_step(),
            lines: Vec::from_iter(fault.line),
            sentence: recording.sentence_of(fault),
            claims: &fault.claims,
        }),
        drawn: steps
            .map(|step| recording.snapshot(step))
            .map(|shown| Drawn { at: shown.at, tables: shown.tables })
            .collect(),
    }
}

fn of_verdict(view: &VerdictView) -> Shown<'_> {
    Shown {
        html: Some(node(&view.html)),
        log: &view.log,
        error_line: view.error_line,
        fault_lines: Vec::from_iter(Some(view.fault_line).filter(|&line| line > 0)),
        has_answers_board: view.answers.is_some(),
        needs_driver: view.needs_driver,
        recording: view.recording.as_deref().map(replayed),
        ..Shown::default()
    }
}

fn of_refusal(refusal: &Refusal) -> Shown<'_> {
    Shown { html: Some(node(&refusal.html)), error_line: refusal.error_line, ..Shown::default() }
}

fn to_js(next: Next) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&next)?)
}

fn show(assumptions: &Assumptions, shown: Shown) -> Result<JsValue, JsError> {
    let html = assumptions.html(true);
    // The offer is a button on the line of assumptions.
    let mended = html.as_ref().and(assumptions.offer());
    let shown = Box::new(Shown { assumed: html.as_ref().map(node), mended, ..shown });
    to_js(Next::Show { shown })
}

/// The right answer to a test case, as it would be typed.
#[wasm_bindgen(js_name = answerTo)]
pub fn answer_to(problem: &str, case: &str) -> Result<f64, JsError> {
    let exercise = exercise_numbered(problem).ok_or_else(|| JsError::new(problem))?;
    Ok(exercise.answer(&exercise.read_case(case).map_err(|cause| JsError::new(&cause))?))
}

/// The file, the command and the program of a driver.
#[wasm_bindgen(js_name = driverFor)]
pub fn driver_for(problem: &str, language: &str, code: &str) -> Result<Vec<String>, JsError> {
    let exercise = exercise_numbered(problem).ok_or_else(|| JsError::new(problem))?;
    let driver = driver(exercise, read_name("language", language)?, code);
    Ok(driver.map_or(Vec::new(), |it| vec![it.file.into(), it.command.into(), it.program]))
}

/// The verdict on what a driver printed.
#[wasm_bindgen(js_name = verdictOnOutput)]
pub fn verdict_on_output(problem: &str, output: &str) -> Option<String> {
    let view =
        VerdictView::of_driver_output(exercise_numbered(problem)?, output, |it| it.to_string())?;
    view.verdict().map(str::to_owned)
}

enum Machine {
    Run(Box<Run>),
    Step(Result<Stepping, Refusal>),
}

/// One press of Run or Step.
#[wasm_bindgen]
pub struct Press {
    exercise: &'static dyn Exercise,
    assumptions: Assumptions,
    machine: Machine,
}

#[wasm_bindgen]
impl Press {
    /// With a test case, it is a press of Step.
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &str,
        language: &str,
        draft: &str,
        case: Option<String>,
    ) -> Result<Press, JsError> {
        let exercise = exercise_numbered(problem).ok_or_else(|| JsError::new(problem))?;
        let language = read_name("language", language)?;
        let assumptions = Assumptions::new(language, draft.to_owned());
        let machine = match case {
            Some(case) => Machine::Step(Stepping::new(exercise, language, draft, &case)),
            None => Machine::Run(Box::new(Run::new(exercise, assumptions.code().to_owned()))),
        };
        Ok(Self { exercise, assumptions, machine })
    }

    pub fn signature(&self) -> Result<JsValue, JsError> {
        Ok(serde_wasm_bindgen::to_value(self.exercise.signature())?)
    }

    /// The code for the sandbox.
    pub fn code(&self) -> String {
        self.assumptions.code().to_owned()
    }

    /// Takes a reply from the sandbox, and gives a `Next`.
    pub fn receive(&mut self, reply: JsValue) -> Result<JsValue, JsError> {
        let reply: SandboxReply = serde_wasm_bindgen::from_value(reply)?;
        self.assumptions.receive(&reply);
        let show = |shown: Shown| show(&self.assumptions, shown);
        match &mut self.machine {
            Machine::Run(run) => match run.receive(reply) {
                run::Next::Loading(_) => to_js(Next::Wait),
                run::Next::Ask { probe: Probe::Call { input, is_fresh }, .. } => {
                    to_js(Next::Call { input, is_fresh })
                }
                run::Next::Ask { probe: Probe::Record(input), .. } => to_js(Next::Record { input }),
                run::Next::Failed(failure) => show(of_verdict(&VerdictView::of_failure(
                    self.exercise.signature(),
                    &failure,
                    run.source(),
                ))),
                run::Next::Finished(judgement) => {
                    let format = |number: f64| to_text(&number.into()).unwrap_or_default();
                    show(of_verdict(&VerdictView::of_judgement(
                        judgement.finish(),
                        run.source(),
                        format,
                    )))
                }
            },
            Machine::Step(Err(refusal)) => show(of_refusal(refusal)),
            Machine::Step(Ok(stepping)) => match stepping.receive(&reply) {
                stepping::Next::Loading(_) => to_js(Next::Wait),
                stepping::Next::Record(input) => to_js(Next::Record { input }),
                stepping::Next::Analyse(analysis) => match analysis.finish() {
                    Some(recording) => {
                        show(Shown { recording: Some(replayed(&recording)), ..Shown::default() })
                    }
                    None => show(of_refusal(&Refusal::unreadable_trace())),
                },
                stepping::Next::Refuse(refusal) => show(of_refusal(&refusal)),
            },
        }
    }
}
