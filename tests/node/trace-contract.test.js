// What docs/trace-format.md promises of every recorder: one program, in each language, has one trace.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { loadPyodide } from "pyodide";
import { startCpp } from "../support/clang.js";
import { brief, replay } from "../support/traces.js";

const practice = await startCpp(
  ...["worker/program.ts", "worker/log.ts", "java/index.ts", "javascript/index.ts", "typescript/index.ts"],
  "python/index.ts",
);

// The input `k` picks a case, so that C++ is compiled once. Each case is on the same lines in every language.
const JAVASCRIPT = `class Cell { r = 0; c = 0; }
function half(x) {
  return x / 2; }
function fail() {
  throw new Error(); }
function knightProbability(n, k, row, column) {
  if (k === 0) {
    return half(n); }
  if (k === 1) {
    const t = [5, 0, 0];
    t[1] += t[0];
    return t[1]; }
  if (k === 2) {
    while (n > 1)
      n -= 1;
    return n; }
  if (k === 3) {
    const m = new Map();
    m.set("a\\t${"b".repeat(70)}", 1);
    return 0; }
  if (k === 4) {
    const s = new Set();
    s.add(n);
    return 0; }
  if (k === 5) {
    const t = new Float64Array([0.00001, 1.5e-7, 1e16, 1e21, -0.0, Infinity, NaN]);
    return 0; }
  if (k === 6) {
    const t = [0];
    return t[n][0]; }
  if (k === 7) {
    while (n > 0) n = 1; }
  if (k === 8) {
    try { fail(); } catch {}
    return 0; }
  if (k === 9) {
    const m = new Map([[new Cell(), 1], [new Cell(), 2]]);
    return 0; }
  if (k === 10) {
    return ring.length; }
}
const ring = []; ring.push(ring);`;

const JAVA = `class Cell { int r, c; } class Solution {
double half(double x) {
  return x / 2; }
void fail() {
  throw new RuntimeException(); }
public double knightProbability(int n, int k, int row, int column) {
  if (k == 0) {
    return half(n); }
  if (k == 1) {
    int[] t = {5, 0, 0};
    t[1] += t[0];
    return t[1]; }
  if (k == 2) {
    while (n > 1)
      n -= 1;
    return n; }
  if (k == 3) {
    Map<String, Integer> m = new HashMap<>();
    m.put("a\\t${"b".repeat(70)}", 1);
    return 0; }
  if (k == 4) {
    Set<Integer> s = new HashSet<>();
    s.add(n);
    return 0; }
  if (k == 5) {
    double[] t = {0.00001, 1.5e-7, 1e16, 1e21, -0.0, 1 / 0.0, 0 / 0.0};
    return 0; }
  if (k == 6) {
    int[] t = {0};
    return t[n]; }
  if (k == 7) {
    while (n > 0) n = 1; }
  if (k == 8) {
    try { fail(); } catch (RuntimeException e) {}
    return 0; }
  if (k == 9) {
    Map<Cell, Integer> m = new HashMap<>(); m.put(new Cell(), 1); m.put(new Cell(), 2);
    return 0; }
  return 0;
} }`;

const CPP = `class Solution { public:
double half(double x) {
  return x / 2; }


double knightProbability(int n, int k, int row, int column) {
  if (k == 0) {
    return half(n); }
  if (k == 1) {
    vector<int> t = {5, 0, 0};
    t[1] += t[0];
    return t[1]; }
  if (k == 2) {
    while (n > 1)
      n -= 1;
    return n; }
  if (k == 3) {
    map<string, int> m;
    m["a\\t${"b".repeat(70)}"] = 1;
    return 0; }
  if (k == 4) {
    set<int> s;
    s.insert(n);
    return 0; }
  if (k == 5) {
    double t[] = {0.00001, 1.5e-7, 1e16, 1e21, -0.0, INFINITY, NAN};
    return 0; }
  if (k == 6) {
    int t[] = {0};
    return t[n]; }
  if (k == 7) {
    while (n > 0) n = 1; }
  return 0;
} };`;

const PYTHON = `class Cell: pass
def half(x):
  return x / 2
def fail():
  raise ValueError
def knightProbability(n, k, row, column):
  if k == 0:
    return half(n)
  if k == 1:
    t = [5, 0, 0]
    t[1] += t[0]
    return t[1]
  if k == 2:
    while n > 1:
      n -= 1
    return n
  if k == 3:
    m = {}
    m["a\\t${"b".repeat(70)}"] = 1
    return 0
  if k == 4:
    s = set()
    s.add(n)
    return 0
  if k == 5:
    t = [0.00001, 1.5e-7, 1e16, 1e21, -0.0, inf, nan]
    return 0
  if k == 6:
    t = [0]
    return t[n]
  if k == 7:
    while n > 0: n = 1
  if k == 8:
    try: fail()
    except ValueError: return 0
  if k == 9:
    m = {Cell(): 1, Cell(): 2}
    return 0
  if k == 10:
    return len(ring)
ring = []; ring.append(ring)`;

