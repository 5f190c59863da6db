// zh.html: all of it is in Chinese, and it and the English lesson lead to each other.

import { overwriting } from "../support/listings.js";
import { THREE_ENGLISH_WORDS, wordsOn } from "./support/english.js";
import { openEditor, run } from "./support/learner.js";
import { Widget, dist, expect, test } from "./support/widget.js";

test.use({ reducedMotion: "reduce" });

test("no English sentence is left, in the prose, the drawers or the figures", async ({ page }) => {
  await Widget.open(page, "zh.html");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  for (const summary of await page.locator(".drawer > summary").all()) await summary.click();
  await expect(page.locator("#exact-answer")).not.toBeEmpty();
  await page.locator("#try").scrollIntoViewIfNeeded();
  await page.locator(".cm-editor").waitFor();
  for (const figure of await page.locator("knight-probability:visible").all()) {
    await figure.scrollIntoViewIfNeeded();
    await new Widget(page, figure).ready();
  }
  const words = await wordsOn(page);
  expect(words).toContain("暴力递归");
  expect(words.filter((text) => THREE_ENGLISH_WORDS.test(text))).toEqual([]);
});

test("a verdict is in Chinese, apart from the code that it quotes", async ({ page }) => {
  await openEditor(page, "zh.html?k=10");
  const result = await run(page, overwriting("java"), "wrong");
  await expect(result.getByRole("button")).toHaveText("逐步查看");
  const sentences = await result.locator("p, summary").allTextContents();
  expect(sentences.length).toBeGreaterThan(2);
  expect(sentences.filter((text) => THREE_ENGLISH_WORDS.test(text) || !/\p{Script=Han}/u.test(text))).toEqual([]);
});

test("the two lessons lead to each other, on the same board and part", async ({ page }) => {
  const board = await Widget.open(page, "index.html?n=5&k=4#memo");
  for (const [name, file, lang] of [
    ["中文", "zh.html", "zh-Hans"],
    ["English", "index.html", "en"],
  ]) {
    await expect(page.locator(`link[rel=alternate][hreflang=${lang}]`)).toHaveAttribute("href", file);
    await expect(page.locator("header a[hreflang]:visible")).toHaveText([name]);
    await page.getByRole("link", { name }).click();
    await page.waitForURL(({ pathname, hash }) => pathname === new URL(file, dist).pathname && hash === "#memo");
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await board.ready();
    expect([await board.get("n"), await board.get("k")]).toEqual([5, 4]);
  }
});

test("a translated menu still sets its setting", async ({ page }) => {
  await Widget.open(page, "zh.html");
  await page.locator("#theme").selectOption({ label: "深色" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("only the translation says that a model wrote it", async ({ page }) => {
  await Widget.open(page, "zh.html");
  await expect(page.locator("footer").getByText("由 AI 模型撰写")).toBeVisible();
  await Widget.open(page, "index.html");
  await expect(page.locator("footer").getByText("AI model")).toBeHidden();
});
