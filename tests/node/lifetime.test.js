import assert from "node:assert/strict";
import { test } from "node:test";
import init, { expectedMoves } from "../support/package.js";
import { JUMPS, meanMoves } from "../support/oracle.js";

await init();

const assertClose = (found, wanted) => {
  assert.equal(found.length, wanted.length);
  found.forEach((value, at) =>
    assert.ok(Math.abs(value - wanted[at]) <= 1e-9 * wanted[at], `square ${at}: ${value} is not ${wanted[at]}`),
  );
};

test("expected moves are those of a plain linear solve", () => {
  for (const n of [1, 2, 3, 8, 25]) assertClose(expectedMoves({ n }), meanMoves(n, n));
  let seed = 688;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let round = 0; round < 150; round++) {
    const [rows, columns, reach] = [1 + below(11), 1 + below(11), [1, 2, 8][below(3)]];
    const pairs = (count, pair) => [
      ...new Map(Array.from({ length: count }, pair).map((made) => [String(made), made])).values(),
    ];
    const piece = pairs(2 + below(12), (_, at) =>
      at ? [below(2 * reach + 1) - reach, below(2 * reach + 1) - reach] : JUMPS[below(8)],
    );
    const holes = pairs(below(4), () => [below(rows), below(columns)]);
    assertClose(expectedMoves({ board: [rows, columns], piece, holes }), meanMoves(rows, columns, piece, holes));
  }
});

test("on the longest line they are the gambler's ruin's", () => {
  const lazy = expectedMoves({
    board: [1, 256],
    piece: [
      [0, -1],
      [0, 0],
      [0, 1],
    ],
  });
  assertClose(
    lazy,
    Array.from({ length: 256 }, (_, at) => 1.5 * (at + 1) * (256 - at)),
  );
});

test("a piece that cannot leave lasts for ever, and a board past the limit is refused", () => {
  assert.deepEqual([...expectedMoves({ n: 2, piece: [[0, 0]], holes: [[0, 1]] })], [Infinity, 0, Infinity, Infinity]);
  assert.equal(expectedMoves({ n: 83, k: 5, row: 1, column: 1 }).length, 83 * 83);
  assert.throws(() => expectedMoves({ n: 84 }), { code: "too-much-work", field: "n", message: /83×83/ });
  assert.throws(() => expectedMoves({ n: 8, row: 8 }), { code: "out-of-range", field: "row" });
});
