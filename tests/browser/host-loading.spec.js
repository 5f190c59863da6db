import { test as withErrors } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { OTHER_SITE, SCRIPT, SITE, documentOf, embed, expectState, host, visit, waterShare } from "./support/host.js";
import { Widget, dist, expect, test } from "./support/widget.js";

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
const SMALL = embed('n="3" k="2"', "<p>The answer is 0.0625.</p>");

async function expectDrawn(board) {
  await expect(board.part("answer")).toHaveText("0.06250");
  await expect.poll(() => waterShare(board)).toBeGreaterThan(0.01);
}

function requestsOf(page) {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  return addresses;
}

test("one request draws it from file://, with no storage, history or workers", async ({ page }, info) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "history", "Worker"]) {
      Object.defineProperty(window, name, { get: () => console.error(`${name} was used`) });
    }
  });
  const [file, script] = [info.outputPath("page.html"), new URL("knight-probability.js", dist).href];
  writeFileSync(file, documentOf(`<script src="${script}"></script>${SMALL}`));
  const requests = requestsOf(page);
  const board = await Widget.open(page, pathToFileURL(file).href);
  await expectDrawn(board);
  await board.click(1, 1);
  await expectState(board, { answer: 0 });
  expect(requests).toEqual([page.url(), script]);
});

test("one request draws it from another origin", async ({ page }) => {
  const requests = requestsOf(page);
  await expectDrawn(await visit(page, `<script src="${OTHER_SITE}/knight-probability.js"></script>${SMALL}`));
  expect(requests).toEqual([`${SITE}/`, `${OTHER_SITE}/knight-probability.js`]);
});

test("it draws in a sandboxed iframe", async ({ page }) => {
  await visit(
    page,
    `<iframe sandbox="allow-scripts" width="700" height="640" src="${OTHER_SITE}/embed.html?n=3&amp;k=2"></iframe>`,
  );
  const board = new Widget(page, page.frameLocator("iframe").locator("knight-probability"));
  await expectDrawn(board);
  await board.button("Step forward").click();
  await expect(board.part("probability")).toHaveText("0.25000");
});

test("a strict CSP sees no violation, and long work leaves the page its turns", async ({ page }) => {
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective)),
  );
  const board = await host(page, SMALL, { "content-security-policy": STRICT });
  await expectDrawn(board);
  await expect(board.part("frame")).toHaveCSS("border-radius", "14px");
  await board.button("Step forward").click();
  await board.type("moves k", "x");
  await expect(board.part("error")).toBeVisible();
  const turns = await board.host.evaluate(async (element) => {
    Object.assign(element, { n: 256, k: 2000, row: 128, column: 128 });
    let count = 0;
    for (; element.answer === null; count++) await new Promise((resolve) => setTimeout(resolve));
    return count;
  });
  expect(turns).toBeGreaterThan(2);
});

async function expectFallback(board, cause) {
  await board.ready();
  await expect(board.page.getByText("The answer is 0.0625.")).toBeVisible();
  await expect(board.part("error")).toHaveText(cause);
  await expectState(board, { error: expect.stringMatching(cause), answer: null });
}

test("without WebAssembly the fallback stays, with the cause", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await expectFallback(await visit(page, SCRIPT + SMALL), /WebAssembly is not available/);
});

test("in a browser without constructed style sheets the fallback stays, with the cause", async ({ page }) => {
  await page.addInitScript(() =>
    [Document, ShadowRoot].forEach(({ prototype }) => delete prototype.adoptedStyleSheets),
  );
  await expectFallback(await visit(page, SCRIPT + SMALL), /needs a newer browser/);
});

// The browser itself logs the refusal.
withErrors("under a CSP that forbids wasm the fallback stays, with the cause", async ({ page }) => {
  const board = await visit(page, SCRIPT + SMALL, { "content-security-policy": "script-src 'self'" });
  await expectFallback(board, /needs WebAssembly.*Content Security/i);
});

test("three inclusions and 20 navigations log nothing", { tag: "@slow" }, async ({ page }) => {
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  const board = await host(page, `${SCRIPT}${SCRIPT}<main>${SMALL}</main>`);
  for (let visits = 0; visits < 20; visits++) {
    await page.locator("main").evaluate(async (main, html) => {
      // As instant navigation does: parse the next page elsewhere, swap it in, run its scripts again.
      main.replaceChildren(...new DOMParser().parseFromString(html, "text/html").body.children);
      await new Promise((onload) =>
        main.append(Object.assign(document.createElement("script"), { src: "/knight-probability.js", onload })),
      );
    }, SMALL);
  }
  await expectDrawn(board);
  expect(logged).toEqual([]);
});
