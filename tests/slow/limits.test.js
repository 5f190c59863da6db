// Each limit from just below and just above, in a process of its own so that its memory can be read.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

/** Guards against runaway work, and far above what any case needs. */
const MAX_SECONDS = 120;
const MAX_MEGABYTES = 400;

const addressOf = (path) => JSON.stringify(new URL(path, import.meta.url).href);

function refuses(call, code, field, message) {
  assert.throws(call, { code, field, message });
}

function near(actual, expected) {
  assert.ok(expected > 0 && Math.abs(actual - expected) <= 1e-9 * expected, `${actual} is not ${expected}`);
}

/** `check` is sent as text, so it sees only its argument, `assert` and the two functions above. */
function capped(name, check) {
  const script = `
    import assert from "node:assert/strict";
    import * as solver from ${addressOf("../support/package.js")};
    import { chance } from ${addressOf("../support/oracle.js")};
    ${refuses} ${near}
    await solver.default();
    (${check})({ ...solver, chance, corner: { row: 0, column: 0 } });
    process.stdout.write(String(process.resourceUsage().maxRSS));`;
  test(name, (context) => {
    const child = spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
      encoding: "utf8",
      timeout: 1000 * MAX_SECONDS,
    });
    assert.equal(child.status, 0, child.error?.message ?? child.stderr);
    const megabytes = Math.round(child.stdout / 1024);
    context.diagnostic(`peak ${megabytes} MB`);
    assert.ok(megabytes > 0 && megabytes < MAX_MEGABYTES, `${megabytes} MB`);
  });
}

capped("n is 1 to 256, and the start is on the board", ({ knightProbability, chance }) => {
  assert.equal(knightProbability(1, 0, 0, 0), 1);
  near(knightProbability(256, 5, 255, 255), chance(16, 5, 0, 0));
  for (const n of [0, 257]) refuses(() => knightProbability(n, 5, 0, 0), "out-of-range", "n", /from 1 to 256/);
  refuses(() => knightProbability(256, 5, 256, 0), "out-of-range", "row", /from 0 to 255/);
  refuses(() => knightProbability(256, 5, 0, 256), "out-of-range", "column", /from 0 to 255/);
});

capped("a board's sides are 1 to 256", ({ solve, corner }) => {
  const chanceOn = (board, k, jump) => solve({ board, k, piece: [jump], ...corner }, "two-grids").probability;
  assert.deepEqual([chanceOn([1, 256], 255, [0, 1]), chanceOn([1, 256], 256, [0, 1])], [1, 0]);
  assert.deepEqual([chanceOn([256, 1], 255, [1, 0]), chanceOn([256, 1], 256, [1, 0])], [1, 0]);
  for (const board of [
    [1, 257],
    [257, 1],
    [0, 1],
    [1, 0],
  ]) {
    refuses(() => chanceOn(board, 1, [0, 1]), "out-of-range", "board", /from 1 to 256 each way/);
  }
});

capped("k is 0 to 10,000, on the largest board too", ({ knightProbability, solve, survival, corner }) => {
  assert.equal(knightProbability(256, 0, 0, 0), 1);
  near(-solve({ n: 3, k: 10_000, ...corner }, "two-grids").log10Probability, 10_000 * Math.log10(4));
  near(knightProbability(256, 10_000, 128, 100), survival({ n: 256, k: 10_000 })[128 * 256 + 100]);
  for (const k of [-1, 10_001]) refuses(() => knightProbability(256, k, 0, 0), "out-of-range", "k", /from 0 to 10,000/);
});

capped("a piece has 1 to 32 jumps", ({ solve, corner }) => {
  const jumps = (length) => Array.from({ length }, (_, index) => [index % 8, Math.floor(index / 8)]);
  const chanceOf = (piece) => solve({ n: 4, k: 1, piece, ...corner }, "two-grids").probability;
  assert.deepEqual([chanceOf(jumps(1)), chanceOf(jumps(32))], [1, 16 / 32]);
  for (const count of [0, 33]) refuses(() => chanceOf(jumps(count)), "out-of-range", "piece", /1 to 32/);
});

capped("a jump reaches 16 squares", ({ solve, corner }) => {
  const chanceOf = (piece) => solve({ n: 17, k: 3, piece, ...corner }, "two-grids").probability;
  assert.equal(
    chanceOf([
      [16, 16],
      [-16, -16],
    ]),
    1 / 8,
  );
  for (const jump of [
    [17, 0],
    [-17, 0],
    [0, 17],
    [0, -17],
  ])
    refuses(() => chanceOf([jump]), "out-of-range", "piece", /from -16 to 16/);
});

