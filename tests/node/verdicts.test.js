// What Run says of the named mistakes and of slow code, and what Step opens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BUGGY, RIGHT, SLOW, source } from "../support/buggy.js";
import { run, step } from "../support/judge.js";
import { WITH_BODY, listing, overwriting } from "../support/listings.js";

for (const [id, body] of Object.entries(BUGGY)) {
  test(`${id} gets a line or is suspected, and has a picture`, async () => {
    const { verdict, text, lines, mistakes, suspects, hasAnswersBoard, recording } = await run(
      "javascript",
      source(body),
    );
    assert.equal(verdict, "wrong", text);
    // A mistake is named as fact only if the trace shows it, and suspected only if no line is marked.
    assert.ok(
      mistakes.every((name) => name === id),
      text,
    );
    assert.ok(lines.length === 1 ? suspects.length === 0 : suspects.includes(id), text);
    assert.ok(hasAnswersBoard || recording);
  });
}

const QUEUE = `
  const queue = [[row, column, 0]];
  let alive = 0;
  while (queue.length) {
    const [r, c, moves] = queue.shift();
    if (r < 0 || c < 0 || r >= n || c >= n) continue;
    if (moves === k) alive++;
    else for (const [a, b] of [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]) queue.push([r + a, c + b, moves + 1]);
  }
  return alive / 8 ** k;`;

const KEYED_BY_ARRAY = `class Solution {
  Map<int[], Double> memo = new HashMap<>();
  int[][] jumps = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
  public double knightProbability(int n, int k, int row, int column) {
    if (row < 0 || column < 0 || row >= n || column >= n) return 0;
    if (k == 0) return 1;
    int[] key = {row, column, k};
    if (memo.containsKey(key)) return memo.get(key);
    double sum = 0;
    for (int[] jump : jumps) sum += knightProbability(n, k - 1, row + jump[0], column + jump[1]) / 8;
    memo.put(key, sum);
    return sum;
  }
}`;

/** Each line takes a millisecond to print, so that it is too slow on any machine. */
const PRINTING = RIGHT.replace(
  "    return (memo",
  "    if (k > 40) for (const end = Date.now() + 1; Date.now() <= end; ) console.log(r, c, left);\n    return (memo",
);

for (const [id, language, code, lines, said] of [
  ["brute-force", "javascript", source(SLOW), [], "is worked out more than once"],
  ["queue-of-paths", "javascript", source(QUEUE), [], "An entry for every path"],
  ["memo-never-hits", "java", KEYED_BY_ARRAY, [7], "line 11 stores answers"],
  ["printing", "javascript", source(PRINTING), [], "printing is slow"],
]) {
  test(`a time limit is blamed on what was seen: ${id}`, async () => {
    const result = await run(language, code);
    assert.ok(result.text.includes(said), result.text);
    assert.deepEqual([result.verdict, result.findings, result.lines], ["timeout", [id], lines]);
  });
}

test("Step opens a wrong solution at its line, and refuses a case that it cannot read", async () => {
  const code = overwriting("javascript");
  const { recording, traces } = await step("javascript", code, "3 2 0 0");
  assert.equal(recording.meaning, "forward");
  assert.ok(recording.fault.lines.some((line) => code.split("\n")[line - 1].includes("next[nr][nc] = ")));
  assert.deepEqual(traces[0].input, [3, 2, 0, 0]);
  assert.match((await step("javascript", code, "3 2 0")).text, /3 numbers/);
});

test("a solution's globals do not reach the next, though its worker does", async () => {
  await run("javascript", `globalThis.left = 1;\n${listing("javascript")}`);
  assert.match((await run("javascript", WITH_BODY.javascript("return left;"))).text, /left is not defined/);
});
