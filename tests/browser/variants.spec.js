import { chance } from "../support/oracle.js";
import { Widget, expect, test } from "./support/widget.js";

async function openDrawer(page, query) {
  const board = await Widget.open(page, `index.html?${query}`);
  await page.getByText("Other pieces and boards").click();
  return board;
}

async function enter(page, id, text) {
  await page.locator(id).fill(text);
  await page.keyboard.press("Enter");
}

test("the reader picks a piece or types its jumps, and the words follow", async ({ page }) => {
  const board = await openDrawer(page, "n=8&k=2&step=2");
  await page.locator("#piece-name").selectOption("king");
  await expect(board.part("legend")).toContainText("18 of 64 paths");
  await enter(page, "#piece-jumps", "(0, 1); (1, 0); (-1, 0)");
  await expect(board.part("legend")).toContainText("5 of 9 paths");
  await expect(board.part("narration")).toContainText("split into 3 drops");
  await enter(page, "#piece-jumps", "0,1 0,1");
  await expect(page.locator("#variant-message")).toContainText("(0, 1) twice");
  await expect(page).toHaveURL(/piece=0,1\+1,0\+-1,0/);
});

test("holes are dug and filled by pointer and keyboard, drain, and never swallow the start", async ({ page }) => {
  const board = await openDrawer(page, "n=3&k=1&step=1");
  await page.locator("#dig").check();
  await expect(page.locator("#click-hint")).toContainText("dig or fill a hole");
  await board.click(1, 2);
  await expect(board.part("probability")).toHaveText("0.12500");
  await board.click(0, 0);
  await expect(board.part("narration")).toContainText("is the start, so it cannot be a hole");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(board.part("probability")).toHaveText("0.00000");
  await page.keyboard.press("Enter");
  expect(await board.get("holes")).toEqual([[1, 2]]);
  await page.locator("#dig").uncheck();
  await expect(page.locator("#click-hint")).toContainText("to start there");
  await board.click(1, 2);
  await expect(board.part("narration")).toContainText("is a hole, so it cannot be the start");
});

test("a locked link disables the drawer, and says how to get out", async ({ page }) => {
  await openDrawer(page, "n=5&lock");
  for (const id of ["#piece-name", "#board-holes", "#dig"]) await expect(page.locator(id)).toBeDisabled();
  await expect(page.locator("#variant-message")).toContainText("choose an example");
  await page.getByRole("link", { name: "Example 1" }).click();
  await expect(page.locator("#piece-name")).toBeEnabled();
});

test("reshaping the board moves the start and drops holes that no longer fit, and says so", async ({ page }) => {
  const board = await openDrawer(page, "n=8&row=7&holes=1,1+6,6");
  await enter(page, "#board-sides", "4 × 3");
  await expect(page.locator("#variant-message")).toContainText(/nearest square, \(3,\s0\)\. 1 hole no longer fitted/);
  expect(await board.get("query")).toBe("board=4x3&k=10&row=3&column=0&holes=1,1");
});

test("every view takes another piece and board, or says that it cannot", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?board=1x4&k=5&piece=0,-1+0,0+0,1&holes=0,3&step=5&trace-step=9999");
  // Walks of 5 steps on 3 cells, from an end.
  const answer = (70 / 243).toFixed(5);
  for (const view of ["forward", "backward", "predict", "brute-force", "memo", "bottom-up", "two-grids"]) {
    await board.set({ view, traceStep: 9999 });
    await expect(board.part("answer")).toHaveText(answer);
  }
  await expect(board.part("narration")).toContainText(answer);
  await expect(board.part("code")).toContainText("This code is for a knight");
  await board.set({ view: "mistake" });
  await expect(board.part("error")).toContainText("only for the classic problem");
});

test("1,000 dropped knights come near the exact answer, the same again from the link", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=8&k=4&row=3&column=3&speed=30");
  await page.getByRole("button", { name: "Drop 1,000 knights" }).click();
  await expect(board.part("narration")).toContainText("After 4 moves");
  const story = await board.part("narration").textContent();
  expect(Math.abs(/(\d+) of 1,000/.exec(story)[1] / 1000 - chance(8, 4, 3, 3))).toBeLessThan(0.05);
  expect(story).toContain(chance(8, 4, 3, 3).toFixed(5));
  await expect(page).toHaveURL(/step=4.*simulate=true&seed=1/);
  await page.reload();
  await expect(board.part("narration")).toHaveText(story);
});
