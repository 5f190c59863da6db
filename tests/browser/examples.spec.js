// Needs examples/build.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { chance } from "../support/oracle.js";
import { SCRIPT, colourIn, expectState, visit } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const BUILT = "../target/examples";

const TUTORIAL = "../examples/tutorial/index.html";

test("the tutorial has no script of its own, and each cue shows what its prose says", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await Widget.open(page, TUTORIAL);
  await expect(page.locator("script:not([src])")).toHaveCount(0);
  const cues = {
    "one unit of water": 1,
    "make a move": 1 / 4,
    "holds an eighth": 1 / 4,
    "two wet squares": 1 / 4,
    "meet in the corner": 1 / 16,
    "one drop each": 1 / 16,
    "From a corner": chance(8, 3, 0, 0),
    "From the centre": chance(8, 3, 3, 3),
    "Play all ten moves": chance(8, 10, 0, 0),
  };
  await expect(page.locator("knight-cue")).toHaveText(Object.keys(cues));
  for (const [name, probability] of Object.entries(cues)) {
    const cue = page.getByRole("button", { name, exact: true });
    await cue.click();
    await expectState(new Widget(page, page.locator(`#${await cue.getAttribute("for")}`)), {
      probability,
      error: null,
    });
    await expect(cue).toHaveAttribute("aria-current", "true");
  }
  await expect(page.locator("main")).toContainText(`${Math.round(100 * chance(8, 3, 3, 3))}% is still there`);
});

test("the tutorial's exercise keeps its answer until it is given, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await Widget.open(page, TUTORIAL);
  const exercise = new Widget(page, page.locator("#exercise"));
  await exercise.click(0, 0);
  await expectState(exercise, { row: 1, column: 1 });
  await expect(exercise.part("frame")).not.toContainText("0.156");
  await exercise.part("ask").getByRole("textbox").pressSequentially("10/64");
  await page.keyboard.press("Enter");
  await expect(exercise.part("answer")).toHaveText(chance(4, 2, 1, 1).toFixed(5));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the tutorial steps its own listing", async ({ page }) => {
  await Widget.open(page, TUTORIAL);
  await page.locator("#listing").scrollIntoViewIfNeeded();
  const box = page.frameLocator("#listing iframe");
  await box.locator("#try-step").click();
  await expect(box.locator("#try-trace")).toHaveAttribute("data-meaning", "forward", { timeout: 45_000 });
  await expect(box.locator("#try-trace")).toContainText(chance(4, 2, 1, 1).toFixed(5));
});

test("mdBook: arrow keys scrub inside it and turn the page outside, and it follows the book's theme", async ({
  page,
}) => {
  const board = await Widget.open(page, `${BUILT}/mdbook/book/small.html`);
  await board.part("scrubber").press("ArrowRight");
  await expect(board.part("probability")).toHaveText("0.25000");
  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await expect.poll(async () => Math.max(...(await colourIn(board, 1, 1)))).toBeLessThan(100);
  await page.getByText("Each move splits").click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/chessboard\.html$/);
  await expect(board.part("answer")).toHaveText(chance(8, 10, 3, 3).toFixed(5));
});

test("reveal.js: clicks hit on a scaled slide, keys stay inside, and autoplay waits for its slide", async ({
  page,
}) => {
  const board = await Widget.open(page, `${BUILT}/reveal/index.html`);
  const later = new Widget(page, page.locator("knight-probability").last());
  await page.waitForFunction(() => window.Reveal.isReady());
  expect(await page.evaluate(() => window.Reveal.getScale())).toBeGreaterThan(1.1);
  await board.click(2, 2);
  await board.part("scrubber").press("ArrowRight");
  await expectState(board, { row: 2, column: 2, step: 1 });
  await page.keyboard.press("Space");
  await expectState(board, { step: 2 });
  expect(await page.evaluate(() => window.Reveal.getIndices().h)).toBe(0);
  await expectState(later, { step: 0, playing: false });
  await page.getByText("Six jumps in eight miss").first().click();
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => later.get("step")).toBeGreaterThan(0);
});

