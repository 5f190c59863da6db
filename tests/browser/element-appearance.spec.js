import { readFileSync } from "node:fs";
import { pkg } from "../support/build.js";
import { SCRIPT, colourIn, embed, frames, holdWasm, host, visit } from "./support/host.js";
import { expect, test } from "./support/widget.js";

const manifest = JSON.parse(readFileSync(new URL("custom-elements.json", pkg)));
const [declared] = manifest.modules[0].declarations;
const VIEWS = ["backward", "Brute Force", "memo", "bottom-up", "two-grids", "mistake", "predict"].map(
  (view) => `view="${view}"`,
);
const HIDES = ["", "answer", "controls", "inputs", "Controls, inputs chart"].map((hide) => `hide="${hide}"`);
const FORMS = [...HIDES, ...VIEWS, 'view="memo" hide="code"', "simulate"];

for (const width of [280, 375, 500, 700, 1280]) {
  test(`at ${width} px nothing shifts or overflows as it loads and steps, in any view, whatever is hidden`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    const release = await holdWasm(page);
    await visit(page, `<style>body { margin: 0 }</style>${SCRIPT}${FORMS.map((form) => embed(form)).join("")}`);
    const boards = page.locator("knight-probability");
    const sizes = () => boards.evaluateAll((all) => all.map((element) => [element.scrollWidth, element.offsetHeight]));
    const reserved = await sizes();
    expect(reserved.map(([across, down]) => [across, down > 300])).toEqual(FORMS.map(() => [width, true]));
    await release();
    for (const step of [0, 1, 2, 5, 10]) {
      await boards.evaluateAll(
        (all, to) => Promise.all(all.map((element) => Object.assign(element, { step: to }).ready)),
        step,
      );
      expect(await sizes(), `step ${step}`).toEqual(reserved);
    }
  });
}

test("the two lines cause no layout shift", async ({ page }) => {
  await host(page, `${embed("", "<p>Fallback</p>")}<p>The text below.</p>`);
  await frames(page);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map((shift) => shift.value);
  });
  expect(shifts).toEqual([]);
});

for (const timing of ["defer", "async"]) {
  test(`the script works with ${timing}, and takes the fallback's place`, async ({ page }) => {
    const board = await visit(page, SCRIPT.replace("src", `${timing} src`) + embed('n="3" k="2"', "<p>Fallback</p>"));
    await expect(board.part("answer")).toHaveText("0.06250");
    await expect(page.getByText("Fallback")).toBeHidden();
  });
}

test("hide leaves out each part it names, and no other", async ({ page }) => {
  const board = await host(page);
  const parts = ["answer", "controls", "inputs"];
  for (const hidden of parts) {
    await board.set({ hide: hidden });
    for (const name of parts) await expect(board.part(name)).toBeVisible({ visible: name !== hidden });
  }
});

test("hide=chart leaves the curve out of the picture", async ({ page }) => {
  await page.addInitScript(() => {
    window.labels = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.labels.push(text);
  });
  const board = await host(page, embed('step="2"'));
  const labelsWith = async (hide) => {
    await page.evaluate(() => (window.labels = []));
    await board.set({ hide });
    return page.evaluate(() => window.labels);
  };
  const [hidden, shown] = [await labelsWith("chart"), await labelsWith(null)];
  expect([
    hidden.some((label) => label.endsWith("drained")),
    hidden.includes("moves"),
    shown.includes("moves"),
  ]).toEqual([true, false, true]);
});

test("the manual names every part, and a host can style them", async ({ page }) => {
  const board = await host(
    page,
    `<style>knight-probability::part(scrubber) { opacity: 0.5 }</style>${[...FORMS, "ask", 'simulate step="2"'].map((form) => embed(form)).join("")}`,
  );
  await page.locator("knight-probability").evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
  const used = await page.locator("[part]").evaluateAll((all) => all.flatMap((element) => [...element.part]));
  expect(new Set(declared.cssParts.map(({ name }) => name))).toEqual(new Set(used));
  await expect(board.host.locator('input[type="range"][part="scrubber"]')).toHaveCSS("opacity", "0.5");
});

test("each custom property in the manual changes the picture, when set after loading", async ({ page }) => {
  const board = await host(page, embed('n="4" k="3" step="1"'));
  const lengths = { "--kp-padding": "30px", "--kp-stage-height": "400px", "--kp-font": "monospace" };
  const picture = () =>
    board.part("frame").evaluate((frame) => {
      const { fontFamily, backgroundColor } = getComputedStyle(frame);
      return fontFamily + backgroundColor + frame.querySelector("canvas").toDataURL();
    });
  expect(declared.cssProperties.length).toBeGreaterThanOrEqual(11);
  for (const { name } of declared.cssProperties) {
    await board.set({ view: name === "--kp-survival" ? "backward" : "forward" });
    const before = await picture();
    await page.evaluate(
      ([property, value]) => document.body.style.setProperty(property, value),
      [name, lengths[name] ?? "#8a4"],
    );
    await expect.poll(async () => (await picture()) !== before, { message: name }).toBe(true);
  }
});

test("the canvas takes a colour given through var() and in any notation", async ({ page }) => {
  const board = await host(
    page,
    `<style>body { --brand: oklch(0.6 0.2 145); --kp-water: var(--brand) }</style>${embed('n="3"')}`,
  );
  const [red, green, blue] = await colourIn(board, 0, 0);
  expect(green - Math.max(red, blue)).toBeGreaterThan(60);
});

test("squareRect tiles the flat board, and is null for what is not a square", async ({ page }) => {
  const board = await host(page, embed('n="3" camera="flat"'));
  const [corner, next] = [await board.point(0, 0, 1, 1), await board.point(1, 1, 0, 0)];
  expect(corner).toEqual(next.map((coordinate) => expect.closeTo(coordinate, 3)));
  const rects = await board.host.evaluate((element) =>
    [[3, 0], [-1, 0], [0.5, 0], ["a", 0], []].map((at) => element.squareRect(...at)),
  );
  expect(rects).toEqual(Array(5).fill(null));
});

test("a height that is too small scrolls, and covers nothing of the host", async ({ page }) => {
  const board = await host(page, `${embed('style="height: 300px"')}<p style="height: 200px">After</p>`);
  expect(await page.evaluate(() => document.elementFromPoint(100, 390).tagName)).toBe("P");
  await board.type("size n", "3");
  expect(await board.get("n")).toBe(3);
});
