// A runtime's download, from a host that cuts, stalls or lacks its files.

import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { listing } from "../support/listings.js";
import { openEditor, run, write } from "./support/learner.js";
import { dist } from "./support/widget.js";

const FAULTS = {
  missing: (response) => response.writeHead(404, { "Cache-Control": "max-age=600" }).end(),
  // A browser takes this for the whole file, and caches it.
  cut: (response, file) => response.writeHead(200, { "Cache-Control": "max-age=600" }).end(file.subarray(0, 500)),
  stalled: (response, file) => response.writeHead(200, { "Content-Length": file.length }).write(file.subarray(0, 500)),
};

/** The host applies its `fault` to the files that match `broken`. It forbids caching of the rest. */
const test = base.extend({
  host: async ({ page }, use) => {
    const files = sirv(fileURLToPath(dist), { dev: true });
    const host = { asked: [], pending: 0, broken: undefined, fault: undefined };
    const server = createServer((request, response) => {
      const name = /^\/runtimes\/([^?]*)/.exec(request.url)?.[1];
      if (name) host.asked.push(name);
      if (!name || !host.broken?.test(name)) return files(request, response);
      host.pending++;
      response.on("close", () => host.pending--);
      FAULTS[host.fault](response, readFileSync(new URL(`runtimes/${name}`, dist)));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    host.open = async (language) => {
      await openEditor(page, `http://127.0.0.1:${server.address().port}/index.html?k=1`);
      await page.locator("#try-language").selectOption(language);
    };
    await use(host);
    server.close().closeAllConnections();
  },
});

for (const fault of ["missing", "cut"]) {
  test(`a ${fault} file is named, the driver is offered, and the next Run works`, async ({ page, host }) => {
    await Object.assign(host, { fault, broken: /^java\.js/ }).open("java");
    await expect(await run(page, listing("java"), "unsupported")).toContainText("runtimes/java.js did not load");
    await expect(page.locator("#try-driver")).toBeVisible();
    host.broken = undefined;
    await run(page, listing("java"), "accepted");
  });
}

test("a stalled download ends at Stop, or by itself, and the next Run works", async ({ page, host }) => {
  await page.clock.install();
  await Object.assign(host, { fault: "stalled", broken: /^java\.js/ }).open("java");
  await page.locator("#try-run").click();
  await expect.poll(() => host.pending).toBe(1);
  await page.locator("#try-stop").click();
  await expect.poll(() => host.pending).toBe(0);

  await page.locator("#try-run").click();
  await expect.poll(() => host.pending).toBe(1);
  await page.clock.fastForward(20_000);
  await expect(page.locator("#try-result")).toContainText("The download stalled: runtimes/java.js");
  await expect.poll(() => host.pending).toBe(0);
  host.broken = undefined;
  await run(page, listing("java"), "accepted");
});

test("a site without the compiler offers the driver", async ({ page, host }) => {
  await Object.assign(host, { fault: "missing", broken: /^cpp/ }).open("cpp");
  await expect(await run(page, listing("cpp"), "unsupported")).toContainText("runtimes/cpp.js");
  await expect(page.locator("#try-driver")).toHaveValue(/knightProbability.*int main/s);
});

test(
  "the compiler comes only when asked for, goes on after Stop, and is kept",
  { tag: "@slow" },
  async ({ page, host }) => {
    test.slow();
    const pieces = readdirSync(new URL("runtimes", dist)).filter((name) => name.startsWith("cpp-"));
    const bytes = pieces.reduce((sum, name) => sum + statSync(new URL(`runtimes/${name}`, dist)).size, 0);
    const megabytes = Math.ceil(bytes / 1e6);
    const button = page.locator("#try-run");
    await Object.assign(host, { fault: "stalled", broken: /^cpp-.*-wasm-1\d/ }).open("cpp");
    await write(page, listing("cpp"));
    await expect(button).toHaveText(`Run (↓ ${megabytes} MB)`);
    await expect(page.locator("#try-step")).toContainText(`${megabytes} MB`);
    await expect(page.locator("#try-driver")).toBeVisible();
    expect(host.asked).toEqual([]);

    await button.click();
    await expect.poll(() => host.pending).toBe(3);
    await page.locator("#try-stop").click();
    await expect(button).toHaveText(`Run (↓ ${megabytes - 4} MB)`);

    const arrived = host.asked.filter((name) => pieces.includes(name) && !host.broken.test(name));
    await Object.assign(host, { asked: [], broken: undefined }).open("cpp");
    await run(page, listing("cpp"), "accepted");
    expect([...arrived, ...host.asked].sort()).toEqual([...pieces, "cpp.js"].sort());
    await expect(button).toHaveText("Run");
    await expect(page.locator("#try-driver")).toBeHidden();

    await Object.assign(host, { asked: [] }).open("cpp");
    await run(page, listing("cpp"), "accepted");
    expect(host.asked).toEqual(["cpp.js"]);
  },
);
