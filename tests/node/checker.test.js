// The checker of claims passes a true result, and catches each falsehood that is planted in it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cases } from "../support/cases.js";
import { falseClaimsOf } from "../support/checker.js";
import { run } from "../support/judge.js";

const SLIPS = [...cases("slips.jsonl"), ...cases("everyday-slips.jsonl")];

// A plant is given the result's claims and the last table that has a grid, and is keyed by the reason that it must get.
const PLANTS = {
  assigns: {
    "its kind is unknown": ([wrong]) => (wrong.kind = "guessed"),
    "is on line": ([wrong]) => wrong.fact.event.line++,
    "next[1][3] is 0": ([wrong]) => (wrong.fact.value = "0.5"),
    "it should be 0.125": ([wrong]) => (wrong.expected = 0.25),
    "is not (2,0)": ([wrong]) => (wrong.state.place = [2, 0]),
    "it held something else": ([, replaced]) => (replaced.old = 0.25),
    ", not 7": (_, table) => (table.entries[1].value = 7),
    "is drawn at": (_, table) => table.entries[1].square.reverse(),
    "is left out": (_, table) => table.entries.pop(),
    "is drawn twice": (_, table) => table.entries.push(table.entries[0]),
    "is not #": (_, table) => table.root++,
  },
  "r for c": {
    "it is a term": ([stray]) => (stray.user.place = [2, 2]),
    "it is the first time": ([stray]) => (stray.is_repeat = true),
    "does not set": ([, wrote]) => Object.assign(wrote.write, { name: "n", value: "4" }),
  },
  "one square of a forward table": {
    "it was used": ([, missing]) => (missing.state.place = [0, 1]),
    "it is no term": ([, missing]) => missing.state.moves--,
  },
  "&& in the edge test": {
    "the call is": ([wrong]) => (wrong.fact.name = "stay(4, 4, 3, 1)"),
    "it gave the opposite": ([, tested]) => (tested.outcome = !tested.outcome),
  },
  "update merges the new squares into the old ones": {
    "it does not set": ([, handed]) => (handed.name = "jumps"),
    "it does not read": ([, handed]) => (handed.other = "jumps"),
  },
  "elif makes the window updates exclusive": { "it ran": ([, , skipped]) => (skipped.line = 10) },
  "the last layer is never filled": { "it made 1 passes": ([, looped]) => looped.passes++ },
  "a mistyped jump, and one grid for two moves": {
    "the table has it": ([lacks]) => (lacks.offset = [1, 2]),
    "not the table's pairs": ([lacks]) => lacks.pairs.pop(),
  },
};

for (const [name, plants] of Object.entries(PLANTS)) {
  test(`falsehoods are caught in what is said of "${name}"`, async () => {
    const slip = SLIPS.find((it) => it.name === name);
    const result = await run(slip.language, slip.code, slip.problem);
    assert.deepEqual(falseClaimsOf(result, slip), []);
    for (const [reason, plant] of Object.entries(plants)) {
      const recording = structuredClone(result.recording);
      const table = recording.drawn.flatMap(({ tables }) => tables).findLast(({ grid }) => grid);
      plant(recording.fault.claims, table);
      const found = falseClaimsOf({ ...result, recording }, slip);
      assert.ok(found.join().includes(reason), `wanted "${reason}", found ${found}`);
    }
  });
}
