// What is really on the screen, read from its pixels.

import { chance, massAfter } from "../support/oracle.js";
import { embed, expectState, frames, host, waterShare } from "./support/host.js";
import { Widget, expect, isSpill, isWater, test } from "./support/widget.js";

for (const [theme, camera] of [
  ["light", "tilted"],
  ["dark", "flat"],
]) {
  test(`each puddle's width is the root of its chance, at one scale: ${theme}, ${camera}`, async ({ page }) => {
    const board = await Widget.open(
      page,
      `embed.html?n=5&k=4&row=1&column=1&theme=${theme}&camera=${camera}&hide=numbers`,
    );
    for (const step of [1, 3, 2]) {
      await board.set({ step });
      const mass = massAfter(5, step, 1, 1).flat();
      (await board.puddles(5)).forEach((width, index) => {
        // All the water would cover 0.4 of the board, and a shore wanders by a tenth.
        const expected = Math.min(1, 2 * Math.sqrt((0.4 * 25 * mass[index]) / Math.PI));
        if (mass.every((chance) => chance < 0.075) || expected > 0)
          expect(Math.abs(width - expected)).toBeLessThanOrEqual(0.04 + 0.12 * expected);
      });
    }
  });
}

test("the blue on the board is the answer so far", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?n=8&k=14&row=3&column=4&hide=chart+numbers");
  const blueAfter = async (step) => (await board.set({ step }), (await waterShare(board)) / chance(8, step, 3, 4));
  expect(Math.abs((await blueAfter(9)) / (await blueAfter(4)) - 1)).toBeLessThan(0.2);
});

test("water that is too little to see is not magnified, and log shows its shape", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?n=5&k=40&row=1&column=1&step=40");
  const widest = async (scale) => (await board.set({ scale }), Math.max(...(await board.puddles(5))));
  expect(await widest("fit")).toBeLessThan(0.05);
  expect(await widest("log")).toBeGreaterThan(0.7);
});

for (const camera of ["tilted", "flat"]) {
  test(`a large board is one lake, deeper where the chance is higher: ${camera}`, async ({ page }) => {
    const board = await Widget.open(page, `embed.html?n=120&k=200&row=60&column=40&step=200&camera=${camera}`);
    const colourAt = await board.screen();
    const [middle, shallows, dry] = [
      colourAt(await board.point(62, 42)),
      colourAt(await board.point(60, 88)),
      colourAt(await board.point(117, 117)),
    ];
    expect([middle, shallows, dry].map(isWater)).toEqual([true, true, false]);
    expect(middle[0]).toBeLessThan(shallows[0] - 20);
  });

  test(`a click and a hover on the middle of a square hit it: ${camera}`, async ({ page }) => {
    const board = await host(page, embed(`n="25" k="2" step="1" camera="${camera}"`));
    for (const [row, column] of [
      [0, 0],
      [0, 24],
      [24, 24],
      [24, 0],
      [11, 13],
    ]) {
      await board.hover(row, column);
      await expect(board.part("narration")).toContainText(new RegExp(`\\(${row},\\s${column}\\) (is dry )?after`));
      await board.click(row, column);
      await expectState(board, { row, column });
    }
  });
}

test("the basin's level is the share that has drained", async ({ page }) => {
  const board = await host(page, embed('n="8" k="40" row="3" column="3" hide="chart"'));
  const level = async (step) => {
    await board.set({ step });
    const [colourAt, [x, top], { y, height }] = [
      await board.screen(),
      await board.point(7, 1),
      await board.part("board").boundingBox(),
    ];
    let deep = 0;
    for (let down = top; down < y + height; down++) deep += isSpill(colourAt([x, down]));
    return deep;
  };
  const full = await level(40);
  for (const step of [1, 3, 5])
    expect(Math.abs((await level(step)) / full - (1 - chance(8, step, 3, 3)))).toBeLessThan(0.06);
});

/** How many points between two corners show water and spill. */
async function census(board, [left, top], [right, bottom]) {
  const colourAt = await board.screen();
  const colours = [];
  for (let y = top; y < bottom; y += 2) for (let x = left; x < right; x += 2) colours.push(colourAt([x, y]));
  return { water: colours.filter(isWater).length, spill: colours.filter(isSpill).length };
}

const overCentre = async (board) =>
  (await census(board, await board.point(1, 1, 0, 0), await board.point(1, 1, 1, 1))).water;

async function playFor(page, milliseconds) {
  await page.clock.install({ time: 0 });
  const board = await Widget.open(page, "embed.html?n=3&k=2&row=0&column=0");
  await page.clock.pauseAt(600_000);
  await page.mouse.click(
    ...(await board.button("Play").evaluate((button) => {
      const { x, y } = button.getBoundingClientRect();
      return [x + 20, y + 20];
    })),
  );
  await page.clock.runFor(milliseconds);
  return board;
}

