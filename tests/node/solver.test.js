import assert from "node:assert/strict";
import { test } from "node:test";
import init, { exact, knightProbability, solve, spread, survival } from "../support/package.js";
import { published, skip } from "../support/cases.js";
import { chance, massAfter } from "../support/oracle.js";

const problem = { n: 8, k: 10, row: 0, column: 0 };

assert.throws(() => knightProbability(3, 2, 0, 0), /await init\(\)/);
await Promise.all([init(), init()]);

test("the classic examples", () => {
  assert.equal(knightProbability(3, 2, 0, 0).toFixed(5), "0.06250");
  assert.equal(knightProbability(1, 0, 0, 0).toFixed(5), "1.00000");
});

test("published answers, to a relative 1e-12", { skip }, () => {
  for (const { n, k, row, column, expected } of published("knight-probability.jsonl")) {
    const answer = knightProbability(n, k, row, column);
    assert.ok(Math.abs(answer - expected) <= 1e-12 * expected, `${[n, k, row, column]}: ${answer}`);
  }
});

test("a tiny answer survives in its logarithm", () => {
  const { probability, log10Probability, calls } = solve({ n: 3, k: 1000, row: 0, column: 0 }, "two-grids");
  assert.deepEqual([probability, calls], [0, 0]);
  assert.ok(Math.abs(log10Probability - 1000 * Math.log10(0.25)) < 1e-10);
});

test("spread is a real iterator whose steps are the caller's own", () => {
  const steps = spread(problem);
  assert.equal(steps[Symbol.iterator](), steps);
  const kept = [];
  for (const step of steps) {
    kept.push(step);
    // Makes wasm memory grow, which would detach a view into it.
    knightProbability(256, 1, 0, 0);
  }
  assert.equal(kept.length, 11);
  for (const { index, mass } of kept) assert.deepEqual([...mass], massAfter(8, index, 0, 0).flat());
  assert.deepEqual(Object.keys(kept[0]), ["index", "mass", "onBoard", "drained", "spilled", "reached", "log10OnBoard"]);
  assert.deepEqual(steps.next(), { value: undefined, done: true });
});

test("leaving the loop early frees the grids", () => {
  const large = { ...problem, n: 256, k: 10_000 };
  const before = process.memoryUsage().rss;
  // Kept, they would come to a gigabyte.
  for (let round = 0; round < 1000; round++) {
    const [first] = spread(large);
    assert.equal(first.index, 0);
  }
  assert.ok(process.memoryUsage().rss - before < 600e6);
});

test("bad input throws at the call, with the field, the value and what is allowed", () => {
  for (const [change, code, field, message] of [
    [{ k: -1 }, "out-of-range", "k", /k is -1, .* from 0 to 10,000/],
    [{ k: 2.9 }, "not-whole", "k", /2\.9/],
    [{ k: NaN }, "not-a-number", "k", /NaN/],
    [{ k: Infinity }, "out-of-range", "k", /Infinity/],
    [{ k: 2 ** 32 + 1 }, "out-of-range", "k", /4294967297/],
    [{ n: "8" }, "not-a-number", "n", /the string "8"/],
    [{ n: 8n }, "not-a-number", "n", /bigint/],
    [{ n: Symbol("x") }, "not-a-number", "n", /Symbol/],
    [{ n: 257 }, "out-of-range", "n", /from 1 to 256/],
    [{ row: 8 }, "out-of-range", "row", /rows count from 0/],
    [{ row: undefined }, "missing", "row", /missing/],
    [{ col: 0 }, "unknown-field", "col", /column/],
    [{ holes: [[0, 0]] }, "conflict", "holes", /The start, .* is one of the holes/],
    [{ holes: [[8, 0]] }, "out-of-range", "holes", /off the board/],
    [{ holes: [[1.5, 0]] }, "invalid", "holes", /pairs of whole numbers/],
    [{ piece: [] }, "out-of-range", "piece", /no jumps/],
    [
      {
        piece: [
          [0, 1],
          [0, 1],
        ],
      },
      "conflict",
      "piece",
      /\(0, 1\) twice/,
    ],
    [{ piece: [[0, 17]] }, "out-of-range", "piece", /from -16 to 16/],
    [{ goals: [[0, 0]] }, "conflict", "goals", /The start, .* is one of the goals/],
    [{ goals: [[8, 0]] }, "out-of-range", "goals", /off the board/],
    [{ goals: [[1, 1]], holes: [[1, 1]] }, "conflict", "goals", /both the holes and the goals/],
    [{ weights: [3, 2] }, "conflict", "weights", /2 numbers, .* this piece has 8/],
    [{ weights: [0.6] }, "not-whole", "weights", /0\.6, .* from 1 to 100/],
    [{ weights: "3 2" }, "invalid", "weights", /an array of whole numbers/],
    [{ piece: [[0, 1, 2]] }, "invalid", "piece", /pairs/],
    [{ piece: "queen" }, "invalid", "piece", /knight, king, orthogonal/],
    [{ board: [4, 3] }, "conflict", "board", /n and board are both given/],
    [{ n: undefined, board: [4, 0] }, "out-of-range", "board", /from 1 to 256/],
  ]) {
    assert.throws(() => spread({ ...problem, ...change }), { name: "Error", code, field, message });
  }
  assert.throws(() => spread(null), { field: "problem" });
  assert.throws(() => solve(problem, "magic"), { code: "invalid", field: "approach" });
  assert.throws(() => knightProbability(3, 2, 0), { code: "missing", field: "column" });
});

