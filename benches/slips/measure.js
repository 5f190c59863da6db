// Runs right solutions and slips as the page would, and notes what was marked.

import { falseClaimsOf } from "../../tests/support/checker.js";
import { limitCalls, run, signatureOf, step } from "../../tests/support/judge.js";
import { startSandbox } from "../../tests/support/judge/sandbox.js";
import { firstEffects } from "./effect.js";
import { KINDS } from "./kinds.js";
import { candidates } from "./seed.js";
import { PROBLEMS } from "./solutions.js";

/** The editor's marks, and its underline. */
const markedBy = ({ faultLines, errorLine }) => [...new Set([...faultLines, errorLine])].filter(Boolean);
const ascending = (lines) => [...new Set(lines)].sort((a, b) => a - b);

/** Many slips never end. Python is given longer, as it is slower. */
const shortenLimit = (language) => limitCalls(language === "python" ? 4 : 1);

/** What is amiss when a right solution is run and stepped, as sentences. */
export async function complaintsAbout(solution) {
  const { name, problem, language, code, verdict } = solution;
  if (verdict === "accepted") limitCalls(Infinity);
  else shortenLimit(language);
  const ran = await run(language, code, problem);
  const stepped = await step(language, code, PROBLEMS[problem].typed, problem);
  return [
    ran.verdict !== verdict && `Run gives ${ran.verdict}: ${ran.text}`,
    markedBy(ran).length > 0 && `Run marks line ${markedBy(ran)}`,
    !stepped.recording && `Step refuses: ${stepped.text}`,
    stepped.recording?.fault && `Step finds a fault: ${stepped.recording.fault.sentence}`,
    ...[ran, stepped].flatMap((result) => falseClaimsOf(result, solution)),
  ]
    .filter(Boolean)
    .map((complaint) => `${name}: ${complaint}`);
}

/** The sandbox's response to recording each input, up to the first that never ends. Nothing if it does not compile. */
async function record({ problem, language }, code, inputs) {
  let resolve;
  const response = () => new Promise((settle) => (resolve = settle));
  const compiled = response();
  const sandbox = startSandbox(
    signatureOf(problem),
    language,
    code,
    (reply) => reply.kind !== "loading" && resolve(reply),
  );
  try {
    if ((await compiled).kind !== "ready") return undefined;
    const replies = [];
    for (const input of inputs) {
      sandbox.record(input);
      replies.push(await response());
      if (replies.at(-1).kind === "timeout") break;
    }
    return replies;
  } finally {
    sandbox.stop();
  }
}

const rightRuns = new Map();

/** The right and the slipped program's responses to each input. Nothing if the slip does not compile. */
async function recordBoth(slip, inputs) {
  const { name, code } = slip.right;
  const slipped = await record(slip.right, slip.code, inputs);
  if (!slipped) return undefined;
  const key = `${name} ${inputs}`;
  if (!rightRuns.has(key)) rightRuns.set(key, await record(slip.right, code, inputs));
  return rightRuns
    .get(key)
    .slice(0, slipped.length)
    .map((right, at) => [right, slipped[at]]);
}

const disagree = ([right, slipped]) =>
  right.kind === "number" && !(Math.abs(right.value - slipped.value) <= 1e-9 * right.value);

/** The lines where a slip first takes effect, on the inputs that it gets wrong. Nothing if it does not compile. */
async function effectsOf(slip) {
  const { small, large } = PROBLEMS[slip.right.problem];
  const pairs = await recordBoth(slip, small);
  if (!pairs) return undefined;
  if (!pairs.some(disagree)) pairs.push(...((await recordBoth(slip, large)) ?? []));
  // A slip that is only slow still differs somewhere.
  return (pairs.some(disagree) ? pairs.filter(disagree) : pairs).flatMap(([right, slipped]) =>
    right.trace && slipped.trace ? firstEffects(right.trace, slipped.trace, slip) : [],
  );
}

/** A case, in the form of tests/cases/slips.jsonl, with what the page said of it. */
function outcome(slip, result) {
  const { verdict, mistakes, text } = result;
  return { ...slip, verdict, marked: markedBy(result), mistakes, falseClaims: falseClaimsOf(result, slip), text };
}

export async function measureCase(slip) {
  shortenLimit(slip.language);
  return outcome(slip, await run(slip.language, slip.code, slip.problem));
}

/** Nothing if the edit turns out to be no slip. */
async function measureEdit(slip) {
  const { right, kind, code, typed } = slip;
  const { problem, language, shape } = right;
  shortenLimit(language);
  const result = await run(language, code, problem);
  if (["accepted", "unsupported", right.verdict].includes(result.verdict)) return undefined;
  const effects = await effectsOf(slip);
  // A timeout with no difference in the trace may be the machine's.
  if (!effects || (result.verdict === "timeout" && effects.length === 0)) return undefined;
  const name = `${right.name}, ${kind} on line ${typed}`;
  const lines = ascending([...typed, ...effects]);
  return outcome({ name, problem, language, shape, kind, typed, lines, may: KINDS[kind].may, code }, result);
}

/** Seeds `count` different slips, or fewer if a kind runs out, and gives the outcome of each. */
export async function* measureSeeded(solutions, seed, count) {
  const tried = new Set();
  for (let index = 0; index < count; index++) {
    for (const slip of candidates(solutions, seed, index)) {
      if (tried.has(slip.code)) continue;
      tried.add(slip.code);
      const measured = await measureEdit(slip);
      if (!measured) continue;
      yield measured;
      break;
    }
  }
}
