import { readFileSync } from "node:fs";
import { dist } from "./widget.js";

export const solution = (path) => readFileSync(new URL(`../../solutions/${path}`, import.meta.url), "utf8");
export const asHtml = (code) => code.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/**
 * Serves `body` as an author's page, with our files on another origin. Gives the list of our files that get asked for.
 * Any that `missing` matches is not there.
 */
export async function serveTutorial(page, body, { head = "", lang = "en", headers = {}, missing = /^$/ } = {}) {
  const requests = [];
  await page.context().route("https://files.test/**", (route) => {
    const name = new URL(route.request().url()).pathname.replace("/kp/", "");
    requests.push(name);
    // An empty script, since the browser logs a 404 as an error.
    if (missing.test(name)) return route.fulfill({ contentType: "text/javascript", body: "" });
    return route.fulfill({ path: new URL(name, dist).pathname });
  });
  const script = '<script src="https://files.test/kp/knight-practice.js"></script>';
  const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8">${head}${script}<body style="max-width:980px">${body}`;
  await page
    .context()
    .route("https://author.test/**", (route) => route.fulfill({ contentType: "text/html", headers, body: html }));
  await page.goto("https://author.test/post");
  return requests;
}

/** The box with this id, once it can be used. `inside` finds things in its frame. */
export async function boxOf(page, id) {
  const element = page.locator(`#${id}`);
  await element.evaluate((it) => it.ready);
  const frame = element.frameLocator("iframe");
  return {
    element,
    inside: (selector) => frame.locator(selector),
    code: () => element.evaluate((it) => it.code),
    run: (code) => element.evaluate((it, text) => Object.assign(it, text && { code: text }).run(), code),
  };
}
