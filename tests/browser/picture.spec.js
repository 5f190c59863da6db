// What is really on the screen, read from its pixels.

import { massAfter } from "../support/oracle.js";
import { Widget, expect, isSpill, isWater, test } from "./support/widget.js";

for (const theme of ["light", "dark"]) {
  test(`water stands as high as each square's chance, ${theme}`, async ({ page }) => {
    const board = await Widget.open(page, `index.html?n=5&k=4&row=1&column=1&theme=${theme}`);
    for (const step of [1, 3, 2]) {
      await board.set({ step });
      const [levels, mass] = [(await board.levels(5)).flat(), massAfter(5, step, 1, 1).flat()];
      levels.forEach((level, index) => {
        expect(level > 0).toBe(mass[index] > 0);
        expect(Math.abs(level - (0.87 * mass[index]) / Math.max(...mass))).toBeLessThan(0.07);
      });
    }
  });
}

test("the absolute scale lowers the water and the log scale raises it", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=5&k=4&row=1&column=1&step=2");
  const level = async (scale) => (await board.set({ scale }), (await board.levels(5))[4][2]);
  const [absolute, fit, log] = [await level("absolute"), await level("fit"), await level("log")];
  expect(absolute).toBeLessThan(0.05);
  expect(log).toBeGreaterThan(fit + 0.3);
});

test("on a large board a deeper colour means more water", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=25&k=20&row=8&column=6&step=14");
  const colourAt = await board.screen();
  const redness = async (row, column) => colourAt(await board.point(row, column))[0];
  const [near, far, dry] = [await redness(10, 8), await redness(18, 18), await redness(10, 9)];
  expect(near).toBeLessThan(far - 80);
  expect(far).toBeLessThan(dry - 10);
});

/** How many points of a square, or of the margin above the board, show water and spill. */
async function census(board, [left, top], [right, bottom]) {
  const colourAt = await board.screen();
  const colours = [];
  for (let y = top; y < bottom; y += 2) for (let x = left; x < right; x += 2) colours.push(colourAt([x, y]));
  return { water: colours.filter(isWater).length, spill: colours.filter(isSpill).length };
}

async function playFor(page, milliseconds) {
  await page.clock.install({ time: 0 });
  const board = await Widget.open(page, "index.html?n=3&k=2&row=0&column=0");
  await page.clock.pauseAt(600_000);
  await page.mouse.click(...(await board.button("Play").evaluate((button) => {
    const { x, y } = button.getBoundingClientRect();
    return [x + 20, y + 20];
  })));
  await page.clock.runFor(milliseconds);
  return board;
}

test("between moves, drops fly over a square that never gets wet, and misses turn orange", async ({ page }) => {
  const board = await playFor(page, 420);
  const centre = [await board.point(1, 1, 0, 0), await board.point(1, 1, 1, 1)];
  const above = [await board.point(0, 0, -0.6, 0), await board.point(0, 2, 0, 1)];
  expect((await census(board, ...centre)).water).toBeGreaterThan(10);
  expect((await census(board, ...above)).spill).toBeGreaterThan(10);
  await page.clock.runFor(5000);
  expect((await census(board, ...centre)).water).toBe(0);
});

test("with reduced motion nothing flies", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await playFor(page, 420);
  expect(await board.get("playing")).toBe(true);
  expect((await census(board, await board.point(1, 1, 0, 0), await board.point(1, 1, 1, 1))).water).toBe(0);
});
