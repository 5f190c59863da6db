import { test as lenient } from "@playwright/test";
import { createServer } from "node:http";
import { RIGHT, source } from "../support/buggy.js";
import { WITH_BODY, listing, overwriting } from "../support/listings.js";
import { chance } from "../support/oracle.js";
import { markedLines, openEditor, openEditorIn, run, valuesOf, write } from "./support/learner.js";
import { Widget, expect, test } from "./support/widget.js";

const right = (language) => (language === "typescript" ? WITH_BODY.typescript(RIGHT) : listing(language));
const markedLine = (page) => page.locator(".cm-line:has(.cm-lintRange-error)");
const boardOf = (page, id) => new Widget(page, page.locator(id));

test("the editor and each runtime load only when they are needed", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url().split("/dist/")[1] ?? ""));
  await Widget.open(page, "index.html?k=10");
  expect(scripts).toEqual(["index.html?k=10", "page.js"]);
  await expect(await openEditor(page)).toContainText(
    "public double knightProbability(int n, int k, int row, int column)",
  );
  await run(page, listing("java"), "accepted");
  await page.locator("#try-language").selectOption("python");
  expect(scripts.filter((name) => name.includes("python"))).toEqual([]);
});

for (const language of ["java", "python", "javascript"]) {
  test(`in ${language}, the memo passes, and a wrong solution leads to its line`, async ({ page }) => {
    await openEditorIn(page, language);
    await expect(await run(page, listing(language, "memo"), "accepted")).toContainText(/All [\d,]+ inputs pass\./);
    const code = overwriting(language);
    const result = await run(page, code, "wrong");
    // All of this is there as soon as the verdict is.
    expect(await page.locator("#try-trace").getAttribute("data-meaning")).toBe("forward");
    expect(await valuesOf(result, "data-mistake")).toEqual(["overwrite"]);
    const changed = listing(language)
      .split("\n")
      .findIndex((line) => !code.includes(line));
    expect(await markedLines(result)).toEqual([changed + 1]);
    await expect(result).toContainText(
      new RegExp(`n = 4, k = 2, row = 0, column = 1: yours returns .*, and the answer is ${chance(4, 2, 0, 1)}`),
    );
    await expect(page.locator("#try-board")).toBeHidden();
    await result.getByRole("button", { name: "Step through it" }).click();
    await expect(boardOf(page, "#try-trace").part("scrubber")).toBeFocused();
  });
}

test("answers that many slips give are only suspected, and drawn beside the right ones", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const result = await run(page, source("return k ? 0 : 1;"), "wrong");
  await expect(result.locator("[data-mistake], [data-line]")).toHaveCount(0);
  await expect(result.locator('[data-suspect="integer-division"]')).toBeVisible();
  await expect(result.locator("[data-finding]:visible")).toHaveCount(0);
  await result.getByText("More about its answers").click();
  await expect(result.locator('[data-finding="always-zero"]')).toBeVisible();
  await expect(page.locator("#try-trace")).toHaveAttribute("data-meaning", "none");
  const board = boardOf(page, "#try-board");
  await expect(board.part("narration")).toHaveText("On (0, 0) yours has 0.00000, where it should have 0.25000.");
  await expect(board.part("legend")).not.toContainText("arrow");
  await board.part("scrubber").press("Home");
  await expect(board.part("narration")).toHaveText("The two boards agree here.");
});

const FAULTS = {
  java: {
    syntax: "int x = 1.5; return x;",
    thrown: "return (new int[n])[n];",
    endless: "while (true) {}",
    deep: "return knightProbability(n, k, row, column);",
    hog: "List<double[]> all = new ArrayList<>(); while (true) all.add(new double[1000000]);",
  },
  python: {
    syntax: "return 1 +",
    thrown: "return [][n]",
    endless: "while True: pass",
    deep: "return self.knightProbability(n, k, row, column)",
    hog: "return [[0.0] * 10**6 for _ in range(10**6)]",
  },
  javascript: {
    syntax: "return 1 +;",
    thrown: "return null.x;",
    endless: "while (true) {}",
    deep: "return 1 + knightProbability(n, k, row, column);",
    hog: "for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));",
  },
};
FAULTS.typescript = FAULTS.javascript;

// Chromium logs the learner's own errors, so these do not use the test that forbids any.
for (const [language, { syntax, thrown, endless, deep, hog }] of Object.entries(FAULTS)) {
  lenient(
    `in ${language}, errors mark their line, and no runaway loses the draft or the next run`,
    { tag: language === "javascript" ? [] : "@slow" },
    async ({ page }) => {
      lenient.slow();
      const editor = await openEditorIn(page, language);
      for (const body of [syntax, thrown]) {
        await expect(await run(page, WITH_BODY[language](body), "error")).toContainText("Line 3");
        await expect(markedLine(page)).toContainText(body);
      }
      await expect(await run(page, WITH_BODY[language](deep), "error")).toContainText("recursion went too deep");

      await write(page, WITH_BODY[language](endless));
      await page.locator("#try-run").click();
      await page.locator("#try-case").pressSequentially("3 2 0 0");
      await page.locator("#try-stop").click();
      await expect(page.locator("#try-result")).toHaveText("Stopped.");
      await expect(markedLine(page)).toHaveCount(0);

      await write(page, WITH_BODY[language](hog));
      await page.locator("#try-run").click();
      await expect(page.locator("#try-result")).toHaveAttribute("data-verdict", /error|timeout/, { timeout: 60_000 });
      await expect(editor).toContainText(hog);
      await run(page, right(language), "accepted");
    },
  );
}