for (const [file, how] of [
  ["index.html", "in the browser"],
  ["server.html", "on a server and hydrated"],
]) {
  test(`React, rendered ${how}: props go in, events come out, and a render keeps the reader's state`, async ({
    page,
  }) => {
    const warnings = [];
    page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    await page.goto(new URL(`../${BUILT}/react/${file}`, import.meta.url).href);
    const [board, memo] = [new Widget(page), new Widget(page, page.locator("#memo"))];
    await expect(board.part("answer")).toHaveText("0.06250");
    await expect(page.getByText("Each move splits the water eight ways.")).toBeHidden();
    await board.click(0, 1);
    await board.button("Step forward").click();
    await expect(page.getByText("hears the step: 1 of 2")).toBeVisible();
    await page.getByRole("button", { name: "Add a move" }).click();
    await expect(page.getByText("hears the step: 1 of 3")).toBeVisible();
    await expectState(board, { column: 1, hide: ["inputs"], answer: chance(3, 3, 0, 1) });
    await expectState(memo, { traceStep: 5 });
    const cue = page.getByRole("button", { name: "first line" });
    await cue.click();
    await expectState(memo, { traceStep: 0 });
    await expect(cue).toHaveAttribute("aria-current", "true");
    expect(warnings).toEqual([]);
  });
}

// The table in docs/hosts.md. If React comes to keep these, the manual can say less.
test("React: array props and event props work in the browser, and are lost in hydration", async ({ page }) => {
  const contents = `
    import React from "react";
    import { createRoot, hydrateRoot } from "react-dom/client";
    import { renderToString } from "react-dom/server";
    function Board({ id }) {
      React.useEffect(() => void (window[id + "IsMounted"] = true));
      return <knight-probability id={id} n={3} range={[0, 2]} onstepchange={() => heard.push(id)} />;
    }
    window.heard = [];
    const [one, other] = document.querySelectorAll("div");
    createRoot(one).render(<Board id="client" />);
    other.innerHTML = renderToString(<Board id="server" />);
    hydrateRoot(other, <Board id="server" />);`;
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir, loader: "jsx" },
    bundle: true,
    minify: true,
    write: false,
  });
  await visit(page, `${SCRIPT}<div></div><div></div>`);
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.waitForFunction(() => window.clientIsMounted && window.serverIsMounted);
  for (const [id, range] of [
    ["server", null],
    ["client", [0, 2]],
  ]) {
    const board = new Widget(page, page.locator(`#${id}`));
    await board.button("Step forward").click();
    await expectState(board, { step: 1, range });
  }
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["client"]);
});

test("React: the server's page holds the settings and the fallback", () => {
  const html = readFileSync(new URL(`../${BUILT}/react/server.html`, import.meta.url), "utf8");
  expect(html).toContain('<knight-probability n="3" k="2" hide="inputs"><p>Each move');
});

test("mdBook: after a click on Play, the right arrow turns the page", async ({ page }) => {
  const board = await Widget.open(page, `${BUILT}/mdbook/book/small.html`);
  await board.button("Play").click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/chessboard\.html$/);
});

for (const [button, keys] of [
  ["Play", ["ArrowRight"]],
  ["Step forward", ["PageDown", "PageDown"]],
]) {
  test(`reveal.js: after a click on ${button}, the last of ${keys} turns the slide`, async ({ page }) => {
    const board = await Widget.open(page, `${BUILT}/reveal/index.html`);
    await page.waitForFunction(() => window.Reveal.isReady());
    const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
    await board.button(button).click();
    for (const key of keys) {
      expect(await slide()).toBe(0);
      await page.keyboard.press(key);
    }
    await expect.poll(slide).toBe(1);
  });
}
