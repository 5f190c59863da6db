// A browser that is too old for the element must still be able to say so.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Linter } from "eslint";
import { dist } from "../support/build.js";

const read = (name) => readFileSync(new URL(name, dist), "utf8");

for (const script of ["knight-probability.js", "page.js"]) {
  test(`${script} parses as ES2020`, () => {
    const problems = new Linter().verify(read(script), {
      languageOptions: { ecmaVersion: 2020, sourceType: "script" },
    });
    assert.deepEqual(problems, []);
  });
}

test("no style needs a newer browser than the manual names", () => {
  // The page's styles are inside it.
  for (const file of ["index.html", "knight-probability.js"])
    assert.equal(/light-dark\([^)]|:has\(/.exec(read(file))?.[0], undefined, file);
});
