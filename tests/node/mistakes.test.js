import assert from "node:assert/strict";
import { test } from "node:test";
import init, { diagnose, mistakes, parse } from "../support/package.js";
import { BUGGY, VARIANTS, compiled } from "../support/buggy.js";
import { chance } from "../support/oracle.js";

await init();

const problem = (n, k, row, column) => ({ n, k, row, column });
const [small, long, largest] = [problem(3, 2, 0, 0), problem(8, 30, 6, 4), problem(25, 100, 12, 12)];

test("the worked examples", () => {
  for (const [input, id, printed] of [
    [small, "valid-moves", "1"],
    [small, "comes-back", "0.21875"],
    [long, "int32-overflow", "1.17621e-18"],
    [long, "int64-overflow", "-5.84041e-10"],
    [largest, "float-overflow", "NaN"],
    [small, "equal-paths", String(4 / 22)],
    [long, "memo-without-moves", "0.55580"],
    [small, "one-move-short", "0.25"],
    [small, "one-move-extra", "0.015625"],
  ]) {
    const digits = id === "memo-without-moves" ? 5 : 6;
    assert.equal(mistakes(input)[id].toPrecision(digits), Number(printed).toPrecision(digits), id);
    assert.deepEqual(diagnose(input, printed).matches, [id]);
  }
  assert.deepEqual(diagnose(long, 0.4987).matches, ["memo-without-moves"]);
  assert.deepEqual(diagnose(largest, NaN).matches, ["float-overflow"]);
});

for (const [id, body] of Object.entries(BUGGY)) {
  test(`${id} is what a program with that bug returns`, () => {
    for (const args of [
      [1, 0, 0, 0],
      [1, 2, 0, 0],
      [3, 1, 1, 1],
      [4, 5, 0, 3],
      [6, 14, 2, 1],
      [8, 30, 6, 4],
      [9, 45, 4, 4],
      [25, 60, 3, 20],
    ]) {
      const [ours, theirs] = [mistakes(problem(...args))[id], compiled(body)(...args)];
      // Single precision rounds differently in another order.
      const tolerance = id === "float-overflow" ? 1e-5 : 1e-12;
      assert.ok(
        Object.is(ours, theirs) || Math.abs(ours - theirs) <= tolerance * Math.abs(theirs),
        `${args}: ${ours} ${theirs}`,
      );
    }
  });
}

test("other forms of a mistake are named too", () => {
  for (const [id, body] of Object.entries(VARIANTS)) {
    const answer = compiled(body)(8, 30, 6, 4);
    assert.notEqual(answer, mistakes(long)[id]);
    assert.deepEqual(diagnose(long, answer.toPrecision(5)).matches, [id]);
  }
});

test("it accepts by the judge's rule, and never guesses", () => {
  assert.deepEqual(diagnose(small, "0.06251"), { expected: chance(3, 2, 0, 0), accepted: true, matches: [] });
  assert.deepEqual(diagnose(small, 0.062511), { expected: 0.0625, accepted: false, matches: [] });
  assert.deepEqual(diagnose(long, "0.00000").matches, []);
});

test("input past the classic limits, or of the wrong type, is refused", () => {
  assert.throws(() => mistakes(problem(26, 1, 0, 0)), { code: "out-of-range", field: "n" });
  assert.throws(() => diagnose(problem(25, 101, 0, 0), 0), { code: "out-of-range", field: "k" });
  assert.throws(() => diagnose(small, [1]), { field: "answer" });
  assert.throws(() => parse(5), { field: "text" });
  assert.deepEqual(parse("8 30 6 4"), long);
});
