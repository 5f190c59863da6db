// A quick seeded part of `scripts/bench slips`, held to the same targets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KINDS } from "../../benches/slips/kinds.js";
import { complaintsAbout, measureSeeded } from "../../benches/slips/measure.js";
import { falseCausesOf, totals } from "../../benches/slips/score.js";
import { PROBLEMS, SOLUTIONS } from "../../benches/slips/solutions.js";

// The runtimes of C++ and Python would take most of the time.
const solutions = SOLUTIONS.filter(({ language }) => !["cpp", "python"].includes(language));
const COUNT = 5 * Object.keys(KINDS).length;

test("right solutions get no line, by Run or by Step", async () => {
  for (const solution of solutions) assert.deepEqual(await complaintsAbout(solution), []);
});

test("seeded slips get one fair line, and no false cause", async () => {
  const outcomes = [];
  for await (const outcome of measureSeeded(solutions.filter(({ problem }) => problem === "688"), "quick", COUNT)) outcomes.push(outcome);
  assert.ok(outcomes.length >= 0.9 * COUNT, `only ${outcomes.length} slips were seeded`);
  assert.deepEqual(
    outcomes.flatMap(({ falseClaims }) => falseClaims),
    [],
  );

  const missed = totals(outcomes, PROBLEMS[688].marked).filter(({ holds }) => !holds);
  const report = [
    ...missed.map(({ what, figure, target }) => `${what}: ${figure}, against ${target}`),
    ...outcomes.map((outcome) => {
      const { name, marked, lines } = outcome;
      return `${name}: marked [${marked}], fair [${lines}] ${falseCausesOf(outcome)}`;
    }),
  ];
  assert.equal(missed.length, 0, report.join("\n"));
});
