import { SCRIPT, colourIn, embed, host, visit, waterShare } from "./support/host.js";
import { expect, isWater, test } from "./support/widget.js";

const pixelRatio = (board) => board.part("board").evaluate((canvas) => canvas.width / canvas.clientWidth);
const isDark = (colour) => Math.max(...colour) < 100;

test("it draws when a <details> or a tab reveals it", async ({ page }) => {
  for (const hiding of ["<details><summary>Show</summary>", '<button onclick="this.nextSibling.hidden = false">Show</button><div hidden>']) {
    const board = await host(page, hiding + embed('n="3"'));
    expect(await board.get("error")).toBeNull();
    await page.getByText("Show", { exact: true }).click();
    await expect.poll(() => waterShare(board)).toBeGreaterThan(0.01);
    expect(await pixelRatio(board)).toBeCloseTo(1, 2);
  }
});

test("it redraws sharply after each change of pixel ratio", async ({ page }) => {
  const board = await host(page, `<div style="width:600px">${embed('n="3"')}</div>`);
  const devtools = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.5]) {
    // Emulation reports a new ratio to media queries only along with a new size.
    await devtools.send("Emulation.setDeviceMetricsOverride", { width: 600 * deviceScaleFactor, height: 900, deviceScaleFactor, mobile: false });
    await expect.poll(() => pixelRatio(board)).toBeCloseTo(deviceScaleFactor, 2);
    expect(await waterShare(board)).toBeGreaterThan(0.01);
  }
});

test("it redraws after contextrestored", async ({ page }) => {
  const board = await host(page, embed('n="3"'));
  await board.part("board").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(() => waterShare(board)).toBeGreaterThan(0.01);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("a huge canvas stays within the iOS limit", async ({ page }) => {
    const board = await host(page, embed('n="3" style="width:3000px; --kp-stage-height:3000px"'));
    expect(await board.part("board").evaluate((canvas) => canvas.width * canvas.height)).toBeLessThanOrEqual(16_777_216);
    expect(await waterShare(board)).toBeGreaterThan(0);
  });
});

test("a 10 px rem, right-to-left text and inherited styles change nothing", async ({ page }) => {
  const screenshotWith = async (css) => (await host(page, `<style>${css}</style>${embed('step="3"')}`)).host.screenshot();
  const styled = await screenshotWith(
    `html { font-size: 10px; direction: rtl }
      body { font: italic 700 3rem/3 serif; letter-spacing: 3px; text-align: center; text-transform: uppercase; white-space: pre }
      button, input, p, canvas { margin: 30px !important }`,
  );
  expect(styled.equals(await screenshotWith(""))).toBe(true);
});

test("the theme follows the host and not the system, unless it is set", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await host(page, embed('n="3"'));
  const showsDark = async () => isDark(await colourIn(board, 1, 1));
  expect(await showsDark()).toBe(false);
  await page.emulateMedia({ colorScheme: "light" });
  await page.addStyleTag({ content: "body { background: #111; color: #eee }" });
  await expect.poll(showsDark).toBe(true);
  await board.set({ theme: "light" });
  expect(await showsDark()).toBe(false);
});

test("in print the picture and the answer stay, and the buttons go", async ({ page }) => {
  const board = await host(page, embed('n="3" k="2"'));
  await page.emulateMedia({ media: "print" });
  await expect(board.part("answer")).toBeVisible();
  await expect(board.part("play")).toBeHidden();
  expect(isWater(await colourIn(board, 0, 0))).toBe(true);
});

test("printing computes and draws a board that was never scrolled to", async ({ page }) => {
  const board = await visit(page, `${SCRIPT}<div style="height:3000px"></div>${embed('n="256" k="1000" row="128" column="128" step="1000"')}`);
  await expect(board.part("board")).toBeAttached();
  expect(await waterShare(board)).toBe(0);
  await page.pdf();
  await expect(board.part("answer")).toHaveText(/^0\.9\d+$/);
  expect(await waterShare(board)).toBeGreaterThan(0.01);
});
