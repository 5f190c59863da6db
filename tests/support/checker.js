// Replays what Run or Step said and drew against the trace. It shares no code with the analysis.

import { Falsehood, checksOf } from "./checker/claims.js";
import { Replay } from "./checker/replay.js";
import { falsehoodsIn } from "./checker/tables.js";
import { truthOf } from "./checker/truth.js";

/** The claims and tables of a result that its trace does not bear out, as sentences. */
export function falseClaimsOf({ recording, traces, problem = "688" }, { code }) {
  if (!recording) return [];
  const { input, reading, fault, drawn } = recording;
  const replay = new Replay(traces.findLast((it) => `${it.input}` === `${input}`).trace);
  const claims = fault?.claims ?? [];
  const checks = checksOf(replay, truthOf(problem, input, reading), claims, code);
  const found = [];
  for (const claim of claims) {
    try {
      if (!Object.hasOwn(checks, claim.kind)) throw new Falsehood("its kind is unknown");
      checks[claim.kind](claim);
    } catch (error) {
      if (!(error instanceof Falsehood)) throw error;
      found.push(`${JSON.stringify(claim)}: ${error.message}`);
    }
  }
  for (const { at, tables } of drawn) {
    for (const table of tables) {
      const [first] = falsehoodsIn(replay, table, at);
      if (first) found.push(`The table ${table.name} at event ${at}: ${first}`);
    }
  }
  return found;
}
