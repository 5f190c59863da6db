// Ordinary slips: each gets a fair line, and no cause that it does not have.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cases } from "../support/cases.js";
import { run } from "../support/judge.js";

const slips = cases("slips.jsonl");

test("the slips are there to be run", () => assert.ok(slips.length > 10));

for (const { name, language, code, lines: fair, may } of slips) {
  test(`${language}: ${name}`, async () => {
    const { verdict, text, mistakes, lines, faultLines, shownFindings } = await run(language, code);
    assert.equal(verdict, "wrong", text);
    for (const mistake of mistakes) assert.ok(may.includes(mistake), text);
    assert.ok(
      lines.some((line) => fair.includes(line)),
      text,
    );
    assert.ok(lines.length <= 2, text);
    assert.ok(shownFindings.length <= 1, text);
    assert.deepEqual(new Set(faultLines), new Set(lines), "the editor marks the lines that the verdict quotes");
  });
}
