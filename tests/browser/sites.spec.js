// The MkDocs and Sphinx examples. Needs examples/build.

import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { skipUnless } from "../support/skip.js";
import { colourIn, expectState } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const BUILT = new URL("../../target/examples/", import.meta.url);
// The site_url in mkdocs.yml. `open` answers for it inside the browser.
const SITE = "https://example.org/";

const skip = skipUnless(existsSync(new URL("mkdocs", BUILT)), "examples/build made no MkDocs or Sphinx example");
test.skip(Boolean(skip), skip || "");

/** Opens a built site, and returns what it logs and what it asks of any other server. */
async function open(page, folder) {
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  await page.context().route("**", (route) => {
    const url = new URL(route.request().url());
    const file = new URL(`${folder}${url.pathname.replace(/\/$/, "/index.html")}`, BUILT);
    if (url.href.startsWith(SITE) && existsSync(file)) return route.fulfill({ path: fileURLToPath(file) });
    noise.push(url.href);
    return route.abort();
  });
  await page.goto(SITE);
  return noise;
}

/** Material loads whole pages until it has read the sitemap. */
async function openMkDocs(page) {
  const sitemap = page.waitForEvent("requestfinished", (request) => request.url().endsWith("sitemap.xml"));
  const noise = await open(page, "mkdocs/site");
  await sitemap;
  await new Widget(page).ready();
  await page.evaluate(() => (window.neverReloaded = true));
  return noise;
}

async function follow(page, name) {
  await page.locator(".md-nav--primary").getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { name })).toBeVisible();
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
}

/** Both examples tell the same story. */
async function useCues(page) {
  const [board, current] = [new Widget(page), page.locator("knight-cue[aria-current]")];
  await page.getByRole("button", { name: "one move" }).click();
  await expect(board.part("probability")).toHaveText("0.25000");
  await expect(current).toHaveText(["one move"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectState(board, { step: 2, highlight: [0, 0] });
  await expect(current).toHaveText(["two moves"]);
}

test("MkDocs: cues work, and show which is current, on every visit", async ({ page }) => {
  const noise = await openMkDocs(page);
  const board = new Widget(page);
  for (const comeBack of [() => follow(page, "A small board"), () => page.goBack()]) {
    await useCues(page);
    await follow(page, "An exercise");
    await board.part("ask").getByRole("textbox").pressSequentially("10/64");
    await page.keyboard.press("Enter");
    await expect(board.part("answer")).toHaveText("0.15625");
    await comeBack();
    await expect(page.locator("knight-cue[aria-current]")).toHaveText(["one unit"]);
  }
  await useCues(page);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  expect(noise).toEqual([]);
});

test("MkDocs: the fallback stays inside, Material's keys stay outside, and it follows the palette", async ({
  page,
}) => {
  const noise = await openMkDocs(page);
  const board = new Widget(page);
  await expect(board.host.locator("> p").getByText("survives two moves")).toBeHidden();
  await expect(page.locator("article knight-probability > p", { hasText: "survives two moves" })).toHaveCount(1);
  // Material turns the page on a full stop.
  await board.host.getByRole("application").press(".");
  await expectState(board, { step: 1 });
  await page.getByTitle("Switch to dark mode").click();
  await expect.poll(async () => Math.max(...(await colourIn(board, 1, 1)))).toBeLessThan(100);
  await expect(page).toHaveURL(SITE);
  expect(noise).toEqual([]);
});

test("MkDocs: the manual's script runs again on each visit", async ({ page }) => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  expect(read("examples/mkdocs/docs/script.md")).toContain(/```html\n(.*?)```/s.exec(read("docs/scripting.md"))[1]);
  const noise = await openMkDocs(page);
  for (const printed of [["0.125"], ["0.125", "0.125"]]) {
    await follow(page, "A script");
    await page.getByRole("button", { name: "Jump to move 3" }).click();
    await expect.poll(() => noise).toEqual(printed);
    await follow(page, "A small board");
  }
});

test("MkDocs: the code box finds the bug, and keeps Material's keys out", async ({ page }) => {
  await openMkDocs(page);
  await follow(page, "Find the bug");
  const box = page.frameLocator("knight-practice iframe");
  await box.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("// n, p.");
  await box.locator("#try-run").click();
  await expect(box.locator("#try-result [data-line]")).toContainText("next[x][y] = ");
  await expect(page).toHaveURL(`${SITE}practice/`);
});

test("Sphinx: cues work, and the image stays out of sight", async ({ page }) => {
  const noise = await open(page, "sphinx/_build/html");
  await useCues(page);
  await expect(page.locator("#pour > img")).toBeHidden();
  await expect(page.getByAltText("After two moves")).toHaveCount(1);
  expect(noise).toEqual([]);
});

test("Sphinx: LaTeX has the image and the cues' words", () => {
  const tex = readFileSync(new URL("sphinx/_build/latex/probabilitydp.tex", BUILT), "utf8");
  expect(tex).toContain("\\sphinxincludegraphics{{pour}.png}");
  expect(tex).toContain("After one move a quarter is left");
  expect(existsSync(new URL("sphinx/_build/latex/pour.png", BUILT))).toBe(true);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("MkDocs and Sphinx show the fallback", async ({ page }) => {
    await open(page, "mkdocs/site");
    await expect(page.getByText("survives two moves")).toBeVisible();
    await open(page, "sphinx/_build/html");
    await expect(page.locator("#pour > img")).toBeVisible();
    await expect(page.locator("#pour > img")).toHaveJSProperty("naturalWidth", 1600);
  });
});
