// Nothing that a reader has set up is lost to a mistake, a jump or a reload.

import { chance } from "../support/oracle.js";
import { expectState } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const KING = "index.html?board=4x3&k=3&row=1&column=0&piece=king&holes=3,0+3,2";
const HOLED = "index.html?n=8&k=4&row=6&column=6&holes=5,4";

test("following an error into the drawer keeps the rest of the problem", async ({ page }) => {
  const board = await Widget.open(page, KING);
  await board.type("row", "3");
  await page.getByText("Other pieces and boards").click();
  await expect(page.locator("#variant-message")).toContainText("is one of the holes");
  await page.locator("#board-holes").fill("3,2");
  await page.keyboard.press("Enter");
  await expectState(board, { board: [4, 3], k: 3, row: 3, piece: "king", holes: [[3, 2]], error: null });
  await expect(page.locator("#variant-message")).toBeEmpty();
});

test("the drawer and the simulation's button apply to a board that shows an error", async ({ page }) => {
  const board = await Widget.open(page, KING);
  await board.type("moves k", "x");
  await page.getByRole("button", { name: /^Drop 1,000/ }).click();
  await page.getByText("Other pieces and boards").click();
  await page.locator("#piece-name").selectOption("orthogonal");
  await board.type("moves k", "5");
  await expectState(board, {
    board: [4, 3],
    k: 5,
    row: 1,
    piece: "orthogonal",
    holes: [
      [3, 0],
      [3, 2],
    ],
    simulate: true,
  });
});

test("a mistyped size costs neither the start nor the holes", async ({ page }) => {
  const board = await Widget.open(page, HOLED);
  await board.type("size n", "1o");
  await board.type("size n", "10");
  await expect(board.part("answer")).toHaveText("0.47754");
  await expectState(board, { row: 6, column: 6, holes: [[5, 4]] });
});

test("the way out of an error is the board from before the typing, and a double click takes only that", async ({
  page,
}) => {
  const board = await Widget.open(page, HOLED);
  await board.type("size n", "300");
  await board.button("Go on with 8×8, k = 4").dblclick();
  await expectState(board, { n: 8, row: 6, column: 6, holes: [[5, 4]], step: 0, error: null });
});

test("a half-typed k keeps the range and the step", async ({ page }) => {
  const board = await Widget.open(page, "index.html?k=10&range=4-8&step=6");
  await board.type("moves k", "12");
  await expectState(board, { k: 12, range: [4, 8], step: 6 });
});

for (const id of ["board", "playground-board"]) {
  test(`the address takes only a finished value from #${id}`, async ({ page }) => {
    const top = await Widget.open(page, HOLED);
    const board = new Widget(page, page.locator(`#${id}`));
    const box = board.host.getByLabel("size n");
    for (const text of ["1o", "2.5", "300", "1"]) {
      await box.click({ clickCount: 3 });
      await box.pressSequentially(text);
      if (text !== "1") await box.press("Enter");
      expect(page.url()).toContain(HOLED);
    }
    await page.reload();
    await expectState(top, { n: 8, row: 6, holes: [[5, 4]] });
    await board.type("size n", "12");
    await expect(page).toHaveURL(/n=12&k=4&row=6&column=6&holes=5,4$/);
  });
}

test("a value that is typed and taken back does not hold up the address", async ({ page }) => {
  const board = await Widget.open(page, HOLED);
  const box = board.host.getByLabel("moves k");
  for (const key of ["End", "0", "Backspace", "Tab"]) await box.press(key);
  await board.set({ step: 2 });
  await expect(page).toHaveURL(/k=4.*step=2/);
});

async function enterHoles(page, text) {
  await page.locator("#board-holes").fill(text);
  await page.keyboard.press("Enter");
}

