// Each export is opened by a decoder that shares nothing with its encoder.

import { Resvg } from "@resvg/resvg-js";
import { parse } from "csv-parse/sync";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import init, { renderSvg, spread } from "../support/package.js";
import { luminanceOf, mostFlashes } from "./support/flashes.js";
import { downloaded } from "./support/learner.js";
import { Widget, expect, isWater, test } from "./support/widget.js";

async function exported(board, format) {
  const address = await board.host.evaluate(async (element, format) => {
    const [reader, blob] = [new FileReader(), await element.export(format)];
    await new Promise((resolve) => ((reader.onload = resolve), reader.readAsDataURL(blob)));
    return reader.result;
  }, format);
  const [, type, base64] = /^data:(.*?);base64,(.*)$/.exec(address);
  return { type, bytes: Buffer.from(base64, "base64") };
}

const colourOf = ({ data, width }, x, y) => [
  ...data.subarray(4 * (Math.round(y) * width + Math.round(x))).subarray(0, 3),
];
const GRID = Array.from({ length: 40 * 31 }, (_, index) => [10 + 20 * (index % 40), 10 + 20 * Math.floor(index / 40)]);
const GIF_SCALE = 0.9;
const atGrid = (image) => GRID.map(([x, y]) => colourOf(image, GIF_SCALE * x, GIF_SCALE * y));

/** The mean luminance of each patch of the picture that is as large as a square of 8×8. */
function patches(image) {
  const [left, top, side, across, down] = [20, 84, 44, 17, 10].map((number, at) =>
    at < 3 ? GIF_SCALE * number : number,
  );
  const sums = Array(across * down).fill(0);
  for (let y = 0; y < 10 * down; y++) {
    for (let x = 0; x < 10 * across; x++) {
      sums[across * Math.floor(y / 10) + Math.floor(x / 10)] +=
        luminanceOf(colourOf(image, left + (side * x) / 10, top + (side * y) / 10)) / 100;
    }
  }
  return sums;
}

function gifFrames(bytes, sample = atGrid) {
  const gif = new GifReader(bytes);
  const image = { width: gif.width, data: new Uint8Array(4 * gif.width * gif.height) };
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, image.data);
    return { milliseconds: 10 * gif.frameInfo(index).delay, samples: sample(image) };
  });
  return { frames, loops: gif.loopCount() };
}

const agreement = (one, other) =>
  one.filter((colour, index) => colour.every((channel, at) => Math.abs(channel - other[index][at]) < 24)).length /
  one.length;

for (const settings of [
  { n: 5, k: 1, row: 1, column: 1, step: 1, holes: "4,4", theme: "dark" },
  { n: 90, k: 40, row: 30, column: 40, step: 40, range: "39-40" },
]) {
  test(`the PNG, the SVG and the GIF show the same frame, and it is the one renderSvg gives: n = ${settings.n}`, async ({
    page,
  }) => {
    const board = await Widget.open(page, `embed.html?${new URLSearchParams(settings)}`);
    const [png, svg, gif] = [await exported(board, "png"), await exported(board, "svg"), await exported(board, "gif")];
    expect([png.type, svg.type, gif.type]).toEqual(["image/png", "image/svg+xml", "image/gif"]);
    await init();
    expect(String(svg.bytes)).toBe(renderSvg(settings));

    const [bitmap, vector] = [PNG.sync.read(png.bytes), new Resvg(svg.bytes).render()];
    const fromPng = GRID.map(([x, y]) => colourOf(bitmap, 2 * x, 2 * y));
    const drawn = { data: vector.pixels, width: vector.width };
    expect(fromPng.filter(isWater).length).toBeGreaterThan(10);
    expect(
      agreement(
        fromPng,
        GRID.map(([x, y]) => colourOf(drawn, x, y)),
      ),
    ).toBeGreaterThan(0.95);
    // The last 12 frames gather the water.
    expect(agreement(fromPng, gifFrames(gif.bytes).frames.at(-13).samples)).toBeGreaterThan(0.95);
  });
}

for (const settings of ["", "row=3&column=3", "speed=3", "speed=60&k=60", "speed=2&theme=dark"]) {
  test(
    `the GIF of 8×8 loops, is under 2 MB and keeps the flash limit: ${settings || "k=10"}`,
    { tag: "@slow" },
    async ({ page }, info) => {
      const board = await Widget.open(page, `embed.html?${settings}`);
      const { bytes } = await exported(board, "gif");
      info.annotations.push({ type: "bytes", description: String(bytes.length) });
      expect(bytes.length).toBeLessThan(2_000_000);
      const { frames, loops } = gifFrames(bytes, patches);
      expect(loops).toBe(0);
      let time = 0;
      // Twice, for the jump back to the start.
      const shown = [...frames, ...frames].map(({ milliseconds, samples }) => [
        (time += milliseconds) - milliseconds,
        samples,
      ]);
      expect(mostFlashes(shown)).toBeGreaterThan(0);
      expect(mostFlashes(shown)).toBeLessThanOrEqual(3);
    },
  );
}

test("the CSV holds the solver's values exactly", async ({ page }) => {
  const board = await Widget.open(page, "index.html?board=4x5&k=40&row=1&piece=0,1+1,-1+-1,0&holes=2,2");
  await page.getByText("Export", { exact: true }).click();
  const rows = parse(await downloaded(page, page.getByRole("button", { name: /^CSV/ })), { columns: true, cast: true });
  await init();
  const steps = [
    ...spread({ board: [4, 5], k: 40, row: 1, column: 0, piece: await board.get("piece"), holes: [[2, 2]] }),
  ];
  expect(rows).toEqual(
    steps.flatMap(({ index, mass }) =>
      [...mass].map((probability, at) => ({ step: index, row: Math.floor(at / 5), column: at % 5, probability })),
    ),
  );
});

test("a long export reports progress, lets frames run, and can be cancelled", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?n=25&k=900");
  const outcome = await board.host.evaluate(async (element) => {
    const [controller, shares] = [new AbortController(), []];
    const onProgress = (share) => shares.push(share) === 3 && requestAnimationFrame(() => controller.abort());
    return {
      shares,
      name: await element.export("gif", { signal: controller.signal, onProgress }).catch((error) => error.name),
    };
  });
  expect(outcome.name).toBe("AbortError");
  expect(outcome.shares).toEqual(outcome.shares.toSorted((a, b) => a - b));
  expect(outcome.shares.at(-1)).toBeGreaterThan(0);
  expect(outcome.shares.at(-1)).toBeLessThan(1);
});

test("the menu cancels, refuses what is too large with a way to shrink it, and takes a range", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=40&k=999");
  const [status, gif] = [page.locator("#export-status"), page.getByRole("button", { name: "GIF" })];
  await page.getByText("Export", { exact: true }).click();
  await gif.click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(status).toHaveText("Cancelled.");
  await board.set({ k: 1000 });
  await gif.click();
  await expect(status).toContainText('1,001 frames, and its limit is 1,000. Set "of moves"');
  await page.getByRole("button", { name: /^CSV/ }).click();
  await expect(status).toContainText(/1,601,600 rows.*k up to 624/);
  await page.getByLabel("of moves").fill("4-6");
  expect(gifFrames(await downloaded(page, gif)).frames).toHaveLength(21);
});

test("a wrong setting or format is refused", async ({ page }) => {
  const board = await Widget.open(page, "embed.html");
  await expect(exported(board, "pdf")).rejects.toThrow(/png, svg, gif or csv/);
  await board.set({ k: -1 });
  await expect(exported(board, "png")).rejects.toThrow(/k is -1/);
});
