// The problems after the knight's: their answers, their solutions, and what our inputs catch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { published, skip } from "../support/cases.js";
import { falseClaimsOf } from "../support/checker.js";
import { answerTo, run } from "../support/judge.js";
import { FOLDERS, ours } from "../support/listings.js";

test("each answer is the published one", { skip }, () => {
  for (const { expected, ...input } of published("out-of-boundary-paths.jsonl"))
    assert.equal(answerTo("576", JSON.stringify(input)), Number(expected));
  for (const [problem, file] of [
    ["837", "new-21-game"],
    ["808", "soup-servings"],
    ["1230", "toss-strange-coins"],
  ]) {
    // A few published inputs of 837 have k above n, which the statement forbids.
    for (const { args, answer } of published(`${file}.jsonl`).filter(
      ({ args }) => problem !== "837" || args[1] <= args[0],
    ))
      assert.ok(Math.abs(answerTo(problem, JSON.stringify(args)) - answer) <= 1e-5, `${problem}: ${args}`);
  }
});

for (const problem of Object.keys(FOLDERS)) {
  test(`${problem}: our solution is accepted in every language`, async () => {
    for (const language of ["java", "python", "cpp", "javascript", "typescript"]) {
      const { verdict, text } = await run(language, ours(problem, language.replace("type", "java")), problem);
      assert.equal(verdict, "accepted", `${language}: ${text}`);
    }
  });
}

const solution = (path) => readFileSync(new URL(`../solutions/${path}`, import.meta.url), "utf8");

const forward = (pass) => `class Solution:
    def new21Game(self, n, k, maxPts):
        dp = [1.0] + [0.0] * n
        window = 1.0 if k > 0 else 0.0
        for i in range(1, n + 1):
            ${pass}
        return sum(dp[k:])`;

for (const [what, problem, language, code, verdict, lines, said] of [
  [
    "a sum for every score",
    "837",
    "java",
    solution("837/quadratic/table.java"),
    "timeout",
    [],
    /redoes a sum of maxPts terms/,
  ],
  [
    "a library's sum for every score",
    "837",
    "python",
    ours(837, "python").replace("window / maxPts", "sum(win[s + 1 : s + 1 + maxPts]) / maxPts"),
    "timeout",
    [],
    /redoes a sum/,
  ],
  [
    "a window that drops the wrong score",
    "837",
    "javascript",
    ours(837, "javascript").replace("win[s + maxPts];", "win[s + maxPts - 1];"),
    "wrong",
    [13],
    /that sum should be/,
  ],
  [
    "a draw from a score that has ended the game",
    "837",
    "python",
    forward(`for j in range(1, maxPts + 1):
                if 0 <= i - j <= k:
                    dp[i] += dp[i - j] / maxPts`),
    "wrong",
    [7],
    /not both below k and/,
  ],
  [
    "a window that drops what it never took in",
    "837",
    "python",
    forward(`dp[i] = window / maxPts
            if i < k:
                window += dp[i]
            if i - maxPts >= 0:
                window -= dp[i - maxPts]`),
    "wrong",
    [9],
    /that sum should be 0.*reads dp.*not both below k/,
  ],
  [
    "an early cut-off",
    "808",
    "java",
    ours(808, "java").replace("4800", "3400"),
    "wrong",
    [6],
    /n = 3505.*only from n = 4,451/s,
  ],
  [
    "no cut-off",
    "808",
    "java",
    ours(808, "java").replace("if (n >= 4800) return 1;", ""),
    "error",
    [],
    /No table can reach/,
  ],
  [
    "an overflow before the modulus",
    "576",
    "java",
    solution("576/memo/array.java")
      .replace(/\((count \+ dfs.*)\) % MOD/, "$1")
      .replace("= count;", "= count %= MOD;"),
    "wrong",
    [18],
    /does not fit in 32 bits/,
  ],
  [
    "a row that is updated upward",
    "1230",
    "java",
    ours(1230, "java").replace("h = target; h > 0; h--", "h = 1; h <= target; h++"),
    "wrong",
    [9],
    /the table which this move is filling/,
  ],
  [
    "a memo that outlives its call",
    "1230",
    "typescript",
    `const memo = new Map();${solution("1230/memo/down.ts").replace(/const memo.*/, "")}`,
    "wrong",
    [1],
    /outlives a call/,
  ],
]) {
  test(`${problem}: ${what} is caught`, async () => {
    const result = await run(language, code, problem);
    assert.deepEqual([result.verdict, result.lines], [verdict, lines], result.text);
    assert.match(result.text, said);
    assert.deepEqual(falseClaimsOf(result, { code }), []);
  });
}

test("a right recursion 1,000 deep through @cache is accepted", async () => {
  assert.equal((await run("python", solution("1230/memo/cache.py"), "1230")).verdict, "accepted");
});

test("a right recursion that is too deep for a browser is unsupported", async () => {
  const code = `function new21Game(n, k, w) {
    const memo = new Map();
    const padded = (s, more) => (more ? [s].map((it) => padded(it, more - 1))[0] : win(s));
    function win(s) {
      if (s >= k) return s <= n ? 1 : 0;
      if (s === k - 1) return Math.min(n - s, w) / w;
      if (!memo.has(s)) memo.set(s, padded(s + 1, 3) - (win(s + w + 1) - win(s + 1)) / w);
      return memo.get(s);
    }
    return win(0);
  }`;
  const { verdict, lines, text } = await run("javascript", code, "837");
  assert.deepEqual([verdict, lines], ["unsupported", []], text);
});
