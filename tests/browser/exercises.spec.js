import { openWhyWrong } from "./support/learner.js";
import { Widget, expect, test } from "./support/widget.js";

test("the mistake view marks where the rules part, and steps both ways", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=mistake&mistake=comes-back&n=3&k=2");
  await board.button("Step forward").click();
  await expect(board.part("narration")).toHaveText("After 1 move both rules have 0.25000.");
  await board.button("Show move 2, the first wrong one").click();
  await expect(board.part("narration")).toHaveText(
    "This is the first wrong move. After 2 moves the wrong rule has 0.21875, and the truth is 0.06250.",
  );
  await expect(board.part("mistake")).toContainText("Drop a jump as soon as it leaves");
  expect(await board.get("probability")).toBe(0.0625);
  await board.button("Step back").click();
  await expect(board.part("narration")).toContainText("both rules");
});

test("an input that hides a mistake offers one that shows it", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=mistake&n=3&k=2");
  await board.host.getByLabel("Mistake").selectOption("float-overflow");
  await board.host.getByRole("button", { name: /This input hides it/ }).click();
  await expect(board.part("narration")).toContainText("This is the first wrong move. After 43 moves");
  await board.part("scrubber").press("End");
  await expect(board.part("narration")).toContainText("the wrong rule has NaN");
  await board.set({ n: 26 });
  await expect(board.part("error")).toContainText("known only for the classic problem");
});

test("a test case can be pasted into the main inputs", async ({ page }) => {
  const board = await Widget.open(page, "index.html?k=10");
  await openWhyWrong(page);
  const paste = async (text) => {
    await page.locator("#why-case").fill(text);
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+c");
    await board.host.getByLabel("moves k").press("ControlOrMeta+v");
  };
  await paste("5\n4\n1\n2\n");
  await expect.poll(() => board.get("query")).toBe("n=5&k=4&row=1&column=2");
  await paste("n = 5, k = 9, row = 5, column = 0");
  await expect(board.part("narration")).toContainText("rows count from 0");
  expect(await board.get("k")).toBe(4);
});

test("predict asks how drops add up, where two meet", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=predict&n=4&k=2&row=1&column=1&step=1");
  await board.click(0, 0);
  for (const button of ["Check", "Show the answer", "Next question"]) await board.button(button).click();
  await expect(board.part("question")).toContainText(/Question 5 of 6\. 2 drops land on .* on move 2\./);
});

test("predict counts its questions, allows a second try, shows the working, and then pours", async ({ page }) => {
  const board = await Widget.open(page, "embed.html?view=predict&n=3&k=2");
  const [question, feedback] = [board.part("question"), board.part("feedback")];
  const answer = async (text) => {
    await question.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };
  await expect(question).toContainText("Question 1 of 6. Which squares get water on move 1?");
  for (const square of [
    [1, 2],
    [1, 1],
    [2, 1],
    [1, 1],
  ])
    await board.click(...square);
  for (const key of ["Space", "PageDown", "End", "."]) await page.keyboard.press(key);
  await expect(question).toContainText("Question 1 of 6.");
  await board.button("Check").click();
  await expect(feedback).toHaveText("Right. The jumps that stay on the board land on (1, 2), (2, 1).");

  await board.button("Next question").click();
  await expect(question.getByRole("textbox")).toBeFocused();
  await answer("<i>half</i>");
  await expect(feedback).toContainText('not "<i>half</i>"');
  await answer("1/2");
  await expect(feedback).toHaveText("Not quite. You have one more try.");
  await expect(board.button("Show the answer")).toBeVisible();
  await answer("1/3");
  await expect(feedback).toHaveText("Not quite. Water on (1, 2) after 1 move: 1 ÷ 8 = 1/8.");

  await board.button("Next question").click();
  await answer("1/3");
  await answer("1/4");
  await expect(feedback).toContainText(/^Right.*1 × 2\/8 = 2\/8/);
  await board.button("Pour it").click();
  await expect(question).toContainText(/Question 4 of 6.*on move 2\?/);
  await expect(board.host.getByRole("application")).toBeFocused();
  await board.button("Step back").click();
  await board.button("Play").click();
  await expect(board.part("position")).toHaveText("1 / 2");
  await expect(board.button("Play")).toBeVisible();
});
