import { readFileSync } from "node:fs";
import { Widget, dist, expect } from "./widget.js";

/** Opens the lesson, scrolls to the editor and waits for it. */
export async function openEditor(page, address = "index.html?k=10") {
  await Widget.open(page, address);
  await page.locator("#try").scrollIntoViewIfNeeded();
  const editor = page.locator(".cm-content");
  await expect(editor).toBeVisible();
  return editor;
}

/** Replaces the draft, as pasting would. */
export async function write(page, code) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Opens the editor on a language, on the page that has nothing else and so loads sooner. */
export async function openEditorIn(page, language) {
  await page.goto(new URL("practice.html", dist).href);
  const editor = page.locator(".cm-content");
  await expect(editor).toBeVisible();
  await page.locator("#try-language").selectOption(language);
  return editor;
}

/** Runs the code, and returns the result once it has this verdict. */
export async function run(page, code, verdict) {
  await write(page, code);
  await page.locator("#try-run").click();
  const result = page.locator("#try-result");
  await expect(result).toHaveAttribute("data-verdict", /./, { timeout: 50_000 });
  expect(await result.getAttribute("data-verdict"), await result.innerText()).toBe(verdict);
  return result;
}

/** An attribute's value on each element of a result that has it. */
export function valuesOf(result, attribute) {
  return result
    .locator(`[${attribute}]`)
    .evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), attribute);
}

export const markedLines = async (result) => (await valuesOf(result, "data-line")).map(Number);

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

/** Opens "Why is my answer wrong?", which starts with the rest of the debugger. */
export async function openWhyWrong(page) {
  await page.locator("#wrong > summary").click();
  await page.locator("knight-practice").evaluate((box) => box.ready);
}
