// The browser runs a host's listeners in the middle of the element's own changes to the DOM.

import { embed, expectState, host } from "./support/host.js";
import { expect, test } from "./support/widget.js";

const callBackOn = (board, type) =>
  board.host.evaluate((element, name) => {
    window.heard = 0;
    element.shadowRoot.addEventListener(name, () => {
      window.heard++;
      element.speed = element.step + element.traceStep + 2;
      element.squareRect(0, 0);
    });
  }, type);

test("a focusout listener can call in while the focused button is removed", async ({ page }) => {
  const board = await host(page, embed('view="memo" n="3" k="2"'));
  await board.button("Step over").click();
  await callBackOn(board, "focusout");
  await board.set({ view: "forward" });
  expect(await page.evaluate(() => window.heard)).toBeGreaterThan(0);
  await expectState(board, { error: null, answer: 0.0625 });
});

test("a focusin listener can call in while Copy does without the clipboard API", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const board = await host(page, embed('view="memo" n="3" k="2"'));
  await callBackOn(board, "focusin");
  await board.button("Copy").click();
  await expect(board.button("Copied")).toBeVisible();
  await expectState(board, { error: null, answer: 0.0625 });
});
