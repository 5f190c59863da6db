// practice.html and the lesson: links to a run, and the way from one problem to the next.

import { downloaded, openEditor, run, write } from "./support/learner.js";
import { solution } from "./support/site.js";
import { Widget, dist, expect, test } from "./support/widget.js";

const KNIGHT = solution("688/grids/push.java");
const GAME = solution("837/forward/window.java");
const code = (page) => page.locator("knight-practice").evaluate((it) => it.ready.then(() => it.code));

async function openPractice(page, rest = "") {
  await page.goto(new URL(`practice.html${rest}`, dist).href);
  await expect(page.locator(".cm-content")).toBeVisible();
}

test("the lesson loads the debugger only when the reader nears it", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url().split("/").at(-1)));
  await Widget.open(page, "index.html");
  expect(scripts).toEqual(["index.html", "page.js"]);
  await page.getByRole("link", { name: "Find your code’s wrong line" }).click();
  await expect(page.locator("#try-statement")).toContainText("A knight starts");
});

test("a link opens a run without running it or touching the draft, and Step goes to its step", async ({ page }) => {
  const sent = `${GAME.replace("i >= maxPts", "i > maxPts")}// <img src=x onerror="window.ran = 1">`;
  await openPractice(page, "?problem=837&language=java");
  await run(page, sent, "wrong");
  await page.locator("#try-trace").getByRole("button", { name: "Step forward" }).click();
  const position = await page.locator('#try-trace [part~="position"]').textContent();
  const link = await page.locator("#try-link").getAttribute("href");
  await write(page, "my draft");

  await page.goto(link);
  await expect(page.locator("#try-notice")).toContainText("came in a link");
  expect([await code(page), await page.evaluate(() => window.ran)]).toEqual([sent, undefined]);
  await expect(page.locator("#try-result")).toBeEmpty();
  await page.locator("#try-step").click();
  await expect(page.locator('#try-trace [part~="position"]')).toHaveText(position);
  await write(page, "a tutor's edit");
  await page.getByRole("button", { name: "Back to my draft" }).click();
  expect(await code(page)).toBe("my draft");
  await page.goBack();
  await expect.poll(() => code(page)).toBe("a tutor's edit");

  await page.goto(link.slice(0, -40));
  await expect(page.locator("#try-notice")).toContainText("cut short");
  await page.goto(link.replace("#run=", "#run=AAAA"));
  await expect(page.locator("#try-notice")).toContainText("damaged");
});

test("Copy link copies the link's own address", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPractice(page);
  await run(page, KNIGHT, "accepted");
  await page.getByText("Copy link").click();
  await expect(page.locator("#try-link")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await page.locator("#try-link").getAttribute("href"),
  );
});

test("a pass says what ran, leads on and is remembered, and each problem keeps its drafts", async ({ page }) => {
  await openEditor(page);
  await expect(page.locator("#try-solution")).toBeHidden();
  const result = await run(page, KNIGHT, "accepted");
  await expect(result).toContainText("kept only the latest layers");
  await result.getByRole("button", { name: "Next problem: 576" }).click();
  expect(await code(page)).toContain("public int findPaths(int m, int n, int maxMove");
  await expect(await run(page, solution("576/table/backward.java"), "accepted")).toContainText("keep just two");
  await page.locator("#try-solution").click();
  await expect(page.locator(".cm-content")).toContainText("with one move fewer");

  await openPractice(page);
  await expect(page.locator("#try-problem option", { hasText: "✓" })).toHaveText([/^688/, /^576/]);
  expect(await code(page)).toBe(solution("576/table/backward.java"));
  const markdown = String(await downloaded(page, page.locator("#try-save")));
  expect(markdown).toMatch(/## Java\n.*knightProbability.*## 576: Java\n.*findPaths/s);
});

test("code under the wrong problem is offered the right one, and the draft that it replaced comes back", async ({
  page,
}) => {
  await openPractice(page);
  await write(page, KNIGHT);
  const result = await run(page, GAME, "error");
  await result.getByRole("button", { name: "Move this code to 837" }).dblclick();
  await expect(page.locator("#try-problem")).toHaveValue("837");
  expect(await code(page)).toBe(GAME);
  await page.locator("#try-problem").selectOption("688");
  expect(await code(page)).toBe(KNIGHT);
});

test("The pattern leads to each problem, with its water where the element can show it", async ({ page }) => {
  await Widget.open(page, "index.html");
  for (const [problem, value] of [
    ["837", 0.73278],
    ["576", 6],
    ["808", null],
  ]) {
    await page.locator(`a[data-opens="${problem}"]`).click();
    await expect(page.locator("#try-problem")).toHaveValue(problem);
    const figure = page.locator("#try-figure");
    if (value) await expect.poll(() => figure.evaluate((it) => it.value)).toBeCloseTo(value, 5);
    else await expect(figure).toBeHidden();
  }
});
