// Run agrees with LeetCode's judge, or says that it cannot tell.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cases } from "../support/cases.js";
import { run } from "../support/judge.js";
import { WITH_BODY } from "../support/listings.js";

const codeOf = (file, wanted) => cases(file).find(({ name }) => name === wanted).code;

for (const { name, language, code, verdict: fair, why } of cases("judge.jsonl")) {
  test(`${name}: ${why}`, async () => {
    const { verdict, text, needsDriver } = await run(language, code);
    assert.ok(fair.includes(verdict), text);
    assert.equal(needsDriver, verdict === "unsupported");
  });
}

test("a function that can end without its return does not compile", async () => {
  const { verdict, text } = await run("cpp", WITH_BODY.cpp("if (n > 0) return 1;"));
  assert.equal(verdict, "error");
  assert.match(text, /does not return a value/);
});

const PACKED = codeOf("judge.jsonl", "key-in-a-size_t");

test("a size_t has 64 bits, and mixes with the library's sizes and GCC's names", async () => {
  const code = `struct Same : unary_function<int, int> {};\n${PACKED}`.replace(
    "double p = 0;",
    "double p = min(seen.size(), size_t(0));",
  );
  const { verdict, text, assumed } = await run("cpp", code);
  assert.deepEqual([verdict, assumed], ["accepted", ""], text);
});

test("code that needs the library's own size_t runs with a note", async () => {
  const code = PACKED.replace("<< 32", "<< 24").replace("p = 0;", "p = clamp(seen.size(), size_t(0), size_t(0));");
  const { verdict, assumed } = await run("cpp", code);
  assert.equal(verdict, "accepted");
  assert.match(assumed, /32 bits, since line 10/);
});

test("a header of the learner's own is skipped, unless the code needs it", async () => {
  const code = codeOf("right-code.jsonl", "unused-own-header");
  const unused = await run("cpp", code);
  assert.equal(unused.verdict, "accepted");
  assert.match(unused.assumed, /Skipped my_helpers\.h, on line 1/);
  assert.doesNotMatch(unused.mended, /#include/);
  const needed = await run("cpp", code.replace("/ 8", "/ JUMPS"));
  assert.equal(needed.verdict, "unsupported");
  assert.match(needed.text, /my_helpers\.h/);
});

test("a task of asyncio does not hold up the next run", async () => {
  const start = "import asyncio\nasync def spin():\n    while True: pass\n";
  for (const call of ["asyncio.run(spin())", "asyncio.ensure_future(spin())"]) {
    const first = await run("python", `${start}def knightProbability(n, k, row, column):\n    return ${call}\n`);
    assert.equal(first.verdict, "unsupported", first.text);
  }
  const right = codeOf("judge.jsonl", "array-with-no-import").replace("[array(", "[array.array(");
  assert.equal((await run("python", start + right)).verdict, "accepted");
});