test("between moves, drops fly over a square that never gets wet, and misses are orange", async ({ page }) => {
  const board = await playFor(page, 340);
  expect(await overCentre(board)).toBeGreaterThan(10);
  expect((await census(board, await board.point(0, 0, -0.6, 0), await board.point(0, 2, 0, 1))).spill).toBeGreaterThan(
    10,
  );
  await page.clock.runFor(5000);
  // Pointing puts the gathered water back on its squares.
  await board.hover(0, 0);
  await page.mouse.move(0, 0);
  await page.clock.runFor(100);
  expect(await overCentre(board)).toBe(0);
});

/** Presses on the scrubber and drags it slowly to a position, counted in moves. */
async function dragTo(board, position) {
  const { x, y, width, height } = await board.part("scrubber").boundingBox();
  await board.page.mouse.move(x + 12, y + height / 2);
  await board.page.mouse.down();
  await board.page.mouse.move(x + 12 + ((width - 24) * position) / 2, y + height / 2, { steps: 3 });
}

test("a drag holds the pour between two moves, with no frames, and settles when released", async ({ page }) => {
  const board = await host(page, embed('n="3" k="2"'));
  await dragTo(board, 0.53);
  await frames(page);
  expect(await overCentre(board)).toBeGreaterThan(10);
  const held = Number(await board.part("probability").textContent());
  expect(held > 0.25 && held < 1).toBe(true);
  await expect(board.part("position")).toHaveText("1 / 2");
  await page.mouse.up();
  await expect(board.part("probability")).toHaveText("0.25000");
  await expectState(board, { step: 1 });
  await page.keyboard.press("ArrowRight");
  await expectState(board, { step: 2 });
});

test("the answer keeps its place as the headline changes", async ({ page }) => {
  const board = await host(page, embed('n="8" k="20" row="3" column="3"'));
  const places = new Set();
  for (const step of [0, 1, 20]) {
    await board.set({ step });
    places.add((await board.part("answer").boundingBox()).x);
  }
  expect(places.size).toBe(1);
});

test("on a phone the board keeps its size as the legend changes", async ({ page }) => {
  const board = await host(page, embed('n="8" k="6" row="3" column="3"'));
  for (const width of [320, 375, 430]) {
    await page.setViewportSize({ width, height: 800 });
    const heights = new Set();
    for (const step of [0, 1, 5, 6]) {
      await board.set({ step });
      heights.add((await board.part("board").boundingBox()).height);
    }
    expect(heights.size, `at ${width} px`).toBe(1);
  }
});

test("with reduced motion nothing flies, played or dragged", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await playFor(page, 340);
  expect(await board.get("playing")).toBe(true);
  expect(await overCentre(board)).toBe(0);
  await dragTo(board, 0.4);
  await page.clock.runFor(100);
  expect(await overCentre(board)).toBe(0);
});

test("the camera's button turns it, and turning it back leaves the link as it was", async ({ page }) => {
  const board = await host(page);
  const isFlat = () =>
    board.host.evaluate((element) => element.squareRect(0, 0).width === element.squareRect(7, 0).width);
  expect(await isFlat()).toBe(false);
  await board.button("From above").click();
  await expect.poll(isFlat).toBe(true);
  await expectState(board, { camera: "flat" });
  await board.button("Tilted").click();
  await expectState(board, { query: "n=8&k=10&row=0&column=0" });
});

test("highlight writes out a square's sum, gives way to the pointer, and is dropped if it no longer fits", async ({
  page,
}) => {
  const board = await host(page, embed('n="3" k="2" step="1" highlight="1,2"'));
  await expectState(board, { highlight: [1, 2] });
  await expect(board.part("narration")).toContainText("Water on (1, 2) after 1 move: 1 ÷ 8 = 1/8");
  await board.hover(2, 1);
  await expect(board.part("narration")).toContainText("Water on (2, 1)");
  await board.type("size n", "2");
  await expectState(board, { highlight: null, error: null });
  await board.set({ highlight: "5,5" });
  await expect(board.part("error")).toContainText("one square of the board, from 0,0 to 1,1");
});

test("walkers sets how many pieces are dropped, and a lone one tells its walk", async ({ page }) => {
  const board = await host(page, embed('n="3" k="2" simulate walkers="40" step="1"'));
  await expect(board.part("narration")).toContainText("of 40 knights remain");
  await board.set({ walkers: 1, row: 1, column: 1 });
  await expect(board.part("narration")).toContainText("picks a jump that leaves the board");
  await board.set({ walkers: 0 });
  await expect(board.part("error")).toContainText("walkers is 0, but it must be a whole number from 1");
});
