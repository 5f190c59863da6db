// knight-probability.lite.js.

import { embed, expectState, host, visit } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const LITE = '<script src="/knight-probability.lite.js"></script>';

const GRID = 'n="5" k="4" step="2" holes="2,2" highlight="1,1"';
const LINE = 'board="1x7" piece="0,-1 0,1" weights="3 2" goals="0,6" quantity="reached" column="3" k="6" step="4"';

for (const settings of [GRID, `view="backward" ${GRID}`, LINE]) {
  test(`it draws ${settings} as the full script does`, async ({ page, context }) => {
    const element = embed(settings);
    const lite = await visit(page, LITE + element);
    await lite.ready();
    const shot = await lite.host.screenshot();
    const full = await host(await context.newPage(), element);
    expect(shot.equals(await full.host.screenshot())).toBe(true);
  });
}

test("it takes a pasted test case, asks, simulates and speaks an author's words", async ({ page }) => {
  const board = await visit(page, LITE + embed("ask"));
  await board.ready();
  await board.paste("size n", "Input: n = 3, k = 2, row = 0, column = 0");
  await board.part("ask").getByRole("textbox").fill("1/16");
  await board.button("Check").click();
  await expect(board.part("verdict")).toContainText("Right");
  await board.set({ simulate: true, strings: { "control.play": "Lire" } });
  await expect(board.part("estimate")).toHaveText(/^0\.0/);
  await expect(board.button("Lire")).toBeVisible();
});

test("whatever it lacks names the script that has it", async ({ page }) => {
  const warning = page.waitForEvent("console");
  const board = await visit(page, LITE + embed('view="Two Grids" lang="zh" n="3" k="2"'));
  expect((await warning).text()).toMatch(/lang="zh", use knight-probability\.js/);
  await expect(board.part("error")).toHaveText(/view "two-grids" needs the full script, knight-probability\.js/);
  await board.set({ view: "nonsense" });
  await expect(board.part("error")).toContainText("must be forward, backward,");
  await board.set({ view: "forward" });
  await expectState(board, { error: null, answer: 0.0625 });
  await expect(board.host.evaluate((element) => element.export("svg"))).rejects.toThrow(
    /full script, knight-probability\.js/,
  );
});

test("the share panel offers it only while it is enough", async ({ page }) => {
  await Widget.open(page, "index.html?n=3&k=2");
  await page.getByText("Share or embed").click();
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("use the lite script").check();
  await expect(page.locator("#share-beside")).toContainText("knight-probability.lite.js");
  const snippet = await page.locator("#share-script").inputValue();
  await page.locator("#view").selectOption("memo");
  await expect(page.locator("#share-lite")).toBeHidden();
  await expect(page.locator("#share-script")).toHaveValue(/src="knight-probability\.js"/);
  expect(snippet).toContain("knight-probability.lite.js");
  await expectState(await visit(page, snippet), { answer: 0.0625 });
});
