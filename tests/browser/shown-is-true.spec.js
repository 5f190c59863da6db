// What is shown is true of the board as it is now, and stays long enough to be seen.

import { parse } from "csv-parse/sync";
import { frames } from "./support/host.js";
import { downloaded, openWhyWrong } from "./support/learner.js";
import { Widget, expect, test } from "./support/widget.js";

const MANY_JUMPS = Array.from({ length: 32 }, (_, index) => `${(index >> 3) - 2},${(index % 8) - 4}`).join("+");

test("a refused paste is said until the reader acts, however many moves play", async ({ page }) => {
  const board = await Widget.open(page, "index.html?k=1000&speed=30");
  await board.button("Play").click();
  await board.paste("size n", "3 2 5 0");
  const step = await board.get("step");
  await expect.poll(() => board.get("step")).toBeGreaterThan(step + 5);
  await expect(board.part("narration")).toContainText("That paste was not used. row is 5");
  await board.button("Pause").click();
  await expect(board.part("narration")).toContainText("Move");
});

test.describe("on a phone with its keyboard up", () => {
  test.use({ viewport: { width: 360, height: 300 }, hasTouch: true, isMobile: true });

  for (const view of ["forward", "memo", "mistake"]) {
    test(`the error for a typed value is in view with its box: ${view}`, async ({ page }) => {
      const board = await Widget.open(page, `index.html?n=4&view=${view}`);
      const box = board.host.getByLabel("moves k");
      await box.evaluate((input) => input.scrollIntoView({ block: "center" }));
      await board.type("moves k", "x");
      await expect(board.part("error")).toBeInViewport({ ratio: 1 });
      await expect(box).toBeInViewport();
    });
  }
});

test("the exact answer is the main board's, names its holes, and goes during an error", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=3&k=1&holes=1,2");
  await page.getByText("The exact answer").click();
  await new Widget(page, page.locator("knight-probability").nth(1)).click(1, 1);
  await expect(page.locator("#exact p")).toHaveText(
    "For a knight on 3×3 with 1 hole, 1 move from (0, 0): 1 of 8 paths stay on the board.",
  );
  expect(await board.host.evaluate(async (element) => (await element.export("svg")).text())).toContain(
    "3×3 with 1 hole",
  );
  await board.type("moves k", "x");
  await expect(page.locator("#exact p")).toHaveText(/^\s*The board above shows an error/);
});

test("the exact answer is not counted while its drawer is closed, and its limit counts the jumps", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=3&k=2");
  await frames(page);
  await expect(page.locator("#exact-answer")).toBeEmpty();
  await board.set({ query: `n=256&k=123&piece=${MANY_JUMPS}` });
  await page.getByText("The exact answer").click();
  await expect(page.locator("#exact-answer")).toContainText("limit for exact counts is k = 9");
});

test("the backward view's CSV holds its own numbers, under their own name", async ({ page }) => {
  await Widget.open(page, "index.html?view=backward&n=3&k=1");
  await page.getByText("Export", { exact: true }).click();
  const rows = parse(await downloaded(page, page.getByRole("button", { name: /^CSV/ })), { columns: true, cast: true });
  expect(rows.map((row) => row.survival)).toEqual([
    ...Array(9).fill(1),
    0.25,
    0.25,
    0.25,
    0.25,
    0,
    0.25,
    0.25,
    0.25,
    0.25,
  ]);
});

test("a CSV asked for during a GIF gives both", async ({ page }) => {
  await Widget.open(page, "index.html?n=8&k=12");
  const files = [];
  page.on("download", (download) => files.push(download.suggestedFilename()));
  await page.getByText("Export", { exact: true }).click();
  await page.getByRole("button", { name: "GIF" }).dblclick();
  await page.getByRole("button", { name: /^CSV/ }).click();
  await expect
    .poll(() => files.toSorted(), { timeout: 40_000 })
    .toEqual(["knight-probability.csv", "knight-probability.gif"]);
});

test("Share's boxes start as the board has them, and can take those settings away", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await Widget.open(page, "index.html?hide=inputs+answer&autoplay&loop");
  await page.getByText("Share or embed").click();
  await page.getByText("More", { exact: true }).click();
  for (const id of ["hide-inputs", "hide-answer", "share-autoplay", "share-loop"]) {
    await expect(page.locator(`#${id}`)).toBeChecked();
    await page.locator(`#${id}`).uncheck();
  }
  await expect(page.locator("#share-link")).toHaveValue(/\?n=8&k=10&row=0&column=0$/);
});

test("Share carries a step that the reader chose, and none that the opening play reached", async ({ page }) => {
  const board = await Widget.open(page, "index.html");
  await expect.poll(() => board.get("step")).toBeGreaterThan(0);
  await page.getByText("Share or embed").click();
  await expect(page.locator("#share-script")).toHaveValue(/<knight-probability n=/);
  await expect(page.locator("#share-script")).not.toHaveValue(/step=/);
  await board.part("scrubber").press("End");
  await expect(page.locator("#share-script")).toHaveValue(/step="\d+"/);
});

