import { test as lenient } from "@playwright/test";
import { createServer } from "node:http";
import { BUGGY, RIGHT, SLOW, source } from "../support/buggy.js";
import { openEditor, run } from "./support/learner.js";
import { Widget, expect, test } from "./support/widget.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => window === top && localStorage.setItem("knight-probability:language", '{"version":1,"text":"javascript","kept":[]}')));

test("the editor loads only when it comes into view, with the stub", async ({ page }) => {
  await Widget.open(page, "index.html?k=10");
  await expect(page.locator('script[src="editor.js"]')).toHaveCount(0);
  await expect(await openEditor(page)).toContainText("function knightProbability(n, k, row, column)");
});

test("a right solution passes, and one that rounds small answers away gets a warning", async ({ page }) => {
  await openEditor(page);
  await expect(await run(page, source(RIGHT))).toContainText(/All \d+ inputs pass\./);
  const rounded = source(RIGHT.replace("return go(row, column, k)", "return Number(go(row, column, k).toFixed(5))"));
  await expect(await run(page, rounded)).toContainText("only because the true answer is below 1e-5");
});

for (const [id, body] of Object.entries(BUGGY)) {
  test(`${id} is named, with an input that really fails, shown on the board`, async ({ page }) => {
    await openEditor(page);
    const result = await run(page, source(body));
    await expect(result.locator("[data-mistake]")).toHaveAttribute("data-mistake", id);
    const [, n, k, row, column, yours, answer] = /n = (\d+), k = (\d+), row = (\d+), column = (\d+): yours returns (\S+), and the answer is (\S+)\./.exec(await result.innerText()).map(Number);
    expect(Math.abs(yours - answer) <= 1e-5).toBe(false);
    const board = new Widget(page, page.locator("#try-board"));
    await expect(board.host).toBeVisible();
    expect(await board.get("query")).toContain(`n=${n}&k=${k}&row=${row}&column=${column}`);
    expect([await board.get("view"), await board.get("mistake")]).toEqual(["mistake", id]);
  });
}

test("an endless loop is stopped while the page stays usable, and slow recursion points to the memo", async ({ page }) => {
  await openEditor(page);
  const stopped = run(page, source("while (true) {}"));
  await expect(page.locator("#try-result")).toContainText("Running");
  await page.locator("#notes").pressSequentially("still here");
  await expect(await stopped).toContainText(/Stopped after 3 seconds on n = 1.*never ends/);
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(await run(page, source(SLOW))).toContainText("add memoisation by row, column and moves left");
});

// Chromium logs the learner's own errors, so these do not use the test that forbids any.
lenient("code that gives no number gets a clear message, as text", async ({ page }) => {
  await openEditor(page);
  for (const [code, message] of [
    [source("\nreturn 1 +;"), /syntax error.*Line 2/],
    [source("\n\nthrow new Error('<b>no</b>');"), /threw an error on n = 1.*Line 3: Error: <b>no<\/b>/],
    [source("return knightProbability(n, k, row, column);"), /RangeError/],
    [source("console.log('got', [n, k]);"), /returned nothing.*got \[1,0\]/s],
    [source("return '1';"), /returned 1 \(string\).*must return a number/],
    [`async ${source("return 1;")}`, /returned a promise/],
    ["let other = 1;", /no function named knightProbability/],
    ["null.x;", /before the first call.*TypeError/],
    ["for (;;);", /Stopped after 3 seconds before the first call/],
    [source("return 0.123;"), /No known mistake gives these answers/],
  ]) {
    await expect(await run(page, code)).toContainText(message);
  }
});

lenient("the code can reach neither the page, nor storage, nor the network", async ({ page }) => {
  let requests = 0;
  const server = createServer((_, response) => (requests++, response.end())).listen(0, "127.0.0.1");
  await openEditor(page);
  const address = `http://127.0.0.1:${server.address().port}/`;
  const result = await run(page, source(`
    const tries = {
      document: () => document.title,
      localStorage: () => localStorage.length,
      indexedDB: () => indexedDB.open("x"),
      request: () => { const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send(); },
      script: () => importScripts("${address}"),
    };
    const blocked = (name) => { try { tries[name](); } catch { return true; } };
    throw "blocked: " + Object.keys(tries).filter(blocked);`));
  server.close();
  await expect(result).toContainText("blocked: document,localStorage,indexedDB,request,script");
  expect(requests).toBe(0);
});

test("another language gets its stub and inputs to run elsewhere", async ({ page }) => {
  const editor = await openEditor(page);
  await page.locator("#try-language").selectOption("Java");
  await expect(editor).toContainText("public double knightProbability(int n, int k, int row, int column)");
  await expect(page.locator("#try-run")).toBeHidden();
  await expect(page.getByRole("link", { name: "Submit on LeetCode" })).toBeVisible();
  await page.getByRole("button", { name: "Check what it printed" }).nth(1).click();
  await page.keyboard.type("0,49870\n");
  await expect(page.locator("#why-result")).toContainText("A memo without the moves left");
});
