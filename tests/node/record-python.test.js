import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPyodide } from "pyodide";
import { cases } from "../support/cases.js";
import { listing } from "../support/listings.js";
import { chance } from "../support/oracle.js";
import { importPractice } from "../support/runtimes.js";

const { pythonCompiler, Program, Log } = await importPractice("python/index.ts", "worker/program.ts", "worker/log.ts");
const compile = pythonCompiler(await loadPyodide());
const record = (source, input = [3, 2, 0, 1]) => new Program(compile, source, new Log(() => {})).record(input).response;
const withBody = (...lines) => ["def knightProbability(n, k, row, column):", ...lines].join("\n    ");
const eventsOf = ({ trace }) =>
  trace
    .trimEnd()
    .split("\n")
    .map((event) => event.replaceAll("\t", " ").trim());
const CALL = "call knightProbability n 3 k 2 row 0 column 1";

/** Each body starts on line 2. Its events are those after the solution's call. */
const TRACES = {
  "rows that are one list": [
    ["cur = [[0] * n] * n", "cur[row][column] = 1"],
    "step 2 n; list 2 3 0; list 1 3 #2; var cur #1; step 3 cur row column; get 1 0; put 2 1 1; return ~None",
  ],
  "augmented assignments, and a write of an equal value": [
    ["a, s = [0, 0], 0", "a[-1] += s", "s += a[1]", "a += [s]", "return s"],
    `step 2; list 1 2 0; var a #1; var s 0; step 3 a s; get 1 -1; put 1 -1 0; step 4 s a; get 1 1; var s 0;
     step 5 a s; put 1 2 0; var a #1; step 6 s; return 0`,
  ],
  "swaps and unpacking": [
    ["a = [1, 2]", "a[0], a[1] = a[1], a[0]", "x, *y = a", "del x"],
    `step 2; list 1 2 1; put 1 1 2; var a #1; step 3 a; get 1 1; get 1 0; put 1 0 2; put 1 1 1;
     step 4 a; get 1 0; get 1 1; var x 2; list 2 1 1; var y #2; step 5; drop x; return ~None`,
  ],
  "a loop over a list": [
    ["for x, y in [(1, 2), (0, 5)]:", "    if x: continue", "return y if x else n"],
    `loop 2; step 2; list 1 2 (1,2); put 1 1 (0,5); get 1 0; var x 1; var y 2; next; step 3 x; test 1; step 3;
     step 2; get 1 1; var x 0; var y 5; next; step 3 x; test 0; step 2; done; step 4 x y n; test 0; return 3`,
  ],
  "a product, left by break": [
    ["for r, c in product(range(n), repeat=2):", "    break", "else: return 1"],
    "loop 2; step 2 n; var r 0; var c 0; next; step 3; done; return ~None",
  ],
  "while and else": [
    ["while (k := k - 1):", "    pass", "else:", "    return k"],
    "loop 2; step 2 k; var k 1; next; step 3; step 2 k; var k 0; done; step 5 k; return 0",
  ],
  "a call that the cache answers": [
    ["@lru_cache(None)", "def p(r, left=k):", "    return r", "return sum(p(r) for r in [1, 1] if r)"],
    `step 5; list 1 2 1; get 1 0; test 1; call p r 1 left 2; step 4 r; return 1;
     get 1 1; test 1; call p r 1 left 2; return 1; return 2`,
  ],
  "a named lambda, and a callback": [
    ["p = cache(lambda r: r < n)", "return p(1) + max(map(lambda x: p(x), range(1, 2)))"],
    "step 3; call p r 1; step 2 r n; return ~True; call p r 1; return ~True; return 2",
  ],
  "a variable of the enclosing function": [
    ["def add():", "    nonlocal k", "    k += 1", "add()"],
    "step 5; call add; step 4 k; outer k 3; return ~None; return ~None",
  ],
  "look-ups that miss": [
    ["d = {}", "if (1, 2) not in d: d[1, 2] = d.get('a\\tb', 4)", "return d.pop((1, 2))"],
    `step 2; map 1; var d #1; step 3 d; get 1 (1,2); test 1; step 3 d; get 1 "a b; put 1 (1,2) 4;
     step 4 d; get 1 (1,2); del 1 (1,2); return 4`,
  ],
  "a defaultdict and a Counter": [
    ["d, c = defaultdict(int), Counter()", "d[5] += c[6] + 1", "c.update(d)", "return sum(v for _, v in c.items())"],
    `step 2; map 1; var d #1; map 2; var c #2; step 3 d c; get 1 5; put 1 5 0; get 2 6; put 1 5 1;
     step 4 c d; put 2 5 1; step 5 c; get 2 5; return 1`,
  ],
  "list methods": [
    ["a = []", "a.append(2); a.extend((1, 3))", "a.pop(); a.sort()", "a.pop(0)"],
    `step 2; list 1 0 0; var a #1; step 3 a; put 1 0 2; step 3 a; put 1 1 1; put 1 2 3;
     step 4 a; get 1 2; del 1 2; step 4 a; put 1 0 1; put 1 1 2; step 5 a; bag 1 1; return ~None`,
  ],
  bags: [
    ["import queue", "q, s, t = deque([1]), set(), queue.Queue()", "s.add(q.popleft())", "t.put(0)"],
    "step 3; bag 1 1; var q #1; bag 2 0; var s #2; bag 3 0; var t #3; step 4 s q; bag 1 0; bag 2 1; step 5 t; bag 3 1; return ~None",
  ],
  "copies and slices": [
    ["a = [[1]]", "b = deepcopy(a)", "b[0][:] = a[0][:]", "return sum(map(sum, b))"],
    `step 2; list 2 1 1; list 1 1 #2; var a #1; step 3 a; get 1 0; get 2 0; list 4 1 1; list 3 1 #4; var b #3;
     step 4 b a; get 1 0; get 2 0; get 3 0; put 4 0 1; step 5 b; get 3 0; get 4 0; return 1`,
  ],
  "a generator": [
    ["def each(a):", "    for x in a: yield x", "for y in each([7]): pass"],
    "loop 4; step 4; list 1 1 7; get 1 0; var y 7; next; step 4; step 4; done; return ~None",
  ],
  "an exception that is caught": [
    ["def fail(): 1 / 0", "try:", "    while n: fail()", "except ZeroDivisionError: return 1", "finally: n = 0"],
    "loop 4; step 4 n; next; step 4; call fail; step 2; return ~thrown; done; step 5; step 6; var n 0; return 1",
  ],
  "every kind of value": [
    ["a = 0.5, -inf, nan, 10 ** 400", "b = 2 + 1j", "c = 'x' * 99", "d = [0] * 100_001", "e = []; e.append(e)"],
    `step 2; var a (0.5,-Infinity,NaN,Infinity); step 3; var b (2,1); step 4; var c "${"x".repeat(60)};
     step 5; bag 1 100001; var d #1; step 6; list 2 0 0; var e #2; step 6 e; put 2 0 #2; return ~None`,
  ],
};

