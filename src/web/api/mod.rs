//! The solver's JavaScript bindings. js/solver.ts adds the types and the iterator protocol.

mod arguments;
mod examine;

use js_sys::{Array, BigInt, Float64Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::js::to_text;
use super::thrown::Thrown;
use crate::mistakes::call::input_of;
use crate::mistakes::examination::Verdict;
use crate::text::message::message;
use crate::{Approach, BigUint, JudgeVerdict, Mistake, Spread};

/// Maps become plain objects, and `None` becomes `null`.
fn to_js(value: &impl Serialize) -> Result<JsValue, Thrown> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).map_err(|error| Thrown(error.into()))
}

#[wasm_bindgen(js_name = knightProbability)]
pub fn knight_probability(
    n: &JsValue,
    k: &JsValue,
    row: &JsValue,
    column: &JsValue,
) -> Result<f64, Thrown> {
    Ok(crate::solve(&arguments::classic(n, k, row, column)?, Approach::TwoGrids)?.probability)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solution {
    probability: f64,
    log10_probability: f64,
    reached: f64,
    calls: f64,
}

#[wasm_bindgen]
pub fn solve(problem: &JsValue, approach: &JsValue) -> Result<JsValue, Thrown> {
    let crate::Solution { probability, log10_probability, reached, calls } =
        crate::solve(&arguments::problem(problem)?, arguments::approach(approach)?)?;
    to_js(&Solution { probability, log10_probability, reached, calls: calls as f64 })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    index: u32,
    /// A copy in JavaScript's heap. A view would detach when wasm memory grows.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    mass: Float64Array,
    on_board: f64,
    drained: f64,
    spilled: f64,
    reached: f64,
    log10_on_board: f64,
}

#[wasm_bindgen]
pub struct Steps(Spread);

#[wasm_bindgen]
impl Steps {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &JsValue) -> Result<Self, Thrown> {
        Ok(Self(crate::spread(&arguments::problem(problem)?)))
    }

    /// The next step, or `null` after the last.
    pub fn advance(&mut self) -> Result<JsValue, Thrown> {
        to_js(&self.0.next().map(|step| Step {
            index: step.index as u32,
            mass: step.mass.as_slice().into(),
            on_board: step.on_board,
            drained: step.drained,
            spilled: step.spilled,
            reached: step.reached,
            log10_on_board: step.log10_on_board,
        }))
    }
}

#[wasm_bindgen]
pub fn survival(problem: &JsValue) -> Result<Vec<f64>, Thrown> {
    let (board, piece) = arguments::startless(problem)?;
    Ok(crate::survival(&board, &piece, arguments::moves(problem)?)?)
}

#[wasm_bindgen(js_name = expectedMoves)]
pub fn expected_moves(problem: &JsValue) -> Result<Vec<f64>, Thrown> {
    let (board, piece) = arguments::startless(problem)?;
    Ok(crate::expected_moves(&board, &piece)?)
}

#[derive(Serialize)]
struct Exact {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    paths: BigInt,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    fallen: BigInt,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    reached: BigInt,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    total: BigInt,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Array,
}

#[wasm_bindgen]
pub fn exact(problem: &JsValue) -> Result<JsValue, Thrown> {
    let counts = crate::exact(&arguments::problem(problem)?)?;
    to_js(&Exact {
        paths: to_bigint(&counts.paths),
        fallen: to_bigint(&counts.fallen),
        reached: to_bigint(&counts.reached),
        total: to_bigint(&counts.total),
        cells: counts.cells.iter().map(to_bigint).collect(),
    })
}

#[derive(Serialize)]
struct Classic {
    n: u32,
    k: u32,
    row: u32,
    column: u32,
}

impl Classic {
    fn of(problem: &crate::Problem) -> Self {
        let [n, k, row, column] = input_of(problem).to_array().map(|whole| whole as u32);
        Self { n, k, row, column }
    }
}

#[wasm_bindgen]
pub fn parse(text: &JsValue) -> Result<JsValue, Thrown> {
    to_js(&Classic::of(&crate::parse(&arguments::text(text)?)?))
}

#[derive(Serialize)]
struct JudgeResult {
    problem: Classic,
    output: Option<String>,
    verdict: Option<&'static str>,
}

#[wasm_bindgen(js_name = readResult)]
pub fn read_result(text: &JsValue) -> Result<JsValue, Thrown> {
    let crate::JudgeResult { problem, output, verdict } =
        crate::read_result(&arguments::text(text)?)?;
    let verdict = verdict.map(|verdict| match verdict {
        JudgeVerdict::Accepted => "accepted",
        JudgeVerdict::Wrong => "wrong",
        JudgeVerdict::Time => "time",
        JudgeVerdict::Memory => "memory",
        JudgeVerdict::Error => "error",
    });
    to_js(&JudgeResult { problem: Classic::of(&problem), output, verdict })
}

/// An object whose keys keep the mistakes' order.
struct AnswersById(Vec<(Mistake, f64)>);

impl Serialize for AnswersById {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(mistake, answer)| (mistake.id(), answer)))
    }
}

#[wasm_bindgen]
pub fn mistakes(problem: &JsValue) -> Result<JsValue, Thrown> {
    to_js(&AnswersById(crate::mistakes(&arguments::problem(problem)?)?))
}

#[derive(Serialize)]
struct Diagnosis {
    expected: f64,
    accepted: bool,
    matches: Vec<&'static str>,
}

#[wasm_bindgen]
pub fn diagnose(problem: &JsValue, answer: &JsValue) -> Result<JsValue, Thrown> {
    let problem = arguments::problem(problem)?;
    // A number is converted to text, so that 0.182 counts as three significant digits.
    let text = to_text(answer).filter(|_| answer.is_string() || answer.as_f64().is_some());
    let text = text.ok_or_else(|| {
        crate::web::thrown::wrong_type("answer", answer, |value| {
            message!(argument.number_or_string, value)
        })
    })?;
    let crate::Diagnosis { expected, accepted, matches } = crate::diagnose(&problem, &text)?;
    to_js(&Diagnosis {
        expected,
        accepted,
        matches: matches.into_iter().map(Mistake::id).collect(),
    })
}

#[derive(Serialize)]
struct Examination {
    accepted: bool,
    matches: Vec<&'static str>,
    certain: bool,
    findings: Vec<Finding>,
    smallest: Option<Trial>,
}

#[derive(Serialize)]
struct Finding {
    id: &'static str,
    message: String,
}

#[derive(Serialize)]
struct Trial {
    problem: Classic,
    got: f64,
    expected: f64,
}

#[wasm_bindgen]
pub fn examine(load: &JsValue) -> Result<JsValue, JsValue> {
    let report = examine::report(load)?;
    let finding = |crate::Finding { id, message, .. }| Finding { id, message };
    let examination = Examination {
        accepted: report.verdict == Verdict::Accepted,
        matches: report.matches.into_iter().map(Mistake::id).collect(),
        certain: report.certain,
        findings: report.findings.into_iter().map(finding).collect(),
        smallest: report.smallest.or(report.after_others).map(|trial| Trial {
            problem: Classic::of(&trial.problem),
            got: trial.answer,
            expected: trial.expected,
        }),
    };
    Ok(to_js(&examination)?)
}

/// Converts through hexadecimal, which unlike decimal needs no big-integer division.
fn to_bigint(count: &BigUint) -> BigInt {
    JsValue::bigint_from_str(&format!("{count:#x}")).unchecked_into()
}

#[cfg(test)]
mod tests;
