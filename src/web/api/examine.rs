//! The package's `examine`, which calls a JavaScript function.

use js_sys::{Array, Date, Function};
use wasm_bindgen::prelude::*;

use crate::mistakes::call::input_of;
use crate::mistakes::examination::{Examiner, Input, Outcome, ProbeResult, Report};
use crate::model::error::{Error, ErrorCode};
use crate::text::message::{message, say};
use crate::text::phrases::sentences;
use crate::web::js::{to_js_error, to_text};
use crate::web::thrown::{described, wrong_type};

/// Calls `load` to get a fresh copy of the learner's function. An exception from it propagates.
fn fresh_copy(load: &JsValue) -> Result<Function, JsValue> {
    let refusal = || wrong_type("load", load, |value| message!(argument.function, value));
    let load: &Function = load.dyn_ref().ok_or_else(|| to_js_error(&refusal()))?;
    // Four parameters mean that the solution was passed instead of a loader. Calling it with no
    // arguments might never return.
    if load.length() >= 4 {
        return Err(to_js_error(&Error::new(
            ErrorCode::Invalid,
            "load",
            message!(argument.loader),
        )));
    }
    load.call0(&JsValue::UNDEFINED)?.dyn_into().map_err(|value| {
        let message = message!(argument.loaded, value = described(&value));
        to_js_error(&Error::new(ErrorCode::Invalid, "load", message))
    })
}

/// Calls the function. The error is a sentence on what it threw, or returned instead of a number.
fn answer(function: &Function, input: Input) -> Result<f64, String> {
    let arguments: Array =
        input.to_array().iter().map(|&number| JsValue::from(number as u32)).collect();
    match function.apply(&JsValue::UNDEFINED, &arguments) {
        Ok(value) => {
            value.as_f64().ok_or_else(|| say!(finding.returned, value = described(&value)))
        }
        Err(error) => Err(say!(finding.threw, error = to_text(&error).unwrap_or_default())),
    }
}

pub(super) fn report(load: &JsValue) -> Result<Report, JsValue> {
    let (mut examiner, mut copy, mut failures) = (Examiner::with_symptoms(), None, Vec::new());
    while let Some(probe) = examiner.probe() {
        let function = match copy.take() {
            Some(function) if !probe.is_fresh => function,
            _ => fresh_copy(load)?,
        };
        let began = Date::now();
        let result = answer(&function, probe.input);
        let milliseconds = Date::now() - began;
        let outcome = result.map_or_else(
            |detail| {
                failures.push((probe.input, detail));
                Outcome::Failed
            },
            Outcome::Number,
        );
        examiner.record(ProbeResult { outcome, log: String::new(), milliseconds });
        copy = Some(function);
    }
    let mut report = examiner.report();
    let stopped_on = report.stopped_on.as_ref().map(input_of);
    let detail = failures.iter().find(|(input, _)| Some(*input) == stopped_on);
    let finding = report.findings.iter_mut().find(|finding| finding.id == "fails");
    if let Some((finding, (_, detail))) = finding.zip(detail) {
        finding.message = sentences(&[&finding.message, detail]);
    }
    Ok(report)
}
