// The limits that need a browser, from just below and just above. The rest are in tests/node.

import { GifReader } from "omggif";
import { Widget, expect, test } from "./support/widget.js";

/** Guards against runaway work, and far above what any case needs. */
const MAX_SECONDS = 180;
const MAX_MEGABYTES = 128;

test.describe.configure({ timeout: 1000 * MAX_SECONDS });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) {
        super(...parts);
        window.wasmMemory = this.exports.memory;
      }
    };
  }),
);

// A wasm memory never shrinks, so its size at the end is its peak.
test.afterEach(async ({ page }) => {
  expect(await page.evaluate(() => window.wasmMemory.buffer.byteLength / 2 ** 20)).toBeLessThan(MAX_MEGABYTES);
});

const refusalOf = (board, format) =>
  board.host.evaluate(
    (element, format) =>
      element.export(format).then(
        () => null,
        ({ code, field, message }) => ({ code, field, message }),
      ),
    format,
  );

test("speed is 0.1 to 60 moves a second", async ({ page }) => {
  const board = await Widget.open(page, "embed.html");
  for (const [inside, outside] of [
    [0.1, 0.099],
    [60, 60.001],
  ]) {
    await board.set({ speed: outside });
    await expect(board.part("error")).toHaveText(`speed is ${outside}, but it must be from 0.1 to 60 moves a second.`);
    await board.set({ speed: inside });
    await expect(board.part("error")).toBeHidden();
    await expect(board.part("speed")).toHaveValue(String(inside));
  }
  await board.button("Play").click();
  await expect(board.part("position")).toHaveText("10 / 10");
});

test("the scrubber covers 1,000,000 events, and says when there are more", async ({ page }) => {
  // A piece that stays put makes k × (squares + 3) + 2 events: 1,000,000 here.
  const board = await Widget.open(page, "embed.html?view=two-grids&piece=0,0&board=4x31&k=7874");
  await board.part("scrubber").press("End");
  await expect(board.part("position")).toHaveText("999,999 / 999,999");
  await expect(board.part("narration")).toContainText("The answer is");
  await expect(board.part("legend")).not.toContainText("there are more");

  // And 1,000,001 here.
  await board.set({ board: [9, 12], k: 9009, traceStep: 0 });
  await board.part("scrubber").press("End");
  await expect(board.part("position")).toHaveText("999,999 / 999,999+");
  await expect(board.part("legend")).toHaveText("The scrubber covers the first 1,000,000 steps; there are more");
  await board.button("Step forward").click();
  await expect(board.part("narration")).toContainText("The answer is");
});

test("a GIF has 1,000 frames", { tag: "@slow" }, async ({ page }) => {
  const board = await Widget.open(page, "embed.html?n=3&k=1000&hide=chart");
  expect(await refusalOf(board, "gif")).toEqual({
    code: "too-much-work",
    field: "range",
    message: expect.stringContaining("1,001 frames, and its limit is 1,000"),
  });
  await board.set({ range: [1, 1000] });
  const address = await board.host.evaluate(async (element) => {
    const [reader, blob] = [new FileReader(), await element.export("gif")];
    await new Promise((resolve) => ((reader.onload = resolve), reader.readAsDataURL(blob)));
    return reader.result;
  });
  expect(new GifReader(Buffer.from(address.split(",")[1], "base64")).numFrames()).toBe(1000);
});

test("a CSV has 1,000,000 rows", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?n=10&k=9999&row=9&column=9&piece=0,0");
  const table = await board.host.evaluate(async (element) => {
    const lines = (await (await element.export("csv")).text()).trimEnd().split("\n");
    return { rows: lines.length - 1, last: lines.at(-1) };
  });
  expect(table).toEqual({ rows: 1_000_000, last: "9999,9,9,1" });
  await board.set({ n: null, board: [1, 101], k: 9900, row: 0 });
  expect(await refusalOf(board, "csv")).toEqual({
    code: "too-much-work",
    field: "k",
    message: expect.stringContaining("1,000,001 rows, and its limit is 1,000,000"),
  });
});

test("a long seek ends on the picture that a fresh element gives", async ({ page }) => {
  const jumps = Array.from({ length: 32 }, (_, index) => `${(index >> 3) - 2},${(index % 8) - 4}`).join("+");
  const address = `embed.html?n=256&k=400&row=128&column=128&piece=${jumps}`;
  const picture = (board) => board.part("board").evaluate((canvas) => canvas.toDataURL());
  const fresh = await picture(await Widget.open(page, `${address}&step=398`));
  const board = await Widget.open(page, address);
  await board.set({ step: 398 });
  expect(await picture(board)).toBe(fresh);
  await expect(board.part("narration")).toContainText("Move 398");
});
