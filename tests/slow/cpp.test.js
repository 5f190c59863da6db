// Compares C++ as the page runs it with the machine's g++.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { gccIn } from "../cpp/gcc.js";
import { FAULTS, FAULTY, INVALID, RIGHT, UNSUPPORTED, WRONG } from "../cpp/solutions.js";
import { startCpp } from "../support/clang.js";
import { WITH_BODY } from "../support/listings.js";
import { chance } from "../support/oracle.js";
import { skipWithout } from "../support/skip.js";

const { compileCpp, responseForError, widened } = await startCpp("worker/responses.ts", "cpp/long.ts");

const INPUTS = [
  [3, 2, 0, 0],
  [1, 0, 0, 0],
  [1, 1, 0, 0],
  [5, 4, 1, 2],
  [8, 30, 6, 4],
  [25, 100, 12, 12],
];
const isNear = (a, b) => Math.abs(a - b) <= 1e-12 * Math.abs(b);
const load = (source, print = () => {}) => compileCpp(source, print)();

/** The response that the page would get. */
function failureOf(action) {
  try {
    return { kind: "number", value: action() };
  } catch (error) {
    return responseForError(error);
  }
}

describe("against g++", { skip: skipWithout("g++") }, () => {
  const folder = mkdtempSync(join(tmpdir(), "knight-gcc-"));
  after(() => rmSync(folder, { recursive: true }));
  const gcc = gccIn(folder);

  for (const [name, source] of Object.entries({ ...RIGHT, ...WRONG })) {
    test(name, () => {
      const [solution, theirs] = [load(source), gcc(source)];
      assert.equal(theirs.error, undefined);
      const [ours, { answers }] = [INPUTS.map((input) => solution(...input)), theirs.run(INPUTS)];
      assert.ok(
        ours.every((answer, index) => isNear(answer, answers[index])),
        `${ours} against ${answers}`,
      );
      assert.equal(
        ours.every((answer, index) => isNear(answer, chance(...INPUTS[index]))),
        name in RIGHT,
      );
    });
  }

  test("what its sanitisers stop is stopped, with its cause and its line, and the next call works", async (t) => {
    const [solution, { run }] = [load(FAULTY), gcc(FAULTY)];
    for (const [k, [statement, message, place = statement]] of FAULTS.entries()) {
      await t.test(statement, () => {
        const [ours, theirs] = [failureOf(() => solution(3, k, 0, 0)), run([[3, k, 0, 0]])];
        assert.ok(theirs.hasFailed, "g++ lets it pass");
        assert.match(ours.detail, message);
        assert.equal(ours.kind, statement.includes("deeper") ? "recursion" : "throw");
        assert.equal(ours.line, FAULTY.split("\n").findIndex((line) => line.includes(place)) + 1);
        assert.equal(solution(3, 99, 0, 0), 0.5);
      });
    }
  });

  test("what it rejects is rejected, in the compiler's words and on their line", () => {
    for (const [source, line, message] of INVALID) {
      const ours = failureOf(() => load(source));
      assert.ok(gcc(source).error, source);
      assert.equal(ours.kind, "syntax");
      assert.match(ours.detail, message);
      assert.equal(ours.line, line);
    }
  });

  test("what only it can run is refused by name, and is not the learner's error", () => {
    for (const [source, message] of UNSUPPORTED) {
      const ours = failureOf(() => load(source)(...INPUTS[0]));
      assert.equal(gcc(source).run(INPUTS.slice(0, 1)).hasFailed, false);
      assert.equal(ours.kind, "unsupported", ours.detail);
      assert.match(ours.detail, message);
    }
  });
});

test("a program's output is kept, and it stops itself at its limits", () => {
  let log = "";
  const solution = load(
    WITH_BODY.cpp(`cout << "n 是 " << n << '\\n'; printf("%ld", 1L << 40);
    while (k == 1);
    for (char *volatile block; k == 2;) block = new char[50'000'000];
    if (k == 3) exit(0);
    if (k == 4) { double big[n * 1'000'000]; memset(big, 0, sizeof big); return big[row]; }
    double unset[3]; return unset[row];`),
    (text) => (log += text),
  );
  const call = (k) => failureOf(() => solution(3, k, 0, 0));
  assert.deepEqual(call(1), { kind: "timeout", value: 3 });
  assert.equal(log, "n 是 3\n1099511627776");
  assert.deepEqual([call(2).kind, call(2).line], ["memory", 5]);
  assert.match(call(3).detail, /called exit/);
  assert.match(call(4).detail, /local arrays/);
  assert.equal(call(0).value, NaN);
});

for (const [name, source, note] of [
  [
    "another judge's signature",
    "struct Chess {\n  double findProb(int N, int x, int y, int steps) { return N * 10 + steps; }\n};",
    /Chess\.findProb\(n, row, column, k\)/,
  ],
  [
    "methods with no class",
    "double knightProbability(int n, int k, int row, int column) {\n  return tens(n) + k;\n}\nint tens(int n) { return n * 10; }",
    /as if it were in class Solution/,
  ],
  [
    "two solutions",
    `${WITH_BODY.cpp("return 0;")}${WITH_BODY.cpp("return n * 10 + k;")}`,
    /Of several solutions.*line 7/,
  ],
  [
    "a sum with no first value",
    WITH_BODY.cpp("double tens = n * 10, sum; sum += tens + k; return sum;"),
    /Started sum at 0\. Line 3/,
  ],
]) {
  test(`${name} runs with a note, and its mend needs none`, () => {
    const assumed = [];
    const answerOf = (code) => compileCpp(code, assert.fail, (...each) => assumed.push(each))()(3, 2, 0, 1);
    assert.equal(answerOf(source), 32);
    assert.match(assumed[0][0], note);
    assert.equal(answerOf(assumed[0][1]), 32);
    assert.equal(assumed.length, 1);
  });
}

test("a table that is too large for the stack is put on its function", () => {
  const solution = load(WITH_BODY.cpp("double dp[200][100][100]; dp[n][k][row] = 1; return dp[k][n][row];"));
  const { detail, line } = failureOf(() => solution(3, 2, 0, 0));
  assert.match(detail, /Stack overflow: the local arrays/);
  assert.equal(line, 2);
});

test("code with nothing to call says so, and a private method gives the compiler's reason", () => {
  assert.equal(failureOf(() => load("int x;")).kind, "missing");
  const hidden = failureOf(() => load(WITH_BODY.cpp("return 1;").replace("public:", "")));
  assert.deepEqual([hidden.kind, hidden.line], ["missing", 2]);
  assert.match(hidden.detail, /private member/);
});

test("only a lone long is widened", () => {
  const same = `long long a = 1LL; long double b = 1.0L; long unsigned long c; along(belong, "long", L'l'); // long`;
  assert.equal(widened(same), same);
  assert.equal(
    widened("vector<unsigned long> a(1ul, 0xfL); long\nint b;"),
    "vector<unsigned long long> a(1ull, 0xfLL); long long\nint b;",
  );
});
