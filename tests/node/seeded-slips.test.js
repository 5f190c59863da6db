// A quick seeded part of `scripts/bench slips`, held to the same targets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KINDS } from "../../benches/slips/kinds.js";
import { complaintsAbout, measureSeeded } from "../../benches/slips/measure.js";
import { falseCausesOf, totals } from "../../benches/slips/score.js";
import { PROBLEMS, SOLUTIONS } from "../../benches/slips/solutions.js";

// The runtimes of C++ and Python would take most of the time.
const solutions = SOLUTIONS.filter(({ language }) => !["cpp", "python"].includes(language));

test("right solutions get no line, by Run or by Step", async () => {
  for (const solution of solutions) assert.deepEqual(await complaintsAbout(solution), []);
});

/** Seeds this many slips of each kind, and checks their claims. */
async function seeded(problem, ofEachKind) {
  const [outcomes, count] = [[], ofEachKind * Object.keys(KINDS).length];
  const ofIt = solutions.filter((solution) => solution.problem === problem);
  for await (const outcome of measureSeeded(ofIt, "quick", count)) outcomes.push(outcome);
  assert.ok(outcomes.length >= 0.5 * count, `only ${outcomes.length} slips were seeded`);
  assert.deepEqual(
    outcomes.flatMap(({ falseClaims }) => falseClaims),
    [],
  );
  return outcomes;
}

test("seeded slips get one fair line, and no false cause", async () => {
  const outcomes = await seeded("688", 5);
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

// These are too few to hold to a share.
for (const problem of Object.keys(PROBLEMS).filter((number) => number !== "688"))
  test(`no claim about a seeded slip in ${problem} is false`, async () => {
    assert.ok((await seeded(problem, 1)).some(({ marked }) => marked.length === 1));
  });