capped("a weight is 1 to 100", ({ solve, corner }) => {
  const piece = [0, -1].map((columns) => [0, columns]);
  const chanceOf = (weights) => solve({ n: 2, k: 1, piece, weights, ...corner }, "two-grids").probability;
  assert.equal(chanceOf([1, 100]).toFixed(12), (1 / 101).toFixed(12));
  for (const weight of [0, 101]) refuses(() => chanceOf([1, weight]), "out-of-range", "weights", /from 1 to 100/);
});

capped("brute force makes 100,000,000 calls", ({ solve, chance }) => {
  const { probability, calls } = solve({ n: 20, k: 10, row: 1, column: 0 }, "brute-force");
  near(probability, chance(20, 10, 1, 0));
  assert.equal(calls, 99_598_785);
  // It would make 100,612,201.
  refuses(() => solve({ n: 16, k: 9, row: 6, column: 4 }, "brute-force"), "too-much-work", "k", /limit is 100,000,000/);
  refuses(() => solve({ n: 256, k: 10_000, row: 99, column: 99 }, "brute-force"), "too-much-work", "k", /more than/);
});

capped("the memo holds 10,000,000 states", ({ solve, corner }) => {
  // A king reaches both colours, so it fills the table.
  const problem = { board: [25, 40], k: 10_000, piece: "king", ...corner };
  near(solve(problem, "memo").probability, solve(problem, "two-grids").probability);
  refuses(
    () => solve({ ...problem, board: [7, 143], k: 9991 }, "memo"),
    "too-much-work",
    "k",
    /10,000,991 states.*limit is 10,000,000/,
  );
});

capped("exact counts go to squares × k² = 1,000,000,000", ({ exact, solve, corner }) => {
  const problem = { board: [25, 40], k: 1000, ...corner };
  const { paths, total } = exact(problem);
  assert.equal(total, 8n ** 1000n);
  near(Number((paths << 200n) / total) / 2 ** 200, solve(problem, "two-grids").probability);
  refuses(() => exact({ ...problem, k: 1001 }), "too-much-work", "k", /k may be up to 1,000\./);
  refuses(() => exact({ n: 256, k: 10_000, ...corner }), "too-much-work", "k", /k may be up to 123\./);
});

capped("mistakes are known to n = 25 and k = 100", ({ mistakes, diagnose, renderSvg, chance }) => {
  const problem = { n: 25, k: 100, row: 12, column: 12 };
  const short = chance(25, 99, 12, 12);
  near(mistakes(problem)["one-move-short"], short);
  assert.deepEqual(diagnose(problem, short).matches, ["one-move-short"]);
  assert.match(renderSvg({ ...problem, view: "mistake", step: 100 }), /on 25×25/);
  for (const [field, value] of [
    ["n", 26],
    ["k", 101],
  ]) {
    for (const call of [mistakes, (past) => diagnose(past, 0.5), (past) => renderSvg({ ...past, view: "mistake" })]) {
      refuses(() => call({ ...problem, [field]: value }), "out-of-range", field, /n up to 25 and k up to 100/);
    }
  }
});

capped("a test case or an answer is 10 kB", ({ parse, diagnose, corner }) => {
  const problem = { n: 3, k: 2, ...corner };
  assert.deepEqual(parse("3 2 0 0".padStart(10_000)), problem);
  assert.equal(diagnose(problem, "0.0625".padEnd(10_000, "0")).accepted, true);
  refuses(() => parse("3 2 0 0".padStart(10_001)), "out-of-range", "text", /10,001 bytes long.*at most 10 kB/);
  refuses(() => diagnose(problem, "0.0625".padEnd(10_001, "0")), "out-of-range", "answer", /at most 10 kB/);
});

capped("a seed is 0 to 1,000,000,000", ({ renderSvg }) => {
  const walked = (seed) => renderSvg({ simulate: true, step: 3, seed });
  assert.equal(new Set([0, 999_999_999, 1e9].map(walked)).size, 3);
  for (const seed of [-1, 1e9 + 1]) refuses(() => walked(seed), "out-of-range", "seed", /from 0 to 1,000,000,000/);
});

capped("a trace can be entered at step 10,000,000", ({ renderSvg }) => {
  // A move here is 1,003 events: its start, 1,000 squares, one pour and the swap.
  const at = (traceStep) => renderSvg({ board: [25, 40], k: 10_000, piece: [[0, 0]], view: "two-grids", traceStep });
  assert.match(at(1e7), /Move: 9,971 of 10,000/);
  assert.match(
    renderSvg({ n: 256, k: 10_000, row: 128, column: 128, view: "memo", traceStep: 1e7 }),
    /Calls so far: \d,\d{3},\d{3}/,
  );
  refuses(() => at(1e7 + 1), "out-of-range", "trace-step", /from 0 to 10,000,000/);
});