test("Share carries no step that a link's autoplay reached, on either board", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=8&k=100&speed=5&autoplay");
  await page.getByText("Share or embed").click();
  await page.locator("#playground-board").scrollIntoViewIfNeeded();
  const step = await board.get("step");
  await expect.poll(() => board.get("step")).toBeGreaterThan(step + 1);
  await expect(page.locator("#share-link")).toHaveValue(/column=0&autoplay=true/);
  expect(page.url()).not.toContain("step=");
});

test("after a click during the opening play, Share has the step on show", async ({ page }) => {
  const board = await Widget.open(page, "index.html");
  await board.click(2, 2);
  await expect.poll(() => board.get("step")).toBeGreaterThan(0);
  await page.getByText("Share or embed").click();
  await expect
    .poll(async () => (await page.locator("#share-link").inputValue()).includes(`step=${await board.get("step")}&`))
    .toBe(true);
});

test("the exact answer waits for the reader's", async ({ page }) => {
  await Widget.open(page, "index.html?n=3&k=2&ask");
  await page.getByText("The exact answer").click();
  await expect(page.locator("#exact-answer")).toContainText("keeps its answer hidden");
  await page.locator("#playground-board").locator("[part=ask] input").fill("1/16");
  await page.keyboard.press("Enter");
  await expect(page.locator("#exact-answer")).toContainText("4 of 64");
});

test("a pasted number with separators is one number, and a GIF's error names its box", async ({ page }) => {
  const board = await Widget.open(page, "index.html?k=5");
  await board.host.getByLabel("moves k").selectText();
  await board.paste("moves k", "1,000,000");
  await expect(board.part("error")).toContainText("but it must be a whole number from 0 to 10,000");
  await board.type("moves k", "5");
  await page.getByText("Export", { exact: true }).click();
  await page.locator("#export-range").fill("4-2");
  await page.getByRole("button", { name: "GIF" }).click();
  await expect(page.locator("#export-status")).toContainText('"of moves" is "4-2"');
});

test("the drawer's message, its menu and the simulation's button follow the board", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=8&row=7&simulate");
  await page.getByText("Other pieces and boards").click();
  await page.locator("#piece-jumps").fill("0,1 0,1");
  await page.keyboard.press("Enter");
  await expect(page.locator("#piece-name")).toHaveValue("");
  await board.set({ piece: "king", view: "backward" });
  await expect(page.locator("#variant-message")).toBeEmpty();
  await expect(page.locator("#piece-name")).toHaveValue("king");
  await expect(page.locator("#simulate")).toHaveText("Drop 1,000 kings");
});

for (const query of [
  "n=40&k=10&row=19&column=19&step=10&simulate",
  "n=256&k=70&row=128&column=128&step=70",
  "n=256&k=70&row=128&column=128&step=70&view=backward",
]) {
  test(`no figure claims certainty where a path leaves: ${query}`, async ({ page }) => {
    const board = await Widget.open(page, `embed.html?${query}`);
    await expect(board.part("answer")).toHaveText(">0.99999");
    const svg = await board.host.evaluate(async (element) => (await element.export("svg")).text());
    expect(svg).not.toMatch(/1\.00000|100%/);
    await board.set({ k: 9, step: 9 });
    await expect(board.part("answer")).toHaveText("1.00000");
  });
}

test("a tie rounded to even, as C and Python print it, is taken as the same number", async ({ page }) => {
  await Widget.open(page, "index.html?k=10");
  await openWhyWrong(page);
  for (const [input, verdict] of [
    ["3 3 0 0", "The judge accepts"],
    ["3 2 0 0", "One move too many"],
  ]) {
    await page.locator("#why-case").fill(input);
    await page.locator("#why-answer").fill("0.01562");
    await page.keyboard.press("Enter");
    await expect(page.locator("#why-result")).toContainText(verdict);
  }
});

test("predict takes an answer below the smallest double, and gives none away", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=predict&n=3&k=1000&step=600");
  await expect(board.part("answer")).toHaveCount(0);
  for (const name of Array(2).fill(["Check", "Show the answer", "Next question"]).flat()) {
    const box = board.part("question").getByRole("textbox");
    if (name === "Check") await ((await box.isVisible()) ? box.fill("0") : board.click(1, 1));
    await board.button(name).click();
  }
  await board.part("question").getByRole("textbox").fill("1.45e-362");
  await board.button("Check").click();
  await expect(board.part("feedback")).toContainText("Right.");
});

test("a double click on Check does not skip the feedback", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=predict&n=3&k=2");
  await board.click(1, 1);
  await board.button("Check").dblclick();
  await expect(board.part("feedback")).toContainText("You have one more try.");
});

test("messages use the reader's words", async ({ page }) => {
  const board = await Widget.open(page, "index.html?holes=0,0");
  await expect(board.part("error")).toContainText("The start, (0, 0), is one of the holes.");
  await openWhyWrong(page);
  await page.locator("#why-case").fill("3 2 0");
  await page.locator("#why-answer").press("Enter");
  await expect(page.locator("#why-result")).toContainText("The test case has 3 numbers");
});
