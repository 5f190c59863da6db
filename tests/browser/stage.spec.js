// The room that the picture gets: on the first screen, in full screen and on paper. And its legend.

import { embed, expectState, frames, host } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const overflowOf = (part, axis = "Height") =>
  part.evaluate((element, axis) => element[`scroll${axis}`] - element[`client${axis}`], axis);

for (const [width, height, frontRow] of [
  [1280, 800, 500],
  [375, 667, 250],
  [375, 553, 200],
]) {
  test(`at ${width}×${height} the board leads, with Play in view and nothing covered`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const board = await Widget.open(page, "index.html");
    const [[left], [right]] = [await board.point(7, 0, 0.5, 0), await board.point(7, 7, 0.5, 1)];
    expect(right - left).toBeGreaterThanOrEqual(frontRow);
    await expect(board.button("Play")).toBeInViewport({ ratio: 1 });
    await expect(board.part("scale")).toBeHidden();
    const bar = await page.locator("#parts").boundingBox();
    for (const part of [board.host, page.locator(".presets")])
      expect(overlap(bar, await part.boundingBox())).toBe(false);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("on a phone an error makes room for itself", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const board = await Widget.open(page, "index.html");
  await board.type("size n", "1o");
  await expect(board.part("error")).toBeVisible();
  const inputs = await board.part("inputs").boundingBox();
  expect(inputs.y + inputs.height).toBeLessThanOrEqual((await page.locator(".presets").boundingBox()).y);
});

test("the bar reaches both edges of the window, over anything that scrolls under it", async ({ page }) => {
  const board = await Widget.open(page, "index.html#try");
  const [colourAt, bar] = [await board.screen(), await page.locator("#parts").boundingBox()];
  const line = [2, 640, 1270].map((x) => colourAt([x, bar.y + bar.height - 1]));
  expect(line).toEqual(Array(3).fill([213, 215, 214]));
});

test("in a wide element the words stand beside the picture, and fit there", async ({ page }) => {
  const board = await host(page, embed('n="8" k="4" step="2"'));
  const picture = await board.part("board").boundingBox();
  for (const name of ["readout", "narration", "inputs"]) {
    const { x, width } = await board.part(name).boundingBox();
    expect(x + width, name).toBeLessThanOrEqual(picture.x);
  }
  await board.host.evaluate((element) => (element.style.cssText = "width: 920px; height: 340px"));
  expect((await board.part("narration").boundingBox()).height).toBeGreaterThanOrEqual(80);
  expect([await overflowOf(board.part("narration")), await overflowOf(board.part("frame"))]).toEqual([0, 0]);
  for (const input of await board.part("inputs").locator("input, select").all())
    expect((await input.boundingBox()).width).toBeGreaterThan(60);
  await board.set({ k: 11, step: 11, row: 3, column: 3, quantity: "paths" });
  await expect(board.part("probability")).toHaveText("553326902");
  expect(await overflowOf(board.part("readout"), "Width")).toBe(0);
});

test("the full-screen button fills the screen, keeps the keys from the host, comes back, and can be hidden", async ({
  page,
}) => {
  const board = await host(page, `<div style="width: 600px">${embed('n="5" k="2" speed="10"')}</div>`);
  const widthOf = async () => (await board.part("frame").boundingBox()).width;
  await board.button("Full screen").dblclick();
  await expect.poll(widthOf).toBeGreaterThan(780);
  await page.evaluate(() => addEventListener("keydown", ({ key }) => (window.heard = key)));
  await page.keyboard.press("Space");
  await expectState(board, { step: 2, playing: false });
  await board.part("narration").click();
  for (const key of ["PageDown", "ArrowDown", "n", "PageUp"]) await page.keyboard.press(key);
  await expectState(board, { step: 1 });
  expect(await page.evaluate(() => window.heard)).toBeUndefined();
  await board.click(2, 3);
  await expectState(board, { row: 2, column: 3 });
  await board.button("Leave full screen").click();
  await expect.poll(widthOf).toBe(600);
  await expect(board.button("Full screen")).toBeVisible();
  await board.set({ hide: "fullscreen" });
  await expect(board.part("fullscreen")).toBeHidden();
});

test("a phone's full screen goes to the picture, and a projector's code is large", async ({ page }) => {
  const board = await host(page, embed('n="8" k="4" step="2"'));
  const inFullscreen = async (width, height, check) => {
    await page.setViewportSize({ width, height });
    await board.button("Full screen").click();
    await expect(board.button("Leave full screen")).toBeInViewport({ ratio: 1 });
    await expect(board.button("Play")).toBeInViewport({ ratio: 1 });
    await check();
    await board.button("Leave full screen").click();
    await expect(board.button("Full screen")).toBeVisible();
  };
  await inFullscreen(667, 375, async () => {
    const [[left], [right]] = [await board.point(7, 0, 0.5, 0), await board.point(7, 7, 0.5, 1)];
    expect(right - left).toBeGreaterThan(230);
    await expect(board.part("narration")).toBeInViewport({ ratio: 1 });
  });
  await board.set({ view: "memo", traceStep: 40 });
  await inFullscreen(1920, 1080, async () => {
    const size = await board.part("listing").evaluate((listing) => parseFloat(getComputedStyle(listing).fontSize));
    expect(size).toBeGreaterThan(22);
    expect(await overflowOf(board.part("listing"), "Width")).toBe(0);
  });
});

test("an element that is removed on its way to full screen raises no error", async ({ page }) => {
  const board = await host(page, embed('n="5" k="2"'));
  const element = await board.host.elementHandle();
  await element.evaluate((element) => document.addEventListener("click", () => element.remove(), { once: true }));
  await board.button("Full screen").click();
  await expect(board.host).not.toBeAttached();
  await frames(page, 10);
  await element.evaluate((element) => document.body.append(element));
  await expect(board.button("Full screen")).toBeVisible();
});

test("captions narrate each step, stay text, and an empty one keeps the narration", async ({ page }) => {
  const board = await host(page, embed('n="3" k="2" captions="Pour <b>1</b>. | | Two drops meet."'));
  await expect(board.part("narration")).toHaveText("Pour <b>1</b>.");
  await expectState(board, { captions: ["Pour <b>1</b>.", "", "Two drops meet."] });
  await board.button("Step forward").click();
  await expect(board.part("narration")).toContainText("Move 1:");
  await board.set({ step: 2, captions: ["", "", "P(A|B) is one caption"] });
  await expect(board.part("narration")).toHaveText("P(A|B) is one caption");
  await page.setViewportSize({ width: 600, height: 900 });
  await board.set({ step: 0, captions: ["Short.", "A caption that goes on and on. ".repeat(12)] });
  const before = await board.part("controls").boundingBox();
  await board.set({ step: 1 });
  expect(await board.part("controls").boundingBox()).toEqual(before);
});

test("at rest a line invites pointing, and pointing writes the sum", async ({ page }) => {
  const board = await host(page, embed('n="3" k="2" step="2"'));
  const invitation = board.host.getByText("Point at a square");
  await expect(invitation).toBeVisible();
  await board.hover(0, 0);
  await expect(board.part("narration")).toContainText("(1/8 + 1/8) ÷ 8 = 2/64");
  await expect(invitation).toBeHidden();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("holding a square writes its sum, and does not move the start", async ({ page }) => {
    const board = await host(page, embed('n="3" k="2" step="2"'));
    await expect(board.host.getByText("Hold a square")).toBeVisible();
    const [[x, y], session] = [await board.point(0, 2), await page.context().newCDPSession(page)];
    await session.send("Input.synthesizeTapGesture", { x, y, duration: 600, gestureSourceType: "touch" });
    await expect(board.part("narration")).toContainText("Water on (0, 2)");
    await frames(page);
    await expectState(board, { row: 0, column: 0 });
  });
});

test("a legend shows the author's colours as swatches, and names none", async ({ page }) => {
  const style = 'style="--kp-water: rgb(0, 128, 0); --kp-spill: rgb(200, 0, 0); --kp-survival: rgb(90, 60, 0)"';
  const board = await host(page, embed(`n="4" k="3" step="1" ${style}`));
  for (const [view, last] of [
    ["both", "rgb(90, 60, 0)"],
    ["backward", "rgb(90, 60, 0)"],
    ["tree", "rgb(200, 0, 0)"],
  ]) {
    await board.set({ view });
    await expect(board.part("legend")).not.toContainText(/blue|purple|orange|deepest/i);
    await expect(board.part("legend").locator("i").last()).toHaveCSS("background-color", last);
  }
});

for (const [colours, theme] of [
  ["--kp-background: #111; --kp-text: #fff", "dark"],
  ["--kp-background: #111", "dark"],
  ["--kp-text: #000; color: white", "light"],
]) {
  test(`the other colours suit ${colours}`, async ({ page }) => {
    const board = await host(page, embed(`view="memo" n="4" k="2" style="${colours}"`));
    const tray = theme === "dark" ? "rgb(23, 30, 39)" : "rgb(237, 238, 234)";
    await expect(board.part("listing")).toHaveCSS("background-color", tray);
  });
}

test("on paper the picture and its caption fit a set height, with no controls", async ({ page }) => {
  const board = await host(page, embed('caption="The end." style="height: 500px; width: 700px"'));
  await page.emulateMedia({ media: "print" });
  await expect(board.host.locator("button, select, input").filter({ visible: true })).toHaveCount(0);
  const [frame, caption] = [await board.host.boundingBox(), await board.part("narration").boundingBox()];
  expect(caption.y + caption.height).toBeLessThanOrEqual(frame.y + frame.height);
  expect(await board.part("frame").evaluate((frame) => frame.scrollHeight - frame.clientHeight)).toBe(0);
});

test("on paper it moves whole to the next page, and the picture does not erase its panel", async ({ page }) => {
  const block = '<div style="height: 500px; break-inside: avoid">Words</div>';
  await host(page, block + embed('n="3" style="height: 580px; --kp-background: wheat"') + block);
  const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
  // No two of the three fit on one page.
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
  // Chromium writes a clearing that reaches what is under the canvas as an alpha mask.
  expect(pdf.includes("/S /Alpha")).toBe(false);
});

test("a slide that is scaled up as the window grows is drawn sharp again", async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 700 });
  const scale = "addEventListener('resize', () => (slide.style.transform = `scale(${innerWidth / 600})`))";
  const board = await host(page, `<div id="slide" style="width: 500px; transform-origin: 0 0">${embed()}</div>`);
  await page.addScriptTag({ content: scale });
  const pixels = () => board.part("board").evaluate((canvas) => canvas.width);
  const before = await pixels();
  await page.setViewportSize({ width: 1200, height: 1400 });
  await expect.poll(pixels).toBe(2 * before);
});
