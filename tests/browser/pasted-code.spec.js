// Code as people paste it: it is judged as it was meant, and the page says what it assumed.

import { cases } from "../support/cases.js";
import { listing } from "../support/listings.js";
import { markedLines, openEditorIn, run, write } from "./support/learner.js";
import { expect, test } from "./support/widget.js";

/** For each `says` of the cases, what the page must show. */
const SAYS = {
  "brute force, not an endless loop": /an entry for every path/,
  "no finding": /^All [\d,]+ inputs pass\.\s*They include[^.]*\.$/,
  "the order that it assumed": /\(n, row, column, k\)/,
  "that the memo never hits": /stores answers, yet the same states are worked out again/,
  "Python 2, and what to change": /is Python 2.*Write (range|print\(x\)) instead/,
  "which one ran": /Of several solutions, ran Better\./,
  "that the call was skipped, and how to run that input": /are skipped.*press Step/,
  "accepted or unsupported, and never the learner's error": /inputs pass|has not been judged/,
};

const pasted = cases("pasted-code.jsonl");

for (const language of ["java", "javascript", "python"]) {
  test(`${language}: each pasted case gets its verdict, and keeps it once mended`, async ({ page }) => {
    test.setTimeout(300_000);
    await openEditorIn(page, language);
    const [result, assumed] = [page.locator("#try-result"), page.locator("#try-assumed")];
    const offer = assumed.getByRole("button");
    async function judged() {
      await page.locator("#try-run").click();
      await expect(result).toHaveAttribute("data-verdict", /./, { timeout: 90_000 });
      return result.getAttribute("data-verdict");
    }
    const own = pasted.filter((each) => each.language === language);
    expect(own.length).toBeGreaterThan(3);
    for (const { name, code, verdict, says } of own) {
      await write(page, code);
      const given = await judged();
      const said = `${await assumed.innerText()}${await result.innerText()}`.trim();
      expect(verdict ? [verdict] : ["accepted", "unsupported"], `${name}: ${said}`).toContain(given);
      if (says) expect(said, name).toMatch(SAYS[says]);
      if (says?.startsWith("Python 2")) await expect(page.locator("#try-elsewhere")).toBeHidden();
      if (!(await offer.isVisible())) continue;
      await offer.click();
      expect(await judged(), `${name}, mended`).toBe(given);
      await expect(offer, name).toBeHidden();
    }
  });
}

test("Run and Step say what they assumed, keep the editor's lines, and offer a mend that can be undone", async ({
  page,
}) => {
  const editor = await openEditorIn(page, "javascript");
  const assumed = page.locator("#try-assumed");
  const code = "Here's mine:\n```js\nfunction findProb(n，row, column, k) {\n  return null.x;\n}\n```";
  expect(await markedLines(await run(page, code, "error"))).toEqual([4]);
  await expect(assumed).toContainText(/lines 3 to 5.*first on line 3.*findProb\(n, row, column, k\), on line 3/);
  await assumed.getByRole("button").click();
  await expect(editor.locator(".cm-line").first()).toHaveText("function knightProbability(n,k, row, column) {");
  await expect(assumed).toBeEmpty();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor).toContainText("Here's mine:");

  await write(page, code.replace("null.x", "0"));
  await expect(assumed).toBeEmpty();
  await page.locator("#try-step").click();
  await expect(page.locator("#try-trace")).toBeVisible();
  await expect(assumed).toContainText("findProb");
  await page.keyboard.press("End");
  await expect(page.locator(".cm-line.cm-runningLine")).toContainText("return 0;");
});

for (const language of ["java", "javascript", "python"]) {
  test(`${language}: Windows line ends, tabs and trailing spaces need no assumption`, async ({ page }) => {
    await openEditorIn(page, language);
    await run(page, listing(language).replaceAll("    ", "\t").replaceAll("\n", " \t\r\n"), "accepted");
    await expect(page.locator("#try-assumed")).toBeEmpty();
  });
}
