// Captions, locks and exercises.

import { embed, expectState, host, visit } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const exported = (board, format) =>
  board.host.evaluate(async (element, name) => (await element.export(name)).text(), format);
const recordAnswers = (board) =>
  board.host.evaluate((element) => {
    window.answers = [];
    element.addEventListener("answered", ({ detail }) => window.answers.push(detail));
  });
const answers = (page) => page.evaluate(() => window.answers);

async function answer(board, text) {
  await board.part("ask").getByRole("textbox").fill(text);
  await board.page.keyboard.press("Enter");
}

test("a caption takes the narration's place, as text, and is exported with the highlight's sum", async ({ page }) => {
  const caption = 'Two <b>drops</b> & "one" puddle: 100% + more?';
  const board = await host(page, embed('n="3" k="2" step="2" highlight="0,0"'));
  await board.set({ caption });
  await expect(board.part("narration")).toHaveText(caption);
  const words = await page.evaluate(
    (svg) => {
      const image = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [...image.querySelectorAll("text")].map((text) => text.textContent).join(" ");
    },
    await exported(board, "svg"),
  );
  expect(words).toContain(caption);
  expect(words).toContain("(1/8 + 1/8) ÷ 8 = 2/64");
  expect(await (await Widget.open(page, `embed.html?${await board.get("query")}`)).get("caption")).toBe(caption);
});

test("a lock keeps the reader to the problem and the range, but not a script", async ({ page }) => {
  const board = await host(page, embed('n="5" k="6" range="2-4" lock'));
  const before = await board.get("query");
  await board.click(2, 2);
  await board.type("size n", "7");
  await board.host.getByLabel("moves k").press("ArrowUp");
  await board.paste("row", "3 2 0 0");
  for (const key of ["ArrowRight", "Enter", ",", "PageUp", "Home"])
    await board.host.getByRole("application").press(key);
  await board.button("Step back").click();
  await board.part("scrubber").press("Home");
  expect(await board.get("query")).toBe(before);
  await board.part("scrubber").press("End");
  await board.button("Step forward").click();
  await expectState(board, { step: 4 });
  await board.set({ n: 3, view: "mistake", mistake: "float-overflow" });
  await board.host.getByRole("button", { name: /This input hides it/ }).click();
  await expectState(board, { n: 3 });
});

const SPEEDS = /[\d.]+×/g;

for (const view of [
  "forward",
  "backward",
  "both",
  "tree",
  "lifetime",
  "brute-force",
  "memo",
  "bottom-up",
  "two-grids",
  "mistake",
  "predict",
]) {
  test(`until it is answered, ${view} gives nothing away`, async ({ page }) => {
    const board = await host(
      page,
      embed(`ask view="${view}" n="4" k="2" row="1" column="1" step="2" trace-step="9999" highlight="1,1"`),
    );
    for (const key of ["End", "ArrowDown", "ArrowUp", "PageDown"]) await board.host.getByRole("application").press(key);
    const shown = [
      await board.host.ariaSnapshot(),
      await board.part("frame").textContent(),
      ...(await exported(board, "svg")).match(/(?<=>)[^<]+(?=<)/g),
    ];
    // The answer is 10/64, and no figure on the way to it shows either.
    expect(shown.join("\n").replace(SPEEDS, "")).not.toMatch(/\d[./]\d|%|\b(10|64)\b/);
    await answer(board, "10/64");
    await expect(board.part("verdict")).toHaveText("Right: the answer is 0.15625.");
    expect(await exported(board, "svg")).not.toContain("stay hidden");
  });
}

test("an answer is marked once, survives a move in the page, and is forgotten with its problem", async ({ page }) => {
  const board = await host(page, embed('ask n="3" k="2"'));
  await recordAnswers(board);
  await board.part("scrubber").press("End");
  await expectState(board, { step: 1 });
  await answer(board, "<i>dunno</i>");
  await expect(board.part("verdict")).toContainText('"<i>dunno</i>"');
  await answer(board, " 1/4 ");
  await expect(board.part("verdict")).toHaveText("Not quite. You have one more try.");
  await board.button("Show the answer").click();
  await expect(board.part("verdict")).toHaveText("Not quite: the answer is 0.06250.");
  await board.host.evaluate(async (element) => {
    element.remove();
    await element.ready;
    document.body.append(element);
  });
  await expect(board.part("answer")).toHaveText("0.06250");
  await board.set({ quantity: "paths", k: 3 });
  await expect(board.part("probability")).toHaveText("?");
  await answer(board, "8");
  expect(await answers(page)).toEqual([
    { correct: false, given: "1/4" },
    { correct: true, given: "8" },
  ]);
});

test("a double click on Check does not use up the second try, and a lone move has no slider till then", async ({
  page,
}) => {
  const board = await host(page, embed('ask n="3" k="1"'));
  await board.part("ask").getByRole("textbox").fill("1/2");
  await board.button("Check").dblclick();
  await expect(board.part("verdict")).toContainText("one more try");
  await expect(board.part("scrubber")).toBeHidden();
  await board.button("Show the answer").click();
  await expect(board.part("position")).toHaveText("1 / 1");
  await expect(board.part("scrubber")).toBeVisible();
});

test("the focus stays in the element when its button goes, and Space is then the host's", async ({ page }) => {
  const board = await host(page, embed('ask n="3" k="2"'));
  await page.evaluate(() => addEventListener("keydown", ({ key }) => (window.heard = key)));
  const box = board.part("ask").getByRole("textbox");
  await box.fill("1/16");
  await board.button("Check").press("Enter");
  await expect(box).toBeFocused();
  await expect(board.part("probability")).toHaveText("0.06250");
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => window.heard)).toBe(" ");
  await board.type("moves k", "x");
  await board.button("Go on with 3×3, k = 2").press("Enter");
  await expect(board.host.getByRole("application")).toBeFocused();
});

test("predict's questions are reported too", async ({ page }) => {
  const board = await host(page, embed('view="predict" n="3" k="2"'));
  await recordAnswers(board);
  await board.click(1, 2);
  for (const button of ["Check", "Show the answer", "Next question"]) await board.button(button).click();
  await board.part("question").getByRole("textbox").fill("1/8");
  await board.button("Check").click();
  expect(await answers(page)).toEqual([
    { correct: false, given: "1,2" },
    { correct: true, given: "1/8" },
  ]);
});

test("a shared snippet can carry its picture, which shows only where the script does not run", async ({
  page,
  browser,
}) => {
  await Widget.open(page, "index.html?n=3&k=2&step=2&caption=%22%3E%3Cb%3E");
  await page.getByText("Share or embed").click();
  await page.getByText("More", { exact: true }).click();
  await page.locator("#share-fallback").check();
  const snippet = await page.locator("#share-script").inputValue();
  const board = await visit(page, snippet);
  await expect(board.part("narration")).toHaveText('"><b>');
  await expect(page.locator("img")).toBeHidden();
  const reader = await browser.newPage({ javaScriptEnabled: false });
  await visit(reader, snippet);
  expect(await reader.locator("img").boundingBox()).toMatchObject({ width: 800, height: 620 });
  expect(atob((await reader.locator("img").getAttribute("src")).split(",")[1])).toContain("0.06250");
  await reader.setViewportSize({ width: 360, height: 640 });
  expect((await reader.locator("img").boundingBox()).width).toBeCloseTo(344, 0);
  await reader.close();
});
