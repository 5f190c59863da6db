// The lesson's length, and what must fit on one screen or one sheet of paper.

import { host } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const LANGUAGES = ["java", "python", "javascript", "cpp", "rust"];

/** The listings that would have to be scrolled, by their first words. */
const cutOff = (listings, axis = "Width") =>
  listings.evaluateAll(
    (all, axis) =>
      all.filter((each) => each[`scroll${axis}`] > each[`client${axis}`]).map((each) => each.textContent.slice(0, 60)),
    axis,
  );

test.use({ reducedMotion: "reduce" });

test("at 1280 px the page is at most 14,934 px tall", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1080 });
  await Widget.open(page, "index.html");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(14_934);
});

for (const [width, height] of [
  [375, 667],
  [1366, 650],
])
  for (const name of ["index.html", "zh.html"])
    test(`each figure of ${name} fits under the bar at ${width}×${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await Widget.open(page, name);
      const room = height - (await page.locator("#parts").boundingBox()).height;
      for (const figure of await page.locator(".figure").all()) {
        await new Widget(page, figure).ready();
        const needed = await figure.locator(".frame").evaluate((frame) => frame.scrollHeight);
        expect(needed, await figure.evaluate((element) => element.textContent)).toBeLessThanOrEqual(room);
      }
    });

test("no line of a listing is cut off on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await Widget.open(page, "index.html");
  for (const drawer of await page.locator(".worked summary").all()) await drawer.click();
  for (const language of LANGUAGES) {
    await page.locator("#card-language").selectOption(language);
    for (const figure of await page.locator("[data-listing]").all()) await new Widget(page, figure).ready();
    expect(await cutOff(page.locator(".listing, [part~=listing]")), language).toEqual([]);
    expect(await cutOff(page.locator("#rolling-change"), "Height"), language).toEqual([]);
  }
});

test("no line of a listing is cut off in an article 700 px wide", async ({ page }) => {
  const board = await host(
    page,
    `<article style="width: 700px"><knight-probability n="4" k="3"></knight-probability></article>`,
  );
  for (const view of ["brute-force", "memo", "bottom-up", "two-grids"])
    for (const language of LANGUAGES) {
      await board.set({ view, language });
      expect(await cutOff(board.part("listing")), `${view} in ${language}`).toEqual([]);
    }
});

for (const name of ["index.html", "zh.html"])
  test(`the card of ${name} prints alone on one page, in every language`, { tag: "@slow" }, async ({ page }) => {
    // As a phone may, it says that printing is over before it has begun.
    await page.addInitScript(() => (window.print = () => dispatchEvent(new Event("afterprint"))));
    await Widget.open(page, `${name}?n=25&k=100&row=12&column=12`);
    await expect(page.locator("#glance-brute-force")).toContainText("1.15e89");
    for (const language of LANGUAGES) {
      await page.locator("#card-language").selectOption(language);
      await page.locator("#card-print").click();
      const pdf = await page.pdf({
        format: "Letter",
        margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" },
      });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), language).toHaveLength(1);
    }
    await page.keyboard.press("Control");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#problem")).toBeVisible();
  });
