// Needs examples/build.

import { chance } from "../support/oracle.js";
import { colourIn, expectState } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const BUILT = "../target/examples";

test("the tutorial's boards agree with its prose, and its button jumps to move 3", async ({ page }) => {
  const first = await Widget.open(page, "../examples/tutorial/index.html");
  await expect(first.part("probability")).toHaveText("0.25000");
  await expect(page.locator('[part="answer"]')).toHaveText(["0.06250", chance(8, 10, 0, 0).toFixed(5)]);
  await page.getByRole("button", { name: "Jump to move 3" }).click();
  await expectState(new Widget(page, page.locator("#chessboard")), { step: 3, probability: 0.125 });
});

test("mdBook: arrow keys scrub inside it and turn the page outside, and it follows the book's theme", async ({ page }) => {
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

test("reveal.js: clicks hit on a scaled slide, keys stay inside, and autoplay waits for its slide", async ({ page }) => {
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

test("React: props go in, events come out, and a render keeps the reader's state", async ({ page }) => {
  await page.goto(new URL(`../${BUILT}/react/index.html`, import.meta.url).href);
  const board = new Widget(page);
  await expect(board.part("answer")).toHaveText("0.06250");
  await board.click(0, 1);
  await board.button("Step forward").click();
  await page.getByRole("button", { name: "Add a move" }).click();
  await expect(page.getByText("hears the step: 1 of 3")).toBeVisible();
  await expectState(board, { column: 1, hide: ["inputs"], answer: chance(3, 3, 0, 1) });
});

test("mdBook: after a click on Play, the right arrow turns the page", async ({ page }) => {
  const board = await Widget.open(page, `${BUILT}/mdbook/book/small.html`);
  await board.button("Play").click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/chessboard\.html$/);
});

for (const [button, keys] of [["Play", ["ArrowRight"]], ["Step forward", ["PageDown", "PageDown"]]]) {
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
