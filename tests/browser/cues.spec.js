// A cue shows what its sentence says, whatever came before, and leaves that sentence in view.

import { SCRIPT, embed, expectState, frames, holdWasm, host, visit } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const TUTORIAL = "../examples/tutorial/index.html";
const cue = (name, set, target = "a") => `<knight-cue for="${target}" set="${set}">${name}</knight-cue> `;
const phrase = (page, name) => page.getByRole("button", { name, exact: true });
const figureOf = async (page, button) => new Widget(page, page.locator(`#${await button.getAttribute("for")}`));

test("cues work by click or key, undo each other, and show which is current", async ({ page }) => {
  const cues = cue("one", "step=1&highlight=1,2") + cue("two", "step=2&caption=Two+moves?");
  const board = await host(page, `<p>${cues}</p>${embed('id="a" n="3" k="2" speed="2"')}`);
  const current = page.locator("knight-cue[aria-current]");
  await page.evaluate(() => addEventListener("keydown", ({ key }) => (window.heard = key)));
  await phrase(page, "one").click();
  await expectState(board, { step: 1, highlight: [1, 2], n: 3, speed: 2 });
  await expect(current).toHaveText(["one"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expectState(board, { step: 2, highlight: null, caption: "Two moves?" });
  await expect(current).toHaveText(["two"]);
  expect(await page.evaluate(() => window.heard)).toBe("Tab");
  // A slide deck needs the next one.
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => window.heard)).toBe(" ");
  await board.button("Step back").click();
  await expect(current).toHaveCount(0);
});

test("a cue starts from the author's settings after the element has been away", async ({ page }) => {
  const board = await host(page, cue("one", "step=1") + embed('id="a" n="3" k="2"'));
  await board.set({ k: 4 });
  await board.click(1, 2);
  await board.host.evaluate(async (element) => {
    element.remove();
    await element.ready;
    document.body.append(element);
  });
  await expectState(board, { row: 1, k: 4 });
  await phrase(page, "one").click();
  await expectState(board, { row: 0, k: 4, step: 1 });
});

test("a cue that is used before the wasm has started is not lost", async ({ page }) => {
  const release = await holdWasm(page);
  const board = await visit(page, SCRIPT + cue("one", "step=1") + embed('id="a" n="3" k="2"'));
  await phrase(page, "one").click();
  await release();
  await expect(board.part("probability")).toHaveText("0.25000");
});

test("a wrong cue tells its author, and reaches no other property", async ({ page }) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const cues = cue("slip", "innerHTML=x") + cue("lost", "step=1", "nobody") + cue("trace", "traceStep=7");
  const board = await host(page, cues + embed('id="a" view="memo" n="3" k="2"'));
  await expect
    .poll(() => warnings)
    .toEqual([expect.stringContaining('"innerHTML", which is not'), expect.stringContaining('for="nobody"')]);
  await phrase(page, "slip").click();
  await expect(board.part("narration")).toContainText("which is not a setting");
  await expect(page.locator("knight-cue[aria-current]")).toHaveCount(0);
  await phrase(page, "trace").click();
  await expectState(board, { traceStep: 7, innerHTML: "" });
});

test(
  "each of the lesson's cues shows the same after a click on its figure, which Reset also undoes",
  { tag: "@slow" },
  async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await Widget.open(page, "index.html");
    for (const button of await page.locator("knight-cue").all()) {
      const figure = await figureOf(page, button);
      const shown = async () => (await figure.get("query")).replace(/&seed=\d+/, "");
      await button.click();
      const first = await shown();
      // A click changes nothing on these.
      if ((await figure.get("lock")) || first.includes("starts=all")) continue;
      await figure.click(...(first.includes("board=1x") ? [0, 1] : [2, 1]));
      await expect(button).not.toHaveAttribute("aria-current");
      await button.click();
      expect(await shown()).toBe(first);
      await expect(button).toHaveAttribute("aria-current", "true");
    }
    const pair = new Widget(page, page.locator(".pair"));
    const authored = await pair.get("query");
    await pair.click(2, 2);
    await pair.button("Reset").click();
    await expectState(pair, { query: authored });
    await expect(pair.button("Reset")).toBeHidden();
  },
);

for (const [width, height] of [
  [1366, 650],
  [375, 667],
]) {
  test(`at ${width}×${height}, a cue brings its board and caption into view and stays in view itself`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await Widget.open(page, TUTORIAL);
    for (const button of await page.locator("knight-cue").all()) {
      await button.evaluate((element) => element.scrollIntoView({ block: "end" }));
      await button.click();
      const figure = await figureOf(page, button);
      await expect(figure.part("board")).toBeInViewport({ ratio: 0.4 });
      if (await figure.get("caption")) await expect(figure.part("narration")).toBeInViewport({ ratio: 1 });
      expect((await button.boundingBox()).y).toBeGreaterThan(55);
    }
  });
}

test("a board that scrolls under the pointer is not pointed at until the pointer moves away", async ({ page }) => {
  const words = `<p style="margin: 560px 0 0; text-align: center">${cue("two", "step=2&highlight=0,0")}</p>`;
  const board = await host(page, words + embed('id="a" n="3" k="2" camera="flat"'));
  const { x, y, width, height } = await phrase(page, "two").boundingBox();
  const [across, down] = [x + width / 2, y + height / 2];
  await page.mouse.click(across, down);
  const under = await board.host.evaluate(
    (element, point) => element.shadowRoot.elementFromPoint(...point).tagName,
    [across, down],
  );
  expect(under).toBe("CANVAS");
  await page.mouse.move(across + 3, down + 2);
  await frames(page);
  await expect(board.part("narration")).toContainText(/Water on \(0,\s0\)/);
  await board.hover(0, 2);
  await expect(board.part("narration")).toContainText(/Water on \(0,\s2\)/);
});

test("Play ends a cue's highlight, and a cue that plays is not current before it has", async ({ page }) => {
  await Widget.open(page, "index.html");
  const crowd = new Widget(page, page.locator("#crowd"));
  await phrase(page, "two drops land on one square").click();
  await expectState(crowd, { highlight: [0, 2] });
  await expect(phrase(page, "Water")).not.toHaveAttribute("aria-current");
  await crowd.button("Play").click();
  await expectState(crowd, { highlight: null });
});