for (const [name, [body, events]] of Object.entries(TRACES)) {
  test(`Python's trace of ${name}`, () => {
    assert.deepEqual(eventsOf(record(withBody(...body))), [CALL, ...events.split(/;\s+/)]);
  });
}

test("globals and fields come before the call, as they then are", () => {
  const source = `A = []
for _ in range(2): A.append(1)
class Solution:
    def __init__(self):
        self.__seen = 0
    @cache
    def get(self, i): return A[i]
    def knightProbability(self, n, k, row, column):
        self.__seen += self.get(0) + self.get(0)
        return self.__seen`;
  assert.equal(
    eventsOf(record(source)).join("; "),
    `step 1; list 1 2 1; outer A #1; step 2; outer _ 1; step 5; outer __seen 0; ${CALL}; step 9 __seen; ` +
      "call get i 0; step 7 A i; get 1 0; return 1; call get i 0; return 1; outer __seen 2; step 10 __seen; return 2",
  );
});

test("a record of numbers is a tuple", () => {
  const source = `@dataclass(frozen=True)\nclass Square:\n    r: int\n    c: int\n${withBody("d = {Square(1, 2): 0}")}`;
  assert.ok(eventsOf(record(`from dataclasses import *\n${source}`)).includes("put 1 (1,2) 0"));
});

test("the lesson's solutions are recorded, and return the true answer", () => {
  for (const approach of ["brute-force", "memo", "two-grids"]) {
    const response = record(listing("python", approach), [5, 3, 1, 2]);
    assert.equal(response.value, chance(5, 3, 1, 2));
    assert.equal(eventsOf(response).at(-1), `return ${chance(5, 3, 1, 2)}`, approach);
  }
});

test("wrong solutions are recorded, and return what they do unrecorded", () => {
  const isWanted = ({ language, problem = "688" }) => language === "python" && problem === "688";
  for (const { name, code } of cases("slips.jsonl").filter(isWanted)) {
    const plain = compile(code, () => {})()(4, 2, 0, 1);
    assert.equal(eventsOf(record(code, [4, 2, 0, 1])).at(-1), `return ${plain}`, name);
  }
});

test("an exception's trace ends on its line", () => {
  const failures = [
    [["a = [0]", "return a[n]"], /step 3 a n; get 1 3; throw IndexError/],
    [["a = [0]", "a[n] = 1"], /step 3 a n; throw IndexError/],
    [["def zero(): return 0", "return n / zero()"], /return 0; step 3; throw ZeroDivisionError/],
    [["return (n +", "  {}[k])"], /step 3; throw KeyError/],
    // The recorder stops short of the browser's own limit on the stack.
    [["return knightProbability(n, k, 0, 0)"], /step 2 n k; call [^;]*; cut/],
  ];
  for (const [body, ending] of failures)
    assert.match(
      eventsOf(record(withBody(...body)))
        .slice(-3)
        .join("; "),
      ending,
    );
});

test("the cap stops a run, even one that catches everything", () => {
  const response = record(withBody("while True:", "    try:", "        while True: pass", "    except: continue"));
  const events = eventsOf(response);
  assert.deepEqual([response.kind, events.at(-1)], ["timeout", "cut"]);
  assert.ok(events.length > 299_000 && events.length <= 300_000);
});

test("the cap counts bytes, and the places of the tables that the recorder keeps", () => {
  const { trace } = record(withBody("while True: s = '马' * 60"));
  assert.ok(trace.endsWith("\ncut\n") && Buffer.byteLength(trace) <= 8e6);
  const events = eventsOf(record(withBody("while True: a = [0] * 99_999")));
  assert.ok(events.at(-1) === "cut" && events.length < 1000);
});
