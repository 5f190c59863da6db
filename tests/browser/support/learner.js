import { readFileSync } from "node:fs";
import { Widget, expect } from "./widget.js";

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

export async function run(page, code) {
  await write(page, code);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  const result = page.locator("#try-result");
  await expect(result).not.toContainText("Running", { timeout: 50_000 });
  return result;
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}
