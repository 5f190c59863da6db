//! Run and Step with no page around them, for tests/support/judge.js. No shipped script has this.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::js::to_text;
use crate::markup::html::Html;
use crate::parse::name::read_name;
use crate::practice::judge::assumptions::Assumptions;
use crate::practice::judge::run::{self, Run, SandboxReply};
use crate::practice::judge::stepping::{self, Refusal, Stepping};
use crate::practice::trace::Recording;
use crate::practice::verdict::VerdictView;
use crate::solve::lattice::Direction;

/// What the caller does next.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Next<'a> {
    Wait,
    Call { input: [usize; 4], is_fresh: bool },
    Record { input: [usize; 4] },
    Show { shown: Box<Shown<'a>> },
}

/// What the page would show.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Shown<'a> {
    html: Option<Node<'a>>,
    log: &'a str,
    error_line: u32,
    fault_lines: &'a [u32],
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
    input: [usize; 4],
    meaning: &'a str,
    last_step: usize,
    fault: Option<Fault<'a>>,
}

#[derive(Serialize)]
struct Fault<'a> {
    step: usize,
    lines: &'a [u32],
    sentence: &'a str,
}

fn node(html: &Html) -> Node<'_> {
    let Html { tag, attributes, text, children } = html;
    Node { tag, attributes, text, children: children.iter().map(node).collect() }
}

fn replayed(recording: &Recording) -> Replayed<'_> {
    Replayed {
        input: recording.input().to_array(),
        meaning: match recording.meaning() {
            Some(Direction::Forward) => "forward",
            Some(Direction::Backward) => "backward",
            None => "none",
        },
        last_step: recording.last_step(),
        fault: recording.fault().map(|fault| Fault {
            step: fault.step,
            lines: &fault.lines,
            sentence: &fault.sentence,
        }),
    }
}

fn of_verdict(view: &VerdictView) -> Shown<'_> {
    Shown {
        html: Some(node(&view.html)),
        log: &view.log,
        error_line: view.error_line,
        fault_lines: &view.fault_lines,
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
    let html = assumptions.html();
    // The offer is a button on the line of assumptions.
    let mended = html.as_ref().and(assumptions.offer());
    let shown = Box::new(Shown { assumed: html.as_ref().map(node), mended, ..shown });
    to_js(Next::Show { shown })
}

enum Machine {
    Run(Box<Run>),
    Step(Result<Stepping, Refusal>),
}

/// One press of Run or Step.
#[wasm_bindgen]
pub struct Press {
    assumptions: Assumptions,
    machine: Machine,
}

#[wasm_bindgen]
impl Press {
    /// With a test case, it is a press of Step.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str, draft: &str, case: Option<String>) -> Result<Press, JsError> {
        let language = read_name("language", language)?;
        let assumptions = Assumptions::new(language, draft.to_owned());
        let machine = match case {
            Some(case) => Machine::Step(Stepping::new(language, draft, &case)),
            None => Machine::Run(Box::new(Run::new(assumptions.code().to_owned()))),
        };
        Ok(Self { assumptions, machine })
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
                run::Next::Call { probe, .. } => {
                    to_js(Next::Call { input: probe.input.to_array(), is_fresh: probe.is_fresh })
                }
                run::Next::Record(input) => to_js(Next::Record { input: input.to_array() }),
                run::Next::Failed(failure) => {
                    show(of_verdict(&VerdictView::of_failure(&failure, run.source())))
                }
                run::Next::Finished(judgement) => {
                    let format = |number: f64| to_text(&number.into()).unwrap_or_default();
                    show(of_verdict(&VerdictView::of_judgement(&judgement, run.source(), format)))
                }
            },
            Machine::Step(Err(refusal)) => show(of_refusal(refusal)),
            Machine::Step(Ok(stepping)) => match stepping.receive(&reply) {
                stepping::Next::Loading(_) => to_js(Next::Wait),
                stepping::Next::Record(input) => to_js(Next::Record { input: input.to_array() }),
                stepping::Next::Open(recording) => {
                    show(Shown { recording: Some(replayed(&recording)), ..Shown::default() })
                }
                stepping::Next::Refuse(refusal) => show(of_refusal(&refusal)),
            },
        }
    }
}
