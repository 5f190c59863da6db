import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { diagnose, examine, mistakes, renderSvg } from "../support/package.js";
import { BUGGY, RIGHT, SLOW, VARIANTS, source } from "../support/buggy.js";
import { cases } from "../support/cases.js";
import { RIGHT_STYLES, WRONG } from "../support/learners.js";
import { JUMPS, chance } from "../support/oracle.js";

await init();

const loader = (code) => new Function(`${code}; return knightProbability;`);
const ids = ({ findings }) => findings.map(({ id }) => id);
const manual = readFileSync(new URL("../../docs/diagnosis.md", import.meta.url), "utf8");

/** Programs with these two mistakes can be the very same function, and then both are named. */
const TWINS = [
  ["overwrite", "visited-set"],
  ["shared-rows", "memo-key-clash"],
];

const isWrong = (got, expected) => !(Math.abs(got - expected) <= 1e-5);
const isShownAs = (value, text) =>
  Object.is(value, Number(text)) || Math.abs(value - text) <= Math.max(1e-5, 0.01 * Math.abs(value));
const NUMBER = String.raw`(-?Infinity|NaN|-?\d+(?:\.\d+)?(?:e-?\d+)?)`;

/** Every start of the small boards. */
const SMALL = [0, 1, 2, 3].flatMap((k) =>
  [1, 2, 3, 4, 5].flatMap((n) => Array.from({ length: n * n }, (_, at) => [n, k, Math.floor(at / n), at % n])),
);

/** Checks what a finding says against the function itself, run alone, and the plain solution. */
function checkFinding({ id, message }, load) {
  const alone = (input) => load()(...input);
  const inputs = [...message.matchAll(/n = (\d+), k = (\d+), row = (\d+), column = (\d+)/g)].map((found) =>
    found.slice(1).map(Number),
  );
  const number = (before) => new RegExp(`${before} ${NUMBER}`).exec(message)[1];
  assert.ok(manual.includes(`\`${id}\``), `${id} is not in the manual`);
  if (id === "brute-force") return;
  if (id === "kept-state") {
    const copy = load();
    const [, after] = inputs.map((input) => copy(...input));
    assert.ok(
      isWrong(after, chance(...inputs[1])) &&
        isShownAs(after, number("call gives")) &&
        isShownAs(alone(inputs[1]), number("alone it gives")),
    );
    return;
  }
  const [input, other] = inputs;
  const [[n, k, row, column], got, expected] = [input, alone(input), chance(...input)];
  assert.ok(isWrong(got, expected), "its input passes");
  if (id !== "jumps")
    assert.ok(isShownAs(got, number("it returns")) && isShownAs(expected, number("answer is")), "its numbers");

  const copy = load();
  const all = (holds, among = () => true) => SMALL.filter(among).every((at) => holds(copy(...at), chance(...at), at));
  const moved = (at) => at[1] > 0;
  const claims = {
    "not-finite": () => !Number.isFinite(got),
    "above-one": () => got > 1,
    "below-zero": () => got < 0,
    "always-zero": () => all((theirs) => theirs === 0, moved),
    constant: () => all((theirs) => theirs === got, moved),
    complement: () => all((theirs, ours) => !isWrong(theirs, 1 - ours), moved),
    "constant-factor": () => all((theirs, ours) => !isWrong(theirs, ours * number("times")), moved),
    "power-factor": () => all((theirs, ours, at) => !isWrong(theirs, ours * number("times") ** at[1]), moved),
    rounded: () => all((theirs, ours) => theirs === Number(ours.toFixed(number("rounded to")))),
    "ignores-k": () => all((theirs, _, at) => !isWrong(theirs, copy(...at.with(1, 1))), moved),
    "rises-with-k": () => got > alone(input.with(1, k - 1)),
    asymmetric: () => !isWrong(chance(...other), expected) && isWrong(alone(other), got),
    "one-edge": () => {
      const distance = { top: (r) => r, bottom: (r) => n - 1 - r, left: (_, c) => c, right: (_, c) => n - 1 - c }[
        /(\w+) edge/.exec(message)[1]
      ];
      const starts = Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]);
      return (
        distance(row, column) < number("within") &&
        starts.every((at) => distance(...at) < number("within") || !isWrong(copy(n, k, ...at), chance(n, k, ...at)))
      );
    },
    "large-boards": () => all((theirs, ours) => !isWrong(theirs, ours)),
    "too-high": () => all((theirs, ours) => theirs >= ours - 1e-5),
    "too-low": () => all((theirs, ours) => theirs <= ours + 1e-5),
    "wrong-before-moving": () => k === 0,
    "right-until": () =>
      k === Number(number("wrong at k =")) &&
      all(
        (theirs, ours) => !isWrong(theirs, ours),
        (at) => at[1] < k,
      ),
    jumps: () => {
      const listed = (text = "") =>
        [...text.matchAll(/\((-?\d), (-?\d)\)/g)].map((found) => found.slice(1).map(Number));
      const [missing, extra] = message.split("an extra").map(listed);
      const jumps = [...JUMPS.filter((jump) => !missing.some((gone) => `${gone}` === `${jump}`)), ...(extra ?? [])];
      const staying = ([side, , r, c]) =>
        jumps.filter(([a, b]) => Math.min(r + a, c + b) >= 0 && Math.max(r + a, c + b) < side).length;
      return [8, jumps.length].some((total) =>
        all(
          (theirs, _, at) => !isWrong(theirs, staying(at) / total),
          (at) => at[1] === 1,
        ),
      );
    },
  };
  assert.ok(claims[id](), message);
}

