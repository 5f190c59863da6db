// Code as people paste it: it is judged as it was meant, and the page says what it assumed.
// tests/node/pasted-code.test.js runs every case.

import { cases } from "../support/cases.js";
import { listing } from "../support/listings.js";
import { markedLines, openEditorIn, run, write } from "./support/learner.js";
import { expect, test } from "./support/widget.js";

test("Python 2 is refused with what to change, and no driver is offered", async ({ page }) => {
  await openEditorIn(page, "python");
  const { code, verdict } = cases("pasted-code.jsonl").find(({ says }) => says?.startsWith("Python 2"));
  await expect(await run(page, code, verdict)).toContainText("is Python 2");
  await expect(page.locator("#try-elsewhere")).toBeHidden();
});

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
  const tag = language === "python" ? "@slow" : [];
  test(`${language}: Windows line ends, tabs and trailing spaces need no assumption`, { tag }, async ({ page }) => {
    await openEditorIn(page, language);
    await run(page, listing(language).replaceAll("    ", "\t").replaceAll("\n", " \t\r\n"), "accepted");
    await expect(page.locator("#try-assumed")).toBeEmpty();
  });
}

test("code in another language is moved there, and gives back the draft that it was pasted over", async ({ page }) => {
  const editor = await openEditorIn(page, "java");
  await write(page, "// mine");
  await write(page, listing("javascript"));
  await page.locator("#try-run").click();
  await expect(page.locator("#try-result")).toHaveAttribute("data-verdict", /./);
  await expect(page.locator("#try-driver")).toBeHidden();
  await page.getByRole("button", { name: "Move this code to JavaScript" }).dblclick();
  await page.reload();
  await expect(editor).toContainText("knightProbability = function");
  await page.locator("#try-language").selectOption("java");
  await expect(editor).toHaveText("// mine");
});
