// Code as people paste it: it is judged as it was meant, and the page says what it assumed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cases } from "../support/cases.js";
import { run } from "../support/judge.js";

/** For each `says` of the cases, what the page must show. */
const SAYS = {
  "brute force, not an endless loop": /An entry for every path/,
  "no finding": /^All [\d,]+ inputs pass\.\s*They include[^.]*\.$/,
  "the order that it assumed": /\(n, row, column, k\)/,
  "that the memo never hits": /stores answers, yet the same states are worked out again/,
  "Python 2, and what to change": /is Python 2.*Write (range|print\(x\)) instead/,
  "which one ran": /Of several solutions, ran Better\./,
  "that the call was skipped, and how to run that input": /are skipped.*press Step/,
  "accepted or unsupported, and never the learner's error": /inputs pass|has not been judged/,
};

for (const language of ["java", "javascript", "python"]) {
  const pasted = cases("pasted-code.jsonl").filter((each) => each.language === language);
  test(`there are pasted cases in ${language}`, () => assert.ok(pasted.length > 3));

  for (const { name, code, verdict, says } of pasted) {
    test(`${language}: ${name} gets its verdict, and keeps it once mended`, async () => {
      const given = await run(language, code);
      const said = `${given.assumed}${given.text}`;
      assert.ok((verdict ? [verdict] : ["accepted", "unsupported"]).includes(given.verdict), said);
      if (says) assert.match(said, SAYS[says]);
      if (says?.startsWith("Python 2")) assert.equal(given.needsDriver, false);
      if (given.mended === undefined) return;
      const again = await run(language, given.mended);
      assert.deepEqual([again.verdict, again.mended], [given.verdict, undefined]);
    });
  }
}