function checkWrong({ mistake, code }) {
  const load = loader(code);
  const { accepted, matches, certain, findings, smallest } = examine(load);
  const twins = TWINS.find((pair) => pair.includes(mistake) && matches.length > 1);
  assert.deepEqual({ accepted, matches }, { accepted: false, matches: twins ?? (mistake ? [mistake] : []) });
  assert.ok(!certain || matches.length === 1, "certain of no one mistake");
  assert.ok(findings.length > 0 && matches.every((id) => manual.includes(`\`${id}\``)));
  for (const finding of findings) checkFinding(finding, load);

  const input = Object.values(smallest.problem);
  assert.ok(isWrong(smallest.got, smallest.expected) && !isWrong(smallest.expected, chance(...input)));
  if (mistake !== "kept-state") assert.equal(smallest.got, load()(...input));
}

test("each wrong solution of the cases gives its expected result", async (t) => {
  for (const entry of cases("wrong-solutions.jsonl")) await t.test(entry.name, () => checkWrong(entry));
});

for (const entry of WRONG) test(`wrong: ${entry.name}`, () => checkWrong(entry));

for (const [mistake, body] of [...Object.entries(BUGGY), ...Object.entries(VARIANTS)]) {
  test(`${mistake} is named`, () => checkWrong({ mistake, code: source(body) }));
}

for (const { name, code } of [...RIGHT_STYLES, { name: "a memo", code: source(RIGHT) }]) {
  test(`right: ${name}`, () =>
    assert.deepEqual(examine(loader(code)), {
      accepted: true,
      matches: [],
      certain: false,
      findings: [],
      smallest: null,
    }));
}

test("answers that never vary are never certain, and those that no other slip gives are", () => {
  const certain = (body) => examine(loader(source(body))).certain;
  for (const body of ["return k ? 0 : 1;", "return 0;", "return 1;", BUGGY["valid-moves"]]) {
    assert.equal(certain(body), false, body);
  }
  for (const [id, body] of Object.entries(BUGGY)) assert.equal(certain(body), id !== "valid-moves", id);
});

test("a factor is stated", () => {
  for (const [id, factor] of [
    ["constant-factor", () => 100],
    ["power-factor", (k) => 2 ** k],
  ]) {
    const load = () => (n, k, row, column) => chance(n, k, row, column) * factor(k);
    checkFinding(
      examine(load).findings.find((finding) => finding.id === id),
      load,
    );
  }
});

test("brute force is stopped before it would hang", () => {
  const result = examine(loader(source(SLOW)));
  assert.deepEqual([result.accepted, ids(result), result.smallest], [false, ["brute-force"], null]);
});

test("random trials are not taken for kept state", () => {
  const result = examine(
    () =>
      (...input) =>
        chance(...input) * (1 - Math.random() / 10),
  );
  assert.deepEqual([result.accepted, result.matches, ids(result)], [false, [], ["unrepeatable"]]);
});

test("a throw or a value that is no number is a finding", () => {
  for (const [body, words] of [
    ["return null.x;", /TypeError/],
    ["return knightProbability();", /RangeError/],
    ["", /returned is missing/],
    ['return "1";', /string/],
  ]) {
    const { accepted, findings, smallest } = examine(loader(source(body)));
    assert.deepEqual([accepted, findings.length, findings[0].id, smallest], [false, 1, "fails", null]);
    assert.match(findings[0].message, words);
  }
});

test("a bad loader is refused, and its own error is passed on", () => {
  assert.throws(() => examine(), { code: "missing", field: "load" });
  for (const load of ["code", () => 1, chance]) assert.throws(() => examine(load), { code: "invalid", field: "load" });
  assert.throws(() => examine(() => loader("{")()), SyntaxError);
});

test("diagnose knows a memo without the moves in any order, and when it counts paths", () => {
  const named = (n, k, row, column, answer) => diagnose({ n, k, row, column }, answer).matches;
  assert.deepEqual(named(8, 30, 6, 4, "0.53161"), ["memo-without-moves"]);
  assert.deepEqual(named(4, 4, 1, 2, 0.0068359375), ["memo-without-moves"]);
  const forgetful = loader(
    WRONG.find(({ mistake }) => mistake === "memo-without-moves").code.replace(/(if \(memo.*)\n(.*)\n/, "$2\n$1\n"),
  )();
  assert.deepEqual(named(8, 30, 6, 4, forgetful(8, 30, 6, 4).toFixed(5)), ["memo-without-moves"]);
  assert.deepEqual([named(3, 2, 0, 0, "0"), named(3, 2, 0, 0, "0.0"), named(8, 30, 6, 4, "0.12345")], [[], [], []]);
});

test("mistakes and the mistake setting keep their nine", () => {
  assert.deepEqual(Object.keys(mistakes({ n: 3, k: 2, row: 0, column: 0 })), Object.keys(BUGGY));
  assert.throws(() => renderSvg({ view: "mistake", mistake: "overwrite" }), { field: "mistake" });
});