// tests/node/verdicts.test.js has the other causes of a time limit, and each named mistake.
test("a time limit is blamed on the endless loop that was seen", { tag: "@slow" }, async ({ page }) => {
  await openEditorIn(page, "javascript");
  const result = await run(page, source("\nwhile (k > 0) {}\nreturn 1;"), "timeout");
  await expect(result).toContainText(/3 seconds on n = 1, k = 1.*condition on line 2 reads only k/);
  expect([await valuesOf(result, "data-finding"), await markedLines(result)]).toEqual([["endless-loop"], [2]]);
});

test("one that rounds small answers away passes with a warning, which goes stale with an edit", async ({ page }) => {
  const editor = await openEditorIn(page, "javascript");
  const rounded = source(RIGHT.replace("return go(row, column, k)", "return Number(go(row, column, k).toFixed(5))"));
  await expect((await run(page, rounded, "accepted")).locator("[data-finding]")).toContainText("1e-5");
  await expect(page.locator("#try-stale")).toBeHidden();
  await editor.press("x");
  await expect(page.locator("#try-stale")).toBeVisible();
  await page.locator("#try-language").selectOption("java");
  await expect(page.locator("#try-result")).not.toHaveAttribute("data-verdict");
});

test("printed grids are drawn beside the true ones", async ({ page }) => {
  await openEditorIn(page, "java");
  await run(
    page,
    overwriting("java").replace("cur = next;", "cur = next; System.out.println(Arrays.deepToString(cur));"),
    "wrong",
  );
  const grids = boardOf(page, "#try-printed");
  await expect(grids.part("position")).toHaveText("1 / 1");
  await expect(grids.part("narration")).toContainText("On (0, 1) yours has 0.01563, where it should have 0.04688");
});

lenient("code that gives no number gets a clear message, as text", { tag: "@slow" }, async ({ page }) => {
  await openEditorIn(page, "javascript");
  for (const [code, message] of [
    [source("\n\nthrow new Error('<b>no</b>');"), /threw an error on n = 4.*Line 3: Error: <b>no<\/b>/],
    [source("return '1';"), /returned .*1.*\(string\).*must return a number/],
    [`async ${source("return 1;")}`, /returned a promise/],
    ["let other = 1;", /no function named knightProbability/],
    [source("console.log('got', NaN, new Map([[n, k]]));"), /returned nothing/],
  ]) {
    await expect(await run(page, code, "error")).toContainText(message);
  }
  await expect(page.locator("#try-log-text")).toHaveText(/got NaN Map.*1.*0/);
  await expect(await run(page, `for (;;);${source(RIGHT)}`, "timeout")).toContainText("before the first call");
});

lenient("the code can reach neither the page, nor storage, nor the network", async ({ page }) => {
  let requests = 0;
  const server = createServer((_, response) => (requests++, response.end())).listen(0, "127.0.0.1");
  await openEditorIn(page, "javascript");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const result = await run(
    page,
    source(`
    const tries = {
      document: () => document.title,
      localStorage: () => localStorage.length,
      indexedDB: () => indexedDB.open("x"),
      request: () => { const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send(); },
      script: () => importScripts("${address}"),
    };
    const blocked = (name) => { try { tries[name](); } catch { return true; } };
    throw "blocked: " + Object.keys(tries).filter(blocked);`),
    "error",
  );
  server.close();
  await expect(result).toContainText("blocked: document,localStorage,indexedDB,request,script");
  expect(requests).toBe(0);
});

test("hints come one at a time, and the result is beside the editor", async ({ page }) => {
  const editor = await openEditor(page);
  const hints = page.locator("#try-hints li:visible");
  await expect(hints).toHaveCount(0);
  await page.locator("#try-hint").dblclick();
  await expect(hints).toHaveCount(1);
  await page.locator("#try-hint").press("Enter");
  await expect(hints).toHaveCount(2);
  const [code, result] = [
    await editor.boundingBox(),
    await (await run(page, listing("java"), "accepted")).boundingBox(),
  ];
  expect(result.x).toBeGreaterThan(code.x + 400);
});

test("Back never shows Run beside a language that does not run", async ({ page }) => {
  await openEditorIn(page, "rust");
  await page.goto(new URL("embed.html", page.url()).href);
  await page.goBack();
  await expect(page.locator("#try-language")).toHaveValue("rust");
  await expect(page.locator("#try-driver")).toBeVisible();
  await expect(page.locator("#try-run")).toBeHidden();
});

test("the editor's search panel can be read in the dark", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await (await openEditor(page)).press("ControlOrMeta+f");
  for (const control of [".cm-textfield", ".cm-button"]) {
    await expect(page.locator(control).first()).toHaveCSS("background-color", "rgb(16, 21, 28)");
    await expect(page.locator(control).first()).toHaveCSS("background-image", "none");
    await expect(page.locator(control).first()).toHaveCSS("color", "rgb(233, 238, 245)");
  }
});
