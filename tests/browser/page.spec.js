import { chance } from "../support/oracle.js";
import { Widget, expect, test } from "./support/widget.js";

const STILL = "index.html?n=8&k=10&row=0&column=0";

test("it opens pouring, and the presets give the classic answers", async ({ page }) => {
  const board = await Widget.open(page, "index.html");
  await expect.poll(() => board.get("step")).toBeGreaterThan(0);
  await page.getByRole("link", { name: /Example 1/ }).click();
  await expect(board.part("answer")).toHaveText("0.06250");
  await expect(board.part("probability")).toHaveText("0.06250");
  await page.getByRole("link", { name: /Example 2/ }).click();
  await expect(board.part("answer")).toHaveText("1.00000");
});

test("with reduced motion, or with settings in its address, it opens still", async ({ page }) => {
  expect(await (await Widget.open(page, STILL)).get("playing")).toBe(false);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await (await Widget.open(page, "index.html")).get("playing")).toBe(false);
});

test("an answer below the smallest double is still shown", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=3&k=1000&step=1000");
  await expect(board.part("answer")).toHaveText("8.71e-603");
  await expect(board.part("narration")).toContainText("75% of that water spills");
});

test("buttons step, restart, play and pause", async ({ page }) => {
  const board = await Widget.open(page, STILL);
  for (const [name, step] of [
    ["Step forward", 1],
    ["Step forward", 2],
    ["Step back", 1],
    ["Restart", 0],
  ]) {
    await board.button(name).click();
    await expect(board.part("probability")).toHaveText(chance(8, step, 0, 0).toFixed(5));
  }
  await board.button("Play").click();
  await board.button("Pause").click();
  expect(await board.get("playing")).toBe(false);
  await board.part("speed").selectOption("30");
  await board.button("Play").click();
  await expect(board.part("position")).toHaveText("10 / 10");
  await expect(board.button("Play")).toBeVisible();
});

test("the scrubber answers while it is dragged, both ways", async ({ page }) => {
  const board = await Widget.open(page, STILL);
  const { x, y, width, height } = await board.part("scrubber").boundingBox();
  await page.mouse.move(x + 12, y + height / 2);
  await page.mouse.down();
  for (const step of [7, 10, 3]) {
    await page.mouse.move(x + 12 + ((width - 24) * step) / 10, y + height / 2, { steps: 4 });
    expect(await board.part("probability").textContent()).toBe(chance(8, step, 0, 0).toFixed(5));
  }
});

test("a click sets the start and keeps the step, and the address reopens it", async ({ page }) => {
  const board = await Widget.open(page, `${STILL}&step=3`);
  await board.click(4, 2);
  await page.locator("#playground-board").getByLabel("scale").selectOption("log");
  await page.locator("#theme").selectOption("dark");
  await expect(page).toHaveURL(/\?n=8&k=10&row=4&column=2&step=3&scale=log&theme=dark$/);
  await page.reload();
  await expect(board.part("probability")).toHaveText(chance(8, 3, 4, 2).toFixed(5));
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the keyboard can do everything", async ({ page }) => {
  const board = await Widget.open(page, STILL);
  for (const key of ["Tab", "Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowRight", "Enter", "PageDown", "PageDown"]) {
    await page.keyboard.press(key);
  }
  await expect(board.part("probability")).toHaveText(chance(8, 2, 2, 1).toFixed(5));
  await board.part("scrubber").press("End");
  await board.host.getByLabel("moves k").press("ArrowDown");
  await expect(board.part("position")).toHaveText("9 / 9");
});

test("shrinking the board past the start moves the start, and says so", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=8&row=7&column=1");
  await board.type("size n", "12");
  expect(await board.get("row")).toBe(7);
  await board.type("size n", "5");
  await expect(board.part("narration")).toContainText("moved to the nearest square, (4, 1)");
  await expect(board.part("answer")).toHaveText(chance(5, 10, 4, 1).toFixed(5));
});

test("bad input is named, and correcting it recovers", async ({ page }) => {
  const board = await Widget.open(page, STILL);
  await board.type("moves k", "2.5");
  await expect(board.part("error")).toHaveText("k is 2.5, but it must be a whole number from 0 to 10,000.");
  expect(await board.get("answer")).toBeNull();
  await board.type("moves k", "1,000");
  await expect(board.part("error")).toBeHidden();
  expect(await board.get("k")).toBe(1000);
});

test("a bad link says what is wrong, as text, and leaves a usable page", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=<img src=x onerror=alert(1)>");
  await expect(board.part("error")).toContainText('n is "<img src=x onerror=alert(1)>"');
  await board.button("Step forward").click();
  await expect(board.part("probability")).toHaveText("0.25000");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("no box is small enough to make iOS zoom", async ({ page }) => {
    await Widget.open(page, STILL);
    await page.locator("#try").scrollIntoViewIfNeeded();
    await expect(page.locator(".cm-content")).toBeVisible();
    const boxes = page.locator("input:not([type=checkbox], [type=range]), select, textarea, .cm-content");
    const sizes = await boxes.evaluateAll((all) => all.map((box) => parseFloat(getComputedStyle(box).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });

  test("the first screen is the board, and a tap sets the start", async ({ page }) => {
    const board = await Widget.open(page, STILL);
    expect((await board.point(7, 7, 1, 1))[1]).toBeLessThan(667);
    await expect(board.button("Play")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await page.touchscreen.tap(...(await board.point(5, 6)));
    await expect(board.part("answer")).toHaveText(chance(8, 10, 5, 6).toFixed(5));
  });
});
