// The tree, both and lifetime views, and the settings that count paths.

import { published, skip } from "../support/cases.js";
import { chance, meanMoves } from "../support/oracle.js";
import { embed, expectState, host, waterShare } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const PAD = { board: [4, 3], holes: "3,0 3,2", starts: "all", quantity: "paths", labels: "1 2 3 4 5 6 7 8 9 * 0 #" };
const SIBLINGS = {
  "out-of-boundary-paths.jsonl": ({ m, n, maxMove, startRow, startColumn }) => ({
    board: [m, n],
    k: maxMove,
    row: startRow,
    column: startColumn,
    piece: "orthogonal",
    quantity: "fallen",
  }),
  "knight-dialer.jsonl": ({ n }) => ({ ...PAD, k: n - 1 }),
  "stay-in-place.jsonl": ({ steps, arrLen }) => ({
    board: [1, Math.min(arrLen, (steps >> 1) + 1)],
    k: steps,
    piece: "0,-1 0,0 0,1",
    quantity: "returns",
  }),
};

for (const [file, settingsOf] of Object.entries(SIBLINGS)) {
  test(`the headline and value are the judge's answer, for ${file}`, async ({ page }) => {
    test.skip(Boolean(skip), skip || "");
    const board = await host(page);
    for (const judged of published(file)) {
      await board.set({ ...settingsOf(judged), step: 10_000 });
      expect([await board.part("probability").textContent(), await board.get("value")]).toEqual([
        judged.expected,
        Number(judged.expected),
      ]);
    }
  });
}

test("a count says that it is modulo 10⁹+7 only once it is", async ({ page }) => {
  const board = await host(page);
  await board.set({ ...PAD, k: 49, step: 3 });
  await expect(board.part("readout")).toHaveText(
    /^Paths on the board after 3 moves104Answer after 49 moves, modulo 10⁹\+7267287516$/,
  );
  await board.set({ quantity: "chance", k: 3 });
  expect(await board.get("value")).toBeCloseTo(104 / 5120, 15);
});

test("labels are text, name their squares, and give way when the board is resized", async ({ page }) => {
  const board = await host(page);
  await board.set({ ...PAD, k: 2, step: 1 });
  await board.hover(1, 0);
  await expect(board.part("narration")).toContainText('Paths on "4" after 1 move: 1 + 1 + 1 = 3.');
  await board.click(1, 0);
  await expect(board.part("narration")).toHaveText("Every square is a start here.");
  for (const labels of [["<b>", "a,b", "É", "&"], "<b>  a,b É &"]) {
    await board.set({ n: 2, holes: null, labels });
    expect(await board.get("labels")).toEqual(["<b>", "a,b", "É", "&"]);
  }
  expect(await board.host.evaluate(async (element) => (await element.export("svg")).text())).toContain(
    ">&lt;b&gt;</text>",
  );
  await board.set({ labels: [1, 2, 3] });
  await expect(board.part("error")).toContainText("labels has 3 words");
  await board.set({ labels: "1, 2, 3, 4" });
  await board.type("size n", "3");
  await expect(board.part("narration")).toContainText("labels no longer fitted");
  await expectState(board, { labels: null, error: null });
});

test("each new part can be hidden", async ({ page }) => {
  const board = await host(page, embed('n="3" k="2" step="1" hide="chart"'));
  const svg = () => board.host.evaluate(async (element) => (await element.export("svg")).text());
  for (const [hide, part] of [
    ["figures", "readout"],
    ["legend", "legend"],
    ["narration", "narration"],
    ["speed", "speed"],
    ["scale", "scale"],
  ]) {
    await expect(board.part(part)).toBeVisible();
    await board.set({ hide });
    await expect(board.part(part)).toBeHidden();
  }
  expect(await svg()).toMatch(/drained<.*>1\/8</s);
  await board.set({ hide: "tanks numbers" });
  expect(await svg()).not.toMatch(/drained<|>1\/8</);
  expect(await waterShare(board)).toBeGreaterThan(0);
});

test("the tree's counts go from brute force's to the memo's", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=tree&n=8&k=10");
  await expect(board.part("probability")).toHaveText("29,772,505");
  await board.part("scrubber").press("End");
  await expect(board.part("probability")).toHaveText("1,809");
  await board.set({ k: 101 });
  await expect(board.part("error")).toContainText("only up to k = 100");
});

test("pointing at a call names its twins and moves nothing, and the root sets the start", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=tree&n=4&k=2&row=0&column=0");
  const { x, y, width, height } = await board.part("board").boundingBox();
  // The first of the last column's eight calls: (0, 0), (1, 2), (3, 3).
  const first = [x + (width * 5) / 6, y + 24 + (height - 88) / 16];
  await page.mouse.click(...first);
  await expect(board.part("narration")).toHaveText(/\(3,\s3\) with 0 moves left is made 2 times/);
  expect(await board.get("row")).toBe(0);
  await board.click(1, 2);
  await expectState(board, { row: 1, column: 2 });
});

test("forward and backward arrive at one number, and either board sets the start", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=both&n=5&k=4&step=3");
  await board.click(1, 2);
  await expect(board.part("narration")).toContainText(`both get ${chance(5, 3, 1, 2).toFixed(5)}`);
  await expect(board.part("probability")).toHaveText(chance(5, 3, 1, 2).toFixed(5));
});

test("the lifetime view gives the mean and the long run, and has nothing to play", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=lifetime&n=8");
  await board.click(3, 3);
  await expect(board.part("probability")).toHaveText(meanMoves(8, 8)[27].toFixed(5));
  await expect(board.part("answer")).toHaveText((chance(8, 201, 3, 3) / chance(8, 200, 3, 3)).toFixed(5));
  await expect(board.part("controls")).toBeHidden();
  await board.set({ piece: "0,0" });
  await expect(board.part("probability")).toHaveText("∞");
  await expect(board.part("answer")).toHaveText("1.00000");
  await board.set({ piece: "knight", n: 200 });
  await expect(board.part("error")).toContainText("only up to about 83×83");
});