const DETOURS = {
  async "holes that were wrong at first"(page, board) {
    await enterHoles(page, "9,9");
    await enterHoles(page, "2,2");
    await expectState(board, { holes: [[2, 2]] });
  },
  async "a paste that corrects an error"(_, board) {
    await board.type("moves k", "1o");
    await board.paste("moves k", "3 2 0 0");
    await expectState(board, { n: 3 });
  },
  async "a view that refuses the problem"(page, board) {
    await page.locator("#view").selectOption("mistake");
    await expect(board.part("error")).toBeVisible();
  },
};

for (const [name, detour] of Object.entries(DETOURS)) {
  test(`one Back undoes ${name}`, async ({ page }) => {
    const board = await Widget.open(page, KING);
    const query = await board.get("query");
    await page.getByText("Other pieces and boards").click();
    await detour(page, board);
    await page.goBack();
    await expectState(board, { query, error: null });
  });
}

const JUMPS = {
  "a preset": (page) => page.getByRole("link", { name: /Example 1/ }).click(),
  "a change of view": (page) => page.locator("#view").selectOption("backward"),
  async "a new board in the drawer"(page) {
    await page.getByText("Other pieces and boards").click();
    await page.locator("#board-sides").fill("2x3");
    await page.keyboard.press("Enter");
  },
  "a pasted test case": (_, board) => board.paste("size n", "3 2 0 0"),
};

for (const [name, jump] of Object.entries(JUMPS)) {
  test(`Back undoes ${name}, and Forward does it again`, async ({ page }) => {
    const board = await Widget.open(page, HOLED);
    await board.click(2, 3);
    const before = await board.get("query");
    await jump(page, board);
    await expect.poll(() => board.get("query")).not.toBe(before);
    const after = { n: await board.get("n"), view: await board.get("view") };
    await page.goBack();
    await expectState(board, { query: before, playing: false });
    await page.goForward();
    await expectState(board, after);
  });
}

test("the opening play leaves the address alone, and Back undoes each click, on either board", async ({ page }) => {
  const top = await Widget.open(page, "index.html");
  await expect.poll(() => top.get("step")).toBeGreaterThan(1);
  expect(page.url()).toMatch(/index\.html$/);
  await top.click(1, 2);
  await top.set({ tool: "holes" });
  await new Widget(page, page.locator("#playground-board")).click(4, 4);
  await expectState(top, { holes: [[4, 4]] });
  await page.goBack();
  await expectState(top, { row: 1, column: 2, holes: [] });
  await page.goBack();
  await expectState(top, { row: 3, column: 3, step: 0 });
});

test("Back over a section link leaves the board alone", async ({ page }) => {
  const board = await Widget.open(page, HOLED);
  await page.locator('#parts > a[href="#try"]').click();
  await board.set({ k: 7 });
  await page.goBack();
  await expect(page).toHaveURL(/k=7[^#]*$/);
  await expectState(board, { k: 7 });
});

test("a reload straight after a click keeps the click", async ({ page }) => {
  await page.clock.install();
  const board = await Widget.open(page, "index.html?n=8&k=4");
  await page.clock.pauseAt(Date.now() + 60_000);
  await board.click(3, 3);
  await board.button("Step forward").click();
  expect(page.url()).toContain("row=3&column=3&step=1");
  await page.clock.resume();
  await page.reload();
  await expect(board.part("answer")).toHaveText(chance(8, 4, 3, 3).toFixed(5));
});

test("a double click on a preset does not land on the board that scrolls under it", async ({ page }) => {
  const board = await Widget.open(page, HOLED);
  const preset = page.getByRole("link", { name: /25×25/ });
  await preset.evaluate((link) => scrollBy(0, link.getBoundingClientRect().top - 250));
  const { x, y, height } = await preset.boundingBox();
  await page.mouse.move(x + 5, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await board.ready();
  }
  await expectState(board, { n: 25, row: 12, column: 12 });
});

test("a section's anchor leaves the address once the board changes", async ({ page }) => {
  const board = await Widget.open(page, `${HOLED}#wrong`);
  await expect(page).toHaveURL(/#wrong$/);
  await board.click(1, 1);
  await expect(page).toHaveURL(/row=1&column=1[^#]*$/);
});
