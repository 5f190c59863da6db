// The page's Run and Step, with no browser: its sandbox, its workers and its Rust. CONTRIBUTING.md lists what they give.
// The TypeScript is bundled from source. After an edit to Rust, run `scripts/build --judge`.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { bindingsOf } from "../../scripts/lib/wasm.mjs";
import { textOf, valuesOf } from "./judge/markup.js";
import { startSandbox } from "./judge/sandbox.js";

export { limitCalls } from "./judge/sandbox.js";

const { glue, wasm } = bindingsOf("quick");
export const { answerTo, driverFor, verdictOnOutput } = await import(pathToFileURL(glue));
const { Press, initSync, reportPanics } = await import(pathToFileURL(glue));
initSync({ module: readFileSync(wasm) });
reportPanics();

function resultOf({ html, assumed, ...rest }, traces) {
  return {
    verdict: valuesOf(html, "data-verdict")[0],
    text: textOf(html),
    unfoldedText: textOf(html, { isUnfolded: true }),
    lines: valuesOf(html, "data-line").map(Number),
    mistakes: valuesOf(html, "data-mistake"),
    suspects: valuesOf(html, "data-suspect"),
    findings: valuesOf(html, "data-finding"),
    shownFindings: valuesOf(html, "data-finding", { isUnfolded: false }),
    assumed: textOf(assumed),
    traces,
    ...rest,
  };
}

/** What the runtimes are told of a problem. */
export const signatureOf = (problem) => new Press(problem, "java", "").signature();

async function press(problem, language, draft, testCase) {
  const machine = new Press(problem, language, draft, testCase);
  const traces = [];
  let sandbox, recordedInput;
  const shown = new Promise((resolve, reject) => {
    function receive(reply) {
      if (reply.trace !== undefined) traces.push({ input: recordedInput, trace: reply.trace });
      const next = machine.receive(reply);
      if (next.kind === "call") sandbox.call(next.input, next.isFresh);
      if (next.kind === "record") sandbox.record((recordedInput = next.input));
      if (next.kind === "show") resolve(next.shown);
    }
    sandbox = startSandbox(machine.signature(), language, machine.code(), (reply) => {
      try {
        receive(reply);
      } catch (error) {
        reject(error);
      }
    });
  });
  const result = resultOf(await shown.finally(() => sandbox?.stop()), traces);
  machine.free();
  return { ...result, problem };
}

/** Presses Run. Runs that overlap each get a thread of their own. */
export const run = (language, code, problem = "688") => press(problem, language, code);

/** Presses Step, on a test case as it would be typed, such as "4 2 0 1". */
export const step = (language, code, testCase, problem = "688") => press(problem, language, code, testCase);
