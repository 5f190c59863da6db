// Compares the Java translator with the real JDK. All programs run in one JVM, for speed.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { arithmetic, maps, printing, sequences } from "../java/generate.js";
import { runOnJdk, runTranslated } from "../java/judges.js";
import { INVALID, UNSUPPORTED, VALID } from "../java/snippets.js";
import { BRUTE_FORCE, RIGHT, WRONG } from "../java/solutions.js";
import { skipWithout } from "../support/skip.js";

const SHORT = [
  [3, 2, 0, 0],
  [1, 0, 0, 0],
  [1, 1, 0, 0],
  [3, 1, 1, 1],
  [4, 2, 0, 0],
  [5, 4, 1, 2],
  [8, 6, 7, 3],
];
const LONG = [...SHORT, [8, 8, 0, 0], [8, 11, 3, 3], [13, 30, 11, 1], [25, 100, 12, 12]];

const seeds = Number(process.env.KNIGHT_JAVA_SEEDS ?? 18);
const named = (sources, inputs) => Object.entries(sources).map(([name, source]) => ({ name, source, inputs }));
const generated = (make) => Array.from({ length: seeds }, (_, seed) => make(seed));

const RUNNING = {
  "right solutions": [...named({ "brute force": BRUTE_FORCE }, SHORT), ...named(RIGHT, LONG)],
  "wrong solutions": named(WRONG, LONG),
  "the language": VALID,
  "generated arithmetic": generated(arithmetic),
  "generated maps": generated(maps),
  "generated lists and queues": generated(sequences),
  "generated printing": generated(printing),
};

const byLine = ({ calls, ...rest }) => calls?.map((call) => ({ ...call, printed: call.printed.split("\n") })) ?? rest;

describe("against the JDK", { skip: skipWithout("javac") }, () => {
  const programs = [...Object.values(RUNNING).flat(), ...INVALID, ...UNSUPPORTED];
  const results = runOnJdk(programs);
  const onJdk = (program) => results[programs.indexOf(program)];

  for (const [group, members] of Object.entries(RUNNING)) {
    describe(group, () => {
      for (const program of members) {
        test(program.name, () => {
          assert.equal(onJdk(program).rejected, undefined);
          assert.deepEqual(byLine(runTranslated(program)), byLine(onJdk(program)));
        });
      }
    });
  }

  describe("what javac rejects is rejected, on the same line", () => {
    for (const program of INVALID) {
      test(program.name, () => {
        const [ours, theirs] = [runTranslated(program), onJdk(program)];
        assert.ok(theirs.rejected, "javac accepts it");
        assert.ok(ours.rejected, JSON.stringify(ours));
        assert.equal(ours.line, theirs.line, `${ours.rejected}, where javac says ${theirs.rejected}`);
      });
    }
  });

  describe("valid Java outside the subset is refused by name", () => {
    for (const program of UNSUPPORTED) {
      test(program.name, () => {
        assert.equal(onJdk(program).rejected, undefined);
        const ours = runTranslated(program);
        const message = ours.unsupported ?? ours.calls?.[0].thrown ?? "";
        assert.ok(message.includes(program.word) && message.includes("subset"), JSON.stringify(ours));
      });
    }
  });
});
