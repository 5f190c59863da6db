// WCAG 2.3.1, from the canvas's pixels. The clock is simulated, so a slow machine misses no frame.

import { mostFlashes } from "./support/flashes.js";
import { embed, host } from "./support/host.js";
import { expect, test } from "./support/widget.js";

const KEY_REPEAT_MS = 33;
const DURATION_MS = 1700;

test.use({ viewport: { width: 420, height: 720 } });

/** Opens a board, 5×5 unless told, and records, on every frame, the relative luminance of each square. */
async function watch(page, attributes) {
  await page.clock.install({ time: 0 });
  const board = await host(page, embed(`${attributes} n="5" hide="inputs"`));
  await page.clock.pauseAt(60_000);
  await board.host.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const { n } = element;
    const origin = canvas.getBoundingClientRect();
    const linear = Array.from({ length: 256 }, (_, byte) =>
      byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    const squares = Array.from({ length: n * n }, (_, index) => element.squareRect(Math.floor(index / n), index % n));
    const luminance = ({ x, y, width, height }) => {
      const { data } = canvas.getContext("2d").getImageData(x - origin.x, y - origin.y, width, height);
      let sum = 0;
      for (let at = 0; at < data.length; at += 4)
        sum += 0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];
      return sum / (data.length / 4);
    };
    window.samples = [];
    window.steps = 0;
    element.addEventListener("stepchange", () => window.steps++);
    requestAnimationFrame(function sample(time) {
      window.samples.push([time, squares.map(luminance)]);
      requestAnimationFrame(sample);
    });
  });
  return board;
}

async function mostFlashesInASecond(page) {
  const { samples, steps } = await page.evaluate(() => ({ samples: window.samples, steps: window.steps }));
  expect(steps, "the board moved").toBeGreaterThan(1);
  return mostFlashes(samples);
}

async function repeat(page, everyMs, action) {
  for (let count = 0; count * everyMs < DURATION_MS; count++) {
    await action(count);
    await page.clock.runFor(everyMs);
  }
}

test("the measure sees a strobe, made by a script that asks for each exact step", async ({ page }) => {
  const board = await watch(page, 'k="100" scale="log"');
  await repeat(page, 100, (count) => board.set({ step: count + 1 }));
  expect(await mostFlashesInASecond(page)).toBeGreaterThan(4);
});

for (const attributes of [
  'k="200" speed="60"',
  'k="200" speed="60" theme="dark" scale="log"',
  'k="200" speed="8"',
  'k="200" speed="3"',
  'k="200" speed="3" row="2" column="2" scale="log"',
  'k="200" speed="2"',
  'k="200" speed="2" row="2" column="2" scale="log"',
  'n="3" k="200" speed="2"',
  'n="8" k="200" speed="2" row="3" column="3"',
  'n="4" k="200" speed="2" theme="dark" piece="king"',
  'n="8" k="200" speed="2" camera="flat" simulate',
  'n="3" k="200" speed="2" camera="flat" scale="log"',
  'k="1" speed="60" loop',
  'k="3" speed="60" loop',
  'k="2" speed="3" loop',
  'k="3" range="0-1" speed="60" loop',
]) {
  test(`playing ${attributes}`, async ({ page }) => {
    const board = await watch(page, attributes);
    await board.button("Play").click();
    // Long enough for a loop to gather, rest and start again.
    await page.clock.runFor(attributes.includes("loop") ? 6000 : 2500);
    expect(await mostFlashesInASecond(page)).toBeLessThanOrEqual(3);
  });
}

for (const [name, everyMs, stepAt, k = 40] of [
  ["along", 50, (count) => count],
  ["to and fro", 100, (count) => (count % 2) * 3],
  ["to and fro within one pour", 100, (count) => (count % 2) * 0.7, 4],
  ["as fast as still shows the pour", 50, (count) => count / 15, 4],
]) {
  test(`scrubbing ${name}`, async ({ page }) => {
    const board = await watch(page, `k="${k}"`);
    const { x, y, width, height } = await board.part("scrubber").boundingBox();
    await page.mouse.move(x + 12, y + height / 2);
    await page.mouse.down();
    await repeat(page, everyMs, (count) =>
      page.mouse.move(x + 12 + ((width - 24) * stepAt(count)) / k, y + height / 2),
    );
    expect(await mostFlashesInASecond(page)).toBeLessThanOrEqual(3);
  });
}

for (const [part, key, attributes] of [
  ["scrubber", "ArrowRight", 'k="200"'],
  ["next", "Enter", 'k="200" speed="2"'],
  ["scrubber", "Space", 'k="200" speed="60"'],
  ["play", "Enter", 'k="2" speed="60"'],
]) {
  test(`holding ${key} on ${part} with ${attributes}`, async ({ page }) => {
    const board = await watch(page, attributes);
    await board.part(part).focus();
    await repeat(page, KEY_REPEAT_MS, () => page.keyboard.down(key));
    expect(await mostFlashesInASecond(page)).toBeLessThanOrEqual(3);
  });
}

test("stepping three times a second, which is not yet blended", async ({ page }) => {
  const board = await watch(page, 'k="200" speed="2"');
  await board.part("next").focus();
  await repeat(page, 340, () => page.keyboard.press("Enter"));
  expect(await mostFlashesInASecond(page)).toBeLessThanOrEqual(3);
});
