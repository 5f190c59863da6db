import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chance } from "../support/oracle.js";
import { Widget, dist, expect, test } from "./support/widget.js";

async function copied(page, id) {
  const button = page.locator(`[data-copy="${id}"]`);
  await button.click();
  await expect(button).toHaveText("Copied");
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("textarea"), { id: "pasted" })));
  await page.locator("#pasted").press("ControlOrMeta+v");
  return page.locator("#pasted").evaluate((area) => (area.remove(), area.value));
}

test("the copied link, snippet and iframe each reopen the current state", async ({ page }, info) => {
  const board = await Widget.open(page, "index.html?n=6&k=5&step=2");
  await page.getByText("Share or embed").click();
  await page.locator("#hide-inputs").check();
  await board.click(3, 1);
  const [link, script, iframe] = [await copied(page, "share-link"), await copied(page, "share-script"), await copied(page, "share-iframe")];
  expect(script.split("\n")).toHaveLength(2);

  const post = info.outputPath("post.html");
  writeFileSync(post, `<!doctype html><meta charset="utf-8">${script}${iframe}`);
  copyFileSync(new URL("knight-probability.js", dist), info.outputPath("knight-probability.js"));
  const showsTheState = async (place) => {
    const widget = new Widget(page, place.locator("knight-probability").first());
    await expect(widget.part("probability")).toHaveText(chance(6, 2, 3, 1).toFixed(5));
    await expect(widget.part("inputs")).toBeHidden();
  };
  await page.goto(pathToFileURL(post).href);
  await showsTheState(page);
  await showsTheState(page.frameLocator('iframe[title*="6×6"]'));
  await page.goto(link);
  await showsTheState(page);
});

test("the download is the embed script", async ({ page }) => {
  await page.route("http://localhost/sub/path/**", (route) => {
    const file = new URL(route.request().url()).pathname.split("/").at(-1);
    return route.fulfill({ path: fileURLToPath(new URL(file, dist)) });
  });
  await Widget.open(page, "http://localhost/sub/path/index.html?n=6");
  await page.getByText("Share or embed").click();
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 15_000 }), page.getByRole("link", { name: /^download knight/ }).click()]);
  expect(readFileSync(await download.path()).equals(readFileSync(new URL("knight-probability.js", dist)))).toBe(true);
});

test("a wrong setting is never shared", async ({ page }) => {
  await Widget.open(page, 'index.html?n="><script>');
  await page.getByText("Share or embed").click();
  await expect(page.locator("#share-blocked")).toBeVisible();
  await expect(page.locator("#share-script")).toBeHidden();
});
