// A few of the slips that tests/node/slips.test.js runs, to see that the page shows what was found.

import { cases } from "../support/cases.js";
import { markedLines, openEditorIn, run, valuesOf } from "./support/learner.js";
import { expect, test } from "./support/widget.js";

const slips = ["java", "python"].map((language) => cases("slips.jsonl").find((slip) => slip.language === language));

for (const { name, language, code, lines, may } of slips) {
  test(`${language}: ${name}`, { tag: language === "python" ? "@slow" : [] }, async ({ page }) => {
    await openEditorIn(page, language);
    const result = await run(page, code, "wrong");
    const [marked, said] = [await markedLines(result), await result.innerText()];
    expect(may, said).toEqual(expect.arrayContaining(await valuesOf(result, "data-mistake")));
    expect(marked, said).toHaveLength(1);
    expect(lines, said).toContain(marked[0]);
    expect(await result.locator("[data-finding]:visible").count(), said).toBeLessThanOrEqual(1);
    await expect(page.locator(".cm-line.cm-faultLine")).toHaveCount(marked.length);
  });
}
