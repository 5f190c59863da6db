// The recorder of C++.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { FORWARD, MEMO, STEPS, UNFOLLOWED } from "../cpp/traced.js";
import { startCpp } from "../support/clang.js";
import { chance, massAfter } from "../support/oracle.js";
import { brief, replay } from "../support/traces.js";

const { compileCpp, Log, Program } = await startCpp("worker/program.ts", "worker/log.ts");

/** Gives a function that answers a "record" request. */
function recorderOf(code) {
  const program = new Program(compileCpp, code, new Log(() => {}));
  return (...input) => program.record(input).response;
}

for (const [name, code] of Object.entries(FORWARD)) {
  test(`replaying gives the true water: ${name}`, () => {
    const { value, trace } = recorderOf(code)(5, 3, 1, 2);
    assert.equal(value, chance(5, 3, 1, 2));
    const cur = replay(trace)("cur");
    const at = (row, column) => (Array.isArray(cur) ? cur[row][column] : (cur[`(${row},${column})`] ?? 0));
    const truth = massAfter(5, 3, 1, 2);
    const replayed = truth.map((line, row) => line.map((_, column) => at(row, column)));
    assert.deepEqual(replayed, truth);
  });
}

test("a named lambda's calls have their true values, and so has a field that a reference fills", () => {
  const { trace } = recorderOf(MEMO)(5, 3, 1, 2);
  const [memo, open] = [replay(trace)("memo"), []];
  let checked = 0;
  for (const [kind, ...fields] of trace.split("\n").map((event) => event.split("\t"))) {
    if (kind === "call") open.push(fields);
    if (kind !== "return") continue;
    const [name, , moves, , row, , column] = open.pop().map((field, index) => (index > 0 ? Number(field) : field));
    if (name !== "stay" || !(moves > 0) || [row, column].some((each) => each < 0 || each >= 5)) continue;
    const truth = chance(5, moves, row, column);
    assert.deepEqual([Number(fields[0]), memo[moves][row][column]], [truth, truth]);
    checked++;
  }
  assert.ok(checked > 20);
});

describe("one program", () => {
  const record = recorderOf(STEPS);
  const lastSteps = (trace, count) => brief(trace.slice(-2000)).split("\n").slice(-count);

  test("has each event in its step", () => {
    const steps = `
      call knightProbability n 2 k 0 row 0 column 1
      step 5 n; list 1 2 1; var a #1
      step 5; list 2 2 5; put 2 1 6; var b #2
      step 6 a b; var a #2; var b #1; loop 7
      step 7 a; get 2 0; var x 5; next
      step 8; get 2 0; call half x 5
      step 2 x; floor 2.5 2; return 2; get 2 0; put 2 0 7; var x 7
      step 7 a; get 2 1; var x 6; next
      step 8; get 2 1; call half x 6
      step 2 x; return 3; get 2 1; put 2 1 9; var x 9; drop x; done
      step 9; map 3; var seen #3
      step 10 seen n; get 3 "a2; put 3 "a2 1
      step 11; list 5 2 0; list 6 2 0; list 4 2 #5; put 4 1 #6; var grid #4
      step 12 k; test 0; loop 14
      step 14 k; done
      step 15 k a; test 0; get 2 0; return 7`;
    assert.equal(brief(record(2, 0, 0, 1).trace), steps.trim().replace(/\n +/g, "\n"));
  });

  test("ends on the line that goes one past an array's end", () => {
    const { kind, line, detail, trace } = record(2, 1, 0, 1);
    assert.deepEqual([kind, line], ["throw", 13]);
    assert.deepEqual(lastSteps(trace, 2), ["step 12 k; test 1", `step 13 grid n; throw ${detail}`]);
  });

  test("is cut at the cap in an endless loop", () => {
    const { kind, trace } = record(2, 2, 0, 1);
    assert.equal(kind, "timeout");
    replay(trace);
    assert.match(lastSteps(trace, 1)[0], /^step 14 k;( next;)? cut$/);
  });

  test("has no trace where the recorded run gives another answer", () => {
    const { value, trace } = record(2, 3, 0, 1);
    assert.deepEqual([value, trace], [15, undefined]);
  });
});

test("code that the rewrite cannot follow has its answer and no trace", () => {
  const { value, trace } = recorderOf(UNFOLLOWED)(3, 2, 0, 0);
  assert.deepEqual([value, trace], [0.5, undefined]);
});
