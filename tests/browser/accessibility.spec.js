import AxeBuilder from "@axe-core/playwright";
import { massAfter } from "../support/oracle.js";
import { colourIn, embed, expectState, frames, host } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const distance = (one, other) => Math.max(...one.map((channel, index) => Math.abs(channel - other[index])));

for (const colorScheme of ["light", "dark"]) {
  for (const address of ["index.html", "embed.html", "embed.html?k=-1", "../examples/tutorial/index.html"]) {
    test(`axe finds nothing in ${address}, ${colorScheme}`, { tag: "@slow" }, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const board = await Widget.open(page, address);
      await expect(board.part("frame")).toHaveCSS("color-scheme", colorScheme);
      // The lesson has every view. Its drawers and its editor count too.
      for (const drawer of await page.locator(".drawer summary").all()) await drawer.click();
      if (address === "index.html")
        await page
          .locator("#try")
          .evaluate((section) => section.scrollIntoView())
          .then(() => page.locator(".cm-editor").waitFor());
      const { violations } = await new AxeBuilder({ page })
        .options({ preload: false, rules: { "target-size": { enabled: true } } })
        .analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
    });
  }
}

test("arrow keys read out every square, and Enter sets the start", async ({ page }) => {
  const board = await host(page, embed('n="3" k="2" step="1"'));
  const status = board.host.getByRole("status");
  const mass = massAfter(3, 1, 0, 0);
  const walk = [
    ["Tab", 0, 0],
    ["ArrowRight", 0, 1],
    ["ArrowRight", 0, 2],
    ["ArrowDown", 1, 2],
    ["ArrowLeft", 1, 1],
    ["ArrowLeft", 1, 0],
    ["ArrowDown", 2, 0],
    ["ArrowRight", 2, 1],
    ["ArrowRight", 2, 2],
    ["ArrowRight", 2, 2],
    ["ArrowUp", 1, 2],
  ];
  for (const [key, row, column] of walk) {
    await page.keyboard.press(key);
    await expect(status).toContainText(
      new RegExp(
        `\\(${row},\\s${column}\\) ${mass[row][column] ? "after 1 move: 1 ÷ 8 = 1/8" : "is dry after 1 move"}\\. `,
      ),
    );
  }
  await page.keyboard.press("Enter");
  await expectState(board, { row: 1, column: 2 });
  await expect(status).toContainText("starts on (1, 2)");
});

test("the live region is silent during autoplay, and speaks once when a reader's play ends", async ({ page }) => {
  const board = await host(page, embed('k="30" speed="60" autoplay'));
  const status = board.host.getByRole("status");
  await expectState(board, { step: 30, playing: false });
  await expect(status).toBeEmpty();
  await status.evaluate((region) => {
    window.spoken = [];
    new MutationObserver(() => window.spoken.push(region.textContent)).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await board.button("Play").click();
  await expect(status).toContainText("30");
  await board.hover(3, 3);
  await board.hover(3, 4);
  await frames(page);
  expect(await page.evaluate(() => window.spoken)).toEqual([expect.stringContaining("30")]);
});

test("every stop of Tab shows its focus, and is at least 24 px at the narrowest", async ({ page }) => {
  await page.setViewportSize({ width: 280, height: 800 });
  const board = await host(page, `<style>body { margin: 0 }</style>${embed()}`);
  const stops = await board.host.locator(":is(button, input, select, [tabindex='0']):visible").all();
  expect(stops.length).toBeGreaterThan(10);
  for (const stop of stops) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
    await expect(stop).toHaveCSS("outline-style", "solid");
    const { width, height } = await stop.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`forced ${colorScheme} colours reach the canvas, and water stands out`, async ({ page }) => {
    const board = await host(page, embed('n="3" style="--kp-water: #eee"'));
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    const paper = colorScheme === "dark" ? [0, 0, 0] : [255, 255, 255];
    await expect.poll(() => colourIn(board, 1, 1)).toEqual(paper);
    expect(distance(await colourIn(board, 0, 0), paper)).toBeGreaterThan(128);
  });
}