test("the three approaches, with their calls", () => {
  const solutions = ["brute-force", "memo", "two-grids"].map((approach) => solve(problem, approach));
  assert.deepEqual(
    solutions.map(({ calls }) => calls),
    [29_772_505, 1809, 0],
  );
  for (const { probability } of solutions) assert.equal(probability, chance(8, 10, 0, 0));
  assert.throws(() => solve({ ...problem, k: 11 }, "brute-force"), { code: "too-much-work" });
});

test("survival needs no start, and answers every one", () => {
  const expected = Array.from({ length: 25 }, (_, index) => chance(5, 4, Math.floor(index / 5), index % 5));
  assert.deepEqual(survival({ n: 5, k: 4 }), new Float64Array(expected));
  assert.deepEqual([...survival({ board: [1, 3], k: 1, piece: [[0, 1]], holes: [[0, 0]] })], [0, 1, 0]);
});

test("weights and goals give gambler's ruin its closed form", () => {
  const piece = [-1, 1].map((coins) => [0, coins]);
  const ruin = { board: [1, 9], row: 0, column: 3, piece, weights: [3, 2], holes: [[0, 0]], goals: [[0, 8]] };
  for (const approach of ["memo", "two-grids"])
    assert.ok(Math.abs(solve({ ...ruin, k: 1000 }, approach).reached - (1.5 ** 3 - 1) / (1.5 ** 8 - 1)) < 1e-14);
  // Only five wins in a row get there in five tosses.
  const { reached, total } = exact({ ...ruin, k: 5 });
  assert.deepEqual([reached, total], [2n ** 5n, 5n ** 5n]);
  assert.equal([...spread({ ...ruin, k: 5 })][5].reached.toFixed(12), (0.4 ** 5).toFixed(12));
});

test("exact counts are bigints", () => {
  const cells = [2n, 0n, 1n, 0n, 0n, 0n, 1n, 0n, 0n];
  assert.deepEqual(exact({ n: 3, k: 2, row: 0, column: 0 }), {
    paths: 4n,
    fallen: 18n,
    reached: 0n,
    total: 64n,
    cells,
  });
  assert.equal(exact({ n: 25, k: 100, row: 12, column: 12 }).total, 8n ** 100n);
});

test("exact counts match the OEIS in the built wasm", { skip }, () => {
  for (const { piece, board, terms } of published("oeis.jsonl")) {
    assert.deepEqual(
      terms.map((_, k) => String(exact({ board, piece, k, row: 0, column: 0 }).paths)),
      terms,
    );
  }
});
