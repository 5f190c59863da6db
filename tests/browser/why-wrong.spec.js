import { openWhyWrong } from "./support/learner.js";
import { Widget, expect, test } from "./support/widget.js";

const judged = (input, output) =>
  `Wrong Answer\nInput\n${input.replaceAll(" ", "\n")}\nOutput\n${output}\nExpected\n0.06250`;

/** Leaves the output alone unless one is given. */
async function ask(page, testCase, output) {
  await page.locator("#why-case").fill(testCase);
  if (output !== undefined) await page.locator("#why-answer").fill(output);
  await page.getByRole("button", { name: "Diagnose" }).click();
  return page.locator("#why-result");
}

const named = (result) =>
  result.locator("[data-mistake]").evaluateAll((all) => all.map((found) => found.dataset.mistake));

test.beforeEach(async ({ page }) => {
  await Widget.open(page, "index.html?k=10");
  await openWhyWrong(page);
});

test("a pasted case and answer are diagnosed, or it says why not", async ({ page }) => {
  await expect(await ask(page, "Input: n = 3, k = 2, row = 0, column = 0", "4/22")).toContainText(
    /may be.*Treating all paths as equal/,
  );
  await expect(new Widget(page, page.locator("#mistake-board")).part("narration")).toContainText(
    "the wrong rule has 0.18182",
  );
  for (const [testCase, output, said] of [
    ["3 2 0 0", "0.777", "no known mistake gives it"],
    ["8 100 0 0", "0", /accepts this.*would accept 0/],
    ["3 2 0 0", "0.06", "rounded too far"],
    ["3 2 0 0", "<b>x</b>", 'answer is "<b>x</b>"'],
    ["8 30 6 4", "0,49870", "A memo without the moves left"],
    ["3 2 0", "1", "3 numbers where four are needed"],
    ["8 30 6 4", "-0.00000", /tiny negative number.*Counting paths in/],
    ["8 30 6 4", "IndexError: list index out of range", "An index was outside its array"],
    ["8 0 0 3", "0.125000", /right, if the numbers are in another order.*GeeksforGeeks/],
    ["超出内存限制\n最后执行的输入\n8\n30\n6\n4", "", "only 1,920 states"],
  ]) {
    await expect(await ask(page, testCase, output)).toContainText(said);
  }
  await expect(page.locator("#pitfall").getByLabel("Mistake")).toBeVisible();
});

test("a second result is never diagnosed with the first one's number", async ({ page }) => {
  await ask(page, "3 2 0 0", "0.21875");
  expect(await named(await ask(page, judged("3 2 0 0", "1.00000")))).toContain("valid-moves");
  await expect(page.locator("#why-answer")).toHaveValue("1.00000");
  await expect(await ask(page, "8 10 0 0")).toContainText("Now enter your output");
});

test("a long Stdout is neither refused nor taken for the output", async ({ page }) => {
  const printed = "result: 0.0625\n".repeat(1200);
  const pasted = judged("3 2 0 0", "0.01562").replace("Output", `Stdout\n${printed}Output`);
  // Pasted, since Chromium takes many seconds to fill in this many lines.
  await new Widget(page, page.locator("#why")).paste("Test case", pasted);
  await expect(page.locator("#why-answer")).toHaveValue("0.01562");
  await page.getByRole("button", { name: "Diagnose" }).click();
  await expect(page.locator("#why-result")).toContainText("That is wrong");
});

test("a time limit is brute force only where brute force is slow", async ({ page }) => {
  await expect(await ask(page, "8 30 6 4", "Time Limit Exceeded")).toContainText("moves left");
  await expect(await ask(page, "Time Limit Exceeded\nLast Executed Input\n3\n2\n0\n0")).toContainText("loop");
  await expect(page.locator("#why-result")).not.toContainText("moves left");
});

test("one number is only a suspicion, with an input that would settle it", async ({ page }) => {
  const result = await ask(page, "8 1 4 4", "0.875");
  await expect(result).toContainText("may be");
  expect(await named(result)).toContain("wrong-jumps");
  await result.getByRole("button", { name: "Enter what it prints" }).click();
  await expect(page.locator("#why-answer")).toBeFocused();
  await expect(page.locator("#why-case")).toHaveValue(/^n = \d+, k = \d+/);
  expect(await named(await ask(page, "3 2 0 0", "0.0"))).not.toContain("one-move-extra");
  await expect((await ask(page, "3 2 0 0", "32")).locator("[data-finding]").first()).toContainText("1");
});