const LANGUAGES = {
  javascript: [practice.compileJavaScript, JAVASCRIPT],
  typescript: [practice.compileTypeScript, JAVASCRIPT],
  python: [practice.pythonCompiler(await loadPyodide()), PYTHON],
  java: [practice.compileJava, JAVA],
  cpp: [practice.compileCpp, CPP],
};

for (const [language, [compile, code]] of Object.entries(LANGUAGES)) {
  describe(language, () => {
    const program = new practice.Program(compile, code, new practice.Log(() => {}));
    /** Records a case, and checks the format. `steps` are those inside the case's `if`. */
    function run(k) {
      const { response } = program.record([3, k, 0, 0]);
      const valueOf = replay(response.trace);
      const steps = brief(response.trace).replace(/^[^]*? k; test 1(; |\n)/, "");
      return { ...response, valueOf, steps: steps.split("\n") };
    }

    test("calls, conditions and returns", () => {
      assert.deepEqual(brief(run(0).trace.replace(/^[^]*?^(?=call)/m, "")).split("\n"), [
        "call knightProbability n 3 k 0 row 0 column 0",
        "step 7 k; test 1",
        "step 8 n; call half x 3",
        "step 3 x; return 1.5; return 1.5",
      ]);
    });

    test("a list's reads come before the write that they feed", () => {
      const { steps, valueOf } = run(1);
      assert.deepEqual(valueOf("t"), [5, 5, 0]);
      // C++ evaluates an assignment's right side first.
      const [first, second] = language === "cpp" ? [0, 1] : [1, 0];
      assert.match(steps[1], RegExp(`^step 11 t; get (\\d) ${first}; get \\1 ${second}; put \\1 1 5$`));
    });

    test("a loop", () => {
      assert.deepEqual(run(2).steps, [
        "loop 14",
        ...["step 14 n; next", "step 15 n; var n 2", "step 14 n; next", "step 15 n; var n 1"],
        ...["step 14 n; done", "step 16 n; return 1"],
      ]);
    });

    test("a map, with a string that is cut short and has no tab", () => {
      assert.deepEqual(run(3).valueOf("m"), { [`a ${"b".repeat(58)}`]: 1 });
    });

    test("a set is a bag", () => {
      assert.match(run(4).steps.join("; "), /^step 22; bag (\d) 0; var s #\1; step 23 s n; bag \1 1; step 24/);
    });

    test("numbers read back as they were", () => {
      assert.deepEqual(run(5).valueOf("t"), [0.00001, 1.5e-7, 1e16, 1e21, 0, Infinity, NaN]);
    });

    test("an exception ends the trace, on its line", () => {
      const { kind, line, detail, steps } = run(6);
      assert.deepEqual([kind, line], ["throw", 30]);
      assert.equal(steps.at(-1).replace(/ get \d 3;/, ""), `step 30 t n; throw ${detail}`);
    });

    test("an endless loop is cut at the cap", () => {
      const { kind, trace } = run(7);
      const events = trace.trimEnd().split("\n");
      assert.deepEqual([kind, events.length, events.at(-1)], ["timeout", 299_999, "cut"]);
    });

    // C++ has no exceptions here, and compares keys by value.
    if (language === "cpp") return;

    test("a call that a caught exception leaves", () => {
      assert.deepEqual(run(8).steps.slice(0, 2), ["step 34; call fail", "step 5; return ~thrown"]);
    });

    test("keys that are compared by identity", () => {
      assert.deepEqual(run(9).valueOf("m"), { "~Cell@1": 1, "~Cell@2": 2 });
    });

    if (language === "java") return;

    test("a global comes before the call, even a list that holds itself", () => {
      assert.match(brief(run(10).trace), /^step \d+; list 1 1 ~…;( put 1 0 #1;)? outer ring #1; call /);
    });
  });
}

// Each row is a statement, which may use `n` = 3, and the events that it gives before its write.
const JAVASCRIPT_LOSSES = [
  ["x = 1 << 33", "wrap 32 8589934592 2"],
  ["x = n << 30", "wrap 32 3221225472 -1073741824"],
  ["x = (n / 8) | 0", "floor 0.375 0"],
  ["x = ~~(n / 2)", "floor 1.5 1"],
  ["x = 2 ** 32 | n", "wrap 32 4294967296 0"],
  ["x = Math.floor(-n / 2)", "floor -1.5 -2"],
  ["x = Math.trunc(n / 2)", "floor 1.5 1"],
  ["x <<= 32", "wrap 32 4294967296 1"],
  ["t[0] += n / 8", "floor 1.375 1"],
  ["t[0] <<= 32", "wrap 32 4294967296 1"],
  ["x = (n << 4) | Math.floor(n) | (undefined | 0)", ""],
];
const javascriptWith = (lines) => `const early = (1 / 8) | 0;
function knightProbability(n, k, row, column) { let x = 1; const t = Int32Array.of(1);\n${lines}\nreturn early; }`;
const LOSSES = {
  javascript: [javascriptWith, JAVASCRIPT_LOSSES],
  typescript: [javascriptWith, JAVASCRIPT_LOSSES],
  python: [
    (lines) => `early = 1 // 8\ndef knightProbability(n, k, row, column, x=1, t=[1]):\n${lines}\n  return early`,
    [
      ["x = 1 // 8", "floor 0.125 0"],
      ["x = -n // 2", "floor -1.5 -2"],
      ["x = int(n / 2)", "floor 1.5 1"],
      ["t[0] //= 8", "floor 0.125 0"],
      ["x = 6 // n + int('4') + int(2.0) + (1 << 70)", ""],
    ],
  ],
  java: [
    (lines) => `class Solution { static final double early = 1 / 8;
double knightProbability(int n, int k, int row, int column) { double x = 1; int[] t = {1};\n${lines}\nreturn early; } }`,
    [
      ["x = 1 / 8", "floor 0.125 0"],
      ["x = 2.0 * (1 / 8) + 1", "floor 0.125 0"],
      ["x = -n / 2L", "floor -1.5 -1"],
      ["x = 1 << 33", "wrap 32 8589934592 2"],
      ["x = Integer.MAX_VALUE + n", "wrap 32 2147483650 -2147483646"],
      ["x = Long.MAX_VALUE * n", "wrap 64 27670116110564327421 9223372036854775805"],
      ["x = (int) Math.pow(8, 11)", "wrap 32 8589934592 2147483647"],
      ["x = (byte) (100 * n)", "wrap 8 300 44"],
      ["t[0] += 0.125", "floor 1.125 1"],
      ["x = 6 / n + (1L << 33) + (int) 2.0 + n / 8.0 + t[0]++", ""],
    ],
  ],
  cpp: [
    (lines) => `struct Hash { size_t operator()(int n) const { return n * 4000000000u / 7; } }; struct Solution {
double knightProbability(int n, int k, int row, int column) { double x = 1; int t[] = {1};\n${lines}\nreturn 0; } };`,
    [
      ["x = 1 / 8", "floor 0.125 0"],
      ["x = -n / 2LL", "floor -1.5 -1"],
      ["t[0] /= 8", "floor 0.125 0"],
      ["t[0] += 0.125", "floor 1.125 1"],
      ["x = (int)(n / 2.0f)", "floor 1.5 1"],
      ["x = 2u - n", "wrap 32 -1 4294967295"],
      ["x = 4 * n << 30", "wrap 32 12884901888 0"],
      ["t[0] = 1000000000LL * n", "wrap 32 3000000000 -1294967296"],
      ["x = INT_MAX + n", "wrap 32 2147483650 -2147483646"],
      ["t[0] = pow(8, 8 + n)", "wrap 32 8589934592 2147483647"],
      ['x = 6 / n + n / 8.0 + unordered_set<int, Hash>{n}.size() + hash<string>()("a") % 2', ""],
    ],
  ],
};

for (const [language, [programOf, rows]] of Object.entries(LOSSES)) {
  test(`what integers lose in ${language}`, () => {
    const lines = rows.map(([code], k) =>
      language === "python" ? `  if k == ${k}: ${code}` : `if (k == ${k}) ${code};`,
    );
    const program = new practice.Program(
      LANGUAGES[language][0],
      programOf(lines.join("\n")),
      new practice.Log(() => {}),
    );
    for (const [k, [code, expected]] of rows.entries()) {
      const { trace } = program.record([3, k, 0, 0]).response;
      replay(trace);
      const [before, after] = brief(trace).split("call knightProbability");
      if (language !== "cpp") assert.match(before, /^step 1; floor 0.125 0; outer early 0/);
      assert.equal((after.match(/(wrap|floor) [^;\n]*/g) ?? []).join("; "), expected, code);
      if (expected) assert.match(after, RegExp(`^step ${k + 3}\\b.*; ${expected}; (var x|put|throw) `, "m"), code);
    }
  });
}

test("Python's negative index is recorded as it is written", () => {
  const code = "def knightProbability(n, k, row, column):\n  t = [1, 2]\n  t[-2] = t[-1]\n  return 0";
  const { trace } = new practice.Program(LANGUAGES.python[0], code, new practice.Log(() => {})).record([
    3, 0, 0, 0,
  ]).response;
  assert.match(brief(trace), /^step 3 t; get 1 -1; put 1 -2 2$/m);
  assert.deepEqual(replay(trace)("t"), [2, 2]);
});
