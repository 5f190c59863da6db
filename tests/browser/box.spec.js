// <knight-practice> in an author's page.

import { test as mayLogErrors } from "@playwright/test";
import { asHtml, boxOf, serveTutorial, solution } from "./support/site.js";
import { expect, test } from "./support/widget.js";

const RIGHT = solution("688/grids/push.java");
const WRONG = RIGHT.replace("/ 8", "/ 7");
const box = (attributes, code = WRONG) =>
  `<knight-practice ${attributes}><pre data-language="java">${asHtml(code)}</pre></knight-practice>`;

test("on a phone, Step scrolls the host's page to the tables", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await serveTutorial(page, box('id="a" mode="step"', RIGHT));
  const { inside } = await boxOf(page, "a");
  await inside("#try-step").click();
  await expect(inside('#try-trace [part~="scrubber"]')).toBeInViewport();
});

test("it loads when it is near, runs only when asked, and gives its verdict", async ({ page }) => {
  const requests = await serveTutorial(page, `<div style="height:5000px"></div>${box('id="a"')}`);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(requests).toEqual(["knight-practice.js"]);
  await page.keyboard.press("End");
  await expect(page.frameLocator("#a iframe").locator(".cm-content")).toContainText("knightProbability");
  expect(requests.toSorted()).toEqual(["editor.js", "knight-practice.js", "practice.js"]);
  const { element, inside, run } = await boxOf(page, "a");
  const heard = element.evaluate(
    (it) => new Promise((done) => it.addEventListener("verdict", ({ detail }) => done(detail))),
  );
  await inside("#try-run").click();
  expect(await heard).toEqual({ verdict: "wrong", line: 16 });
  expect(await run(RIGHT)).toEqual({ verdict: "accepted", line: null });
  await expect(inside("[data-problem]")).toHaveCount(0);
  await inside("#try-reset").click();
  await expect(inside(".cm-content")).toContainText("/ 7");
});

test("at 1366×768 the marked line, the sentence and the tables show together", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await serveTutorial(page, box('id="a"'));
  const { inside, run } = await boxOf(page, "a");
  await run();
  for (const part of [".cm-line.cm-faultLine", "[data-claims]", '#try-trace [part~="board"]'])
    await expect(inside(part)).toBeInViewport({ ratio: 0.9 });
});

test("a listing is only stepped, and a click on a line's number goes there", async ({ page }) => {
  await serveTutorial(page, box('id="a" mode="step" case="4 2 0 1"', RIGHT));
  const { inside, code } = await boxOf(page, "a");
  await expect(inside("#try-run")).toBeHidden();
  await inside(".cm-content").click();
  await page.keyboard.type("x");
  expect(await code()).toBe(RIGHT.trimEnd());
  await inside("#try-step").click();
  await expect(inside("#try-trace")).toHaveAttribute("data-meaning", "forward");
  await inside(".cm-lineNumbers").getByText("16", { exact: true }).click();
  await expect(inside(".cm-line.cm-runningLine")).toContainText("/ 8");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("two boxes and two tabs keep each other's text, under a hostile host", async ({ page, context }) => {
  const head = `<style>* { font-size: 3px !important; direction: rtl } button, iframe, pre, div { display: none !important }</style>
    <script>for (const type of ["keydown", "beforeinput"]) addEventListener(type, (event) => event.preventDefault(), true)</script>`;
  await serveTutorial(page, box('id="a"', "a") + box('id="b"', "b"), { head });
  const other = await context.newPage();
  await other.goto(page.url());
  for (const [tab, id, text] of [
    [page, "a", " one"],
    [other, "b", " two"],
    [other, "a", " three"],
  ]) {
    const { inside, code } = await boxOf(tab, id);
    if (text === " three") await expect.poll(code).toBe("a one");
    await inside(".cm-content").press("ControlOrMeta+End");
    await tab.keyboard.type(text);
  }
  await expect.poll((await boxOf(page, "a")).code).toBe("a one three");
  await page.reload();
  expect([await (await boxOf(page, "a")).code(), await (await boxOf(page, "b")).code()]).toEqual([
    "a one three",
    "b two",
  ]);
});

test("it follows the page's language, its theme, and its attributes, and survives a move", async ({ page }) => {
  await serveTutorial(page, `<p></p>${box('id="a" languages="java python"')}`, { lang: "zh-CN" });
  const { element, inside, code } = await boxOf(page, "a");
  await expect(inside("#try-run")).toHaveText("运行");
  await expect(inside("#try-language option")).toHaveText(["Java", "Python"]);
  await expect(inside("html")).toHaveAttribute("data-theme", "light");
  await page.evaluate(() => (document.body.style.color = "oklch(0.95 0 0)"));
  await expect(inside("html")).toHaveAttribute("data-theme", "dark");
  await element.evaluate((it) => Object.assign(it, { problem: 837, language: "python" }));
  expect(await code()).toContain("def new21Game");
  await element.evaluate((it) => it.setAttribute("problem", "1"));
  await expect(inside("#try-notice")).toContainText("688");
  await element.evaluate((it) => Object.assign(it, { problem: 837, code: "mine" }));
  await element.evaluate((it) => document.querySelector("p").before(it));
  await expect(inside(".cm-content")).toHaveText("mine");
});

test("a tag that HTML took from the starter code is named", async ({ page }) => {
  await serveTutorial(
    page,
    '<knight-practice id="a"><pre data-language="cpp">vector<double> row;</pre></knight-practice>',
  );
  await expect((await boxOf(page, "a")).inside("#try-notice")).toContainText("<double>");
});

test("a missing runtime is named, and the code stays", async ({ page }) => {
  await serveTutorial(page, box('id="a"'), { missing: /^runtimes/ });
  const { inside, run, code } = await boxOf(page, "a");
  expect([await run(), await code()]).toEqual([{ verdict: "unsupported", line: null }, WRONG]);
  await expect(inside("#try-result")).toContainText("runtimes/java.js");
});

for (const [cause, options] of [
  ["practice.js did not load", { missing: /^practice/ }],
  ["script-src 'unsafe-inline'", { headers: { "content-security-policy": "script-src https://files.test" } }],
  [
    "script-src 'unsafe-eval'",
    { headers: { "content-security-policy": "script-src https://files.test 'unsafe-inline'" } },
  ],
  ["style-src 'unsafe-inline'", { headers: { "content-security-policy": "style-src 'self'" } }],
  ["allow-same-origin", { headers: { "content-security-policy": "sandbox allow-scripts" } }],
  ["TrustedHTML", { headers: { "content-security-policy": "require-trusted-types-for 'script'" } }],
]) {
  mayLogErrors(`the starter code stays, with the cause: ${cause}`, async ({ page }) => {
    await serveTutorial(page, box('id="a"'), options);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("#a pre")).toBeVisible();
    expect(await page.locator("#a").evaluate((it) => it.run())).toEqual({ verdict: "unsupported", line: null });
  });
}
