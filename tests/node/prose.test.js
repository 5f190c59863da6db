// Every number in the lesson's prose is worked out here, or is one that the problem gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { listing } from "../support/listings.js";
import init, { exact, mistakes, solve } from "../support/package.js";
import { JUMPS, chance, massAfter, meanMoves } from "../support/oracle.js";

await init();

const page = readFileSync(new URL("../../index.html", import.meta.url), "utf8");
const prose = page
  .slice(page.indexOf("<body>"), page.indexOf('<section id="playground">'))
  .replace(/<(pre|select).*?<\/\1>/gs, "")
  .replaceAll("<sup>", "^")
  .replaceAll("<dd>", " ")
  .replace(/<[^>]*>/g, "");

const grouped = (count) => count.toLocaleString("en");
const pathsOn = (n, k, row, column) =>
  massAfter(n, k, row, column)
    .flat()
    .map((mass) => mass * 8 ** k);
const sum = (numbers) => numbers.reduce((total, number) => total + number);
const levels = (n, k, row, column) => Array.from({ length: k + 1 }, (_, moves) => pathsOn(n, moves, row, column));
const bruteForce = (n, k, row, column) => grouped(1 + 8 * sum(levels(n, k - 1, row, column).flat()));
const memo = (n, k, row, column) => grouped(solve({ n, k, row, column }, "memo").calls);

/** Runs the card's own code, and counts the turns of its innermost loop. */
function jumpsOfTheCard(...input) {
  const counting = listing("javascript", "rolling").replace("of JUMPS) {", "$& turns++;");
  return new Function(`let turns = 0; ${counting}; knightProbability(${input}); return turns;`)();
}

function claims() {
  const [example, lifetimes] = [{ n: 3, k: 2, row: 0, column: 0 }, meanMoves(8, 8)];
  const pad = {
    board: [4, 3],
    holes: [
      [3, 0],
      [3, 2],
    ],
    k: 3,
  };
  const dialled = sum(
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 10].map((key) => exact({ ...pad, row: Math.floor(key / 3), column: key % 3 }).paths),
  );
  const staying = 8 * chance(3, 1, 0, 0);
  const tree = levels(4, 4, 0, 0);
  return [
    `n = 3, k = 2, row = 0, column = 0 gives ${chance(3, 2, 0, 0)}`,
    `n = 1, k = 0, row = 0, column = 0 gives ${chance(1, 0, 0, 0)}`,
    `only ${staying} of the ${JUMPS.length} jumps stay`,
    `it is ${8 * chance(3, 1, 1, 2)} of 8 again`,
    `${staying}/8 × ${staying}/8 = ${chance(3, 2, 0, 0)}`,
    `1e-5 (that is, ${1e-5})`,
    `corner of 8×8, 10 moves take ${bruteForce(8, 10, 0, 0)} calls`,
    `the ${Math.max(...tree[3])} purple calls`,
    `${sum(tree.flat())} calls on the board merge into ${tree.flat().filter(Boolean).length} states`,
    `${bruteForce(8, 10, 0, 0)} calls become ${memo(8, 10, 0, 0)}`,
    `8×8, 10 moves from (3, 3)`,
    `${bruteForce(8, 10, 3, 3)} calls`,
    `${memo(8, 10, 3, 3)} calls`,
    `${grouped(jumpsOfTheCard(8, 10, 3, 3))} jumps`,
    `so Example 1 gives ${mistakes(example)["valid-moves"]}.`,
    `Example 1 gives ${mistakes(example)["comes-back"]}.`,
    `(1, 1) of a 3×5 grid, ${exact({ board: [3, 5], piece: "orthogonal", k: 4, row: 1, column: 1 }).fallen} paths leave within 4 steps`,
    `With 3 jumps it can dial ${dialled} numbers`,
    `On 4 cells, ${
      exact({
        board: [1, 4],
        piece: [
          [0, -1],
          [0, 0],
          [0, 1],
        ],
        k: 5,
        row: 0,
        column: 0,
      }).cells[0]
    } paths of 5 steps`,
    `lasts ${lifetimes[0].toFixed(2)} moves from a corner, and ${lifetimes[27].toFixed(2)} from`,
    `tends to ${((1.5 ** 3 - 1) / (1.5 ** 8 - 1)).toFixed(6)}`,
  ];
}

/** Names, sizes of figures, the problems' own terms, and the 0, 1 and 8 of the recurrence. */
const GIVEN =
  /LeetCode 688|688, 576, 808, 837 or 1230|\((576|935|1269)\)|(576|1230|837|808)\. (New 21)?|Example [12]|\d+×\d+|≤ (25|100)|(may be|×25,) 100|100 moves|1,000 knights|for 4 moves|10⁹\+7|3 coins|5 tosses|chance 0\.[46]|\b[018]\b(?![.,]\d)/g;

test("each claim is true, and no other number is left", () => {
  let rest = prose;
  for (const claim of claims()) {
    assert.ok(prose.includes(claim), `the page should say: ${claim}`);
    rest = rest.replaceAll(claim, " ");
  }
  assert.deepEqual(rest.replace(GIVEN, " ").match(/.{0,30}\d.{0,30}/g), null);
});
